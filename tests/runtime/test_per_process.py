"""Values that each process makes for itself."""

import gc
import subprocess
import sys
import threading
import time
import weakref
from concurrent.futures import ThreadPoolExecutor

import pytest

from referee.runtime.per_process import per_process


def test_threads_that_ask_at_once_share_one_value():
    made = []

    def make():
        made.append(object())
        time.sleep(0.02)
        return made[-1]

    get = per_process(make)
    assert not made
    with ThreadPoolExecutor(8) as pool:
        assert set(pool.map(lambda _: get(), range(8))) == set(made)
    assert len(made) == 1


def test_a_failure_is_not_kept():
    divisors = iter([0, 1])
    get = per_process(lambda: 1 / next(divisors))
    with pytest.raises(ZeroDivisionError):
        get()
    assert get() == get() == 1


def test_the_value_goes_with_its_getter():
    get = per_process(threading.Event)
    value = weakref.ref(get())
    del get
    gc.collect()
    assert value() is None


def test_a_forked_child_makes_its_own():
    script = """
import os
from referee.runtime.per_process import per_process
get = per_process(os.getpid)
get()
if child := os.fork():
    os.waitpid(child, 0)
print(get() == os.getpid(), flush=True)
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "True\nTrue\n"
