"""The Python client as a package: built, installed, documented and typed."""

import shutil
import sys

from tests.clients.building import run, shell
from tests.clients.pages import PYTHON_README, blocks, install_and_run
from tests.support.processes import ROOT


def test_the_example_bot_finishes_both_games_and_scores_a_table(python_home, server):
    _, command = install_and_run(PYTHON_README, server.url)
    printed = shell(command, cwd=python_home / "referee", venv=python_home / "venv")
    rocket, yukon, table = printed.splitlines()
    assert rocket.startswith("RocketResult(")
    assert yukon.startswith("YukonResult(")
    assert table == "At the table: ['Ann']"


def test_the_readme_snippets_run(python_home, server, tmp_path):
    refusal, prompt = (
        run("python", "-c", code, cwd=tmp_path, venv=python_home / "venv")
        for code in blocks(PYTHON_README, "python", server.url)
    )
    assert " SR-" in refusal
    assert "Bob" in prompt


def test_the_package_and_its_uses_pass_strict_mypy(python_home, tmp_path):
    shutil.copy(ROOT / "tests/clients/typed_use.py", tmp_path)
    shutil.copy(ROOT / "openapi/python/example.py", tmp_path)
    shutil.copy(ROOT / "openapi/python/example_match.py", tmp_path)
    (tmp_path / "readme.py").write_text("".join(blocks(PYTHON_README, "python")))
    python = python_home / "venv/bin/python"
    mypy = [sys.executable, "-m", "mypy", "--strict", "--python-executable", python]
    modules = ["-m", "typed_use", "-m", "example", "-m", "example_match", "-m", "readme"]
    run(*mypy, "-p", "referee_client", *modules, cwd=tmp_path)
