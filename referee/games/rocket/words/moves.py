"""The moves: what their buttons say, and what may be typed for their verbs."""

from referee.games.rocket.words import pieces, say, word


def verbs() -> dict[str, str]:
    return {
        "extend": word("typed verbs", "extend"),
        "take": word("typed verbs", "take"),
        "place": word("typed verbs", "place"),
        "move": word("typed verbs", "move"),
        "pass": word("typed verbs", "pass"),
        "veto": word("typed verbs", "veto"),
        "bid": word("typed verbs", "bid"),
    }


def extend(line: str, hex: str) -> str:
    return say("Extend {line} to {hex}", line, hex)


def take_token(good: str, city: str) -> str:
    return say("Take {good} from {city}", pieces.good(good), city)


def place_station(hex: str) -> str:
    return say("Place a station on {hex}", hex)


def move_station(origin: str, hex: str) -> str:
    return say("Move the station from {origin} to {hex}", origin, hex)


def pass_veto() -> str:
    return say("Pass")


def call_veto() -> str:
    return say("Call a veto")


def bid(shares: int, hex: str) -> str:
    return say("Bid {shares} for {hex}", pieces.shares(shares), hex)
