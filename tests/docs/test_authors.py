"""What the manual shows to authors and to those who check the referee."""

import sys
from types import ModuleType

import pytest

from referee.conformance import Conformance
from referee.core.rules.chance import SeededChance
from tests.docs.test_manual import snippets
from tests.support.processes import ROOT


def module_of(page, count, monkeypatch):
    """The first snippets of a page."""
    module = ModuleType("manual")
    module.__file__ = __file__
    monkeypatch.setitem(sys.modules, module.__name__, module)
    for code, _ in snippets(ROOT / "docs" / page, "python")[:count]:
        exec(code, vars(module))
    return module


@pytest.mark.parametrize("name", ["Nim", "TwentyOne", "Tricks"])
def test_the_games_of_the_three_steps_can_be_played(name, monkeypatch):
    game = getattr(module_of("adding-a-game.md", 3, monkeypatch), name)
    kit = type("Kit", (Conformance,), {"game": game, "effort": 0.1})()
    kit.test_random_games_keep_every_property()
    kit.test_the_legal_moves_follow_from_the_view()
    kit.test_a_guess_has_the_view_that_it_came_from()
    assert kit.served.contract.has_secrets == (name == "Tricks")


@pytest.mark.parametrize("count", [1, 6, 171, 256, 40_000, 70_000])
def test_the_manual_finds_the_referees_outcomes(count, monkeypatch):
    outcome, faces = module_of("secrets.md", 1, monkeypatch).outcome, range(count)
    thrown = SeededChance(b"seed").dice(40, faces)
    assert thrown == [outcome(b"seed", number, faces) for number in range(40)]
