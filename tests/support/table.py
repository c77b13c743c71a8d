"""A game in progress, for tests that read like the rules."""

from tests.support import ledger
from tests.support.api import Api


class Table:
    def __init__(self, game_id, route, body):
        self.api = Api(game_id)
        self.position = self.api.ok(route, body)

    def play(self, *moves):
        self.position = self.api.play(self.position, *moves)
        return self

    def refuses(self, move, code, rule):
        problem = self.api.refusal(self.position, move)
        assert (problem["code"], problem["rule"]) == (code, rule)
        assert move not in self.position["legal_moves"]
        ledger.refusals.append(code)
        return problem["detail"]

    @property
    def state(self):
        return self.position["state"]

    @property
    def to_act(self):
        return self.position["to_act"]

    def each(self, field):
        """One field of every player."""
        return [player[field] for player in self.state["players"]]

    def legal(self, type, *fields):
        """These fields of the legal moves of one type, sorted."""
        moves = [move for move in self.position["legal_moves"] if move["type"] == type]
        return sorted(" ".join(str(move[field]) for field in fields) for move in moves)

    def events(self, type):
        return [event for event in self.position["events"] if event["type"] == type]

    @property
    def story(self):
        return [event["type"] for event in self.position["events"]]
