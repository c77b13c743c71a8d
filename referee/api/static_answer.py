"""Answers that change only with a release."""

from hashlib import sha256

from flask import Response, request

from referee.api.operation import JSON

HEADERS = ("ETag", "Cache-Control")


class StaticAnswer:
    """A body with an ETag. The tag is weak, since the same body may go out gzipped."""

    def __init__(
        self, body: bytes, media_type: str = JSON, cache_control: str = "public, max-age=3600"
    ) -> None:
        self._body, self._media_type, self._cache_control = body, media_type, cache_control
        self._tag = sha256(body).hexdigest()[:32]

    def response(self) -> Response:
        # Only If-None-Match applies: there are no dates or ranges, and nothing is ever written.
        if request.if_none_match.contains_weak(self._tag):
            response = Response(status=304, headers={"Vary": "Accept-Encoding"})
        else:
            response = Response(self._body, mimetype=self._media_type)
        response.headers["Cache-Control"] = self._cache_control
        response.set_etag(self._tag, weak=True)
        return response
