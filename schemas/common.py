"""The parts that games share."""

from typing import Any

from schemas import limits
from schemas.base import Shape, state_shape
from schemas.containers import Items
from schemas.scalars import Choice, Name, Note, Points, Ref, Tag, Text, Total, Unread, Whole

DICE = ("referee", "table")


class BaseBoard(Shape):
    id = Name(
        "A label. Whatever it is, `state.board` is `custom` for a custom board.", optional=True
    )
    name = Name("The name that people know it by.", optional=True)
    note = Note("Anything else that is worth saying.", optional=True)


class BaseMove(Shape):
    player = Ref("If given, the move is refused unless this player is to act.", optional=True)


class BaseEvent(Shape):
    ply = Total("The move that caused it, from 1. The set-up is 0.")
    text = Text("A plain sentence. Its wording may change.")


class PlayerEvent(BaseEvent):
    player = Text("The player concerned.")


class TurnStartedEvent(PlayerEvent):
    """A player's turn begins."""

    type = Tag("turn_started")


class GameOverEvent(BaseEvent):
    """The game has ended."""

    type = Tag("game_over")
    reason = Text("As in the position's `result`.")
    winners = Items(Text("A player."), "Those who share the first rank, in seat order.")


class Standing(Shape):
    """How one player stands."""

    player = Text("The player.")
    score = Points("The score so far.")
    final_score = Points("The score if the game ended now.")
    rank = Total("The rank by `final_score`. Players who tie share it: 1, 1, 3.")


class Award(Shape):
    """What one player gets from a payout."""

    player = Text("The player.")
    holding = Total("How many tokens, passengers, stations or shares the player holds.")
    place = Total("1 or 2.")
    pot = Total("The prize, or both prizes if players tie for first.")
    shared_by = Total("How many players split the pot.")
    amount = Total("`pot / shared_by`, rounded down.")


class Payout(Shape):
    """Two prizes, shared out by majority."""

    reason = Text(
        "Why it is paid. Known values: `city`, `town`, `merger`, `final_tokens`, "
        "`final_stations`, `final_shares`."
    )
    subject = Text(
        "The place, the line, the good, or `passengers`. Null at a table that gave no label.",
        nullable=True,
    )
    line = Text("The line that reached a city or town in a refereed game.", nullable=True)
    rule = Text("The rule that pays, such as `SR-7.1`.")
    first_prize = Total("The first prize, before rounding.")
    second_prize = Total("The second prize, before rounding.")
    awards = Items(Award, "Those who took place 1 or 2, in seat order, even if they get 0.")
    text = Text("The sum in words. Its wording may change.")


class Swap(Shape):
    """The shares that one holder swaps in a merger."""

    player = Text("The player.")
    returned = Total("Shares of the merged line that are handed in.")
    received = Total("Shares of the surviving line that are given for them.")


class TableStanding(Shape):
    """How one player stands at a table."""

    player = Text("The player.")
    score = Points("The player's total, or for one payout what it gives.")
    rank = Total("Players who tie share the rank: 1, 1, 3.")


class TableWarning(Shape):
    """A count that the printed game cannot produce. It is scored all the same."""

    code = Text(
        "What is odd. Known values: `too_many_tokens`, `too_many_stations`, `too_many_shares`, "
        "`too_many_passengers`, `too_many_places`, `too_few_places`, `too_many_lines`, "
        "`unlikely_money`, `cash_differs`, `too_many_claims`, `too_many_guards`, `unlikely_claim`."
    )
    pointer = Text("A JSON Pointer to the count in the request.")
    text = Text("A plain sentence. Its wording may change.")


class BaseScore(Shape):
    payouts = Items(Payout, "The payouts in order. A sheet's begin with one for each entry.")
    swaps = Items(Swap, "For `score/merger`, each holder's swap. Otherwise empty.")
    standings = Items(TableStanding, "The players, in the order given.")
    winners = Items(Text("A player."), "Empty until there is a final count.")
    warnings = Items(TableWarning, "Counts that are probably a slip.")


def die() -> Whole:
    return Whole("What it shows: with table dice and in records only.", 1, 6, optional=True)


def dice_source() -> Choice:
    return Choice("Who throws. The default is `referee`.", DICE, optional=True)


def dice_shape(title: str, *, sent: bool) -> type[Shape]:
    proof: dict[str, Any] = {
        "rolls": Total("The throws that the referee's seed has given."),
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
