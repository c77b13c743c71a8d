"""Short forms in random games of the built-in games, against a plain model of their rule."""

import msgspec
import pytest

from referee.core.errors import Refusal
from referee.core.notation import UnclearMove, labels, read_moves
from referee.core.playthrough import begin
from tests.conformance.kit import every_game, pick, random_setup, seeds

pytestmark = every_game


def stages(game, rng):
    now = begin(game, *game.start(msgspec.convert(random_setup(game, rng), game.SHAPES.setup)))
    yield now
    while now.ply < 120 and (legal := game.legal_moves(now.position)):
        now = now.play([pick(rng, legal)])
        yield now


def meant_by(typed, full_forms):
    """The rule for short forms, worked out plainly from the words of the full ones."""

    def fits(words):
        rest = iter(words)
        if words[0] in ("pass", "veto", "bid") and typed[0] != words[0]:
            return False
        if words[0] in ("enter", "step", "move") and typed[-1] != words[-1]:
            return False
        return all(word in rest for word in typed)

    fitting = [words for words in map(str.split, full_forms) if fits(words)]
    return [" ".join(words) for words in fitting if len(words) == min(map(len, fitting))]


def test_a_short_form_means_the_legal_move_that_leaves_out_the_fewest_words(game):
    for rng in seeds(14):
        for now in stages(game, rng):
            full_forms = [each.notation for each in labels(game, now.position)]
            for full in rng.sample(full_forms, min(3, len(full_forms))):
                typed = [word for word in full.split() if rng.random() < 0.6]
                if typed in ([], ["roll"]):
                    continue
                expected = meant_by(typed, full_forms)
                moves = read_moves(game, now.position, "  ".join(typed).swapcase())
                if len(expected) == 1:
                    assert now.play(moves).written()[-1].notation == expected[0]
                    continue
                with pytest.raises((UnclearMove, Refusal)) as refused:
                    now.play(moves)
                assert (refused.value.code == "ambiguous_move") == bool(expected)
                if expected:
                    assert refused.value.candidates == expected[:20]
