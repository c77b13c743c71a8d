"""The app factory."""

from functools import cache
from pathlib import Path

import msgspec
from flask import Flask, Response, request
from flask_smorest import Api, Blueprint
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4
from werkzeug.exceptions import HTTPException, MethodNotAllowed, NotFound

import referee
import schemas
from referee.api.document import create_api, document
from referee.api.documenting import health_doc
from referee.api.front.bodies import reading_bodies
from referee.api.front.caching import caching
from referee.api.front.clients import rate_limiting
from referee.api.front.door import Door
from referee.api.front.express import express
from referee.api.front.observing import Observer
from referee.api.front.reply import CODE, ROUTE, handler_of
from referee.api.operations import JSON, operations
from referee.api.pages import pages_blueprint
from referee.api.problems import cause_of, problem_reply
from referee.api.responses import Fixed
from referee.api.routes import game_blueprint, games_blueprint
from referee.core.errors import RefereeError
from referee.registry import BUILT_IN, Registry
from referee.service.cache import Cache
from referee.service.keys import server_keys
from referee.service.play import TokenGames
from referee.service.rate_limit import RateLimiter
from referee.service.redis_link import RedisLink
from referee.service.settings import Settings


def create_app(settings: Settings | None = None, registry: Registry = BUILT_IN) -> Flask:
    """The whole server as a WSGI application. The default settings are the environment's."""
    settings = settings or Settings.read()
    keys = server_keys(settings)
    redis = RedisLink(settings.redis_url, settings.redis_timeout_ms) if settings.redis_url else None
    source = [Path(str(package.__file__)).parent for package in (referee, schemas)]
    answers, observer = Cache(settings.cache_mb, redis, keys, source), Observer()

    app = Flask("referee", static_folder=None)
    app.url_map.merge_slashes = False
    api = create_api(app)
    api.register_blueprint(games_blueprint(game.newest for game in registry.values()))
    posts, names = [], [(id, game.newest.FACTS.name) for id, game in registry.items()]
    for game in registry.values():
        posts += (own := operations(game, TokenGames(game, keys, names)))
        api.register_blueprint(game_blueprint(game.newest, own))
    _add_server_routes(app, api, answers, observer)
    app.register_blueprint(pages_blueprint())
    for kind in (HTTPException, Exception):  # flask-smorest has claimed the first.
        app.register_error_handler(kind, _answer_error)

    handle = express(handler_of(app.wsgi_app), [post for post in posts if post.name == "moves"])
    handle = caching(handle, answers, {post.path: post.media_type for post in posts if post.pure})
    handle = reading_bodies(handle, {post.path for post in posts})
    if settings.rate_limit:
        handle = rate_limiting(
            handle, RateLimiter(settings.rate_limit, redis), settings.proxy_count
        )
    known_paths = {rule.rule for rule in app.url_map.iter_rules()}
    app.wsgi_app = Door(handle, observer, known_paths)  # type: ignore[method-assign]
    return app


def _add_server_routes(app: Flask, api: Api, answers: Cache, observer: Observer) -> None:
    def health() -> Response:
        body = msgspec.json.encode({"status": "ok", "cache": answers.health()})
        return Response(body, headers={"Cache-Control": "no-store"}, content_type=JSON)

    server = Blueprint("Server", __name__, description="For those who run it")
    server.route("/healthz")(server.doc(**health_doc())(health))
    api.register_blueprint(server)

    openapi = cache(lambda: Fixed(document(api), cache_control="no-cache"))
    app.add_url_rule("/openapi.json", "openapi", lambda: openapi().response())
    app.add_url_rule(
        "/metrics",
        "metrics",
        lambda: Response(observer.metrics(), content_type=CONTENT_TYPE_PLAIN_0_0_4),
    )

    @app.url_value_preprocessor
    def name_route(_: str | None, parts: dict[str, str] | None) -> None:
        if parts and request.url_rule:
            request.environ[ROUTE] = request.url_rule.rule


def _answer_error(error: Exception) -> Response:
    status, headers = None, []
    if isinstance(error, NotFound):
        cause = RefereeError("not_found", "Nothing is at this path. /docs lists the routes.")
    elif isinstance(error, MethodNotAllowed):
        allowed = ", ".join(sorted(error.valid_methods or ()))
        cause = RefereeError("method_not_allowed", f"This path takes only {allowed}.")
        headers.append(("Allow", allowed))
    elif isinstance(error, HTTPException):
        status, cause = error.code, RefereeError("bad_request", error.description or error.name)
    else:
        cause = cause_of(error)
    reply = problem_reply(cause, status)
    request.environ[CODE] = reply.code
    return Response(reply.body, reply.status, reply.headers + headers)
