"""A real PostgreSQL, which a test can stop, freeze and start again on the same port."""

import itertools
import os
import pwd
import shutil
import signal
import subprocess
import tempfile
from contextlib import suppress
from pathlib import Path

import psycopg

from tests.support.processes import free_port, need, wait_until


class Postgres:
    def __init__(self, *options):
        debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), reverse=True)
        hint = "apt-get install postgresql, or brew install postgresql"
        self._programs = Path(need("initdb", *map(str, debian), hint=hint)).resolve().parent
        self._options, self._numbers = options, itertools.count()
        self.port, self.process = free_port(), None
        # It will not run as root, and another user cannot enter pytest's folders.
        self._folder, self._user = Path(tempfile.mkdtemp(prefix="referee-postgres-")), {}
        if os.geteuid() == 0:
            nobody = pwd.getpwnam("nobody")
            self._user = {"user": nobody.pw_uid, "group": nobody.pw_gid}
            os.chown(self._folder, nobody.pw_uid, nobody.pw_gid)

    def __enter__(self):
        options = ["--no-sync", "--auth=trust", "--username=referee", "--encoding=UTF8"]
        assert self._run("initdb", *options, "--no-locale").wait() == 0
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self._folder)

    def _run(self, program, *arguments):
        command = [self._programs / program, "-D", self._folder, *arguments]
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        return subprocess.Popen(command, cwd=self._folder, **self._user, **quiet)

    def start(self):
        place = ["-h", "127.0.0.1", "-p", str(self.port), "-k", ""]
        self.process = self._run("postgres", *place, *self._options)
        wait_until(self._answers, "PostgreSQL")

    def stop(self):
        """As in a crash: the next start must recover."""
        self.process.send_signal(signal.SIGQUIT)
        self.process.wait()

    def url(self, name="postgres"):
        return f"postgresql://referee:hunter2@127.0.0.1:{self.port}/{name}"

    def new_database(self):
        name = f"test_{next(self._numbers)}"
        with psycopg.connect(self.url(), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self.url(name)

    def _answers(self):
        with suppress(psycopg.OperationalError), psycopg.connect(self.url()):
            return True
        return False
