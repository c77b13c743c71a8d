"""What a match with secrets adds: whose view a key gets, and no way to peek by a refused list."""

from collections.abc import Container, Sequence

from msgspec.structs import replace

from referee.core.errors import RefereeError, Refusal
from referee.core.language.words import matches as words
from referee.core.notation import Sent, UnclearMove
from referee.core.playthrough import AnyPlaythrough
from referee.core.rules.chance import SeededDice
from referee.core.rules.secrets import guesses, seen_by
from referee.matches.rules.match import Match
from referee.matches.rules.seats import named_seat, seats_held

_GUESSES = 4


def viewers(match: Match, key: str | None, viewer: str | None) -> list[str]:
    """The players whose view a key may get: the `viewer` that it asks for, or else all its own."""
    asked = None if viewer is None else named_seat(match, viewer, "/viewer")
    held = [] if match.unstarted else seats_held(match, key)
    held = [number for number in held if not match.seats[number].forfeit]
    return [match.seats[number].player for number in held if number == asked or asked not in held]


def shown(match: Match, then: AnyPlaythrough, players: Sequence[str]) -> AnyPlaythrough:
    """The game at some ply of the match, for the key that has these `viewers`."""
    if match.outcome:
        return then
    return then.seen_by(then.to_act if then.to_act in players else next(iter(players), None))


def rehearse(now: AnyPlaythrough, moves: Sequence[Sent], players: Container[str]) -> None:
    """Judge a list on guesses, so that its refusal tells nothing of the secrets.

    A move that shows its player something new must be the last, as a roll must.
    """
    rules, unused = now.rules, now.dice and SeededDice(b"")
    guessed = guesses(rules, now.position, _GUESSES)
    trials = [replace(now, position=each, dice=unused) for each in guessed]

    def next_view(trial: AnyPlaythrough) -> bytes:
        player = trial.to_act if trial.to_act in players else None
        return rules.snapshot(seen_by(rules, trial.position, player))

    for index, move in enumerate(moves):
        is_known = len(set(map(next_view, trials))) == 1 and all(x.dice == unused for x in trials)
        if index and not is_known:
            raise RefereeError("roll_must_be_last", words.must_be_last(), move_index=index)
        try:
            trials = [each.play([move], seats=players) for each in trials]
        except (Refusal, UnclearMove) as error:
            error.move_index = index
            raise
