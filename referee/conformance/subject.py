"""The game under test, what its author may tell the kit of it, and random games."""

import json
from collections.abc import Callable, Iterator, Sequence
from functools import cache, cached_property
from random import Random
from typing import Any, ClassVar, TypeVar

import msgspec

from referee.api.app import create_app
from referee.conformance.clients import KEY, Data, Routes
from referee.conformance.failures import failing_as
from referee.core.rules.protocol import AnyPosition, AnyRules
from referee.core.rules.shapes import BaseMove, Event, Throw
from referee.installed.finding import offered, served
from referee.registry import ServedGame
from referee.service.settings import Settings

T = TypeVar("T")

LONGEST_GAME = 50_000


def plain(value: object) -> Any:
    return json.loads(msgspec.json.encode(value))


def pick(rng: Random, moves: Sequence[T], type_of: Callable[[Any], object] = type) -> T:
    """A random type of move and then a move, so that the many moves of one type do not swamp."""
    chosen = rng.choice(list(dict.fromkeys(map(type_of, moves))))
    return rng.choice([move for move in moves if type_of(move) == chosen])


def pick_listed(rng: Random, position: Data) -> Data:
    move: Data = pick(rng, position["legal_moves"], lambda move: move["type"])
    return move


def first_position(rules: AnyRules, setup: Data) -> AnyPosition:
    return started(rules, setup)[0]


def started(rules: AnyRules, setup: Data) -> tuple[AnyPosition, list[Event]]:
    with failing_as("The game does not start with {}: see `start` and `random_setup`.", setup):
        return rules.start(msgspec.convert(setup, rules.SHAPES.setup))


def applied(
    rules: AnyRules, position: AnyPosition, move: BaseMove, throw: Throw | None = None
) -> tuple[AnyPosition, list[Event]]:
    with failing_as("`legal_moves` lists {}, but making that move fails.", move):
        return rules.apply(position, move, throw)


def random_record(rules: AnyRules, rng: Random, setup: Data, moves: int = LONGEST_GAME) -> Data:
    position, played = first_position(rules, setup), list[object]()
    while len(played) < moves and (legal := rules.legal_moves(position)):
        played.append(move := pick(rng, legal))
        position, _ = applied(rules, position, move)
    return {"game": rules.FACTS.id, "setup": setup, "moves": plain(played)}


def new_client(game: ServedGame[Any], **settings: str) -> Any:
    given = {"REFEREE_SECRET_KEY": KEY, "REFEREE_CACHE_MB": "0", **settings}
    return create_app(Settings.read(given), {game.id: game}).test_client()


@cache
def routes_of(game: str | type) -> Routes:
    found = offered([game])[game] if isinstance(game, str) else served(game)
    return Routes(found, new_client(found))


class Subject:
    game: ClassVar[str | type]
    """The id of an installed game, or its class."""
    effort: ClassVar[float] = 1
    """Multiplies the numbers of random games."""

    def random_setup(self, rng: Random) -> Data:
        """What a set-up has beside `players` and `dice`, such as `options` or a `custom_board`."""
        boards = list(self.rules.BOARDS.bundled)
        return {"board": rng.choice(boards)} if self.served.contract.board else {}

    def nearly_legal(self, rng: Random, board: Any, state: Data) -> Data | None:
        """A move that is well-formed, and may be illegal. Earlier moves are tried in any case."""
        return None

    def check_move(self, board: Any, before: Data, events: list[Data], after: Data) -> None:
        """Assert what else holds for every move, between two states as the API has them."""

    def seeds(self, count: int) -> Iterator[Random]:
        for seed in range(max(1, round(count * self.effort))):
            print(f"Seed {seed}")
            yield Random(seed)

    @cached_property
    def api(self) -> Routes:
        return routes_of(self.game)

    @property
    def served(self) -> ServedGame[Any]:
        return self.api.game

    @property
    def rules(self) -> AnyRules:
        return self.served.newest

    def offers(self, route: str) -> bool:
        return self.served.contract.offers(route)

    def whole_setup(self, rng: Random) -> Data:
        """Any dice are the table's, so that every throw is among the legal moves."""
        count = rng.randint(self.rules.FACTS.min_players, self.rules.FACTS.max_players)
        dice = {"dice": "table"} if "dice" in self.rules.SHAPES.setup.__struct_fields__ else {}
        players = [f"Player {seat}" for seat in range(count)]
        return {"players": players, **dice, **self.random_setup(rng)}

    def some_record(self, rng: Random, moves: int) -> Data:
        return random_record(self.rules, rng, self.whole_setup(rng), moves)


def import_body(position: Data, setup: Data) -> Data:
    custom = {"custom_board": setup["custom_board"]} if "custom_board" in setup else {}
    return {"state": position["state"], **custom}
