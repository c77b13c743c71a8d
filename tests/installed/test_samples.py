"""The kit on the least game and on the fullest, and what the kit cannot know of them."""

import json
from typing import TypeVar

import pytest
from jsonschema import Draft202012Validator
from openapi_spec_validator import validate

from referee.conformance import Conformance
from referee.conformance.clients import MatchTable
from referee.conformance.subject import new_client, routes_of
from referee.installed.finding import served
from referee.plugin import Game, Move, Plan, Refusal, Spot
from tests.conformance.test_stored import holds
from tests.installed.bad_bots import BuggyPile, Pile
from tests.installed.faulty import Dare, Stop
from tests.installed.nim import Heaps, Nim, Take
from tests.installed.pig import Options, Pig
from tests.support.api import pointers
from tests.support.processes import ROOT, share_of


class TestNim(Conformance):
    game, effort = Nim, share_of(30) / 100


class TestPig(Conformance):
    game, effort = Pig, share_of(30) / 100

    def random_setup(self, rng):
        return rng.choice([{}, {"options": {"goal": rng.randint(1, 30), "fine": 0}}])


class TestDare(Conformance):
    game, effort = Dare, 0.1


nim, pig = routes_of(Nim), routes_of(Pig)
HOLD = {"type": "hold", "mood": "Glad", "word": "Oink", "bow": [1, 2]}


def routes(api):
    base = f"/v1/games/{api.game.id}/"
    document = api.client.get("/openapi.json").json
    validate(document)
    return {path.removeprefix(base) for path in document["paths"] if path.startswith(base)}


def test_a_game_has_the_routes_that_it_has_the_parts_for():
    least = routes(nim)
    stateless = {route for route in least if not route.startswith("matches")}
    assert stateless == {"start", "moves", "replay", "suggest", "review", "rules"}
    assert {route.removeprefix("matches/{id}/") for route in least - stateless} == {
        *("matches", "matches/{id}", "join", "moves", "resign", "orders", "record"),
        *("positions/{ply}", "preview", "proposals", "decline", "invites", "rematch"),
    }
    assert routes(pig) - least == {"import", "score/final"}
    assert nim.client.get("/v1/games").json["games"][0]["boards"] == []
    assert pointers(nim.refused("start", {"players": ["A", "B"], "board": "none"})) == ["/board"]
    assert nim.start()["state"] == {
        "players": ["Ann", "Bob"],
        "table": {"sizes": [3, 4, 5], "seat": 0},
    }


def test_the_referee_refuses_and_tells_for_a_game_that_has_no_words():
    start, take = nim.start(), {"type": "take", "heap": 0, "count": 4}
    problem = nim.refusal(start, take)
    assert (problem["code"], problem["rule"]) == ("illegal_move", "ALL-2")
    assert nim.refusal(start, take | {"heap": -1, "count": 1})["code"] == "illegal_move"
    body = {"token": start["token"], "notation": "take 0 3, 1 4, 2 5", "language": "nl"}
    end = nim.ok("moves", body)
    assert [event["text"] for event in end["events"][-3:]] == [
        "Ann is aan de beurt.",
        "Ann speelt take 2 5.",
        "Het spel is afgelopen. Ann wint.",
    ]
    assert [(each["score"], each["rank"]) for each in end["standings"]] == [(1, 1), (0, 2)]
    assert nim.refusal(end, take)["code"] == "game_over"


def test_legal_moves_come_in_the_authors_order():
    dare, stop, roll = routes_of(Dare), {"type": "stop"}, {"type": "roll"}
    assert dare.start()["legal_moves"] == [stop, roll]
    faces = [roll | {"die": face} for face in range(1, 7)]
    assert dare.start(dice="table")["legal_moves"] == [stop, *faces]


class Mixed(Game[Heaps, Stop | Take]):
    id, name, designer, seats = "mixed", "Mixed", "Traditional", range(2, 3)
    start, to_act, winners = Nim.start, Nim.to_act, Nim.winners

    def legal_moves(self, state):
        return [Take(2, 1), Stop(), Take(0, 1)]

    def apply(self, state, move):
        return Heaps((), 0), []


def test_kinds_of_move_may_be_mixed():
    api = routes_of(Mixed)
    start = api.start(include=["labels"])
    assert [each["notation"] for each in start["labels"]] == ["take 2 1", "stop", "take 0 1"]
    assert [each["heap"] for each in api.start(list_moves=["take"])["legal_moves"]] == [2, 0]
    typed = {"token": start["token"], "notation": "take 0", "include": ["played"]}
    assert api.ok("moves", typed)["played"][0]["notation"] == "take 0 1"


def test_the_plain_bot_takes_a_win():
    record = {"setup": {"players": ["Ann", "Bob"]}, "notation": "take 0 3, take 1 4"}
    best = nim.ok("suggest", {"token": nim.ok("replay", record)["token"]})["suggestions"][0]
    assert best["notation"] == "take 2 5"


def test_a_breakdown_tells_the_score_from_what_the_end_would_add():
    def parts(position):
        return [{p["id"]: p["amount"] for p in each["parts"]} for each in position["breakdown"]]

    assert parts(nim.start(include=["breakdown"])) == [{"score": 0}] * 2
    body = {"token": pig.start(dice="table")["token"], "moves": [{"type": "roll", "die": 5}]}
    assert parts(pig.ok("moves", body | {"include": ["breakdown"]})) == [
        {"score": 0, "final_count": 0},
        {"score": 0, "final_count": 5},
    ]


def test_dice_are_the_referees_or_the_tables():
    roll = {"type": "roll"}
    assert pig.refusal(pig.start(), roll | {"die": 6})["code"] == "die_not_allowed"
    assert pig.refusal(pig.start(dice="table"), roll)["code"] == "die_required"
    assert pointers(pig.refusal(pig.start(dice="table"), roll | {"die": 7})) == ["/moves/0/die"]
    thrown = pig.ok(
        "moves", {"token": pig.start()["token"], "moves": [roll], "include": ["played"]}
    )
    assert thrown["played"][0]["move"]["die"] in range(1, 7)
    assert thrown["state"]["dice"]["rolls"] == 1
    bust = pig.play(pig.start(dice="table"), roll | {"die": 1})
    assert [each["score"] for each in bust["standings"]] == [0, -1]


def test_the_games_own_bot_suggests_and_reviews():
    record = {"setup": {"players": ["Ann"], "dice": "table"}, "notation": "roll 6, roll 6, roll 2"}
    last = pig.ok("review", record)["plies"][-1]
    assert (last["best"], last["loss"]) == ('hold Glad Oink "[1,2]"', 1)


@pytest.mark.parametrize(
    ("change", "pointer"),
    [
        ({"word": "a" * 41}, "/word"),
        ({"word": "1"}, ""),
        ({"word": 1}, "/word"),
        ({"mood": "Sad"}, "/mood"),
        ({"bow": [1, 2, 3]}, "/bow"),
        ({"bow": [1, 2**31]}, "/bow/1"),
        ({"bow": [1, True]}, "/bow/1"),
        ({"wrod": "a"}, "/wrod"),
    ],
)
def test_a_derived_contract_has_our_limits_and_the_structs_own(change, pointer):
    assert pointers(pig.refusal(pig.start(), HOLD | change)) == [f"/moves/0{pointer}"]


def test_import_lists_the_faults_of_the_schema_and_of_the_game():
    state = pig.start()["state"]

    def faults(**table):
        problem = pig.refused("import", {"state": state | {"table": state["table"] | table}})
        assert problem["code"] == "invalid_state"
        return [pointer.removeprefix("/state/table") for pointer in pointers(problem)]

    assert faults(banked=[0], at_stake=-1) == ["/at_stake", "/banked"]
    assert faults(banked=[0] * 1000)[0] == "/banked"
    assert faults(last_words="a" * 1001) == ["/last_words"]
    assert faults(seat=2) == faults(seat=-1) == [""]


def test_a_games_own_schema_takes_the_place_of_the_derived_one():
    score = pig.ok("score/final", {"banked": {"Ann": 21, "Bob": -2}, "language": "nl"})
    assert ([each["score"] for each in score["standings"]], score["winners"]) == ([21, -2], ["Ann"])
    problem = pig.refused("score/final", {"banked": {"Ann": 19}})
    assert problem["errors"] == [{"pointer": "", "detail": "Nobody has reached the goal."}]


def test_a_stored_token_opens():
    stored = json.loads((ROOT / "tests" / "fixtures" / "installed-format-1.json").read_bytes())
    assert holds(pig.play(stored), {"ply": stored["ply"], "state": stored["state"]})


def test_the_document_allows_the_answers():
    components = pig.client.get("/openapi.json").json["components"]
    schema = {"$ref": "#/components/schemas/GreedyPigPosition", "components": components}
    state = pig.start()["state"]
    for prize in (None, {"type": "Cup", "litres": 0.5}):
        answer = pig.ok("import", {"state": state | {"table": state["table"] | {"prize": prize}}})
        assert answer["state"]["table"]["prize"] == prize
        Draft202012Validator(schema).validate(answer)


class Hopeless(Nim):
    """Nobody wins, a heap is tapped, and `refusal` trusts the move."""

    def winners(self, state):
        return []

    def refusal(self, state, move):
        return Refusal("too_many", "ALL-2", f"There are {state.sizes[move.heap]}.")

    @classmethod
    def plan(cls, board):
        return Plan(30, 10, [Spot(f"h{heap}", "heap", 10 * heap + 5, 5, 5) for heap in range(3)])

    def taps(self, state, move):
        return [f"h{move.heap}"]


def test_a_game_can_be_lost_by_all(tmp_path):
    moves, game = "0 3, 1 4, 2 5", served(Hopeless)
    end = routes_of(Hopeless).ok("replay", {"setup": {"players": ["A", "B"]}, "notation": moves})
    assert (end["result"]["winners"], end["events"][-1]["text"]) == ([], "The game is over.")
    host, key = new_client(game, DATABASE_URL=f"sqlite:///{tmp_path}/m"), "k" * 22
    table = MatchTable(host, game, keys={"Ann": key, "Bob": key})
    match = table.post("moves", key, {"ply": 0, "notation": moves})
    assert match["outcome"] == {"reason": "played_out", "winners": []}


def test_a_move_that_is_too_wild_for_the_games_own_reasons_is_refused_all_the_same():
    api, take = routes_of(Hopeless), {"type": "take", "heap": 0, "count": 9}
    assert api.refusal(api.start(), take)["detail"] == "There are 3."
    assert api.refusal(api.start(), take | {"heap": 7})["code"] == "illegal_move"


def test_a_game_can_say_where_its_moves_are_tapped():
    api = routes_of(Hopeless)
    found = api.ok("explain", {"token": api.start()["token"], "spots": ["H0"]})
    assert [each["notation"] for each in found["moves"]] == ["take 0 1", "take 0 2", "take 0 3"]


def test_winners_that_are_no_seats_are_no_ruling():
    class ByName(Nim):
        def winners(self, state):
            return ["A"]

    record = {"setup": {"players": ["A", "B"]}, "notation": "0 3, 1 4, 2 5"}
    assert new_client(served(ByName)).post("/v1/games/nim/replay", json=record).status_code == 500


def test_defaults_stand_only_in_the_struct_of_the_options():
    with pytest.raises(TypeError, match="its own defaults"):
        served(type("Short", (Pig,), {"options": Options(goal=5)}))


def test_a_shared_base_may_hand_its_types_on():
    StateT, MoveT = TypeVar("StateT"), TypeVar("MoveT", bound=Move)

    class ForTwo(Game[StateT, MoveT]):
        seats = range(2, 3)

    class Other(ForTwo[Heaps, Take]):
        id, name, designer = "other", "Other", "Traditional"
        start, to_act, legal_moves = Nim.start, Nim.to_act, Nim.legal_moves
        apply, winners = Nim.apply, Nim.winners

    assert len(routes_of(Other).start()["legal_moves"]) == 12


@pytest.mark.parametrize("level", ["strong", "expert"])
def test_the_plain_bot_stands_in_for_one_that_fails(level):
    buggy, plain = routes_of(BuggyPile), routes_of(Pile)
    record = {"setup": {"players": ["Ann", "Bob"]}, "notation": "take 1"}
    hints = [
        api.ok("suggest", {"token": api.ok("replay", record)["token"], "level": level})
        for api in (buggy, plain)
    ]
    assert hints[0] == hints[1]
    record |= {"notation": "take 1, take 2", "level": level}
    assert buggy.ok("review", record) == plain.ok("review", record)
