"""A short cut past Flask's router and contexts, which cost more than most moves do."""

from collections.abc import Iterable
from wsgiref.types import WSGIEnvironment

from referee.api.front.reply import BODY, Handler, Reply
from referee.api.operations import Operation
from referee.api.problems import cause_of, problem_reply


def express(inner: Handler, operations: Iterable[Operation]) -> Handler:
    """Answer these operations as their Flask views would. Flask still answers other methods."""
    by_path = {operation.path: operation for operation in operations}

    def handle(environ: WSGIEnvironment) -> Reply:
        operation = by_path.get(environ["PATH_INFO"])
        if operation is None or BODY not in environ:
            return inner(environ)
        try:
            answer = operation.respond(operation.read(environ[BODY]))
        except Exception as error:
            return problem_reply(cause_of(error))
        return Reply(200, [("Content-Type", operation.media_type)], answer)

    return handle
