"""The properties that hold for every registered game.

Each game has a module beside this one, named like its folder, with `random_setup`, `random_board`,
`random_move`, `check_move`, `unordered` and `CASE_EVENTS`.
"""

import itertools
import json
import os
import random
import time
from importlib import import_module

import msgspec
import pytest

from referee.core.errors import Refusal
from referee.games import GAMES
from referee.registry import BUILT_IN

every_game = pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))

LONGEST_GAME = 50_000
_FUZZERS = 4 * len(GAMES) + 1  # Four for each game, and schemathesis.


def fuzz_seconds():
    """One fuzzer's share of the time under `make fuzz`, and otherwise 0."""
    return float(os.environ.get("FUZZ_MINUTES", 0)) * 60 / _FUZZERS


def seeds(count):
    """A few fixed seeds, or under `make fuzz` new ones for a time. FUZZ_SEED repeats one."""
    if seed := os.environ.get("FUZZ_SEED"):
        chosen = [int(seed)]
    elif seconds := fuzz_seconds():
        deadline, fresh = time.monotonic() + seconds, itertools.count(random.getrandbits(40))
        chosen = itertools.takewhile(lambda _: time.monotonic() < deadline, fresh)
    else:
        chosen = range(count)
    for seed in chosen:
        print(f"FUZZ_SEED={seed}")
        yield random.Random(seed)


def contract_of(game):
    return BUILT_IN[game.FACTS.id].contract


def knowledge(game):
    return import_module(f"tests.conformance.{game.FACTS.folder.name}")


def plain(value):
    return json.loads(msgspec.json.encode(value))


def random_setup(game, rng, *, bundled=False):
    players = rng.randint(game.FACTS.min_players, game.FACTS.max_players)
    setup = {
        "players": [f"Player {seat}" for seat in range(players)],
        **knowledge(game).random_setup(rng),
    }
    return setup if bundled else setup | {"custom_board": knowledge(game).random_board(rng)}


def pick(rng, moves, type_of=lambda move: move["type"]):
    """A random type of move and then a move, so that the many moves of one type do not swamp."""
    chosen = rng.choice(list(dict.fromkeys(map(type_of, moves))))
    return rng.choice([move for move in moves if type_of(move) == chosen])


def random_record(game, rng, setup, moves=LONGEST_GAME):
    position, _ = game.start(msgspec.convert(setup, game.SHAPES.setup))
    played = []
    while len(played) < moves and (legal := game.legal_moves(position)):
        played.append(pick(rng, legal, type))
        position, _ = game.apply(position, played[-1])
    return {"game": game.FACTS.id, "setup": setup, "moves": plain(played)}


def play_and_check(game, rng, position, *, lenient=False):
    """Play to the end at random, and hold every position and move to the properties.

    A game's own checks know only tidy boards, so they are left out if `lenient`.
    """
    known, board = knowledge(game), plain(position.board.data)
    throw = (lambda: rng.randint(1, 6)) if game.referee_throws(position) else None
    for _ in range(LONGEST_GAME):
        state, legal = plain(game.describe(position)), game.legal_moves(position)
        _check_listing(game, rng, position, legal, throw)
        _check_round_trips(game, position, state, legal)
        for _ in range(0 if lenient else 10):
            _check_unlisted(game, position, legal, known.random_move(rng, board, state))
        if not legal:
            return
        after, events = game.apply(position, pick(rng, legal, type), throw)
        assert plain(game.describe(position)) == state, "Applying a move changed the old position."
        assert events
        assert all(event.text.endswith(".") for event in events)
        if not lenient:
            known.check_move(board, state, plain(events), plain(game.describe(after)))
        position = after
    raise AssertionError("The game does not end.")


def _check_listing(game, rng, position, legal, throw):
    order = list(contract_of(game).moves.members)
    types = [order.index(move.__struct_config__.tag) for move in legal]
    assert types == sorted(types)
    assert len(set(legal)) == len(legal)
    assert (not legal) == (game.to_act(position) is None) == (game.result(position) is not None)
    for move in legal if position.board.id == "custom" else rng.sample(legal, min(len(legal), 20)):
        game.apply(position, move, throw)
    if not legal:
        standings = game.standings(position)
        assert all(each.score == each.final_score for each in standings)
        assert game.result(position).winners == [
            each.player for each in standings if each.rank == 1
        ]


def _check_round_trips(game, position, state, legal):
    custom = position.board.data if position.board.id == "custom" else None
    resumed = game.resume(position.board, game.snapshot(position))
    assert game.snapshot(resumed) == game.snapshot(position)
    for twin in (resumed, game.restore(msgspec.convert(state, game.SHAPES.state), custom)):
        assert plain(game.describe(twin)) == state
        assert game.legal_moves(twin) == legal
        assert game.standings(twin) == game.standings(position)
        assert (game.prompt(twin), game.result(twin)) == (
            game.prompt(position),
            game.result(position),
        )


def _check_unlisted(game, position, legal, data):
    move = msgspec.convert(data, game.SHAPES.move)
    if move in legal:
        return
    with pytest.raises(Refusal) as refused:
        game.apply(position, move)
    rules = {rule.id: rule.text for rule in game.FACTS.rules}
    assert f"`{refused.value.code}`" in rules[refused.value.rule], "The rule cited lacks the code."
