"""Turns, and the end of a game."""

from collections.abc import Sequence

from referee.core.language import number, remembered
from referee.core.language.words import listed, say, word


@remembered
def turn_started(player: str) -> str:
    return say("It is {player}'s turn.", player)


def not_your_turn(to_act: str, other: str) -> str:
    return say("{player} is to act, not {other}.", to_act, other)


def wrong_phase(prompt: str) -> str:
    return say("That move is not possible now. {prompt}", prompt)


def illegal(move: str) -> str:
    return say('The move "{move}" is not legal now.', move)


def moved(player: str, move: str) -> str:
    return say("{player} plays {move}.", player, move)


def nobody_can_move() -> str:
    return say("The game is not over, but nobody can move.")


def die_not_allowed(die: int) -> str:
    return say(
        "The referee throws in this game, so a roll cannot say that it shows {die}.", number(die)
    )


def die_required() -> str:
    return say("This roll must say what the die shows.")


def score() -> str:
    return word("part of a score", "Score")


def final_count() -> str:
    return word("part of a score", "Final count")


def over() -> str:
    return say("The game is over.")


def game_over(why: str, winners: Sequence[str], score: str) -> str:
    if len(winners) == 1:
        return say("The game is over: {why}. {player} wins with {score}.", why, winners[0], score)
    return say(
        "The game is over: {why}. {players} share the win with {score}.",
        why,
        listed(winners),
        score,
    )
