"""Trouble with the metrics, the log or the temporary folder fails no request."""

import logging
import os
import shutil
import signal
import sys
from contextlib import suppress
from functools import partial
from pathlib import Path

import pytest

from referee.server import bodies
from tests.server.wire import BODY, START
from tests.support.api import new_client, shared_client
from tests.support.processes import serving, wait_until

FULL = Path("/dev/full")
needs_a_full_disk = pytest.mark.skipif(not FULL.exists(), reason="It needs Linux's /dev/full.")


def test_the_metrics_folder_is_deleted_or_spoilt(tmp_path, http):
    with serving(tmp_path, TMPDIR=tmp_path, WEB_CONCURRENCY=1) as server:
        (folder,) = tmp_path.glob("referee-metrics-*")

        def metrics_of_a_new_worker():
            before = server.workers()
            server.process.send_signal(signal.SIGHUP)
            wait_until(lambda: (now := server.workers()) and before[0] not in now, "a new worker")
            assert http.post(server.url + START, content=BODY).status_code == 200
            return http.get(f"{server.url}/metrics").raise_for_status().text

        shutil.rmtree(folder)
        assert f'route="{START}",status="200"}} 1.0' in metrics_of_a_new_worker()
        shutil.rmtree(folder)
        folder.write_text("a file in its place")
        assert metrics_of_a_new_worker() == ""
        assert "The metrics pause" in server.log.read_text()


@pytest.mark.parametrize("trouble", ["unread", "broken", "closed"])
def test_a_log_that_takes_nothing(monkeypatch, trouble):
    reader, writer = os.pipe()
    with os.fdopen(reader) as far_end:
        log = os.fdopen(writer, "w", buffering=1)
        {"unread": int, "broken": far_end.close, "closed": log.close}[trouble]()
        monkeypatch.setattr(sys, "stderr", log)
        ask = partial(shared_client().get, "/healthz", buffered=True)
        assert {ask(headers={"X-Request-Id": "x" * 100}).status_code for _ in range(500)} == {200}
        with monkeypatch.context() as alone:
            alone.setattr(logging.getLogger("referee"), "propagate", False)
            for _ in range(500 if trouble == "unread" else 0):
                logging.getLogger("referee").warning("x" * 1000)
    with suppress(BrokenPipeError):
        log.close()


@needs_a_full_disk
def test_a_full_temporary_folder(monkeypatch):
    client = new_client()
    document = client.get("/openapi.json").data
    monkeypatch.setattr(bodies, "TemporaryFile", partial(FULL.open, "w+b"))
    refused = client.post(START, data=BODY.ljust(200_000))
    assert (refused.status_code, refused.json["code"]) == (503, "busy")
    assert refused.headers["Retry-After"]
    assert client.post(START, data=BODY).status_code == 200
    assert len(document) > bodies.HELD_ANSWER_BYTES
    assert client.get("/openapi.json").data == document
