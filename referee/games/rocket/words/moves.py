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


def sentences() -> dict[str, str]:
    return {
        "extend": word(
            "typed sentences",
            "<verb> [the] [<line> [line|railway]] [to|onto|→] <hex>; "
            "[move] [the] <line> [line|railway] to|→ <hex>; <verb> the <line> [line|railway]",
        ),
        "take": word(
            "typed sentences",
            "[<verb>] [a|the] <good> [token] [from|in|at] <city>; "
            "<verb> [a|the] [<good>] [token] [from|in|at <city>]; "
            "<verb> [a|the|from] <city> <good> [token]",
        ),
        "place": word(
            "typed sentences",
            "[<verb>|build|put] [a] [new] station [on|at|in] <hex>; <verb> on|at|in <hex>; "
            "<verb> [a] station",
        ),
        "move": word(
            "typed sentences",
            "[<verb>] [the|my|a] [station] [from|on|at] <from_hex> to|→ <hex>; "
            "<verb> [the|my|a] station <from_hex> <hex>; "
            "<verb> [the|my|a] [station] to <hex> [from <from_hex>]",
        ),
        "pass": word(
            "typed sentences", "no veto|bid [from me]; i don't|do_not|won't|will_not veto|bid"
        ),
        "veto": word("typed sentences", "call [a] <verb>; <verb> it|that"),
        "bid": word(
            "typed sentences",
            "<verb> [<shares> [share|shares]] [for|on] <hex>; <verb> <shares> share|shares",
        ),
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
