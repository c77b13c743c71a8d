"""What there is to know about a game before it is played."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from msgspec import Struct

from referee.core.errors import Fault, RefereeError
from referee.core.language.words import faults
from referee.core.names.matching import repeats

# A rule runs from its number in bold to the next rule or heading.
_RULE = re.compile(r"^\*\*([A-Z]+-\d+\.\d+)\*\* (.*?)(?=^\*\*[A-Z]+-\d|^#|\Z)", re.M | re.S)
_WRAPPED_LINE = re.compile(r"(?<!\n)\n(?!\n|\d+\. )")


class Rule(Struct, frozen=True):
    id: str
    text: str


def read_rules(file: Path) -> dict[str, str]:
    """Each rule's text, from Markdown in which a rule begins with a number such as **SR-7.1**."""
    found = _RULE.findall(file.read_text(encoding="utf-8"))
    return {id: _WRAPPED_LINE.sub(" ", body.strip()) for id, body in found}


@dataclass(frozen=True)
class Facts:
    id: str
    name: str
    designer: str
    min_players: int
    max_players: int
    folder: Path
    turn_rule: str
    """The rule that `game_over`, `not_your_turn` and `wrong_phase` cite."""
    rules_version: int = 1
    chance_rule: str | None = None
    """For a game that asks for more chance than the die of a roll: the rule that covers it."""

    @property
    def uses_chance(self) -> bool:
        """Then `start` takes a `Chance` too, and a record needs the outcomes."""
        return self.chance_rule is not None

    @cached_property
    def rules(self) -> list[Rule]:
        return [Rule(*rule) for rule in read_rules(self.folder / "rules.md").items()]

    def check_version(self, rules_version: int) -> None:
        if rules_version != self.rules_version:
            raise self.unsupported(rules_version)

    def unsupported(self, rules_version: int) -> RefereeError:
        return RefereeError(
            "unsupported_version",
            f"This referee has version {self.rules_version} of the rules of {self.name}, "
            f"not version {rules_version}.",
        )

    def seating_faults(self, names: Sequence[str], name_field: str = "") -> Iterator[Fault]:
        if not self.min_players <= len(names) <= self.max_players:
            least, most = self.min_players, self.max_players
            detail = faults.wrong_number_of_players(self.name, least, most, len(names))
            yield Fault("/players", detail)
        yield from repeats(names, "/players/{}" + name_field)
