"""A match has one verdict, and its record tells of its forfeits."""

import json

import pytest
from click.testing import CliRunner

from referee import cli
from referee.conformance.clients import MatchTable
from referee.conformance.subject import new_client
from referee.installed.finding import served
from referee.runtime import pool
from tests.installed.bad_bots import BuggyPile, HangingPile, LazyPile
from tests.matches.moves import STEEL
from tests.support.api import ROCKET, Api, pointers
from tests.support.matches import Table, case, kinds, new_key


def test_a_seat_that_resigns_with_the_most_money_is_nowhere_the_winner(host):
    table = Table.of_case(host, "resigned-player-announced")
    table.type("Ann", case("resigned-player-announced")["steps"][0]["moves"])
    resigned_at = table.post("resign", "Ann", {})["position"]["ply"]
    while not (match := table.until(lambda m: m["position"]["to_act"] != "Ann"))["outcome"]:
        table.play(match["position"]["to_act"], match["position"]["legal_moves"][0])
    winners, ply = match["outcome"]["winners"], match["position"]["ply"]
    assert winners == ["Bob", "Cas"]
    replayed = Api(ROCKET).ok("replay", table.get("/record"))
    for told in (table.get("?since=-1")["position"], table.get(f"/positions/{ply}"), replayed):
        ann, *others = told["standings"]
        assert all(ann["final_score"] > each["final_score"] for each in others)
        assert (ann["rank"], told["result"]["winners"]) == (3, winners)
        last = told["events"][-1]
        assert (last["type"], last["winners"], "Ann" in last["text"]) == (
            "game_over",
            winners,
            False,
        )
    picture = host.get(f"{table.path}/picture").text
    assert ("Bob and Cas share the win" in picture, "Ann wins" in picture) == (True, False)
    ranks = [
        table.get(f"/positions/{resigned_at + step}")["standings"][0]["rank"] for step in (-1, 0)
    ]
    assert ranks == [1, 3]


def test_a_record_tells_of_a_forfeit(host, tmp_path):
    table = Table.of_case(host, "record-loses-forfeit")
    table.type("Ann", "derby steel, G6")
    assert table.get("/record").keys() == {"game", "setup", "moves"}
    notice = {"ply": 2, "kind": "resigned", "player": "Ann", "text": "Ann has resigned."}
    assert table.post("resign", "Ann", {})["notices"] == [notice]
    assert table.get("?language=nl")["notices"][0]["text"] == "Ann heeft opgegeven."
    record, api = table.get("/record"), Api(ROCKET)
    assert (record["notices"], record["outcome"]["winners"]) == ([notice], ["Bob"])
    assert api.ok("replay", record)["to_act"] is None
    assert api.ok("replay", record | {"moves": record["moves"][:1]})["to_act"] == "Ann"
    stranger = record | {"notices": [notice | {"player": "Zed"}]}
    assert pointers(api.refused("replay", stranger)) == ["/notices/0/player"]
    (file := tmp_path / "record.json").write_text(json.dumps(record))
    printed = CliRunner().invoke(cli.main, ["replay", str(file)]).stdout
    assert ("Ann has resigned." in printed, "Bob wins" in printed) == (True, True)
    assert "goes on" not in printed


def test_a_review_does_not_blame_a_person_for_the_computers_moves(host):
    table = Table(host, ROCKET, ["Ann", "Bob", "Cas"])
    table.play("Ann", STEEL)
    table.post("resign", "Ann", {})
    table.until(lambda match: match["position"]["to_act"] == "Bob")
    own, computers = Api(ROCKET).ok("review", table.get("/record"))["plies"]
    assert own["best"] is not None
    assert (computers["player"], computers["best"], computers["loss"]) == ("Ann", None, None)


def test_a_rival_who_never_joined_does_not_win(host):
    table = Table.of_case(host, "invite-never-used")
    table.type("Ann", "G6, H9")
    match = table.post("resign", "Ann", {})
    assert (match["outcome"], kinds(match)) == (
        {"reason": "cancelled", "winners": []},
        ["resigned"],
    )
    table.join(table.invites["Bob"])
    assert table.get()["outcome"] == match["outcome"]
    assert " wins" not in host.get(f"{table.path}/picture").text


def test_nor_do_two_of_them(host):
    table = Table(host, ROCKET, ["Ann", "Bob", "Cas"], keys={"Ann": new_key()})
    assert table.post("resign", "Ann", {})["outcome"] == {"reason": "cancelled", "winners": []}


def test_a_gateways_token_does_not_bar_a_picture(host):
    table = Table(host, ROCKET)
    for more in ("/positions/0", "/layout"):
        assert table.get(more, who="a.b " * 100) == table.get(more)


@pytest.mark.parametrize("game", [BuggyPile, LazyPile, HangingPile])
def test_a_match_goes_on_when_its_bot_fails(game, tmp_path, monkeypatch):
    if game is HangingPile:
        monkeypatch.setattr(pool, "LONGEST_JOB_SECONDS", 4)
    client = new_client(served(game), DATABASE_URL=f"sqlite:///{tmp_path}/matches")
    request = case("plug-in-bot-raises")["create"] | {"seconds_per_move": 600}
    table = MatchTable(client, served(game), request["setup"]["players"], **request)
    table.play("Ann", {"type": "take", "count": 1})
    assert table.until(lambda match: match["position"]["ply"] == 2)["position"]["to_act"] == "Ann"
