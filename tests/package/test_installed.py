"""The installed package, used from a folder that has a `schemas` package of its own."""

import json
import re
import shutil

import httpx
import pytest

from tests.clients.building import run
from tests.support.processes import ROOT, serving

GAMES = ["stephensons-rocket", "gold-am-yukon"]
SETUP = {"players": ["Ann", "Bob"]}


@pytest.fixture(scope="session")
def home(tmp_path_factory):
    folder = tmp_path_factory.mktemp("home")
    (folder / "schemas").mkdir()
    (folder / "schemas" / "__init__.py").write_text("raise SystemExit('The wrong schemas')")
    return folder


@pytest.fixture(scope="module")
def http(venv, home):
    with (
        serving(home, [venv / "bin" / "referee", "serve"], cwd=home) as server,
        httpx.Client(base_url=server.url, trust_env=False, timeout=60) as client,
    ):
        yield client


def test_serve_uses_gunicorn_or_else_waitress(way, http):
    expected = "waitress" if way == "waitress" else "gunicorn"
    assert http.get("/healthz").headers["Server"].startswith(expected)


@pytest.mark.parametrize("game", GAMES)
def test_a_game_is_served_with_its_board_and_rules(http, game):
    path = f"/v1/games/{game}"
    start = http.post(f"{path}/start", json=SETUP).json()
    move = {"token": start["token"], "moves": start["legal_moves"][:1]}
    assert http.post(f"{path}/moves", json=move).json()["ply"] == 1
    assert "<svg" in http.post(f"{path}/picture", json={"token": start["token"]}).text
    assert http.get(f"{path}/boards/{start['state']['board']}").is_success
    assert http.get(f"{path}/rules").json()["rules"]


@pytest.mark.parametrize("path", ["/", "/table", "/play", "/boards", "/docs"])
def test_a_page_is_served_with_its_files(http, path):
    page = http.get(path).raise_for_status()
    files = re.findall(r'(?:src|href)="([^"]*static/[^"]+)"', page.text)
    assert files
    for file in files:
        http.get(page.url.join(file)).raise_for_status()


@pytest.mark.parametrize("game", GAMES)
def test_replay_checks_a_record(venv, home, http, game):
    moves = http.post(f"/v1/games/{game}/start", json=SETUP).json()["legal_moves"][:1]
    record, command = home / "record.json", [venv / "bin" / "referee", "replay", "record.json"]
    record.write_text(json.dumps({"game": game, "setup": SETUP, "moves": moves}))
    assert "after move 1" in run(*command, cwd=home)
    moves[0]["player"] = "Bob"
    record.write_text(json.dumps({"game": game, "setup": SETUP, "moves": moves}))
    assert "not_your_turn" in run(*command, cwd=home, status=1)


def test_the_rules_library_needs_no_schemas_and_no_web(venv, home):
    script = shutil.copy(ROOT / "tests/package/library_use.py", home)
    location, *loaded = run(venv / "bin" / "python", script, cwd=home).splitlines()
    assert location.startswith(str(venv))
    assert not {"schemas", "flask", "flask_smorest", "marshmallow", "werkzeug"} & set(loaded)
