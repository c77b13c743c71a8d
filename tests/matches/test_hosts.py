"""The host, invites, previews, rematches and the list."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from referee.matches.rules import draft
from referee.matches.store.tables import metadata
from referee.runtime.hosting import HOSTING
from tests.matches.moves import MIDLAND, ROLL, STARTS, STEEL, computer, idling
from tests.support.api import ROCKET, YUKON, new_client, pointers
from tests.support.matches import Table, bearer, kinds, listing, new_key, sql
from tests.support.processes import ROOT, wait_until

THREE = ["Ann", "Bob", "Cas"]
CREATE, SETUP = f"/v1/games/{YUKON}/matches", {"setup": {"players": ["Ann", "Bob"]}}


def players(table, key):
    return [seat["player"] for seat in table.get(who=key)["you"]]


def test_a_host_has_the_match_in_its_list_and_no_seat(host):
    key = new_key()
    table = Table(host, ROCKET, host=key, managed=True, title="Round 1")
    assert [table.get(who=who)["hosting"] for who in (key, "Ann", "")] == [True, False, False]
    match = table.play("Ann", STEEL, MIDLAND)
    assert (match["managed"], match["title"], players(table, key)) == (True, "Round 1", [])
    assert table.play(key, STEEL, status=403)["code"] == "forbidden"
    (entry,) = listing(host, key, "status=open")["matches"]
    assert (entry["title"], entry["ply"], entry["you"]) == ("Round 1", 2, [])
    assert (entry["seats"], entry["standings"]) == (match["seats"], match["position"]["standings"])
    assert listing(host, table.keys["Bob"])["matches"] == [
        entry | {"you": ["Bob"], "your_turn": True}
    ]
    assert listing(host, key, "status=over")["matches"] == []
    ended = table.post("resign", "Ann", {})
    assert listing(host, key, "status=open")["matches"] == []
    assert (
        listing(host, key, "status=over")["matches"][0]["standings"]
        == ended["position"]["standings"]
    )
    assert pointers(listing(host, key, "status=lost", 422)) == ["/status"]


@pytest.mark.parametrize("title", ["", " ", "x" * 81, "a\nb", "\u202eevil", "\u200b", 7])
def test_a_title_is_under_the_rules_for_names(host, title):
    assert pointers(host.post(CREATE, json=SETUP | {"title": title}).json) == ["/title"]


def test_managing_needs_a_key(host):
    assert host.post(CREATE, json=SETUP | {"managed": True}).json["code"] == "unauthorized"
    assert Table(host, YUKON, title="🚂" * 80).get()["managed"] is False


def test_a_creation_can_be_sent_again(new_database):
    client = new_client(DATABASE_URL=new_database(), REFEREE_NEW_MATCH_LIMIT="12/hour")
    once = {"Idempotency-Key": "round 1"}
    headers = bearer(key := new_key()) | once

    def create(body=SETUP, headers=headers, path=CREATE):
        return client.post(path, json=body, headers=headers)

    with ThreadPoolExecutor(6) as threads:
        (first,) = {each.text for each in threads.map(lambda _: create(), range(6))}
    assert {(create().status_code, create().text) for _ in range(10)} == {(201, first)}
    assert len(listing(client, key)["matches"]) == 1
    for other in (create(SETUP | {"title": "Final"}), create(path=CREATE.replace(YUKON, ROCKET))):
        assert other.json["code"] == "invalid_request"
    assert (
        create(headers=headers | {"Idempotency-Key": "x" * 256}).json["code"] == "invalid_request"
    )
    match = json.loads(first)["match"]
    others = [create(headers=each).json["match"] for each in (once, once, bearer(new_key()) | once)]
    assert len({each["match_id"] for each in (match, *others)}) == 4
    # The host chooses the id, and must not be able to choose the dice.
    path = f"{CREATE}/{match['match_id']}"
    dice = client.get(path).json["position"]["state"]["dice"]
    assert (client.delete(path, headers=headers).status_code, create().status_code) == (204, 201)
    assert client.get(path).json["position"]["state"]["dice"] != dice


def test_who_may_delete_a_match(host):
    key = new_key()
    table = Table(host, ROCKET, host=key, keys={"Ann": key})
    assert (table.delete(new_key()), table.delete("")) == (403, 401)
    assert (table.delete(key), table.delete(key)) == (204, 404)
    table = Table(host, ROCKET, host=key)
    table.invite(key, player="Ann")
    table.invite(key, player="Bob")
    assert table.delete(key) == 403
    managed = Table(host, ROCKET, host=key, managed=True)
    assert (managed.delete("Ann"), managed.delete(key)) == (403, 204)


def test_deleting_leaves_nothing_and_wakes_the_waiters_of_other_hosts(new_database, monkeypatch):
    monkeypatch.setattr(HOSTING, "at_once", 100)
    url, key, manager = new_database(), new_key(), new_key()
    here, there = new_client(DATABASE_URL=url), new_client(DATABASE_URL=url)
    table = Table(here, ROCKET, keys={"Ann": key, "Bob": key}, host=manager, managed=True)
    revision, version = table.play(key, *idling(50))["revision"], listing(here, key)["version"]
    with ThreadPoolExecutor() as threads:
        match = threads.submit(there.get, f"{table.path}?after={revision}&wait=25")
        page = threads.submit(listing, there, key, f"after={version}&wait=25")
        wait_until(lambda: "referee_waiters 2" in there.get("/metrics").text, "the waiters")
        assert table.delete(manager) == 204
        assert (match.result(15).status_code, page.result(15)["matches"]) == (404, [])
    with sql(url) as own:
        assert table.id not in str(
            [own.execute(each.select()).all() for each in metadata.sorted_tables]
        )


def test_a_seat_has_five_keys_and_five_invites(host):
    table = Table(host, ROCKET)
    before, invites = table.get(), [table.invite("Ann") for _ in range(6)]
    assert table.get() == before
    table.join(invites[0], status=403)
    keys = [table.join(invite) for invite in invites[1:]]
    table.join(invites[1], keys[0])
    table.join(invites[1], status=409)
    assert [players(table, key) for key in ("Ann", *keys)] == [[], *[["Ann"]] * 5]
    assert listing(host, table.keys["Ann"])["matches"] == []
    assert all(listing(host, key)["matches"][0]["your_turn"] for key in keys)
    assert table.play(keys[2], STEEL)["notices"] == []


def test_a_lost_phone_is_locked_out_and_the_clock_runs_on(host):
    table = Table(host, ROCKET, seconds_per_move=600)
    spare, unused, deadline = (
        table.join(table.invite("Ann")),
        table.invite("Ann"),
        table.get()["deadline"],
    )
    table.invite(spare, revoke=True)
    assert (kinds(match := table.get()), match["deadline"]) == (["seat_changed"], deadline)
    assert table.play("Ann", STEEL, status=403)["code"] == table.invite("Ann", 403) == "forbidden"
    table.join(unused, status=403)
    table.join(table.invites["Ann"], table.keys["Ann"], 403)
    table.play(spare, STEEL)


def test_a_host_gets_only_at_a_seat_that_has_not_moved_or_has_forfeited(host):
    key = new_key()
    table = Table(
        host, ROCKET, [*THREE, "Dee"], host=key, computers=[computer("Dee")], seconds_per_move=600
    )
    table.play("Ann", STEEL)
    table.post("orders", "Bob", {"pass_on": ["mr"]})
    assert table.invite(key, 422) == table.invite(key, 422, player="Zed") == "invalid_request"
    for who, player in ((key, "Ann"), (key, "Dee"), ("Cas", "Bob"), (new_key(), "Bob")):
        assert table.invite(who, 403, player=player) == "forbidden"
    invite = table.invite(key, player="bob", revoke=False)
    match = table.get(who="Bob")
    assert (match["you"], match["seats"][1]["joined"], match["deadline"]) == ([], False, None)
    match = table.get(who=(bob := table.join(invite)))
    assert (match["you"][0]["orders"]["pass_on"], bool(match["deadline"])) == ([], True)
    for who in ("Ann", bob, "Cas"):
        table.propose(who, "take_back", ply=0)
    assert (table.get()["take_backs"], table.invite(key, 403, player="Ann")) == (1, "forbidden")
    deadline = table.post("resign", "Cas", {})["deadline"]
    table.invite(key, player="Cas")
    assert table.get()["deadline"] == deadline


def test_a_seat_that_awaits_its_substitute_can_still_vote_and_win(host):
    key = new_key()
    table = Table(host, ROCKET, host=key, managed=True)
    table.play("Ann", STEEL)
    table.join(table.invite(key, player="Ann"))
    assert (players(table, "Ann"), kinds(table.get())) == (["Ann"], [])
    table.invite(key, player="Ann", revoke=True)
    assert table.propose("Bob", "cancel")["proposal"]["waiting_for"] == ["Ann"]
    assert table.post("resign", "Bob", {})["outcome"] == {"reason": "forfeit", "winners": ["Ann"]}


def test_notices_are_bounded_and_keep_the_rare_ones(host, monkeypatch):
    monkeypatch.setattr(draft, "MOST_NOTICES", 3)
    table = Table(host, ROCKET, THREE)
    table.post("resign", "Cas", {})
    for _ in range(4):
        table.invite("Ann", revoke=True)
    assert kinds(table.get()) == ["resigned", "seat_changed", "seat_changed"]


def test_a_preview_refuses_what_a_move_does_and_changes_nothing(host):
    table = Table(host, ROCKET)
    before, body = table.get(), {"ply": 0, "notation": "derby steel, G6"}
    tried = table.post("preview", "Ann", body)
    assert [each["notation"] for each in tried["played"]] == ["take derby steel", "extend mr G6"]
    for who, change in (
        ("Bob", {}),
        (new_key(), {}),
        ("Ann", {"ply": 1}),
        ("Ann", {"take_backs": 1}),
        ("Ann", {"notation": "place H7"}),
        ("Ann", {"notation": "derby"}),
    ):
        previewed, moved = (table.send(route, who, body | change) for route in ("preview", "moves"))
        assert (previewed.status_code > 400, previewed.json) == (True, moved.json)
    assert table.get() == before
    assert table.post("moves", "Ann", body | {"include": ["played"]})["position"] == tried


def test_a_preview_tells_nothing_of_the_dice(host):
    key = new_key()
    table = Table(host, YUKON, keys={"Ann": key, "Bob": key})
    refusal = table.post("preview", key, {"ply": 0, "moves": [*STARTS, ROLL]}, 422)
    assert (refusal["code"], refusal["move_index"]) == ("cannot_preview", 2)
    creek = json.loads((ROOT / "tests/fixtures/boards/creek.json").read_bytes())
    table = Table(host, YUKON, keys=table.keys, setup={"custom_board": creek})
    while (now := table.get()["position"])["to_act"]:
        body = {"ply": now["ply"], "moves": now["legal_moves"][:1]}
        tried, match = table.send("preview", key, body).json, table.post("moves", key, body)
    assert (tried["result"], tried["state"]["dice"]["seed"]) == (match["position"]["result"], None)


def test_the_one_rematch(host):
    key, terms = new_key(), {"seconds_per_move": 600, "title": "Final", "managed": True}
    table = Table(host, ROCKET, THREE, host=key, computers=[computer("Bob")], **terms)
    assert table.post("rematch", "Ann", {}, 409)["code"] == "not_over"
    spare, ended = table.join(table.invite("Ann")), table.propose(key, "cancel")
    assert table.post("rematch", new_key(), {}, 403)["code"] == "forbidden"
    with ThreadPoolExecutor() as threads:
        answers = list(
            threads.map(lambda who: table.post("rematch", who, {}), ["Ann", "Cas", spare] * 2)
        )
    (id,) = {each["match_id"] for each in answers}
    assert [each["you"][0]["player"] for each in answers] == ["Ann", "Cas", "Ann"] * 2
    assert (table.get()["rematch_id"], table.get()["revision"]) == (id, ended["revision"] + 1)
    again = table.at(id)
    match = again.until(lambda match: match["position"]["to_act"] == "Cas")
    assert [(s["player"], s["level"]) for s in match["seats"]] == [
        ("Bob", "easy"),
        ("Cas", None),
        ("Ann", None),
    ]
    assert ({name: match[name] for name in terms}, again.get(who=key)["hosting"]) == (terms, True)
    table.invite(newest := table.join(table.invite(spare)), revoke=True)
    assert table.post("rematch", newest, {})["you"][0]["player"] == "Ann"
    table.join(table.invite(newest), table.keys["Ann"])
    again.invite(spare := newest, revoke=True)
    assert table.post("rematch", "Ann", {}, 403)["code"] == "forbidden"
    without_body = host.post(f"{table.path}/rematch", headers=bearer(spare))
    assert without_body.json["match_id"] == id


def test_a_host_cannot_slip_into_a_rematch_through_a_forfeited_seat(host):
    key = new_key()
    table = Table(host, YUKON, host=key)
    table.post("resign", "Bob", {})
    assert table.invite(key, 403, player="Ann") == "forbidden"
    again = table.at(table.post("rematch", "Bob", {})["match_id"])
    table.join(table.invite(key, player="Bob"), key)
    assert table.post("rematch", key, {}, 403)["code"] == "forbidden"
    assert (players(again, key), players(again, "Bob")) == ([], ["Bob"])
