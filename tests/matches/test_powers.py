"""Random acts by players, a rival host, revoked keys and strangers give nobody a new power.

`Contract` is a second, model-labelled reading of who may do what. It knows only what was answered.
"""

import json
from collections import Counter
from random import Random

from tests.matches.test_backups import run
from tests.support.api import ROCKET
from tests.support.matches import Table, bearer, new_key

PLAYERS = ["Ann", "Bob", "Cas"]
_NOTICES = {
    "taken_back": "take_back",
    "paused": "pause",
    "reinstated": "reinstate",
    "cancelled": "cancel",
}


class Contract:
    def __init__(self, table, host, managed):
        self.table, self.host, self.managed = table, host, managed
        self.keys = {player: [] for player in PLAYERS}
        self.unused = {player: [invite] for player, invite in table.invites.items()}
        self.every_invite, self.moved, self.agreed = list(table.invites.values()), set(), set()
        self.joined, self.others_joined = set(), False
        self.match = self.look()

    def look(self, key=None, **query):
        query["list_moves"] = "take_token,pass"
        return self.table.client.get(self.table.path, params=query, headers=bearer(key)).json()

    def send(self, route, key, body):
        return self.table.send(
            route, key, body | {"list_moves": []} if route != "invites" else body
        )

    def seats(self, key):
        return {player for player, keys in self.keys.items() if key in keys}

    def out(self, match=None):
        return {seat["player"] for seat in (match or self.match)["seats"] if seat["forfeit"]}

    def voters(self, match=None):
        return {p for p in PLAYERS if p in self.joined} - self.out(match)

    def manages(self, key):
        return self.managed and key == self.host

    def join(self, rng, key):
        invite = rng.choice(self.every_invite[-6:])
        player = next((p for p, invites in self.unused.items() if invite in invites), None)
        status = self.send("join", key, {"invite": invite}).status_code
        assert status == 200 or player is None
        if player:
            self.unused[player].remove(invite)
            if key not in self.keys[player]:
                self.keys[player] = [*self.keys[player], key][-5:]
            self.others_joined |= key != self.host
            self.joined.add(player)
        return status

    def invite(self, rng, key):
        player, revoke = rng.choice(PLAYERS), rng.random() < 0.3
        trusted = player in self.seats(key) or self.manages(key)
        may = trusted or (key == self.host and (player not in self.moved or player in self.out()))
        answer = self.send("invites", key, {"player": player, "revoke": revoke})
        assert answer.status_code == (201 if may else 403)
        if may:
            if revoke or not trusted:
                self.keys[player], self.unused[player] = [key] * (key in self.keys[player]), []
            self.unused[player] = [*self.unused[player], answer.json()["invite"]][-5:]
            self.every_invite.append(answer.json()["invite"])
        return answer.status_code

    def move(self, rng, key):
        now = self.match["position"]
        seen = {"ply": now["ply"], "take_backs": self.match["take_backs"]}
        answer = self.send(
            "moves", key, seen | {"moves": now["legal_moves"][:1] or [{"type": "pass"}]}
        )
        assert (answer.status_code == 200) == (
            now["to_act"] in self.seats(key) and not self.match["paused"]
        )
        return answer.status_code

    def resign(self, rng, key):
        player = rng.choice(PLAYERS)
        status = self.send("resign", key, {"player": player}).status_code
        assert (status == 403) == (player not in self.seats(key))
        return status

    def propose(self, rng, key):
        kind = rng.choice(
            ["take_back", "take_back", "pause", "resume", "resume", "reinstate", "cancel"]
            + ["reinstate"] * 8 * bool(self.out())
        )
        ply, player = (
            rng.randint(0, self.match["position"]["ply"]),
            rng.choice([*sorted(self.out()) * 5, *PLAYERS]),
        )
        body = {"kind": kind} | {"take_back": {"ply": ply}, "reinstate": {"player": player}}.get(
            kind, {}
        )
        if (proposal := self.match["proposal"]) and rng.random() < 0.8:
            body = {field: proposal[field] for field in ("kind", "ply", "player")}
        answer = self.send("proposals", key, body | {"take_backs": self.match["take_backs"]})
        if answer.status_code == 200 and answer.json()["revision"] != self.match["revision"]:
            self.decided = self.manages(key) or (
                body["kind"] == "cancel" and key == self.host and len(self.joined) < len(PLAYERS)
            )
            assert self.decided or self.seats(key) & (self.voters() | {body.get("player")})
            self.agreed |= self.seats(key)
        return answer.status_code

    def decline(self, rng, key):
        status = self.send("decline", key, {}).status_code
        assert (status == 200) == bool(self.seats(key) & self.voters() or self.manages(key))
        return status

    def delete(self, rng, key):
        may = self.manages(key) or (key == self.host and not self.others_joined)
        assert may or self.table.delete(key) == 403

    def act(self, rng, everyone):
        acts = {
            self.join: 6,
            self.invite: 3,
            self.move: 8,
            self.resign: 1,
            self.propose: 5,
            self.decline: 1,
            self.delete: 1,
        }
        (act,) = rng.choices(list(acts), list(acts.values()))
        holders = self.keys.get(self.match["position"]["to_act"]) or everyone
        if act == self.propose:
            asked = (self.match["proposal"] or {}).get("waiting_for", PLAYERS)
            holders = [key for player in asked for key in self.keys[player]] or everyone
        self.decided, key = False, rng.choice(rng.choice([holders, holders, everyone]))
        status = act(rng, key)
        before, match = self.match, self.look()
        while not match["paused"] and match["position"]["to_act"] in self.out(match):
            match = self.look(after=match["revision"], wait=25)
        assert status in (200, 201) or match == before
        assert {seat["player"] for seat in self.look(key)["you"]} == self.seats(key)
        self.moved |= {move["player"] for move in self.table.get("/record")["moves"]}
        carried = [each["kind"] for each in match["notices"][len(before["notices"]) :]]
        if _NOTICES.keys() & carried and not self.decided:
            assert self.voters(match) & self.voters(before) <= self.agreed
        self.match, self.agreed = match, self.agreed if match["proposal"] else set()
        return [f"{act.__name__} {status}", *carried]


def test_nobody_gets_a_power_that_the_contract_does_not_give(server, http, tmp_path):
    http.base_url, seen, ids = server.url, Counter(), []
    for seed in range(10):
        rng, everyone = Random(seed), [new_key() for _ in range(5)]
        table = Table(http, ROCKET, PLAYERS, keys={}, host=everyone[0], managed=seed == 0)
        contract = Contract(table, everyone[0], seed == 0)
        for _ in range(70):
            if not contract.match["outcome"]:
                seen.update(contract.act(rng, everyone))
        table.replayed()
        ids.append(table.id)
    assert {*_NOTICES, "seat_changed", "move 200", "move 403", "join 403", "invite 403"} <= set(
        seen
    )

    def exported(url):
        _, *lines, _ = map(json.loads, run(url, "export").stdout.splitlines())
        return [line | {"clock_from": None} for line in lines if line.get("id") in ids]

    backup, copy = (
        exported(f"sqlite:///{server.log.parent}/matches.sqlite"),
        f"sqlite:///{tmp_path}/db",
    )
    lines = [{"referee_matches": 2}, *backup, {"count": len(ids)}]
    run(copy, "import", input="\n".join(map(json.dumps, lines)))
    assert exported(copy) == backup
