"""The way to Redis. In each process one thread does all the talking, over one connection.

Requests leave their commands in a batch, which goes in one round trip. So a request never touches
the network, and waits for a bounded time whatever is slow: a look-up, a handshake or Redis itself.
"""

import logging
import queue
import threading
import time
import weakref
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, cast

import hiredis

from referee.runtime.per_process import per_process
from referee.runtime.redis.address import RedisAddress
from referee.runtime.redis.connection import RedisConnection

Command = tuple[str, *tuple[str | bytes | int, ...]]
_pack = cast(Callable[[Command], bytes], hiredis.pack_command)

PROBE_SECONDS = 0.5
_GRACE_SECONDS = 2  # How much longer than a request the thread waits, before it hangs up.
_GATHER_SECONDS = 0.01
_REST_SECONDS = 5
_MAX_BACKLOG_BYTES = 2 * 1024 * 1024
_TICKS = 8

log = logging.getLogger("referee")


def key_name(kind: str, rest: str) -> str:
    """The braces put all our keys on one node of a cluster."""
    return f"referee:{kind}:{{referee}}:{rest}"


class RedisLink:
    """Once Redis has failed or been late, no request waits for it until it is prompt again."""

    def __init__(
        self, url: str, timeout_ms: int, ca_file: Path | None = None, verify: bool = True
    ) -> None:
        address, alive = RedisAddress(url, ca_file, verify), weakref.ref(self)
        timeout = address.timeout or timeout_ms / 1000
        self._pipeline = per_process(lambda: _Pipeline(address, timeout, alive))

    def ask(self, *commands: Command) -> list[Any] | None:
        """The replies, with a `ResponseError` for a refusal. None if Redis is down or late."""
        pipeline = self._started()
        return pipeline.ask(commands) if pipeline else None

    def tell(self, command: Command) -> None:
        """Send a command soon, before any later one, unless Redis is down or far behind."""
        if pipeline := self._started():
            pipeline.tell(command)

    def _started(self) -> "_Pipeline | None":
        try:
            return self._pipeline()
        except RuntimeError:  # The host allows no more threads just now.
            return None


class _Batch:
    def __init__(self) -> None:
        self.packed: list[bytes] = []
        self.size = 0
        self.names: list[str] = []
        self.askers = 0
        self.replies: list[Any] | None = None
        # Locks as signals, which are far cheaper than events. Only the first asker watches the
        # clock, as it waits for `answered`. The others wait for it to say that the wait is `over`.
        self.answered, self.over = threading.Lock(), threading.Lock()
        self.answered.acquire()
        self.over.acquire()

    def add(self, commands: tuple[Command, ...]) -> slice:
        """Where the replies to these commands will be."""
        start = len(self.names)
        for command in commands:
            self.packed.append(packed := _pack(command))
            self.names.append(command[0])
            self.size += len(packed)
        return slice(start, len(self.names))


class _Pipeline:
    """The thread, and what it shares with the requests. It ends when its `owner` has gone."""

    def __init__(self, address: RedisAddress, timeout: float, owner: Callable[[], object]) -> None:
        self._timeout, self._owner = timeout, owner
        self._connection = RedisConnection(address, timeout + _GRACE_SECONDS)
        self._lock = threading.Lock()
        self._batch = _Batch()
        self._causes: set[str] = set()  # Of the present outage. Empty while Redis is up.
        self._wake_ups: queue.SimpleQueue[None] = queue.SimpleQueue()
        threading.Thread(target=self._run, name="redis", daemon=True).start()

    def ask(self, commands: tuple[Command, ...]) -> list[Any] | None:
        with self._lock:
            if self._causes:
                return None
            batch = self._batch
            mine = batch.add(commands)
            batch.askers += 1
            is_first = batch.askers == 1
        if is_first:
            try:
                self._wake_ups.put(None)
                self._watch(batch)
            finally:
                batch.over.release()
        else:
            with batch.over:
                pass
        return None if batch.replies is None else batch.replies[mine]

    def tell(self, command: Command) -> None:
        with self._lock:
            if self._causes or self._batch.size > _MAX_BACKLOG_BYTES:
                return
            is_first = self._batch.add((command,)).start == 0
        if is_first:
            self._wake_ups.put(None)

    def _watch(self, batch: _Batch) -> None:
        # A reply can lie unread while this process is busy, and a flood must not pass for an
        # outage, in which each host counts by itself. So a tick counts once however long it
        # took, and for little if we were working.
        tick, left = self._timeout / _TICKS, float(_TICKS)
        while left > 0:
            began = time.process_time()
            if batch.answered.acquire(timeout=tick):
                return
            left -= 1 if time.process_time() - began < tick / 2 else 1 / _TICKS
        self._go_down(self._lateness())

    def _lateness(self) -> str:
        within = f"within {self._timeout * 1000:g} ms"
        if self._connection.is_open:
            return f"no answer {within}"
        return f"no connection {within}, as the look-up of its name or the handshake is slow"

    def _go_down(self, cause: str) -> None:
        with self._lock:
            is_news = cause not in self._causes
            self._causes.add(cause)
            unsent, self._batch = self._batch, _Batch()
        unsent.answered.release()
        if is_news:
            self._wake_ups.put(None)
            log.warning("Going on without Redis: %s.", cause)

    def _run(self) -> None:
        is_busy = False
        while self._owner() is not None:
            try:
                if self._causes:
                    self._probe()
                elif batch := self._next_batch(is_busy):
                    is_busy = batch.askers > 1
                    self._send(batch)
            except Exception as error:  # Whatever it is, the thread must outlive it.
                self._go_down(self._connection.cause(error))
                time.sleep(PROBE_SECONDS)
        self._connection.close()

    def _next_batch(self, is_busy: bool) -> _Batch | None:
        # Under gevent this wakes after the other ready greenlets, which have joined by then.
        with suppress(queue.Empty):
            self._wake_ups.get(timeout=_REST_SECONDS)
            if is_busy and not self._batch.askers:  # Writes can go with the next reads.
                self._wake_ups.get(timeout=_GATHER_SECONDS)
        with self._lock:
            while not self._wake_ups.empty():
                self._wake_ups.get()
            if not self._batch.names:
                return None
            batch, self._batch = self._batch, _Batch()
        return batch

    def _send(self, batch: _Batch) -> None:
        try:
            batch.replies = self._connection.exchange(b"".join(batch.packed), batch.names)
        finally:
            batch.answered.release()

    def _probe(self) -> None:
        # Not PING, which a user may be denied, and which any node of a cluster answers.
        probe = _pack(("GET", key_name("cache", "probe"))), ["GET"]
        if not self._connection.is_open:
            self._connection.exchange(*probe)  # Connecting may take its time.
        began = _idle_clock()
        self._connection.exchange(*probe)
        if _idle_clock() - began > self._timeout:
            self._go_down(self._lateness())
            time.sleep(PROBE_SECONDS)
        else:
            log.warning("Redis answers again.")
            self._causes.clear()


def _idle_clock() -> float:
    """A clock that stands still while this process works."""
    return time.monotonic() - time.process_time()
