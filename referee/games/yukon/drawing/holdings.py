"""The panel: each team's stones, claims and nuggets, and the key."""

from referee.core.drawing.lettering import label, wrapped
from referee.core.drawing.panel import WIDTH, Panel, Status
from referee.core.drawing.svg import MUTED, placed
from referee.core.language.direction import isolated
from referee.core.language.words import pictures as common
from referee.games.yukon.drawing.claims import nugget, whole_team_mark
from referee.games.yukon.drawing.trails import end_stone, start_mark
from referee.games.yukon.facts import FACTS
from referee.games.yukon.position import Position, nuggets
from referee.games.yukon.words import pictures as words
from referee.games.yukon.words import pieces


def description(position: Position, status: Status) -> str:
    scores = [pieces.nuggets(nuggets(position.board, team)) for team in position.teams]
    each = zip(position.names, scores, strict=True)
    return common.description(status.text, each, _still_open(position))


def _still_open(position: Position) -> str:
    left = [ground for id, ground in position.board.grounds.items() if id not in position.owned]
    return words.still_open(len(left), sum(ground.nuggets for ground in left))


def holdings(position: Position, status: Status) -> Panel:
    panel = Panel(FACTS.name, position.board.data.name, status.text)
    for seat in range(len(position.teams)):
        _player(panel, position, seat, status.to_act)
    panel.y += 4
    panel.write(_still_open(position), 16)
    panel.y += 10
    signs = [
        nugget(),
        placed((0, 0), start_mark(), scale=0.6),
        placed((0, 0), end_stone(0, "A1"), scale=0.65),
        placed((0, 0), whole_team_mark(15.6), scale=0.7),
    ]
    panel.key(signs, words.key(), 2)
    return panel


def _player(panel: Panel, position: Position, seat: int, acting: str | None) -> None:
    board, name, team = position.board, position.names[seat], position.teams[seat]
    rows = [words.team(len(team.chain), team.reserve)]
    if team.claims:
        owned = ", ".join(
            f"{isolated(id)}\u00a0({board.grounds[id].nuggets})" for id in team.claims
        )
        rows += wrapped(words.claims(owned), 15, WIDTH - 30, 3)
    marks = [
        label((16, 56 + 20 * row), text, 15, room=WIDTH - 30, anchor=None, fill=MUTED)
        for row, text in enumerate(rows)
    ]
    score, height = pieces.nuggets(nuggets(board, team)), 54 + 20 * len(rows)
    panel.player(seat, name, score, *marks, height=height, to_act=name == acting)
