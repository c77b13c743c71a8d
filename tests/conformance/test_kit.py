"""The conformance kit on the built-in games, with all that we can tell it of them."""

import json

import pytest

from referee.conformance import Conformance
from referee.core.rules.shapes import type_of
from tests.conformance.kit import knowledge, seeds
from tests.support.api import ROCKET, YUKON
from tests.support.processes import QUICK

# Separators, quotes, verbs and numbers.
ODD_IDS = [
    *("a b", "a, b", "a;b", 'say "a"', "a: b", "back\\slash", '"', ",", ":", " é ", "שלום"),
    *("pass", "veto", "bid", "take", "extend", "roll", "step", "enter", "start", "claim", "gooi"),
    *("1", "2", "3", "-1", "null", "steel"),
]


def with_odd_ids(rng, board):
    """The same board, with other ids for many of the things that it lists."""
    ids = [
        x["id"] for part in board.values() if type(part) is list for x in part if type(x) is dict
    ]
    chosen = rng.sample(sorted(set(ids)), min(len(set(ids)), len(ODD_IDS)))
    text = json.dumps(board)
    for old, new in zip(chosen, rng.sample(ODD_IDS, len(chosen)), strict=True):
        text = text.replace(json.dumps(old), json.dumps(new))
    return json.loads(text)


def without_derived(value):
    derived = ("tracks_left", "passengers_left", "cities", "heading", "places", "nuggets")
    if isinstance(value, dict):
        return {key: without_derived(inner) for key, inner in value.items() if key not in derived}
    return [without_derived(inner) for inner in value] if isinstance(value, list) else value


@pytest.mark.fuzz
class BuiltIn(Conformance):
    @pytest.fixture(autouse=True)
    def _suit_the_boards_to_the_test(self, request):
        """The games' own checks know only tidy ids, and a bundled board makes a long game."""
        name = request.node.name
        self.odd_ids = "notation" in name or "explain" in name or "spelling" in name
        self.bundled = not (QUICK or "match" in name or "damaged" in name or "listed" in name)

    @pytest.fixture
    def match_host(self, host):
        """On each kind of database."""
        return host

    def seeds(self, count):
        for self.number, rng in enumerate(seeds(count)):
            yield rng

    def random_setup(self, rng):
        known = knowledge(self.rules)
        setup = {
            field: value for field, value in known.random_setup(rng).items() if field != "dice"
        }
        if self.bundled and self.number % 60 == 0:
            return setup
        board = known.random_board(rng)
        odd = self.odd_ids and rng.random() < 0.5
        return setup | {"custom_board": with_odd_ids(rng, board) if odd else board}

    def nearly_legal(self, rng, board, state):
        return knowledge(self.rules).random_move(rng, board, state)

    def check_move(self, board, before, events, after):
        assert all(event["text"].endswith(".") for event in events)
        assert all(event["winners"] for event in events if event["type"] == "game_over")
        knowledge(self.rules).check_move(board, before, events, after)

    def _check_refusal(self, refusal):
        rules = {rule.id: rule.text for rule in self.rules.FACTS.rules}
        assert f"`{refusal.code}`" in rules[refusal.rule], "The rule cited lacks the code."

    def _check_order(self, legal):
        order = list(self.served.contract.moves.members)
        types = [order.index(type_of(move)) for move in legal]
        assert types == sorted(types), "The manual gives the order of the types."

    def _check_reasons(self, found):
        assert len(found.refusals) in ([0] if found.moves else [1, 2, 3])

    def _check_translation(self, english, other):
        assert other["prompt"] != english["prompt"]

    def _check_outcomes(self, statuses):
        assert statuses == {200, 422}

    def _bars_spelling(self, problem):
        return False

    def _as_sent(self, rng, state):
        return rng.choice([state, without_derived(state)])


class TestRocket(BuiltIn):
    game = ROCKET


class TestYukon(BuiltIn):
    game = YUKON
