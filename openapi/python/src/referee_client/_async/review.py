"""A whole game's review, which the server gives a part at a time."""

from .._wire import Json
from ..models import Review, ReviewedPly
from .routes import AsyncRoutes


async def review(routes: AsyncRoutes, record: Json, after: int | None) -> list[ReviewedPly]:
    plies: list[ReviewedPly] = []
    while after is not None:
        part = Review.from_dict(await routes.post("/review", {**record, "after": after}))
        plies += part.plies
        after = part.next_after
    return plies
