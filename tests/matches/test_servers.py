"""Matches on real gunicorn with several workers, on both databases."""

import os
import random
import signal
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress

import httpx
import pytest

from tests.matches.moves import STEEL, computer, place
from tests.matches.test_webhooks import hooked
from tests.server.wire import answer, connect, head
from tests.support.api import ROCKET, YUKON
from tests.support.matches import Table, bearer, new_key, sql
from tests.support.postgres import Postgres
from tests.support.processes import free_port, new_http, serving, share_of, wait_until
from tests.support.receiver import receiving

THREE = ["Ann", "Bob", "Cas"]


@contextmanager
def cluster(folder, url):
    """Each request has a connection of its own, so that any worker may get it."""
    settings = {"DATABASE_URL": url, "REFEREE_NEW_MATCH_LIMIT": "off", "WEB_CONCURRENCY": 3}
    settings["REFEREE_WEBHOOK_HOSTS"] = "127.0.0.1"
    with (
        serving(folder, **settings) as server,
        new_http(server.url) as http,
    ):
        wait_until(lambda: len(server.workers()) == 3, "the workers")
        server.http, server.database = http, url
        yield server
        assert "Traceback" not in server.log.read_text()


@pytest.fixture(scope="module")
def server(tmp_path_factory, new_database):
    with cluster(tmp_path_factory.mktemp("cluster"), new_database()) as running:
        yield running


def at_once(calls):
    gate = threading.Barrier(len(calls))
    with ThreadPoolExecutor(len(calls)) as threads:
        return list(threads.map(lambda call: (gate.wait(), call())[1], calls))


def waiting(server):
    text = server.http.get("/metrics").text
    return float(text.partition("\nreferee_waiters ")[2].split()[0])


def test_of_20_moves_for_one_ply_one_is_taken(server):
    table = Table(server.http, ROCKET)
    moves = table.get()["position"]["legal_moves"][:20]
    answers = at_once(
        [lambda m=m: table.send("moves", "Ann", {"ply": 0, "moves": [m]}) for m in moves]
    )
    statuses = [each.status_code for each in answers]
    assert sorted(statuses) == [200] + [409] * 19
    assert table.get("/record")["moves"] == [moves[statuses.index(200)] | {"player": "Ann"}]


def test_20_copies_of_one_move_all_succeed_and_are_applied_once(server):
    table = Table(server.http, ROCKET)
    answers = at_once([lambda: table.play("Ann", STEEL, ply=0)] * 20)
    assert {each["position"]["ply"] for each in answers} == {1}


def test_of_20_joins_one_is_taken(server):
    table, keys = Table(server.http, ROCKET, keys={}), [new_key() for _ in range(20)]
    invite = {"invite": table.invites["Ann"]}
    statuses = at_once([lambda k=k: table.send("join", k, invite).status_code for k in keys])
    assert sorted(statuses) == [200] + [409] * 19
    assert [bool(table.get(who=key)["you"]) for key in keys] == [each == 200 for each in statuses]


def test_a_move_races_a_deadline_a_resignation_and_a_computer(server):
    def race(number):
        players = [*THREE, "Dee"]
        table = Table(server.http, ROCKET, players, computers=[computer("Dee")], seconds_per_move=2)
        time.sleep(1.7 + number * 0.04)
        body = {"ply": 0, "moves": [STEEL]}
        calls = [lambda: table.send("moves", "Ann", body), table.get, table.get]
        moved, *_ = at_once(calls + [lambda: table.send("resign", "Ann", {})] * (number % 2))
        assert moved.status_code in (200, 409, 422)
        table.until(lambda match: match["outcome"])
        assert table.replayed()["ply"] >= 2
        # Only an accepted request is a repeat, so the history agrees with the answer.
        assert (table.send("moves", "Ann", body).status_code == 200) == (moved.status_code == 200)

    with ThreadPoolExecutor(10) as threads:
        list(threads.map(race, range(share_of(10))))


def test_a_take_back_races_a_move_a_late_retry_a_computer_and_a_deadline(server):
    def race(number):
        players, computers = ["Ann", "Dee", "Bob", "Cas"], [computer("Dee")]
        keys = dict.fromkeys(["Bob", "Cas"], new_key())
        table = Table(
            server.http, ROCKET, players, keys=keys, computers=computers, seconds_per_move=2
        )
        ann, first = table.join(table.invites["Ann"]), {"ply": 0, "moves": [STEEL]}
        back = {"kind": "take_back", "ply": 0}
        if table.send("moves", ann, first).is_error or table.send("proposals", ann, back).is_error:
            return None  # The machine is so slow that the clock has won already.
        time.sleep(number % 2 * (1.7 + number * 0.03))
        agreed, moved, retried, *_ = at_once(
            [
                lambda: table.send("proposals", "Bob", back),
                lambda: table.send("moves", ann, {"ply": 1, "moves": [place("C4")]}),
                lambda: table.send("moves", ann, first),
                lambda: table.get("?since=-1"),
            ]
        )
        assert agreed.json()["take_backs"] == 1
        assert {moved.status_code, retried.status_code} <= {200, 409, 422}
        assert table.post("moves", ann, first, 409)["code"] == "stale_ply"
        match = table.until(lambda match: match["outcome"])
        # Nobody has moved since, so the computer has made every move that is left.
        timed_out = next(each for each in match["notices"] if each["kind"] == "timed_out")
        assert (timed_out["player"], timed_out["ply"], match["take_backs"]) == ("Ann", 0, 1)
        assert table.replayed()["ply"] == len(table.get("/record")["moves"])
        return number

    with ThreadPoolExecutor(6) as threads:
        assert any(each is not None for each in threads.map(race, range(share_of(6))))


def test_the_newest_revision_reaches_a_webhook_across_kill_9(tmp_path, new_database):
    url, port = new_database(), free_port()
    with receiving("drip") as slow, cluster(tmp_path, url) as server:
        keys = {"Ann": hooked(server.http, slow.url)}
        keys["Bob"] = hooked(server.http, f"http://127.0.0.1:{port}/dead")
        table = Table(server.http, ROCKET, keys=keys)
        wait_until(lambda: slow.posts, "an attempt")
        match = table.play("Ann", STEEL)
        os.killpg(server.process.pid, signal.SIGKILL)
        slow.answer, slow.posts = 200, []
        with receiving(port=port) as revived, cluster(tmp_path, url):
            assert [each.hears(match)["you"] for each in (slow, revived)] == [["Ann"], ["Bob"]]


def test_waiters_hold_no_connection_and_one_move_wakes_them_all(server):
    table = Table(server.http, ROCKET)
    request = head(f"{table.path}?after=2&wait=25&list_moves=", 0, "GET")
    with ExitStack() as stack:
        clients = [stack.enter_context(connect(server, request)) for _ in range(200)]
        wait_until(lambda: waiting(server) == 200, "the waiters")
        if server.database.startswith("postgresql"):
            with sql(server.database) as own:
                query = "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database()"
                assert own.exec_driver_sql(query).scalar() <= 3 * 5 + 1
        table.play("Ann", STEEL)
        assert all(b'"revision":3' in answer(client).body for client in clients)


def test_a_server_that_stops_sends_its_waiters_away(server):
    table = Table(server.http, ROCKET)
    with connect(server, head(f"{table.path}?after=2&wait=25", 0, "GET")) as client:
        wait_until(lambda: waiting(server) == 1, "the waiter")
        server.process.send_signal(signal.SIGHUP)
        early = answer(client)
    assert (early.status, early.getheader("Retry-After")) == (200, "1")


def insist(call):
    """Ask again until the referee answers, as a client would."""
    for _ in range(600):
        with suppress(httpx.TransportError):
            if (response := call()).status_code != 503:
                assert response.status_code == 200, response.text
                return response.json()
        time.sleep(0.1)
    raise AssertionError("The referee does not come back.")


PLIES = 8


def play_a_seat(table, player, answered):
    """Wait for the turn and move, until the last ply. Gives the plies of all events seen."""
    rng, seen, revision, ply = random.Random(player), set(), -1, 0
    table = table.at(table.id)
    table.client = new_http(
        table.client.base_url
    )  # One pool for all would cost more than the server.
    while ply < PLIES:
        url = f"{table.path}?after={revision}&wait=25&since={ply}"
        match = insist(lambda url=url: table.client.get(url, headers=bearer(table.keys[player])))
        now = match["position"]
        assert now["ply"] >= ply
        seen |= {event["ply"] for event in now["events"]}
        revision, ply = match["revision"], now["ply"]
        if now["to_act"] == player and ply < PLIES:
            body = {"ply": ply, "moves": [rng.choice(now["legal_moves"])], "list_moves": []}
            insist(lambda body=body: table.send("moves", player, body))
            answered[ply] = body["moves"][0] | {"player": player}
    return seen


@pytest.mark.parametrize("kind", ["sqlite", "postgresql"])
def test_50_matches_survive_killed_workers_and_a_restarted_database(tmp_path, kind):
    with ExitStack() as stack:
        postgres = stack.enter_context(Postgres()) if kind == "postgresql" else None
        url = postgres.url() if postgres else f"sqlite:///{tmp_path}/matches"
        server = stack.enter_context(cluster(tmp_path, url))
        tables = [Table(server.http, (ROCKET, YUKON)[number % 2]) for number in range(share_of(50))]
        answered = [{} for _ in tables]
        threads = stack.enter_context(ThreadPoolExecutor(100))
        seats = [
            threads.submit(play_a_seat, table, player, moves)
            for table, moves in zip(tables, answered, strict=True)
            for player in table.keys
        ]
        for step in range(1, 6):
            wait_until(
                lambda step=step: sum(map(len, answered)) >= step * len(tables), "some moves"
            )
            if postgres and step == 3:
                postgres.stop()
                postgres.start()
            else:
                server.kill_a_worker()
        assert [seat.result() for seat in seats] == [set(range(1, PLIES + 1))] * len(seats)
        wait_until(server.is_up, "the server")
        for table, moves in zip(tables, answered, strict=True):
            record = insist(lambda table=table: table.client.get(f"{table.path}/record"))["moves"]
            thrown = [{k: v for k, v in move.items() if k != "die"} for move in record]
            assert thrown == [moves[ply] for ply in range(PLIES)]
            assert table.replayed()["ply"] == PLIES
