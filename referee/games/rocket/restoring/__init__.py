"""From a state, perhaps written by hand, to a position that can be played on."""

from collections.abc import Iterator

from referee.core.errors import Fault, mismatch, reject
from referee.core.names.matching import fold
from referee.games.rocket.board import BOARDS
from referee.games.rocket.board_data import BoardData
from referee.games.rocket.describe import describe
from referee.games.rocket.facts import FACTS
from referee.games.rocket.network import assemble, first_lines
from referee.games.rocket.position import Position, passengers_left
from referee.games.rocket.restoring.holdings import read_players, read_shares
from referee.games.rocket.restoring.lines import network_faults, read_lines
from referee.games.rocket.restoring.moment import moment_faults, read_turn, read_veto
from referee.games.rocket.state import State
from referee.games.rocket.words import states


def restore(state: State, custom_board: BoardData | None = None) -> Position:
    """The position of a state. Raises `Invalid` with every fault that it finds."""
    board = BOARDS.of_state(state.board, custom_board)
    names = tuple(player.name for player in state.players)
    faults = list(FACTS.seating_faults(names, "/name"))
    players = read_players(board, state, faults)
    turn = read_turn(board, state, faults)
    veto = read_veto(board, state, faults)
    lines = read_lines(board, state, read_shares(board, state, faults), faults)
    # Even if the railways cannot be laid, what is left in the supply can be judged.
    laid = lines or first_lines(board, len(names))
    position = assemble(board, names, state.options, players, laid, turn, veto)
    faults += _supply_faults(position, state)
    if lines is None or not names:
        reject("invalid_state", faults, "/state")
    faults += network_faults(position, state)
    faults += _derived_line_faults(position, state)
    faults += moment_faults(position, {fault.pointer for fault in faults})
    reject("invalid_state", faults, "/state")
    return position


def _derived_line_faults(position: Position, given: State) -> Iterator[Fault]:
    board, derived = position.board, describe(position)
    yield from mismatch("/tracks_left", given.tracks_left, derived.tracks_left)
    for index, line in enumerate(given.lines):
        true = derived.lines[board.line(line.id)]
        yield from mismatch(f"/lines/{index}/heading", line.heading, true.heading)
        if line.places is not None and _bag(line.places) != _bag(true.places or ()):
            yield from mismatch(f"/lines/{index}/places", line.places, true.places)


def _supply_faults(position: Position, given: State) -> Iterator[Fault]:
    yield from mismatch("/passengers_left", given.passengers_left, passengers_left(position))
    if given.cities is None:
        return
    board = position.board
    unseen = {city.id: city for city in board.city_states(position.tokens_taken)}
    for index, city in enumerate(given.cities):
        place = board.city_ids.find(city.id)
        if place is None:
            yield Fault(f"/cities/{index}/id", board.no_city(city.id))
        elif (left := unseen.pop(place.id, None)) is None:
            yield Fault(f"/cities/{index}/id", states.city_twice(city.id))
        elif _bag(city.tokens) != _bag(left.tokens):
            yield from mismatch(f"/cities/{index}/tokens", list(city.tokens), list(left.tokens))
    for id in unseen:
        yield Fault("/cities", states.city_missing(id))


def _bag(names: list[str] | tuple[str, ...]) -> list[str]:
    return sorted(map(fold, names))
