"""What the kit needs to know about Stephenson's Rocket, worked out plainly from public data."""

import copy

GOODS = ["steel", "textiles", "brewing", "leather"]
HEADINGS = ["n", "ne", "se", "s", "sw", "nw"]
CASE_EVENTS = {"payout", "merged", "isolated", "passenger_taken", "game_over"}


def random_setup(rng):
    flags = ("tokens_second_prize", "unconnected_tokens_score", "same_line_twice")
    return {
        "options": {flag: rng.random() < 0.5 for flag in flags}
        | {"rounding": rng.choice([1000, 500, 1])}
    }


def random_board(rng):
    columns, rows = "ABCDEFGHI"[: rng.randint(4, 9)], range(1, rng.randint(5, 10))
    hexes = [f"{column}{row}" for column in columns for row in rows]
    hexes = rng.sample(hexes, len(hexes) - rng.randint(0, len(hexes) // 6))
    lines = rng.randint(2, 6)
    kinds = ["start"] * lines + rng.choices(
        ["city", "town", "start"], [4, 4, 1], k=rng.randint(0, 7)
    )
    places = [
        {"id": f"p{n}", "name": f"Place {n}", "kind": kind, "hex": hex}
        | ({"tokens": rng.choices(GOODS, k=rng.randint(1, 4))} if kind == "city" else {})
        for n, (kind, hex) in enumerate(zip(kinds, hexes, strict=False))
    ]
    return {
        "supply": {
            "tracks": rng.choice([4, 12, 60]),
            "shares": rng.choice([2, 5, 16]),
            "stations": rng.randint(0, 4),
            "passengers": rng.randint(0, 3),
        },
        "lines": [{"id": f"l{n}", "name": f"Line {n}", "start": f"p{n}"} for n in range(lines)],
        "places": rng.sample(places, len(places)),
        "hexes": rng.sample(hexes, len(hexes)),
    }


def random_move(rng, board, state):
    """A move that is well-formed and often nearly legal."""
    line = rng.choice(state["lines"])
    near = [hex for hex in neighbours(line["locomotive"] or "A1") if hex in board["hexes"]]
    hex = rng.choice(near if near and rng.random() < 0.7 else board["hexes"])
    stations = [each for player in state["players"] for each in player["stations"]]
    return rng.choice(
        [
            {"type": "extend", "line": line["id"], "hex": hex},
            {
                "type": "take_token",
                "city": rng.choice(board["places"])["id"],
                "good": rng.choice(GOODS),
            },
            {"type": "place_station", "hex": hex},
            {"type": "move_station", "from_hex": rng.choice(stations or [hex]), "hex": hex},
            {"type": rng.choice(["pass", "call_veto"])},
            {"type": "bid", "shares": rng.randint(0, 3), "hex": hex},
        ]
    )


def neighbours(hex):
    column, row = ord(hex[0]), int(hex[1:])
    low = (column - ord("A")) % 2
    steps = [(0, -1), (1, low - 1), (1, low), (0, 1), (-1, low), (-1, low - 1)]
    return [f"{chr(column + right)}{row + down}" for right, down in steps]


def unordered(state):
    """The state without the orders that the contract leaves free."""
    state = copy.deepcopy(state)
    for holder in state["players"] + state["cities"]:
        holder["tokens"].sort(key=str)
        holder.get("stations", []).sort()
    return state


def check_move(board, before, events, after):
    """The events account for every piece, and isolation is what a plain search finds."""
    told = unordered(_follow(board, before, events))
    for field in ("players", "cities", "passengers_left", "tracks_left"):
        assert told[field] == unordered(after)[field], field
    for said, true in zip(told["lines"], after["lines"], strict=True):
        assert said | {"places": sorted(said["places"])} == true | {
            "places": sorted(true["places"])
        }
    if any(event["type"] == "locomotive_moved" for event in events):
        for old, new in zip(before["lines"], after["lines"], strict=True):
            if old["status"] == "active" and new["status"] != "merged":
                assert (new["status"] == "active") == _has_a_way(board, after, new)


def _follow(board, state, events):
    state = copy.deepcopy(state)
    players = {player["name"]: player for player in state["players"]}
    lines = {line["id"]: line for line in state["lines"]}
    for event in events:
        player, line = players.get(event.get("player")), lines.get(event.get("line"))
        match event["type"]:
            case "token_taken":
                player["tokens"].append({"city": event["city"], "good": event["good"]})
                next(c for c in state["cities"] if c["id"] == event["city"])["tokens"].remove(
                    event["good"]
                )
            case "station_placed":
                player["stations"].append(event["hex"])
            case "station_moved":
                player["stations"][player["stations"].index(event["from_hex"])] = event["hex"]
            case "share_taken":
                player["shares"][line["id"]] += 1
                line["pile"] -= 1
            case "veto_won":
                player["shares"][line["id"]] -= event["shares"]
                line["pile"] = min(board["supply"]["shares"], line["pile"] + event["shares"])
            case "locomotive_moved":
                line["track"] += [event["from_hex"]] * event["track_laid"]
                state["tracks_left"] -= event["track_laid"]
                line["locomotive"] = event["hex"]
                line["heading"] = HEADINGS[neighbours(event["from_hex"]).index(event["hex"])]
                line["places"] += event["new_places"]
            case "passenger_taken":
                player["passengers"] += 1
                state["passengers_left"] -= 1
            case "payout":
                for award in event["awards"]:
                    unit = state["options"]["rounding"]
                    assert award["amount"] == award["pot"] // award["shared_by"] // unit * unit
                    players[award["player"]]["money"] += award["amount"]
            case "merged":
                owners = _owners(state)
                rails = [at for at in neighbours(event["hex"]) if owners.get(at) == event["into"]]
                assert event["joins_hex"] == rails[0]
                _follow_merger(event, line, lines[event["into"]], players)
                state["tracks_left"] = max(0, state["tracks_left"] - 1)
            case "isolated":
                line["status"] = "isolated"
    return state


def _follow_merger(event, line, survivor, players):
    for swap in event["swaps"]:
        players[swap["player"]]["shares"][line["id"]] -= swap["returned"]
        players[swap["player"]]["shares"][survivor["id"]] += swap["received"]
        survivor["pile"] = max(0, survivor["pile"] - swap["received"])
    survivor["places"] = list({*survivor["places"], *line["places"]})
    line["track"].append(event["hex"])
    line.update(
        status="merged",
        merged_into=survivor["id"],
        locomotive=None,
        heading=None,
        pile=0,
        places=[],
    )


def _owners(state):
    """The line that each rail belongs to."""
    lines, owners = {each["id"]: each for each in state["lines"]}, {}
    for each in state["lines"]:
        root = each
        while root["merged_into"]:
            root = lines[root["merged_into"]]
        owners |= dict.fromkeys([*each["track"], each["locomotive"]], root["id"])
    return owners


def _has_a_way(board, state, line):
    owners = _owners(state)
    places = {place["hex"]: place["id"] for place in board["places"]}
    free = set(board["hexes"]) - set(places) - set(owners)
    heading = line["heading"] and HEADINGS.index(line["heading"])
    trips, seen = [(line["locomotive"], heading)], set()
    while trips:
        here, heading = trips.pop()
        for turn in range(6) if heading is None else [(heading + by) % 6 for by in (-1, 0, 1)]:
            hex = neighbours(here)[turn]
            others = {owners[each] for each in neighbours(hex) if each in owners} - {line["id"]}
            if hex not in free or len(others) > 1 or (hex, turn) in seen:
                continue
            if others or {places[each] for each in neighbours(hex) if each in places} - set(
                line["places"]
            ):
                return True
            seen.add((hex, turn))
            trips.append((hex, turn))
    return False
