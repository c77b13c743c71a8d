"""What players do to a match. Each gives a `Change`, or None if all is as asked already."""

from collections.abc import Sequence
from typing import Any

import msgspec

from referee.core.errors import RefereeError, Refusal
from referee.core.registration import Registration
from referee.core.shapes import BaseMove, BaseRoll
from referee.matches.automatic import play_on
from referee.matches.history import playthrough_before, recorded
from referee.matches.match import Change, Match, StoredMove
from referee.matches.seats import invited_seat, own_seat, seats_held
from referee.matches.sitting import Sitting

_OVER = "The match is over."


def join(game: Registration[Any], match: Match, time: int, key: str, invite: str) -> Change | None:
    number = invited_seat(match, invite)
    if number in seats_held(match, key):
        return None
    if match.seats[number].joined:
        detail = f"Another key has joined as {match.seats[number].player} with this invite."
        raise RefereeError("seat_taken", detail)
    sitting = Sitting(game, match, time)
    sitting.change_seat(number, key_hash=key)
    return sitting.close()


def play(
    game: Registration[Any], match: Match, time: int, held: Sequence[int], moves: Sequence[BaseMove]
) -> Change | None:
    """Moves for the seats that are `held`, all or none."""
    if not moves:
        return None
    sitting = Sitting(game, match, time)
    turn_rule = sitting.playthrough.rules.FACTS.turn_rule
    if match.outcome:
        raise Refusal("game_over", turn_rule, _OVER)
    for index, move in enumerate(moves[:-1]):
        if isinstance(move, BaseRoll):  # Whether the next move is refused would tell the throw.
            detail = "A roll must be the last move of a request. Send the next ones after it."
            raise RefereeError("roll_must_be_last", detail, move_index=index + 1)
    for index, move in enumerate(moves):
        try:
            if (number := sitting.to_act) is None:
                raise Refusal("game_over", turn_rule, _OVER)
            seat = sitting.seats[number]
            if number not in held or seat.forfeit:
                why = "has forfeited" if number in held else "is not a seat of this key"
                raise Refusal("not_your_turn", turn_rule, f"{seat.player} is to act, and {why}.")
            sitting.apply(move, listed=0 if index else len(moves))
        except Refusal as refusal:
            refusal.move_index = index
            raise
    return sitting.close()


def is_repeat(
    game: Registration[Any],
    match: Match,
    held: Sequence[int],
    moves: Sequence[BaseMove],
    stored: Sequence[StoredMove],
) -> bool:
    """Whether these moves, for these seats, are the request that `stored` begins with."""
    if not stored or not moves or stored[0].listed != len(moves):
        return False
    before = playthrough_before(game, match, stored[0])
    if before.position.names.index(before.to_act) not in held:
        return False
    try:
        again = before.play(moves).played
    except Refusal:
        return False
    made = [msgspec.structs.replace(each.move, player=each.player) for each in again]
    return made == recorded(before.rules, stored)


def resign(
    game: Registration[Any], match: Match, time: int, key: str, player: str | None
) -> Change | None:
    number = own_seat(match, key, player)
    forfeit = match.seats[number].forfeit
    if match.outcome and forfeit != "resigned":
        raise RefereeError("game_over", _OVER)
    if forfeit:
        return None
    sitting = Sitting(game, match, time)
    sitting.change_seat(number, forfeit="resigned")
    return sitting.close()


def give_orders(
    game: Registration[Any], match: Match, time: int, key: str, request: dict[str, Any]
) -> Change:
    number, sitting = own_seat(match, key, request.get("player")), Sitting(game, match, time)
    orders = msgspec.convert(request, game.orders).checked(sitting.playthrough.position)
    play_on(sitting)  # What the old orders were about to do is as good as done.
    sitting.change_seat(number, orders=msgspec.to_builtins(orders))
    play_on(sitting)
    return sitting.close()
