"""Answering any error with a problem."""

import msgspec
from flask import Response
from werkzeug.exceptions import HTTPException, MethodNotAllowed, NotFound

from referee.api.middleware import current_request
from referee.core.errors import RefereeError, TryLater
from referee.server.problems import PROBLEM, cause_of, problem, rules_path


def answer_error(error: Exception) -> Response:
    request, status, headers = current_request(), None, []
    if isinstance(error, NotFound):
        detail = f"Nothing is at this path. {request.prefix}/docs lists the routes."
        cause = RefereeError("not_found", detail)
    elif isinstance(error, MethodNotAllowed):
        allowed = ", ".join(sorted(error.valid_methods or ()))
        cause = RefereeError("method_not_allowed", f"This path takes only {allowed}.")
        headers.append(("Allow", allowed))
    elif isinstance(error, HTTPException):  # A host's hook or route has called `abort`.
        if isinstance(error.response, Response):
            return error.response
        status, cause = error.code, RefereeError("bad_request", error.description or error.name)
        headers += [header for header in error.get_headers() if header[0] != "Content-Type"]
    else:
        cause = cause_of(error)
    if isinstance(cause, TryLater):
        headers.append(("Retry-After", str(cause.seconds)))
    if cause.code == "unauthorized":
        headers.append(("WWW-Authenticate", 'Bearer realm="referee"'))
    # Only a game's routes refuse moves, and their blueprint has its id.
    body = problem(cause, status, request.prefix + rules_path(request.blueprint or ""))
    request.answered.code = cause.code
    return Response(msgspec.json.encode(body), body["status"], headers, content_type=PROBLEM)
