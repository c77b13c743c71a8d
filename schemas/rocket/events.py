"""The events of Stephenson's Rocket."""

from schemas.common import BaseEvent, Payout, PlayerEvent, Swap
from schemas.containers import Items
from schemas.rocket.board import good
from schemas.scalars import Flag, Tag, Text, Total


class RocketTokenTakenEvent(PlayerEvent):
    """A player takes a token."""

    type = Tag("token_taken")
    city = Text("The city's id.")
    good = good()


class RocketStationPlacedEvent(PlayerEvent):
    """A player places a station."""

    type = Tag("station_placed")
    hex = Text("Where it stands.")


class RocketStationMovedEvent(PlayerEvent):
    """A player moves a station."""

    type = Tag("station_moved")
    from_hex = Text("Where it stood.")
    hex = Text("Where it stands.")


class RocketExtensionProposedEvent(PlayerEvent):
    """A player wants to extend a line. It comes first, whether or not anyone can veto."""

    type = Tag("extension_proposed")
    line = Text("The line's id.")
    hex = Text("The hex that the mover chose.")


class RocketShareTakenEvent(PlayerEvent):
    """The mover takes a share from the pile."""

    type = Tag("share_taken")
    line = Text("The line's id.")


class RocketVetoCalledEvent(PlayerEvent):
    """A shareholder opens the bidding."""

    type = Tag("veto_called")


class RocketPassedEvent(PlayerEvent):
    """A player calls no veto, or makes no bid."""

    type = Tag("passed")


class _OfferEvent(PlayerEvent):
    line = Text("The line's id.")
    shares = Total("The shares bid.")
    hex = Text("The hex bid for.")


class RocketBidMadeEvent(_OfferEvent):
    """A player bids."""

    type = Tag("bid_made")


class RocketVetoWonEvent(_OfferEvent):
    """A bid wins, and its shares go back to the pile."""

    type = Tag("veto_won")


class RocketLocomotiveMovedEvent(BaseEvent):
    """A locomotive moves."""

    type = Tag("locomotive_moved")
    line = Text("The line's id.")
    from_hex = Text("Where it stood.")
    hex = Text("Where it stands.")
    track_laid = Flag("Whether a tile goes on `from_hex`. A start town takes none.")
    new_places = Items(Text("A place's id."), "The places that are new to the line.")


class RocketPassengerTakenEvent(PlayerEvent):
    """The mover takes a passenger."""

    type = Tag("passenger_taken")


class RocketPayoutEvent(Payout, BaseEvent):
    """The bank pays."""

    type = Tag("payout")


class RocketMergedEvent(BaseEvent):
    """A line joins another. Its payout comes just before."""

    type = Tag("merged")
    line = Text("The line that ends.")
    into = Text("The line that survives.")
    hex = Text("Where a tile replaces the locomotive.")
    swaps = Items(Swap, "Each holder's swap, in seat order.")
    joins_hex = Text(
        "The survivor's rail next to `hex`. Of several, the first of n, ne, se, s, sw and nw."
    )


class RocketIsolatedEvent(BaseEvent):
    """A line can reach nothing more, and gives no more shares."""

    type = Tag("isolated")
    line = Text("The line's id.")


EVENTS = (
    RocketTokenTakenEvent,
    RocketStationPlacedEvent,
    RocketStationMovedEvent,
    RocketExtensionProposedEvent,
    RocketShareTakenEvent,
    RocketVetoCalledEvent,
    RocketPassedEvent,
    RocketBidMadeEvent,
    RocketVetoWonEvent,
    RocketLocomotiveMovedEvent,
    RocketPassengerTakenEvent,
    RocketPayoutEvent,
    RocketMergedEvent,
    RocketIsolatedEvent,
)
