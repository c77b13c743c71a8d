"""Two deals of Acquire that differ only in Bob's hand look the same to everybody else."""

import re

import pytest
from acquire import Acquire

from referee.conformance.clients import MatchTable, bearer, new_key
from referee.conformance.subject import new_client, routes_of
from referee.installed.finding import served
from referee.matches.rules import creating
from referee.matches.rules.history import first_position
from tests.installed.dealt import BOBS, OneDeal, OtherDeal
from tests.support.receiver import SECRET, receiving

PLAYERS = ("Ann", "Bob", "Cy")
KEYS, HOST = {"Ann": new_key(), "Bob": new_key()}, "the-one-host-of-both-matches"
DEALS = OneDeal, OtherDeal
TURNS = ("Ann", "2A"), ("Bob", "1C"), ("Ann", "3A"), ("Bob", "3C")
OWN = re.compile(rb'\d{4}-\d\d-\d\dT[\d:.]+Z|"version":"[^"]*"')


def requests(ply):
    """Every route of a match that changes nothing. Those that do are in `watch`."""
    paths = ["", "?since=-1&include=labels,played,breakdown&language=nl", "?viewer=Bob"]
    paths += ["/positions/0", f"/positions/{ply}", "/picture", "/record", "/layout"]
    yield from ((path, None) for path in paths)
    for tile in (BOBS[0][0], BOBS[1][0]):
        yield f"/explain?spots={tile}", None
        for route in ("/moves", "/preview"):
            yield route, {"ply": ply, "notation": f"place {tile}"}
    yield "/preview", {"ply": ply, "moves": []}
    yield "/invites", {"player": "Nobody"}


def watch(deal, folder, monkeypatch):
    """All that Ann, a manager and a spectator get in two rounds. Then Bob's view, and the moves."""

    def fixed(rules, setup, game_id, seed):
        return first_position(rules, setup, bytes(len(game_id)), bytes(len(seed)))

    monkeypatch.setattr(creating, "first_position", fixed)
    game, url = served(deal), f"sqlite:///{folder}/matches.sqlite"
    client = new_client(game, DATABASE_URL=url, REFEREE_WEBHOOK_HOSTS="127.0.0.1")
    client.environ_base["HTTP_IDEMPOTENCY_KEY"] = "one id, by which a computer picks its moves"
    computers, seen = [{"player": "Cy", "level": "strong"}], []
    table = MatchTable(
        client, game, PLAYERS, keys=KEYS, host=HOST, managed=True, computers=computers
    )

    def keep(*parts):
        """The two matches have their own times, and a list's `version` is random."""
        seen.append([OWN.sub(b"", part) for part in parts])

    def ask(key, path, body=None):
        method = client.get if body is None else client.post
        answer = method(path, json=body, headers=bearer(key))
        assert answer.status_code not in (404, 405, 500), (path, answer.text)
        keep(answer.status.encode(), path.encode(), answer.data)

    with receiving() as phone:
        client.put(
            "/v1/webhook", json={"url": phone.url, "secret": SECRET}, headers=bearer(KEYS["Ann"])
        )
        for turn, (player, tile) in enumerate(TURNS):
            match = table.until(lambda match: match["position"]["to_act"] != "Cy")
            ply, key = match["position"]["ply"], KEYS[player]
            for caller in (KEYS["Ann"], HOST, None):
                for path, body in (
                    requests(ply) if turn != 2 else [("/picture.png?width=200", None)]
                ):
                    if caller or body is None:
                        ask(caller, table.path + path, body)
                ask(caller or HOST, "/v1/matches")
            typed = f"place {tile}, " + "found luxor, " * (not turn) + "buy luxor"
            if player == "Ann":
                ask(key, table.path + "/moves", {"ply": ply, "notation": typed})
                assert seen[-1][0] == b"200 OK"
                phone.hears(table.get())
                keep(phone.posts[-1][2])
            else:
                table.post("moves", key, {"ply": ply, "notation": typed})
    table.until(lambda match: match["position"]["to_act"] == "Ann")
    bobs = table.get("", "Bob")["position"]["state"]["table"]["hands"][1]
    played = table.get("?since=0&include=played")["position"]["played"]
    for route, body in (
        ("orders", {"play_forced": True}),
        ("proposals", {"kind": "cancel", "take_backs": 0}),
        ("decline", {}),
        ("rematch", {}),
        ("resign", {}),
    ):
        if route == "resign":  # Or the computer would move on at its own pace.
            for player in KEYS:
                table.propose(player, "pause")
        ask(KEYS["Ann"], f"{table.path}/{route}", body)
    return seen, bobs, [each for each in played if each["player"] == "Cy"]


def test_a_match_gives_the_others_the_same_bytes(tmp_path_factory, monkeypatch):
    one, other = (watch(deal, tmp_path_factory.mktemp("deal"), monkeypatch) for deal in DEALS)
    assert (one[1][:4], other[1][:4]) == BOBS
    assert len(one[2]) >= 4
    assert one[2] == other[2]
    for first, second in zip(one[0], other[0], strict=True):
        assert first == second


@pytest.mark.parametrize("level", ["easy", "strong", "expert"])
def test_a_bot_suggests_the_same(level):
    api = routes_of(Acquire)
    for typed in ("", "place 2A, found luxor"):
        answers = set()
        for deal in DEALS:
            record = {"setup": {"players": PLAYERS}, "chance": deal.tiles[:21]}
            token = api.ok("replay", record | ({"notation": typed} if typed else {"moves": []}))
            body = {"token": token["token"], "level": level, "count": 10}
            answers.add((answer := api.send("suggest", body)).data)
            assert len(answer.json["suggestions"]) > 1
        assert len(answers) == 1
