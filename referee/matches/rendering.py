"""Making the bytes of an answer about a match, once for all who ask the same."""

import time
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

import msgspec

from referee.core.language import spoken
from referee.matches import answers
from referee.matches.answers import Listing
from referee.matches.keeper import Keeper
from referee.matches.rules.history import History
from referee.matches.rules.match import Match
from referee.matches.rules.seats import seats_held
from referee.runtime.cache import Cache
from referee.runtime.encoding import encoded
from referee.runtime.per_process import per_process
from referee.runtime.pool import in_pool_if, prepared_in_pool
from referee.runtime.queue import Priority, Queue
from referee.service.requests import Data
from referee.service.slow_requests import is_much_play

_KEPT_SECONDS = 90  # The next change outdates it.
_LARGE_BYTES = 64 * 1024
_PAUSE_SECONDS = 0.001
_QUICK_BOARDS = 4  # The standings of a match need the tables of its board.

_large_answers = per_process(lambda: Queue(1))


class View(NamedTuple):
    """One way to show a match. `show` must survive pickling."""

    name: str
    show: Callable[[Match, History | None, Data], object]
    is_slow: Callable[[Match], bool] = lambda _: False
    """Whether it is work for the pool, however few plies it tells."""


class Asked(NamedTuple):
    """The plies after `since` up to `last`, as the holder of this key asks for them."""

    match: Match
    since: int
    last: int
    request: Data
    key: str | None = None

    @property
    def priority(self) -> Priority:
        is_player = self.match.outcome is None and seats_held(self.match, self.key)
        return Priority.PLAYER if is_player else Priority.OTHER


def rendered(keeper: Keeper, view: View, asked: Asked, history: History | None = None) -> bytes:
    match, since, last, request, _ = asked

    def prepare() -> Callable[[], Any]:
        plies = history or keeper.history(match, since, last)
        return partial(encoded, view.show, match, plies, request)

    told = {"moves": range(since, last), "include": request.get("include", ())}
    slow = view.is_slow(match) or is_much_play(told, lambda _: match.kept.custom)
    answer: bytes = prepared_in_pool(prepare, asked.priority) if slow else prepare()()
    return answer


def listed(keeper: Keeper, page: Listing, key: str) -> bytes:
    games = {match.kept.game: keeper.games[match.kept.game] for match in page.matches}
    boards = {match.kept.board for match in page.matches if match.kept.custom}
    work = partial(encoded, answers.listing, games, page, key)
    answer: bytes = in_pool_if(len(boards) > _QUICK_BOARDS, work, Priority.PLAYER)
    return answer


def shared(keeper: Keeper, cache: Cache, view: View, asked: Asked) -> bytes:
    """For a request that only looks, as a crowd may at the same moment."""
    match, since, last, request, _ = asked
    what = msgspec.json.encode([match.id, match.stamp, since, last, spoken(), request])
    work = partial(rendered, keeper, view, asked)
    answer, _ = cache.answer(cache.key(f"match {view.name}", what), _KEPT_SECONDS, work)
    if len(answer) > _LARGE_BYTES:
        # Each takes a while to copy and compress, so other requests get their turn in between.
        with _large_answers().place(asked.priority):
            time.sleep(_PAUSE_SECONDS)
    return answer
