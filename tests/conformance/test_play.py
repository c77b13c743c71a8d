"""Random games of every registered game."""

import json
import subprocess
import sys

import msgspec
import pytest

from referee.core.advice import suggest
from tests.conformance.kit import (
    LONGEST_GAME,
    every_game,
    knowledge,
    pick,
    plain,
    play_and_check,
    random_record,
    random_setup,
    seeds,
)
from tests.support.api import Api
from tests.support.processes import ROOT, clean_environment

pytestmark = every_game


def begin(game, setup):
    return game.start(msgspec.convert(setup, game.SHAPES.setup))[0]


def without(position, *fields):
    return {field: value for field, value in position.items() if field not in fields}


@pytest.mark.fuzz
def test_random_games_keep_every_property(game):
    for number, rng in enumerate(seeds(60)):
        setup = random_setup(game, rng, bundled=rng.random() < 0.03 or number == 0)
        play_and_check(game, rng, begin(game, setup))


def test_always_taking_the_first_legal_move_finishes_the_game(game):
    for rng in seeds(40):
        position = begin(game, random_setup(game, rng, bundled=rng.random() < 0.2))
        for _ in range(LONGEST_GAME):
            if legal := game.legal_moves(position):
                position, _ = game.apply(position, legal[0])
            else:
                break
        assert game.result(position) is not None


@pytest.mark.fuzz
def test_tokens_states_lists_and_records_agree_over_http(game):
    api = Api(game.FACTS.id)
    for rng in seeds(6):
        setup = random_setup(game, rng)
        first = position = api.ok("start", setup)
        moves, events = [], []
        while position["legal_moves"] and len(moves) < 150:
            assert api.play(position) == position | {"events": []}
            move = pick(rng, position["legal_moves"]) | {"player": position["to_act"]}
            body = {
                "state": position["state"],
                "custom_board": setup["custom_board"],
                "moves": [move],
            }
            position, imported = api.play(position, move), api.ok("import", body)
            own = ("game_id", "token", "ply", "events")
            assert without(imported, *own) == without(position, *own)
            assert imported["events"] == [event | {"ply": 1} for event in position["events"]]
            moves.append(move)
            events += position["events"]
        assert api.play(first, *moves) == position | {"events": events}
        replayed = api.ok("replay", {"setup": setup, "moves": moves})
        expected = position | {"events": first["events"] + events}
        assert without(replayed, "game_id", "token") == without(expected, "game_id", "token")
        assert position["game_id"] == first["game_id"] != replayed["game_id"]


def test_a_refused_list_names_its_move(game):
    api = Api(game.FACTS.id)
    for rng in seeds(3):
        record = random_record(game, rng, random_setup(game, rng, bundled=True), moves=30)
        record["moves"][17]["player"] = "Nobody"
        problem = api.refused("replay", record)
        assert (problem["code"], problem["move_index"]) == ("not_your_turn", 17)
        rules = api.client.get(problem["type"].partition("#")[0]).json["rules"]
        assert problem["type"].endswith("#" + problem["rule"])
        assert problem["rule"] in [rule["id"] for rule in rules]


def test_list_moves_picks_the_types(game):
    api = Api(game.FACTS.id)
    for rng in seeds(8):
        record = random_record(game, rng, random_setup(game, rng, bundled=True), rng.randint(0, 90))
        legal = api.ok("replay", record)["legal_moves"]
        for types in [[], *([type] for type in {move["type"] for move in legal})]:
            listed = api.ok("replay", record | {"list_moves": types})["legal_moves"]
            assert listed == [move for move in legal if move["type"] in types]


def test_unlisted_moves_are_refused_over_http(game):
    api = Api(game.FACTS.id)
    for rng in seeds(10):
        setup = random_setup(game, rng)
        position = api.ok("replay", random_record(game, rng, setup, rng.randint(0, 20)))
        for _ in range(20):
            move = knowledge(game).random_move(rng, setup["custom_board"], position["state"])
            answer = api.send("moves", {"token": position["token"], "moves": [move]})
            assert answer.status_code == (200 if move in position["legal_moves"] else 422)


@pytest.mark.parametrize("level", ["easy", "strong"])
def test_every_suggestion_is_legal(game, level):
    for rng in seeds(12):
        position = begin(game, random_setup(game, rng, bundled=rng.random() < 0.2))
        while legal := game.legal_moves(position):
            if rng.random() < 0.1:
                # With table dice, the six rolls are one suggestion without a die.
                choices = {json.dumps(without(move, "die")) for move in plain(legal)}
                suggestions = plain(suggest(game, position, level, 10))
                moves = [json.dumps(each["move"]) for each in suggestions]
                leads = [each["expected_lead"] for each in suggestions]
                assert choices.issuperset(moves)
                assert len(set(moves)) == len(moves) == min(10, len(choices))
                assert leads == sorted(leads, reverse=True)
            position, _ = game.apply(position, pick(rng, legal, type))
        assert suggest(game, position, level) == []


_ELSEWHERE = """
import json, sys
from tests.support.api import Api
game, requests = json.load(sys.stdin)
json.dump([Api(game).send(route, body).text for route, body in requests], sys.stdout)
"""


def test_another_process_gives_the_same_answers(game):
    api, requests = Api(game.FACTS.id), []
    for rng in seeds(6):
        record = random_record(
            game, rng, random_setup(game, rng, bundled=rng.random() < 0.5), rng.randint(0, 80)
        )
        token = {"token": api.ok("replay", record)["token"]}
        requests += [("replay", record), ("moves", token), ("picture", token)]
        requests += [
            ("suggest", token | {"level": level, "count": 5}) for level in ("easy", "strong")
        ]
    elsewhere = subprocess.run(
        [sys.executable, "-c", _ELSEWHERE],
        input=json.dumps([game.FACTS.id, requests]),
        cwd=ROOT,
        env=clean_environment(PYTHONHASHSEED=7),
        capture_output=True,
        text=True,
        check=True,
    )
    assert json.loads(elsewhere.stdout) == [api.send(route, body).text for route, body in requests]
