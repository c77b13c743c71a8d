"""Computers, clocks, forfeits, orders and the ends of a match."""

from datetime import datetime, timedelta
from hashlib import sha256

from referee.core.advice.rating import Suggestion
from referee.core.advice.variety import nearly_best
from referee.matches.rules import acts
from referee.matches.store.writing import Writer
from tests.matches.moves import (
    CALL,
    MIDLAND,
    ONWARD,
    PASS,
    ROLL,
    STARTS,
    STEEL,
    computer,
    idling,
    place,
)
from tests.support.api import ROCKET, YUKON, Api, pointers
from tests.support.matches import Table, listing, new_key

THREE = ["Ann", "Bob", "Cas"]


def turn_of(player):
    return lambda match: match["position"]["to_act"] == player


def forfeits(match):
    return [seat["forfeit"] for seat in match["seats"]]


def test_a_computer_makes_a_nearly_best_move_after_the_person_is_answered(host):
    computers = [computer("Bob", "strong"), computer("Cas")]
    table = Table(host, ROCKET, THREE, computers=computers, seconds_per_move=60)
    answer = table.play("Ann", STEEL, place("C4"))
    assert (answer["position"]["ply"], answer["deadline"]) == (2, None)
    assert table.until(turn_of("Ann"))["deadline"]
    api, levels = Api(ROCKET), {"Bob": "strong", "Cas": "easy"}
    position = api.play(api.start(THREE), STEEL, place("C4"))
    for move in table.get("/record")["moves"][2:]:
        asked = {"token": position["token"], "level": levels[move["player"]], "count": 10}
        hints = api.ok("suggest", asked)["suggestions"]
        close = nearly_best([Suggestion(each["move"], each["expected_lead"]) for each in hints])
        assert move in [each.move | {"player": position["to_act"]} for each in close]
        position = api.play(position, move)
    assert position["ply"] >= 6


def test_a_list_waits_for_the_computers_too(host):
    table = Table(host, YUKON, computers=[computer("Ann")])
    page = listing(host, table.keys["Bob"])
    while not page["matches"][0]["your_turn"]:
        page = listing(host, table.keys["Bob"], f"after={page['version']}&wait=25")
    assert table.get()["position"]["ply"] == 1


def test_only_a_move_starts_the_clock_again(host, later):
    table = Table(host, ROCKET, [*THREE, "Dee"], seconds_per_move=100)
    first = table.get()
    deadline, expiry = (datetime.fromisoformat(first[each]) for each in ("deadline", "expires_at"))
    assert expiry - deadline == timedelta(days=90)
    later(60)
    table.play("Ann", PASS, status=422)
    table.play("Ann")
    table.post("orders", "Ann", {"play_forced": True})
    table.post("join", "Ann", {"invite": table.invites["Ann"]})
    assert table.post("resign", "Dee", {})["deadline"] == first["deadline"]
    restarted = datetime.fromisoformat(table.play("Ann", STEEL)["deadline"])
    assert timedelta(seconds=60) < restarted - deadline < timedelta(seconds=100)


def test_the_referees_own_slowness_costs_no_player_any_time(host, later, monkeypatch):
    table, play = Table(host, ROCKET, seconds_per_move=100), acts.play

    def slowly(*arguments):
        later(100)
        return play(*arguments)

    monkeypatch.setattr(acts, "play", slowly)
    table.play("Ann", STEEL, MIDLAND)
    assert forfeits(table.get()) == [None, None]


def test_a_late_move_finds_the_deadline_and_the_next_clock_starts_then(host, later):
    table = Table(host, ROCKET, THREE, seconds_per_move=100)
    later(1000)
    assert table.play("Ann", STEEL, ply=0, status=422)["code"] == "not_your_turn"
    match = table.until(turn_of("Bob"))
    assert (forfeits(match), match["outcome"]) == (["timed_out", None, None], None)
    assert forfeits(table.post("resign", "Ann", {})) == forfeits(match)
    later(101)
    (summary,) = listing(host, table.keys["Cas"])["matches"]
    assert summary["outcome"] == {"reason": "forfeit", "winners": ["Cas"]}
    assert table.post("resign", "Bob", {}, 422)["code"] == "game_over"


def test_a_waiting_request_finds_the_deadline(host):
    table = Table(host, YUKON, seconds_per_move=2)
    assert table.until(lambda match: match["outcome"])["outcome"]["winners"] == ["Bob"]


def test_an_early_end(host):
    table = Table(host, YUKON)
    match = table.post("resign", "Ann", {})
    position = match["position"]
    assert match["outcome"] == {"reason": "forfeit", "winners": ["Bob"]}
    assert (position["to_act"], position["legal_moves"], position["result"]) == (None, [], None)
    dice = position["state"]["dice"]
    assert sha256(bytes.fromhex(dice["seed"])).hexdigest() == dice["commitment"]
    assert table.post("resign", "Ann", {}) == match
    assert table.post("resign", "Bob", {}, 422)["code"] == "game_over"


def test_whoever_forfeits_cannot_win_and_computers_do_not_play_on_alone(host):
    table = Table(host, ROCKET, THREE, computers=[computer("Bob"), computer("Cas")])
    table.play("Ann", MIDLAND)
    match = table.post("resign", "Ann", {})
    standings = match["position"]["standings"]
    assert standings[0]["final_score"] > standings[1]["final_score"]
    assert [each["rank"] for each in standings] == [3, 1, 1]
    assert match["outcome"] == {"reason": "forfeit", "winners": ["Bob", "Cas"]}


def test_a_match_is_too_long_at_5000_plies(host):
    key = new_key()
    table = Table(host, ROCKET, keys={"Ann": key, "Bob": key})
    moves = idling(5001)
    refusal = table.play(key, *moves, status=422)
    assert (refusal["code"], refusal["move_index"]) == ("game_over", 5000)
    assert table.send("moves", key, {"ply": 0, "moves": moves[:4999]}).json["outcome"] is None
    assert table.play(key, moves[4999])["outcome"]["reason"] == "too_long"
    assert table.replayed()["to_act"] is None


def test_orders_are_private_and_replaced_whole(host, monkeypatch):
    table = Table(host, ROCKET)
    before = table.get(who="Bob"), listing(host, table.keys["Bob"])
    match = table.post("orders", "Ann", {"pass_on": ["MR", "gwr", "mr"], "play_forced": True})
    assert match["you"][0]["orders"] == {"play_forced": True, "pass_on": ["mr", "gwr"]}
    assert (table.get(who="Bob"), listing(host, table.keys["Bob"])) == before
    assert pointers(table.post("orders", "Ann", {"pass_on": ["mr", "x"]}, 422)) == ["/pass_on/1"]
    assert table.get(who="Ann") == match
    with monkeypatch.context() as patch:
        patch.delattr(Writer, "save")  # The same orders again write nothing.
        assert table.post("orders", "Ann", {"pass_on": ["mr", "gwr"], "play_forced": True}) == match
    assert table.post("orders", "Ann", {})["you"][0]["orders"] == {
        "play_forced": False,
        "pass_on": [],
    }


def test_pass_on_passes_for_anothers_extension_but_never_gives_up_a_defence(host):
    table = Table(host, ROCKET)
    table.play("Ann", STEEL, MIDLAND)
    table.post("orders", "Bob", {"pass_on": ["mr"]})
    table.play("Bob", ONWARD)
    table.play("Ann", CALL, {"type": "bid", "shares": 1, "hex": "F5"})
    assert table.get()["position"]["to_act"] == "Bob"
    table.play("Bob", PASS, place("C4"))
    extension = next(m for m in table.get()["position"]["legal_moves"] if m.get("line") == "mr")
    assert table.play("Ann", extension)["position"]["to_act"] == "Bob"
    table.until(turn_of("Ann"))
    record = table.get("/record")["moves"]
    assert record[-1] == PASS | {"player": "Bob"}
    assert table.play("Bob", PASS, ply=len(record) - 1, status=409)["code"] == "stale_ply"


def test_orders_take_effect_at_once(host):
    table = Table(host, YUKON)
    table.play("Ann", STARTS[0])
    before = table.play("Bob", STARTS[1])
    assert before["position"]["legal_moves"] == [ROLL]
    match = table.post("orders", "Ann", {"play_forced": True})
    assert (match["position"]["ply"], match["revision"] > before["revision"]) == (3, True)
    assert pointers(table.post("orders", "Ann", {"pass_on": []}, 422)) == ["/pass_on"]
