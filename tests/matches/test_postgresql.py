"""What stands between the referee and PostgreSQL: poolers, routers, failovers and URLs."""

import os
import signal
import time
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import quote

import httpx
import pytest
from sqlalchemy import Engine, event

from referee.matches.store.location import locate
from referee.runtime.hosting import HOSTING
from referee.service.settings import Settings
from tests.matches.moves import STEEL
from tests.matches.test_store import assert_unavailable, health
from tests.support.api import ROCKET, new_client
from tests.support.matches import Table, sql
from tests.support.pgbouncer import pgbouncer
from tests.support.processes import free_port, gunicorn, serving, wait_until

_OURS = "FROM pg_stat_activity WHERE datname = current_database() AND application_name = 'referee'"


def backends(url, condition="true"):
    with sql(url) as own:
        return own.exec_driver_sql(f"SELECT pid {_OURS} AND {condition}").scalars().all()


def send_signal(pids, number):
    for pid in pids:
        os.kill(pid, number)


def test_pgbouncer_in_transaction_mode(postgres, tmp_path, impatient, monkeypatch):
    monkeypatch.setattr(HOSTING, "at_once", 100)
    with pgbouncer(postgres, tmp_path) as pooler, ThreadPoolExecutor() as threads:
        here, there = new_client(DATABASE_URL=pooler.url), new_client(DATABASE_URL=pooler.url)
        table = Table(here, ROCKET)
        with sql(pooler.url) as own:  # Another client leaves its mark on the one session.
            own.exec_driver_sql("""
                SET synchronous_commit = off;
                CREATE TABLE seen (synced text);
                CREATE FUNCTION note() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
                INSERT INTO seen VALUES (current_setting('synchronous_commit')); RETURN NULL;
                END $$;
                CREATE TRIGGER note AFTER UPDATE ON referee_matches EXECUTE FUNCTION note()""")
        waiter = threads.submit(there.get, f"{table.path}?after=2&wait=25")
        wait_until(lambda: "referee_waiters 1" in there.get("/metrics").text, "the waiter")
        table.play("Ann", STEEL)
        assert waiter.result(15).json["revision"] == 3
        with sql(pooler.url) as own:
            left = (
                "SELECT current_setting('statement_timeout'), array(SELECT pg_listening_channels())"
            )
            assert own.exec_driver_sql(left).one() == ("0", [])
            assert own.exec_driver_sql("SELECT * FROM seen").scalars().all() == ["on"]
        impatient()
        pooler.command("PAUSE")
        assert_unavailable(here, threads.submit(here.get, table.path).result(15))
        pooler.command("RESUME")
        assert table.play("Ann", STEEL)["position"]["ply"] == 2


def test_a_listening_connection_that_goes_silent_delays_no_waiter_long(postgres, monkeypatch):
    monkeypatch.setattr(HOSTING, "at_once", 100)
    url = postgres.new_database()
    table, there = Table(new_client(DATABASE_URL=url), ROCKET), new_client(DATABASE_URL=url)
    with ThreadPoolExecutor() as threads:
        waiter = threads.submit(there.get, f"{table.path}?after=2&wait=25")
        listeners = wait_until(lambda: backends(url, "starts_with(query, 'LISTEN')"), "LISTEN")
        send_signal(listeners, signal.SIGSTOP)
        try:
            table.play("Ann", STEEL)
            assert waiter.result(15).json["revision"] == 3
        finally:
            send_signal(listeners, signal.SIGCONT)


def test_connections_to_a_node_that_has_become_read_only_are_replaced(postgres):
    url = postgres.new_database()
    table, demoted = Table(new_client(DATABASE_URL=url), ROCKET), []

    def demote(connection, *_):
        driver = connection.connection.driver_connection
        if not demoted and driver.info.dbname == url.rpartition("/")[2]:
            demoted.append(driver.info.backend_pid)
            driver.execute("SET default_transaction_read_only = on")

    event.listen(Engine, "before_execute", demote)
    try:
        assert table.play("Ann", STEEL)["position"]["ply"] == 1
    finally:
        event.remove(Engine, "before_execute", demote)
    wait_until(lambda: demoted[0] not in backends(url), "the read-only connection to close")


def test_a_url_with_several_hosts(postgres):
    url = postgres.new_database().replace("@", f"@127.0.0.1:{free_port()},")
    assert health(new_client(DATABASE_URL=url))["state"] == "up"


@pytest.mark.parametrize(
    "url", [f"postgresql://me@{quote('/run/db', safe='')}/club", "postgres:///club?host=/run/db"]
)
def test_a_url_with_a_socket(url):
    options = locate(Settings.read({"DATABASE_URL": url})).options
    assert (options["host"], options["dbname"]) == ("/run/db", "club")


def test_a_stalled_database_holds_up_no_other_route_of_a_host_that_imports_psycopg(
    postgres, tmp_path
):
    (tmp_path / "early.py").write_text("import psycopg\nfrom wsgi import app\n")
    url, port = postgres.new_database(), free_port()
    command = gunicorn(port, "--pythonpath", tmp_path, app="early:app")
    with (
        serving(tmp_path, command, PORT=port, WEB_CONCURRENCY=1, DATABASE_URL=url) as server,
        httpx.Client(base_url=server.url, trust_env=False, timeout=30) as http,
        ThreadPoolExecutor() as threads,
    ):
        table = Table(http, ROCKET)
        send_signal(stalled := backends(url), signal.SIGSTOP)
        try:
            held_up = threads.submit(http.get, table.path)
            time.sleep(0.5)
            assert (http.get("/v1/games").status_code, held_up.done()) == (200, False)
        finally:
            send_signal(stalled, signal.SIGCONT)
