"""Calling an app as a client would. Every answer is held against its schema."""

import json
import secrets
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from typing import Any

from referee.api.routes import stateless
from referee.registry import ServedGame
from referee.service.token_games import TokenGames
from schemas.base import Shape
from schemas.matches import Invite, MatchContract
from schemas.server import Problem

Data = dict[str, Any]

KEY = "a key for the tests and for nothing else"
_PROBLEM = Problem()


@cache
def _answers(game: ServedGame[Any]) -> dict[str, Shape]:
    by_name = stateless.by_name(game, TokenGames(game, [KEY]))
    return {name: each.answer() for name, each in by_name.items() if isinstance(each.answer, type)}


class Routes:
    """One game's stateless routes. A body is data, or bytes that are sent as they are."""

    def __init__(self, game: ServedGame[Any], client: Any) -> None:
        self.game, self.client = game, client

    def send(self, route: str, body: object) -> Any:
        data = body if isinstance(body, bytes) else json.dumps(body)
        response = self.client.post(f"/v1/games/{self.game.id}/{route}", data=data)
        assert response.status_code < 500, (route, body)
        if response.status_code != 200:
            assert response.content_type == "application/problem+json"
            assert _PROBLEM.load(response.json)["status"] == response.status_code
        elif schema := _answers(self.game).get(route):
            schema.load(response.json)
        return response

    def ok(self, route: str, body: object) -> Any:
        response = self.send(route, body)
        assert response.status_code == 200, response.json
        return response.json

    def refused(self, route: str, body: object, status: int = 422) -> Any:
        response = self.send(route, body)
        assert response.status_code == status, response.json
        return response.json

    def start(self, players: Iterable[str] = ("Ann", "Bob"), **setup: Any) -> Any:
        return self.ok("start", {"players": list(players), **setup})

    def play(self, position: Data, *moves: Data) -> Any:
        return self.ok("moves", {"token": position["token"], "moves": list(moves)})

    def refusal(self, position: Data, *moves: Data) -> Any:
        return self.refused("moves", {"token": position["token"], "moves": list(moves)})


def new_key() -> str:
    return secrets.token_urlsafe(16)


def bearer(key: str | None) -> dict[str, str]:
    return {"Authorization": f"Bearer {key}"} if key else {}


def checked(response: Any, status: int, schema: Shape) -> Any:
    """The body of an answer about matches, from Flask's test client or from httpx."""
    body = json.loads(response.text)
    assert response.status_code == status, body
    assert response.headers["Cache-Control"] == "no-store"
    (schema if status < 300 else _PROBLEM).load(body)
    return body


@cache
def _match_answers(game: ServedGame[Any]) -> dict[str, Shape]:
    contract = MatchContract(game.contract)
    return {
        "new": contract.new_match(),
        "layout": game.contract.layout(),
        "explain": game.contract.explanation(),
        "record": contract.record(),
        "positions": contract.position(),
        "preview": contract.position(),
        "invites": Invite(),
        "match": contract.match(),
    }


def without_dice(state: Data) -> Data:
    """A token and a match have seeds of their own."""
    return state | {"dice": None}


class MatchTable:
    """A new match. Unless `keys` says otherwise, each person has joined with a key of their own."""

    def __init__(
        self,
        client: Any,
        game: ServedGame[Any],
        players: Sequence[str] = ("Ann", "Bob"),
        *,
        keys: Mapping[str, str] | None = None,
        setup: Data | None = None,
        host: str | None = None,
        **request: Any,
    ) -> None:
        self.client, self.game, self._answers = client, game.id, _match_answers(game)
        body = {"setup": {"players": list(players), **(setup or {})}, **request}
        response = client.post(f"/v1/games/{game.id}/matches", json=body, headers=bearer(host))
        self.created = checked(response, 201, self._answers["new"])
        self.path, self.id = response.headers["Location"], self.created["match"]["match_id"]
        self.invites = {each["player"]: each["invite"] for each in self.created["invites"]}
        self.keys = {player: new_key() for player in self.invites} if keys is None else keys
        for player, key in self.keys.items():
            self.post("join", key, {"invite": self.invites[player]})

    def get(self, more: str = "", who: str = "", status: int = 200) -> Any:
        response = self.client.get(self.path + more, headers=bearer(self.keys.get(who, who)))
        name = more.partition("?")[0].strip("/").partition("/")[0]
        return checked(response, status, self._answers.get(name, self._answers["match"]))

    def send(self, route: str, who: str, body: object) -> Any:
        key = self.keys.get(who, who)
        return self.client.post(f"{self.path}/{route}", json=body, headers=bearer(key))

    def post(self, route: str, who: str, body: object, status: int = 200) -> Any:
        """`who` is a player or a key."""
        schema = self._answers.get(route, self._answers["match"])
        return checked(self.send(route, who, body), status, schema)

    def seen(self) -> Data:
        """What a move or a take-back says of the match as it stands."""
        match = self.get("?list_moves=")
        return {"ply": match["position"]["ply"], "take_backs": match["take_backs"]}

    def play(self, who: str, *moves: Data, ply: int | None = None, status: int = 200) -> Any:
        seen = self.seen() if ply is None else {"ply": ply}
        return self.post("moves", who, seen | {"moves": list(moves)}, status)

    def propose(self, who: str, kind: str, status: int = 200, **more: object) -> Any:
        seen = {"take_backs": self.seen()["take_backs"]}
        return self.post("proposals", who, {"kind": kind, **seen, **more}, status)

    def until(self, condition: Callable[[Data], object]) -> Any:
        """Wait for changes until the match meets the condition."""
        match = self.get()
        while not condition(match):
            before, match = match, self.get(f"?after={match['revision']}&wait=25")
            assert match["revision"] > before["revision"], "The match has stalled."
        return match

    def replayed(self) -> Any:
        """The match's position, which must be where its record leads."""
        position, record = self.get()["position"], self.get("/record")
        response = self.client.post(f"/v1/games/{self.game}/replay", json=record)
        again = json.loads(response.text)
        for field in ("ply", "standings", "result"):
            assert again[field] == position[field]
        assert without_dice(again["state"]) == without_dice(position["state"])
        return position
