"""The routes for those who run the server."""

import msgspec
from flask import Response
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4

from referee.api.operation import JSON, Data, Operation
from referee.api.way_in import App
from referee.service.cache import Cache
from schemas.server import Health


def operation(cache: Cache) -> Operation:
    def health(_: Data) -> Response:
        body = msgspec.json.encode({"status": "ok", "cache": cache.health()})
        return Response(body, headers={"Cache-Control": "no-store"}, content_type=JSON)

    return Operation(
        id="getHealth",
        method="GET",
        path="/healthz",
        summary="Check the server",
        answer=Health,
        run=health,
        example={"status": "ok", "cache": {"backend": "memory", "state": "up"}},
    )


def add_metrics(app: App) -> None:
    @app.get("/metrics")
    def metrics() -> Response:
        return Response(app.metrics.text(), content_type=CONTENT_TYPE_PLAIN_0_0_4)
