"""What the server that runs this process can bear. Our own servers fill it in."""

import sys
from collections.abc import Callable

# Under a stranger's settings: half of gunicorn's connections, or half of waitress's threads.
_GEVENT_WAITERS = 500
_THREAD_WAITERS = 2


def is_gevent() -> bool:
    monkey = sys.modules.get("gevent.monkey")
    return bool(monkey and monkey.is_module_patched("threading"))


class Hosting:
    def __init__(self) -> None:
        self.at_once: int | None = None
        """How many requests the process can have under way."""
        self.is_stopping: Callable[[], bool] = lambda: False

    def most_waiters(self) -> int:
        """Waiting requests must leave room for the moves that they wait for."""
        if self.at_once is not None:
            return self.at_once * 3 // 4
        return _GEVENT_WAITERS if is_gevent() else _THREAD_WAITERS


HOSTING = Hosting()
