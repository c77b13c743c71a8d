"""Matches of games with secrets, and with more chance than one die."""

import pytest

from referee.api.app import create_app
from referee.conformance.clients import KEY, MatchTable, bearer, new_key
from referee.installed.finding import served
from referee.matches.rules import creating
from referee.matches.rules.history import first_position
from referee.plugin import Game, Move, Struct
from referee.service.settings import Settings
from tests.installed.cant_stop import CantStop
from tests.installed.cards import HighCard
from tests.installed.liars_dice import Unguessed
from tests.support.api import pointers
from tests.support.matches import listing

KNOCK, ROLL, THREE = {"type": "knock"}, {"type": "roll"}, ("Ann", "Bob", "Cy")


class Field(Struct, frozen=True):
    mine: int | None
    seat: int = 0
    dug: tuple[int, ...] = ()


class Dig(Move, frozen=True):
    hole: int


class Mines(Game[Field, Dig]):
    """A player digs on until the mine goes off. The guess never expects it in the first hole."""

    id, name, designer, seats = "mines", "Mines", "Traditional", range(2, 3)

    def start(self):
        return Field(0)

    def to_act(self, state):
        return state.seat if len(state.dug) < 3 else None

    def legal_moves(self, state):
        return [Dig(hole) for hole in range(3) if hole not in state.dug]

    def apply(self, state, move):
        return Field(
            state.mine, state.seat ^ (move.hole == state.mine), (*state.dug, move.hole)
        ), []

    def winners(self, state):
        return [state.seat]

    def view(self, state, seat):
        return Field(None, state.seat, state.dug)

    def guess(self, view, seat):
        return Field(self.chance.draw([1, 2])[0], view.seat, view.dug)


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    url = f"sqlite:///{tmp_path_factory.mktemp('secrets')}/matches.sqlite"
    settings = {"REFEREE_SECRET_KEY": KEY, "DATABASE_URL": url, "REFEREE_NEW_MATCH_LIMIT": "off"}
    games = {game.id: served(game) for game in (HighCard, CantStop, Unguessed, Mines)}
    return create_app(Settings.read(settings), games).test_client()


def table_of(client, players=("Ann", "Bob"), game=HighCard, **request):
    return MatchTable(client, served(game), players, **request)


def shown(answer):
    """The seats whose hands an answer has."""
    hands = answer.get("position", answer)["state"]["table"]["hands"]
    return [seat for seat, hand in enumerate(hands) if any(hand)]


def first_move(table, player):
    return table.get("", player)["position"]["legal_moves"][0]


def test_a_key_sees_its_own_seat_on_every_route(client):
    table = table_of(client, host=(manager := new_key()), managed=True)
    moved = table.play("Ann", first_move(table, "Ann"))
    assert (shown(moved), moved["position"]["legal_moves"]) == ([0], [])
    callers = {"Ann": [0], "Bob": [1], "": [], new_key(): [], manager: []}
    for _ in ("as it is made", "as it was kept"):
        pictures = set()
        for who, seats in callers.items():
            for path in ("", "?since=-1", "/positions/0", "/positions/1", "?viewer=Bob"):
                assert shown(table.get(path, who)) == seats
            told = [each["type"] for each in table.get("?since=-1", who)["position"]["events"]]
            assert ("drew" in told) == (who == "Ann")
            assert bool(table.get("", who)["position"]["legal_moves"]) == (who == "Bob")
            found = table.get("/explain?spots=" + first_move(table, "Bob")["card"], who)
            assert bool(found["moves"]) == (who == "Bob")
            assert table.get("/record", who, 403)["code"] == "forbidden"
            headers = bearer(table.keys.get(who, who))
            pictures.add(client.get(table.path + "/picture", headers=headers).text)
        assert len(pictures) == 3


def test_no_route_of_a_match_lists_the_outcomes(client):
    table = table_of(client, setup={"include": ["chance"], "viewer": "Bob"})
    assert "chance" not in table.created["match"]["position"]
    assert shown(table.created["match"]) == []
    assert pointers(table.get("?include=chance", "Ann", 422)) == ["/include/0"]
    for setup in ({"dice": "table"}, {"chance": ["c1"]}):
        body = {"setup": {"players": ["Ann", "Bob"], **setup}}
        answer = client.post("/v1/games/high-card/matches", json=body)
        assert pointers(answer.json) == [f"/setup/{next(iter(setup))}"]


def test_a_key_with_several_seats_sees_one(client):
    key = new_key()
    table = table_of(client, THREE, keys={"Ann": new_key(), "Bob": key, "Cy": key})
    assert [shown(table.get(x, key)) for x in ("", "?viewer=cy", "?viewer=Ann")] == [[1], [2], [1]]
    table.play("Ann", first_move(table, "Ann"))
    body = table.seen() | {"moves": [first_move(table, key)]}
    assert pointers(table.post("moves", key, body | {"viewer": "Di"}, 422)) == ["/viewer"]
    assert table.seen()["ply"] == 1
    assert shown(table.post("moves", key, body | {"viewer": "Bob"})) == [1]
    assert [shown(table.get(x, key)) for x in ("", "/positions/1")] == [[2], [1]]


def test_a_forfeited_seat_sees_no_more_and_the_end_shows_all(client):
    table = table_of(client, THREE)
    table.play("Ann", first_move(table, "Ann"))
    assert shown(table.post("resign", "Cy", {})) == shown(table.get("/positions/0", "Cy")) == []
    table.post("resign", "Bob", {})
    for path in ("", "/positions/0"):
        assert shown(table.get(path)) == [0, 1, 2]
    assert "drew" in [each["type"] for each in table.get("?since=0")["position"]["events"]]
    assert len(table.get("/record")["chance"]) == 10
    assert shown(table.replayed()) == [0, 1, 2]


def test_nothing_is_seen_or_moved_until_all_have_joined(client):
    computers = [{"player": "Cy", "level": "easy"}]
    table = table_of(client, ("Cy", "Ann", "Bob"), keys={"Ann": new_key()}, computers=computers)
    match = table.get("", "Ann")
    assert (shown(match), match["position"]["ply"]) == ([], 0)
    assert table.play("Ann", KNOCK, status=422)["code"] == "not_started"
    assert shown(table.post("join", new_key(), {"invite": table.invites["Bob"]})) == [2]
    table.until(lambda match: match["position"]["to_act"] == "Ann")
    assert shown(table.get("", "Ann")) == [1]

    waiting = table_of(client, keys={"Ann": (key := new_key())})
    assert waiting.get("", key)["position"]["legal_moves"] == []
    assert [x["code"] for x in waiting.get("/explain?spots=c1", key)["refusals"]] == ["not_started"]
    assert [entry["your_turn"] for entry in listing(client, key)["matches"]] == [False]


def test_a_viewer_who_does_not_play_is_pointed_at(client):
    body = {"setup": {"players": ["Ann", "Bob"], "viewer": "Di"}}
    refused = client.post(f"/v1/games/{HighCard.id}/matches", json=body)
    assert pointers(refused.json) == ["/setup/viewer"]


def test_a_host_cannot_invite_its_way_into_a_hand(client):
    table = table_of(client, keys={"Ann": new_key()}, host=(host := new_key()))
    again = table.post("invites", host, {"player": "Ann"}, 201)["invite"]
    assert shown(table.post("join", host, {"invite": table.invites["Bob"]})) == []
    assert shown(table.post("join", "Ann", {"invite": again})) == [0]
    assert table.post("invites", host, {"player": "Ann"}, 403)["code"] == "forbidden"
    table.post("invites", host, {"player": "Bob"}, 201)

    managed = table_of(client, host=host, managed=True)
    managed.post("invites", host, {"player": "Ann", "revoke": True}, 201)
    assert (shown(managed.get("", "Ann")), shown(managed.get("", "Bob"))) == ([], [1])


def test_a_rival_learns_nothing_from_a_refusal(client):
    table = table_of(client)
    card = first_move(table, "Ann")["card"]
    bodies = [{"notation": text} for text in (card, "play x9", "what", f"{card}, knock")]
    bodies.append({"moves": [{"type": "play", "card": card}]})
    answers = [table.post("moves", "Bob", body | {"ply": 0}, 422) for body in bodies]
    assert answers == [answers[0]] * len(bodies)
    assert answers[0]["code"] == "not_your_turn"
    for who in ("Ann", "Bob"):
        problem = table.post("preview", who, {"ply": 0, "moves": [KNOCK]}, 422)
        assert problem["code"] == "cannot_preview"
    assert shown(table.post("preview", "Bob", {"ply": 0, "moves": []})) == [1]


def test_a_list_cannot_peek_at_a_draw(client):
    table = table_of(client, keys=dict.fromkeys(("Ann", "Bob"), new_key()))
    play, wrong = first_move(table, "Ann"), {"type": "play", "card": "x9"}
    for moves, code in (([play, KNOCK], "roll_must_be_last"), ([KNOCK, wrong], "not_in_hand")):
        problem = table.play("Ann", *moves, status=422)
        assert (problem["code"], problem["move_index"], table.seen()["ply"]) == (code, 1, 0)
    for _ in ("sent", "sent again"):
        assert table.play("Ann", KNOCK, play, ply=0)["position"]["ply"] == 2


def test_a_list_cannot_peek_at_a_secret(client):
    def digs(*holes):
        return [{"type": "dig", "hole": hole} for hole in holes]

    table = table_of(client, game=Mines)
    assert table.play("Ann", *digs(1, 1), status=422)["code"] == "roll_must_be_last"
    assert table.play("Ann", *digs(0, 1))["position"]["state"]["table"]["dug"] == [0]

    blind = table_of(client, game=Unguessed, keys=dict.fromkeys(("Ann", "Bob"), new_key()))
    bids = {"ply": 0, "notation": "bid 1 1, bid 1 2"}
    assert blind.post("moves", "Ann", bids, 422)["code"] == "roll_must_be_last"


def test_a_throw_is_last_and_is_in_the_record(client, monkeypatch):
    def seeded(rules, setup, game_id, _):
        return first_position(rules, setup, game_id, bytes(32))

    monkeypatch.setattr(creating, "first_position", seeded)
    table = table_of(client, game=CantStop, keys={"Ann": new_key()})
    for route, moves, code in (
        ("moves", [ROLL, {"type": "stop"}], "roll_must_be_last"),
        ("preview", [ROLL], "cannot_preview"),
    ):
        assert table.post(route, "Ann", {"ply": 0, "moves": moves}, 422)["code"] == code
    typed = {"ply": 0, "notation": "roll 6 6 6 6"}
    assert table.post("moves", "Ann", typed, 422)["code"] == "die_not_allowed"
    thrown = table.play("Ann", ROLL)["position"]
    assert table.get("/record")["chance"] == list(map(str, thrown["state"]["table"]["dice"]))
    table.post("preview", "Ann", {"ply": 1, "moves": thrown["legal_moves"][:1]})
    table.propose("Ann", "take_back", ply=0)
    assert table.play("Ann", ROLL)["position"] == thrown
    table.replayed()
