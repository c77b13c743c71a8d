"""`referee arena`, with its real processes."""

import json
import os
import signal
import subprocess

import pytest
from click.testing import CliRunner

from referee import cli
from referee.arena import ArenaError
from referee.arena.bots import load_bot
from tests.support.api import ROCKET, YUKON
from tests.support.plugins import SAMPLES, declare
from tests.support.processes import BIN, ROOT, clean_environment

BOTS = "tests.arena.bots"


@pytest.fixture(autouse=True)
def installed(tmp_path, monkeypatch):
    declare(tmp_path, SAMPLES)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.chdir(tmp_path)


def referee(*arguments):
    return CliRunner().invoke(cli.main, arguments, catch_exceptions=False)


def test_a_bot_in_the_current_folder_plays_an_installed_game(tmp_path):
    (tmp_path / "mine.py").write_text("def choose(game, position):\n    return 'pass'\n")
    options = ["--games", "10", "--records", "saved", "--setup", '{"options": {"goal": 12}}']
    run = referee("arena", "greedy-pig", "mine:choose", "strong", "--opening", "0", *options)
    assert run.exit_code == 0
    assert [" ".join(line.split()[:7]) for line in run.stdout.splitlines()] == [
        "Pig: 10 games with seed 0",
        "Bot Wins Win rate 95% interval Mean",
        "mine:choose 0 0.0% 0.0% to 27.8% 0.0",
        f"strong 10 100.0% 72.2% to 100.0% {run.stdout.split()[-2]}",
    ]
    files = sorted((tmp_path / "saved").iterdir())
    setups = [json.loads(file.read_text())["setup"] for file in files]
    assert [each["players"][0] for each in setups] == ["mine:choose", "strong"] * 5
    assert setups[0]["options"] == {"goal": 12}
    assert "1. strong" in referee("replay", "saved/01.json").stdout


@pytest.mark.parametrize("when", ["", "    "], ids=["on loading", "in a move"])
def test_each_bot_has_the_modules_of_its_own_folder(tmp_path, when):
    for name, pick in {"ann": "return moves[0]", "bob": "raise ValueError('Bob')"}.items():
        (tmp_path / name / "parts").mkdir(parents=True)
        (tmp_path / name / "parts" / "helper.py").write_text(f"def pick(moves):\n    {pick}\n")
        lines = ["def choose(game, position):", "    return pick(game.legal_moves(position))"]
        lines.insert(bool(when), f"{when}from parts.helper import pick")
        (tmp_path / name / "bot.py").write_text("\n".join(lines))
    bots = ["ann/bot.py:choose", "bob/bot.py:choose"]
    run = referee("arena", "nim", *bots, "--games", "2", "--opening", "0", "--processes", "1")
    assert run.output.count("bob/bot.py:choose loses: it raised ValueError: Bob") == 2
    rows = {words[0]: words for words in map(str.split, run.stdout.splitlines()) if words}
    assert (rows[bots[0]][1], rows[bots[1]][-2:]) == ("2", ["-", "2"])


def test_bots_that_end_or_block_their_process_lose_and_the_game_goes_on():
    bots = [f"{BOTS}:dies", f"{BOTS}:hangs", "random"]
    options = ["--games", "1", "--opening", "0", "--seconds", "2", "--records", "."]
    run = referee("arena", ROCKET, *bots, *options)
    died, hung, _title, _headings, *rows = run.stdout.splitlines()
    assert died == f"Game 1, move 1: {BOTS}:dies loses: it ended its process with status 7"
    assert hung == f"Game 1, move 3: {BOTS}:hangs loses: it made no move in 2 s"
    assert [(row.split()[1], row.split()[-1]) for row in rows[:3]] == [
        ("0", "1"),
        ("0", "1"),
        ("1", "0"),
    ]
    assert "1. random" in referee("replay", "1.json").stdout


def test_ctrl_c_stops_every_process_without_a_traceback():
    command = [BIN / "referee", "arena", ROCKET, f"{BOTS}:hangs", "random", "--seconds", "999"]
    with subprocess.Popen(
        [*command, "--processes", "1"],
        cwd=ROOT,
        env=clean_environment(),
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        # A shell's background job ignores Ctrl-C, and so would all that it starts.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as arena:
        try:
            worker = int(arena.stderr.readline().split()[-1])
        finally:
            os.killpg(arena.pid, signal.SIGINT)
        assert arena.stderr.read() == "Stopped after 0 of 60 games.\n"
    assert arena.returncode == 130
    with pytest.raises(ProcessLookupError):
        os.kill(worker, 0)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["chess", "easy", "easy"], "'chess' is not installed. There are stephensons-rocket"),
        ([ROCKET], "Missing argument 'BOT...'"),
        (["nim", "easy", "easy", "easy"], "Give a bot for each seat."),
        ([ROCKET, "easy", "easy", "--setup", "{"], "--setup"),
        ([ROCKET, "easy", "easy", "--setup", "[]"], "Give a JSON object"),
        ([ROCKET, "easy", "easy", "--setup", '{"bord": "x"}'], "/bord"),
        ([ROCKET, "easy", "easy", "--setup", '{"board": "moon"}'], "moon"),
        ([YUKON, "easy", "easy", "--setup", '{"dice": "table"}'], "throws the dice"),
        ([ROCKET, "easy", "easy", "--games", "0"], "--games"),
        ([ROCKET, "easy", "storng", "--processes", "1"], "There is no bot 'storng'. Give random"),
    ],
)
def test_a_contest_that_cannot_be_played_is_refused_with_the_cause(arguments, cause):
    run = referee("arena", *arguments)
    assert (run.exit_code, run.stdout) == (2, "")
    assert cause in run.stderr


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("nowhere:choose", "No module named 'nowhere'"),
        (f"{BOTS}:nothing", "has no attribute 'nothing'"),
        (f"{BOTS}:takes_one", "must be a function of (game, position)"),
        (f"{BOTS}:os", "must be a function of (game, position)"),
        ("broken:choose", "SyntaxError: invalid syntax (broken.py, line 1)"),
        ("folder/quits.py:choose", "SystemExit: 1 (quits.py, line 1)"),
        ("folder/no.py:choose", "There is no file folder/no.py"),
        ("my.bot.py:choose", "no dot in my.bot"),
        ("json:choose", "json.py needs another name"),
    ],
)
def test_a_bot_that_cannot_be_loaded_is_named_with_the_cause(tmp_path, name, cause):
    (tmp_path / "folder").mkdir()
    (tmp_path / "folder" / "quits.py").write_text("raise SystemExit(1)")
    (tmp_path / "broken.py").write_text("def def")
    (tmp_path / "my.bot.py").touch()
    (tmp_path / "json.py").write_text("choose = max")
    with pytest.raises(ArenaError) as refused:
        load_bot(name)
    assert name in str(refused.value)
    assert cause in str(refused.value)
