"""Building and installing packages as a user would, away from the checkout."""

import os
import shutil
import subprocess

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
