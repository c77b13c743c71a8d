"""The largest input that the limits allow, and input just past them."""

import json
import time
from collections.abc import Iterator
from string import ascii_uppercase
from typing import Any

from benchmarks.arena import largest
from benchmarks.report import heading, row
from benchmarks.servers import Server, gunicorn

ROCKET, YUKON = "/v1/games/stephensons-rocket", "/v1/games/gold-am-yukon"
MOVES, BODY_BYTES = 20_000, 2 * 1024 * 1024
Data = dict[str, Any]


def _names(count: int) -> list[str]:
    return [f"{seat}" + "🚂" * 39 for seat in range(count)]


def rocket_board() -> Data:
    """26 by 40, with 16 lines along the bottom and the other places crowded at the top."""
    hexes = [f"{column}{row}" for row in range(1, 41) for column in ascii_uppercase]
    starts = [f"{column}{row}" for row in (34, 40) for column in "BEHKNQTW"]
    goods = ["steel", "textiles", "brewing"] * 3
    places: list[Data] = [{"id": hex, "name": hex, "kind": "start", "hex": hex} for hex in starts]
    places += [{"id": h, "name": h, "kind": "city", "hex": h, "tokens": goods} for h in hexes[:184]]
    return {
        "supply": {"tracks": 500, "shares": 99, "stations": 20},
        "lines": [{"id": f"l{n}", "name": f"Line {n}", "start": s} for n, s in enumerate(starts)],
        "places": places,
        "hexes": hexes,
    }


def yukon_board(team_size: int) -> Data:
    """2,000 fields in 300 rings of 30, which overlap in two ways."""
    ids = [f"f{number}" for number in range(2000)]
    rings = [[ids[(7 * n + step * (1 + n % 2)) % 2000] for step in range(30)] for n in range(300)]
    return {
        "team_size": team_size,
        "starts": ids[::300],
        "claims": [{"id": f"K{n}", "nuggets": n % 7, "ring": ring} for n, ring in enumerate(rings)],
        "fields": [{"id": id, "x": n % 50, "y": n // 50} for n, id in enumerate(ids)],
    }


def rocket_record() -> Data:
    """Every station placed, and then each player's first one moved there and back."""
    setup = {"players": _names(4), "custom_board": rocket_board()}
    sites = [f"{column}{row}" for row in range(10, 32, 3) for column in ascii_uppercase[::2]][:80]
    moves = [{"type": "place_station", "hex": hex} for hex in sites]
    while len(moves) < MOVES:
        for hex in sites[:8:2]:
            there = f"{hex[0]}11"
            moves += [
                {"type": "move_station", "from_hex": a, "hex": b}
                for a, b in ((hex, there), (there, hex))
            ]
    return {"setup": setup, "moves": moves}


def _played(server: Server, game: str, setup: Data, types: list[str], most: int) -> Data:
    """A record of always taking the first legal move of these types."""
    position, moves = server.post(f"{game}/start", setup | {"list_moves": types}), list[Data]()
    while position["legal_moves"] and len(moves) < most:
        moves.append(position["legal_moves"][0])
        position = server.post(
            f"{game}/moves", {"token": position["token"], "moves": moves[-1:], "list_moves": types}
        )
    return {"setup": setup, "moves": moves}


def _yukon_record(server: Server) -> Data:
    """One turn of 10,000 ones and as many steps, by a team of 30."""
    setup = {"players": _names(6), "custom_board": yukon_board(30), "dice": "table"}
    record = _played(server, YUKON, setup, ["start", "enter", "roll"], 6 + 6 * 29 * 2)
    ones = MOVES // 2
    record["moves"] += [{"type": "roll", "die": 1}] * ones
    position = server.post(f"{YUKON}/replay", record)
    while len(record["moves"]) < MOVES:
        record["moves"].append(next(m for m in position["legal_moves"] if m["type"] == "step"))
        position = server.post(
            f"{YUKON}/moves", {"token": position["token"], "moves": record["moves"][-1:]}
        )
    return record


def _within(server: Server) -> Iterator[tuple[str, str, object]]:
    for name, game, record in (
        ("Rocket", ROCKET, rocket_record()),
        ("Yukon", YUKON, _yukon_record(server)),
    ):
        for count in (MOVES // 10, MOVES):
            yield (
                f"{name}, `replay` of {count:,} moves",
                f"{game}/replay",
                record | {"moves": record["moves"][:count]},
            )
        position = server.post(f"{game}/replay", record)
        state = {"state": position["state"], "custom_board": record["setup"]["custom_board"]}
        yield f"{name}, `import`", f"{game}/import", state
        for route in ("moves", "picture", "picture.png", "layout", "suggest"):
            yield f"{name}, `{route}`", f"{game}/{route}", {"token": position["token"]}
        yield f"{name}, `review`", f"{game}/review", record
    setup = {"players": _names(4), "custom_board": rocket_board()}
    yield (
        "Rocket, `replay` of extensions only",
        f"{ROCKET}/replay",
        _played(server, ROCKET, setup, ["extend", "pass"], MOVES),
    )
    hubs = {"players": _names(6), "custom_board": largest.yukon_board(15, 30), "dice": "table"}
    crowded = server.post(
        f"{YUKON}/replay", _played(server, YUKON, hubs, ["start", "enter", "roll"], 400)
    )
    yield (
        "Yukon, `picture`, with 15 fields in every ring",
        f"{YUKON}/picture",
        {"token": crowded["token"]},
    )
    holders = [{"name": name, "shares": 999} for name in _names(8)]
    sheet = {
        "players": _names(8),
        "entries": [{"type": "merger", "places": 999, "players": holders}] * 500,
    }
    yield "A sheet of 500 entries", f"{ROCKET}/score/sheet", sheet


def _past() -> Iterator[tuple[str, bytes]]:
    def filled(opening: bytes, item: bytes, closing: bytes) -> bytes:
        return opening + b",".join([item] * ((BODY_BYTES - 100) // (len(item) + 1))) + closing

    yield "A body of 20 MiB", b" " * 10 * BODY_BYTES
    yield "2 MiB of nesting", b"[" * BODY_BYTES
    yield "2 MiB of lists nested 20 deep", filled(b'{"x":[', b"[" * 20 + b"]" * 20, b"]}")
    yield "200,000 lists", b'{"x":[' + b",".join([b"[[[[0]]]]"] * 49_999) + b"]}"
    yield "A million numbers for moves", filled(b'{"token":"","moves":[', b"0", b"]}")
    yield "700,000 objects for moves", filled(b'{"token":"","moves":[', b"{}", b"]}")
    yield "700,000 lists in an unknown field", filled(b'{"x":[', b"[]", b"]}")
    yield "150,000 unknown fields", json.dumps(dict.fromkeys(map(str, range(150_000)), 0)).encode()
    moves = [{"type": "extend", "line": "mr", "hex": "G6"}] * (MOVES - 1) + [
        {"type": "extend", "line": "x" * 41, "hex": "G6"}
    ]
    yield "An id too long in move 20,000", json.dumps({"token": "", "moves": moves}).encode()


def measure() -> None:
    with gunicorn(REFEREE_CACHE_MB="0") as scribe:
        within = [
            (name, path, json.dumps(body, ensure_ascii=False).encode())
            for name, path, body in _within(scribe)
        ]
    past = [(name, f"{ROCKET}/moves", body) for name, body in _past()]
    for title, requests, statuses in (
        ("The largest boards and records", within, {200}),
        ("Past the limits", past, {413, 422}),
    ):
        heading(title, "Request", "Status", "Time", "The worker's peak so far")
        with gunicorn(workers=1) as server:
            server.post(f"{ROCKET}/start", {"players": ["Ann", "Bob"]})
            time.sleep(3)  # The pool's first process is starting.
            for name, path, body in requests:
                status, answer, seconds = server.send(path, body)
                if status not in statuses:
                    raise RuntimeError(f"{name}: {status} {answer[:300]!r}")
                row(
                    name, status, f"{seconds * 1000:,.0f} ms", f"{server.megabytes('VmHWM'):.0f} MB"
                )
