"""The call for a veto, and the bidding (SR-6.1 to SR-6.4)."""

from msgspec.structs import replace

from referee.core.errors import Refusal
from referee.core.rules.shapes import Event
from referee.games.rocket.events import BidMade, Passed, VetoCalled, VetoWon
from referee.games.rocket.moves import Bid
from referee.games.rocket.network import check_entry, exits
from referee.games.rocket.position import Offer, Phase, Position, Veto, changed
from referee.games.rocket.settlement import settle
from referee.games.rocket.words import narration, refusals


def lowest_bid(position: Position, veto: Veto, seat: int) -> int:
    """The mover need only match the standing bid; the others must beat it."""
    if veto.bid is None:
        return 1
    return veto.bid.shares + (seat != position.active)


def is_asked(position: Position, veto: Veto, seat: int) -> bool:
    """Whether this player has a say when the round comes to them."""
    held = position.lines[veto.line].shares[seat]
    if not held or (seat == position.active and veto.bid is None):
        return False
    return held >= lowest_bid(position, veto, seat)


def bidding_moves(position: Position, veto: Veto) -> list[Bid]:
    seat, line, names = veto.waiting_for, position.lines[veto.line], position.board.hex_names
    cells = [veto.cell] if seat == position.active else exits(position, line)
    amounts = range(lowest_bid(position, veto, seat), line.shares[seat] + 1)
    return [Bid(shares, names[cell]) for shares in amounts for cell in cells]


def open_veto(position: Position, number: int, cell: int, events: list[Event]) -> Position:
    return _ask_next(position, Veto(number, cell, position.active), "veto_call", events)


def call_veto(position: Position, veto: Veto, events: list[Event]) -> Position:
    name = position.names[veto.waiting_for]
    events.append(VetoCalled(name, narration.veto_called(name)))
    return _ask_next(position, replace(veto, waiting_for=position.active), "veto_bid", events)


def pass_veto(position: Position, veto: Veto, events: list[Event]) -> Position:
    name = position.names[veto.waiting_for]
    events.append(Passed(name, narration.passed(name)))
    return _go_on(position, veto, events)


def bid(position: Position, veto: Veto, move: Bid, events: list[Event]) -> Position:
    board = position.board
    offer = Offer(veto.waiting_for, move.shares, board.cell(move.hex))
    check_bid(position, veto, offer)
    name, hex = position.names[offer.seat], board.hex_names[offer.cell]
    text = narration.bid_made(name, offer.shares, hex)
    events.append(BidMade(name, board.line_ids[veto.line], offer.shares, hex, text))
    return _go_on(position, replace(veto, bid=offer), events)


def check_bid(position: Position, veto: Veto, offer: Offer) -> None:
    board, name, defending = (
        position.board,
        position.names[offer.seat],
        offer.seat == position.active,
    )
    lowest, held = (
        lowest_bid(position, veto, offer.seat),
        position.lines[veto.line].shares[offer.seat],
    )
    if offer.shares < lowest:
        detail = refusals.bid_too_low(name, lowest, offer.shares)
        raise Refusal("bid_too_low", "SR-6.3" if defending else "SR-6.2", detail)
    if offer.shares > held:
        detail = refusals.not_enough_shares(name, held, board.line_names[veto.line], offer.shares)
        raise Refusal("not_enough_shares", "SR-6.2", detail)
    if defending and offer.cell != veto.cell:
        chosen, other = board.hex_names[veto.cell], board.hex_names[offer.cell]
        raise Refusal("must_defend_hex", "SR-6.3", refusals.must_defend_hex(name, chosen, other))
    check_entry(position, veto.line, offer.cell)


def _go_on(position: Position, veto: Veto, events: list[Event]) -> Position:
    if veto.waiting_for == position.active:  # The mover speaks last.
        return _close(position, veto, events)
    return _ask_next(position, veto, position.phase, events)


def _ask_next(position: Position, veto: Veto, phase: Phase, events: list[Event]) -> Position:
    seat = veto.waiting_for
    while True:
        seat = (seat + 1) % len(position.names)
        if is_asked(position, veto, seat):
            return replace(position, phase=phase, veto=Veto(veto.line, veto.cell, seat, veto.bid))
        if seat == position.active:
            return _close(position, veto, events)


def _close(position: Position, veto: Veto, events: list[Event]) -> Position:
    won = veto.bid
    if won is None:
        return settle(position, veto.line, veto.cell, events)
    board, line = position.board, position.lines[veto.line]
    name, hex = position.names[won.seat], board.hex_names[won.cell]
    text = narration.veto_won(name, won.shares, hex)
    events.append(VetoWon(name, board.line_ids[veto.line], won.shares, hex, text))
    line = replace(
        line,
        pile=min(board.supply.shares, line.pile + won.shares),
        shares=changed(line.shares, won.seat, line.shares[won.seat] - won.shares),
    )
    position = replace(position, lines=changed(position.lines, veto.line, line))
    return settle(position, veto.line, won.cell, events, overruled=won.seat != position.active)
