"""Errors as RFC 9457 problem details."""

import logging
from http import HTTPStatus
from typing import Any

from referee.core.errors import Fault, Invalid, RefereeError, Refusal
from referee.core.notation import UnclearMove

PROBLEM = "application/problem+json"

_STATUSES = {
    "invalid_json": 400,
    "bad_request": 400,
    "unauthorized": 401,
    "forbidden": 403,
    "not_found": 404,
    "method_not_allowed": 405,
    "request_timeout": 408,
    "seat_taken": 409,
    "stale_ply": 409,
    "proposal_open": 409,
    "not_over": 409,
    "too_large": 413,
    "rate_limited": 429,
    "internal_error": 500,
    "matches_off": 501,
    "webhooks_off": 501,
    "busy": 503,
    "store_unavailable": 503,
}
# RFC 9110's names, which Python has only from 3.13.
_TITLES = {413: "Content Too Large", 414: "URI Too Long", 422: "Unprocessable Content"}


def rules_path(game_id: str) -> str:
    return f"/v1/games/{game_id}/rules"


def cause_of(error: Exception) -> RefereeError:
    """What to tell the client. An error that was not foreseen is logged, and not shown."""
    if isinstance(error, RefereeError):
        return error
    logging.getLogger("referee").error("A request failed.", exc_info=error)
    return RefereeError("internal_error", "The referee failed. The fault is not in the request.")


def problem(error: RefereeError, status: int | None = None, rules: str = "") -> dict[str, Any]:
    """`rules` is the path of the rules that a refusal cites."""
    status = status or _STATUSES.get(error.code, 422)
    body: dict[str, Any] = {
        "type": "about:blank",
        "title": _TITLES.get(status) or HTTPStatus(status).phrase,
        "status": status,
        "detail": _encodable(error.detail),
        "code": error.code,
        **error.members,
    }
    if isinstance(error, Invalid):
        body["errors"] = [Fault(_encodable(f.pointer), _encodable(f.detail)) for f in error.faults]
    if isinstance(error, Refusal):
        body["type"], body["title"] = f"{rules}#{error.rule}", f"The move breaks {error.rule}"
        body["rule"], body["move_index"] = error.rule, error.move_index
    if isinstance(error, UnclearMove):
        body["move_index"], body["candidates"] = error.move_index, error.candidates
    return body


def _encodable(text: str) -> str:
    """An error may quote a lone surrogate, which UTF-8 cannot hold."""
    return text.encode("utf-8", "replace").decode()
