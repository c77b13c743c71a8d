"""`referee replay`, and the address that `referee serve` prints."""

import json
import re

import pytest
from click.testing import CliRunner

from referee import cli
from tests.support.api import ROCKET, YUKON, Api
from tests.support.processes import KEY, ROOT

TAKE = {"type": "take_token", "city": "derby", "good": "steel"}
RECORD = {
    "game": ROCKET,
    "setup": {"players": ["Zoë", "Bob"]},
    "moves": [TAKE, {"type": "extend", "line": "mr", "hex": "G6"}],
}


def replay(record, *options, encoding="utf-8", charset="utf-8"):
    text = record if isinstance(record, str) else json.dumps(record, ensure_ascii=False, indent=1)
    runner = CliRunner(charset=charset, env={"REFEREE_SECRET_KEY": KEY})
    return runner.invoke(
        cli.main,
        ["replay", "-", *options],
        input=text.replace("\n", "\r\n").encode(encoding),
        catch_exceptions=False,
    )


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_legal_record_prints_its_payouts_and_standings(encoding):
    result = replay(RECORD, encoding=encoding)
    assert result.exit_code == 0
    assert result.stdout.splitlines()[:4] == [
        "Stephenson's Rocket, after move 2",
        "Move 2: Derby pays for its tokens. Zoë is first with 1 token: 2,000.",
        "1. Zoë: 2,000 (10,000 if the game ended now)",
        "2. Bob: 0",
    ]


def test_json_is_the_position_without_its_token():
    position = Api(ROCKET).ok("replay", RECORD)
    del position["token"]
    assert json.loads(replay(RECORD, "--json").stdout) == position


def test_an_illegal_move_is_named_by_index_and_rule():
    record = RECORD | {"moves": [TAKE] * 3}
    result = replay(record)
    assert result.exit_code == 1
    assert result.stdout.startswith("Move 3 (move_index 2) breaks SR-3.1, token_unavailable: ")
    assert json.loads(replay(record, "--json").stdout) == Api(ROCKET).refused("replay", record)


@pytest.mark.parametrize(
    ("record", "cause"),
    [
        ('{\n"game": }', "line 2, column 9"),
        ("[]", "Must be an object"),
        (RECORD | {"game": "chess"}, "The game must be stephensons-rocket"),
        (RECORD | {"movs": []}, '"moves"'),
        (" " * 3_000_000, "2 MiB"),
        (RECORD | {"\x1b[2J": 1}, "\\u001b[2J"),
    ],
    ids=range(6),
)
def test_an_unreadable_file_names_its_cause(record, cause):
    result = replay(record)
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr


def test_a_record_without_a_game_is_told_by_its_moves():
    record = {"setup": {"players": ["Ann", "Bob"]}, "moves": [{"type": "start", "field": "C1.12"}]}
    assert json.loads(replay(record, "--json").stdout)["game"] == YUKON
    assert replay(record, "--game", ROCKET).exit_code == 2
    assert "--game" in replay(record | {"moves": []}).stderr


def test_a_terminal_that_lacks_a_letter_gets_an_escape():
    assert (
        "\\u674e" in replay(RECORD | {"setup": {"players": ["李", "Bob"]}}, charset="cp1252").stdout
    )


def test_serve_prints_the_address_for_a_phone(monkeypatch):
    started = []
    monkeypatch.setattr(
        cli.server.running, "serve", lambda _, settings, host: started.append((host, settings.port))
    )
    monkeypatch.setattr(cli.server, "_own_addresses", lambda: ["127.0.0.1", "192.168.1.20"])
    output = (
        CliRunner().invoke(cli.main, ["serve", "--port", "8123"], env={"HOST": "0.0.0.0"}).stdout
    )
    there = "http://192.168.1.20:8123"
    assert output.splitlines()[1:] == [
        f"On a phone in this network: {there}/table to score, or {there}/play"
    ]
    assert started == [("0.0.0.0", 8123)]


DUTCH = json.loads((ROOT / "tests/fixtures/typed/replay-half-dutch.record.json").read_bytes())


def test_a_dutch_record_is_answered_in_dutch():
    lines = replay(DUTCH).stdout.splitlines()
    assert lines[0] == "Stephenson's Rocket, na zet 2"
    assert lines[1].startswith("Zet 2: Derby ")
    assert lines[2:4] == ["1. Ann: 2.000 (10.000 als het spel nu eindigde)", "2. Bob: 0"]
    assert lines[4].startswith("Het spel gaat door. Bob, ")
    notices = {"notices": [{"kind": "resigned", "player": "Bob", "ply": 2}]}
    assert "\nNa zet 2: Bob heeft opgegeven.\n" in replay(DUTCH | notices).stdout
    assert replay(RECORD).stdout.startswith("Stephenson's Rocket, after move 2")


@pytest.mark.parametrize(
    ("change", "begins"),
    [
        ({"notation": "plaats E2"}, "Zet 1 (move_index 0) is in strijd met SR-4.2, hex_occupied: "),
        ({"notation": "derby"}, "Zet 1 (move_index 0) is onduidelijk, ambiguous_move: "),
        ({"game": "chess"}, "Het spel moet stephensons-rocket of "),
    ],
)
def test_a_dutch_record_is_refused_in_dutch(change, begins):
    assert replay(DUTCH | change).output.startswith(begins)


def test_a_dutch_record_is_reviewed_in_dutch():
    record = json.dumps(DUTCH | {"notation": "plaats B2"})
    lines = CliRunner().invoke(cli.main, ["review", "-"], input=record).stdout.splitlines()
    assert re.fullmatch(r"  Zet 1, place B2, kost [\d.]+(,\d+)?\. Het beste: .+", lines[1])
    assert lines[2] == "Bob: geen enkele zet gaf iets weg."


def test_a_review_takes_a_level():
    record = json.dumps(DUTCH | {"notation": "plaats B2"})
    easy, strong, default = (
        CliRunner().invoke(cli.main, ["review", "-", "--json", *level], input=record).stdout
        for level in (["--level", "easy"], ["--level", "strong"], [])
    )
    assert json.loads(easy) != json.loads(strong) == json.loads(default)
