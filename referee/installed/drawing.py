"""An author's drawing of the board, with the marks and the panel that every picture has."""

from collections.abc import Iterable, Sequence

from referee.core.boards.layout import read_spots
from referee.core.drawing.frame import ringed, whole
from referee.core.drawing.panel import Panel, Status
from referee.core.drawing.svg import circle
from referee.core.language import number
from referee.core.language.words.pictures import description
from referee.core.rules.protocol import Rules
from referee.installed.position import Position

_CARD_HEIGHT = 50


def picture(
    rules: Rules[Position],
    position: Position,
    *,
    panel: bool = True,
    marks: Iterable[str] = (),
    winners: Sequence[str] | None = None,
) -> str:
    plan, name = position.board.plan, rules.FACTS.name
    marked = {
        id for ids in read_spots(rules.find_spots, position.board, marks, "/marks") for id in ids
    }
    rings = [circle(spot.centre, spot.radius) for spot in plan.spots if spot.id in marked]
    if winners is None and (result := rules.result(position)):
        winners = result.winners
    status = Status.of(rules.prompt(position), rules.to_act(position), winners)
    scores = [(each.player, number(each.score)) for each in rules.standings(position)]
    beside = Panel(name, None, status.text)
    for seat, (player, score) in enumerate(scores):
        beside.player(seat, player, score, height=_CARD_HEIGHT, to_act=player == status.to_act)
    board = "".join(position.game.draw(position.table)) + ringed(rings)
    about = description(status.text, scores)
    return whole(board, plan, (name, None), about, beside if panel else None)
