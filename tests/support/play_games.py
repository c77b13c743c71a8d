"""Short games for the tests of the play page, and the labels of their moves."""

from tests.support.api import ROCKET, YUKON, Api, cases

PEOPLE = {"Ann": "", "Bob": ""}
TABLE_DICE = {"Who throws": "We do, at the table"}
STARTS = [{"type": "start", "field": "C1.12"}, {"type": "start", "field": "E7.6"}]


def case(game, name):
    """A worked case as a record, whose moves name no player."""
    found = next(each for each in cases(game) if each["name"] == name)
    moves = [{k: v for k, v in move.items() if k != "player"} for move in found["moves"]]
    return {"game": game, "setup": found["setup"], "moves": moves}


SMALL = {
    ROCKET: case(ROCKET, "The final count pays passengers, stations and shares"),
    YUKON: case(YUKON, "Every claim is owned"),
}


def up_to(record, ply):
    return record | {"moves": record["moves"][:ply]}


def replayed(record):
    return Api(record["game"]).ok("replay", record | {"include": ["labels"]})


def label_of(record, move):
    """The label of a move that is legal after this record."""
    position = replayed(record)
    return position["labels"][position["legal_moves"].index(move)]


def best_label(record):
    """The label of the move that the strong computer would make after this record."""
    token = replayed(record)["token"]
    advice = Api(record["game"]).ok("suggest", {"token": token, "level": "strong"})
    return label_of(record, advice["suggestions"][0]["move"])
