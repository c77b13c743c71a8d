"""A whole game's review, which the server gives a part at a time."""

from .._options import Level
from .._wire import Json, given
from ..models import Review, ReviewedPly
from .routes import AsyncRoutes


async def review(
    routes: AsyncRoutes, record: Json, after: int | None, level: Level | None
) -> list[ReviewedPly]:
    plies: list[ReviewedPly] = []
    while after is not None:
        part = Review.from_dict(
            await routes.post("/review", {**record, **given(after=after, level=level)})
        )
        plies += part.plies
        after = part.next_after
    return plies
