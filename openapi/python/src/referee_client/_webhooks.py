"""Reading what the referee posts to a webhook."""

from collections.abc import Iterable
from typing import Protocol

from standardwebhooks import Webhook, WebhookVerificationError

from ._problems import RefereeError
from .models import MatchSummary


class Headers(Protocol):
    """A dict, or the headers of most web frameworks."""

    def items(self) -> Iterable[tuple[str, str]]: ...


class BadSignature(RefereeError):
    """A request to a webhook is not the referee's, or is over five minutes old."""


def verify_webhook(secret: str, body: bytes | str, headers: Headers) -> MatchSummary:
    """The key's entry of the match that has changed. `body` must be just as it came."""
    try:
        message = Webhook(secret).verify(body, dict(headers.items()))
    except WebhookVerificationError as error:
        raise BadSignature(f"This is not the referee's message: {error}.") from None
    return MatchSummary.from_dict(message["data"])
