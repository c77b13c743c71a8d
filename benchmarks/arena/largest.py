"""Time and memory of suggestions on the largest boards: `python -m benchmarks.arena.largest`."""

import resource
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import cycle
from random import Random
from string import ascii_uppercase
from time import process_time
from typing import Any

import msgspec

from benchmarks.arena.hardest import HOLDINGS, at_the_hubs, in_veto, laden, with_long_tracks
from referee.arena.bots import at_random
from referee.core.advice import GameWithBot, suggest
from referee.core.advice.rating import MOST_SUGGESTIONS, Level
from referee.core.rules.protocol import AnyPosition, AnyRules
from referee.games import rocket, yukon
from referee.games.rocket.bot.chart import chart_of as rocket_chart
from referee.games.rocket.facts import GOODS
from referee.games.yukon.bot.chart import chart_of as yukon_chart

FIELDS, CLAIMS, LONGEST_RING = 2000, 300, 30
_LEVELS: tuple[Level, ...] = ("strong", "expert")
_SAMPLES = 40
_LONG_TURN = 500


def rocket_board() -> dict[str, Any]:
    hexes = [f"{column}{row}" for column in ascii_uppercase for row in range(1, 41)]
    sites = Random(0).sample(hexes, 200)
    kinds = ["start"] * 16 + ["city", "city", "city", "town"] * 46
    tokens = {"city": [*GOODS, *GOODS, GOODS[0]]}
    return {
        "supply": {"tracks": 500, "shares": 99, "stations": 20, "passengers": 99},
        "lines": [{"id": f"l{n}", "name": f"Line {n}", "start": f"p{n}"} for n in range(16)],
        "places": [
            {"id": f"p{n}", "name": f"P {n}", "kind": kind, "hex": hex, "tokens": tokens.get(kind)}
            for n, (kind, hex) in enumerate(zip(kinds, sites, strict=True))
        ],
        "hexes": hexes,
    }


def yukon_board(hubs: int, team_size: int) -> dict[str, Any]:
    """Rings of 30 all over the board, each of which also runs through the same `hubs` fields."""
    random, names = Random(0), [f"f{n}" for n in range(FIELDS)]
    others, claims = cycle(names[hubs:]), []
    for number in range(CLAIMS):
        ring = names[:hubs] + [next(others) for _ in range(LONGEST_RING - hubs)]
        random.shuffle(ring)
        claims.append({"id": f"c{number}", "nuggets": random.randint(1, 6), "ring": ring})
    fields = [{"id": name, "x": n % 50, "y": n // 50} for n, name in enumerate(names)]
    return {"team_size": team_size, "starts": names, "claims": claims, "fields": fields}


def set_up(game: AnyRules, board: dict[str, Any]) -> AnyPosition:
    names = [f"Player {seat + 1}" for seat in range(game.FACTS.max_players)]
    setup = msgspec.convert({"players": names, "custom_board": board}, game.SHAPES.setup)
    return game.start(setup)[0]


def samples(game: AnyRules, position: AnyPosition, plies: int) -> Iterator[AnyPosition]:
    """Positions from all through a random game, and turns of hundreds of pips."""
    random = Random(0)
    for ply in range(plies):
        if game.to_act(position) is None:
            return
        if ply % (plies // _SAMPLES) == 0:
            yield position
        if ply % 10 == 0 and game.legal_moves(position, ["roll"]):
            yield _after_ones(game, position)
        move = at_random(game, position, random)
        position, _ = game.apply(position, move, lambda: random.randint(1, 6))


def _after_ones(game: AnyRules, position: AnyPosition) -> AnyPosition:
    for _ in range(_LONG_TURN):
        if rolls := game.legal_moves(position, ["roll"]):
            position, _events = game.apply(position, rolls[0], lambda: 1)
    return position


def _rocket(
    holdings: Sequence[int] = HOLDINGS, stations: int = 0, extensions: int = 0
) -> rocket.Position:
    position = with_long_tracks(set_up(rocket, rocket_board()), extensions)
    return laden(position, 8, holdings, stations)


def _yukon(hubs: int, team_size: int, ones: int) -> yukon.Position:
    return at_the_hubs(set_up(yukon, yukon_board(hubs, team_size)), ones)


HARDEST: dict[str, tuple[GameWithBot[Any], Callable[[], AnyPosition]]] = {
    "8 tokens gone from each city, holdings of 15 to 33": (rocket, _rocket),
    "those, asked for a veto": (rocket, lambda: in_veto(_rocket(), called=False)),
    "those, asked for a bid": (rocket, lambda: in_veto(_rocket(), called=True)),
    "those, with every station placed": (rocket, lambda: _rocket(stations=20)),
    "those, with 19 stations each and long tracks": (rocket, lambda: _rocket(HOLDINGS, 19, 200)),
    "holdings near 999": (rocket, lambda: _rocket((900, 930, 960, 990))),
    "holdings near 999, asked for a bid": (
        rocket,
        lambda: in_veto(_rocket((990, 900, 930, 960)), called=True),
    ),
    "the start, with teams of 30": (yukon, lambda: set_up(yukon, yukon_board(0, 30))),
    "the start, with 15 hubs": (yukon, lambda: set_up(yukon, yukon_board(15, 30))),
    "single stones on 15 hubs, 9 pips": (yukon, lambda: _yukon(15, 1, 9)),
    "teams of 3 on 23 hubs, 9 pips": (yukon, lambda: _yukon(23, 3, 9)),
    "teams of 12 round 5 hubs, 9 pips": (yukon, lambda: _yukon(5, 12, 9)),
}


def _report(game: GameWithBot[Any], name: str, positions: Iterable[AnyPosition]) -> None:
    positions = list(positions)
    times = [
        f"{level} {max(_seconds(game, position, level) for position in positions):.2f} s"
        for level in _LEVELS
    ]
    among = f" at most, of {len(positions)} positions" if len(positions) > 1 else ""
    print(f"{game.FACTS.id}, {name}: {', '.join(times)}{among}", flush=True)


def _seconds(game: GameWithBot[Any], position: AnyPosition, level: Level) -> float:
    rocket_chart.cache_clear()
    yukon_chart.cache_clear()
    began = process_time()
    suggest(game, position, level, MOST_SUGGESTIONS)
    return process_time() - began


def main() -> None:
    boards: list[tuple[str, GameWithBot[Any], dict[str, Any], int]] = [
        ("26 by 40 hexes", rocket, rocket_board(), 2000),
        ("2,000 fields, teams of 30", yukon, yukon_board(0, 30), 600),
        ("2,000 fields with 15 hubs, teams of 30", yukon, yukon_board(15, 30), 600),
        ("2,000 fields with 15 hubs, teams of 2", yukon, yukon_board(15, 2), 120),
    ]
    for name, game, board, plies in boards:
        _report(game, name, samples(game, set_up(game, board), plies))
    for name, (game, build) in HARDEST.items():
        _report(game, name, [build()])
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    print(f"The process peaked at {megabytes:.0f} MB. Each suggestion built its tables afresh.")


if __name__ == "__main__":
    main()
