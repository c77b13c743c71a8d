"""Queries, the list of a key's matches, waiting, and expiry, within one process."""

from concurrent.futures import ThreadPoolExecutor
from unittest.mock import ANY

import pytest
from sqlalchemy import Engine, event, func, select

from referee.matches.store.tables import keys, matches, setups
from referee.runtime.hosting import HOSTING
from tests.matches.moves import MIDLAND, STARTS, STEEL, idling
from tests.support.api import ROCKET, YUKON, Api, new_client, pointers
from tests.support.matches import Table, bearer, listing, new_key, sql
from tests.support.processes import wait_until

DAY = 86_400


@pytest.mark.parametrize(
    "query",
    ["wait=26", "wait=-1", "wait=nan", "after=x", "after=1&after=2", "since=-2", "since=1.5",
     "since=" + "9" * 30, "list_moves=extend,fly", "wiat=1"],
)  # fmt: skip
def test_a_bad_query_is_named(host, query):
    problem = Table(host, ROCKET, keys={}).get(f"?{query}", status=422)
    assert pointers(problem)[0].startswith("/" + query.partition("=")[0])


def test_list_moves_since_and_plies(host):
    table = Table(host, ROCKET, setup={"list_moves": []})
    assert table.created["match"]["position"]["legal_moves"] == []
    table.play("Ann", STEEL, MIDLAND)

    def types(query):
        return {move["type"] for move in table.get(query)["position"]["legal_moves"]}

    assert types("?list_moves=extend,take_token") == {"extend", "take_token"}
    assert (types("?list_moves="), len(types(""))) == (set(), 3)
    for since, plies in {-1: {0, 1, 2}, 0: {1, 2}, 1: {2}, 2: set(), 9: set()}.items():
        assert {each["ply"] for each in table.get(f"?since={since}")["position"]["events"]} == plies
    for more in ("/positions/3", "/positions/-1", "/positions/x", "/picture?ply=3"):
        assert table.get(more, status=404)["code"] == "not_found"
    api = Api(ROCKET)
    first = api.start()
    for query, position in {"?ply=0": first, "": api.play(first, STEEL, MIDLAND)}.items():
        drawn = api.send("picture", {"token": position["token"]})
        assert host.get(f"{table.path}/picture{query}").data == drawn.data


def test_a_move_reads_and_writes_as_much_at_ply_3000_as_at_ply_3(host):
    key, moves, costs = new_key(), idling(3000), []
    table = Table(host, ROCKET, keys={"Ann": key, "Bob": key})

    def note(_, __, statement, parameters, *___):
        if table.id in str(parameters):
            costs[-1].append((statement, len(str(parameters)) // 1000))

    for done, ply in ((0, 7), (8, 2999)):
        assert table.send("moves", key, {"ply": done, "moves": moves[done:ply]}).status_code == 200
        costs.append([])
        event.listen(Engine, "before_cursor_execute", note)
        table.play(key, moves[ply], ply=ply)
        event.remove(Engine, "before_cursor_execute", note)
    for each in costs:
        statements = [statement for statement, _ in each if "pg_notify" not in statement]
        assert [statement.split()[0] for statement in statements] == ["SELECT", "UPDATE"]
        assert "referee_runs" not in statements[0]
        assert max(kilobytes for _, kilobytes in each) < 6


def test_the_list_has_those_that_wait_first_in_pages_of_100(host):
    key = new_key()
    waiting = Table(host, YUKON, keys={"Ann": key})
    others = [Table(host, ROCKET, keys={"Bob": key}) for _ in range(101)]
    others[5].post("join", new_key(), {"invite": others[5].invites["Ann"]})
    first = listing(host, key)
    second = listing(host, key, f"cursor={first['next_cursor']}")
    expected = [waiting, others[5], *(each for each in others[::-1] if each is not others[5])]
    assert [each["match_id"] for each in first["matches"] + second["matches"]] == [
        each.id for each in expected
    ]
    assert (len(first["matches"]), second["next_cursor"]) == (100, None)
    assert first["version"] == second["version"]
    shown = waiting.get()
    assert first["matches"][0] == {
        **{name: shown[name] for name in ("title", "seats", "paused", "proposal", "rematch_id")},
        "ply": 0,
        "changed_at": ANY,
        "standings": shown["position"]["standings"],
        "you": ["Ann"],
        "match_id": waiting.id,
        "game": YUKON,
        "revision": 1,
        "players": ["Ann", "Bob"],
        "to_act": "Ann",
        "your_turn": True,
        "deadline": None,
        "outcome": None,
    }
    assert pointers(listing(host, key, "cursor=x", 422)) == ["/cursor"]
    assert listing(host, new_key())["matches"] == []


def waiters(client):
    return float(client.get("/metrics").text.partition("\nreferee_waiters ")[2].split()[0])


def test_a_waiter_is_woken_by_another_host(new_database):
    url = new_database()
    here, there = new_client(DATABASE_URL=url), new_client(DATABASE_URL=url)
    table = Table(here, YUKON)
    key, revision = table.keys["Bob"], table.get()["revision"]
    version = listing(here, key)["version"]
    assert table.get(f"?after={revision}&wait=0.2")["revision"] == revision
    with ThreadPoolExecutor() as threads:
        match = threads.submit(there.get, f"{table.path}?after={revision}&wait=25&since=0")
        page = threads.submit(listing, there, key, f"after={version}&wait=25")
        wait_until(lambda: waiters(there) == 2, "both to wait")
        table.play("Ann", STARTS[0])
        assert match.result(15).json["position"]["events"][0]["type"] == "stone_placed"
        assert page.result(15)["matches"][0]["your_turn"]
    assert waiters(there) == 0


def test_a_full_worker_answers_early_and_says_so(host, monkeypatch):
    monkeypatch.setattr(HOSTING, "at_once", 1)
    table = Table(host, YUKON)
    version = listing(host, table.keys["Ann"])["version"]
    for path in (f"{table.path}?after=99&wait=25", f"/v1/matches?after={version}&wait=25"):
        early = host.get(path, headers=bearer(table.keys["Ann"]))
        assert (early.status_code, early.headers["Retry-After"]) == (200, "1")
    assert "Retry-After" not in host.get(f"{table.path}?after=0&wait=25").headers


def test_expired_matches_are_gone_at_once_and_deleted_by_the_server(new_database, later):
    url, key = new_database(), new_key()
    client = new_client(DATABASE_URL=url, REFEREE_MATCH_DAYS="2")
    idle = [Table(client, YUKON, keys={"Ann": key}) for _ in range(25)]
    idle[0].play(key, STARTS[0])
    clocked = Table(client, YUKON, keys={"Ann": key, "Bob": key}, seconds_per_move=DAY)
    later(DAY)
    idle[0].post("orders", key, {"play_forced": True})
    later(DAY + 1)
    assert idle[0].get(status=404)["code"] == "not_found"
    for_good = new_client(DATABASE_URL=url, REFEREE_MATCH_DAYS="0")
    assert for_good.get(idle[0].path).json["expires_at"] is None
    assert [each["match_id"] for each in listing(client, key)["matches"]] == [clocked.id]

    def rows():
        with sql(url) as own:
            return [
                own.scalar(select(func.count()).select_from(t)) for t in (matches, setups, keys)
            ]

    new_client(DATABASE_URL=url, REFEREE_MATCH_DAYS="2").get("/healthz")
    wait_until(lambda: rows() == [1, 1, 1], "the sweep")
    assert clocked.get()["outcome"]["reason"] == "forfeit"
