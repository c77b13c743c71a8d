"""The static pages, and Swagger UI, all from this server."""

from functools import cache
from importlib.resources import files
from pathlib import Path

from flask import Blueprint, Response, abort

from referee.api.responses import Fixed

_WEB = Path(__file__).parent.parent / "web"
_SWAGGER = Path(str(files("flask_swagger_ui"))) / "dist"
_PAGES = {"/": "index.html", "/table": "table.html", "/play": "play.html", "/docs": "docs.html"}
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


@cache
def _fixed(file: Path) -> Fixed:
    # Pages and their scripts change together, so a browser must ask before it uses its copy.
    return Fixed(file.read_bytes(), _MEDIA_TYPES[file.suffix], "no-cache")


def _send(file: Path) -> Response:
    response = _fixed(file).response()
    response.headers["Content-Security-Policy"] = _POLICY
    response.headers["Referrer-Policy"] = "no-referrer"
    return response


def pages_blueprint() -> Blueprint:
    blueprint = Blueprint("pages", __name__)
    assets = {
        file.relative_to(_WEB).as_posix(): file
        for file in _WEB.rglob("*")
        if file.suffix in _MEDIA_TYPES
    }
    assets |= {
        f"swagger/{name}": _SWAGGER / name for name in ("swagger-ui-bundle.js", "swagger-ui.css")
    }

    for path, page in _PAGES.items():
        blueprint.add_url_rule(
            path,
            page.removesuffix(".html"),
            lambda page=page: _send(_WEB / page),
            strict_slashes=False,
        )

    @blueprint.get("/static/<path:name>")
    def asset(name: str) -> Response:
        return _send(assets[name]) if name in assets else abort(404)

    return blueprint
