"""Reading the moment of a state: its phase, its turn and its veto."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import get_args

from msgspec.structs import replace

from referee.core.errors import Fault, Refusal, outside
from referee.core.language.words.faults import (
    one_of,
    only_value_when_over,
    over_since,
    player_needed,
)
from referee.core.names.matching import find_player, unknown_player
from referee.games.rocket.board import Board
from referee.games.rocket.ending import ending
from referee.games.rocket.extension import check_extension
from referee.games.rocket.position import Offer, Phase, Position, Turn, Veto, changed
from referee.games.rocket.state import State
from referee.games.rocket.veto import check_bid, is_asked
from referee.games.rocket.words import boards, narration, states

_PHASES: dict[str, Phase] = {phase: phase for phase in get_args(Phase)}


def _look_up(
    find: Callable[[str], int | None],
    unknown: Callable[[str], str],
    name: str,
    at: str,
    faults: list[Fault],
) -> int:
    found = find(name)
    if found is None:
        faults.append(Fault(at, unknown(name)))
    return found or 0


def _seat(state: State, name: str, at: str, faults: list[Fault]) -> int:
    names = [player.name for player in state.players]
    return _look_up(partial(find_player, names), partial(unknown_player, names), name, at, faults)


def read_turn(board: Board, state: State, faults: list[Fault]) -> Turn:
    phase = _PHASES.get(state.phase)
    if phase is None:
        faults.append(Fault("/phase", one_of(list(_PHASES))))
    if phase == "over":
        for field, value in (("active_player", None), ("actions_left", 0), ("extended_line", None)):
            if getattr(state, field) != value:
                detail = only_value_when_over("null" if value is None else str(value))
                faults.append(Fault(f"/{field}", detail))
        return "over", 0, 0, None
    seat, extended = 0, None
    if state.active_player is None:
        faults.append(Fault("/active_player", player_needed()))
    else:
        seat = _seat(state, state.active_player, "/active_player", faults)
    faults += outside("/actions_left", state.actions_left, 1, 2)
    if state.extended_line is not None and state.actions_left == 2:
        faults.append(Fault("/extended_line", states.nothing_extended_yet()))
    elif state.extended_line is not None:
        extended = _look_up(
            board.line_numbers.find, board.no_line, state.extended_line, "/extended_line", faults
        )
    return phase or "action", seat, state.actions_left, extended


def read_veto(board: Board, state: State, faults: list[Fault]) -> Veto | None:
    given, known = state.veto, len(faults)
    if (given is not None) != (state.phase in ("veto_call", "veto_bid")):
        faults.append(Fault("/veto", states.veto_and_phase()))
    if given is None:
        return None
    offer = None
    line = _look_up(board.line_numbers.find, board.no_line, given.line, "/veto/line", faults)
    cell = _look_up(board.cells.find, boards.no_hex, given.hex, "/veto/hex", faults)
    waiting_for = _seat(state, given.waiting_for, "/veto/waiting_for", faults)
    if given.bid is not None:
        seat = _seat(state, given.bid.player, "/veto/bid/player", faults)
        hex = _look_up(board.cells.find, boards.no_hex, given.bid.hex, "/veto/bid/hex", faults)
        offer = Offer(seat, given.bid.shares, hex)
    return Veto(line, cell, waiting_for, offer) if len(faults) == known else None


def moment_faults(position: Position, at_fault: set[str]) -> Iterator[Fault]:
    """What does not fit the position. Nothing is built on the pointers in `at_fault`."""
    extended, veto = position.extended_line, position.veto
    if extended is not None and "/extended_line" not in at_fault:
        line = position.lines[extended]
        if line.heading is None and line.status != "merged":
            yield Fault("/extended_line", states.still_on_start_town())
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
        yield Fault("/phase", over_since(narration.why_over(reason), "SR-10.1"))
    if reason is None and position.phase == "over":
        yield Fault("/phase", states.play_goes_on())


def _veto_faults(position: Position, veto: Veto) -> Iterator[Fault]:
    try:
        check_extension(position, veto.line, veto.cell)
    except Refusal as refusal:
        about_line = refusal.code.startswith("line_")
        yield Fault(
            "/veto/line" if about_line else "/veto/hex", states.cited(refusal.detail, refusal.rule)
        )
        if about_line:
            return
    line, mover, bid = position.lines[veto.line], position.active, veto.bid
    if line.status == "active" and line.pile > 0 and not line.shares[mover]:
        yield Fault("/veto/line", states.mover_lacks_share())
    if not is_asked(position, veto, veto.waiting_for):
        name = position.names[veto.waiting_for]
        yield Fault("/veto/waiting_for", states.no_say(name))
    if bid is None:
        return
    if position.phase == "veto_call":
        yield Fault("/veto/bid", states.bid_before_call())
    seats = len(position.names)
    if (bid.seat - mover - 1) % seats >= (veto.waiting_for - mover - 1) % seats:
        yield Fault("/veto/bid/player", states.bidder_out_of_order())
        return
    try:
        check_bid(position, replace(veto, bid=None), bid)
    except Refusal as refusal:
        field = "shares" if refusal.rule == "SR-6.2" else "hex"
        yield Fault(f"/veto/bid/{field}", states.cited(refusal.detail, refusal.rule))
