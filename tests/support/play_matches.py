"""The other side of a match on the play page: players who use the API."""

from contextlib import ExitStack
from urllib.parse import parse_qs, urlsplit

import pytest

from benchmarks.servers import free_port
from tests.support.processes import serving

BOB = "a-key-that-only-bob-has-got"
CAS = "a-key-that-only-cas-has-got"


def parts_of(link):
    return {name: values[0] for name, values in parse_qs(urlsplit(link).fragment).items()}


class Restartable:
    def __init__(self, folder):
        self.folder, self.port, self._stack = folder, free_port(), ExitStack()
        self.url = f"http://127.0.0.1:{self.port}"

    def start(self):
        database = f"sqlite:///{self.folder}/matches.sqlite"
        settings = {"PORT": self.port, "DATABASE_URL": database, "WEB_CONCURRENCY": 1}
        self._stack.enter_context(serving(self.folder, **settings))

    def stop(self):
        self._stack.close()


class Matches:
    """A match is named by any of its links."""

    def __init__(self, http, url):
        self._http, self._url = http, url

    def call(self, method, path, body=None, key=None):
        headers = {"Authorization": f"Bearer {key}"} if key else {}
        answer = self._http.request(method, self._url + path, json=body, headers=headers)
        return answer.raise_for_status().json() if answer.status_code != 204 else None

    def _path(self, link):
        parts = parts_of(link)
        return f"/v1/games/{parts['game']}/matches/{parts['match']}"

    def match(self, link, route="", key=None):
        return self.call("GET", self._path(link) + route, key=key)

    def create(self, game, players, key=None, **more):
        """A match's links, as the page writes them."""
        body = {"setup": {"players": players}, **more}
        new = self.call("POST", f"/v1/games/{game}/matches", body, key)
        home = f"/play#game={game}&match={new['match']['match_id']}"
        return {None: home} | {
            each["player"]: f"{home}&seat={players.index(each['player'])}&invite={each['invite']}"
            for each in new["invites"]
        }

    def act(self, link, key, route, body):
        return self.call("POST", f"{self._path(link)}/{route}", body, key)

    def join(self, link, key):
        return self.act(link, key, "join", {"invite": parts_of(link)["invite"]})

    def delete(self, link, key):
        self.call("DELETE", self._path(link), key=key)


@pytest.fixture
def api(http, server):
    return Matches(http, server.url)
