"""From a position to its public state."""

from referee.core.rules.shapes import Dice
from referee.games.rocket.board import Board
from referee.games.rocket.hexes import HEADINGS, members
from referee.games.rocket.position import Line, Position, Veto, passengers_left, tracks_left
from referee.games.rocket.state import BidState, LineState, PlayerState, State, VetoState


def describe(position: Position, dice: Dice | None = None) -> State:
    """The public state of a position. This game has no dice."""
    board, names, lines = position.board, position.names, position.lines
    ids, extended = board.line_ids, position.extended_line
    shares = zip(*[line.shares for line in lines], strict=True)
    return State(
        board=board.id,
        options=position.options,
        phase=position.phase,
        active_player=None if position.phase == "over" else names[position.active],
        actions_left=position.actions_left,
        extended_line=None if extended is None else ids[extended],
        tracks_left=tracks_left(position),
        passengers_left=passengers_left(position),
        players=[
            PlayerState(
                name,
                player.money,
                player.passengers,
                player.stations,
                [board.tokens[slot] for slot in members(player.tokens)],
                dict(zip(ids, held, strict=True)),
            )
            for name, player, held in zip(names, position.players, shares, strict=True)
        ],
        lines=[_line(board, id, line) for id, line in zip(ids, lines, strict=True)],
        cities=board.city_states(position.tokens_taken),
        veto=None if position.veto is None else _veto(position, position.veto),
    )


def _line(board: Board, id: str, line: Line) -> LineState:
    if line.merged_into is not None:
        into = board.line_ids[line.merged_into]
        return LineState(
            id=id, status="merged", merged_into=into, track=line.track, pile=0, places=[]
        )
    return LineState(
        id=id,
        status=line.status,
        locomotive=board.hex_names[line.locomotive],
        heading=None if line.heading is None else HEADINGS[line.heading],
        track=line.track,
        pile=line.pile,
        places=board.place_ids(line.places),
    )


def _veto(position: Position, veto: Veto) -> VetoState:
    board, names, bid = position.board, position.names, veto.bid
    return VetoState(
        board.line_ids[veto.line],
        board.hex_names[veto.cell],
        names[veto.waiting_for],
        None if bid is None else BidState(names[bid.seat], bid.shares, board.hex_names[bid.cell]),
    )
