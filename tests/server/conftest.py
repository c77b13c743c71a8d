import httpx
import pytest


@pytest.fixture
def http():
    """Each request has a connection of its own, so that any worker may get it."""
    with httpx.Client(headers={"Connection": "close"}, timeout=60, trust_env=False) as client:
        yield client
