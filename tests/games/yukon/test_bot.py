"""What the bot of Gold am Yukon does in positions where the right move is plain."""

import json
from functools import partial
from itertools import islice
from pathlib import Path
from random import Random
from typing import Any

import msgspec
import pytest

from benchmarks.arena.match import play_on
from benchmarks.arena.opponents import bot
from referee.core.advice import suggest
from referee.core.advice.rating import Level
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
        position, _ = yukon.apply(position, move, lambda: 2)
        if isinstance(move, Claim):
            claims.append(move.claim)
    return claims


@pytest.mark.parametrize("level", ["easy", "strong"])
def test_leaves_the_claim_worth_6_while_it_has_a_whole_team(level: Level) -> None:
    assert claims_of_turn(position_with(RINGS["D4"], pips=2), level) == []


@pytest.mark.parametrize("level", ["easy", "strong"])
def test_takes_the_claim_worth_6_with_its_last_stone(level: Level) -> None:
    assert claims_of_turn(position_with(["D4.2"], pips=2), level) == ["D4"]


@pytest.mark.parametrize("level", ["strong", "expert"])
def test_starts_as_near_as_it_can_to_a_claim_worth_4(level: Level) -> None:
    position, _ = yukon.start(yukon.Setup(["Ann", "Bob", "Cy"]))
    for _ in position.names:
        move: Any = suggest(yukon, position, level)[0].move
        assert move.field in ("B2.11", "F2.2", "B6.8", "F6.5")
        position, _ = yukon.apply(position, move)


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


def duel(**changes: Any) -> yukon.Position:
    """Ann, with no nuggets, encloses the claim worth 6. Bob has 8."""
    path = Path(__file__).parents[2] / "fixtures/positions/bot-claims-and-loses.import.json"
    state = json.loads(path.read_bytes())["state"]
    return yukon.restore(msgspec.convert(state | changes, yukon.State))


@pytest.mark.parametrize("level", ["easy", "strong", "expert"])
@pytest.mark.parametrize(
    "changes", [{}, {"pips": 1}, {"pips": 1, "may_roll": True}, {"idle_turns": 40}], ids=str
)
def test_does_not_end_a_duel_that_it_would_lose(level: Level, changes: dict[str, Any]) -> None:
    position = duel(**changes)
    suggestions = suggest(yukon, position, level, count=10)
    assert not isinstance(suggestions[0].move, Claim)
    assert {each.expected_lead for each in suggestions if isinstance(each.move, Claim)} == {6 - 8}
    assert claims_of_turn(position, level) == []


def last_stone_against(claims: list[str], third_team: bool = False) -> yukon.Position:
    """Ann has 11 nuggets, and her last stone is on the ring of C2, which is worth 2."""
    players = msgspec.to_builtins(yukon.describe(position_with(["C2.4"], 1)).players)
    players[1] |= {"chain": RINGS["E7"][len(claims) :], "claims": claims, "nuggets": None}
    return position_with(["C2.4"], 1, players=players[: 2 + third_team])


@pytest.mark.parametrize("level", ["easy", "strong"])
@pytest.mark.parametrize("third_team", [False, True])
def test_keeps_its_last_stone_for_a_claim_that_catches_up(level: Level, third_team: bool) -> None:
    position = last_stone_against(["C3", "E3", "C5", "E5"], third_team)
    throw = partial(Random(0).randint, 1, 6)
    while not (claims := yukon.describe(position).players[0].claims[11:]):
        moves: list[Any] = yukon.legal_moves(position, ["step"]) or [Roll()]
        if yukon.to_act(position) == "Ann":
            moves = [suggest(yukon, position, level)[0].move]
        position, _ = yukon.apply(position, moves[0], throw)
    assert claims == ("D4",), "only 6 more make up for 11 against 16"


def test_claims_what_it_can_when_nothing_would_catch_up() -> None:
    position = last_stone_against(["C3", "E3", "C5", "E5", "F5"])
    assert claims_of_turn(position, "easy") != []


def test_a_team_that_waits_for_room_on_a_ring_goes_elsewhere() -> None:
    """Both have 11 stones, and some of them on the ring of D1."""
    chains = {
        "E1": "E1.3 E1.4 E1.5 E1.6 E1.7 E1.8 D1.4 D1.3 D1.2 D1.1 D1.12",
        "C1": "C1.7 C1.8 C1.9 C1.10 C1.11 C1.12 C1.1 C1.2 C1.3 C1.4 D1.8",
    }
    players = [
        {"name": name, "reserve": 0, "chain": chain.split(), "claims": [claim]}
        for name, (claim, chain) in zip(["Ann", "Bob"], chains.items(), strict=True)
    ]
    position = position_with([], 0, phase="roll", players=players)
    for _move, after in islice(play_on(yukon, position, bot("easy"), seed=1), 100):
        position = after
    assert all(len(player.claims) > 1 for player in yukon.describe(position).players)


@pytest.mark.parametrize("level", ["easy", "strong"])
def test_teams_that_crowd_round_the_last_claim_let_one_take_it(level: Level) -> None:
    chains = [
        "C2.3 C2.4 C2.5",
        "C1.6 C1.5",
        "E1.8 E1.7 E1.6 E1.5 E1.4 E1.3 E1.2 E1.1 E1.12 E1.11 D1.3",
        "C1.10 C1.11 C1.12 C1.1 C1.2 C1.3 C1.4 D1.8 D1.7 D1.6 D1.5",
        "",
    ]
    gone = iter([*(id for id in RINGS if id not in ("D1", "D4")), "D4"])
    players = [
        {"name": name, "reserve": 0, "chain": chain.split(), "claims": list(islice(gone, count))}
        for name, chain, count in zip("ABCDE", chains, (9, 10, 1, 1, 12), strict=True)
    ]
    players.append({"name": "F", "reserve": 0, "chain": [], "claims": list(gone)})
    position = position_with([], 0, phase="roll", active_player="A", players=players)
    *_, (_move, end) = play_on(yukon, position, bot(level), seed=0)
    result = yukon.result(end)
    assert result is not None
    assert result.reason == "all_claimed"
