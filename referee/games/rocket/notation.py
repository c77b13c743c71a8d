"""This game's verbs, names and spots."""

from collections.abc import Iterator, Sequence

from referee.core.notation.forms import Kind, Notation, itself, one_of
from referee.games.rocket.board import Board
from referee.games.rocket.facts import GOODS
from referee.games.rocket.geometry import find_spots
from referee.games.rocket.hexes import members
from referee.games.rocket.moves import (
    Bid,
    CallVeto,
    Extend,
    Move,
    MoveStation,
    Pass,
    PlaceStation,
    TakeToken,
)
from referee.games.rocket.position import Position
from referee.games.rocket.veto import lowest_bid
from referee.games.rocket.words import moves as words
from referee.games.rocket.words import pieces


def _hex(board: Board, word: str) -> str | None:
    cell = board.cells.resolve(word)
    return None if cell is None else board.hex_names[cell]


def _line(board: Board, word: str) -> str | None:
    number = board.line_numbers.resolve(word)
    return None if number is None else board.line_ids[number]


def _city(board: Board, word: str) -> str | None:
    city = board.city_ids.resolve(word)
    return None if city is None else city.id


def _locomotive_hex(position: Position, line: str) -> str:
    return position.board.hex_names[position.lines[position.board.line(line)].locomotive]


def _city_hex(position: Position, city: str) -> str:
    return position.board.hex_names[position.board.city(city).cell]


def _text(position: Position, move: Move) -> str:
    board = position.board
    match move:
        case MoveStation():
            return words.move_station(move.from_hex, move.hex)
        case PlaceStation():
            return words.place_station(move.hex)
        case Extend():
            return words.extend(board.line_names[board.line(move.line)], move.hex)
        case TakeToken():
            return words.take_token(move.good, board.city(move.city).name)
        case Bid():
            return words.bid(move.shares, move.hex)
        case CallVeto():
            return words.call_veto()
        case Pass():
            return words.pass_veto()


def _meant(position: Position, spots: Sequence[str]) -> Iterator[Move]:
    board, veto = position.board, position.veto
    if veto and position.phase == "veto_bid":
        locomotive = board.hex_names[position.lines[veto.line].locomotive]
        for hex in [hex for hex in reversed(spots) if hex != locomotive] or spots:
            yield Bid(lowest_bid(position, veto, veto.waiting_for), hex)
    if len(spots) == 1:
        yield from _meant_by_one(position, spots[0])
        return
    own = position.players[position.active].stations
    moves: list[Move] = []
    for origin, hex in (spots, spots[::-1]):
        moves += [Extend(id, hex) for id, at in _locomotives(position) if at == origin]
        moves += [MoveStation(origin, hex)] * (origin in own)
    yield from moves or [MoveStation(*spots)]


def _locomotives(position: Position) -> list[tuple[str, str]]:
    lines = zip(position.board.line_ids, position.lines, strict=True)
    names = position.board.hex_names
    return [(id, names[line.locomotive]) for id, line in lines if line.status != "merged"]


def _meant_by_one(position: Position, hex: str) -> Iterator[Move]:
    """The piece that stands there comes first, and then what could go there."""
    board, cell = position.board, position.board.cell(hex)
    around = board.grid.around(1 << cell) & board.hexes & ~(1 << cell)
    beside = [board.hex_names[each] for each in members(around)] or [hex]
    ahead, behind = [], []
    for id, at in _locomotives(position):
        line = position.lines[board.line(id)]
        reach = [board.hex_names[to] for to in line.ahead.cells]
        if at == hex:
            yield from (Extend(id, to) for to in reach or beside[:1])
        elif hex in reach:
            ahead.append(Extend(id, hex))
        elif at in beside:
            behind.append(Extend(id, hex))
    if place := board.place_at.get(cell):
        yield from (TakeToken(place.id, board.tokens[slot].good) for slot in members(place.slots))
    own = position.players[position.active].stations
    if hex in own:
        yield MoveStation(hex, beside[0])
    yield from ahead
    yield PlaceStation(hex)
    yield from behind
    if position.stations.hexes >> cell & 1 and hex not in own:
        yield MoveStation(hex, beside[0])
    elif loose := [at for at in own if at != hex and not board.bits[at] & position.network.rails]:
        yield MoveStation(loose[0], hex)


_HEX = Kind(_hex, spot=itself)

NOTATION = Notation(
    Move,
    find_spots,
    verbs={TakeToken: "take", PlaceStation: "place", MoveStation: "move", CallVeto: "veto"},
    spoken_verbs=words.verbs,
    sentences=words.sentences,
    kinds={
        "hex": _HEX,
        "from_hex": _HEX,
        "line": Kind(
            _line, lambda board: zip(board.line_names, board.line_ids, strict=True), _locomotive_hex
        ),
        "city": Kind(
            _city, lambda board: ((each.name, each.id) for each in board.cities), _city_hex
        ),
        "good": one_of(GOODS, lambda: ((pieces.good(id), id) for id in GOODS)),
    },
    needs_last=[MoveStation],
    veto=[Pass, CallVeto, Bid],
    text=_text,
    meant=_meant,
)
