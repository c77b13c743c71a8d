"""Work that goes on beside the requests, at most once at a time under each name."""

import logging
import threading
from collections.abc import Callable

from referee.core.errors import TryLater

log = logging.getLogger("referee")


class Background:
    def __init__(self, most: int) -> None:
        self._most = most
        self._running: dict[str, threading.Event] = {}
        self._again: set[str] = set()
        self._lock = threading.Lock()

    def __len__(self) -> int:
        return len(self._running)

    def __contains__(self, name: str) -> bool:
        return name in self._running

    def start(self, name: str, work: Callable[[], object]) -> threading.Event | None:
        """Gives what is set when a run ends, or None if there are too many tasks.

        One that is under way runs once more, since it may have looked too early.
        """
        with self._lock:
            if name in self._running:
                self._again.add(name)
                return self._running[name]
            if len(self._running) >= self._most:
                return None
            done = self._running[name] = threading.Event()
        try:
            threading.Thread(target=self._run, args=(name, work), daemon=True).start()
        except RuntimeError:  # The host allows no more threads.
            with self._lock:
                del self._running[name]
            return None
        return done

    def _run(self, name: str, work: Callable[[], object]) -> None:
        while True:
            try:
                work()
            except TryLater:
                pass  # Whoever still needs it will ask again.
            except Exception:
                log.exception("Work beside the requests failed.")
            with self._lock:
                self._running.pop(name).set()
                if name not in self._again:
                    return
                self._again.remove(name)
                self._running[name] = threading.Event()
