"""A host's app round ours, which fails where the header `X-Fail` says, past our own handlers."""

from flask import request

from referee.api.app import create_app

inner = create_app()


@inner.after_request
def hook(response):
    if request.headers.get("X-Fail") == "hook":
        raise RuntimeError("The hook fails.")
    return response


def app(environ, start_response):
    if environ.get("HTTP_X_FAIL") == "middleware":
        raise RuntimeError("The middleware fails.")
    return inner(environ, start_response)
