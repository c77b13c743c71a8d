"""Reading the moment of a state: its phase, its turn and its veto."""

from collections.abc import Iterator
from typing import get_args

from msgspec.structs import replace

from referee.core.errors import Fault, Refusal, outside
from referee.core.names import Index, numbered
from referee.core.words import listed
from referee.games.rocket.board import Board
from referee.games.rocket.ending import ENDINGS, ending
from referee.games.rocket.extension import check_extension
from referee.games.rocket.position import Offer, Phase, Position, Turn, Veto, changed
from referee.games.rocket.state import State
from referee.games.rocket.veto import check_bid, is_asked

_PHASES: dict[str, Phase] = {phase: phase for phase in get_args(Phase)}


def _look_up(index: Index[int], kind: str, name: str, at: str, faults: list[Fault]) -> int:
    found = index.find(name)
    if found is None:
        faults.append(Fault(at, f'There is no {kind} "{name}".'))
    return found or 0


def read_turn(board: Board, state: State, faults: list[Fault]) -> Turn:
    phase = _PHASES.get(state.phase)
    if phase is None:
        faults.append(Fault("/phase", f"Must be {listed(list(_PHASES), 'or')}."))
    if phase == "over":
        for field, value in (("active_player", None), ("actions_left", 0), ("extended_line", None)):
            if getattr(state, field) != value:
                detail = f"Must be {'null' if value is None else value} when the game is over."
                faults.append(Fault(f"/{field}", detail))
        return "over", 0, 0, None
    seat, extended = 0, None
    if state.active_player is None:
        faults.append(Fault("/active_player", "Must name a player until the game is over."))
    else:
        seats = numbered(player.name for player in state.players)
        seat = _look_up(seats, "player", state.active_player, "/active_player", faults)
    faults += outside("/actions_left", state.actions_left, 1, 2)
    if state.extended_line is not None and state.actions_left == 2:
        faults.append(Fault("/extended_line", "Must be null until the first action is settled."))
    elif state.extended_line is not None:
        extended = _look_up(
            board.line_numbers, "line", state.extended_line, "/extended_line", faults
        )
    return phase or "action", seat, state.actions_left, extended


def read_veto(board: Board, state: State, faults: list[Fault]) -> Veto | None:
    given, known = state.veto, len(faults)
    if (given is not None) != (state.phase in ("veto_call", "veto_bid")):
        detail = "There is a veto if, and only if, the phase is veto_call or veto_bid."
        faults.append(Fault("/veto", detail))
    if given is None:
        return None
    seats, offer = numbered(player.name for player in state.players), None
    line = _look_up(board.line_numbers, "line", given.line, "/veto/line", faults)
    cell = _look_up(board.cells, "hex", given.hex, "/veto/hex", faults)
    waiting_for = _look_up(seats, "player", given.waiting_for, "/veto/waiting_for", faults)
    if given.bid is not None:
        seat = _look_up(seats, "player", given.bid.player, "/veto/bid/player", faults)
        hex = _look_up(board.cells, "hex", given.bid.hex, "/veto/bid/hex", faults)
        offer = Offer(seat, given.bid.shares, hex)
    return Veto(line, cell, waiting_for, offer) if len(faults) == known else None


def moment_faults(position: Position, at_fault: set[str]) -> Iterator[Fault]:
    """What does not fit the position. Nothing is built on the pointers in `at_fault`."""
    extended, veto = position.extended_line, position.veto
    if extended is not None and "/extended_line" not in at_fault:
        line = position.lines[extended]
        if line.heading is None and line.status != "merged":
            yield Fault("/extended_line", "That line has not left its start town.")
    if veto is not None and "/active_player" not in at_fault:
        yield from _veto_faults(position, veto)
    if "/phase" in at_fault:
        return
    if veto is not None:
        # The end is judged before the mover takes a share, which may have been the last.
        line = position.lines[veto.line]
        line = replace(line, pile=line.pile + bool(line.shares[position.active]))
        position = replace(position, lines=changed(position.lines, veto.line, line))
    reason = ending(position)
    if reason is not None and position.phase != "over":
        yield Fault("/phase", f"The game is over, since {ENDINGS[reason]} (SR-10.1).")
    if reason is None and position.phase == "over":
        yield Fault("/phase", "Tiles are left and two lines offer shares: play goes on (SR-10.1).")


def _veto_faults(position: Position, veto: Veto) -> Iterator[Fault]:
    try:
        check_extension(position, veto.line, veto.cell)
    except Refusal as refusal:
        about_line = refusal.code.startswith("line_")
        yield Fault("/veto/line" if about_line else "/veto/hex", _cited(refusal))
        if about_line:
            return
    line, mover, bid = position.lines[veto.line], position.active, veto.bid
    if line.status == "active" and line.pile > 0 and not line.shares[mover]:
        yield Fault("/veto/line", "The mover lacks the share that extending gives (SR-5.5).")
    if not is_asked(position, veto, veto.waiting_for):
        name = position.names[veto.waiting_for]
        yield Fault("/veto/waiting_for", f"{name} has no say at this point (SR-6.1 to SR-6.3).")
    if bid is None:
        return
    if position.phase == "veto_call":
        yield Fault("/veto/bid", "There is no bid before a veto is called (SR-6.1).")
    seats = len(position.names)
    if (bid.seat - mover - 1) % seats >= (veto.waiting_for - mover - 1) % seats:
        detail = "The bidder must come before the player who is asked, from the mover's left."
        yield Fault("/veto/bid/player", detail)
        return
    try:
        check_bid(position, replace(veto, bid=None), bid)
    except Refusal as refusal:
        field = "shares" if refusal.rule == "SR-6.2" else "hex"
        yield Fault(f"/veto/bid/{field}", _cited(refusal))


def _cited(refusal: Refusal) -> str:
    return f"{refusal.detail.removesuffix('.')} ({refusal.rule})."
