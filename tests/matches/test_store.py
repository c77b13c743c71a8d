"""Where matches are kept, the database's format, and a database in trouble."""

import os
import signal
import stat
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import Engine, event, inspect

from referee.matches.store import notifications
from referee.matches.store.tables import FORMAT, VERSION_TABLE, metadata
from referee.runtime.hosting import HOSTING
from referee.service.settings import BadSetting
from tests.matches.moves import STEEL
from tests.support.api import ROCKET, Api, new_client
from tests.support.matches import Table, checked, sql
from tests.support.postgres import Postgres
from tests.support.processes import ROOT, wait_until

CREATE = f"/v1/games/{ROCKET}/matches"
SETUP = {"setup": {"players": ["Ann", "Bob"]}}


def health(client):
    answer = client.get("/healthz")
    assert answer.status_code == 200
    return answer.json["matches"]


def assert_unavailable(client, response):
    assert checked(response, 503, None)["code"] == "store_unavailable"
    assert int(response.headers["Retry-After"]) > 0
    assert Api(ROCKET, client).start()["ply"] == 0


def test_without_settings_matches_are_kept_beside_the_key(tmp_path):
    settings = {"REFEREE_SECRET_KEY": "", "REFEREE_DATA_DIR": str(tmp_path / "data")}
    table = Table(new_client(**settings), ROCKET)
    assert health(table.client) == {"backend": "sqlite", "state": "up"}
    assert new_client(**settings).get(table.path).status_code == 200
    files = list((tmp_path / "data").iterdir())
    assert {stat.S_IMODE(file.stat().st_mode) for file in files} == {0o600}
    kept = b"".join(file.read_bytes() for file in files).decode("latin-1")
    assert table.id in kept
    assert not [each for each in (*table.keys.values(), *table.invites.values()) if each in kept]


@pytest.mark.parametrize("url", ["", "mysql://root:hunter2@localhost/shop", "sqlite://"])
def test_matches_are_off(url, caplog):
    client = new_client(DATABASE_URL=url)
    assert health(client) == {"backend": "off", "state": "off"}
    for response in (client.post(CREATE), client.get("/v1/matches"), client.get(f"{CREATE}/7")):
        problem = checked(response, 501, None)
        assert (problem["code"], "DATABASE_URL" in problem["detail"]) == ("matches_off", True)
    assert ("matches are off" in caplog.text) == bool(url)
    assert "hunter2" not in caplog.text + problem["detail"]


def test_a_url_as_heroku_spells_it_and_one_that_is_broken(postgres):
    client = new_client(DATABASE_URL=postgres.new_database().replace("postgresql:", "postgres:"))
    assert health(client) == {"backend": "postgresql", "state": "up"}
    with pytest.raises(BadSetting, match="DATABASE_URL") as stopped:
        new_client(DATABASE_URL="postgresql://me:hunter2@localhost:port/name")
    assert "hunter2" not in str(stopped.value)


_MIGRATE = """
import sys
from referee.matches.store.database import Database
from referee.matches.store.location import locate
from referee.service.settings import Settings
database = Database(locate(Settings.read({"DATABASE_URL": sys.argv[1]})))
print(flush=True)
sys.stdin.read()
database.check()
"""


def test_hosts_that_start_at_once_migrate_safely_to_the_tables_that_the_code_has(new_database):
    url, pipes = new_database(), {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with ExitStack() as stack:
        command = [sys.executable, "-c", _MIGRATE, url]
        hosts = [
            stack.enter_context(subprocess.Popen(command, cwd=ROOT, **pipes)) for _ in range(3)
        ]
        for step in (lambda host: host.stdout.readline(), lambda host: host.stdin.close()):
            list(map(step, hosts))
        assert [host.wait() for host in hosts] == [0, 0, 0]
    with sql(url) as own:
        context = MigrationContext.configure(own, opts={"version_table": VERSION_TABLE})
        assert (context.get_current_revision(), compare_metadata(context, metadata)) == (FORMAT, [])
        assert all(name.startswith("referee_") for name in inspect(own).get_table_names())


def test_a_later_format_is_refused_and_left_alone(new_database, caplog):
    url = new_database()
    table = Table(new_client(DATABASE_URL=url), ROCKET)
    with sql(url) as own:
        own.exec_driver_sql(f"UPDATE {VERSION_TABLE} SET version_num = '999'")
        assert_unavailable(table.client, table.send("moves", "Ann", {"ply": 0, "moves": [STEEL]}))
        client = new_client(DATABASE_URL=url)
        assert health(client)["state"] == "down"
        assert_unavailable(client, client.get(table.path))
        assert "format 999, from a later release" in caplog.text
        assert own.exec_driver_sql(f"SELECT * FROM {VERSION_TABLE}").scalar() == "999"


def test_a_locked_database(new_database, impatient):
    url = new_database()
    table, body = Table(new_client(DATABASE_URL=url), ROCKET), {"ply": 0, "moves": [STEEL]}
    impatient()
    with sql(url) as own:
        lock = "BEGIN EXCLUSIVE" if "sqlite" in url else "BEGIN; LOCK referee_matches IN SHARE MODE"
        own.exec_driver_sql(lock)
        assert_unavailable(table.client, table.send("moves", "Ann", body))
        assert (table.get()["position"]["ply"], health(table.client)["state"]) == (0, "down")
    assert table.post("moves", "Ann", body)["position"]["ply"] == 1
    assert health(table.client)["state"] == "up"


def test_a_full_database(new_database):
    url = new_database()
    table, body = Table(new_client(DATABASE_URL=url), ROCKET), {"ply": 0, "moves": [STEEL]}

    def no_more_pages(connection, *_):
        if str(connection.engine.url.database) in url:
            connection.connection.driver_connection.execute("PRAGMA max_page_count = 1")

    with ExitStack() as stack, sql(url) as own:
        if "sqlite" in url:
            event.listen(Engine, "before_execute", no_more_pages)
            stack.callback(event.remove, Engine, "before_execute", no_more_pages)
            answers = (table.client.post(CREATE, json=SETUP) for _ in range(100))
            refused = next(each for each in answers if each.status_code != 201)
        else:  # The error of a full disk, after the match's row has been changed.
            own.exec_driver_sql("""
                CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql
                AS $$ BEGIN RAISE disk_full; END $$;
                CREATE TRIGGER no_room AFTER UPDATE ON referee_matches
                EXECUTE FUNCTION no_room()""")
            refused = table.send("moves", "Ann", body)
    assert_unavailable(table.client, refused)
    assert table.replayed()["ply"] == 0


def test_a_file_that_is_absent_at_the_start_or_goes_away(tmp_path):
    folder = tmp_path / "disk"
    client = new_client(DATABASE_URL=f"sqlite:///{folder}/matches")
    assert health(client)["state"] == "down"
    assert_unavailable(client, client.post(CREATE, json=SETUP))
    folder.mkdir()
    table = Table(client, ROCKET)
    folder.rename(tmp_path / "elsewhere")
    folder.mkdir()
    assert_unavailable(client, table.send("moves", "Ann", {"ply": 0, "moves": [STEEL]}))
    assert list(folder.iterdir()) == []
    (tmp_path / "elsewhere").replace(folder)
    assert table.play("Ann", STEEL)["position"]["ply"] == 1


@pytest.mark.slow
def test_a_server_that_is_absent_at_the_start_restarts_or_freezes(impatient, caplog):
    with Postgres() as postgres:
        postgres.stop()
        client = new_client(DATABASE_URL=postgres.url())
        assert health(client)["state"] == "down"
        assert_unavailable(client, client.post(CREATE, json=SETUP))
        postgres.start()
        table = Table(client, ROCKET)
        postgres.stop()
        postgres.start()
        assert table.play("Ann", STEEL)["position"]["ply"] == 1
        with sql(postgres.url()) as own:
            query = "SELECT pid FROM pg_stat_activity WHERE application_name = 'referee'"
            frozen = [postgres.process.pid, *own.exec_driver_sql(query).scalars()]
        impatient()
        try:
            for pid in frozen:
                os.kill(pid, signal.SIGSTOP)
            assert_unavailable(client, client.get(table.path))
            assert health(client)["state"] == "down"
        finally:
            for pid in frozen:
                os.kill(pid, signal.SIGCONT)
        wait_until(lambda: health(client)["state"] == "up", "the database")
    assert "Matches are unavailable" in caplog.text
    assert "hunter2" not in caplog.text


def test_waiters_ask_nothing_and_are_woken_even_if_no_notification_comes(new_database, monkeypatch):
    monkeypatch.setattr(HOSTING, "at_once", 100)
    url, statements = new_database(), []
    here, there = new_client(DATABASE_URL=url), new_client(DATABASE_URL=url)
    table = Table(here, ROCKET)

    def note(_, __, statement, parameters, *___):
        if table.id in str(parameters):
            statements.append(statement)

    monkeypatch.setattr(notifications.NotifiedFeed, "tell", lambda *_: None)
    event.listen(Engine, "before_cursor_execute", note)
    with ExitStack() as stack, ThreadPoolExecutor(20) as threads:
        stack.callback(event.remove, Engine, "before_cursor_execute", note)
        there.get(f"{table.path}?after=2&wait=0.3")  # The watcher has now heard of the joins.
        statements.clear()
        waiters = [threads.submit(there.get, f"{table.path}?after=2&wait=25") for _ in range(20)]
        wait_until(lambda: "referee_waiters 20" in there.get("/metrics").text, "the waiters")
        looks = len(statements)
        time.sleep(1)
        assert len(statements) == looks
        table.play("Ann", STEEL, ply=0)
        assert {waiter.result(15).json["revision"] for waiter in waiters} == {3}
