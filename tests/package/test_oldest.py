"""The oldest versions that pyproject.toml allows are enough."""

import json
import re
import sys
import tomllib

import httpx
import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from packaging.version import Version

from tests.clients.building import run
from tests.support.processes import BIN, ROOT, serving, wait_until

DEPENDENCIES = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
# Those for Windows too, since waitress runs anywhere.
WANTED = [
    Requirement(line.partition(";")[0])
    for line in DEPENDENCIES
    if not (marker := Requirement(line).marker)
    or marker.evaluate()
    or marker.evaluate({"sys_platform": "win32"})
]


@pytest.fixture(scope="module")
def oldest(wheel, tmp_path_factory):
    folder = tmp_path_factory.mktemp("oldest")
    run(BIN / "uv", "venv", "--python", sys.executable, "venv", cwd=folder)
    install = [
        BIN / "uv",
        "pip",
        "install",
        "--python",
        "venv/bin/python",
        "--only-binary",
        ":all:",
    ]
    run(*install, "--resolution", "lowest-direct", *map(str, WANTED), wheel, cwd=folder)
    return folder


@pytest.mark.skipif(sys.version_info >= (3, 12), reason="The oldest need the oldest Python.")
def test_each_lower_bound_is_a_version_that_installs_with_the_others(oldest):
    listing = run(BIN / "uv", "pip", "list", "--python", "venv", "--format", "json", cwd=oldest)
    installed = {canonicalize_name(each["name"]): each["version"] for each in json.loads(listing)}
    for wanted in WANTED:
        (least,) = (each.version for each in wanted.specifier if each.operator == ">=")
        assert Version(installed[wanted.name]) == Version(least), wanted


def test_the_server_works_on_them(oldest, redis_server):
    url, certificate = redis_server.start_with_tls()
    settings = {
        "REDIS_URL": url,
        "REFEREE_REDIS_CA_FILE": certificate,
        "REFEREE_REDIS_TIMEOUT_MS": 10_000,
        "REFEREE_RATE_LIMIT": "20/hour",
        "WEB_CONCURRENCY": 1,
    }
    with (
        serving(oldest, [oldest / "venv/bin/referee", "serve"], cwd=oldest, **settings) as server,
        httpx.Client(base_url=server.url, trust_env=False, timeout=60) as http,
    ):
        assert http.get("/healthz").json()["cache"] == {"backend": "redis", "state": "up"}
        for game in http.get("/v1/games").json()["games"]:
            path = f"/v1/games/{game['id']}"
            start = http.post(f"{path}/start", json={"players": ["Ann", "Bob"]}).json()
            token = {"token": start["token"]}
            move = token | {"moves": start["legal_moves"][:1]}
            first, again = (http.post(f"{path}/moves", json=move) for _ in range(2))
            assert (first.json()["ply"], again.content) == (1, first.content)
            assert again.headers["Cache-Status"] == "referee; hit"
            assert "<svg" in http.post(f"{path}/picture", json=token).text
            assert http.post(f"{path}/suggest", json=token).json()["suggestions"]
            assert http.post(f"{path}/moves", json={"toke": 1}).status_code == 422
        wait_until(lambda: http.get("/v1/games").status_code == 429, "the limit", 5)
        assert "referee_cache_hits_total 2.0" in http.get("/metrics").text
        assert http.get("/openapi.json").json() == json.loads(
            (ROOT / "openapi/openapi.json").read_bytes()
        )
        page = http.get("/docs").raise_for_status()
        for file in re.findall(r'(?:src|href)="([^"]*static/[^"]+)"', page.text):
            http.get(page.url.join(file)).raise_for_status()
    assert "Traceback" not in server.log.read_text()
