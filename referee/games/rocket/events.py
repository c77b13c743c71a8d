"""What can happen in a game, besides a new turn and the end."""

from referee.core.rules.shapes import Event
from referee.core.scoring.majority import Award
from referee.core.scoring.table import Swap


class TokenTaken(Event, tag="token_taken"):
    player: str
    city: str
    good: str
    text: str


class StationPlaced(Event, tag="station_placed"):
    player: str
    hex: str
    text: str


class StationMoved(Event, tag="station_moved"):
    player: str
    from_hex: str
    hex: str
    text: str


class ExtensionProposed(Event, tag="extension_proposed"):
    player: str
    line: str
    hex: str
    text: str


class ShareTaken(Event, tag="share_taken"):
    player: str
    line: str
    text: str


class VetoCalled(Event, tag="veto_called"):
    player: str
    text: str


class Passed(Event, tag="passed"):
    player: str
    text: str


class _Offer(Event):
    player: str
    line: str
    shares: int
    hex: str
    text: str


class BidMade(_Offer, tag="bid_made"):
    pass


class VetoWon(_Offer, tag="veto_won"):
    pass


class LocomotiveMoved(Event, tag="locomotive_moved"):
    line: str
    from_hex: str
    hex: str
    track_laid: bool
    new_places: list[str]
    text: str


class PassengerTaken(Event, tag="passenger_taken"):
    player: str
    text: str


class Paid(Event, tag="payout"):
    """A `Payout`, as an event."""

    reason: str
    subject: str | None
    line: str | None
    rule: str
    first_prize: int
    second_prize: int
    awards: list[Award]
    text: str


class Merged(Event, tag="merged"):
    line: str
    into: str
    hex: str
    swaps: list[Swap]
    text: str
    joins_hex: str


class Isolated(Event, tag="isolated"):
    line: str
    text: str
