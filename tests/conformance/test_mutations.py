"""Damaged states, boards, records, counts and tokens get a 4xx, or else a game that can go on."""

import copy

import pytest

from referee.registry import BUILT_IN
from referee.service.play import TokenGames
from tests.conformance.kit import (
    contract_of,
    every_game,
    knowledge,
    play_and_check,
    random_record,
    random_setup,
    seeds,
)
from tests.support.api import Api
from tests.support.processes import KEY

ODD = [
    None,
    True,
    False,
    -1,
    0,
    1,
    2,
    2.0,
    2.5,
    7,
    999,
    10**12,
    1e308,
    "",
    " ",
    "A1",
    "\ud800",
    "\x00",
    "é" * 41,
    "<&\uffff>",
    [],
    {},
    [[]],
    {"type": 1},
]


def slots(value):
    """Every place in a document that holds a value."""
    keys = (
        value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    )
    for key in keys:
        yield value, key
        yield from slots(value[key])


def mutated(rng, document):
    document = copy.deepcopy(document)
    for _ in range(rng.choice([1, 1, 1, 2, 4])):
        everywhere = list(slots(document))
        if not everywhere:
            break
        holder, key = rng.choice(everywhere)
        value, luck = holder[key], rng.random()
        if luck < 0.15:
            del holder[key]
        elif luck < 0.3:
            holder[key] = copy.deepcopy(rng.choice(ODD))
        elif isinstance(value, bool):
            holder[key] = not value
        elif isinstance(value, int):
            holder[key] = value + rng.choice([-2, -1, 1, 2])
        elif isinstance(value, list) and value and luck < 0.6:
            holder[key] = rng.choice(
                [value[::-1], value[:-1], [*value, copy.deepcopy(rng.choice(value))]]
            )
        else:  # A value of the same kind from elsewhere gets past the schema.
            alike = [
                h[k]
                for h, k in everywhere
                if k == key or (isinstance(h[k], str) and isinstance(value, str | None))
            ]
            holder[key] = copy.deepcopy(rng.choice(alike))
    return document


def without_derived(value):
    derived = ("tracks_left", "passengers_left", "cities", "heading", "places", "nuggets")
    if isinstance(value, dict):
        return {key: without_derived(inner) for key, inner in value.items() if key not in derived}
    return [without_derived(inner) for inner in value] if isinstance(value, list) else value


@every_game
@pytest.mark.fuzz
def test_mutated_input_is_refused_or_playable(game):
    api, outcomes = Api(game.FACTS.id), set()
    tokens = TokenGames(BUILT_IN[game.FACTS.id], [KEY])
    for rng in seeds(12):
        setup = random_setup(game, rng)
        record = random_record(game, rng, setup, rng.randint(0, 60))
        position, board = api.ok("replay", record), setup["custom_board"]
        state = rng.choice([position["state"], without_derived(position["state"])])
        kind, route = rng.choice(list(contract_of(game).table_routes.items()))
        move = knowledge(game).random_move(rng, board, position["state"])
        requests = [
            *(("import", {"state": mutated(rng, state), "custom_board": board}) for _ in range(25)),
            *(("import", {"state": state, "custom_board": mutated(rng, board)}) for _ in range(4)),
            *(("start", mutated(rng, setup)) for _ in range(6)),
            *(("replay", mutated(rng, record)) for _ in range(4)),
            *(
                ("moves", mutated(rng, {"token": position["token"], "moves": [move]}))
                for _ in range(4)
            ),
            *((f"score/{kind}", mutated(rng, route.example)) for _ in range(6)),
        ]
        for path, body in requests:
            answer = api.send(path, body)
            outcomes.add(answer.status_code)
            if "token" in answer.json and rng.random() < 0.4:
                _play_on(game, api, rng, tokens, answer.json["token"])
        token = position["token"]
        for _ in range(10):
            at = rng.randrange(len(token))
            changed = (
                token[:at]
                + rng.choice(["", "A", "-", "=", " ", "é"])
                + token[at + rng.choice([0, 1, 9999]) :]
            )
            if changed != token:
                assert api.refused("moves", {"token": changed})["code"] == "invalid_token"
    assert outcomes == {200, 422}


def _play_on(game, api, rng, tokens, token):
    assert api.send("picture", {"token": token}).status_code == 200
    api.ok("suggest", {"token": token, "level": rng.choice(["easy", "strong"])})
    play_and_check(game, rng, tokens.open(token).position, lenient=True)
