"""Building and installing packages as a user would, away from the checkout."""

import fcntl
import os
import shutil
import subprocess
import sys

from tests.support.processes import ROOT, clean_environment, need


def run(*command, cwd, venv=None, status=0, **settings):
    """Run a command, in this virtual environment if one is given, and return what it printed."""
    # Like pip and npm, uv is to trust the certificates that this machine trusts.
    environment = clean_environment(UV_SYSTEM_CERTS=1, **settings)
    for name in ("PYTHONPATH", "VIRTUAL_ENV", "MAKEFLAGS"):
        environment.pop(name, None)
    if venv:
        environment["PATH"] = f"{venv / 'bin'}{os.pathsep}{environment['PATH']}"
    done = subprocess.run(
        command, cwd=cwd, env=environment, capture_output=True, text=True, timeout=900
    )
    assert done.returncode == status, f"{command}\n{done.stdout}\n{done.stderr}"
    return done.stdout


def shell(script, **options):
    return run("sh", "-ec", script, **options)


def fresh_clone(folder, *paths):
    """`folder/referee`, with what a clone would have of these paths if all were committed."""
    git = need("git", hint="install git")
    listing = ["ls-files", "-z", "--cached", "--others", "--exclude-standard", *paths]
    clone = folder / "referee"
    for name in run(git, *listing, cwd=ROOT).split("\0"):
        if (ROOT / name).is_file():
            (clone / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, clone / name)
    return clone


def new_venv(folder):
    run(sys.executable, "-m", "venv", "venv", cwd=folder)
    return folder / "venv"


def built_once(tmp_path_factory, build):
    """A folder that `build` has filled, once for all the workers of this test run."""
    base = tmp_path_factory.getbasetemp()
    shared = base.parent if "PYTEST_XDIST_WORKER" in os.environ else base
    folder = shared / build.__name__
    with folder.with_suffix(".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (folder / "done").exists():
            shutil.rmtree(folder, ignore_errors=True)
            folder.mkdir()
            build(folder)
            (folder / "done").touch()
    return folder
