import sys

import pytest

from tests.clients.building import built_once, fresh_clone, run
from tests.support.browser import browser, new_page
from tests.support.processes import BIN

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


@pytest.fixture(scope="session", params=["wheel", "git", "waitress"])
def venv(request, built, wheel, tmp_path_factory):
    """An environment with the package. In the last, as on Windows, waitress replaces gunicorn."""
    folder = tmp_path_factory.mktemp(request.param)
    run(BIN / "uv", "venv", "--python", sys.executable, "venv", cwd=folder)
    into = ["--python", "venv/bin/python"]
    run(BIN / "uv", "pip", "install", *into, wheel, cwd=folder)
    if request.param == "git":  # pip would take half a minute over the same dependencies.
        run(BIN / "uv", "pip", "uninstall", *into, "referee", cwd=folder)
        source = f"git+{(built / 'referee').as_uri()}"
        run(BIN / "pip", *into, "install", "--no-deps", source, cwd=folder)
    if request.param == "waitress":
        run(BIN / "uv", "pip", "uninstall", *into, "gunicorn", cwd=folder)
        run(BIN / "uv", "pip", "install", *into, "waitress", cwd=folder)
    return folder / "venv"
