"""The actions that are worth trying, out of what may be many thousands."""

from heapq import nlargest

from referee.games import rocket
from referee.games.rocket.bot.appraisal import Appraiser
from referee.games.rocket.bot.chart import Chart, each_bit
from referee.games.rocket.bot.forecast import Forecast

_REACHED_CITY = 0.4
"""A token of a city that a line has is sure to count, which is worth this many arrivals."""
_BESIDE_PLACE = 1.4
"""Lines are drawn to places, so a site next to one is this much better."""
_NEAR_WAYS = 3
"""A station more than this many hexes ahead of a locomotive is too seldom reached."""


def promising_tokens(
    position: rocket.Position, appraiser: Appraiser, count: int
) -> list[rocket.Move]:
    """Tokens of the cities that lines are about to reach, or have reached."""
    future, bits = appraiser.forecast(position), appraiser.chart.place_bits

    def promise(move: rocket.Move) -> float:
        assert isinstance(move, rocket.TakeToken)
        reached = bool(bits[move.city] & future.reached)
        return future.arrivals.get(bits[move.city], 0.0) + _REACHED_CITY * reached

    return nlargest(count, appraiser.trials.legal_moves(position, ["take_token"]), key=promise)


def promising_sites(
    position: rocket.Position, appraiser: Appraiser, count: int
) -> list[rocket.Move]:
    """New stations in the way of the lines."""
    chart = appraiser.chart
    promise = _site_promise(chart, appraiser.forecast(position))
    moves = appraiser.trials.legal_moves(position, ["place_station"])
    return nlargest(count, moves, key=lambda move: promise.get(getattr(move, "hex", ""), 0.0))


def promising_relocations(
    position: rocket.Position, appraiser: Appraiser, count: int
) -> list[rocket.Move]:
    """Moves of the worst placed stations into the way of the lines."""
    promise = _site_promise(appraiser.chart, appraiser.forecast(position))

    def gain(move: rocket.Move) -> float:
        assert isinstance(move, rocket.MoveStation)
        return promise.get(move.hex, 0.0) - promise.get(move.from_hex, 0.0)

    return nlargest(count, appraiser.trials.legal_moves(position, ["move_station"]), key=gain)


def _site_promise(chart: Chart, future: Forecast) -> dict[str, float]:
    """For each hex in sight of a locomotive, roughly what a station there is worth."""
    promise: dict[str, float] = {}
    beside_place = chart.around(chart.place_hexes & ~future.reached)
    for line in future.lines.values():
        for hexes, chance in line.ways[:_NEAR_WAYS]:
            worth = chance * (line.places + line.town_places)
            for bit in each_bit(hexes):
                name, own = chart.names[bit], worth * (_BESIDE_PLACE if bit & beside_place else 1)
                promise[name] = max(own, promise.get(name, 0.0))
    return promise
