import sys

import pytest

from tests.clients.building import fresh_clone, run
from tests.support.browser import browser, new_page
from tests.support.processes import BIN
from tests.support.sharing import built_once

__all__ = ["browser", "new_page"]


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """Has `referee`, a git repository of the checkout, and `dist`, with a wheel from its sdist."""

    def server_package(folder):
        clone = fresh_clone(folder)
        settings = ["user.name=Test", "user.email=test@example.org", "commit.gpgsign=false"]
        git = ["git", *(part for setting in settings for part in ("-c", setting))]
        run(*git, "init", cwd=clone)
        run(*git, "add", ".", cwd=clone)
        run(*git, "commit", "--no-verify", "--message=Test", cwd=clone)
        run(BIN / "uv", "build", "--python", sys.executable, "-o", "dist", clone, cwd=folder)

    return built_once(tmp_path_factory, server_package)


@pytest.fixture(scope="session")
def wheel(built):
    [file] = built.glob("dist/*.whl")
    return file


@pytest.fixture(scope="session")
def environment(tmp_path_factory):
    """It serves each way to install in turn, so that Python compiles the libraries only once."""
    folder = tmp_path_factory.mktemp("installed")
    run(BIN / "uv", "venv", "--python", sys.executable, "venv", cwd=folder)
    return folder


@pytest.fixture(scope="session", params=["wheel", "git", "waitress"])
def way(request):
    """In the last, as on Windows, waitress replaces gunicorn."""
    return request.param


@pytest.fixture(scope="session")
def venv(way, built, wheel, environment):
    """An environment with the package, and with only what that needs."""
    folder, into = environment, ["--python", "venv/bin/python"]
    afresh = ["--exact", "--reinstall-package=referee"]
    run(BIN / "uv", "pip", "install", *into, *afresh, wheel, cwd=folder)
    if way == "git":  # pip would take half a minute over the same dependencies.
        run(BIN / "uv", "pip", "uninstall", *into, "referee", cwd=folder)
        source = f"git+{(built / 'referee').as_uri()}"
        run(BIN / "pip", *into, "install", "--no-deps", source, cwd=folder)
    if way == "waitress":
        run(BIN / "uv", "pip", "uninstall", *into, "gunicorn", cwd=folder)
        run(BIN / "uv", "pip", "install", *into, "waitress", cwd=folder)
    return folder / "venv"
