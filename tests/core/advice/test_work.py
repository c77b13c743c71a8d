"""A level is a fixed amount of work. It is counted here in calls, not by the bots' own count."""

import cProfile
import pstats
from collections.abc import Callable
from random import Random
from typing import Any

import pytest

from benchmarks.arena.largest import HARDEST
from referee.arena.bots import at_random
from referee.core.advice import suggest
from referee.core.advice.rating import choices
from referee.games import rocket, yukon
from referee.games.rocket.bot.skills import SKILLS as ROCKET_SKILLS
from referee.games.yukon.bot.skills import SKILLS as YUKON_SKILLS

BUDGETS = [
    pytest.param(rocket, ROCKET_SKILLS, ["vetoes", "planning"], id="rocket"),
    pytest.param(yukon, YUKON_SKILLS, ["budget"], id="yukon"),
]


def calls_of(job: Callable[[], Any]) -> tuple[int, Any]:
    profile = cProfile.Profile()
    outcome = profile.runcall(job)
    return pstats.Stats(profile).total_calls, outcome  # type: ignore[attr-defined]


@pytest.mark.parametrize(
    "name",
    [
        "8 tokens gone from each city, holdings of 15 to 33",
        "holdings near 999, asked for a bid",
        "teams of 3 on 23 hubs, 9 pips",
    ],
)
def test_the_hardest_positions_take_bounded_work(name: str) -> None:
    game, build = HARDEST[name]
    position = build()
    calls, suggestions = calls_of(lambda: suggest(game, position, count=10))
    assert calls < 750_000
    assert len({each.move for each in suggestions} & set(choices(game.legal_moves(position)))) == 10
    assert suggest(game, position, count=10) == suggestions, "now that the tables are built"


def some_positions(game: Any) -> list[Any]:
    random, positions = Random(3), []
    position, _ = game.start(game.SHAPES.setup(["Ann", "Bob", "Cy", "Di"]))
    while len(positions) < 200 and game.to_act(position) is not None:
        positions.append(position)
        move = at_random(game, position, random)
        position, _ = game.apply(position, move, lambda: random.randint(1, 6))
    return positions[::13]


@pytest.mark.parametrize(("game", "skills", "budgets"), BUDGETS)
def test_no_budget_binds_on_a_bundled_board(
    game: Any, skills: Any, budgets: list[str], monkeypatch: pytest.MonkeyPatch
) -> None:
    positions = some_positions(game)
    bounded = [suggest(game, position, count=10) for position in positions]
    monkeypatch.setitem(skills, "strong", skills["strong"]._replace(**dict.fromkeys(budgets, 1e12)))
    assert [suggest(game, position, count=10) for position in positions] == bounded


@pytest.mark.parametrize(("game", "skills", "budgets"), BUDGETS)
def test_a_spent_budget_still_gives_ten_legal_moves(
    game: Any, skills: Any, budgets: list[str], monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.setitem(skills, "strong", skills["strong"]._replace(**dict.fromkeys(budgets, 1)))
    for position in some_positions(game):
        legal = set(choices(game.legal_moves(position)))
        moves = {each.move for each in suggest(game, position, count=10)}
        assert moves <= legal
        assert len(moves) == min(10, len(legal))
