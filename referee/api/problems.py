"""Errors as RFC 9457 problem details."""

import logging
from http import HTTPStatus
from typing import Any

import msgspec

from referee.api.front.reply import Reply
from referee.core.errors import Fault, Invalid, RefereeError, Refusal
from referee.games import GAMES

PROBLEM = "application/problem+json"

_STATUSES = {
    "invalid_json": 400,
    "bad_request": 400,
    "not_found": 404,
    "method_not_allowed": 405,
    "request_timeout": 408,
    "too_large": 413,
    "rate_limited": 429,
    "internal_error": 500,
}
# RFC 9110's names, which Python has only from 3.13.
_TITLES = {413: "Content Too Large", 414: "URI Too Long", 422: "Unprocessable Content"}
_RULE_LINKS = {
    rule.id: f"/v1/games/{id}/rules#{rule.id}"
    for id, game in GAMES.items()
    for rule in game.FACTS.rules
}


def cause_of(error: Exception) -> RefereeError:
    """What to tell the client. An error that was not foreseen is logged, and not shown."""
    if isinstance(error, RefereeError):
        return error
    logging.getLogger("referee").error("A request failed.", exc_info=error)
    return RefereeError("internal_error", "The referee failed. The fault is not in the request.")


def problem(error: RefereeError, status: int | None = None) -> dict[str, Any]:
    status = status or _STATUSES.get(error.code, 422)
    body: dict[str, Any] = {
        "type": "about:blank",
        "title": _TITLES.get(status) or HTTPStatus(status).phrase,
        "status": status,
        "detail": _encodable(error.detail),
        "code": error.code,
    }
    if isinstance(error, Invalid):
        body["errors"] = [Fault(_encodable(f.pointer), _encodable(f.detail)) for f in error.faults]
    if isinstance(error, Refusal):
        body["type"], body["title"] = _RULE_LINKS[error.rule], f"The move breaks {error.rule}"
        body["rule"], body["move_index"] = error.rule, error.move_index
    return body


def _encodable(text: str) -> str:
    """An error may quote a lone surrogate, which UTF-8 cannot hold."""
    return text.encode("utf-8", "replace").decode()


def problem_reply(error: RefereeError, status: int | None = None) -> Reply:
    body = problem(error, status)
    return Reply(body["status"], [("Content-Type", PROBLEM)], msgspec.json.encode(body), error.code)
