"""Looking at a match or at a key's list, and waiting for either to change."""

import re
import threading
import time
from collections.abc import Callable
from typing import Generic, NamedTuple, TypeVar

from referee.core.errors import Fault, Invalid, RefereeError
from referee.matches.answers import Listing
from referee.matches.keeper import Keeper
from referee.matches.match import SECOND, Match, now
from referee.matches.store.reading import Place, Shelf
from referee.service.hosting import HOSTING

T = TypeVar("T")

PAGE = 100
_ADVANCED_BY_A_LIST = 10
_THINKING_SECONDS = 2
"""How long a request that does not wait gives the computers."""
_NUDGE_SECONDS = 2
_CURSOR = re.compile(r"([01])-([0-9a-f]{1,15})-([0-9a-f]{1,64})")


class Look(NamedTuple, Generic[T]):
    seen: T
    is_new: bool
    due_at: int | None
    advances: list[threading.Event | None]


class Seen(NamedTuple, Generic[T]):
    it: T
    cut_short: bool = False
    """Whether the server could not let the request wait as long as it asked."""


def follow_match(
    keeper: Keeper, game_id: str, id: str, after: int | None, seconds: float
) -> Seen[Match]:
    def look(advance: bool) -> Look[Match]:
        match = keeper.current(game_id, id)
        is_new = after is not None and match.revision > after
        return Look(match, is_new, match.due_at, [keeper.advance(match)] if advance else [])

    return _follow(keeper, id, look, 0 if after is None else seconds)


def follow_list(
    keeper: Keeper, key: str, after: str | None, seconds: float, cursor: str | None
) -> Seen[Listing]:
    place = None if cursor is None else _place_of(cursor)

    def shelf() -> Shelf:
        return Shelf(key, tuple(keeper.games), keeper.cutoff)

    def look(advance: bool) -> Look[str]:
        overview, advances = keeper.reader.overview(shelf()), []
        if advance and overview.due_at is not None and overview.due_at <= now():
            due = [_on_time(keeper, match) for match in keeper.reader.due(shelf(), now(), PAGE)]
            automatic = [match for match in due if match.automatic]
            advances = [keeper.advance(match) for match in automatic[:_ADVANCED_BY_A_LIST]]
            overview = keeper.reader.overview(shelf())
        is_new = after is not None and overview.version != after
        return Look(overview.version, is_new, overview.due_at, advances)

    # The version is read first, so a change in between is told once more rather than never.
    version, cut_short = _follow(keeper, key, look, 0 if after is None else seconds)
    found = keeper.reader.page(shelf(), place, PAGE + 1)
    next_cursor = _cursor_of(found[PAGE - 1], key) if len(found) > PAGE else None
    return Seen(Listing(found[:PAGE], version, next_cursor), cut_short)


def _follow(keeper: Keeper, topic: str, look: Callable[[bool], Look[T]], seconds: float) -> Seen[T]:
    if not seconds:
        return Seen(_settled(look).seen)
    end = time.monotonic() + seconds
    with keeper.waiters.place(topic) as bell:
        if bell is None:
            latest = _settled(look)
            return Seen(latest.seen, cut_short=not latest.is_new)
        while True:
            bell.clear()  # Before looking, so that no change can slip between the two.
            latest, left = look(True), end - time.monotonic()
            if latest.is_new or left <= 0:
                return Seen(latest.seen)
            if HOSTING.is_stopping():
                return Seen(latest.seen, cut_short=True)
            if latest.due_at is not None:
                until_due = (latest.due_at - now()) / SECOND
                left = min(left, until_due if latest.due_at else _NUDGE_SECONDS)
            del latest  # Thousands may wait, and need not hold a match each.
            bell.wait(max(0, left))


def _settled(look: Callable[[bool], Look[T]]) -> Look[T]:
    """A look, after the moves that it has set going, if they come soon."""
    first, end = look(True), time.monotonic() + _THINKING_SECONDS
    advances = [done for done in first.advances if done]
    if first.is_new or not advances:
        return first
    for done in advances:
        done.wait(max(0, end - time.monotonic()))
    return look(False)


def _on_time(keeper: Keeper, match: Match) -> Match:
    """With a deadline that has passed taken into account."""
    if match.automatic:
        return match
    try:
        return keeper.current(match.kept.game, match.id)
    except RefereeError as error:
        if error.code not in ("not_found", "unsupported_version"):
            raise
        return match


def _cursor_of(match: Match, key: str) -> str:
    waits = match.awaited is not None and match.awaited.key_hash == key
    return f"{waits:d}-{match.changed_at:x}-{match.id}"


def _place_of(cursor: str) -> Place:
    if (parts := _CURSOR.fullmatch(cursor)) is None:
        fault = Fault("/cursor", "Must be the `next_cursor` of an earlier answer.")
        raise Invalid("invalid_request", [fault])
    return Place(int(parts[1]), int(parts[2], 16), parts[3])
