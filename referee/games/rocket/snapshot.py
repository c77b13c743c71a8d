"""A position as a token keeps it.

Hexes are kept by name and nothing derived is kept, so the engine can change under stored tokens.
The tuples below are a stored format: a change to them needs a new token format and a migration.
"""

from typing import Literal

import msgspec
from msgspec.structs import astuple

from referee.games.rocket.board import Board
from referee.games.rocket.network import assemble
from referee.games.rocket.options import Options
from referee.games.rocket.position import Line, Offer, Player, Position, Status, Turn, Veto

# in the order of section 11 of the rules
_Options = tuple[bool, bool, bool, Literal[1000, 500, 1]]
# money, passengers, stations, token slots (see Board)
_Player = tuple[int, int, tuple[str, ...], bytes]
# status, merged into, locomotive, heading, track, pile, shares
_Line = tuple[Status, int | None, str, int | None, tuple[str, ...], int, tuple[int, ...]]
# line, hex, waiting for, and the bid's seat, shares and hex
_Veto = tuple[int, str, int, tuple[int, int, str] | None]

_encode = msgspec.msgpack.Encoder().encode
_decode = msgspec.msgpack.Decoder(
    tuple[
        tuple[str, ...],
        _Options,
        list[_Player],
        list[_Line],
        Turn,
        _Veto | None,
    ]
).decode


def snapshot(position: Position) -> bytes:
    hexes, veto = position.board.hex_names, position.veto
    size = len(position.board.tokens) // 8 + 1
    players = [
        (p.money, p.passengers, p.stations, p.tokens.to_bytes(size, "little"))
        for p in position.players
    ]
    lines = [
        (n.status, n.merged_into, hexes[n.locomotive], n.heading, n.track, n.pile, n.shares)
        for n in position.lines
    ]
    turn = (position.phase, position.active, position.actions_left, position.extended_line)
    kept: _Veto | None = None
    if veto is not None:
        bid = None if veto.bid is None else (veto.bid.seat, veto.bid.shares, hexes[veto.bid.cell])
        kept = (veto.line, hexes[veto.cell], veto.waiting_for, bid)
    return _encode((position.names, astuple(position.options), players, lines, turn, kept))


def resume(board: Board, snapshot: bytes) -> Position:
    names, options, kept_players, kept_lines, turn, kept_veto = _decode(snapshot)
    cells, bit = board.cells.exact, board.bits.__getitem__
    players = [
        Player(
            money, passengers, stations, sum(map(bit, stations)), int.from_bytes(tokens, "little")
        )
        for money, passengers, stations, tokens in kept_players
    ]
    lines = [
        Line(status, into, cells[locomotive], heading, track, pile, shares)
        for status, into, locomotive, heading, track, pile, shares in kept_lines
    ]
    veto = None
    if kept_veto is not None:
        line, hex, waiting_for, bid = kept_veto
        offer = None if bid is None else Offer(bid[0], bid[1], cells[bid[2]])
        veto = Veto(line, cells[hex], waiting_for, offer)
    return assemble(board, names, Options(*options), players, lines, turn, veto)
