"""A key's webhook, and what it is sent."""

from schemas.base import Input, Shape
from schemas.containers import Part
from schemas.matches import MatchSummary
from schemas.scalars import Note, Text

_LONGEST_URL = 2_000


class WebhookRequest(Input):
    """Where to tell of changes, and what to sign them with."""

    url = Note("An `https` or `http` URL, at a host that this server calls.", _LONGEST_URL)
    secret = Note("Made by the client: `whsec_` and the base64 of 24 to 64 random bytes.")


class Webhook(Shape):
    """A key's webhook."""

    url = Text("Where changes are posted.")
    last_success = Text("When it last took one.", format="date-time", nullable=True)
    last_error = Text("Why the latest attempt failed. Null if it did not.", nullable=True)


class MatchChanged(Shape):
    """What a webhook is sent."""

    type = Text("Known values: `match.changed`.")
    timestamp = Text("When the match changed.", format="date-time")
    data = Part(MatchSummary, "The key's entry of `/v1/matches`.")
