"""The panel: what each player holds, the lines and their shares, and the key."""

from collections import Counter

from referee.core.drawing.emblems import EMBLEMS
from referee.core.drawing.lettering import label, wrapped
from referee.core.drawing.panel import WIDTH, Panel, Status, badge
from referee.core.drawing.svg import INK, MUTED, RULE, path, placed, stroke
from referee.core.language import number
from referee.core.language.direction import isolated
from referee.core.language.words import pictures as common
from referee.games.rocket.drawing import signs
from referee.games.rocket.drawing.atlas import Atlas, hexagon
from referee.games.rocket.drawing.land import EDGES, FILLS
from referee.games.rocket.facts import FACTS, GOODS
from referee.games.rocket.state import LineState, State
from referee.games.rocket.words import pictures as words
from referee.games.rocket.words import pieces

_COLUMN = 34


def description(state: State, status: Status) -> str:
    money = [(player.name, number(player.money)) for player in state.players]
    return common.description(status.text, money, _supply(state))


def _supply(state: State) -> str:
    return words.supply(state.tracks_left or 0, state.passengers_left or 0)


def holdings(atlas: Atlas, state: State, status: Status) -> Panel:
    panel = Panel(FACTS.name, atlas.board.data.name, status.text)
    for seat in range(len(state.players)):
        _player(panel, atlas, state, seat, status.to_act)
    _lines(panel, atlas, state)
    panel.y += 10
    panel.write(_supply(state), 16)
    panel.y += 10
    city = path(hexagon((0, 0), 12), fill=FILLS["city"], stroke=EDGES["city"], stroke_width=2)
    goods = [badge((0, 0), (20, 20), signs.token(good), 1.1, data_good=good) for good in GOODS]
    panel.key(goods, list(map(pieces.good, GOODS)), 4)
    panel.key([city, signs.wheel(), signs.passenger(), signs.barrier()], words.key(), 4)
    return panel


def _player(panel: Panel, atlas: Atlas, state: State, seat: int, acting: str | None) -> None:
    player = state.players[seat]
    goods = Counter(token.good for token in player.tokens)
    in_supply = atlas.board.supply.stations - len(player.stations)
    counts = [(signs.token(good), str(goods[good])) for good in GOODS]
    counts.append((signs.passenger(), str(player.passengers)))
    counts.append((placed((0, 1), signs.station(seat), scale=0.6), words.stations_left(in_supply)))
    marks = [
        placed((26 + 62 * column, 58), sign, label((15, 0), count, 16, room=60, anchor=None))
        for column, (sign, count) in enumerate(counts)
    ]
    cities = Counter(atlas.board.city(token.city).name for token in player.tokens)
    held = ", ".join(
        f"{isolated(name)} ({count})".replace(" ", "\u00a0") for name, count in cities.most_common()
    )
    rows = wrapped(held, 14, WIDTH - 30, 3) if held else []
    for row, text in enumerate(rows):
        marks.append(label((16, 84 + 18 * row), text, 14, room=WIDTH - 30, anchor=None, fill=MUTED))
    height, money = 80 + 18 * len(rows), number(player.money)
    panel.player(seat, player.name, money, *marks, height=height, to_act=player.name == acting)


def _lines(panel: Panel, atlas: Atlas, state: State) -> None:
    """A row for each line: its places, its pile, and each player's shares."""
    seats = len(state.players)
    columns = [WIDTH - 14 - _COLUMN * (seats - 1 - seat) for seat in range(seats)]
    pile, places = columns[0] - _COLUMN, columns[0] - 2 * _COLUMN - 4
    heading, over_places, over_pile = words.headings()
    panel.add(
        label((0, 18), heading, 16, room=places - 30, anchor=None, bold=True),
        label((places, 18), over_places, 12, room=40, fill=MUTED),
        label((pile, 18), over_pile, 12, room=30, fill=MUTED),
        *(placed((x, 18), EMBLEMS[seat].disc(), scale=0.65) for seat, x in enumerate(columns)),
        height=34,
    )
    for line in state.lines:
        livery, merged = atlas.liveries[line.id], line.merged_into is not None
        room = places - (90 if line.status == "isolated" else 68)
        row = [
            stroke(f"M0 0H{WIDTH}", RULE, 1),
            badge((23, 15), (46, 20), signs.plate(livery), data_line=line.id),
            label((54, 15), livery.name, 14, room=room, anchor=None, fill=MUTED if merged else INK),
        ]
        if line.merged_into is not None:
            merged_into = words.merged_into()
            row.append(label((WIDTH - 54, 15), merged_into, 14, room=100, anchor="end", fill=MUTED))
            row.append(placed((WIDTH - 23, 15), signs.plate(atlas.liveries[line.merged_into])))
        else:
            row += _counts(state, line, places, pile, columns)
        panel.add(*row, height=30)


def _counts(state: State, line: LineState, places: int, pile: int, columns: list[int]) -> list[str]:
    cells = [placed((places - 24, 15), signs.barrier())] if line.status == "isolated" else []
    cells.append(label((places, 15), str(len(line.places or ())), 15, fill=MUTED))
    cells.append(label((pile, 15), str(line.pile), 15, fill=MUTED))
    for x, player in zip(columns, state.players, strict=True):
        held = player.shares[line.id]
        cells.append(label((x, 15), str(held or "·"), 16, room=_COLUMN - 2, bold=True))
    return cells
