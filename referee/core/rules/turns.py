"""The checks that come before any rule of a game."""

from collections.abc import Sequence

from referee.core.errors import Refusal
from referee.core.language.words import play
from referee.core.names.matching import find_player, fold, unknown_player
from referee.core.rules.facts import Facts
from referee.core.rules.shapes import BaseMove


def check_turn(facts: Facts, to_act: str | None, move: BaseMove, names: Sequence[str] = ()) -> None:
    """Refuse a move that is out of turn. Among `names`, its player is also found loosely."""
    if to_act is None:
        raise Refusal("game_over", facts.turn_rule, play.over())
    if move.player is None or move.player == to_act or fold(move.player) == fold(to_act):
        return
    seat = find_player(names, move.player)
    if seat is not None and names[seat] == to_act:
        return
    detail = play.not_your_turn(to_act, move.player if seat is None else names[seat])
    if names and seat is None:
        detail += f" {unknown_player(names, move.player)}"
    raise Refusal("not_your_turn", facts.turn_rule, detail)


def wrong_phase(facts: Facts, move: BaseMove, prompt: str) -> Refusal:
    return Refusal("wrong_phase", facts.turn_rule, play.wrong_phase(prompt))
