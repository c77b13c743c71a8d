"""What every bot promises: legal and ordered suggestions, equal answers, and games that end."""

import json
import math
import os
import subprocess
import sys
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

import msgspec
import pytest
from msgspec.structs import replace

from benchmarks.arena import largest
from referee.core.advice import ask, suggest
from referee.core.advice.plain import plain_bot
from referee.core.advice.rating import Bot, Level, Suggestion, choices
from referee.core.advice.variety import nearly_best
from referee.core.rules.protocol import AnyPosition, AnyRules
from referee.games import GAMES, rocket, yukon

ROOT = Path(__file__).parents[3]
NAMES = ["Ann", "Bob", "Cy", "Di"]
LEVELS = ["easy", "strong"]
MOST_PLIES = 3000
SMALL_BOARDS = [
    pytest.param(game, board, id=f"{id}-{name}")
    for id, game in GAMES.items()
    for name, board in json.loads((ROOT / f"tests/cases/{id}.json").read_bytes())["boards"].items()
]


def start(game: AnyRules, players: int, **setup: Any) -> AnyPosition:
    return game.start(msgspec.convert({"players": NAMES[:players], **setup}, game.SHAPES.setup))[0]


def check(game: AnyRules, position: AnyPosition, suggestions: list[Suggestion]) -> None:
    legal = choices(game.legal_moves(position))
    moves = [suggestion.move for suggestion in suggestions]
    leads = [suggestion.expected_lead for suggestion in suggestions]
    assert set(moves) <= set(legal)
    assert len(set(moves)) == len(moves) >= min(10, len(legal))
    assert leads == sorted(leads, reverse=True)
    assert all(map(math.isfinite, leads))


def play_out(game: AnyRules, position: AnyPosition, bot: Bot, level: Level) -> AnyPosition:
    throw = partial(Random(1).randint, 1, 6)
    for _ in range(MOST_PLIES):
        if game.to_act(position) is None:
            return position
        suggestions = bot(position, level)
        check(game, position, suggestions)
        position, _events = game.apply(position, suggestions[0].move, throw)
    raise AssertionError("The game has stalled.")


def own_bot(game: AnyRules) -> Bot:
    return partial(suggest, game, count=10)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(("game", "board"), SMALL_BOARDS)
def test_bots_finish_games_on_cramped_boards(game: AnyRules, board: Any, level: Level) -> None:
    players = 2 + len(board["places" if game is rocket else "fields"]) % 3
    end = play_out(game, start(game, players, custom_board=board), own_bot(game), level)
    assert suggest(game, end, level) == []


@pytest.mark.parametrize(("game", "board"), [SMALL_BOARDS[0], SMALL_BOARDS[-1]])
def test_experts_that_vary_their_moves_finish_a_game(game: AnyRules, board: Any) -> None:
    def varied(position: AnyPosition, level: Level) -> list[Suggestion]:
        suggestions = suggest(game, position, level, 10)
        check(game, position, suggestions)
        last = nearly_best(suggestions)[-1]
        return [replace(each, expected_lead=0) for each in dict.fromkeys([last, *suggestions])]

    play_out(game, start(game, 2, custom_board=board), varied, "expert")


@pytest.mark.parametrize("level", LEVELS)
def test_bots_finish_rocket_with_every_option_changed(level: Level) -> None:
    options = {
        "tokens_second_prize": False,
        "unconnected_tokens_score": True,
        "same_line_twice": True,
        "rounding": 1,
    }
    play_out(rocket, start(rocket, 3, options=options), own_bot(rocket), level)


@pytest.mark.parametrize("level", LEVELS)
def test_bots_end_yukon_by_claiming(level: Level) -> None:
    end = play_out(yukon, start(yukon, 3, dice="table"), own_bot(yukon), level)
    result = yukon.result(end)
    assert result is not None
    assert result.reason != "no_progress"


@pytest.mark.parametrize(
    ("game", "board"),
    [(rocket, largest.rocket_board()), (yukon, largest.yukon_board(hubs=15, team_size=2))],
    ids=list(GAMES),
)
def test_suggestions_on_the_largest_boards(game: AnyRules, board: Any) -> None:
    position = largest.set_up(game, board)
    for _ in range(3):
        suggestions = suggest(game, position, count=10)
        check(game, position, suggestions)
        position, _events = game.apply(position, suggestions[0].move, lambda: 3)


def test_a_board_may_spell_its_ids_in_several_ways() -> None:
    board = msgspec.to_builtins(yukon.BOARDS.bundled["yukon"].data)
    for claim in board["claims"]:
        claim["ring"] = [f" {field.lower()}" for field in claim["ring"]]
    assert suggest(yukon, start(yukon, 2, custom_board=board)) == suggest(yukon, start(yukon, 2))

    board = msgspec.to_builtins(rocket.BOARDS.bundled["england"].data)
    for place in board["places"]:
        place["hex"] = f" {place['hex'].lower()}"
    assert suggest(rocket, start(rocket, 2, custom_board=board)) == suggest(
        rocket, start(rocket, 2)
    )


@pytest.mark.parametrize(
    ("game", "setup"),
    [(rocket, {}), (yukon, {"dice": "referee"}), (yukon, {"dice": "table"})],
    ids=["no dice", "referee's dice", "table dice"],
)
@pytest.mark.parametrize("level", LEVELS)
def test_the_plain_bot_finishes_games(game: AnyRules, setup: dict[str, str], level: Level) -> None:
    play_out(game, start(game, 2, **setup), partial(plain_bot, game), level)


def test_a_game_without_a_bot_gets_the_plain_one() -> None:
    position = start(rocket, 2)
    suggestions = ask(None, rocket, position, "strong")[:3]
    assert suggestions == plain_bot(rocket, position, "strong")[:3]
    assert suggestions[0].expected_lead == 3000, "the only share in a line of three places"


PRINT_SUGGESTIONS = """
from referee.core.advice import suggest
from referee.games import GAMES

for game in GAMES.values():
    position, _ = game.start(game.SHAPES.setup(["Ann", "Bob", "Cy"]))
    for ply in range(120):
        if ply % 6 == 0:
            print(suggest(game, position, "strong", 10))
        if ply == 100:
            print(suggest(game, position, "expert", 10))
        for suggestion in suggest(game, position, "easy"):
            position, _ = game.apply(position, suggestion.move, lambda: 1 + ply % 6)
"""


def test_other_processes_give_the_same_answers() -> None:
    def answers(hash_seed: str) -> bytes:
        env = {**os.environ, "PYTHONHASHSEED": hash_seed}
        return subprocess.check_output([sys.executable, "-c", PRINT_SUGGESTIONS], cwd=ROOT, env=env)

    assert answers("1") == answers("2") != b""
