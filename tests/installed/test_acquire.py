"""Acquire's bot and its Dutch. Its rules have worked cases of their own, in examples/acquire."""

import ast
from pathlib import Path
from random import Random

import acquire
import polib

from referee.core.advice import suggest
from referee.core.language import placeholders
from referee.core.rules.chance import TrialChance
from referee.installed.finding import served

FOLDER = Path(acquire.__file__).parent


def test_its_bot_beats_two_random_players():
    rules, names, wins = served(acquire.Acquire).newest, ["Ann", "Bob", "Cas"], 0
    for seed in range(6):
        rng, chance, bot = Random(seed), TrialChance(seed), names[seed % 3]
        position, _ = rules.start(rules.Setup(names), chance)
        while legal := rules.legal_moves(position):
            is_bots = rules.to_act(position) == bot
            move = suggest(rules, position)[0].move if is_bots else rng.choice(legal)
            position, _ = rules.apply(position, move, chance)
        wins += rules.result(position).winners == [bot]
    assert wins >= 5


def test_each_of_its_sentences_has_its_dutch():
    sentences = set()
    for node in (
        node for file in FOLDER.glob("*.py") for node in ast.walk(ast.parse(file.read_text()))
    ):
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "say":
            sentences.add(getattr(node.args[0], "value", None))
        elif isinstance(node, ast.Assign) and getattr(node.targets[0], "id", "") in (
            "opening",
            "offer",
        ):
            sentences.add(getattr(node.value, "value", None))
    sentences = {each for each in sentences if isinstance(each, str)}
    sentences |= {each for _, *words in acquire.PHASES.values() for each in words}
    entries = [each for each in polib.pofile(str(FOLDER / "nl.po")) if not each.msgid_plural]
    assert {each.msgid for each in entries} == sentences
    for each in entries:
        assert sorted(placeholders(each.msgstr)) == sorted(placeholders(each.msgid))
