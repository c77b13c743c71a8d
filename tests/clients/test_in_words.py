"""A position as a short text: it fits, and it tells the legal moves truly."""

import re
import sys
from importlib import import_module
from random import Random

import msgspec
import pytest

from referee.arena.bots import at_random
from referee.core.playthrough import start
from referee.games import rocket, yukon
from referee.installed.finding import served
from tests.installed.cant_stop import CantStop
from tests.installed.cards import HighCard
from tests.installed.pig import Pig
from tests.support.processes import ROOT

sys.path.append(str(ROOT / "examples" / "acquire"))
ACQUIRE = served(import_module("acquire").Acquire).newest

GAMES = [rocket, yukon, ACQUIRE, *(served(game).newest for game in (CantStop, HighCard, Pig))]


def positions(rules, name="Player {}"):
    """Every seventh of a random game with a full table, and its last."""
    players = [name.format(seat) for seat in range(rules.FACTS.max_players)]
    game, random = start(rules, rules.SHAPES.setup(players), seed=b"seed"), Random(1)
    while True:
        is_last = game.to_act is None or game.ply == 300
        if is_last or game.ply % 7 == 0:
            yield msgspec.to_builtins(game.seen_by(game.to_act).view(include=["labels"]))
        if is_last:
            return
        game = msgspec.structs.replace(game, events=())
        game = game.play([at_random(rules, game.position, random)])


def spelled_out(line):
    """The moves that a line stands for, by its legend."""
    if found := re.search(r"\{([^{}]*)\}", line):
        before, after = line[: found.start()], line[found.end() :]
        return {move for way in found[1].split("|") for move in spelled_out(before + way + after)}
    if found := re.search(r"(\S*?)(\d+)\.\.\1(\d+)", line):
        ids = [f"{found[1]}{number}" for number in range(int(found[2]), int(found[3]) + 1)]
        return spelled_out(line.replace(found[0], "{" + "|".join(ids) + "}", 1))
    return {line}


def move_lines(text, position):
    verbs = {label["notation"].split()[0] for label in position["labels"]}
    return text.partition("B5:\n")[2].splitlines()[: len(verbs)]


@pytest.mark.parametrize("rules", GAMES, ids=lambda rules: rules.FACTS.id)
def test_every_position_fits_with_its_prompt_and_its_moves(sdk, rules):
    for position in positions(rules):
        text = sdk.in_words(position)
        assert len(text.encode()) <= 2000
        assert position["prompt"] in text
        assert "[cut short]" not in text
        assert not re.search(r"Left out:.*(players[,.](?!tokens)|lines[,.]\s|locomotive)", text)
        lines = move_lines(text, position)
        outlined = {line.split()[0] for line in lines if line.endswith("combinations)")}
        assert outlined <= {"move", "buy"}
        exact = [line for line in lines if line.split()[0] not in outlined]
        legal = [label["notation"] for label in position["labels"]]
        assert {move for line in exact for move in spelled_out(line)} == {
            move for move in legal if move.split()[0] not in outlined
        }


def test_many_lists_are_told_by_their_items(sdk):
    position = max(positions(ACQUIRE), key=lambda each: len(each["labels"]))
    [line] = move_lines(sdk.in_words(position), position)
    found = re.fullmatch(r"buy <a list of up to 3 of \{(.+)\}, such as (.+)> false \(only .*", line)
    assert set(found[1].split("|")) == {
        chain for move in position["legal_moves"] for chain in move["chains"]
    }
    assert f"buy {found[2]} false" in [label["notation"] for label in position["labels"]]


def test_the_longest_names_fit_too(sdk):
    for position in positions(rocket, "𠮷" * 39 + "{}"):
        text = sdk.in_words(position)
        assert len(text.encode()) <= 2000
        verbs = {label["notation"].split()[0] for label in position["labels"]}
        assert {line.split()[0] for line in move_lines(text, position)} == verbs


def test_what_is_left_out_is_named_and_is_there_without_a_limit(sdk):
    position = next(positions(rocket))
    short = sdk.in_words(position, 1800)
    assert short.endswith("\nLeft out: cities.")
    assert "\ncities" not in short
    whole = sdk.in_words(position, None)
    assert "\ncities (id|tokens):\n" in whole
    assert "Left out" not in whole


def test_a_small_position_in_full(sdk):
    cards = served(HighCard).newest
    setup = cards.SHAPES.setup(["Ann", "Bob"], dice="table")
    game = start(cards, setup, chance=["c1", "c2", "c3", "d1", "h2", "s3"]).seen_by("Ann")
    assert sdk.in_words(msgspec.to_builtins(game.view(include=["labels"]))).splitlines() == [
        "It is Ann's turn.",
        "Scores, from seat 0: Ann 0, Bob 0",
        "Legal moves, where {a|b} is a or b, and B3..B5 is B3, B4 or B5:",
        "play {c1..c3}",
        "knock",
        "seat: 0",
        "hands: [c1..c3] [- - -]",
        "played: -",
        "tricks: 0 0",
        "has_knocked: no",
        "thrown_by: the table",
    ]
    with pytest.raises(ValueError, match="labels"):
        sdk.in_words(msgspec.to_builtins(game.view()))
