"""Who sits where. A `key` is always a key's hash."""

from collections.abc import Iterator, Mapping, Sequence
from hashlib import sha256
from typing import Any

from referee.core.errors import Fault, Invalid, RefereeError, reject
from referee.core.language.words import matches as words
from referee.core.names.matching import find_player, seat_of, unknown_player
from referee.matches.rules.match import Match, Seat


def hashed(secret: str) -> str:
    """Keys and invites are long and random, so a quick hash hides them. No server key is in it."""
    return sha256(b"referee seat\n" + secret.encode(errors="surrogatepass")).hexdigest()


def seated(names: Sequence[str], computers: Sequence[Mapping[str, str]]) -> list[Seat]:
    """The seats of a new match, still without invites."""
    levels: dict[int, Any] = {}

    def faults() -> Iterator[Fault]:
        for index, computer in enumerate(computers):
            name, pointer = computer["player"], f"/computers/{index}/player"
            number = find_player(names, name)
            if number is None:
                yield Fault(pointer, unknown_player(names, name))
            elif number in levels:
                yield Fault(pointer, "This player is given twice.")
            else:
                levels[number] = computer["level"]
        if len(levels) == len(names):
            yield Fault("/computers", "At least one seat must be a person's.")

    reject("invalid_request", faults())
    return [Seat(name, levels.get(number)) for number, name in enumerate(names)]


def seats_held(match: Match, key: str | None) -> list[int]:
    return [number for number, seat in enumerate(match.seats) if key in seat.keys]


def named_seat(match: Match, player: str, pointer: str = "/player") -> int:
    return seat_of([seat.player for seat in match.seats], player, pointer)


def own_seats(match: Match, key: str) -> list[int]:
    if held := seats_held(match, key):
        return held
    raise RefereeError("forbidden", words.no_seat())


def own_seat(match: Match, key: str, player: str | None) -> int:
    """The seat that a request is about."""
    held = own_seats(match, key)
    if player is None:
        if len(held) > 1:
            fault = Fault("/player", "This key holds several seats, so say which.")
            raise Invalid("invalid_request", [fault])
        return held[0]
    number = find_player((seat.player for seat in match.seats), player)
    if number is None or number not in held:
        raise RefereeError("forbidden", words.not_that_seat(player))
    return number
