"""All that the server knows of a game, as one value."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any, Generic

from referee.core.rules.orders import Orders
from referee.core.rules.protocol import PositionT, Rules

if TYPE_CHECKING:  # That package builds on this one.
    from referee.core.advice.rating import Bot, Judge


@dataclass(frozen=True, kw_only=True, eq=False)
class Registration(Generic[PositionT]):
    address: str
    """Where another process finds this value, as `module:name`."""
    versions: Sequence[Rules[PositionT]]
    """The rules, oldest first. A game keeps the version that it began with."""
    bot: Bot[PositionT] | None = None
    """Without one, the plain bot plays."""
    judge: Judge[PositionT] | None = None
    """The bot's way to rate a move in a review."""
    orders: type[Orders] = Orders
    source: Sequence[Path] = ()
    """The folders and files that its answers depend on. A change in them outdates the cache."""
    release: str = ""
    """Of the package that it came in. A change in this does too."""

    @cached_property
    def newest(self) -> Rules[PositionT]:
        return self.versions[-1]

    @cached_property
    def id(self) -> str:
        return self.newest.FACTS.id

    def rules(self, version: int) -> Rules[PositionT]:
        for rules in self.versions:
            if rules.FACTS.rules_version == version:
                return rules
        raise self.newest.FACTS.unsupported(version)

    def __reduce__(self) -> tuple[Any, ...]:
        return resolve_name, (self.address,)
