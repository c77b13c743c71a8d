"""The routes for those who run the server."""

import msgspec
from flask import Response
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4

from referee.api.middleware import App
from referee.api.operation import JSON, Data, Operation
from referee.api.routes.match_access import Access
from referee.matches.store.location import Off
from referee.runtime.cache import Cache
from schemas.server import Health


def operation(cache: Cache, backend: str, access: Access) -> Operation:
    def health(_: Data) -> Response:
        state = "off" if isinstance(access, Off) else "up" if access().is_up() else "down"
        matches = {"backend": backend, "state": state}
        body = msgspec.json.encode({"status": "ok", "cache": cache.health(), "matches": matches})
        return Response(body, headers={"Cache-Control": "no-store"}, content_type=JSON)

    return Operation(
        id="getHealth",
        method="GET",
        path="/healthz",
        summary="Check the server",
        answer=Health,
        run=health,
        example={
            "status": "ok",
            "cache": {"backend": "memory", "state": "up"},
            "matches": {"backend": "sqlite", "state": "up"},
        },
    )


def add_metrics(app: App) -> None:
    @app.get("/metrics")
    def metrics() -> Response:
        return Response(app.metrics.text(), content_type=CONTENT_TYPE_PLAIN_0_0_4)
