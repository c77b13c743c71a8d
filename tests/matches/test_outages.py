"""Clocks count only the time in which the referee could have taken the move."""

import shutil
import signal
import sqlite3
import time
from contextlib import ExitStack, closing
from datetime import UTC, datetime

import pytest
from sqlalchemy import select

from referee.api.app import create_app
from referee.matches.store import sqlite
from referee.matches.store.tables import matches, uptimes
from referee.registry import BUILT_IN
from referee.service.settings import Settings
from tests.matches.moves import STEEL, computer, idling
from tests.matches.test_backups import run
from tests.support.api import ROCKET, YUKON, new_client
from tests.support.matches import Table, kinds, listing, new_key, sql
from tests.support.postgres import Postgres
from tests.support.processes import KEY, free_port, new_http, serving, wait_until


def seconds_left(match):
    now = datetime.fromtimestamp(time.time_ns() / 1e9, UTC)
    return (datetime.fromisoformat(match["deadline"]) - now).total_seconds()


def stored(url, *columns):
    """Without a request, which would move the match on by itself."""
    with sql(url) as own:
        return own.execute(select(*columns)).all()


@pytest.mark.parametrize("first_request", ["move", "look", "list"])
def test_an_outage_is_added_to_the_clock_from_the_first_request(
    new_database, outage, first_request
):
    table = Table.of_case(new_client(DATABASE_URL=new_database()), "clock-runs-in-outage")
    before = table.get()
    outage(40)
    if first_request == "look":
        assert 3 < seconds_left(table.get()) <= 11
    elif first_request == "list":
        assert 3 < seconds_left(listing(table.client, table.keys["Bob"])["matches"][0]) <= 11
    match = table.post("moves", "Ann", {"ply": 0, "notation": "G6"})
    assert (match["revision"], match["notices"]) == (before["revision"] + 1, [])
    assert 3 < seconds_left(match) <= 11


def test_a_deadline_from_before_an_outage_stands_and_needs_nobody_to_look(new_database, outage):
    url = new_database()
    table = Table(new_client(DATABASE_URL=url), ROCKET, seconds_per_move=2)
    unwatched = Table(table.client, YUKON, computers=[computer("Ann")])
    wait_until(lambda: (True,) in stored(url, matches.c.is_over), "the deadline")
    outage(40)
    assert table.play("Ann", STEEL, status=422)["code"] == "game_over"
    assert kinds(table.get()) == ["timed_out"]
    assert listing(table.client, unwatched.keys["Bob"])["matches"][0]["ply"] == 1


def test_a_database_that_takes_no_writes_costs_no_time(new_database, impatient):
    url = new_database()
    table = Table(new_client(DATABASE_URL=url), ROCKET, seconds_per_move=3)
    impatient()
    with sql(url) as own:
        lock = "BEGIN EXCLUSIVE" if "sqlite" in url else "BEGIN; LOCK referee_matches IN SHARE MODE"
        own.exec_driver_sql(lock)
        time.sleep(3.5)
    assert table.play("Ann", STEEL, ply=0)["notices"] == []


@pytest.mark.slow
def test_a_stopped_postgresql_costs_no_time():
    with Postgres("-c", "fsync=off") as postgres:
        table = Table(new_client(DATABASE_URL=postgres.url()), ROCKET, seconds_per_move=3)
        postgres.stop()
        time.sleep(3)
        postgres.start()
        assert table.play("Ann", STEEL, ply=0)["notices"] == []


def test_an_import_starts_the_clocks_afresh(new_database, later):
    source, target = new_database(), new_database()
    table = Table(new_client(DATABASE_URL=source), ROCKET, seconds_per_move=100)
    later(90)
    backup = run(source, "export").stdout_bytes
    later(1000)
    run(target, "import", input=backup)
    table.client = new_client(DATABASE_URL=target)
    assert 90 < seconds_left(table.get()) <= 100


def test_a_game_that_comes_back_starts_its_clocks_afresh(new_database, outage):
    url = new_database()
    table = Table(new_client(DATABASE_URL=url), ROCKET, seconds_per_move=100)
    with sql(url) as own:  # As if half of the clock had run.
        own.execute(uptimes.update().values(downtime=uptimes.c.downtime - 50_000_000))
    assert seconds_left(table.get()) < 51
    table.client.application.extensions["referee.warm_up"][0]().games = {}
    settings = Settings.read({"REFEREE_SECRET_KEY": KEY, "DATABASE_URL": url})
    without = create_app(settings, {YUKON: BUILT_IN[YUKON]}).test_client()
    without.get("/healthz")
    wait_until(lambda: (True,) in stored(url, uptimes.c.withdrawn), "the game to be missed")
    outage(1000)
    table.client = new_client(DATABASE_URL=url)
    assert 90 < seconds_left(table.get()) <= 101


def test_a_clean_stop_leaves_one_whole_file_and_costs_no_time(tmp_path):
    (folder := tmp_path / "data").mkdir()
    settings = {"PORT": free_port(), "REFEREE_NEW_MATCH_LIMIT": "off"}
    with ExitStack() as stack:
        url = f"sqlite:///{folder}/matches.sqlite"
        server = stack.enter_context(serving(tmp_path, DATABASE_URL=url, **settings))
        http = stack.enter_context(new_http(server.url))
        tables = [Table(http, ROCKET, keys={}) for _ in range(30)]
        clocked = Table(http, ROCKET, seconds_per_move=5)
        began = time.monotonic()
        server.process.send_signal(signal.SIGTERM)
        assert server.process.wait(60) == 0
        assert [file.name for file in folder.iterdir()] == ["matches.sqlite"]
        shutil.copy(folder / "matches.sqlite", tmp_path / "copy")
        time.sleep(max(0, began + 4 - time.monotonic()))
        stack.enter_context(
            serving(tmp_path, DATABASE_URL=f"sqlite:///{tmp_path}/copy", **settings)
        )
        assert clocked.play("Ann", STEEL, ply=0)["notices"] == []
        assert [table.get()["match_id"] for table in tables] == [table.id for table in tables]


def test_the_log_of_sqlite_is_copied_only_under_the_write_lock(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite, "LOG_BYTES", 200_000)
    file, key = tmp_path / "matches", new_key()
    table = Table(
        new_client(DATABASE_URL=f"sqlite:///{file}"), ROCKET, keys={"Ann": key, "Bob": key}
    )
    for ply, move in enumerate(idling(60)):
        table.send("moves", key, {"ply": ply, "moves": [move], "list_moves": []})
    assert table.replayed()["ply"] == 60
    assert (tmp_path / "matches-wal").stat().st_size < 400_000
    with closing(sqlite3.connect(file, isolation_level=None)) as writer:
        writer.execute("CREATE TABLE late AS SELECT zeroblob(100000)")
        size = file.stat().st_size
        writer.execute("BEGIN IMMEDIATE")
        sqlite.checkpoint(file)
        assert file.stat().st_size == size
        writer.execute("COMMIT")
        sqlite.checkpoint(file)
        assert file.stat().st_size > size
