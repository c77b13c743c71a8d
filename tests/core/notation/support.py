"""Games on the bundled boards that are played by typing."""

from tests.support.api import ROCKET, YUKON, Api


class Chat:
    def __init__(self, game, players, notation="", **setup):
        self.api = Api(game)
        self.position = self.api.start(players, **setup)
        if notation:
            self.position = self.answer(notation)

    def _body(self, notation, more):
        return {"token": self.position["token"], "notation": notation, **more}

    def answer(self, notation="", **more):
        return self.api.ok("moves", self._body(notation, more))

    def reads(self, notation, **more):
        """The full forms of what is applied. The game stays where it is."""
        played = self.answer(notation, include=["played"], **more)["played"]
        return ", ".join(each["notation"] for each in played)

    def problem(self, notation, **more):
        return self.api.refused("moves", self._body(notation, more))

    def labels(self, **more):
        labels = self.answer(include=["labels"], **more)["labels"]
        return {each["notation"]: each for each in labels}

    def explain(self, *spots, **more):
        return self.api.ok("explain", {"token": self.position["token"], "spots": spots, **more})


def rocket(notation="", players=("Ann", "Bob", "Cas"), **setup):
    return Chat(ROCKET, players, notation, **setup)


def yukon(notation="", dice="table", **setup):
    return Chat(YUKON, ("Ann", "Bob"), notation, dice=dice, **setup)


# Bob and Cas have a share of the Midland each, and Ann is to act.
SHAREHOLDERS = (
    "take london steel, take oxford textiles, extend mr I6, take reading textiles, "
    "extend mr J5, pass, take derby textiles"
)
# Bob is asked about Ann's extension, and then Cas.
VETO = f"{SHAREHOLDERS}, extend mr J4"
STARTED = "start C1.12, start E7.6"
