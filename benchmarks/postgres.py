"""A real PostgreSQL on a free port, which can be stopped and started again."""

import itertools
import os
import pwd
import shutil
import signal
import subprocess
import tempfile
import time
from pathlib import Path
from typing import Any, Self

import psycopg

from benchmarks.servers import free_port

HINT = "apt-get install postgresql, or brew install postgresql"


def initdb_candidates() -> list[str]:
    """Debian keeps it off the PATH."""
    return ["initdb", *map(str, Path("/usr/lib/postgresql").glob("*/bin/initdb"))]


class Postgres:
    def __init__(self, initdb: str, *options: str) -> None:
        self._programs, self._options = Path(initdb).resolve().parent, options
        self.port, self._numbers = free_port(), itertools.count()
        # It will not run as root, so it gets a folder that another user can enter.
        self._folder = Path(tempfile.mkdtemp(prefix="referee-postgres-"))
        self._user: dict[str, Any] = {}
        if os.geteuid() == 0:
            nobody = pwd.getpwnam("nobody")
            self._user = {"user": nobody.pw_uid, "group": nobody.pw_gid}
            os.chown(self._folder, nobody.pw_uid, nobody.pw_gid)

    def __enter__(self) -> Self:
        options = ["--no-sync", "--auth=trust", "--username=referee", "--encoding=UTF8"]
        if self._run("initdb", *options, "--no-locale").wait():
            raise RuntimeError("initdb failed.")
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()
        shutil.rmtree(self._folder)

    def start(self) -> None:
        place = ["-h", "127.0.0.1", "-p", str(self.port), "-k", ""]
        self.process = self._run("postgres", *place, *self._options)
        while self.process.poll() is None:
            try:
                return psycopg.connect(self.url()).close()
            except psycopg.OperationalError:
                time.sleep(0.02)
        raise RuntimeError("PostgreSQL did not start.")

    def stop(self) -> None:
        """As in a crash: the next start must recover."""
        self.process.send_signal(signal.SIGQUIT)
        self.process.wait()

    def url(self, name: str = "postgres") -> str:
        return f"postgresql://referee:hunter2@127.0.0.1:{self.port}/{name}"

    def new_database(self) -> str:
        name = f"referee_{next(self._numbers)}"
        with psycopg.connect(self.url(), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self.url(name)

    def _run(self, program: str, *arguments: str) -> subprocess.Popen[bytes]:
        command = [str(self._programs / program), "-D", str(self._folder), *arguments]
        quiet = subprocess.DEVNULL
        return subprocess.Popen(command, cwd=self._folder, stdout=quiet, stderr=quiet, **self._user)
