"""The parts that games share."""

from typing import Any

from schemas import limits
from schemas.base import Shape, state_shape
from schemas.containers import Items
from schemas.scalars import Choice, Name, Note, Points, Text, Total, Unread

DICE = ("referee", "table")


class BaseBoard(Shape):
    id = Name(
        "A label. Whatever it is, `state.board` is `custom` for a custom board.", optional=True
    )
    name = Name("The name that people know it by.", optional=True)
    note = Note("Anything else that is worth saying.", optional=True)


class Standing(Shape):
    """How one player stands."""

    player = Text("The player.")
    score = Points("The score so far.")
    final_score = Points("The score if the game ended now.")
    rank = Total("The rank by `final_score`. Players who tie share it: 1, 1, 3.")


def dice_source() -> Choice:
    return Choice("Who throws. The default is `referee`.", DICE, optional=True)


def dice_shape(title: str, *, sent: bool, secrets: bool = False) -> type[Shape]:
    rolls = "The throws that the referee's seed has given."
    proof: dict[str, Any] = {
        "rolls": Total(rolls + " Null in a view." * secrets, nullable=secrets),
        "commitment": Text("The SHA-256 of the seed, in hex.", nullable=True),
        "seed": Text("The seed in hex, once the game is over.", nullable=True),
    }
    return state_shape(
        sent,
        f"{title}Dice",
        "The dice. Of these fields, `import` reads only `source`.",
        source=Choice("Who throws.", DICE),
        **{name: Unread(field) if sent else field for name, field in proof.items()},
    )


def table_players(item: type[Shape] | Name, least: int = 1) -> Items:
    description = "The players. Their order changes no amount."
    return Items(item, description, least=least, most=limits.TABLE_PLAYERS)
