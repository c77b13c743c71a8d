"""A worker's rounds of deliveries, which its scheduler runs. Each attempt has its own thread."""

import _thread
import logging
import ssl
import threading
import time
from collections import Counter
from collections.abc import Sequence
from functools import partial

import msgspec
from cachetools import TTLCache, cached
from sqlalchemy import Connection

from referee.matches import answers
from referee.matches.keeper import Keeper
from referee.matches.rules.match import DAY, SECOND, now
from referee.matches.rules.seats import hashed
from referee.matches.store import deliveries
from referee.matches.store.deliveries import AT_ONCE, CLAIM, Capacity, Delivery, Result
from referee.matches.store.writing import LONGEST_WRITE
from referee.matches.webhooks.addresses import BadReceiver, addresses_of, target_of
from referee.matches.webhooks.posting import PATIENCE_SECONDS, Post
from referee.runtime.shared_calls import SharedCalls

_LOOK_SECONDS = 0.25
# The more a round has sent, the later the next begins, so that a busy worker gathers changes.
_LEAST_REST_SECONDS, _PERIOD_PER_ATTEMPT, _LONGEST_PERIOD_SECONDS = 0.05, 0.012, 0.65
_FIRST_RETRY, _LONGEST_RETRY, _GIVE_UP = 2 * SECOND, DAY // 4, 3 * DAY
_NAMES_KEPT, _NAME_SECONDS = 1000, 10
_GONE = 410

log = logging.getLogger("referee")


class Sender:
    def __init__(self, keeper: Keeper, allowed: Sequence[str]) -> None:
        self._keeper = keeper
        self._under_way: dict[Post, Delivery] = {}
        self._results: dict[Post, Result] = {}
        self._since = self._renewed_at = 0
        # One slow name must not take up all the threads that look names up.
        self._look_ups = SharedCalls()
        remember = cached(TTLCache(_NAMES_KEPT, _NAME_SECONDS), lock=threading.Lock())
        self._addresses = remember(partial(addresses_of, allowed=allowed))

    def round(self) -> float:
        """Note how the last round's attempts have ended, and make new ones. Gives the rest."""
        self._keeper.changed.wait(_LOOK_SECONDS)
        self._keeper.changed.clear()
        for post in self._under_way:
            if post.is_late:
                post.cut_off()
        began, database, ended = now(), self._keeper.database, self._results.copy()
        going_on = self._going_on()
        renewing = bool(going_on) and began - self._renewed_at > CLAIM // 3

        def exchange(connection: Connection) -> list[Delivery]:
            deliveries.renew(connection, going_on)
            deliveries.settle(connection, list(ended.values()))
            deliveries.notice_changes(connection, self._since)
            return self._claim(connection)

        claimed = []
        has_work = partial(deliveries.has_work, since=self._since, capacity=self._capacity())
        if ended or renewing or database.read(has_work):
            claimed, self._renewed_at = database.write(exchange), began
        self._since = began - LONGEST_WRITE
        for post in ended:
            del self._under_way[post], self._results[post]
        count = self._start(claimed)
        # A receiver gets only so many at once, and may have more coming.
        while len(claimed) > AT_ONCE // 2 and now() - began < _LONGEST_PERIOD_SECONDS * SECOND:
            time.sleep(_LEAST_REST_SECONDS)
            count += self._start(claimed := database.write(self._claim))
        period = min(_PERIOD_PER_ATTEMPT * count, _LONGEST_PERIOD_SECONDS)
        return max(_LEAST_REST_SECONDS, period - (now() - began) / SECOND)

    def _going_on(self) -> list[Delivery]:
        return [each for post, each in self._under_way.items() if post not in self._results]

    def _capacity(self) -> Capacity:
        urls = Counter(each.webhook.url for each in self._going_on())
        return Capacity(list(self._keeper.games), urls)

    def _claim(self, connection: Connection) -> list[Delivery]:
        return deliveries.claim(connection, self._capacity())

    def _start(self, claimed: list[Delivery]) -> int:
        for delivery in claimed:
            # `Thread.start` would give way to every request that is ready, for each of them.
            _thread.start_new_thread(self._attempt, (post := Post(), delivery))
            self._under_way[post] = delivery
        return len(claimed)

    def _attempt(self, post: Post, delivery: Delivery) -> None:
        status = error = None
        try:
            status = self._send(post, delivery)
            error = None if 200 <= status < 300 else f"The receiver answered with {status}."
        except Exception as failure:
            error = _cause(failure, post)
        retry_at = _retry_at(delivery) if error else None
        self._results[post] = Result(delivery, error, retry_at, is_gone=status == _GONE)
        self._keeper.changed.set()

    def _send(self, post: Post, delivery: Delivery) -> int:
        webhook, match = delivery.webhook, delivery.match
        target, key = target_of(webhook.url), webhook.key_hash
        host = target._replace(path="")
        addresses = self._look_ups.call(host, partial(self._addresses, host))
        body = msgspec.json.encode(answers.webhook(self._keeper.games[match.kept.game], match, key))
        id = f"msg_{hashed(f'{key} {match.id} {match.revision} {match.changed_at}')[:32]}"
        return post.send(target, addresses, webhook.secret, id, body.decode())


def _retry_at(delivery: Delivery) -> int | None:
    if now() - delivery.match.changed_at > _GIVE_UP:
        return None
    return now() + min(_FIRST_RETRY << delivery.failures, _LONGEST_RETRY)


def _cause(failure: Exception, post: Post) -> str:
    """In our own words, since nothing that a receiver says is shown."""
    if post.is_late or isinstance(failure, TimeoutError):
        return f"The receiver did not answer within {PATIENCE_SECONDS} seconds."
    if isinstance(failure, BadReceiver):
        return str(failure)
    if isinstance(failure, ssl.SSLError):
        return "The receiver's certificate or its TLS is not valid."
    if isinstance(failure, OSError):
        return "The receiver cannot be reached."
    log.error("A webhook's message could not be made.", exc_info=failure)
    return "The referee has failed."
