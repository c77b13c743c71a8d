"""The passes that nobody says at a table."""

from collections.abc import Callable, Iterable, Iterator

from referee.core.names.matching import find_player
from referee.core.notation.readings import Sent, Typed
from referee.core.rules.protocol import AnyPosition, AnyRules
from referee.core.rules.shapes import type_of


def with_passes(
    rules: AnyRules, moves: Iterable[Sent], now: Callable[[], AnyPosition]
) -> Iterator[tuple[int, Sent]]:
    """The moves to apply, each with the index of the one sent. `now` is the position reached."""
    if not rules.NOTATION.veto:
        yield from enumerate(moves)
        return
    veto = rules.NOTATION.veto
    passing, only_passes = veto[0], {type_of(veto[0])}

    def in_veto() -> bool:
        return bool(rules.legal_moves(now(), only_passes))

    def is_asked(move: Sent) -> bool:
        if move.player is None:
            return True
        seat = find_player(now().names, move.player)
        return seat is not None and now().names[seat] == rules.to_act(now())

    for index, move in enumerate(moves):
        types = _types(move)
        if isinstance(move, Typed) and not move.readings:
            pass  # Words that mean nothing are refused where the player stands.
        elif passing not in types:
            is_action = types.isdisjoint(veto)
            while in_veto() and (is_action or not is_asked(move)):
                yield index, passing()
        elif not (in_veto() and is_asked(move)):
            continue
        yield index, move


def _types(move: Sent) -> set[type]:
    """Those that a move says it is. One in a veto always does, since it needs its verb."""
    if isinstance(move, Typed):
        return {reading.form.type for reading in move.readings if reading.has_verb}
    return {type(move)}
