"""Positions on an open board of 12 by 12 hexes, with three lines that start in row 10."""

from tests.support.api import ROCKET
from tests.support.table import Table

STARTS = {"red": "C10", "blue": "G10", "green": "K10"}
PASS, CALL = {"type": "pass"}, {"type": "call_veto"}


def board(places=None, starts=STARTS, hexes=None, **supply):
    """`places` maps a hex to a city's tokens, or to None for a town. A place's id is its hex."""
    return {
        "supply": supply,
        "lines": [{"id": id, "name": id.title(), "start": hex} for id, hex in starts.items()],
        "places": [
            *({"id": hex, "name": hex, "kind": "start", "hex": hex} for hex in starts.values()),
            *(
                {
                    "id": hex,
                    "name": hex,
                    "kind": "city" if goods else "town",
                    "hex": hex,
                    "tokens": goods,
                }
                for hex, goods in (places or {}).items()
            ),
        ],
        "hexes": hexes or [f"{column}{row}" for column in "ABCDEFGHIJKL" for row in range(1, 13)],
    }


def scene(
    on=None,
    *,
    paths=None,
    shares=None,
    stations=None,
    tokens=None,
    piles=None,
    isolated=(),
    passengers=(0, 0, 0),
    **options,
):
    """Ann, Bob and Cas, with Ann to act. A path ends with its locomotive; the rest is by seat."""
    on = on or board()
    paths, shares = paths or {}, shares or {}
    state = {
        "board": "custom",
        "options": options,
        "phase": "action",
        "active_player": "Ann",
        "actions_left": 2,
        "players": [
            {
                "name": name,
                "money": 0,
                "passengers": passengers[seat],
                "stations": stations[seat].split() if stations else [],
                "tokens": [
                    dict(zip(("city", "good"), token.split(":"), strict=True))
                    for token in (tokens[seat].split() if tokens else [])
                ],
                "shares": {line: held[seat] for line, held in shares.items()},
            }
            for seat, name in enumerate(["Ann", "Bob", "Cas"])
        ],
        "lines": [],
    }
    for line in on["lines"]:
        id, supply = line["id"], on["supply"].get("shares", 16)
        *track, locomotive = paths.get(id, line["start"]).split()
        pile = (piles or {}).get(id, supply - sum(shares.get(id, ())))
        status = "isolated" if id in isolated else "active"
        state["lines"].append(
            {"id": id, "status": status, "locomotive": locomotive, "track": track, "pile": pile}
        )
    return Table(ROCKET, "import", {"state": state, "custom_board": on})


def extend(line, hex):
    return {"type": "extend", "line": line, "hex": hex}


def take(city, good):
    return {"type": "take_token", "city": city, "good": good}


def place(hex):
    return {"type": "place_station", "hex": hex}


def shift(from_hex, hex):
    return {"type": "move_station", "from_hex": from_hex, "hex": hex}


def bid(shares, hex):
    return {"type": "bid", "shares": shares, "hex": hex}


def line(table, id):
    return next(each for each in table.state["lines"] if each["id"] == id)


def holdings(table, id):
    return [shares[id] for shares in table.each("shares")]


def paid(table, reason, subject):
    (payout,) = [
        p for p in table.events("payout") if (p["reason"], p["subject"]) == (reason, subject)
    ]
    return {award["player"]: award["amount"] for award in payout["awards"]}
