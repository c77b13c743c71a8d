"""What a computer's pick among good moves depends on, and what it does not."""

import dataclasses

import pytest
from msgspec.structs import replace

from referee.core.playthrough import start
from referee.games import rocket
from referee.installed.finding import served
from referee.matches.computers import _choose
from tests.installed.cards import HighCard
from tests.installed.nim import Nim, Take

IDS = [f"match {number}" for number in range(12)]


def picks(game, level, bot=None):
    return [_choose(bot, match_id, game, level) for match_id in IDS]


def test_matches_differ():
    game = start(rocket, rocket.Setup(["Ann", "Bob"]))
    assert len(set(picks(game, "strong", rocket.rate))) > 1


@pytest.mark.parametrize("level", ["easy", "strong", "expert"])
def test_a_clearly_best_move_is_always_made(level):
    nim = served(Nim).newest
    game = start(nim, nim.Setup(["Ann", "Bob"])).play([Take(0, 3), Take(1, 4)])
    assert set(picks(game, level)) == {Take(2, 5)}


def test_the_pick_owes_nothing_to_the_seed_or_to_a_rivals_hand():
    cards = served(HighCard).newest
    games = [start(cards, cards.Setup(["Ann", "Bob"]), seed=bytes([n]) * 32) for n in (1, 2)]
    hands = [(("c1", "d1", "h1"), other) for other in (("c2", "d2", "h2"), ("c4", "d4", "h4"))]
    first, second = (
        picks(with_hands(game, held), "strong") for game, held in zip(games, hands, strict=True)
    )
    assert first == second
    assert len(set(first)) > 1


def with_hands(game, hands):
    table = replace(game.position.table, hands=hands)
    return replace(game, position=dataclasses.replace(game.position, table=table))
