"""The one view that serves every operation: the cache, the body, the work, the answer."""

from collections.abc import Callable
from typing import Any

from flask import Response

from referee.api.operation import Operation, respond
from referee.api.way_in import Request, current_request
from referee.service.cache import MAX_ANSWER_BYTES, Cache
from referee.service.per_process import per_process
from referee.service.pool import PROCESSES, in_pool
from referee.service.turnstile import Turnstile

# A large body takes many times its size once it is parsed, so the others wait on disk.
_large_bodies = per_process(lambda: Turnstile(PROCESSES))


def view_of(operation: Operation, cache: Cache) -> Callable[..., Response]:
    store = cache.store if operation.cache_seconds else None
    media_type = operation.media_type

    def view(**parts: Any) -> Response:
        request = current_request()
        if operation.cache_seconds:
            request.answered.cache = "miss"
        if request.is_large:
            with _large_bodies():
                answer = recall_or_work(request, parts)
        else:
            answer = recall_or_work(request, parts)
        return answer if isinstance(answer, Response) else Response(answer, content_type=media_type)

    def recall_or_work(request: Request, parts: dict[str, Any]) -> bytes | Response:
        body = request.read_body()
        if store is None:
            return work(body, parts)
        key = cache.key(operation.path, body)  # By the raw bytes, before anything is parsed.
        if (kept := store.get(key)) is not None:
            request.answered.cache = "hit"
            return kept
        answer = work(body, parts)
        if isinstance(answer, bytes) and len(answer) <= MAX_ANSWER_BYTES:
            store.put(key, answer)
        return answer

    def work(body: bytes, parts: dict[str, Any]) -> bytes | Response:
        data = operation.read(body)
        if operation.slow(data):
            return in_pool(respond, operation.run, data, **parts)
        return respond(operation.run, data, **parts)

    return view
