"""What the bot of Gold am Yukon does in positions where the right move is plain."""

from typing import Any

import msgspec
import pytest

from referee.core.advice import Level, suggest
from referee.games import yukon
from referee.games.yukon import Claim, Roll

RINGS = {claim.id: claim.ring for claim in yukon.BOARDS.bundled["yukon"].data.claims}
ONES = [claim.id for claim in yukon.BOARDS.bundled["yukon"].data.claims if claim.nuggets == 1]


def position_with(chain: list[str], pips: int, rivals: int = 2, **more: Any) -> yukon.Position:
    """Ann has claimed enough to be left with `chain`. Her rivals are far off, with full teams."""
    claims = [id for id in ONES if id not in ("C1", "E7", "C7")][: 12 - len(chain)]
    players = [{"name": "Ann", "reserve": 0, "chain": chain, "claims": claims}]
    for name, home in [("Bob", "E7"), ("Cy", "C7")][:rivals]:
        players.append({"name": name, "reserve": 0, "chain": RINGS[home], "claims": []})
    state = {
        "board": "yukon",
        "phase": "spend",
        "active_player": "Ann",
        "pips": pips,
        "may_roll": False,
        "stepped": False,
        "players": players,
        "dice": {"source": "table"},
    }
    return yukon.restore(msgspec.convert(state | more, yukon.State))


def claims_of_turn(position: yukon.Position, level: Level = "strong") -> list[str]:
    claims = []
    while yukon.to_act(position) == "Ann":
        move: Any = suggest(yukon, position, level)[0].move
        position, _ = yukon.apply(position, move)
        if isinstance(move, Claim):
            claims.append(move.claim)
    return claims


@pytest.mark.parametrize("level", ["easy", "strong"])
def test_leaves_the_claim_worth_6_while_it_has_a_whole_team(level: Level) -> None:
    assert claims_of_turn(position_with(RINGS["D4"], pips=2), level) == []


@pytest.mark.parametrize("level", ["easy", "strong"])
def test_takes_the_claim_worth_6_with_its_last_stone(level: Level) -> None:
    assert claims_of_turn(position_with(["D4.2"], pips=2), level) == ["D4"]


def test_spends_every_pip_on_the_way_to_a_rich_claim() -> None:
    # Four of six stones are on the ring: two steps and the claim take all three pips.
    chain = ["C2.4", "C2.5", "C2.6", "C3.2", "C3.3", "C3.4"]
    assert claims_of_turn(position_with(chain, pips=3)) == ["C3"]


def test_passes_a_poorer_claim_for_a_rich_one_with_its_last_stone() -> None:
    position = position_with(["C2.4"], pips=3)
    assert Claim("C2", "C2.4") in yukon.legal_moves(position)
    assert "C2" not in claims_of_turn(position)


def test_throws_again_when_one_pip_is_not_enough() -> None:
    position = position_with(["C2.4", "C2.5", "C2.6", "C3.2", "C3.3", "C3.4"], 1, may_roll=True)
    moves = [suggestion.move for suggestion in suggest(yukon, position, count=10)]
    assert moves[0] == Roll()
    assert sum(isinstance(move, Roll) for move in moves) == 1


def test_claims_without_a_second_throw_when_more_pips_bring_nothing() -> None:
    position = position_with(["D4.2"], pips=1, may_roll=True)
    assert suggest(yukon, position)[0].move == Claim("D4", "D4.2")


def test_ends_a_duel_that_it_wins_with_the_exact_lead() -> None:
    (suggestion,) = suggest(yukon, position_with(["D4.2"], pips=1, rivals=1))
    assert suggestion.move == Claim("D4", "D4.2")
    assert suggestion.expected_lead == 11 + 6


def test_a_turn_of_hundreds_of_pips_ends_in_a_claim_worth_4() -> None:
    chain = ["C2.4", "C2.5", "C2.6", "C3.2", "C3.3", "C3.4"]
    assert claims_of_turn(position_with(chain, pips=300)) in (["C3"], ["E3"], ["C5"], ["E5"])
