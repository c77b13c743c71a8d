"""What the bot of Stephenson's Rocket does in positions where the right move is plain."""

from typing import Any

import msgspec
import pytest

from referee.core.advice import suggest
from referee.core.advice.rating import Level
from referee.core.advice.work import Work
from referee.games import rocket
from referee.games.rocket import Bid, CallVeto, Extend, MoveStation, Pass, PlaceStation, TakeToken
from referee.games.rocket.bot.appraisal import Appraiser
from referee.games.rocket.bot.skills import SKILLS
from referee.games.rocket.bot.viewpoints import Viewpoints

CITY = {"id": "derby", "name": "Derby", "kind": "city", "hex": "F5", "tokens": ["steel"]}
TOWN = {"id": "crewe", "name": "Crewe", "kind": "town", "hex": "F5"}


def position_with(
    place: dict[str, Any],
    tracks_left: int,
    ann: dict[str, Any] | None = None,
    bob: dict[str, Any] | None = None,
    actions_left: int = 2,
    blue_start: str = "K11",
) -> rocket.Position:
    """Ann is to act. The red locomotive is on D4, and on E5 it would reach `place`."""
    board = {
        "supply": {"tracks": 2 + tracks_left},
        "lines": [{"id": id, "name": id, "start": id} for id in ("red", "blue", "green")],
        "places": [
            {"id": "red", "name": "Red", "kind": "start", "hex": "A3"},
            {"id": "blue", "name": "Blue", "kind": "start", "hex": blue_start},
            {"id": "green", "name": "Green", "kind": "start", "hex": "A11"},
            place,
        ],
        "hexes": [f"{column}{row}" for column in "ABCDEFGHIJK" for row in range(1, 12)],
    }
    nothing = {"money": 0, "passengers": 0, "stations": [], "tokens": [], "shares": {}}
    players: list[dict[str, Any]] = [
        {"name": "Ann", **nothing, **(ann or {})},
        {"name": "Bob", **nothing, **(bob or {})},
    ]
    pile = 16 - sum(player["shares"].get("red", 0) for player in players)
    waiting = {"status": "active", "track": [], "pile": 16}
    state = {
        "board": "custom",
        "phase": "action",
        "active_player": "Ann",
        "actions_left": actions_left,
        "players": players,
        "lines": [
            {**waiting, "id": "red", "locomotive": "D4", "track": ["B3", "C4"], "pile": pile},
            {**waiting, "id": "blue", "locomotive": blue_start},
            {**waiting, "id": "green", "locomotive": "A11"},
        ],
    }
    return rocket.restore(
        msgspec.convert(state, rocket.State), msgspec.convert(board, rocket.BoardData)
    )


def best(position: rocket.Position, level: Level = "strong") -> Any:
    return suggest(rocket, position, level)[0].move


def after(position: rocket.Position, *moves: rocket.Move) -> rocket.Position:
    for move in moves:
        position, _ = rocket.apply(position, move)
    return position


def test_takes_the_token_before_it_reaches_the_city() -> None:
    position = position_with(CITY, tracks_left=1)
    assert best(position) == TakeToken("derby", "steel")
    assert best(after(position, TakeToken("derby", "steel"))) == Extend("red", "E5")


def test_the_lead_of_a_move_that_ends_the_game_is_the_final_one() -> None:
    position = after(position_with(CITY, tracks_left=1), TakeToken("derby", "steel"))
    (suggestion,) = suggest(rocket, position)
    # The city, the steel, and the only share in a line of two places.
    assert suggestion.expected_lead == 2000 + 6000 + 2000


def test_builds_a_station_where_a_line_will_come() -> None:
    position = position_with(TOWN, tracks_left=30)
    moves = [each.move for each in suggest(rocket, position, count=10)]
    site = next(move.hex for move in moves if isinstance(move, PlaceStation))
    assert site in {"E3", "E6", "F3", "F4", "D6"}, "two hexes ahead of the red locomotive"


def test_brings_a_stranded_station_back_but_not_as_the_last_action() -> None:
    def relocations(actions_left: int) -> int:
        position = position_with(TOWN, 30, {"stations": ["K1"]}, actions_left=actions_left)
        return sum(isinstance(s.move, MoveStation) for s in suggest(rocket, position, count=10))

    assert relocations(actions_left=2) > 0
    assert relocations(actions_left=1) == 0


def test_runs_a_line_through_its_own_station_to_a_town() -> None:
    position = position_with(TOWN, 30, {"stations": ["E5"]}, actions_left=1)
    assert best(position) == Extend("red", "E5")


def test_merges_a_line_only_while_it_holds_the_majority() -> None:
    def merges(ann: int, bob: int) -> bool:
        shares = {"shares": {"red": ann}}, {"shares": {"red": bob}}
        position = position_with(TOWN, 2, *shares, actions_left=1, blue_start="F4")
        move = best(position)
        return isinstance(move, Extend) and move.line == "red" and move.hex in {"E4", "E5"}

    assert merges(ann=4, bob=0)
    assert not merges(ann=0, bob=4)


def proposal(ann_shares: int, bob_shares: int, stations: list[str]) -> rocket.Position:
    """Ann has proposed E5 with the last tile."""
    ann = {"shares": {"red": ann_shares - 1}, "stations": stations}
    position = position_with(TOWN, 1, ann, {"shares": {"red": bob_shares}})
    return after(position, Extend("red", "E5"))


def test_vetoes_an_extension_that_pays_a_rival_with_the_least_bid_that_wins() -> None:
    position = proposal(ann_shares=1, bob_shares=5, stations=["E5"])
    assert best(position) == CallVeto()
    bid = best(after(position, CallVeto()))
    assert isinstance(bid, Bid)
    assert bid.hex != "E5"
    assert bid.shares == 2, "Ann could match one share"


def test_lets_an_extension_stand_that_pays_itself() -> None:
    assert best(proposal(ann_shares=1, bob_shares=5, stations=[])) == Pass()


def test_defends_its_hex_when_that_pays() -> None:
    position = after(proposal(5, 1, stations=["E5"]), CallVeto(), Bid(1, "D5"))
    assert best(position) == Bid(1, "E5")


def test_does_not_give_up_its_majority_to_defend_a_hex() -> None:
    position = after(proposal(3, 4, stations=[]), CallVeto(), Bid(2, "D5"))
    assert best(position) == Pass()


def test_easy_does_not_miss_a_large_prize() -> None:
    position = after(position_with(CITY, tracks_left=1), TakeToken("derby", "steel"))
    assert best(position, "easy") == Extend("red", "E5")


def test_easy_calls_no_veto() -> None:
    assert best(proposal(ann_shares=1, bob_shares=5, stations=["E5"]), "easy") == Pass()


@pytest.mark.parametrize("level", ["easy", "strong"])
@pytest.mark.parametrize("actions_left", [1, 2])
def test_does_not_lay_the_last_tile_as_a_loser(level: Level, actions_left: int) -> None:
    ann, bob = {"stations": ["E5"]}, {"money": 20_000}
    position = position_with(TOWN, 1, ann, bob, actions_left)
    assert rocket.to_act(after(position, best(position, level))) is not None


@pytest.mark.parametrize("level", ["easy", "strong"])
@pytest.mark.parametrize("money", [0, 1_000_000], ids=["to win", "with no hope"])
def test_lays_the_last_tile(level: Level, money: int) -> None:
    position = position_with(TOWN, 1, {"stations": ["E5"]}, {"money": money}, actions_left=1)
    assert best(position, level) == Extend("red", "E5")


@pytest.mark.parametrize("level", ["easy", "strong"])
def test_a_loser_ends_the_game_once_it_has_nothing_else_to_use_up(level: Level) -> None:
    stations = ["I1", "I3", "I5", "I7", "K1", "K3", "K5"]
    position = position_with(TOWN, 1, {"stations": stations}, {"money": 20_000}, actions_left=1)
    assert isinstance(best(position, level), Extend)


def test_a_search_sees_a_rivals_lead_as_the_rival_would() -> None:
    position = position_with(TOWN, 30, {"stations": ["F6"]}, {"shares": {"red": 2}})
    skills = SKILLS["strong"], SKILLS["easy"]
    own, theirs = (Appraiser(position, skill, Work()).appraise(position) for skill in skills)
    viewed = Viewpoints(position, 0, *skills, Work()).appraise(position)
    assert viewed.lead(0) == own.lead(0) != theirs.lead(0)
    assert viewed.lead(1) == theirs.lead(1) != own.lead(1)
