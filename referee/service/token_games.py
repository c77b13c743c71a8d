"""Games that travel in tokens: beginning one, opening it, and sealing it again."""

import hmac
import secrets
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from referee.core.errors import RefereeError
from referee.core.playthrough import AnyPlaythrough, begin, resume, start
from referee.core.rules.protocol import AnyRules
from referee.core.rules.registration import Registration
from referee.core.rules.shapes import BaseSetup
from referee.runtime.subkeys import subkey
from referee.service.sealing import Sealer


class TokenGames:
    """One game's playthroughs, under the server's keys. `names` has every game's name by id."""

    def __init__(
        self,
        game: Registration[Any],
        keys: Sequence[str],
        names: Sequence[tuple[str, str]] = (),
        entropy: Callable[[], bytes] = secrets.token_bytes,
    ) -> None:
        self.game, self._names, self._entropy = game, dict(names), entropy
        self._arguments = (game, tuple(keys), tuple(names), entropy)
        self._sealer = Sealer(keys)
        self._id_key = subkey(keys[0], "game ids")
        self._seed_key = subkey(keys[0], "dice seeds")

    def __reduce__(self) -> tuple[Any, ...]:
        return _made_once, self._arguments

    def start(
        self, rules: AnyRules, setup: BaseSetup, chance: Sequence[str] = ()
    ) -> AnyPlaythrough:
        return start(rules, setup, *self._id_and_seed(["start", self._entropy()]), chance)

    def identify(self, replayed: AnyPlaythrough, setup: BaseSetup) -> AnyPlaythrough:
        """A replayed game, with the id and the dice that follow from the moves applied.

        So they owe nothing to the language in which a move was typed.
        """
        origin = ["replay", setup, [each.move for each in replayed.played]]
        if replayed.rules.FACTS.uses_chance:
            origin.append(replayed.chance)
        named = begin(replayed.rules, replayed.position, (), *self._id_and_seed(origin))
        return replace(replayed, game_id=named.game_id, dice=named.dice)

    def restore(self, rules: AnyRules, state: Struct, custom_board: Any) -> AnyPlaythrough:
        position = rules.restore(state, custom_board)
        origin = ["import", rules.describe(position), custom_board]
        return begin(rules, position, (), *self._id_and_seed(origin))

    def open(self, token: str) -> AnyPlaythrough:
        kept = self._sealer.open(token)
        self.check_game(kept.game, "token")
        return resume(self.game.rules(kept.rules_version), kept)

    def seal(self, game: AnyPlaythrough) -> str:
        return self._sealer.seal(game.keep())

    def has_custom_board(self, token: str) -> bool:
        return self._sealer.open(token).custom

    def check_game(self, named: str | None, thing: str) -> None:
        """Refuse a token or a record that names another game."""
        if named is not None and named != self.game.id:
            other, own = self._names.get(named, "another game"), self.game.newest.FACTS.name
            raise RefereeError("wrong_game", f"This {thing} is of {other}, not of {own}.")

    def game_of(self, token: str) -> str | None:
        """The id of a token's game, or None if it does not open."""
        try:
            return self._sealer.open(token).game
        except RefereeError:
            return None

    def _id_and_seed(self, origin: object) -> tuple[bytes, bytes]:
        """They follow from the origin, but only for whoever has the key."""
        message = msgspec.msgpack.encode([self.game.id, origin])
        game_id = hmac.digest(self._id_key, message, "sha256")[:16]
        return game_id, hmac.digest(self._seed_key, message, "sha256")


@lru_cache(64)
def _made_once(*arguments: Any) -> TokenGames:
    return TokenGames(*arguments)
