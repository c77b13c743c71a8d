"""Any game's position as a short text, such as a language model reads."""

import math
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from ._lists import by_verb, exactly, roughly, runs
from ._wire import Json, plain

_LEGEND = "Legal moves, where {a|b} is a or b, and B3..B5 is B3, B4 or B5:"
_CUT = " [cut short]"
_LEAST_FOR_A_VERB = 40
_WEIGHTS = {"players": 3}
"""What the players hold is kept longer than the board, which a picture shows best."""


def in_words(position: object, limit: int | None = 2000) -> str:
    """The latest events, the scores, the legal moves and the state, in at most `limit` bytes.

    The position must have its `labels`. Where the text leaves anything out, it says so.
    """
    data = plain(position)
    if "labels" not in data:
        raise ValueError('The position needs its labels: pass include=["labels"].')
    room = math.inf if limit is None else limit
    head = [*_events(data["events"], room / 5), data["prompt"], _scores(data["standings"])]
    notations = [each["notation"] for each in data["labels"]]
    moves = _moves(notations, math.inf)
    if _size([*head, *moves, *_state(data["state"], math.inf)]) > room:
        moves = _moves(notations, room / 2)
    return _cut(
        "\n".join([*head, *moves, *_state(data["state"], room - _size(head + moves))]), room
    )


def _size(lines: Sequence[str]) -> int:
    return sum(len(line.encode()) + 1 for line in lines)


def _cut(text: str, room: float) -> str:
    if len(encoded := text.encode()) <= room:
        return text
    return encoded[: max(0, int(room) - len(_CUT))].decode(errors="ignore") + _CUT


def _events(events: Sequence[Json], room: float) -> list[str]:
    texts = [each["text"] for each in events if each["type"] != "turn_started"]
    count = len(texts)
    while count > 1 and _size(texts[-count:]) > room:
        count -= 1
    left_out = len(texts) - count
    return [f"Earlier events left out: {left_out}."] * bool(left_out) + texts[left_out:]


def _scores(standings: Sequence[Json]) -> str:
    are_final = all(each["score"] == each["final_score"] for each in standings)
    scores = (
        f"{each['player']} {each['score']}" + ("" if are_final else f" ({each['final_score']})")
        for each in standings
    )
    return f"Scores{'' if are_final else ' (if it ended now)'}, from seat 0: {', '.join(scores)}"


def _moves(notations: Sequence[str], room: float) -> list[str]:
    """A line for each verb. One that takes over a third of the room is only outlined."""
    verbs = by_verb(notations)
    lines = [exactly(moves) for moves in verbs]
    short = [moves for moves, line in zip(verbs, lines, strict=True) if len(line) <= room / 3]
    for index, moves in enumerate(verbs):
        if moves not in short and len(outline := roughly(moves, short)) < len(lines[index]) / 2:
            lines[index] = outline
    share = room
    while _size(cut := [_cut(line, share) for line in lines]) > room and share > _LEAST_FOR_A_VERB:
        share *= 0.9
    return [_LEGEND, *cut] if cut else []


def _state(state: Json, room: float) -> list[str]:
    """The longest fields give way first, and each goes whole, since a part would mislead."""
    fields = {name: value for name, value in state.items() if name not in ("dice", "table")}
    if "table" in state:  # An installed game's own state. The scores have named its players.
        fields = {**{name: fields[name] for name in fields if name != "players"}, **state["table"]}
    if "dice" in state and state["dice"]["source"] == "table":
        fields["thrown_by"] = "the table"
    parts = {name: _columns(value) for name, value in fields.items() if value is not None}
    left_out: list[str] = []
    while True:
        lines = [line for name, columns in parts.items() for line in _field(name, columns)]
        lines += [f"Left out: {', '.join(left_out)}."] * bool(left_out)
        if _size(lines) <= room or not parts:
            return lines
        name, column = max(
            ((name, column) for name in parts for column in _can_go(parts[name])),
            key=lambda each: _size(parts[each[0]][each[1]]) / _WEIGHTS.get(each[0], 1),
        )
        del parts[name][column]
        if len(parts[name]) > 1:
            left_out.append(f"{name}.{column.split()[0]}")
        else:
            left_out = [*(each for each in left_out if not each.startswith(f"{name}.")), name]
            del parts[name]


def _columns(value: Any) -> dict[str, list[str]]:
    """A list of like objects is a table. Any other value is one cell, without a heading."""
    if _is_table(value):
        return dict(_column(name, [row[name] for row in value]) for name in value[0])
    return {"": [_text(value)]}


def _column(name: str, cells: list[Any]) -> tuple[str, list[str]]:
    if _is_table(cells) and all(type(count) is int for cell in cells for count in cell.values()):
        name += " if not 0"
        cells = [{key: count for key, count in cell.items() if count} for cell in cells]
    return name, [_text(cell) for cell in cells]


def _is_table(value: Any) -> bool:
    return (
        isinstance(value, list)
        and bool(value)
        and all(isinstance(row, Mapping) and row and list(row) == list(value[0]) for row in value)
    )


def _can_go(columns: Mapping[str, object]) -> list[str]:
    """The first column names the rows."""
    return list(columns)[1:] or list(columns)


def _field(name: str, columns: Mapping[str, Sequence[str]]) -> Iterator[str]:
    if "" in columns:
        yield f"{name}: {columns[''][0]}"
    else:
        yield f"{name} ({'|'.join(columns)}):"
        yield from ("|".join(row) for row in zip(*columns.values(), strict=True))


def _text(value: Any) -> str:
    if isinstance(value, Mapping):
        names: dict[str, list[str]] = {}
        for name, each in value.items():
            names.setdefault(_part(each), []).append(name)
        return ", ".join(f"{_series(alike)}={text}" for text, alike in names.items()) or "-"
    if _is_table(value):
        return ", ".join(" ".join(map(_part, row.values())) for row in value)
    if isinstance(value, list):
        return _series([_part(each) for each in value]) or "-"
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "-" if value is None else str(value)


def _part(value: Any) -> str:
    return f"[{_text(value)}]" if isinstance(value, Mapping | list) else _text(value)


def _series(texts: Sequence[str]) -> str:
    has_spaces = any(" " in text and not text.startswith("[") for text in texts)
    is_counted = all(text.isdecimal() for text in texts)  # Such as heaps of 3, 4 and 5.
    return ("; " if has_spaces else " ").join(texts if is_counted else runs(texts))
