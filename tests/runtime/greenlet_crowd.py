"""Uses a link as a gevent worker does: made and used first, then forked, and only then patched."""

import json
import os
import sys
import time

import limits

from referee.runtime.rate_limit import RateLimiter
from referee.runtime.redis.link import RedisLink

link = RedisLink(sys.argv[1], 300)
ten, one = (RateLimiter(limits.parse(f"{count}/hour"), link) for count in (10, 1))


def connect():
    for _ in range(100):
        if link.ask(("ECHO", "connected")):
            return
        time.sleep(0.1)
    sys.exit("No connection.")


connect()
if child := os.fork():
    sys.exit(os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]))

import gevent.monkey  # noqa: E402

gevent.monkey.patch_all()


def work():
    until = time.monotonic() + 0.4
    while time.monotonic() < until:
        pass


connect()
crowd = [gevent.spawn(ten.retry_after, "a") for _ in range(100)]
passed = [each.get() for each in crowd].count(None)
asking = [gevent.spawn(one.retry_after, "a") for _ in range(2)]
gevent.spawn(work)
print(json.dumps({"passed": passed, "beside_work": [each.get() for each in asking]}))
