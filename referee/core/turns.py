"""The checks that come before any rule of a game."""

from referee.core.errors import Refusal
from referee.core.facts import Facts
from referee.core.names import fold
from referee.core.shapes import BaseMove
from referee.core.words import play


def check_turn(facts: Facts, to_act: str | None, move: BaseMove) -> None:
    if to_act is None:
        raise Refusal("game_over", facts.turn_rule, play.over())
    if move.player is not None and move.player != to_act and fold(move.player) != fold(to_act):
        raise Refusal("not_your_turn", facts.turn_rule, play.not_your_turn(to_act, move.player))


def wrong_phase(facts: Facts, move: BaseMove, prompt: str) -> Refusal:
    return Refusal("wrong_phase", facts.turn_rule, play.wrong_phase(prompt))
