"""The one view that serves every operation: the cache, the body, the work, the answer."""

from collections.abc import Callable
from functools import partial
from typing import Any

from flask import Response

from referee.api.language import language_of
from referee.api.middleware import Request, current_request
from referee.api.operation import Data, Operation
from referee.core.language import speaking, spoken
from referee.runtime.cache import Cache
from referee.runtime.encoding import encoded
from referee.runtime.per_process import per_process
from referee.runtime.pool import PROCESSES, in_pool_if
from referee.runtime.queue import Queue

# A large body takes many times its size once it is parsed, so the others wait on disk.
_large_bodies = per_process(lambda: Queue(PROCESSES))


def view_of(operation: Operation, cache: Cache) -> Callable[..., Response]:
    media_type = operation.media_type

    def view(**parts: Any) -> Response:
        request = current_request()
        if operation.admit:
            parts |= operation.admit()
        if operation.cache_seconds:
            request.answered.cache = "miss"
        if operation.body and request.is_large:
            with _large_bodies().place():
                answer = recall_or_work(request, parts)
        else:
            answer = recall_or_work(request, parts)
        return answer if isinstance(answer, Response) else Response(answer, content_type=media_type)

    def recall_or_work(request: Request, parts: dict[str, Any]) -> Any:
        body = request.read_body() if operation.body else b""
        if not operation.cache_seconds:
            return work(request, body, parts)
        key = cache.key(operation.path, body)  # By the raw bytes, before anything is parsed.
        answer, was_kept = cache.answer(
            key, operation.cache_seconds, partial(work, request, body, parts)
        )
        if was_kept:
            request.answered.cache = "hit"
        return answer

    def work(request: Request, body: bytes, parts: dict[str, Any]) -> object:
        if operation.query:
            data = operation.read_query(request.args.lists())
        else:
            data = operation.read(body)
        if (language := language_of(data)) == spoken():
            return run(data, parts)
        with speaking(language):
            return run(data, parts)

    def run(data: Data, parts: dict[str, Any]) -> Any:
        return in_pool_if(operation.slow(data), partial(encoded, operation.run, data, **parts))

    return view
