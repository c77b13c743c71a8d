"""Looking at a match or at a key's list, and waiting for either to change."""

import re
import threading
import time
from collections.abc import Callable
from typing import Generic, NamedTuple, TypeVar

from referee.core.errors import Fault, Invalid, RefereeError
from referee.matches.answers import Listing
from referee.matches.keeper import Keeper
from referee.matches.rules.match import Match, now
from referee.matches.store.reading import OwnMatches, Place, Stored
from referee.runtime.hosting import HOSTING
from referee.service.requests import Data

T = TypeVar("T")

PAGE = 100
_THINKING_SECONDS = 2
"""How long a request that does not wait gives the computers and the orders."""
_CURSOR = re.compile(r"([01])-([0-9a-f]{1,15})-([0-9a-f]{1,64})")


class Seen(NamedTuple, Generic[T]):
    it: T
    cut_short: bool = False
    """Whether the server could not let the request wait as long as it asked."""


def follow_match(
    keeper: Keeper, game_id: str, id: str, after: int | None, seconds: float
) -> Seen[Match]:
    def is_new(match: Match) -> bool:
        return after is not None and match.revision > after

    def look() -> Match:
        return keeper.current(game_id, id)

    def look_for_all() -> Match:
        keeper.waiters.note_read(match := look())
        return match

    def settled() -> Match:
        match = look()
        return look() if not is_new(match) and _moved_on(keeper, match) else match

    if after is None or not seconds:
        return Seen(settled())
    with keeper.waiters.place(id) as signal:
        if signal is None:
            return Seen(match := settled(), cut_short=not is_new(match))
        end = time.monotonic() + seconds
        if keeper.waiters.is_unchanged(game_id, id, after):
            signal.wait(seconds)  # A crowd that comes back for more need not read it again.
        return _wait(signal, look_for_all, is_new, end)


def follow_list(keeper: Keeper, key: str, query: Data) -> Seen[Listing]:
    after, seconds, cursor = query.get("after"), query.get("wait", 0), query.get("cursor")
    is_over = query["status"] == "over" if "status" in query else None
    place, cut_short = None if cursor is None else _place_of(cursor), False
    keeper.await_restored()

    def own() -> OwnMatches:
        return OwnMatches(key, tuple(keeper.games), keeper.cutoff)

    def version() -> str:
        return keeper.reader.version(own())

    if after is not None and seconds:
        with keeper.waiters.place(key) as signal:
            end = time.monotonic() + seconds
            cut_short = signal is None or _wait(signal, version, after.__ne__, end).cut_short
    # The version is read first, so a change in between is told once more rather than never.
    seen, page = version(), keeper.reader.page(own(), is_over, place, PAGE + 1)
    if [each for each in page if _brought_up_to_date(keeper, each)]:
        seen, page = version(), keeper.reader.page(own(), is_over, place, PAGE + 1)
    found = [each.match for each in page]
    next_cursor = _cursor_of(found[PAGE - 1], key) if len(found) > PAGE else None
    return Seen(Listing(found[:PAGE], seen, next_cursor), cut_short and seen == after)


def _wait(
    signal: threading.Event, look: Callable[[], T], is_new: Callable[[T], bool], end: float
) -> Seen[T]:
    while True:
        signal.clear()  # Before looking, so that no change can slip between the two.
        latest, left = look(), end - time.monotonic()
        if is_new(latest) or left <= 0:
            return Seen(latest)
        if HOSTING.is_stopping():
            return Seen(latest, cut_short=True)
        del latest  # Thousands may wait, and need not hold a match each.
        signal.wait(left)


def _moved_on(keeper: Keeper, match: Match) -> bool:
    """Give the computers and orders a moment. False if none is to move."""
    if done := keeper.advance(match):
        done.wait(_THINKING_SECONDS)
    return bool(done)


def _brought_up_to_date(keeper: Keeper, stored: Stored) -> bool:
    """The scheduler may not yet have got to a deadline, or to a game that has just come back."""
    match, uptime = stored
    if match.deadline is None or (match.deadline > now() and not uptime.withdrawn):
        return False
    try:
        keeper.current(match.kept.game, match.id)
    except RefereeError as error:
        if error.code not in ("not_found", "unsupported_version"):
            raise
    return True


def _cursor_of(match: Match, key: str) -> str:
    return f"{match.awaits(key):d}-{match.changed_at:x}-{match.id}"


def _place_of(cursor: str) -> Place:
    if (parts := _CURSOR.fullmatch(cursor)) is None:
        fault = Fault("/cursor", "Must be the `next_cursor` of an earlier answer.")
        raise Invalid("invalid_request", [fault])
    return Place(int(parts[1]), int(parts[2], 16), parts[3])
