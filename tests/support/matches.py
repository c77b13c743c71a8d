"""Playing matches through any client. Every answer is held against its schema."""

import json
import secrets
from contextlib import contextmanager
from functools import cache

from sqlalchemy import NullPool, create_engine

from referee.registry import BUILT_IN
from schemas.matches import MatchContract, MatchList
from schemas.server import Problem


def new_key():
    return secrets.token_urlsafe(16)


def bearer(key):
    return {"Authorization": f"Bearer {key}"} if key else {}


@cache
def _schemas(game):
    contract = MatchContract(BUILT_IN[game].contract)
    return {
        "new": contract.new_match(),
        "layout": BUILT_IN[game].contract.layout(),
        "explain": BUILT_IN[game].contract.explanation(),
        "record": contract.record(),
        "positions": contract.position(),
        "match": contract.match(),
    }


def checked(response, status, schema):
    """The body of an answer from Flask's test client or from httpx."""
    body = json.loads(response.text)
    assert response.status_code == status, body
    assert response.headers["Cache-Control"] == "no-store"
    (schema if status < 300 else Problem()).load(body)
    return body


def listing(client, key, query="", status=200):
    return checked(client.get(f"/v1/matches?{query}", headers=bearer(key)), status, MatchList())


class Table:
    """A new match. Unless `keys` says otherwise, each person has joined with a key of their own."""

    def __init__(self, client, game, players=("Ann", "Bob"), *, keys=None, setup=(), **request):
        self.client, self.game = client, game
        body = {"setup": {"players": list(players), **dict(setup)}, **request}
        response = client.post(f"/v1/games/{game}/matches", json=body)
        self.created = checked(response, 201, _schemas(game)["new"])
        self.path, self.id = response.headers["Location"], self.created["match"]["match_id"]
        self.invites = {each["player"]: each["invite"] for each in self.created["invites"]}
        self.keys = {player: new_key() for player in self.invites} if keys is None else keys
        for player, key in self.keys.items():
            self.post("join", key, {"invite": self.invites[player]})

    def get(self, more="", who=None, status=200):
        response = self.client.get(self.path + more, headers=bearer(self.keys.get(who, who)))
        schemas = _schemas(self.game)
        name = more.partition("?")[0].strip("/").partition("/")[0]
        return checked(response, status, schemas.get(name, schemas["match"]))

    def send(self, route, who, body):
        key = self.keys.get(who, who)
        return self.client.post(f"{self.path}/{route}", json=body, headers=bearer(key))

    def post(self, route, who, body, status=200):
        """`who` is a player or a key."""
        return checked(self.send(route, who, body), status, _schemas(self.game)["match"])

    def play(self, who, *moves, ply=None, status=200):
        ply = self.get()["position"]["ply"] if ply is None else ply
        return self.post("moves", who, {"ply": ply, "moves": list(moves)}, status)

    def until(self, condition):
        """Wait for changes until the match meets the condition."""
        match = self.get()
        while not condition(match):
            before, match = match, self.get(f"?after={match['revision']}&wait=25")
            assert match["revision"] > before["revision"], "The match has stalled."
        return match

    def replayed(self):
        """The match's position, which must be where its record leads."""
        position, record = self.get()["position"], self.get("/record")
        response = self.client.post(f"/v1/games/{self.game}/replay", json=record)
        again = json.loads(response.text)
        for field in ("ply", "standings", "result"):
            assert again[field] == position[field]
        assert again["state"] | {"dice": None} == position["state"] | {"dice": None}
        return position


@contextmanager
def sql(url):
    """A connection of the test's own, which commits each statement."""
    url = url.replace("postgresql:", "postgresql+psycopg:")
    with create_engine(url, poolclass=NullPool, isolation_level="AUTOCOMMIT").connect() as own:
        yield own
