"""The worked cases, and the check that every rule and refusal has a test of its own."""

import re

import pytest

from referee.games import GAMES
from tests.conformance.kit import contract_of, every_game, knowledge
from tests.support.api import Api, cases
from tests.support.ledger import passed_in
from tests.support.processes import ROOT

CASES = [
    pytest.param(game, case, id=f"{id}: {case['name']}")
    for id, game in GAMES.items()
    for case in cases(id)
]


@pytest.mark.parametrize(("game", "case"), CASES)
def test_case(game, case):
    api, known, expect = Api(game.FACTS.id), knowledge(game), case["expect"]
    position, counts = api.ok("start", case["setup"]), []
    if "refused" in expect:
        problem = api.refusal(position, *case["moves"])
        assert {field: problem[field] for field in expect["refused"]} == expect["refused"]
        return
    for move in case["moves"]:
        counts.append(len(position["legal_moves"]))
        position = api.play(position, move)
    assert known.unordered(position["state"]) == known.unordered(expect["state"])
    assert len(position["legal_moves"]) == expect["legal_move_count"]
    assert counts == expect.get("legal_move_counts", counts)
    for field in ("to_act", "standings", "result"):
        assert position[field] == expect[field]
    events = [
        e for e in position["events"] if known.CASE_EVENTS is None or e["type"] in known.CASE_EVENTS
    ]
    told = [
        {field: event[field] for field in wanted}
        for event, wanted in zip(events, expect["events"], strict=True)
    ]
    assert told == expect["events"]


@pytest.fixture(scope="module")
def passed(tmp_path_factory):
    return passed_in(ROOT / "tests" / "games", tmp_path_factory.mktemp("ledger"))


@every_game
def test_every_rule_has_a_test(game, passed):
    numbered = re.findall(
        r"^\*\*(\S+)\*\*", (game.FACTS.folder / "rules.md").read_text(encoding="utf-8"), re.M
    )
    assert numbered == [rule.id for rule in game.FACTS.rules]
    assert set(passed[game.FACTS.folder.name]["rules"]) == set(numbered)


@every_game
def test_every_refusal_code_has_a_test(game, passed):
    text = " ".join(rule.text for rule in game.FACTS.rules)
    others = {
        *contract_of(game).moves.members,
        *contract_of(game).endings,
        *game.BOARDS.shape.__struct_fields__,
        "whole_team",
    }
    codes = set(re.findall(r"`([a-z]+(?:_[a-z]+)+)`", text)) - others
    assert set(passed[game.FACTS.folder.name]["codes"]) == codes


TRIAL = """
import pytest
from tests.support.ledger import refusals

@pytest.fixture
def code(request):
    refusals.append(request.node.name)

@pytest.fixture
def broken_end():
    yield
    raise RuntimeError

@pytest.mark.rule("skipped")
@pytest.mark.skip
def test_skipped(code): pass

@pytest.mark.rule("gives up")
def test_gives_up(code): pytest.skip()

@pytest.mark.rule("fails")
def test_fails(code): assert False

@pytest.mark.rule("excused")
@pytest.mark.xfail
def test_excused(code): pass

@pytest.mark.rule("ends badly")
def test_ends_badly(code, broken_end): pass

@pytest.mark.rule("never collected")
def check(code): pass

@pytest.mark.rule("passes")
def test_passes(code): pass
"""


def test_only_a_test_that_ran_and_passed_counts(tmp_path):
    (tmp_path / "test_trial.py").write_text(TRIAL)
    expected = {"rules": ["passes"], "codes": ["test_passes"]}
    assert passed_in(tmp_path, tmp_path) == {tmp_path.name: expected}
