"""Proposing to extend a line (SR-5.1 to SR-5.5, step 1)."""

from msgspec.structs import replace

from referee.core.errors import Refusal
from referee.core.rules.shapes import Event
from referee.games.rocket.events import ExtensionProposed, ShareTaken
from referee.games.rocket.moves import Extend
from referee.games.rocket.network import check_entry, resting_line, survivor_of
from referee.games.rocket.position import Position, changed
from referee.games.rocket.veto import open_veto
from referee.games.rocket.words import narration, refusals


def extension_moves(position: Position) -> list[Extend]:
    enterable, resting = position.network.enterable, resting_line(position)
    moves: list[Extend] = []
    for number, line in enumerate(position.lines):
        if number != resting:
            moves += line.ahead.moves_to[line.ahead.hexes & enterable]
    return moves


def check_extension(position: Position, number: int, cell: int) -> None:
    names = position.board.line_names
    if position.lines[number].status == "merged":
        survivor = names[survivor_of(position.lines, number)]
        raise Refusal("line_merged", "SR-5.1", refusals.line_merged(names[number], survivor))
    if number == resting_line(position):
        detail = refusals.line_already_extended(position.names[position.active], names[number])
        raise Refusal("line_already_extended", "SR-5.4", detail)
    check_entry(position, number, cell)


def extend(position: Position, move: Extend, events: list[Event]) -> Position:
    board, seat = position.board, position.active
    number, cell = board.line(move.line), board.cell(move.hex)
    check_extension(position, number, cell)
    mover, line, hex = position.names[seat], position.lines[number], board.hex_names[cell]
    id, name = board.line_ids[number], board.line_names[number]
    events.append(ExtensionProposed(mover, id, hex, narration.extension_proposed(mover, name, hex)))
    if line.pile and line.status == "active":
        events.append(ShareTaken(mover, id, narration.share_taken(mover, name)))
        shares = changed(line.shares, seat, line.shares[seat] + 1)
        line = replace(line, pile=line.pile - 1, shares=shares)
        position = replace(position, lines=changed(position.lines, number, line))
    return open_veto(position, number, cell, events)
