"""What `referee replay` and `referee review` print."""

from referee.core.language import number, quotient
from referee.core.language.direction import isolated
from referee.core.language.words import listed, say


def heading(game: str, ply: int) -> str:
    return say("{game}, after move {ply}", game, str(ply))


def at_move(ply: int, text: str) -> str:
    return say("Move {ply}: {text}", str(ply), text)


def after_move(ply: int, text: str) -> str:
    return say("After move {ply}: {text}", str(ply), text)


def standing(rank: int, player: str, score: int, final_score: int) -> str:
    line = f"{rank}. {isolated(player)}: {number(score)}"
    if final_score == score:
        return line
    return line + " " + say("({score} if the game ended now)", number(final_score))


def goes_on(prompt: str) -> str:
    return say("The game goes on. {prompt}", prompt)


def no_losses(player: str) -> str:
    return say("{player}: no move gave anything away.", player)


def loss(ply: int, move: str, loss: float, best: str) -> str:
    cents = round(loss * 100)
    amount = quotient(cents, 100).removesuffix("0") if cents % 100 else number(cents // 100)
    return say("Move {ply}, {move}, loses {loss}. Best: {best}", str(ply), move, amount, best)


def breaks(index: int, rule: str) -> str:
    return say("Move {ply} (move_index {index}) breaks {rule}", str(index + 1), str(index), rule)


def is_unclear(index: int) -> str:
    return say("Move {ply} (move_index {index}) is unclear", str(index + 1), str(index))


def the_file() -> str:
    return say("The file")


def unknown_game(games: list[str]) -> str:
    return say("The game must be {games}.", listed(games, "or"))


def no_game() -> str:
    return say('The record does not say its "game". Give --game.')
