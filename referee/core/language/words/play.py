"""Turns, and the end of a game."""

from collections.abc import Sequence

from referee.core.language import remembered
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


def is_a_view() -> str:
    return say("This is one seat's view, with blanks. Only a whole state can be played on.")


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
