"""The answers that only look at a game, however it is kept. `data` has passed its schema."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import asdict

from referee.core import notation
from referee.core.advice import ask
from referee.core.boards.layout import Layout
from referee.core.drawing.png import DEFAULT_WIDTH, png
from referee.core.playthrough import AnyPlaythrough
from referee.core.rules.registration import Registration
from referee.service.bots import own_or_plain

Data = dict[str, Any]


def layout(game: AnyPlaythrough, data: Data) -> Layout[Any]:
    return game.rules.layout(game.position.board)


def explain(game: AnyPlaythrough, data: Data) -> notation.Explanation:
    return notation.explain(game.rules, game.position, data["spots"])


def picture(game: AnyPlaythrough, data: Data, winners: Sequence[str] | None = None) -> str:
    panel, marks = data.get("panel", True), data.get("marks", ())
    return game.rules.picture(game.position, panel=panel, marks=marks, winners=winners)


def picture_png(game: AnyPlaythrough, data: Data, winners: Sequence[str] | None = None) -> bytes:
    return png(picture(game, data, winners), data.get("width", DEFAULT_WIDTH))


def suggest(registration: Registration[Any], game: AnyPlaythrough, data: Data) -> Data:
    rules, level = game.rules, data.get("level", "strong")
    rated = own_or_plain(rules, registration.bot, lambda bot: ask(bot, rules, game.position, level))
    suggestions = [
        asdict(each) | {"notation": notation.write(game.rules, each.move)}
        for each in rated[: data.get("count", 1)]
    ]
    return {"to_act": game.to_act, "suggestions": suggestions}
