"""Which games a server offers, and what a change in the installed packages does."""

import sys
from importlib import invalidate_caches

import pytest
from click.testing import CliRunner

from referee import cli
from referee.api.app import create_app
from referee.conformance.clients import MatchTable
from referee.core.advice import suggest
from referee.core.review import review
from referee.games import rocket
from referee.installed import load_game
from referee.installed.finding import offered
from referee.service.settings import Settings
from tests.support.api import ROCKET, YUKON
from tests.support.matches import listing
from tests.support.plugins import SAMPLES, declare
from tests.support.processes import KEY, ROOT, serving

NIM = (ROOT / "tests" / "installed" / "nim.py").read_text()


@pytest.fixture
def site(tmp_path, monkeypatch):
    """Stands for site-packages."""
    monkeypatch.syspath_prepend(tmp_path)
    # Bytecode would hide an edit that comes within a second and keeps the size.
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    yield tmp_path
    sys.modules.pop("own_game", None)


def install(site, source, id="nim", **more):
    (site / "own_game.py").write_text(source)
    sys.modules.pop("own_game", None)
    declare(site, {id: "own_game:Nim"}, **more)
    invalidate_caches()


def client(**settings):
    return create_app(Settings.read({"REFEREE_SECRET_KEY": KEY} | settings)).test_client()


def ids(client):
    return [game["id"] for game in client.get("/v1/games").json["games"]]


def test_installed_games_come_after_the_built_in_ones_unless_some_are_picked(site):
    declare(site, SAMPLES)
    assert ids(client())[:2] == [ROCKET, YUKON]
    assert set(SAMPLES) <= set(ids(client()))
    picked = client(REFEREE_GAMES=f" NIM, {YUKON},nim,")
    assert ids(picked) == ["nim", YUKON]
    assert picked.post(f"/v1/games/{ROCKET}/start", json={}).status_code == 404
    assert not [path for path in picked.get("/openapi.json").json["paths"] if ROCKET in path]
    with pytest.raises(SystemExit, match=r"REFEREE_GAMES names 'chess'.* nim"):
        client(REFEREE_GAMES="nim,chess")


def test_the_committed_document_is_the_same_whatever_is_installed(site):
    declare(site, SAMPLES)
    assert "/v1/games/nim/moves" in CliRunner().invoke(cli.main, ["openapi"]).output
    printed = CliRunner().invoke(cli.main, ["openapi", "--built-in"]).stdout
    assert printed == (ROOT / "openapi" / "openapi.json").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("own_bot", "best"),
    [
        ("", (0, 1)),
        ("def rate(self, state, moves, level): return [m.count for m in moves]\n    ", (2, 5)),
    ],
)
def test_the_library_plays_an_installed_game_with_its_own_bot_or_the_plain_one(site, own_bot, best):
    install(site, NIM.replace("def winners", f"{own_bot}def winners"))
    nim = load_game("nim")
    position, _ = nim.start(nim.Setup(players=["Ann", "Bob"]))
    move = suggest(nim, position)[0].move
    assert (move.heap, move.count) == best
    assert nim.to_act(nim.apply(position, move)[0]) == "Bob"
    assert review(nim, nim.judge, position, nim.legal_moves(position)[:1]).plies[0].best == move


def test_the_library_raises_ordinary_errors_for_a_game_that_it_cannot_load(site):
    install(site, "raise ValueError('a part is missing')")
    with pytest.raises(ImportError, match=r"the plug-in nim .*a part is missing"):
        load_game("nim")
    with pytest.raises(LookupError, match=r"'chess' is not installed.* nim"):
        load_game("chess")
    assert load_game(ROCKET) is rocket


def test_the_command_line_replays_an_installed_game(site):
    declare(site, SAMPLES)
    record = '{"game": "nim", "setup": {"players": ["A", "B"]}, "notation": "0 3, 1 4, take 2 5"}'
    assert (
        "The game is over. A wins." in CliRunner().invoke(cli.main, ["replay", "-"], record).output
    )


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("from referee", "import lost_module\nfrom referee", "No module named 'lost_module'"),
        ("class Heaps", "raise SystemExit('Two\\nlines')\nclass Heaps", "Two lines"),
        ("class Heaps", "class (", "SyntaxError"),
        ("class Nim(", "class Other(", "has no attribute 'Nim'"),
        ("Nim(Game[Heaps, Take])", "Nim", "no subclass of referee.plugin.Game"),
        ("Game[Heaps, Take]", "Game", "must name a struct and the moves"),
        ("def apply", "def play", "it lacks apply"),
        ("def winners", "def victors", "scores or winners"),
        ("def winners", "def __init__(self): ...\n    def winners", "it has __init__"),
        (
            "def winners",
            "def plan(self, board): ...\n    def winners",
            "plan must be a classmethod",
        ),
        ("    count: int", "    player: int", "Take.player is the referee's own"),
        ("    def start", "    options = Heaps((), 0)\n    def start", "Missing required argument"),
        ("(3, 4, 5), 0", "(3, 4, 5), -1", "to_act must give a seat"),
        ("(3, 4, 5), 0", "(3, 4, 5), 1 / 0", "ZeroDivisionError in own_game, line 20"),
        ("1 - state.seat), []", "1 - state.seat), [Take(0, 0)]", "not among the game's events"),
        ("return [Take(", "return [Move() if n else Take(", "which Game[...] does not name"),
        ("def winners", "def draw(self, state): ...\n    def winners", "needs plan"),
        ('"nim", "Nim"', '"Nim!", "Nim"', "its id must be"),
        ('"nim", "Nim"', '"other", "Nim"', "has the id other"),
        ("range(2, 3)", "2", "its seats must be"),
        ("tuple[int, ...]", "frozenset[int]", "Heaps.sizes: a set's order"),
        ("seat: int", "seat: object", "Heaps.seat: use bool"),
        ("(3, 4, 5)", "(0, 0, 0)", "no legal move"),
    ],
)
def test_a_plug_in_that_fails_stops_the_start_with_a_line_that_names_it(site, old, new, cause):
    install(site, NIM.replace(old, new, 1), package="my_games")
    with pytest.raises(SystemExit) as stop:
        client()
    (line,) = str(stop.value).splitlines()
    assert line.startswith("referee: the plug-in nim (own_game:Nim, from my_games 1.0)")
    assert cause in line
    assert ids(client(REFEREE_GAMES=ROCKET)) == [ROCKET]


@pytest.mark.parametrize(
    ("id", "cause"),
    [
        (YUKON, "repeats the id of a built-in game"),
        ("nim", "repeats the id of nim .*from my_games"),
        ("rocket", f"{ROCKET} has its name"),
    ],
)
def test_an_id_is_taken_once(site, id, cause):
    declare(site, SAMPLES)
    install(site, NIM.replace('"nim"', f'"{id}"'), id, package="my_games")
    with pytest.raises(SystemExit, match=cause):
        offered()


def test_gunicorn_stops_with_that_line_and_no_traceback(site):
    install(site, "raise ImportError('a part is missing')")
    with (
        pytest.raises(AssertionError, match=r"the plug-in nim .*a part is missing") as stop,
        serving(site, PYTHONPATH=site, REFEREE_GAMES=""),
    ):
        pass
    assert "Traceback" not in str(stop.value)


def test_an_upgrade_outdates_the_cache(site, redis_server):
    redis_server.start()

    def replay(source, **package):
        install(site, source, **package)
        host = client(REDIS_URL=redis_server.url, REFEREE_REDIS_TIMEOUT_MS="5000")
        answer = host.post("/v1/games/nim/replay", json={"setup": {"players": ["Ann", "Bob"]}})
        assert host.get("/healthz").json["cache"]["state"] == "up"  # The write has gone out.
        return answer.headers["Cache-Status"].endswith("hit"), answer.json["state"]["table"][
            "sizes"
        ]

    assert replay(NIM) == (False, [3, 4, 5])
    assert replay(NIM) == (True, [3, 4, 5])
    assert replay(NIM, version="1.1") == (False, [3, 4, 5])
    assert replay(NIM.replace("(3, 4, 5)", "(1, 2)"), version="1.1") == (False, [1, 2])


def test_matches_outlast_the_removal_of_their_game(site, tmp_path_factory):
    settings = {"DATABASE_URL": f"sqlite:///{tmp_path_factory.mktemp('kept')}/matches.sqlite"}
    install(site, NIM)
    table = MatchTable(client(**settings), offered()["nim"])
    before = table.play("Ann", {"type": "take", "heap": 0, "count": 1})
    token = table.client.post("/v1/games/nim/start", json={"players": ["A", "B"]}).json["token"]

    declare(site, {})
    table.client = client(**settings)
    assert table.client.get(table.path).status_code == 404
    assert listing(table.client, table.keys["Ann"])["matches"] == []
    CliRunner(env=settings).invoke(cli.main, ["matches", "export", str(site / "backup")])
    assert table.id in (site / "backup").read_text()

    install(site, NIM.replace("    seat: int\n", "    turn: int\n").replace(".seat", ".turn"))
    table.client = client(**settings)
    assert table.get(status=422)["code"] == "unsupported_version"
    refused = table.client.post("/v1/games/nim/moves", json={"token": token})
    assert refused.json["code"] == "unsupported_version"

    install(site, NIM.replace("    seat: int\n", "    seat: int\n    new: bool = False\n"))
    table.client = client(**settings)
    assert table.client.get(table.path).json["revision"] == before["revision"]
    after = table.send("moves", "Bob", {"ply": 1, "notation": "take 0 2"}).json
    assert after["position"]["state"]["table"] == {"sizes": [0, 4, 5], "seat": 0, "new": False}
