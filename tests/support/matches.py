"""Playing matches through any client. Every answer is held against its schema."""

import json
from contextlib import contextmanager
from copy import copy

from sqlalchemy import NullPool, create_engine

from referee.conformance.clients import MatchTable, bearer, checked, new_key
from referee.registry import BUILT_IN
from schemas.matches import MatchList
from tests.support.processes import ROOT

__all__ = ["Table", "bearer", "case", "checked", "kinds", "listing", "new_key", "sql"]


def case(name):
    return json.loads((ROOT / f"tests/fixtures/matches/cases/{name}.match.json").read_bytes())


def kinds(match):
    return [notice["kind"] for notice in match["notices"]]


def listing(client, key, query="", status=200):
    return checked(client.get(f"/v1/matches?{query}", headers=bearer(key)), status, MatchList())


class Table(MatchTable):
    def __init__(self, client, game_id, *players, **request):
        super().__init__(client, BUILT_IN[game_id], *players, **request)

    @classmethod
    def of_case(cls, client, name, **changes):
        given = case(name)
        request = given["create"] | changes
        keys = {player: new_key() for player in given["join"]}
        return cls(client, given["game"], request["setup"]["players"], keys=keys, **request)

    def type(self, who, notation, status=200):
        return self.post("moves", who, self.seen() | {"notation": notation}, status)

    def invite(self, who, status=201, **body):
        answer = self.post("invites", who, body, status)
        return answer.get("invite") or answer["code"]

    def join(self, invite, key=None, status=200):
        """Gives the key."""
        self.post("join", key := key or new_key(), {"invite": invite}, status)
        return key

    def delete(self, who):
        return self.client.delete(self.path, headers=bearer(self.keys.get(who, who))).status_code

    def at(self, id):
        """Another match, with the same keys."""
        other = copy(self)
        other.id, other.path = id, self.path.replace(self.id, id)
        return other


@contextmanager
def sql(url):
    """A connection of the test's own, which commits each statement."""
    url = url.replace("postgresql:", "postgresql+psycopg:")
    with create_engine(url, poolclass=NullPool, isolation_level="AUTOCOMMIT").connect() as own:
        yield own
