"""The bots that can take a seat, by their names on the command line."""

import random as shared_random
from collections.abc import Callable
from importlib import import_module
from inspect import signature
from operator import attrgetter
from pathlib import Path
from random import Random
from traceback import extract_tb, format_exception_only
from types import ModuleType
from typing import Any, get_args

from referee.arena.contest import ArenaError
from referee.arena.folders import importing_from
from referee.core.advice import suggest
from referee.core.advice.rating import Level, choices
from referee.core.rules.protocol import AnyPosition, AnyRules
from referee.core.rules.shapes import BaseMove

Bot = Callable[[Any, AnyPosition], object]
"""From a game's rules and a position to a move: as an object, as its JSON, or typed."""


def at_level(level: Level) -> Bot:
    return lambda game, position: suggest(game, position, level)[0].move


def at_random(game: AnyRules, position: AnyPosition, random: Random | None = None) -> BaseMove:
    """A random type of move, then a random move of that type."""
    choice = (random or shared_random).choice
    moves = game.legal_moves(position)
    kind = choice(list(dict.fromkeys(map(type, moves))))
    return choice(choices([move for move in moves if type(move) is kind]))


OURS: dict[str, Bot] = {"random": at_random} | {each: at_level(each) for each in get_args(Level)}


def load_bot(name: str) -> Bot:
    """One of ours, `module:function` or `file.py:function`. The current folder comes first."""
    if name.lower() in OURS:
        return OURS[name.lower()]
    module, _, function = name.rpartition(":")
    if not (module and function):
        raise ArenaError(f"There is no bot {name!r}. Give {', '.join(OURS)} or module:function.")
    folder = Path.cwd()
    if module.endswith(".py"):
        file = Path(module)
        if not file.is_file():
            raise ArenaError(f"The bot {name} fails to load. There is no file {file}.")
        if "." in file.stem:
            raise ArenaError(f"The bot {name} fails to load. Python allows no dot in {file.stem}.")
        folder, module = file.parent.resolve(), file.stem
    try:
        with importing_from(folder):
            bot: Bot = attrgetter(function)(_imported(module, folder))
    except (Exception, SystemExit) as error:
        raise ArenaError(f"The bot {name} fails to load. {described(error)}") from error
    try:
        signature(bot).bind("game", "position")
    except (TypeError, ValueError):
        raise ArenaError(f"The bot {name} must be a function of (game, position).") from None
    return importing_from(folder)(bot)


def _imported(module: str, folder: Path) -> ModuleType:
    imported, own = import_module(module), folder / f"{module}.py"
    if own.is_file() and own.resolve() != Path(imported.__file__ or "").resolve():
        raise ImportError(f"Another module is called {module}, so {own.name} needs another name")
    return imported


def described(error: BaseException) -> str:
    """An error in one line, with the last line of the author's own that ran."""
    ours = Path(__file__).parents[1]
    libraries = (str(ours), str(Path(shared_random.__file__).parent), "<")
    frames = [f for f in extract_tb(error.__traceback__) if not f.filename.startswith(libraries)]
    where = f" ({Path(frames[-1].filename).name}, line {frames[-1].lineno})" if frames else ""
    if isinstance(error, SyntaxError):
        return f"SyntaxError: {error}"
    return " ".join("".join(format_exception_only(error)).split())[:300] + where
