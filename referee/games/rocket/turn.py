"""Who acts, and what follows an action (SR-2.1)."""

from msgspec.structs import replace

from referee.core.language.words import play
from referee.core.rules.shapes import Event, TurnStarted
from referee.games.rocket.network import resting_line
from referee.games.rocket.position import Position
from referee.games.rocket.words import prompts


def to_act(position: Position) -> str | None:
    """The player who must move now, or None when the game is over."""
    if position.veto is not None:
        return position.names[position.veto.waiting_for]
    return None if position.phase == "over" else position.names[position.active]


def prompt(position: Position) -> str:
    """What the player to act is to do."""
    board, veto, name = position.board, position.veto, to_act(position)
    if name is None:
        return play.over()
    if veto is None:
        return _action_prompt(position, name)
    line, hex = board.line_names[veto.line], board.hex_names[veto.cell]
    if position.phase == "veto_call":
        return prompts.call_veto(name, position.names[position.active], line, hex)
    if veto.bid is None:
        return prompts.open_bidding(name, line)
    if veto.waiting_for == position.active:
        return prompts.defend(name, veto.bid.shares, line, hex)
    return prompts.outbid(name, veto.bid.shares, line)


def _action_prompt(position: Position, name: str) -> str:
    """Offer each kind of action that has a legal move, without listing the moves."""
    board, player = position.board, position.players[position.active]
    sites = position.network.clear & position.stations.beside_none
    loose = player.station_hexes & ~position.network.rails
    return prompts.act(
        name,
        first=position.actions_left == 2,
        extend=_can_extend(position),
        take=bool(board.last_slots & ~position.tokens_taken),
        place=bool(sites) and len(player.stations) < board.supply.stations,
        move=bool(loose and (sites or _can_shift(position, loose))),
    )


def _can_extend(position: Position) -> bool:
    enterable, resting = position.network.enterable, resting_line(position)
    for number, line in enumerate(position.lines):
        if number != resting and line.ahead.hexes & enterable:
            return True
    return False


def _can_shift(position: Position, loose: int) -> bool:
    """Whether one of these stations can move to a hex that only it blocks (SR-4.4)."""
    next_door = position.board.grid.around(loose)
    return bool(next_door & position.network.clear & position.stations.beside_one)


def turn_started(name: str) -> TurnStarted:
    return TurnStarted(name, play.turn_started(name))


def end_action(position: Position, events: list[Event], extended: int | None = None) -> Position:
    if position.actions_left == 2:
        return replace(position, actions_left=1, extended_line=extended)
    seat = (position.active + 1) % len(position.names)
    events.append(turn_started(position.names[seat]))
    return replace(position, active=seat, actions_left=2, extended_line=None)
