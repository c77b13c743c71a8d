import gc
import threading

import pytest

from tests.support.plugins import plugins_site, serving_plugins
from tests.support.postgres import Postgres
from tests.support.processes import new_http, serving
from tests.support.redis_server import RedisServer
from tests.support.sharing import built_once, served_once

pytest.register_assert_rewrite(
    "tests.support.api", "tests.support.table", "tests.support.matches", "tests.conformance"
)


# What starts a browser, another toolchain, a database server or a fresh environment.
_SLOW_FIXTURES = {
    *("browser", "firefox", "site", "postgres", "redis_server", "plugin_server"),
    *("python_home", "node_project", "built", "fresh_copy", "beside_clone", "client_wheels"),
}
# Folders and files. The longest come first, so that no process has much left at the end. Those that
# mostly wait for a clock are spread out, so that the other processes keep the cores busy.
_FIRST = (
    *("docs", "package", "clients", "web"),
    *("test_gunicorn.py", "api", "conformance", "test_servers.py", "advice", "installed"),
    *("test_outages.py", "drawing", "server", "arena", "benchmarks", "runtime", "matches"),
)


def _place(item):
    names = (item.path.name, item.path.parent.name)
    return next((_FIRST.index(name) for name in names if name in _FIRST), len(_FIRST))


def pytest_sessionstart():
    gc.disable()  # Imports leave next to no garbage.


def pytest_collection_modifyitems(items):
    for item in items:
        uses_postgresql = "postgresql" in item.name.partition("[")[2]
        if uses_postgresql or not _SLOW_FIXTURES.isdisjoint(item.fixturenames):
            item.add_marker("slow")
    items.sort(key=_place)
    gc.freeze()  # What has been imported stays, so the collector need not go through it.
    gc.set_threshold(20_000)
    gc.enable()


@pytest.fixture(autouse=True, scope="module")
def stop_schedulers():
    """That of an app runs until the app is collected."""
    yield
    gc.collect()
    gc.freeze()  # What outlives a file of tests is kept for the whole run.


@pytest.hookimpl(wrapper=True)
def pytest_runtest_protocol():
    """An app that one test has made need not go on until the end of its file."""
    threads = set(threading.enumerate())
    done = yield
    if not threads.issuperset(threading.enumerate()):
        gc.collect()
    return done


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """Real gunicorn with two workers, shared by the tests that do it no harm, even at one time."""

    def shared_server(folder):
        settings = {"REFEREE_WEBHOOK_HOSTS": "127.0.0.1", "REFEREE_NEW_MATCH_LIMIT": "off"}
        return serving(folder, DATABASE_URL=f"sqlite:///{folder}/matches.sqlite", **settings)

    with served_once(tmp_path_factory, shared_server) as running:
        yield running


@pytest.fixture(scope="module")
def plugin_server(tmp_path_factory):
    """With games from packages. A start costs less than its schedulers do over a whole run."""
    site = built_once(tmp_path_factory, plugins_site)
    with serving_plugins(tmp_path_factory.mktemp("plugins"), site) as running:
        yield running


@pytest.fixture
def redis_server(tmp_path):
    """Not yet started."""
    redis = RedisServer(tmp_path)
    yield redis
    redis.kill()


@pytest.fixture(scope="session")
def postgres():
    """Shared by the tests that do it no harm."""
    with Postgres("-c", "fsync=off") as running:
        yield running


@pytest.fixture(scope="session", params=["sqlite", "postgresql"])
def new_database(request, tmp_path_factory):
    """Makes an empty database of each kind in turn, and gives its URL."""
    if request.param == "postgresql":
        return request.getfixturevalue("postgres").new_database
    return lambda: f"sqlite:///{tmp_path_factory.mktemp('database')}/matches.sqlite"


@pytest.fixture(scope="module")
def host(new_database):
    """A client of an app in this process, which keeps matches."""
    from tests.support.api import new_client  # Not before its asserts are to be rewritten.

    return new_client(DATABASE_URL=new_database(), REFEREE_NEW_MATCH_LIMIT="off")


@pytest.fixture
def http():
    """Each request has a connection of its own, so that any worker may get it."""
    with new_http() as client:
        yield client
