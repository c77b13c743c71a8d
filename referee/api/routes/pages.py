"""The static pages, and Swagger UI, all from this server."""

import re
from functools import cache, lru_cache
from importlib.resources import files
from pathlib import Path

from flask import Blueprint, Response, abort

from referee.api.middleware import current_request
from referee.api.offline import SERVICE_WORKER, WEB, service_worker, table_files
from referee.api.static_answer import StaticAnswer

_SWAGGER = Path(str(files("flask_swagger_ui"))) / "dist"
_PAGES = {
    "/": "index.html",
    "/table": "table.html",
    "/play": "play.html",
    "/boards": "boards.html",
    "/docs": "docs.html",
}
_OWN_LINK = re.compile(rb'(href|src)="/')
_FILES_KEPT = 512
_MEDIA_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
}
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "connect-src 'self'; manifest-src 'self'; worker-src 'self'; base-uri 'none'; "
    "form-action 'none'; frame-ancestors 'none'"
)


@lru_cache(_FILES_KEPT)
def _static(file: Path, prefix: str) -> StaticAnswer:
    body = (
        _OWN_LINK.sub(rb'\1="' + prefix.encode() + b"/", file.read_bytes())
        if prefix
        else file.read_bytes()
    )
    # Pages and their scripts change together, so a browser must ask before it uses its copy.
    return StaticAnswer(body, _MEDIA_TYPES[file.suffix], "no-cache")


@cache
def _service_worker() -> StaticAnswer:
    kept = table_files() | {"table": (WEB / _PAGES["/table"]).read_bytes()}
    return StaticAnswer(service_worker("table", kept), _MEDIA_TYPES[".js"], "no-cache")


def _send(file: Path) -> Response:
    # A script finds the prefix in its own address.
    return _with_policy(_static(file, current_request().prefix if file.suffix == ".html" else ""))


def _with_policy(answer: StaticAnswer) -> Response:
    response = answer.response()
    response.headers["Content-Security-Policy"] = _POLICY
    response.headers["Referrer-Policy"] = "no-referrer"
    return response


def pages_blueprint() -> Blueprint:
    blueprint = Blueprint("pages", __name__)
    assets = {
        file.relative_to(WEB).as_posix(): file
        for file in WEB.rglob("*")
        if file.suffix in _MEDIA_TYPES
    }
    assets |= {
        f"swagger/{name}": _SWAGGER / name for name in ("swagger-ui-bundle.js", "swagger-ui.css")
    }

    for path, page in _PAGES.items():
        blueprint.add_url_rule(
            path,
            page.removesuffix(".html"),
            lambda page=page: _send(WEB / page),
            strict_slashes=False,
        )

    # Not under /static, since a service worker serves only pages below its own folder.
    @blueprint.get(f"/{SERVICE_WORKER}")
    def table_service_worker() -> Response:
        return _with_policy(_service_worker())

    @blueprint.get("/static/<path:name>")
    def asset(name: str) -> Response:
        return _send(assets[name]) if name in assets else abort(404)

    return blueprint
