"""What every game's picture and layout say."""

from collections.abc import Iterable, Sequence

from referee.core.language import number
from referee.core.language.words import listed, say


def status(prompt: str, winners: Sequence[str]) -> str:
    if not winners:
        return prompt
    if len(winners) == 1:
        return say("{prompt} {player} wins.", prompt, winners[0])
    return say("{prompt} {players} share the win.", prompt, listed(winners))


def description(status: str, scores: Iterable[tuple[str, str]], left: str = "") -> str:
    """The picture for someone who cannot see it."""
    each = ", ".join(say("{player} has {score}", player, score) for player, score in scores)
    return f"{status} {each}. {left}." if left else f"{status} {each}."


def unlike_printed(things: str, here: int, printed: int) -> str:
    return say(
        "{things}: this board has {here}, and the printed game has {printed}.",
        things,
        number(here),
        number(printed),
    )
