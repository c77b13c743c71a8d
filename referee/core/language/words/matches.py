"""What a match tells and refuses, besides its game."""

from referee.core.language import number
from referee.core.language.words import say


def notice(kind: str, player: str | None) -> str:
    match kind:
        case "resigned":
            return say("{player} has resigned.", player or "")
        case "timed_out":
            return say("{player} has run out of time.", player or "")
        case "reinstated":
            return say("{player} is back in the match.", player or "")
        case "seat_changed":
            return say("The seat of {player} has a new invite, in place of others.", player or "")
        case "taken_back":
            return say("Moves have been taken back.")
        case "paused":
            return say("The match is paused.")
        case "resumed":
            return say("The match goes on.")
    return say("The match is called off.")


def ending(reason: str) -> str:
    if reason == "cancelled":
        return say("The match is cancelled, and nobody wins.")
    if reason == "too_long":
        return say("The match is stopped, as it has gone on too long.")
    return say("The match is over.")


def no_match() -> str:
    return say("There is no such match of this game, or it has expired.")


def ply_to_come(latest: int) -> str:
    return say("The match has come only to move {latest}.", number(latest))


def wrong_invite() -> str:
    return say("This invite is not of this match, or is no longer valid.")


def seat_taken(player: str) -> str:
    return say("Somebody else has joined as {player} with this invite.", player)


def no_seat() -> str:
    return say("You have no seat in this match. Join it with an invite.")


def not_that_seat(player: str) -> str:
    return say('You do not play "{player}" in this match.', player)


def stale_ply(current: int, given: int) -> str:
    return say(
        "The match is at move {current}, not {given}. Look at it again before you move.",
        number(current),
        number(given),
    )


def roll_must_be_last() -> str:
    return say("A roll must be the last move that you send. Send the next ones after it.")


def other_take_backs() -> str:
    return say("Moves have been taken back since you looked. Look again, and send its take_backs.")


def paused() -> str:
    return say("The match is paused. Resume it before you move.")


def cannot_preview() -> str:
    return say("A move with chance in it cannot be tried out.")


def no_vote() -> str:
    return say("Only a player who has joined and has not forfeited has a say in this.")


def proposal_open() -> str:
    return say("Another proposal is open. Agree to it or decline it first.")


def too_many_proposals(most: int) -> str:
    return say("A player may make {most} proposals in a match.", number(most))


def not_over() -> str:
    return say("A rematch can begin once this match is over.")


def seat_given_away() -> str:
    return say("Your seat in the rematch has changed hands. You need an invite to it.")


def computers_seat(player: str) -> str:
    return say("The computer plays {player}, so that seat has no invite.", player)


def seat_has_moved(player: str) -> str:
    return say("{player} has made a move, so the host can no longer give that seat away.", player)


def cannot_delete() -> str:
    return say("Only a manager may delete a match, or its host until somebody else has joined.")


def must_be_last() -> str:
    return say("A move that throws, draws or shows something new must be the last of a request.")


def cannot_preview_secrets() -> str:
    return say("No move can be previewed in a game with secrets, since it could show one.")


def not_started() -> str:
    return say("This game has secrets, so it starts only when every player has joined.")


def would_show_a_hand(player: str) -> str:
    return say("An invite to the seat of {player} would show its secrets to the host.", player)


def no_record_yet() -> str:
    return say("The record would show the secrets, so it comes only when the match is over.")
