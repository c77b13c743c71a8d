"""Ending the wait for a PostgreSQL that hangs, and so times nothing out itself."""

import os
import socket
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

import psycopg

from referee.matches.store.engine import PATIENCE_SECONDS
from referee.runtime.background import Background

Driver = psycopg.Connection[Any]

CUT_OFF_SECONDS = PATIENCE_SECONDS + 0.5
_WATCH_SECONDS = 0.5


class Watchdog:
    """Cuts off a connection that is in use for too long."""

    def __init__(self) -> None:
        self._in_use: dict[Driver, float] = {}
        self._background, self._is_watching = Background(1), False

    def watch(self, driver: Driver) -> None:
        self._in_use[driver] = time.monotonic()
        if not self._is_watching:
            self._is_watching = True
            self._background.start("watch", self._run)

    def release(self, driver: Driver) -> None:
        self._in_use.pop(driver, None)

    @contextmanager
    def watching(self, driver: Driver) -> Iterator[None]:
        self.watch(driver)
        try:
            yield
        finally:
            self.release(driver)

    def _run(self) -> None:
        while True:
            time.sleep(_WATCH_SECONDS)
            self._is_watching = False
            if not self._in_use:
                return
            self._is_watching = True
            for driver, since in self._in_use.copy().items():
                if time.monotonic() - since > CUT_OFF_SECONDS:
                    self.release(driver)
                    threading.Thread(target=_cut_off, args=[driver], daemon=True).start()


def _cut_off(driver: Driver) -> None:
    with suppress(OSError, psycopg.Error), socket.socket(fileno=os.dup(driver.fileno())) as twin:
        with suppress(psycopg.Error):  # Or a statement that waits for a lock would stay behind.
            driver.cancel_safe(timeout=_WATCH_SECONDS)
        twin.shutdown(socket.SHUT_RDWR)
