"""Turns, and the end of a game."""

from collections.abc import Sequence

from referee.core.words import listed, say


def turn_started(player: str) -> str:
    return say("It is {player}'s turn.", player)


def not_your_turn(to_act: str, other: str) -> str:
    return say("{player} is to act, not {other}.", to_act, other)


def wrong_phase(prompt: str) -> str:
    return say("That move is not possible now. {prompt}", prompt)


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
