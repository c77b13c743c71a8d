"""What is made once for all the workers of a test run."""

import fcntl
import json
import os
import shutil
from contextlib import ExitStack, contextmanager

from tests.support.processes import Server


def _folder_of_all(tmp_path_factory, name):
    base = tmp_path_factory.getbasetemp()
    return (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / name


@contextmanager
def _locked(file, how=fcntl.LOCK_EX):
    with file.open("w") as lock:
        fcntl.flock(lock, how)
        try:
            yield
        finally:
            fcntl.flock(lock, fcntl.LOCK_UN)  # Closing would not do, if a fork has the file too.


def built_once(tmp_path_factory, build):
    """A folder that `build` has filled."""
    folder = _folder_of_all(tmp_path_factory, build.__name__)
    with _locked(folder.with_suffix(".lock")):
        if not (folder / "done").exists():
            shutil.rmtree(folder, ignore_errors=True)
            folder.mkdir()
            build(folder)
            (folder / "done").touch()
    return folder


@contextmanager
def served_once(tmp_path_factory, serve):
    """The first worker to ask runs `serve`, and keeps it up until the others have done with it.

    Share only one server so, or two workers could wait for each other at the end.
    """
    name = _folder_of_all(tmp_path_factory, serve.__name__)
    address, users = name.with_suffix(".json"), name.with_suffix(".users")

    def withdraw():
        with _locked(users):
            address.unlink()

    with ExitStack() as own, _locked(users, fcntl.LOCK_SH):
        with _locked(name.with_suffix(".lock")):
            if not address.exists():
                server = own.enter_context(serve(tmp_path_factory.mktemp("server")))
                address.write_text(json.dumps([server.pid, server.port, str(server.log)]))
                own.callback(withdraw)
        yield Server(*json.loads(address.read_text()))
