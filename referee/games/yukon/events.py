"""What can happen in a game, besides a new turn and the end."""

from typing import Annotated

from referee.core.rules.shapes import Event, PlayerName, Sentence, about


class StonePlaced(Event, tag="stone_placed"):
    """A start stone is placed, or a stone is brought in."""

    player: PlayerName
    field: Annotated[str, about("Where it stands.")]
    text: Sentence


class Rolled(Event, tag="rolled"):
    """The die is thrown."""

    player: PlayerName
    die: Annotated[int, about("What it shows.", minimum=1, maximum=6)]
    text: Sentence


class Stepped(Event, tag="stepped"):
    """A stone goes from the rear of its chain to the front."""

    player: PlayerName
    from_field: Annotated[str, about("Where it stood.")]
    field: Annotated[str, about("Where it stands.")]
    text: Sentence


class Claimed(Event, tag="claimed"):
    """A claim gets an owner."""

    player: PlayerName
    claim: Annotated[str, about("The claim's id.")]
    nuggets: Annotated[int, about("What it is worth.", minimum=0)]
    guards: Annotated[
        tuple[Annotated[str, about("A field's id.")], ...],
        about("The stones that leave the chain, in chain order."),
    ]
    text: Sentence


class PipsLapsed(Event, tag="pips_lapsed"):
    """A turn ends with pips left."""

    player: PlayerName
    pips: Annotated[int, about("The pips that were left.", minimum=0)]
    text: Sentence


class TurnSkipped(Event, tag="turn_skipped"):
    """A team with stones on the fields cannot act (GY-2.5)."""

    player: PlayerName
    text: Sentence


EVENTS = (StonePlaced, Rolled, Stepped, Claimed, PipsLapsed, TurnSkipped)
