"""A process of the pool. It takes pickled calls on its input, and puts out what they give."""

import gc
import os
import pickle
import signal
import sys
import threading
import time
import traceback
from contextlib import suppress
from functools import cache

from referee.core.errors import RefereeError
from referee.core.language import speaking

_NICENESS = 10
_WATCH_SECONDS = 0.5


@cache
def _give_way() -> None:
    if sys.platform != "win32":
        os.nice(_NICENESS)


def _outcome(job: bytes) -> bytes:
    try:
        language, work = pickle.loads(job)
        _give_way()  # Only now, or on a busy host the imports alone would take many seconds.
        with speaking(language):
            return pickle.dumps((work(), None))
    except RefereeError as error:
        return pickle.dumps((None, error))
    except Exception:
        return pickle.dumps((None, RuntimeError(traceback.format_exc())))


def _end_with(worker: int) -> None:
    """An idle process ends with its input. This ends one that is at work."""
    while os.getppid() == worker:
        time.sleep(_WATCH_SECONDS)
    os._exit(0)


def main(worker: int) -> None:
    gc.set_threshold(10_000)  # Imports and bots make many objects, and few cycles.
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the worker.
    if sys.platform != "win32":
        threading.Thread(target=_end_with, args=[worker], daemon=True).start()
    jobs, outcomes, sys.stdout = sys.stdin.buffer, sys.stdout.buffer, sys.stderr
    with suppress(EOFError, pickle.UnpicklingError, BrokenPipeError):
        while True:
            outcomes.write(_outcome(pickle.load(jobs)))
            outcomes.flush()


if __name__ == "__main__":
    main(int(sys.argv[1]))
