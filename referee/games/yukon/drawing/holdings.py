"""The panel: each team's stones, claims and nuggets, and the key."""

from referee.core.drawing.lettering import label, wrapped
from referee.core.drawing.panel import WIDTH, Panel, status
from referee.core.drawing.svg import MUTED, placed
from referee.core.words import counted
from referee.games.yukon.drawing.claims import nugget, whole_team_mark
from referee.games.yukon.drawing.trails import start_mark, stone
from referee.games.yukon.ending import result
from referee.games.yukon.facts import FACTS
from referee.games.yukon.position import Position, nuggets
from referee.games.yukon.turn import prompt, to_act


def description(position: Position) -> str:
    scores = ", ".join(
        f"{name} has {counted(nuggets(position.board, team), 'nugget')}"
        for name, team in zip(position.names, position.teams, strict=True)
    )
    return f"{status(prompt(position), result(position))} {scores}. {_still_open(position)}."


def _still_open(position: Position) -> str:
    left = [ground for id, ground in position.board.grounds.items() if id not in position.owned]
    if not left:
        return "Every claim is owned"
    worth = sum(ground.nuggets for ground in left)
    return f"{counted(len(left), 'claim')} open, with {counted(worth, 'nugget')}"


def panel(position: Position) -> Panel:
    panel = Panel(FACTS.name, position.board.data.name, status(prompt(position), result(position)))
    for seat in range(len(position.teams)):
        _player(panel, position, seat)
    panel.y += 4
    panel.write(_still_open(position), 16)
    panel.y += 10
    key = [
        (nugget(), "nugget"),
        (placed((0, 0), start_mark(), scale=0.6), "start field"),
        (placed((0, 0), stone(0, end=True), scale=0.7), "end of a chain"),
        (placed((0, 0), whole_team_mark(15.6), scale=0.7), "takes the whole team"),
    ]
    panel.key(key, 2)
    return panel


def _player(panel: Panel, position: Position, seat: int) -> None:
    board, name, team = position.board, position.names[seat], position.teams[seat]
    rows = [f"{counted(len(team.chain), 'stone')} in the chain"]
    if team.reserve:
        rows[0] += f", {team.reserve} in reserve"
    if team.claims:
        owned = ", ".join(f"{id}\u00a0({board.grounds[id].nuggets})" for id in team.claims)
        rows += wrapped(f"Claims: {owned}", 15, WIDTH - 30, 3)
    marks = [
        label((16, 56 + 20 * row), words, 15, room=WIDTH - 30, anchor=None, fill=MUTED)
        for row, words in enumerate(rows)
    ]
    score, height = counted(nuggets(board, team), "nugget"), 54 + 20 * len(rows)
    panel.player(seat, name, score, *marks, height=height, to_act=name == to_act(position))
