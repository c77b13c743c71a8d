"""What the kit needs to know about Gold am Yukon, worked out plainly from public data."""

import copy

CASE_EVENTS = None  # The cases have them all.


def random_setup(rng):
    return {"dice": "table"}


def random_board(rng):
    fields, claims = [], []
    for number in range(rng.randint(2, 7)):
        shared = []
        if claims and rng.random() < 0.9:
            ring = rng.choice(claims)["ring"]
            at = rng.randrange(len(ring))
            shared = (ring + ring)[at : at + rng.randint(1, 3)]
        fresh = [f"f{len(fields) + n}" for n in range(rng.randint(3, 5))]
        fields += fresh
        claims.append(
            {
                "id": f"K{number}",
                "nuggets": rng.randint(0, 6),
                "whole_team": rng.random() < 0.15,
                "ring": shared + fresh,
            }
        )
    return {
        "team_size": rng.randint(1, 6),
        "starts": rng.sample(fields, 6),
        "claims": claims,
        "fields": [{"id": id, "x": rng.randint(0, 20), "y": rng.randint(0, 20)} for id in fields],
    }


def random_move(rng, board, state):
    """A move that is well-formed and often nearly legal."""
    chain = next(
        (p["chain"] for p in state["players"] if p["name"] == state["active_player"]), None
    )
    chain = chain or board["starts"]
    stone = rng.choice([chain[0], chain[-1], rng.choice(chain)])
    claim = rng.choice([c for c in board["claims"] if {chain[0], chain[-1]} & set(c["ring"])])
    field = rng.choice(claim["ring"])
    return rng.choice(
        [
            {"type": "start", "field": field},
            {"type": "claim", "claim": claim["id"], "guard": stone},
            {"type": "enter", "beside": stone, "field": field},
            {"type": "step", "from_field": stone, "field": field},
            {"type": "roll", "die": rng.randint(1, 6)},
        ]
    )


def unordered(state):
    return state


def check_move(board, before, events, after):
    """The events account for every stone, pip and nugget."""
    players, pips = {p["name"]: p for p in copy.deepcopy(before["players"])}, before["pips"]
    for event in events:
        player = players.get(event.get("player"))
        match event["type"]:
            case "rolled":
                pips += event["die"]
            case "stone_placed":
                player["chain"].append(event["field"])
                player["reserve"] -= 1
                pips -= before["phase"] != "start"
            case "stepped":
                player["chain"].remove(event["from_field"])
                player["chain"].append(event["field"])
                pips -= 1
            case "claimed":
                player["chain"] = [
                    field for field in player["chain"] if field not in event["guards"]
                ]
                player["claims"].append(event["claim"])
                player["nuggets"] += event["nuggets"]
                pips -= 1
            case "pips_lapsed":
                pips -= event["pips"]
    assert pips == after["pips"]
    for told, true in zip(players.values(), after["players"], strict=True):
        assert told | {"chain": sorted(told["chain"])} == true | {"chain": sorted(true["chain"])}
