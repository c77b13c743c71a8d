"""Positions that are made to give the bots the most to do, within the limits of the API."""

from collections.abc import Sequence
from random import Random

import msgspec

from referee.games import rocket, yukon

HOLDINGS = (15, 21, 27, 33)


def laden(
    position: rocket.Position, tokens: int, holdings: Sequence[int], stations: int = 0
) -> rocket.Position:
    """With `tokens` gone from each city, `holdings` in every line, and stations all round."""
    random = Random(0)
    for _ in range(stations * len(holdings)):
        site = random.choice(rocket.legal_moves(position, ["place_station"]))
        position, _events = rocket.apply(position, site)
    board, state = position.board.data, msgspec.to_builtins(rocket.describe(position))
    for city in state.pop("cities"):
        for number, good in enumerate(city["tokens"][:tokens]):
            holder = state["players"][number % len(holdings)]
            holder["tokens"].append({"city": city["id"], "good": good})
    lines = [line for line in state["lines"] if line["status"] != "merged"]
    for player, held in zip(state["players"], holdings, strict=True):
        player["shares"] = {line["id"]: held for line in lines}
    for line in lines:
        line["pile"] = max(3, line["pile"] - sum(holdings))
    return rocket.restore(msgspec.convert(state, rocket.State), board)


def with_long_tracks(position: rocket.Position, extensions: int) -> rocket.Position:
    """After extensions that nobody opposes, and that merge no lines."""
    random = Random(0)
    for _ in range(extensions):
        moves = rocket.legal_moves(position, ["extend"])
        random.shuffle(moves)
        for move in moves:
            after, _events = rocket.apply(position, move)
            while rocket.legal_moves(after, ["pass"]):
                after, _events = rocket.apply(after, rocket.Pass())
            if all(line.status != "merged" for line in rocket.describe(after).lines):
                position = after
                break
    return position


def in_veto(position: rocket.Position, *, called: bool) -> rocket.Position:
    """After the first legal extension."""
    position, _ = rocket.apply(position, rocket.legal_moves(position, ["extend"])[0])
    return rocket.apply(position, rocket.CallVeto())[0] if called else position


def at_the_hubs(position: yukon.Position, ones: int) -> yukon.Position:
    """Every team in play from the first start fields, and then a turn of `ones` ones."""
    while yukon.describe(position).phase != "roll" or any(
        team.reserve for team in yukon.describe(position).players
    ):
        position, _ = yukon.apply(position, yukon.legal_moves(position)[0], lambda: 6)
    for _ in range(ones):
        position, _events = yukon.apply(position, yukon.Roll(1))
    return position
