"""Answering a pure route from the cache, by the raw body and before anything is parsed."""

from collections.abc import Mapping
from wsgiref.types import WSGIEnvironment

from referee.api.front.reply import BODY, Handler, Reply
from referee.service.cache import MAX_ANSWER_BYTES, Cache

_HIT = ("Cache-Status", "referee; hit")
_MISS = ("Cache-Status", "referee; fwd=miss")


def caching(inner: Handler, cache: Cache, media_types: Mapping[str, str]) -> Handler:
    """`media_types` has the paths to cache, each with the type of its answer."""

    def handle(environ: WSGIEnvironment) -> Reply:
        path, store = environ["PATH_INFO"], cache.store
        if path not in media_types or BODY not in environ:
            return inner(environ)
        if store is None:
            reply = inner(environ)
        else:
            key = cache.key(path, environ[BODY])
            if (answer := store.get(key)) is not None:
                return Reply(200, [("Content-Type", media_types[path]), _HIT], answer, cache="hit")
            reply = inner(environ)
            if reply.status == 200 and len(reply.body) <= MAX_ANSWER_BYTES:
                store.put(key, reply.body)
        reply.headers.append(_MISS)
        reply.cache = "miss"
        return reply

    return handle
