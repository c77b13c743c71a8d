"""What can happen in a game, besides a new turn and the end."""

from typing import Annotated

from referee.core.rules.shapes import Event, PlayerName, Sentence, about
from referee.core.scoring import majority
from referee.core.scoring.table import Swap
from referee.games.rocket.moves import Good, LineId


class TokenTaken(Event, tag="token_taken"):
    """A player takes a token."""

    player: PlayerName
    city: Annotated[str, about("The city's id.")]
    good: Good
    text: Sentence


class StationPlaced(Event, tag="station_placed"):
    """A player places a station."""

    player: PlayerName
    hex: Annotated[str, about("Where it stands.")]
    text: Sentence


class StationMoved(Event, tag="station_moved"):
    """A player moves a station."""

    player: PlayerName
    from_hex: Annotated[str, about("Where it stood.")]
    hex: Annotated[str, about("Where it stands.")]
    text: Sentence


class ExtensionProposed(Event, tag="extension_proposed"):
    """A player wants to extend a line. It comes first, whether or not anyone can veto."""

    player: PlayerName
    line: LineId
    hex: Annotated[str, about("The hex that the mover chose.")]
    text: Sentence


class ShareTaken(Event, tag="share_taken"):
    """The mover takes a share from the pile."""

    player: PlayerName
    line: LineId
    text: Sentence


class VetoCalled(Event, tag="veto_called"):
    """A shareholder opens the bidding."""

    player: PlayerName
    text: Sentence


class Passed(Event, tag="passed"):
    """A player calls no veto, or makes no bid."""

    player: PlayerName
    text: Sentence


class _Offer(Event):
    player: PlayerName
    line: LineId
    shares: Annotated[int, about("The shares bid.", minimum=0)]
    hex: Annotated[str, about("The hex bid for.")]
    text: Sentence


class BidMade(_Offer, tag="bid_made"):
    """A player bids."""


class VetoWon(_Offer, tag="veto_won"):
    """A bid wins, and its shares go back to the pile."""


class LocomotiveMoved(Event, tag="locomotive_moved"):
    """A locomotive moves."""

    line: LineId
    from_hex: Annotated[str, about("Where it stood.")]
    hex: Annotated[str, about("Where it stands.")]
    track_laid: Annotated[
        bool, about("Whether a tile goes on `from_hex`. A start town takes none.")
    ]
    new_places: Annotated[
        list[Annotated[str, about("A place's id.")]], about("The places that are new to the line.")
    ]
    text: Sentence


class PassengerTaken(Event, tag="passenger_taken"):
    """The mover takes a passenger."""

    player: PlayerName
    text: Sentence


class Paid(Event, tag="payout"):
    """The bank pays."""

    reason: majority.Reason
    subject: majority.Subject
    line: majority.ReachingLine
    rule: majority.PayingRule
    first_prize: majority.FirstPrize
    second_prize: majority.SecondPrize
    awards: majority.Awards
    text: majority.Sum


class Merged(Event, tag="merged"):
    """A line joins another. Its payout comes just before."""

    line: Annotated[str, about("The line that ends.")]
    into: Annotated[str, about("The line that survives.")]
    hex: Annotated[str, about("Where a tile replaces the locomotive.")]
    swaps: Annotated[list[Swap], about("Each holder's swap, in seat order.")]
    text: Sentence
    joins_hex: Annotated[
        str,
        about(
            "The survivor's rail next to `hex`. Of several, the first of n, ne, se, s, sw and nw."
        ),
    ]


class Isolated(Event, tag="isolated"):
    """A line can reach nothing more, and gives no more shares."""

    line: LineId
    text: Sentence


EVENTS = (
    TokenTaken,
    StationPlaced,
    StationMoved,
    ExtensionProposed,
    ShareTaken,
    VetoCalled,
    Passed,
    BidMade,
    VetoWon,
    LocomotiveMoved,
    PassengerTaken,
    Paid,
    Merged,
    Isolated,
)
