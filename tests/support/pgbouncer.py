"""A real PgBouncer in transaction mode, with one session that all its clients share."""

import os
import subprocess
from contextlib import contextmanager, suppress

import psycopg

from tests.support.processes import free_port, need, wait_until


class PgBouncer:
    def __init__(self, port, name):
        self.url = f"postgresql://referee@127.0.0.1:{port}/{name}"
        self._console = f"postgresql://referee@127.0.0.1:{port}/pgbouncer"

    def command(self, text):
        with psycopg.connect(self._console, autocommit=True) as console:
            return psycopg.ClientCursor(console).execute(text)

    def is_up(self):
        with suppress(psycopg.OperationalError):
            return self.command("SHOW VERSION")
        return None


@contextmanager
def pgbouncer(postgres, folder):
    program = need("pgbouncer", "/usr/sbin/pgbouncer", hint="apt-get install pgbouncer")
    port, name = free_port(), postgres.new_database().rpartition("/")[2]
    (folder / "pgbouncer.ini").write_text(
        f"[databases]\n{name} = host=127.0.0.1 port={postgres.port} user=referee\n"
        f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n"
        "auth_type = any\nadmin_users = referee\npool_mode = transaction\ndefault_pool_size = 1\n"
    )
    user = ["--user=nobody"] if os.geteuid() == 0 else []
    command = [program, *user, folder / "pgbouncer.ini"]
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as process:
        try:
            wait_until((running := PgBouncer(port, name)).is_up, "PgBouncer")
            yield running
        finally:
            process.kill()
