"""Games from packages: by their ids, and with clients built from their server's document."""

import asyncio
import shutil
import sys
import tarfile
import zipfile

import httpx
import pytest

from tests.clients.building import fresh_clone, run
from tests.clients.pages import GUIDE, blocks
from tests.clients.proxy import proxying
from tests.support.plugins import DOTS
from tests.support.processes import BIN, ROOT, need

HERE = ROOT / "tests" / "clients"
PLAYERS = {"players": ["Ann", "Bob"]}


@pytest.fixture
def client(sdk, plugin_server):
    with sdk.Referee(plugin_server.url) as referee:
        yield referee


@pytest.fixture(scope="module")
def clone(tmp_path_factory, plugin_server, client_wheels):
    """Where `make sdk` has built both clients from the server's document."""
    need("npm", hint="install Node.js 20 or later")
    make = need("make", hint="install make")
    clone = fresh_clone(tmp_path_factory.mktemp("sdk"), "openapi", ".gitignore")
    run("git", "init", cwd=clone)
    run("git", "add", ".", cwd=clone)
    options = ["-f", "openapi/sdk.mk", f"BIN={BIN}", "VENV=venv", "--assume-old=venv/.dev"]
    document = httpx.get(f"{plugin_server.url}/openapi.json", trust_env=False, timeout=60).json()
    add_a_map_of_structs(document["components"]["schemas"])
    with proxying(plugin_server.url) as proxy:
        proxy.script(*[document] * 3)  # For the sdist, the wheel and the tarball.
        source = f"REFEREE_OPENAPI={proxy.url}/openapi.json"
        run(make, *options, "sdk", source, cwd=clone, **client_wheels)
    return clone


def add_a_map_of_structs(schemas):
    """As a field `marks: dict[str, Mark]` is described: the struct is named after the field."""
    schemas["NimTableMarks"] = {"type": "object", "properties": {"seat": {"type": "integer"}}}
    values = {"$ref": "#/components/schemas/NimTableMarks"}
    schemas["NimTable"]["properties"]["marks"] = {"type": "object", "additionalProperties": values}


def test_the_guides_snippets_play_a_game_by_its_id(python_home, node_project, plugin_server):
    python, js = (blocks(GUIDE, each, plugin_server.url)[2] for each in ("python", "js"))
    printed = run("python", "-c", python, cwd=python_home, venv=python_home / "venv")
    assert printed.strip() in ("['Ann']", "['Bob']")
    in_node = run("node", "--input-type=module", "--eval", js, cwd=node_project, FORCE_COLOR=0)
    assert in_node.replace(" ", "") == printed


def test_an_untyped_game_has_all_that_a_typed_one_has(sdk, client):
    api = client.game(DOTS)
    game = api.start(PLAYERS | {"custom_board": {"columns": 1, "rows": 1}})
    position = game.play("a1-b1", "a1-a2")
    assert position.state.table.lines == {"a1-b1": 0, "a1-a2": 1}
    assert position["state"]["table"]["seat"] == 0
    assert position.legal_moves[0].type_ == "draw"
    with pytest.raises(AttributeError, match="legal_moves"):
        _ = position.moves
    with pytest.raises(sdk.Refusal, match="DB-1"):
        game.play({"type": "draw", "line": "a1-b1"})
    game.play(game.suggest()[0].move)
    assert api.replay(game.record).position.state == game.position.state
    assert api.resume(game.token).position.ply == 3
    assert type(game.position.to_dict()["state"]) is dict
    assert api.layout(api.board("small")).spots[0].id == "a1-b1"
    assert game.picture().startswith("<svg")
    assert len(game.review()) == 3


def test_an_untyped_game_scores_a_table(client):
    assert client.game("greedy-pig").score("final", {"banked": {"Ann": 21}}).winners == ["Ann"]


def test_an_untyped_match_is_played_to_its_end(sdk, plugin_server):
    async def play():
        async with sdk.AsyncReferee(plugin_server.url) as referee:
            computers = [{"player": "Bob", "level": "easy"}]
            new = await referee.game("nim").create_match(PLAYERS, computers=computers)
            match = await referee.game("nim").join_match(new.id, new.invites[0].invite)
            while await match.wait():
                await match.play(match.position.legal_moves[0])
            return match.outcome, await match.record(), match.position

    outcome, record, position = asyncio.run(play())
    assert outcome == sdk.models.Outcome(reason="played_out", winners=position.result.winners)
    assert len(record.moves) == position.ply


@pytest.mark.parametrize(
    "call",
    [
        lambda client: client.game("chess").start(PLAYERS),
        lambda client: client.game("nim/../dots-and-boxes?").start(PLAYERS),
        lambda client: client.game("nim").start(PLAYERS).picture(),
    ],
)
def test_what_the_server_lacks_is_not_found(sdk, client, call):
    with pytest.raises(sdk.ProblemError, match="not_found"):
        call(client)


def test_a_failed_join_by_id_keeps_its_key(sdk, client):
    keys = set()
    for _ in range(2):
        with pytest.raises(sdk.ProblemError) as caught:
            client.game("nim").join_match("none", "none")
        keys.add(caught.value.key)
    assert len(keys) == 1


def test_make_sdk_builds_whole_packages_and_leaves_nothing_to_commit(clone):
    assert not run("git", "ls-files", "--modified", "--others", "--exclude-standard", cwd=clone)
    # `build` makes the wheel from the sdist, so this proves both.
    [wheel] = clone.glob("openapi/python/dist/*.whl")
    with zipfile.ZipFile(wheel) as archive:
        names = archive.namelist()
    for ending in ("py.typed", "models/nim_position.py", "_sync/game.py", "licenses/LICENSE"):
        assert any(name.endswith(ending) for name in names), ending
    [tarball] = clone.glob("openapi/typescript/*.tgz")
    with tarfile.open(tarball) as archive:
        names = archive.getnames()
    assert {"package/LICENSE", "package/README.md", "package/dist/schema.d.ts"} <= set(names)


def test_the_python_client_has_types_for_the_games(clone, python_home, plugin_server, tmp_path):
    [wheel] = clone.glob("openapi/python/dist/*.whl")
    shutil.unpack_archive(wheel, tmp_path, "zip")
    shutil.copy(HERE / "other_games.py", tmp_path)
    python = python_home / "venv/bin/python"
    run(python, "other_games.py", plugin_server.url, cwd=tmp_path)
    mypy = [sys.executable, "-m", "mypy", "--strict", "--python-executable", python]
    run(*mypy, "other_games.py", cwd=tmp_path)


def test_the_typescript_client_has_types_for_the_games(clone, plugin_server, tmp_path):
    package = clone / "openapi" / "typescript"
    (tmp_path / "node_modules").mkdir()
    (tmp_path / "node_modules" / "referee-client").symlink_to(package)
    shutil.copy(HERE / "typescript" / "other-games.mts", tmp_path)
    options = ["--strict", "--skipLibCheck", "--target", "es2022", "--module", "nodenext"]
    run(package / "node_modules/.bin/tsc", *options, "other-games.mts", cwd=tmp_path)
    run("node", "other-games.mjs", plugin_server.url, cwd=tmp_path)


def test_a_wrong_document_stops_the_build_with_the_cause(clone, plugin_server):
    for source, cause in {
        "openapi.json": "neither a URL nor an absolute path",
        f"{plugin_server.url}/v1/games": "not a referee's document",
    }.items():
        script = "node generate.mjs 2>&1"
        folder = clone / "openapi" / "typescript"
        assert cause in run("sh", "-c", script, cwd=folder, status=1, REFEREE_OPENAPI=source)
