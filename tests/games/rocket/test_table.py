"""Scoring a physical table of Stephenson's Rocket."""

import itertools

import pytest

from referee.games import rocket
from tests.support.api import ROCKET, Api, cases, pointers

api = Api(ROCKET)
NAMES = ["Ann", "Bob", "Cas", "Dee"]


def holders(field, *counts):
    return [{"name": name, field: count} for name, count in zip(NAMES, counts, strict=False)]


def scores(score):
    return [standing["score"] for standing in score["standings"]]


def warned(score):
    return [(warning["code"], warning["pointer"]) for warning in score["warnings"]]


def test_two_tied_leaders_of_a_line_with_5_places_get_3000_each():
    score = api.ok("score/merger", {"places": 5, "players": holders("shares", 3, 3, 1)})
    assert (scores(score), score["winners"], score["warnings"]) == ([3000, 3000, 0], [], [])
    sum_in_words = (
        "Ann and Bob tie with 3 shares: (5,000 + 2,500) / 2 = 3,750, rounded down to 3,000 each."
    )
    assert sum_in_words in score["payouts"][0]["text"]


def test_two_tied_for_second_on_3_places_get_750_each_without_rounding():
    body = {"places": 3, "players": holders("stations", 1, 2, 1), "options": {"rounding": 1}}
    score = api.ok("score/town", body)
    assert (scores(score), score["swaps"]) == ([750, 3000, 750], [])
    assert score["options"] == api.start()["state"]["options"] | {"rounding": 1}


def test_holdings_of_3_1_and_5_swap_into_1_0_and_2():
    score = api.ok("score/merger", {"places": 2, "players": holders("shares", 3, 1, 5, 0)})
    assert [(swap["returned"], swap["received"]) for swap in score["swaps"]] == [
        (3, 1),
        (1, 0),
        (5, 2),
    ]


@pytest.mark.parametrize("counts", [(3, 3, 1, 0), (5, 2, 2, 2), (1, 1, 1, 0), (4, 3, 2, 1)])
def test_the_order_of_the_seats_changes_no_amount(counts):
    outcomes = set()
    for players in itertools.permutations(holders("shares", *counts)):
        score = api.ok(
            "score/merger", {"places": 7, "players": players, "options": {"rounding": 1}}
        )
        assert [each["player"] for each in score["standings"]] == [each["name"] for each in players]
        outcomes.add(frozenset((each["player"], each["score"]) for each in score["standings"]))
    assert len(outcomes) == 1


@pytest.mark.parametrize("count", [-1, 1.5, 1000, 10**30, "2", True])
def test_a_bad_count_is_refused_by_pointer(count):
    assert pointers(api.refused("score/city", {"players": holders("tokens", 1, count)})) == [
        "/players/1/tokens"
    ]
    final = {"players": holders("tokens", {"steel": count})}
    assert pointers(api.refused("score/final", final)) == ["/players/0/tokens/steel"]


def test_unknown_and_repeated_names_are_refused_by_pointer():
    sheet = {
        "players": ["Ann", "Bob"],
        "options": {"rounding": 500},
        "entries": [{"type": "city", "players": [{"name": "Eve"}], "options": {"rounding": 1}}],
        "final": {
            "lines": [{"name": "Red", "places": 2}, {"name": "red ", "places": 2}],
            "players": [
                {"name": "Ann", "tokens": {"gold": 1}, "shares": {"Blue": 1, "Red": 1, "RED": 1}}
            ],
        },
    }
    assert set(pointers(api.refused("score/sheet", sheet))) == {
        "/entries/0/players/0/name", "/entries/0/options", "/final/lines/1/name",
        "/final/players/0/tokens/gold", "/final/players/0/shares/Blue",
        "/final/players/0/shares/RED",
    }  # fmt: skip


def test_counts_that_the_printed_game_cannot_produce_are_scored_with_a_warning():
    city = api.ok("score/city", {"players": holders("tokens", 2, 2)})
    assert (scores(city), warned(city)) == (
        [1000, 1000],
        [("too_many_tokens", "/players/1/tokens")],
    )
    player = {
        "name": "Ann",
        "money": 12,
        "passengers": 10,
        "tokens": {"Steel": 10},
        "stations": {"a": 8},
        "shares": {"a": 33},
    }
    final = api.ok("score/final", {"lines": [{"name": "A", "places": 29}], "players": [player]})
    assert scores(final) == [12 + 6000 + 6000 + 29000 + 29000]
    assert dict(warned(final)) == {
        "unlikely_money": "/players/0/money",
        "too_many_passengers": "/players/0/passengers",
        "too_many_tokens": "/players/0/tokens/Steel",
        "too_many_stations": "/players/0/stations/a",
        "too_many_shares": "/players/0/shares/a",
        "too_many_places": "/lines/0/places",
    }


def test_a_sheet_adds_up_an_evening():
    sheet = {
        "players": ["Ann", "Bob", "Cas"],
        "entries": [
            {
                "type": "city",
                "subject": "Derby",
                "players": [{"name": "cas", "tokens": 2}, {"name": "ANN", "tokens": 1}],
            },
            {"type": "merger", "places": 4, "players": [{"name": "Bob", "shares": 3}]},
            {"type": "town", "places": 2, "players": []},
        ],
    }
    so_far = api.ok("score/sheet", sheet)
    assert (scores(so_far), so_far["winners"], so_far["swaps"]) == ([1000, 4000, 2000], [], [])
    assert [award["player"] for award in so_far["payouts"][0]["awards"]] == ["Ann", "Cas"]

    final = {
        "players": [{"name": "Cas", "money": 5000}, {"name": "Ann", "money": 1000, "passengers": 1}]
    }
    ended = api.ok("score/sheet", sheet | {"final": final})
    assert (scores(ended), ended["winners"]) == ([7000, 4000, 5000], ["Ann"])
    assert warned(ended) == [("cash_differs", "/final/players/0/money")]
    assert ended["payouts"][:3] == so_far["payouts"]
    assert api.ok("score/sheet", sheet | {"entries": [], "final": final})["warnings"] == []


def test_a_sheet_without_options_goes_by_those_of_its_final_count():
    final = {"players": [{"name": "Ann"}], "options": {"rounding": 1}}
    assert api.ok("score/sheet", {"players": ["Ann"], "final": final})["options"]["rounding"] == 1


def counts_of(position):
    """What people would count on the table at the end of this game."""
    state = position["state"]
    lines = {line["id"]: line for line in state["lines"]}
    final = [
        e for e in position["events"] if e["type"] == "payout" and e["reason"].startswith("final")
    ]
    reached = {place for line in lines.values() for place in line["places"]}
    rails = {id: set() for id, line in lines.items() if line["status"] != "merged"}
    for id, line in lines.items():
        while id not in rails:
            id = lines[id]["merged_into"]
        rails[id] |= {*line["track"], line["locomotive"]}
    players = []
    for player in state["players"]:
        counting = [
            t["good"]
            for t in player["tokens"]
            if t["city"] in reached or state["options"]["unconnected_tokens_score"]
        ]
        won = sum(a["amount"] for p in final for a in p["awards"] if a["player"] == player["name"])
        players.append(
            {
                "name": player["name"],
                "money": player["money"] - won,
                "passengers": player["passengers"],
                "tokens": {good: counting.count(good) for good in counting},
                "stations": {
                    id: len(own.intersection(player["stations"])) for id, own in rails.items()
                },
                "shares": {id: player["shares"][id] for id in rails},
            }
        )
    surviving = [{"name": id, "places": len(lines[id]["places"])} for id in rails]
    return {"lines": surviving, "players": players, "options": state["options"]}


@pytest.mark.parametrize(
    "case", [c for c in cases(ROCKET) if c["expect"].get("result")], ids=lambda c: c["name"]
)
def test_the_counts_of_a_refereed_game_give_its_totals(case):
    position = api.ok("replay", {"setup": case["setup"], "moves": case["moves"]})
    score = api.ok("score/final", counts_of(position))
    assert (scores(score), score["winners"]) == (scores(position), position["result"]["winners"])
    assert score["warnings"] == []


def test_the_library_scores_without_the_web():
    counts = rocket.MergerCounts(
        places=5, players=[rocket.MergerHolder("Ann", 3), rocket.MergerHolder("Bob", 3)]
    )
    assert [standing.score for standing in rocket.score(counts).standings] == [3000, 3000]
