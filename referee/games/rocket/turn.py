"""Who acts, and what follows an action (SR-2.1)."""

from msgspec.structs import replace

from referee.core.shapes import Event, TurnStarted
from referee.core.words import counted
from referee.games.rocket.position import Position


def to_act(position: Position) -> str | None:
    """The player who must move now, or None when the game is over."""
    if position.veto is not None:
        return position.names[position.veto.waiting_for]
    return None if position.phase == "over" else position.names[position.active]


def prompt(position: Position) -> str:
    """What the player to act is to do."""
    board, veto, name = position.board, position.veto, to_act(position)
    if name is None:
        return "The game is over."
    if veto is None:
        which = "first" if position.actions_left == 2 else "second"
        choices = "extend a line, take a token, or place or move a station"
        return f"{name}, take your {which} action: {choices}."
    line, hex = board.line_names[veto.line], board.hex_names[veto.cell]
    if position.phase == "veto_call":
        mover = position.names[position.active]
        return f"{name}, {mover} wants to extend {line} to {hex}: call a veto, or pass."
    if veto.bid is None:
        return f"{name}, bid shares of {line} to choose its next hex, or pass."
    bid = counted(veto.bid.shares, "share")
    if veto.waiting_for == position.active:
        return f"{name}, bid at least {bid} of {line} to defend {hex}, or pass."
    return f"{name}, bid more than {bid} of {line} to choose its next hex, or pass."


def turn_started(name: str) -> TurnStarted:
    return TurnStarted(name, f"It is {name}'s turn.")


def end_action(position: Position, events: list[Event], extended: int | None = None) -> Position:
    if position.actions_left == 2:
        return replace(position, actions_left=1, extended_line=extended)
    seat = (position.active + 1) % len(position.names)
    events.append(turn_started(position.names[seat]))
    return replace(position, active=seat, actions_left=2, extended_line=None)
