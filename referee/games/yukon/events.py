"""What can happen in a game, besides a new turn and the end."""

from referee.core.rules.shapes import Event


class StonePlaced(Event, tag="stone_placed"):
    player: str
    field: str
    text: str


class Rolled(Event, tag="rolled"):
    player: str
    die: int
    text: str


class Stepped(Event, tag="stepped"):
    player: str
    from_field: str
    field: str
    text: str


class Claimed(Event, tag="claimed"):
    player: str
    claim: str
    nuggets: int
    guards: tuple[str, ...]
    text: str


class PipsLapsed(Event, tag="pips_lapsed"):
    player: str
    pips: int
    text: str


class TurnSkipped(Event, tag="turn_skipped"):
    player: str
    text: str
