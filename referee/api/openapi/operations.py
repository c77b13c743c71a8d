"""What the OpenAPI document says about an operation."""

from collections.abc import Mapping
from typing import Any

import msgspec

from referee.api.operation import JSON, PNG, Data, Operation, never
from referee.core.errors import Fault, Invalid, RefereeError
from referee.runtime.queue import Busy
from referee.server.bodies import timed_out, too_large
from referee.server.problems import PROBLEM, problem
from schemas.server import Problem
from schemas.webhooks import MatchChanged

_HEADERS = {
    "ETag": "Send it as `If-None-Match` to get a 304 while nothing has changed.",
    "Cache-Control": "How long the answer may be kept.",
    "Cache-Status": "`referee; hit` or `referee; fwd=miss`.",
    "Location": "The path of what was made.",
    "WWW-Authenticate": "`Bearer`.",
    "Retry-After": "The seconds to wait.",
}
_SIGNATURE = {
    "webhook-id": "The same for each attempt to tell of one revision.",
    "webhook-timestamp": "Of this attempt, in seconds since 1970.",
    "webhook-signature": "`v1,` and the signature.",
}
# For each status: its name in the document, what it means, and an example.
_ERRORS: dict[int | str, tuple[str, str, RefereeError]] = {
    400: (
        "BadJson",
        "The body is not JSON.",
        RefereeError("invalid_json", "Not valid JSON. Expecting value at line 1, column 1."),
    ),
    401: (
        "Unauthorized",
        "The key is missing or malformed.",
        RefereeError("unauthorized", "Send your key as `Authorization: Bearer KEY`."),
    ),
    403: (
        "Forbidden",
        "The key may not do this, or the invite is not valid.",
        RefereeError("forbidden", "This invite is not of this match."),
    ),
    404: ("NotFound", "There is no such thing.", RefereeError("not_found", "Nothing is here.")),
    409: (
        "Conflict",
        "Another key has the seat, or the match is not as the request takes it to be.",
        RefereeError("stale_ply", "The match is at ply 8, not 7.", current_ply=8),
    ),
    413: ("TooLarge", "The body is over 2 MiB.", too_large()),
    422: (
        "Refused",
        "A move breaks a rule, or the request, board, state or token is at fault.",
        Invalid("invalid_request", [Fault("/players", "This field is required.")]),
    ),
    429: (
        "RateLimited",
        "This address has asked too often.",
        RefereeError("rate_limited", "The limit is 600 per 1 minute. Ask again in 12 s."),
    ),
    501: (
        "MatchesOff",
        "This server keeps no matches, or calls no webhooks.",
        RefereeError("matches_off", "This server keeps no matches: DATABASE_URL is not set."),
    ),
    503: (
        "Unavailable",
        "The server cannot do this just now.",
        Busy("The referee has more slow work than it can do."),
    ),
    "default": ("OtherError", "Any other error.", timed_out()),
}
_ERROR_HEADERS: dict[int | str, list[str]] = {
    401: ["WWW-Authenticate"],
    429: ["Retry-After"],
    503: ["Retry-After"],
}
KEY_SCHEME = {
    "type": "http",
    "scheme": "bearer",
    "description": "A player's or a host's key: a secret that their own client makes, of 22 to 200 "
    "letters, digits and `._~+/=-`.",
}


def _headers(*names: str) -> Data:
    described = {
        name: {
            "description": _HEADERS[name],
            "schema": {"type": "integer" if name == "Retry-After" else "string"},
        }
        for name in names
    }
    return {"headers": described} if names else {}


def error_responses() -> dict[str, Data]:
    """The error answers that operations refer to by name."""
    return {
        name: {
            "description": description,
            "content": {
                PROBLEM: {"schema": Problem, "example": msgspec.to_builtins(problem(example))}
            },
            **_headers(*_ERROR_HEADERS.get(status, ())),
        }
        for status, (name, description, example) in _ERRORS.items()
    }


def documented(operation: Operation) -> Data:
    doc: Data = {"operationId": operation.id, "summary": operation.summary}
    if operation.description:
        doc["description"] = operation.description
    if operation.body:
        doc["requestBody"] = {
            "required": operation.needs_body,
            "content": {JSON: {"schema": operation.body}},
        }
        if operation.body_example is not None:
            doc["requestBody"]["content"][JSON]["example"] = operation.body_example
    if parameters := _parameters(operation):
        doc["parameters"] = parameters
    if operation.key:
        doc["security"] = [{"key": []}, *[{}] * (operation.key != "required")]
    responses: Data = {str(operation.status): _success(operation)}
    if "ETag" in operation.headers:
        responses["304"] = {"description": "Nothing has changed."}
    responses |= {str(status): _ERRORS[status][0] for status in sorted(_statuses(operation))}
    responses["default"] = _ERRORS["default"][0]
    return doc | {"responses": responses}


def _parameters(operation: Operation) -> list[Data]:
    query = [{"in": "query", "schema": operation.query}] if operation.query else []
    return (
        query
        + _header_parameters(operation.request_headers, required=False)
        + [
            {
                "name": name,
                "in": "path",
                "required": True,
                "example": part.example,
                "description": part.description,
                "schema": {"type": "integer" if isinstance(part.example, int) else "string"},
            }
            for name, part in operation.parts.items()
        ]
    )


def _header_parameters(headers: Mapping[str, str], *, required: bool) -> list[Data]:
    text = {"in": "header", "required": required, "schema": {"type": "string"}}
    return [{"name": name, "description": about, **text} for name, about in headers.items()]


def webhook_requests() -> Data:
    """What the referee itself sends, for the document's `webhooks`."""
    body = {"$ref": f"#/components/schemas/{MatchChanged.__name__}"}
    post = {
        "operationId": "matchChanged",
        "summary": "A match of the webhook's key has changed",
        "description": "It is signed as the Standard Webhooks specification says. The newest "
        "`revision` arrives at least once, and older ones may be skipped.",
        "tags": ["Webhooks"],
        "parameters": _header_parameters(_SIGNATURE, required=True),
        "requestBody": {"required": True, "content": {JSON: {"schema": body}}},
        "responses": {
            "200": {"description": "Any 2xx takes it. Otherwise it is sent again, for 3 days."},
            "410": {"description": "This removes the webhook."},
        },
    }
    return {"matchChanged": {"post": post}}


def _success(operation: Operation) -> Data:
    if operation.answer is None:
        return {"description": "It is done."}
    content: dict[str, Any]
    if isinstance(operation.answer, str):
        binary = {"format": "binary"} if operation.answer == PNG else {}
        description, content = "The picture.", {"schema": {"type": "string", **binary}}
    else:
        description, content = operation.answer.__doc__ or "", {"schema": operation.answer}
    if operation.example is not None:
        content["example"] = msgspec.to_builtins(operation.example)
    headers = _headers(*operation.headers, *["Cache-Status"] * bool(operation.cache_seconds))
    return {"description": description, "content": {operation.media_type: content}, **headers}


def _statuses(operation: Operation) -> set[int]:
    statuses = set(operation.errors)
    if operation.body:
        statuses |= {400, 413, 422}
    if operation.query:
        statuses.add(422)
    if operation.key in ("required", "optional"):
        statuses.add(401)
    if operation.path.startswith("/v1"):
        statuses.add(429)
    if operation.slow is not never:
        statuses.add(503)
    return statuses
