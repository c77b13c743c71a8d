"""Export and import, and the stored samples of both formats. The referee made the samples."""

import json
import re
import shutil
import stat

import pytest
from click.testing import CliRunner

from referee import cli
from tests.conformance.test_stored import holds
from tests.matches.moves import MIDLAND, ROLL, STARTS, STEEL, computer
from tests.support.api import ROCKET, YUKON, new_client
from tests.support.matches import Table, bearer, listing, new_key, sql
from tests.support.processes import ROOT

SAMPLES = ROOT / "tests" / "fixtures" / "matches"
EXPECTED = json.loads((SAMPLES / "format-1.json").read_bytes())


def run(url, *arguments, input=None, status=0, **settings):
    result = CliRunner(env={"DATABASE_URL": url, **settings}).invoke(
        cli.main, ["matches", *map(str, arguments)], input=input, catch_exceptions=False
    )
    assert result.exit_code == status, result.output
    return result


@pytest.mark.parametrize("target", ["sqlite", "postgresql"])
def test_matches_move_whole_to_another_database(new_database, postgres, tmp_path, target):
    source, key, file = new_database(), new_key(), tmp_path / "backup.jsonl"
    url = postgres.new_database() if target == "postgresql" else f"sqlite:///{tmp_path}/new"
    old = new_client(DATABASE_URL=source)
    yukon = Table(old, YUKON, keys={"Ann": key, "Bob": key})
    yukon.play(key, *STARTS, ROLL)
    rocket = Table(
        old, ROCKET, ["Zoë", "李", "Bot"], keys={"Zoë": key}, computers=[computer("Bot", "expert")]
    )
    rocket.post("orders", key, {"pass_on": ["mr"]})
    run(source, "export", file)
    assert stat.S_IMODE(file.stat().st_mode) == 0o600
    assert run(source, "export").stdout_bytes == file.read_bytes()
    assert run(url, "import", file).stdout == "Matches imported: 2. Already there: 0.\n"

    def all_of_it(client):
        yukon.client = rocket.client = client
        return (
            listing(client, key),
            [
                table.get(more, key)
                for table in (yukon, rocket)
                for more in ("?since=-1", "/record")
            ],
            yukon.play(key, *STARTS, ROLL, ply=0),
        )

    assert all_of_it(old) == all_of_it(new_client(DATABASE_URL=url))
    assert rocket.get()["seats"][2]["level"] == "expert"
    rocket.post("join", new_key(), {"invite": rocket.invites["李"]})
    rocket.play(key, STEEL, MIDLAND)
    as_windows_saves_it = b"\xef\xbb\xbf" + file.read_bytes().replace(b"\n", b"\r\n")
    assert "Already there: 2" in run(url, "import", input=as_windows_saves_it).stdout
    assert rocket.get()["position"]["ply"] == 2
    assert "imported: 1" in run(source, "import", input=run(url, "export").stdout_bytes).stdout
    assert old.get(rocket.path).json == rocket.get()


def edited(pattern, replacement):
    return lambda text: re.sub(pattern, replacement, text, count=1)


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda text: "", "no file from"),
        (lambda text: text.replace('"referee_matches":1', '"referee_matches":3'), "later release"),
        (lambda text: text[: text.rindex('{"count"')], "cut short"),
        (lambda text: text[:-100], "Line 4"),
        (lambda text: text + text, "Line 5"),
        (lambda text: text.replace('"hex":"G6"', '"hex":"Z9"'), 'no hex "Z9"'),
        (lambda text: text.replace('"die":', '"die":1'), "not those of the seed"),
        (lambda text: text.encode("utf-16"), "not UTF-8"),
        (edited(r'"changed_at":\d+', f'"changed_at":{2**62}'), "Line 2: Expected `int` <="),
        (edited(r'"clock_from":\d+', f'"clock_from":{2**62}'), "`$.clock_from`"),
        (edited(r'"key_hash":"\w+"', '"key_hash":"é"'), "key_hash`"),
        (edited(r'"orders":\{\}', '"orders":{"play_forced":"always"}'), "`orders`"),
        (edited(r'"orders":\{\}', '"orders":{"cheat":true}'), "`orders`"),
        (
            edited(r'"setup":\{', '"setup":{"x":' + "[" * 100_000 + "]" * 100_000 + ","),
            "too deeply",
        ),
        (edited(r'"players":\[', '"players":["Zed",'), "Line 2"),
    ],
    ids=range(15),
)
def test_a_damaged_file_imports_nothing(tmp_path, damage, cause):
    url, text = f"sqlite:///{tmp_path}/new", (SAMPLES / "format-1.jsonl").read_text("utf-8")
    assert cause in run(url, "import", input=damage(text), status=1).stderr
    assert not (tmp_path / "new").exists()


def test_a_match_of_a_game_that_is_not_installed_is_kept_for_when_it_is_back(new_database):
    url, sample = new_database(), SAMPLES / "format-1.jsonl"
    said = run(url, "import", sample, REFEREE_GAMES=ROCKET).stdout
    assert said.startswith("Matches imported: 3.") and said.endswith(f"{YUKON}: 2.\n")
    assert run(url, "export").stdout.endswith('{"count":3}\n')
    client = new_client(DATABASE_URL=url, REFEREE_MATCH_DAYS="0")
    assert len(listing(client, EXPECTED["key"])["matches"]) == 3
    assert run(url, "export").stdout.endswith('{"count":3}\n')


def test_a_failed_export_says_why_and_keeps_the_last_backup(tmp_path):
    (file := tmp_path / "backup").write_text("the last one")
    (broken := tmp_path / "broken").write_text("no database" * 100)
    for url, cause in {
        f"sqlite:///{tmp_path}/typo": "no database at",
        f"sqlite:///{broken}": "not a database",
        "mysql://localhost": "Matches are off",
    }.items():
        assert cause in run(url, "export", file, status=1).stderr
    assert file.read_text() == "the last one"
    assert sorted(each.name for each in tmp_path.iterdir()) == ["backup", "broken"]


@pytest.mark.parametrize("format", ["format-1", "format-2"])
@pytest.mark.parametrize("sample", ["database", "export"])
def test_what_a_release_stored_opens_and_plays_on(new_database, sample, format):
    url, expected = new_database(), json.loads((SAMPLES / f"{format}.json").read_bytes())
    if sample == "export":
        run(url, "import", SAMPLES / f"{format}.jsonl")
    elif url.startswith("sqlite"):
        shutil.copy(SAMPLES / f"{format}.sqlite", url.removeprefix("sqlite:///"))
    else:
        with sql(url) as own:
            own.connection.execute((SAMPLES / f"{format}.postgresql.sql").read_text("utf-8"))
    # The sample's webhook is at another host, and so is not called.
    client = new_client(DATABASE_URL=url, REFEREE_MATCH_DAYS="0", REFEREE_WEBHOOK_HOSTS="none.test")
    key = bearer(expected["key"])
    for match in expected["matches"]:
        path = match["path"]
        assert holds(client.get(f"{path}?list_moves=", headers=key).json, match["shown"])
        assert holds(client.get(f"{path}/record").json, match["record"])
        assert client.get(f"{path}?since=-1").status_code == 200
        for route, body, after in match["next"]:
            assert holds(client.post(f"{path}/{route}", json=body, headers=key).json, after)
    assert len(listing(client, expected["key"])["matches"]) == len(expected["matches"])
    assert client.get("/v1/webhook", headers=key).json.get("url") == expected.get("webhook")
