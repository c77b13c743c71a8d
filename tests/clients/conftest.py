import importlib
import os
import secrets
import sys
import tomllib

import httpx
import pytest

from tests.clients.building import fresh_clone, run, shell
from tests.clients.pages import PYTHON_README, TYPESCRIPT_README, install_and_run
from tests.clients.proxy import proxying
from tests.support.processes import BIN, ROOT, need
from tests.support.sharing import built_once
from tests.support.wheelhouse import fill_wheelhouse, only_from


@pytest.fixture(scope="session")
def busy_key(server):
    """A key with 101 matches, which is more than a page."""
    key, url = secrets.token_hex(), f"{server.url}/v1/games/gold-am-yukon/matches"
    with httpx.Client(trust_env=False, headers={"Authorization": f"Bearer {key}"}) as client:
        for _ in range(101):
            new = client.post(url, json={"setup": {"players": ["Ann", "Bob"]}}).json()
            invite = {"invite": new["invites"][1]["invite"]}
            client.post(f"{url}/{new['match']['match_id']}/join", json=invite).raise_for_status()
    return key


@pytest.fixture(scope="session")
def client_wheels(tmp_path_factory):
    """The settings that give pip what the Python client needs, to build and to run."""

    def client_wheelhouse(folder):
        project = tomllib.loads((ROOT / "openapi/python/pyproject.toml").read_text())
        # Each by itself, or the generator's limits would hold back what the client runs on.
        fill_wheelhouse(folder, *project["build-system"]["requires"])
        fill_wheelhouse(folder, *project["project"]["dependencies"])

    return only_from(built_once(tmp_path_factory, client_wheelhouse))


@pytest.fixture(scope="session")
def python_home(tmp_path_factory, client_wheels):
    """Has a clone, `referee`, and a `venv` where the README's commands installed the client."""

    def python_client(folder):
        install, _ = install_and_run(PYTHON_README)
        # Our own pip fills it, since giving it a pip takes longer than that.
        run(sys.executable, "-m", "venv", "--without-pip", "venv", cwd=folder)
        pip = {"PATH": f"{BIN}{os.pathsep}{os.environ['PATH']}", "PIP_PYTHON": folder / "venv"}
        shell(install, cwd=fresh_clone(folder, "openapi"), **pip, **client_wheels)

    return built_once(tmp_path_factory, python_client)


@pytest.fixture(scope="session")
def sdk(python_home):
    """The installed `referee_client`, imported into this process."""
    [packages] = python_home.glob("venv/lib/*/site-packages")
    sys.path.append(str(packages))
    try:
        return importlib.import_module("referee_client")
    finally:
        sys.path.remove(str(packages))


@pytest.fixture(scope="session")
def node_project(tmp_path_factory):
    """A project where the README's commands installed the client, beside a clone."""
    need("npm", hint="install Node.js 20 or later")

    def typescript_client(folder):
        fresh_clone(folder, "openapi")
        (folder / "app").mkdir()
        (folder / "app" / "package.json").write_text('{"private": true, "type": "module"}')
        install, _ = install_and_run(TYPESCRIPT_README)
        shell(install, cwd=folder / "app", npm_config_audit="false")

    return built_once(tmp_path_factory, typescript_client) / "app"


@pytest.fixture
def proxy(server):
    with proxying(server.url) as running:
        yield running


@pytest.fixture
def referee(sdk, server):
    with sdk.Referee(server.url) as client:
        yield client


@pytest.fixture(params=["rocket", "yukon"])
def api(request, referee):
    return getattr(referee, request.param)
