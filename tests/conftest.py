import pytest

from tests.support.processes import serving
from tests.support.redis_server import RedisServer

pytest.register_assert_rewrite("tests.support.api", "tests.support.table", "tests.conformance")


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """Real gunicorn with two workers, shared by the tests that do it no harm."""
    with serving(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture
def redis_server(tmp_path):
    """Not yet started."""
    redis = RedisServer(tmp_path)
    yield redis
    redis.kill()
