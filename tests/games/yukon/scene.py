"""Positions on a small board whose fields are named by one letter.

The claims P, Q and R lie in a row: P and Q share c and d, and Q and R share i and j.
X and Y stand apart.
"""

from tests.support.api import YUKON
from tests.support.table import Table

RINGS = {"P": "abcdef", "Q": "cghijkd", "R": "imnopj", "X": "xyz", "Y": "uvw"}
NUGGETS = {"P": 1, "Q": 2, "R": 6, "X": 4, "Y": 1}


def board(team_size=3, rings=RINGS, starts="aoxu"):
    fields = dict.fromkeys("".join(rings.values()))
    return {
        "team_size": team_size,
        "starts": list(starts),
        "claims": [
            {"id": id, "nuggets": NUGGETS[id], "whole_team": id == "R", "ring": list(ring)}
            for id, ring in rings.items()
        ],
        "fields": [{"id": id, "x": index % 6, "y": index // 6} for index, id in enumerate(fields)],
    }


def scene(*chains, on=None, claims=("", "", ""), idle_turns=0, dice="table"):
    """Ann is to roll. Stones that are neither in a chain nor on guard are in reserve."""
    on = on or board(len(chains[0]) + len(claims[0]))
    players = [
        {
            "name": name,
            "reserve": on["team_size"] - len(chain) - len(owned),
            "chain": list(chain),
            "claims": list(owned),
        }
        for name, chain, owned in zip(["Ann", "Bob", "Cas"], chains, claims, strict=False)
    ]
    state = {
        "board": "custom", "phase": "roll", "active_player": "Ann", "pips": 0, "may_roll": False,
        "stepped": False, "idle_turns": idle_turns, "players": players, "dice": {"source": dice},
    }  # fmt: skip
    return Table(YUKON, "import", {"state": state, "custom_board": on})


def new_game(players=("Ann", "Bob"), **setup):
    return Table(
        YUKON, "start", {"players": players, "custom_board": board(), "dice": "table"} | setup
    )


def start(field):
    return {"type": "start", "field": field}


def roll(die):
    return {"type": "roll", "die": die}


def enter(beside, field):
    return {"type": "enter", "beside": beside, "field": field}


def step(from_field, field):
    return {"type": "step", "from_field": from_field, "field": field}


def claim(id, guard):
    return {"type": "claim", "claim": id, "guard": guard}


def steps(table):
    return table.legal("step", "from_field", "field")


def chains(table):
    return ["".join(chain) for chain in table.each("chain")]
