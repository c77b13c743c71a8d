"""A key's matches."""

import math
from collections.abc import AsyncIterator

from .._wire import Json
from ..models import MatchSummary
from .routes import AsyncRoutes

_PASSES = 3


async def all_pages(routes: AsyncRoutes, first: Json, status: str | None) -> list[MatchSummary]:
    """A match that changes meanwhile may move to a page already read, so then they are reread."""
    found: dict[str, Json] = {}
    for number in range(_PASSES):
        pages = [await routes.get(status=status) if number else first]
        while cursor := pages[-1]["next_cursor"]:
            pages.append(await routes.get(cursor=cursor, status=status))
        latest = {each["match_id"]: each for page in pages for each in page["matches"]}
        found = latest | {id: each for id, each in found.items() if id not in latest}
        if pages[0]["version"] == pages[-1]["version"]:
            found = latest
            break
    return [MatchSummary.from_dict(each) for each in found.values()]


async def watch(routes: AsyncRoutes, status: str | None) -> AsyncIterator[list[MatchSummary]]:
    page = await routes.get(status=status)
    while True:
        yield await all_pages(routes.reconnecting(), page, status)
        page = await _changed(routes, page["version"], status)


async def _changed(routes: AsyncRoutes, version: str, status: str | None) -> Json:
    def is_news(page: Json) -> bool:
        return bool(page["version"] != version)

    while True:
        page: Json = await routes.poll(is_news, math.inf, after=version, status=status)
        if is_news(page):
            return page
