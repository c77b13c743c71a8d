"""The game under test, what its author may tell the kit of it, and random games."""

import json
from collections.abc import Callable, Iterator, Sequence
from functools import cache, cached_property
from random import Random
from typing import Any, ClassVar, TypeVar

import msgspec

from referee.api.app import create_app
from referee.conformance.chance import sent, table_chance
from referee.conformance.clients import KEY, Data, Routes
from referee.conformance.failures import failing_as
from referee.core.playthrough import AnyPlaythrough, set_up
from referee.core.rules.chance import Chance, GivenChance
from referee.core.rules.protocol import AnyPosition, AnyRules
from referee.core.rules.shapes import BaseMove, Event, Throw
from referee.installed.finding import offered, served
from referee.registry import ServedGame
from referee.service.settings import Settings
from referee.service.token_games import TokenGames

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


def first_position(rules: AnyRules, setup: Data, chance: Chance | None = None) -> AnyPosition:
    return started(rules, setup, chance).position


def started(rules: AnyRules, setup: Data, chance: Chance | None = None) -> AnyPlaythrough:
    with failing_as("The game does not start with {}: see `start` and `random_setup`.", setup):
        return set_up(rules, msgspec.convert(setup, rules.SHAPES.setup), chance)


def applied(
    rules: AnyRules, position: AnyPosition, move: BaseMove, throw: Throw | None = None
) -> tuple[AnyPosition, list[Event]]:
    with failing_as("`legal_moves` lists {}, but making that move fails.", move):
        return rules.apply(position, move, throw)


def random_record(rules: AnyRules, rng: Random, setup: Data, moves: int = LONGEST_GAME) -> Data:
    chance = table_chance(rules, rng)
    position, played = first_position(rules, setup, chance), list[object]()
    while len(played) < moves and (legal := rules.legal_moves(position)):
        played.append(move := pick(rng, legal))
        position, _ = applied(rules, position, move, chance)
    return {"game": rules.FACTS.id, "setup": setup, "moves": plain(played), **sent(chance)}


def cut_short(rules: AnyRules, record: Data, ply: int) -> Data:
    """A record up to this ply, with only the outcomes that it then needs."""
    moves, chance = record["moves"][:ply], None
    if rules.FACTS.uses_chance:
        position = first_position(rules, record["setup"], chance := GivenChance(record["chance"]))
        for move in moves:
            position, _ = rules.apply(position, msgspec.convert(move, rules.SHAPES.move), chance)
    return record | {"moves": moves, **sent(chance)}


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

    @cached_property
    def tokens(self) -> TokenGames:
        return TokenGames(self.served, [KEY])

    @property
    def served(self) -> ServedGame[Any]:
        return self.api.game

    @property
    def rules(self) -> AnyRules:
        return self.served.newest

    def offers(self, route: str) -> bool:
        return self.served.contract.offers(route)

    def whole_setup(self, rng: Random) -> Data:
        """Any dice are the table's, so that every throw of a `Roll` is among the legal moves."""
        count = rng.randint(self.rules.FACTS.min_players, self.rules.FACTS.max_players)
        dice = {"dice": "table"} if "dice" in self.rules.SHAPES.setup.__struct_fields__ else {}
        players = [f"Player {seat}" for seat in range(count)]
        return {"players": players, **dice, **self.random_setup(rng)}

    def some_start(self, rng: Random) -> AnyPlaythrough:
        return started(self.rules, self.whole_setup(rng), table_chance(self.rules, rng))

    def some_record(self, rng: Random, moves: int) -> Data:
        return random_record(self.rules, rng, self.whole_setup(rng), moves)

    def start_body(self, rng: Random, setup: Data) -> Data:
        if chance := table_chance(self.rules, rng):
            started(self.rules, setup, chance)
        return setup | sent(chance)

    def moves_body(self, rng: Random, position: Data, moves: list[Data]) -> Data:
        """For legal moves, with what comes up in them."""
        if chance := table_chance(self.rules, rng):
            made = [msgspec.convert(move, self.rules.SHAPES.move) for move in moves]
            with failing_as("`legal_moves` lists {}, but making that move fails.", moves):
                self.tokens.open(position["token"]).play(made, chance=chance)
        return {"token": position["token"], "moves": moves, **sent(chance)}

    def import_body(self, position: Data, setup: Data) -> Data:
        state = position["state"]
        if self.rules.SECRETS:
            state = plain(self.rules.describe(self.tokens.open(position["token"]).position))
        custom = {"custom_board": setup["custom_board"]} if "custom_board" in setup else {}
        return {"state": state, **custom}
