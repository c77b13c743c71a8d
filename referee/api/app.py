"""The app factory."""

import functools
import logging
from pathlib import Path

from flask import Flask

import referee
import schemas
from referee.api.errors import answer_error
from referee.api.middleware import App, current_request
from referee.api.openapi.document import add_document
from referee.api.operation import Section
from referee.api.reading import check_setup
from referee.api.routes import facts, health, matches, stateless, webhooks
from referee.api.routes.match_access import Access
from referee.api.routes.pages import pages_blueprint
from referee.api.views import view_of
from referee.installed.finding import offered
from referee.matches.running import keepers
from referee.matches.store.location import Off, locate
from referee.registry import Registry, names_of
from referee.runtime.cache import Cache, source_digest
from referee.runtime.rate_limit import RateLimiter
from referee.server.running import WARM_UP
from referee.service.keys import server_keys
from referee.service.settings import Settings
from referee.service.token_games import TokenGames


def create_app(settings: Settings | None = None, registry: Registry | None = None) -> Flask:
    """The whole server as a WSGI application. The default settings are the environment's."""
    settings = settings or Settings.read()
    registry = registry or offered(settings.games)
    keys = server_keys(settings)
    redis = settings.redis_link()
    source = [folder for game in registry.values() for folder in game.source]
    releases = [_own_release(), *(game.release for game in registry.values() if game.release)]
    cache = Cache(settings.cache_mb, redis, keys, source, releases)
    limiter = RateLimiter(settings.rate_limit, redis) if settings.rate_limit else None

    app = App(settings.proxy_count, limiter)
    backend, access = _keep_matches(app, settings, registry)
    new_limit = settings.new_match_limit
    new_limiter = RateLimiter(new_limit, redis, "matches") if new_limit else None

    def count_new() -> None:
        app.count_against(new_limiter, current_request())

    sections = [Section("Games", "What this server referees", [facts.listing(registry)])]
    for game in registry.values():
        operations = [
            *stateless.operations(game, TokenGames(game, keys, names_of(registry))),
            *facts.operations(game),
            *matches.operations(game, access, cache, count_new),
        ]
        about = f"{game.newest.FACTS.name}, by {game.newest.FACTS.designer}"
        sections.append(Section(game.id, about, operations))
    hooks = webhooks.operations(access, settings.webhook_hosts, count_new)
    sections += [
        Section("Matches", "A player's matches", [matches.listing(access)]),
        Section("Webhooks", "Hearing of changes without asking", hooks),
        Section("Server", "For those who run it", [health.operation(cache, backend, access)]),
    ]
    for section in sections:
        for each in section.operations:
            endpoint, view = f"{section.name}.{each.id}", view_of(each, cache)
            app.add_url_rule(each.path, endpoint, view, methods=[each.method])
    health.add_metrics(app)
    add_document(app, sections, registry)
    app.register_blueprint(pages_blueprint())
    app.register_error_handler(Exception, answer_error)
    return app


@functools.cache
def _own_release() -> str:
    """It covers the built-in games too."""
    return source_digest(Path(str(package.__file__)).parent for package in (referee, schemas))


def _keep_matches(app: App, settings: Settings, registry: Registry) -> tuple[str, Access]:
    """The kind of database, and the way to it. Nothing is opened before the workers fork."""
    location = locate(settings)
    if isinstance(location, Off):
        if location.warn:
            logging.getLogger("referee").warning("Warning: matches are off: %s.", location.why)
        return "off", location
    keeper = keepers(app, location, registry, settings, app.metrics, check_setup)
    app.extensions[WARM_UP] = [keeper]
    return "sqlite" if isinstance(location, Path) else "postgresql", keeper
