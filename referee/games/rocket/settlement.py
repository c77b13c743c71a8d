"""What an extension causes once its hex is fixed (SR-5.5, from step 3)."""

from msgspec.structs import replace

from referee.core.rules.shapes import Event
from referee.games.rocket.bank import pay
from referee.games.rocket.board import Place
from referee.games.rocket.ending import ending, finish
from referee.games.rocket.events import LocomotiveMoved, PassengerTaken
from referee.games.rocket.isolation import isolate
from referee.games.rocket.merger import merge_if_touching
from referee.games.rocket.network import stations_on, survey
from referee.games.rocket.payouts import Contest, payout
from referee.games.rocket.position import Position, changed, passengers_left
from referee.games.rocket.turn import end_action
from referee.games.rocket.words import narration


def settle(
    position: Position, number: int, cell: int, events: list[Event], *, overruled: bool = False
) -> Position:
    """Move a line's locomotive to `cell`. The mover is `overruled` if another won the veto."""
    near = position.board.near
    disturbed = near[position.lines[number].locomotive] | near[cell]
    position, new_places = _move_locomotive(position, number, cell, events)
    if not overruled:
        position = _take_passenger(position, cell, events)
    for place in new_places:
        position = _pay_place(position, number, place, events)
    position = merge_if_touching(position, number, events)
    position = isolate(position, disturbed, events)
    if reason := ending(position):
        return finish(position, reason, events)
    return end_action(position, events, number)


def _move_locomotive(
    position: Position, number: int, cell: int, events: list[Event]
) -> tuple[Position, list[Place]]:
    board, line = position.board, position.lines[number]
    old, new = board.hex_names[line.locomotive], board.hex_names[cell]
    track_laid, heading = line.heading is not None, board.grid.heading(line.locomotive, cell)
    rails = line.rails & board.open_hexes | 1 << cell
    reached = board.near[cell] & (board.place_hexes ^ line.places)
    moved = replace(
        line,
        locomotive=cell,
        heading=heading,
        track=(*line.track, old) if track_laid else line.track,
        rails=rails,
        beside=board.grid.around(rails),
        places=line.places | reached,
        ahead=board.moves.ahead(number, cell, heading),
    )
    places, ids, names = board.places_in(reached), [], []
    for place in places:
        ids.append(place.id)
        names.append(place.name)
    text = narration.locomotive_moved(board.line_names[number], old, new, names)
    events.append(LocomotiveMoved(board.line_ids[number], old, new, track_laid, ids, text))
    lines = changed(position.lines, number, moved)
    network = survey(board, lines)
    return replace(position, lines=lines, network=network, phase="action", veto=None), places


def _take_passenger(position: Position, cell: int, events: list[Event]) -> Position:
    mover = position.players[position.active]
    of_rivals = position.stations.hexes ^ mover.station_hexes
    if not of_rivals >> cell & 1 or not passengers_left(position):
        return position
    name = position.names[position.active]
    events.append(PassengerTaken(name, narration.passenger_taken(name)))
    mover = replace(mover, passengers=mover.passengers + 1)
    return replace(position, players=changed(position.players, position.active, mover))


def _pay_place(position: Position, number: int, place: Place, events: list[Event]) -> Position:
    line = position.lines[number]
    if place.kind == "city":
        tokens = tuple([(player.tokens & place.slots).bit_count() for player in position.players])
        contest = Contest("city", place.id, tokens)
    elif place.kind == "town":
        contest = Contest("town", place.id, stations_on(position, line), line.places.bit_count())
    else:
        return position
    id = position.board.line_ids[number]
    paid = payout(contest, position.names, position.options, label=place.name, line=id)
    return pay(position, paid, events)
