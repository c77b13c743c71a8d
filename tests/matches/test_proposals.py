"""Take-backs, pauses, returns and calling a match off."""

import pytest

from referee.matches.store.reading import Reader
from tests.matches.moves import MIDLAND, ROLL, STARTS, STEEL, computer, idling, place
from tests.matches.test_outages import seconds_left
from tests.support.api import ROCKET, YUKON, Api, pointers
from tests.support.matches import Table, kinds, listing, new_key

THREE = ["Ann", "Bob", "Cas"]


def alone(host, game=ROCKET):
    """One key holds both seats, so what it proposes is carried."""
    key = new_key()
    return Table(host, game, keys={"Ann": key, "Bob": key})


def test_a_take_back_needs_every_voter_and_bars_late_retries(host, later):
    table = Table(host, ROCKET, THREE, seconds_per_move=100)
    first, slip = table.play("Ann", STEEL), {"ply": 1, "moves": [MIDLAND]}
    before = table.post("moves", "Ann", slip)
    later(60)
    match = table.propose("Ann", "take_back", ply=1)
    proposal = {"kind": "take_back", "ply": 1, "player": None, "by": "Ann"}
    assert match["proposal"] == proposal | {"waiting_for": ["Bob", "Cas"]}
    assert (match["revision"], match["deadline"]) == (before["revision"] + 1, before["deadline"])
    assert table.propose("Ann", "take_back", ply=1) == match
    assert table.propose("Bob", "take_back", 409, ply=0)["code"] == "proposal_open"
    assert table.propose("Cas", "take_back", ply=1)["proposal"]["waiting_for"] == ["Bob"]
    match = table.propose("Bob", "take_back", ply=1)
    assert (match["take_backs"], match["proposal"], seconds_left(match) > 90) == (1, None, True)
    assert match["position"] == first["position"] | {"events": []}
    assert [(each["ply"], each["kind"]) for each in match["notices"]] == [(1, "taken_back")]
    assert table.propose("Bob", "take_back", ply=1, take_backs=0) == match
    assert table.post("moves", "Ann", slip, 409)["code"] == "stale_ply"
    assert table.get("?since=2")["position"]["events"] == []
    table.play("Ann", place("C4"))
    assert table.propose("Bob", "take_back", 409, ply=1, take_backs=0)["code"] == "stale_ply"
    assert table.replayed()["ply"] == 2


@pytest.mark.parametrize("ply", [0, 19, 20, 21, 40, 64])
def test_a_take_back_leaves_one_history(host, ply):
    table, moves = alone(host), idling(70)
    table.play("Ann", *moves[:65])
    table.propose("Ann", "take_back", ply=ply)
    assert len(table.get("/record")["moves"]) == table.replayed()["ply"] == ply
    table.play("Ann", *moves[ply:])
    assert table.replayed()["ply"] == 70


def test_a_look_that_a_take_back_overtakes_is_made_again(host, monkeypatch):
    table, history = alone(host), Reader.history
    table.play("Ann", *idling(65))

    def overtaken(*arguments):
        monkeypatch.setattr(Reader, "history", history)
        table.propose("Ann", "take_back", ply=3)
        return history(*arguments)

    monkeypatch.setattr(Reader, "history", overtaken)
    match = table.get("?since=-1&include=played")
    assert (match["take_backs"], len(match["position"]["played"])) == (1, 3)


def test_the_dice_fall_as_they_did(host):
    table = alone(host, YUKON)
    thrown = table.play("Ann", *STARTS, ROLL)["position"]
    for _ in range(5):
        assert table.propose("Ann", "take_back", ply=2)["position"]["state"]["dice"]["seed"] is None
        assert table.play("Ann", ROLL)["position"]["state"] == thrown["state"]


def test_a_take_back_is_dropped_by_a_decline_or_by_a_move_of_whoever_is_asked(host):
    table = Table(host, ROCKET)
    table.play("Ann", STEEL)
    table.propose("Ann", "take_back", ply=0)
    assert table.post("decline", new_key(), {}, 403)["code"] == "forbidden"
    assert (declined := table.post("decline", "Bob", {}))["proposal"] is None
    assert table.post("decline", "Bob", {}) == declined
    table.propose("Ann", "take_back", ply=0)
    assert table.play("Ann", MIDLAND)["proposal"]["ply"] == 0
    table.play("Bob", place("Z9"), status=422)
    assert table.get()["proposal"]
    assert table.play("Bob", STEEL)["proposal"] is None
    table.propose("Ann", "pause")
    assert table.play("Bob", place("C4"))["proposal"]["kind"] == "pause"


def test_a_forfeit_stays_and_leaves_fewer_voters(host):
    table = Table(host, ROCKET, THREE)
    table.play("Ann", STEEL, MIDLAND)
    for who in ("Ann", "Bob"):
        table.propose(who, "take_back", ply=1)
    match = table.post("resign", "Cas", {})
    assert [(each["ply"], each["kind"]) for each in match["notices"]] == [
        (1, "resigned"),
        (1, "taken_back"),
    ]
    assert (match["seats"][2]["forfeit"], table.replayed()["ply"]) == ("resigned", 1)
    assert table.propose("Cas", "pause", 403)["code"] == "forbidden"
    table.propose("Ann", "cancel")
    match = table.post("resign", "Bob", {})
    assert (match["outcome"]["winners"], match["proposal"]) == (["Ann"], None)
    assert table.propose("Ann", "take_back", 422, ply=0)["code"] == "game_over"


def test_nothing_moves_in_a_pause(host, later):
    table = Table(host, YUKON, seconds_per_move=100)
    table.play("Ann", STARTS[0])
    table.play("Bob", STARTS[1])
    table.propose("Ann", "pause")
    match = table.propose("Bob", "pause")
    assert (match["paused"], match["deadline"], table.propose("Bob", "pause")) == (
        True,
        None,
        match,
    )
    later(1000)
    assert table.play("Ann", ROLL, status=422)["code"] == "paused"
    assert table.post("orders", "Ann", {"play_forced": True})["position"]["ply"] == 2
    assert not listing(host, table.keys["Ann"])["matches"][0]["your_turn"]
    table.propose("Bob", "resume")
    match = table.until(lambda match: match["deadline"])
    assert (kinds(match), match["position"]["ply"] > 2) == (["paused", "resumed"], True)
    assert seconds_left(match) > 90


def test_a_forfeit_is_lifted(host, later):
    table = Table(host, ROCKET, THREE, seconds_per_move=100)
    later(101)
    table.until(lambda match: match["position"]["to_act"] == "Bob")
    proposal = table.propose("Ann", "reinstate", player="ann")["proposal"]
    assert (proposal["by"], proposal["player"], proposal["waiting_for"]) == (
        "Ann",
        "Ann",
        THREE[1:],
    )
    table.play("Bob", place("C4"))
    for who in THREE[1:]:
        match = table.propose(who, "reinstate", player="Ann")
    assert (match["seats"][0]["forfeit"], kinds(match)) == (None, ["timed_out", "reinstated"])
    assert table.get("/positions/1")["standings"][0]["rank"] == 3
    assert table.replayed()["standings"][0]["rank"] < 3
    assert Api(ROCKET).ok("review", table.get("/record"))["plies"][0]["best"] is None


def test_who_can_call_a_match_off(host):
    key, cancelled = new_key(), {"reason": "cancelled", "winners": []}
    table = Table(host, ROCKET, THREE, host=key, keys={"Ann": new_key(), "Bob": new_key()})
    assert table.propose(key, "pause", 403)["code"] == "forbidden"
    match = table.propose(key, "cancel")
    assert (match["outcome"], kinds(match), table.propose(key, "cancel")) == (
        cancelled,
        ["cancelled"],
        match,
    )
    assert table.replayed()["to_act"] is None
    table = Table(host, ROCKET, THREE, host=key)
    table.invite(key, player="Cas")
    assert table.propose(key, "cancel", 403)["code"] == "forbidden"
    table.propose("Ann", "cancel")
    assert table.propose("Bob", "cancel")["proposal"]["waiting_for"] == ["Cas"]
    substitute = table.join(table.invite(key, player="Cas"))
    assert table.propose(substitute, "cancel")["outcome"] == cancelled


def test_a_manager_decides_in_place_of_what_is_open(host):
    key = new_key()
    table = Table(host, ROCKET, THREE, host=key, managed=True, computers=[computer("Cas")])
    table.play("Ann", STEEL)
    table.propose("Ann", "cancel")
    match = table.propose(key, "take_back", ply=0)
    assert (match["proposal"], match["position"]["ply"], match["notices"][0]["player"]) == (
        None,
        0,
        None,
    )


def test_what_a_proposal_must_say_and_how_many_a_seat_may_open(host):
    table = Table(host, ROCKET)
    for body, pointer in (
        ({"kind": "take_back"}, "/ply"),
        ({"kind": "take_back", "ply": 1}, "/ply"),
        ({"kind": "pause", "ply": 0}, "/ply"),
        ({"kind": "reinstate"}, "/player"),
        ({"kind": "reinstate", "player": "Zed"}, "/player"),
        ({"kind": "draw"}, "/kind"),
    ):
        assert pointers(table.post("proposals", "Ann", body, 422)) == [pointer]
    for _ in range(100):
        table.send("proposals", "Ann", {"kind": "pause", "list_moves": []})
        table.send("decline", "Bob", {"list_moves": []})
    assert table.propose("Ann", "pause", 422)["code"] == "too_many_proposals"
    table.propose("Bob", "pause")
    assert table.propose("Ann", "pause")["paused"]
