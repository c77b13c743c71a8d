"""The example games, installed beside the wheel and used from outside the checkout."""

import random
import re
import shutil
import sys

import httpx
import pyspiel
import pytest
from playwright.sync_api import expect

from tests.clients.building import run
from tests.support.browser import assert_accessible, assert_fits
from tests.support.matches import bearer, new_key
from tests.support.play_page import SMALL_PHONE, Screen
from tests.support.plugins import DOTS, EXAMPLE
from tests.support.processes import BIN, serving

ACQUIRE = EXAMPLE.with_name("acquire")
PATH = f"/v1/games/{DOTS}"


@pytest.fixture(scope="module")
def home(wheel, tmp_path_factory):
    folder = tmp_path_factory.mktemp("author")
    shutil.copytree(EXAMPLE, folder / DOTS)
    shutil.copytree(ACQUIRE, folder / "acquire")
    run(BIN / "uv", "venv", "--python", sys.executable, "venv", cwd=folder)
    packages = [f"{wheel}[test]", f"./{DOTS}", "./acquire"]
    run(BIN / "uv", "pip", "install", "--python", "venv/bin/python", *packages, cwd=folder)
    shutil.rmtree(folder / DOTS / "dots_and_boxes")  # Only the installed ones are left.
    shutil.rmtree(folder / "acquire" / "acquire")
    return folder


@pytest.fixture(scope="module")
def server(home):
    command = [home / "venv" / "bin" / "referee", "serve"]
    unset = dict.fromkeys(["REFEREE_GAMES", "REFEREE_SECRET_KEY", "PYTHONPATH"], "")
    with serving(home, command, cwd=home, **unset) as running:
        yield running


@pytest.fixture(scope="module")
def http(server):
    with httpx.Client(base_url=server.url, trust_env=False, timeout=60) as client:
        yield client


@pytest.mark.parametrize(("example", "most"), [(EXAMPLE, 150), (ACQUIRE, 450)])
def test_it_is_short(example, most):
    assert sum(len(file.read_bytes().splitlines()) for file in example.rglob("*.py")) <= most


def test_acquire_imports_nothing_of_the_referee_but_its_plugin():
    source = "".join(file.read_text() for file in (ACQUIRE / "acquire").glob("*.py"))
    imported = set(re.findall(r"^(?:from|import) (referee\S*(?: import plugin$)?)", source, re.M))
    assert imported == {"referee.plugin", "referee import plugin"}


@pytest.mark.parametrize("game", [DOTS, "acquire"])
def test_it_passes_the_kit_and_its_own_tests(home, game):
    printed = run(
        "pytest", "-W", "error::pytest.PytestWarning", cwd=home / game, venv=home / "venv"
    )
    assert " passed" in printed
    assert "skipped" not in printed


def test_it_is_played_as_a_match_against_the_computer(http):
    assert [game["id"] for game in http.get("/v1/games").json()["games"]][-2:] == ["acquire", DOTS]
    setup = {"players": ["Ann", "Bob", "Cas", "Dee"], "custom_board": {"columns": 2, "rows": 2}}
    computers = [{"player": name, "level": "strong"} for name in setup["players"][1:]]
    created = http.post(f"{PATH}/matches", json={"setup": setup, "computers": computers})
    path, key = created.headers["Location"], bearer(new_key())
    invite = {"invite": created.json()["invites"][0]["invite"]}
    match = http.post(f"{path}/join", json=invite, headers=key).json()
    while not match["outcome"]:
        now = match["position"]
        if now["to_act"] == "Ann":
            body = {"ply": now["ply"], "notation": now["legal_moves"][-1]["line"].upper()}
            match = http.post(f"{path}/moves", json=body, headers=key).raise_for_status().json()
        else:
            match = http.get(f"{path}?after={match['revision']}&wait=25").json()
    assert sum(each["score"] for each in match["position"]["standings"]) == 4
    assert "sluit vak a1." in http.get(f"{path}?since=0&language=nl").text
    assert http.get(f"{path}/picture.png").content.startswith(b"\x89PNG")
    review = http.post(f"{PATH}/review", json=http.get(f"{path}/record").json()).json()
    assert len(review["plies"]) == 12


def test_acquire_has_its_rules_and_its_dutch_once_installed(http):
    path = "/v1/games/acquire"
    start = http.post(f"{path}/start", json={"players": ["Ann"], "language": "nl"}).json()
    assert start["prompt"] == "Ann moet een tegel leggen."
    assert "AQ-3.3" in http.get(f"{path}/rules").text


def test_it_is_tapped_to_its_end_on_the_play_page(new_page):
    screen = Screen(new_page(SMALL_PHONE)).start(
        "Dots and Boxes", {"Ann": "", "Bob": ""}, {"columns": 2, "rows": 1}
    )
    for ply, line in enumerate(["a1-b1", "a2-b2", "a1-a2", "b1-b2", "b1-c1", "b2-c2", "c1-c2"]):
        if ply == 1:
            screen.tap_spot("a1-b1")
            expect(screen.turn).to_contain_text("a1-b1 is drawn already.")
        screen.tap_spot(line)
        screen.wait_for_person(after=ply)
    expect(screen.page.locator(".final .winner bdi")).to_have_text(["Bob"])
    expect(screen.log).to_contain_text("Bob closes box b1.")
    assert_fits(screen.page)
    assert_accessible(screen.page)


def line_of(action, rows, columns):
    """OpenSpiel numbers the lines that go across, row by row, and then those that go down."""
    across = (rows + 1) * columns
    y, x = divmod(action, columns) if action < across else divmod(action - across, columns + 1)
    x2, y2 = (x + 1, y) if action < across else (x, y + 1)
    return f"{'abcdefghij'[x]}{y + 1}-{'abcdefghij'[x2]}{y2 + 1}"


def test_it_agrees_with_open_spiel(http):
    players, outcomes = ["Ann", "Bob"], set()
    for rng in map(random.Random, range(40)):
        size = {"rows": rng.randint(1, 4), "columns": rng.randint(1, 4)}
        theirs = pyspiel.load_game(
            "dots_and_boxes", {"num_rows": size["rows"], "num_cols": size["columns"]}
        ).new_initial_state()
        ours = http.post(f"{PATH}/start", json={"players": players, "custom_board": size}).json()
        while not theirs.is_terminal():
            lines = {action: line_of(action, **size) for action in theirs.legal_actions()}
            assert [move["line"] for move in ours["legal_moves"]] == list(lines.values())
            assert ours["to_act"] == players[theirs.current_player()]
            theirs.apply_action(action := rng.choice(list(lines)))
            body = {"token": ours["token"], "notation": lines[action]}
            ours = http.post(f"{PATH}/moves", json=body).json()
        winners = [name for name, won in zip(players, theirs.returns(), strict=True) if won >= 0]
        assert (ours["legal_moves"], ours["result"]["winners"]) == ([], winners)
        outcomes.add(tuple(winners))
    assert outcomes == {("Ann",), ("Bob",), ("Ann", "Bob")}
