"""A host's app round ours, with routes that take their time, and short deadlines."""

import os
import time
from functools import partial

from flask import request

from referee.api.app import create_app
from referee.runtime import queue
from referee.runtime.pool import in_pool
from referee.server import connection

connection.READ_SECONDS = connection.WRITE_SECONDS = 1
queue.LONGEST_WAIT_SECONDS = 2

app = create_app()


@app.post("/wait/<int:seconds>")
def wait(seconds):
    time.sleep(seconds)
    return request.get_data()


@app.post("/work/<int:seconds>")
def work(seconds):
    """Holds up the whole worker."""
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        pass
    return "done"


@app.get("/large/<int:megabytes>")
def large(megabytes):
    return bytes(megabytes << 20)


@app.get("/pool/pid")
def pool_pid():
    return str(in_pool(os.getpid))


@app.get("/pool/wait/<int:seconds>")
def pool_wait(seconds):
    command = f"touch {os.environ['REFEREE_DATA_DIR']}/at-work-$PPID; sleep {seconds}"
    in_pool(partial(os.system, command))
    return "done"
