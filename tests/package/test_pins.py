"""`make run` needs no compiler: every pin has a wheel, wherever it may be installed."""

import sys

import pytest

from tests.clients.building import run
from tests.support.processes import BIN, ROOT

PLATFORMS = [
    "x86_64-apple-darwin",
    "aarch64-apple-darwin",
    "x86_64-manylinux_2_28",
    "aarch64-manylinux_2_28",
    "x86_64-pc-windows-msvc",
]


@pytest.mark.slow
@pytest.mark.parametrize("python", ["3.11", "3.12", "3.13", "3.14", "3.15"])
@pytest.mark.parametrize("platform", PLATFORMS)
def test_the_pins_have_wheels_and_meet_the_dependencies(tmp_path, platform, python):
    dry_run = [BIN / "uv", "pip", "install", "--dry-run", "--only-binary", ":all:"]
    into = ["--python", sys.executable, "--target", tmp_path]
    there = ["--python-platform", platform, "--python-version", python]
    run(*dry_run, *into, *there, "-r", "requirements.txt", "-r", "pyproject.toml", cwd=ROOT)
