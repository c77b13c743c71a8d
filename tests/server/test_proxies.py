"""The warning that all clients behind a proxy share one limit."""

import os
import signal

import pytest

from tests.support.api import YUKON, new_client
from tests.support.processes import serving, wait_until

X_FORWARDED, FORWARDED = {"X-Forwarded-For": "127.0.0.9"}, {"Forwarded": "for=127.0.0.9"}


@pytest.mark.parametrize(
    ("proxies", "headers", "limit", "warnings"),
    [
        ("0", X_FORWARDED, "9/hour", 1),
        ("0", FORWARDED, "9/hour", 1),
        ("1", FORWARDED, "9/hour", 1),
        ("2", X_FORWARDED, "9/hour", 1),
        ("1", X_FORWARDED | FORWARDED, "9/hour", 0),
        ("0", {}, "9/hour", 0),
        ("0", X_FORWARDED, "off", 0),
    ],
)
def test_it_comes_once_if_a_limit_counts_the_proxy(caplog, proxies, headers, limit, warnings):
    client = new_client(REFEREE_RATE_LIMIT=limit, REFEREE_PROXY_COUNT=proxies)
    assert [client.get("/v1/games", headers=headers).status_code for _ in range(3)] == [200] * 3
    assert caplog.text.count(f"REFEREE_PROXY_COUNT is {proxies}") == warnings


def test_new_matches_bring_it_once_for_all_workers(tmp_path, http):
    with serving(tmp_path, REFEREE_SECRET_KEY="", WEB_CONCURRENCY=1) as server:
        url, body = f"{server.url}/v1/games/{YUKON}/matches", {"setup": {"players": ["A", "B"]}}
        http.post(url, json=body, headers=X_FORWARDED).raise_for_status()
        (first,) = server.workers()
        os.kill(first, signal.SIGTERM)
        wait_until(lambda: first not in server.workers(), "the worker's end")
        http.post(url, json=body, headers=X_FORWARDED).raise_for_status()
    assert server.log.read_text().count("REFEREE_PROXY_COUNT is 0") == 1
