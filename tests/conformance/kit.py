"""What the tests of the built-in games share.

Each game has a module beside this one, named like its folder, with `random_setup`, `random_board`,
`random_move`, `check_move`, `unordered` and `CASE_EVENTS`.
"""

import itertools
import os
import random
import time
from importlib import import_module

import pytest

from referee.conformance import Conformance
from referee.conformance.subject import pick, plain, random_record
from referee.games import GAMES
from referee.registry import BUILT_IN
from tests.support.processes import share_of

__all__ = ["pick", "plain", "random_record"]

every_game = pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))

# The kit's for each game, and schemathesis.
_FUZZERS = sum(name.startswith("test_") for name in dir(Conformance)) * len(GAMES) + 1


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
        chosen = range(share_of(count))
    for seed in chosen:
        print(f"FUZZ_SEED={seed}")
        yield random.Random(seed)


def contract_of(game):
    return BUILT_IN[game.FACTS.id].contract


def knowledge(game):
    return import_module(f"tests.conformance.{game.FACTS.folder.name}")


def random_setup(game, rng, *, bundled=False):
    players = rng.randint(game.FACTS.min_players, game.FACTS.max_players)
    setup = {
        "players": [f"Player {seat}" for seat in range(players)],
        **knowledge(game).random_setup(rng),
    }
    return setup if bundled else setup | {"custom_board": knowledge(game).random_board(rng)}
