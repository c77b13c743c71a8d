"""The games on offer: the built-in ones, and those in the entry point group `referee.games`."""

import sys
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from importlib.metadata import EntryPoint, entry_points
from inspect import getfile
from pathlib import Path
from traceback import walk_tb
from typing import Any

from referee.core.language.words import listed
from referee.installed import bot
from referee.installed.contract import contract_of
from referee.installed.outline import Outline
from referee.installed.position import Position
from referee.installed.rules import InstalledRules
from referee.plugin import Game
from referee.registry import BUILT_IN, Registry, ServedGame
from referee.service.environment import BadSetting

GROUP = "referee.games"


class BadPlugin(SystemExit):
    """Stops the start with one line that names the plug-in."""

    def __init__(self, entry: EntryPoint, problem: str) -> None:
        super().__init__(" ".join(f"referee: the plug-in {_named(entry)} {problem}".split()))


def _named(entry: EntryPoint) -> str:
    package = f", from {entry.dist.name} {entry.dist.version}" if entry.dist else ""
    return f"{entry.name} ({entry.value}{package})"


@dataclass(frozen=True, kw_only=True, eq=False)
class _Installed(ServedGame[Position]):
    written_as: type[Game[Any, Any]]

    def __reduce__(self) -> tuple[Any, ...]:
        return served, (self.written_as,)


@cache
def served(game: type[Game[Any, Any]]) -> ServedGame[Position]:
    """An author's class, with all that a server needs of a game."""
    outline = Outline(game)
    rules = InstalledRules(outline)
    package = sys.modules[game.__module__.partition(".")[0]]
    return _Installed(
        written_as=game,
        address=f"{game.__module__}:{game.__qualname__}",
        versions=[rules],
        contract=contract_of(outline, rules),
        bot=bot.rate if outline.has("rate") else None,
        judge=rules.judge,
        source=[Path(each) for each in getattr(package, "__path__", None) or _files_of(game)],
    )


def _files_of(game: type) -> list[Path]:
    """For a game that is a single module: that, and any catalogues beside it."""
    module = Path(getfile(game))
    return [module, *sorted(module.parent.glob("*.po"))]


def load_game(id: str) -> Any:
    """A game's rules for the library, with the functions that `referee.games.rocket` has.

    Raises `LookupError` for an unknown id, and `ImportError` for a plug-in that cannot be served.
    """
    if id not in (there := _ids(entry_points(group=GROUP))):
        raise LookupError(f"The game {id!r} is not installed. There are {listed(there)}.")
    try:
        return offered([id])[id].newest
    except BadPlugin as error:  # It would end the caller's program.
        raise ImportError(str(error)) from error


def _ids(entries: Iterable[EntryPoint]) -> list[str]:
    return list(dict.fromkeys([*BUILT_IN, *(entry.name for entry in entries)]))


def offered(ids: Sequence[str] | None = None) -> Registry:
    """These games, or all. A plug-in that is not among them is not even imported."""
    entries = sorted(entry_points(group=GROUP), key=lambda entry: (entry.name, entry.value))
    there = _ids(entries)
    for id in ids or ():
        if id not in there:
            problem = f"names {id!r}, which is not installed. There are {listed(there)}"
            raise BadSetting("REFEREE_GAMES", problem)
    games = dict(BUILT_IN)
    owners = dict.fromkeys(games, "a built-in game")
    for entry in entries:
        if ids is None or entry.name in ids:
            if entry.name in games:
                raise BadPlugin(entry, f"repeats the id of {owners[entry.name]}.")
            game = _load(entry)
            for other in games.values():
                if other.contract.title == game.contract.title:
                    problem = f"needs another id: {other.id} has its name in the OpenAPI document."
                    raise BadPlugin(entry, problem)
            games[entry.name], owners[entry.name] = game, _named(entry)
    return {id: games[id] for id in ids or there}


def _where(entry: EntryPoint, error: BaseException) -> str:
    """The last line of the plug-in's own that ran."""
    package, where = entry.module.partition(".")[0], ""
    for frame, line in walk_tb(error.__traceback__):
        module = frame.f_globals.get("__name__", "")
        if module.partition(".")[0] == package:
            where = f" in {module}, line {line}"
    return where


def _load(entry: EntryPoint) -> ServedGame[Any]:
    try:
        game = served(entry.load())
    except (Exception, SystemExit) as error:
        cause = f"{type(error).__name__}{_where(entry, error)}: {error}"
        raise BadPlugin(entry, f"fails to load. {cause}") from error
    if game.id != entry.name:
        raise BadPlugin(
            entry, f"has the id {game.id}, which its entry point must have as its name."
        )
    return replace(game, release=_named(entry))
