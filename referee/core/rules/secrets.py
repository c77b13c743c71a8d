"""Secrets: what a player sees of a position and of its events, and what may lie behind that."""

from collections.abc import Iterable, Sequence
from typing import Any, Protocol

from msgspec.structs import replace

from referee.core.rules.chance import Chance, TrialChance
from referee.core.rules.protocol import AnyPosition, AnyRules
from referee.core.rules.shapes import Event


class Secrets(Protocol):
    """What the rules of a game with secrets have beside the others."""

    def view(self, position: AnyPosition, player: str | None, /) -> AnyPosition:
        """The position without what this player may not know. None is the public.

        It has no legal moves unless the player is to act, and no move can be made in it.
        """

    def guess(self, view: AnyPosition, player: str, chance: Chance, /) -> AnyPosition | None:
        """A whole position that has this view, if the game can make one up."""


class Private(Event):
    """An event that is for these seats only, until the game is over."""

    event: Any
    """An `Event`. An author may also give just its sentence."""
    seats: Sequence[int]


def seen_by(rules: AnyRules, position: AnyPosition, player: str | None) -> AnyPosition:
    """All is seen in a game without secrets, and in one that is over."""
    if rules.SECRETS is None or rules.to_act(position) is None:
        return position
    return rules.SECRETS.view(position, player)


def guesses(rules: AnyRules, position: AnyPosition, count: int) -> list[AnyPosition]:
    """What the position may be, for all that the player to act knows.

    Without secrets that is just the position. A game that cannot guess gives none.
    """
    if rules.SECRETS is None or (player := rules.to_act(position)) is None:
        return [position]
    view = rules.SECRETS.view(position, player)
    # Other numbers than those that bots try moves with, or a guess and a draw would go together.
    guessed = (rules.SECRETS.guess(view, player, TrialChance(2**32 + n)) for n in range(count))
    return [each for each in guessed if each is not None]


def told_to(events: Iterable[Event], seat: int | None) -> tuple[Event, ...]:
    return tuple(each for each in events if not isinstance(each, Private) or seat in each.seats)


def unwrapped(events: Iterable[Event]) -> tuple[Event, ...]:
    return tuple(
        replace(each.event, ply=each.ply) if isinstance(each, Private) else each for each in events
    )
