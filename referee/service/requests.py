"""What each stateless request does, from a body that has passed its schema to its answer."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

import msgspec
from msgspec.structs import replace

from referee.core.errors import Fault, Invalid, faults_under, reject
from referee.core.names.matching import fold, seat_of
from referee.core.names.refusing import new_name_faults
from referee.core.notation import Sent
from referee.core.notation.syntax import split
from referee.core.playthrough import AnyPlaythrough, PositionView, set_up
from referee.core.rules.chance import GivenChance
from referee.core.rules.outcome import Ruling
from referee.core.rules.protocol import AnyRules
from referee.core.rules.shapes import BaseMove, BaseSetup
from referee.service import queries
from referee.service.match_records import ruling_of
from referee.service.reviews import reviewed
from referee.service.token_games import TokenGames

Data = dict[str, Any]


def start(tokens: TokenGames, data: Data) -> PositionView:
    rules = tokens.game.rules(data.get("rules_version", 1))
    reject("invalid_request", new_name_faults(data["players"]))
    setup = msgspec.convert(data, rules.SHAPES.setup)
    return _sealed(tokens, tokens.start(rules, setup, data.get("chance", ())), data)


def moves(tokens: TokenGames, data: Data) -> PositionView:
    return _sealed(tokens, _played(tokens.open(data["token"]), data), data)


def replay(tokens: TokenGames, data: Data) -> PositionView:
    setup, _, last = _recorded(tokens, data)
    replayed = tokens.identify(last, setup)
    return _sealed(tokens, replayed, data["setup"] | data, ruling_of(replayed, data))


def restore(tokens: TokenGames, data: Data) -> PositionView:
    rules = tokens.game.rules(data.get("rules_version", 1))
    board = msgspec.convert(data.get("custom_board"), rules.BOARDS.shape | None)
    begun = tokens.restore(rules, msgspec.convert(data["state"], rules.SHAPES.state), board)
    return _sealed(tokens, _played(begun, data), data)


def look(tokens: TokenGames, data: Data, *, at: Callable[[AnyPlaythrough, Data], object]) -> object:
    return at(_seen(tokens.open(data["token"]), data), data)


def layout(tokens: TokenGames, data: Data) -> object:
    given = [key for key in ("token", "board", "custom_board") if key in data]
    if len(given) > 1:
        fault = Fault(f"/{given[1]}", "Give at most one of token, board and custom_board.")
        raise Invalid("invalid_request", [fault])
    if "token" in data:
        return look(tokens, data, at=queries.layout)
    rules = tokens.game.newest
    custom = msgspec.convert(data.get("custom_board"), rules.BOARDS.shape | None)
    return rules.layout(rules.BOARDS.choose(data.get("board"), custom))


def review(tokens: TokenGames, data: Data) -> Data:
    _, first, last = _recorded(tokens, data)
    return reviewed(tokens.game.judge, first, last, data)


def _recorded(tokens: TokenGames, record: Data) -> tuple[BaseSetup, AnyPlaythrough, AnyPlaythrough]:
    """A record's game before its first move, and after its last. It has no id or dice yet."""
    tokens.check_game(record.get("game"), "record")
    rules = tokens.game.rules(record["setup"].get("rules_version", 1))
    setup = msgspec.convert(record["setup"], rules.SHAPES.setup)
    dealt = record["setup"].get("chance", [])  # The body of `start` may be kept as the set-up.
    given = GivenChance(record.get("chance") or dealt)
    if list(map(fold, given.listed[: len(dealt)])) != list(map(fold, dealt)):
        fault = Fault("/chance", "Must begin with the set-up's outcomes.")
        raise Invalid("invalid_request", [fault])
    with faults_under("/setup"):
        first = set_up(rules, setup, given)
    return setup, first, _played(first, record | {"chance": given}, recorded=True)


def _played(game: AnyPlaythrough, data: Data, *, recorded: bool = False) -> AnyPlaythrough:
    passes, chance = data.get("assume_passes", False), data.get("chance", ())
    return game.play(sent_moves(game, data), recorded=recorded, assume_passes=passes, chance=chance)


def _sealed(
    tokens: TokenGames, game: AnyPlaythrough, data: Data, ruling: Ruling | None = None
) -> PositionView:
    seen = _seen(game, data)
    shown = game if ruling and ruling.outcome else seen
    return shown.view(data.get("list_moves"), tokens.seal(game), ruling, data.get("include", ()))


def _seen(game: AnyPlaythrough, data: Data) -> AnyPlaythrough:
    """As the `viewer` sees it. The token's holder is trusted, and may ask for the outcomes."""
    if game.rules.SECRETS is None:
        return game
    player, names = None if data.get("public") else game.to_act, game.position.names
    if (viewer := data.get("viewer")) is not None:
        if data.get("public"):
            raise Invalid("invalid_request", [Fault("/viewer", "Give viewer or public, not both.")])
        player = names[seat_of(names, viewer, "/viewer")]
    return replace(game.seen_by(player), chance=game.chance)


def sent_moves(game: AnyPlaythrough, data: Data) -> Sequence[Sent]:
    """A body's `moves` or `notation`, ready to be played."""
    if "notation" not in data or not split(data["notation"]):
        return moves_of(game.rules, data)
    if data.get("moves"):
        raise Invalid("invalid_request", [Fault("/notation", "Give moves or notation, not both.")])
    return game.read(data["notation"])


def moves_of(rules: AnyRules, data: Data) -> list[BaseMove]:
    listed: list[BaseMove] = msgspec.convert(data, _holder(rules.SHAPES.move)).moves
    return listed


@cache
def _holder(move: Any) -> Any:
    """msgspec works out a union's members on each call, but a struct's fields only once."""
    move_list: Any = list[move]
    return msgspec.defstruct("Moves", [("moves", move_list, [])])
