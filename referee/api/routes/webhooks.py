"""The routes of a key's webhook."""

from collections.abc import Callable, Sequence
from functools import partial

from flask import Response

from referee.api.operation import Data, Operation
from referee.api.routes import match_access
from referee.api.routes.match_access import Access
from referee.core.errors import RefereeError
from referee.matches.keeper import Keeper
from referee.matches.webhooks import managing
from schemas.webhooks import Webhook, WebhookRequest

_EXAMPLE = {"url": "https://example.org/hook", "last_success": None, "last_error": None}


def operations(
    access: Access, hosts: Sequence[str], count_new: Callable[[], None]
) -> list[Operation]:
    def admit() -> Data:
        if not hosts:
            detail = "This server calls no webhooks: REFEREE_WEBHOOK_HOSTS is not set."
            raise RefereeError("webhooks_off", detail)
        return match_access.admit(access, "required")

    def put(data: Data, keeper: Keeper, key: str) -> Data:
        webhook = managing.checked(key, data, hosts)
        count_new()
        return managing.put(keeper.database, webhook)

    def remove(_: Data, keeper: Keeper, key: str) -> Response:
        managing.remove(keeper.database, key)
        return Response(status=204)

    route = partial(Operation, path="/v1/webhook", key="required", admit=admit, errors=(501, 503))
    return [
        route(
            id="setWebhook",
            method="PUT",
            summary="Set the key's webhook",
            description="It hears of each change to a match that the key hosts or has a seat in.",
            body=WebhookRequest(),
            body_example={"url": _EXAMPLE["url"], "secret": "whsec_PASTE_YOUR_OWN_SECRET_HERE"},
            answer=Webhook,
            example=_EXAMPLE,
            run=put,
        ),
        route(
            id="getWebhook",
            method="GET",
            summary="See how the key's webhook is doing",
            answer=Webhook,
            example=_EXAMPLE,
            errors=(404, 501, 503),
            run=lambda _, keeper, key: managing.get(keeper.database, key),
        ),
        route(
            id="deleteWebhook",
            method="DELETE",
            summary="Remove the key's webhook",
            status=204,
            answer=None,
            run=remove,
        ),
    ]
