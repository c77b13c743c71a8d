"""One call for a crowd."""

import threading
from concurrent.futures import ThreadPoolExecutor
from itertools import count

import pytest

from referee.runtime.shared_calls import SharedCalls, SharedReads


class Work:
    """Gives the number of its call. The first lasts until a crowd has had time to come."""

    def __init__(self, fails=False):
        self.numbers, self.fails = count(1), fails
        self.begun, self.crowd = threading.Event(), threading.Barrier(21)

    def __call__(self):
        if (number := next(self.numbers)) == 1:
            self.begun.set()
            self.crowd.wait(30)
            threading.Event().wait(1)
        if self.fails:
            raise LookupError(number)
        return number


def crowd_behind_the_first(share, work):
    with ThreadPoolExecutor(21) as threads:
        first = threads.submit(share, "key", work)
        work.begun.wait(30)
        others = [
            threads.submit(lambda: (work.crowd.wait(30), share("key", work))[1]) for _ in range(20)
        ]
    return first, others


def test_pure_work_is_done_once_for_all_who_come_meanwhile():
    first, others = crowd_behind_the_first((calls := SharedCalls()).call, work := Work())
    assert {each.result() for each in (first, *others)} == {1}
    assert calls.call("key", work) == 2


def test_they_share_its_failure_too():
    _, others = crowd_behind_the_first(SharedCalls().call, Work(fails=True))
    with pytest.raises(LookupError, match="1"):
        others[0].result()


def test_a_read_that_began_before_they_came_is_not_theirs():
    first, others = crowd_behind_the_first(SharedReads().read, Work())
    assert (first.result(), {each.result() for each in others}) == (1, {2})
