"""The state of Stephenson's Rocket, as it is answered and as `import` takes it."""

from functools import partial

from schemas import limits
from schemas.base import Shape, state_shape
from schemas.containers import Items, Part, Tally
from schemas.rocket.board import (
    MAX_CITY_TOKENS,
    MAX_LINES,
    MAX_PLACES,
    MAX_STATIONS,
    MAX_TILES,
    good,
)
from schemas.rocket.options import RocketOptions, options_input
from schemas.scalars import Choice, Name, Ref, Total, Whole

PLAYERS = range(2, 5)


class RocketToken(Shape):
    """A token that a player has taken."""

    city = Ref("The city that it came from.")
    good = good()


class RocketCityState(Shape):
    """What a city has left."""

    id = Ref("The city's id.")
    tokens = Items(good(), "The tokens that nobody has taken.", most=MAX_CITY_TOKENS)


class RocketStandingBid(Shape):
    """The highest bid so far."""

    player = Ref("The bidder.")
    shares = Whole("The shares bid.")
    hex = Ref("The hex bid for.")


def _state(*, sent: bool) -> type[Shape]:
    """In what is sent, a field that is derived or can be null may be left out."""
    define = partial(state_shape, sent)
    money = "Money won so far, and at the end the final count too."
    player = define(
        "RocketPlayerState",
        "What a player holds.",
        name=Name("The player's name."),
        money=Whole(money, most=limits.MONEY) if sent else Total(money),
        passengers=Whole("Passengers taken."),
        stations=Items(Ref("A hex."), "Where the player's stations stand.", most=MAX_STATIONS),
        tokens=Items(RocketToken, "Tokens taken.", most=MAX_PLACES * MAX_CITY_TOKENS),
        shares=Tally(Whole("Shares held."), "By line id. A missing line is 0.", most=MAX_LINES),
    )
    line = define(
        "RocketLineState",
        "A line on the board.",
        id=Ref("The line's id."),
        status=Choice("An isolated line gives no shares.", ("active", "isolated", "merged")),
        merged_into=Ref("The line that it joined, as of then.", nullable=True, optional=sent),
        locomotive=Ref("The locomotive's hex. Null once merged.", nullable=True, optional=sent),
        heading=Choice(
            "Derived: where the locomotive faces. Null on the start town and once merged.",
            ("n", "ne", "se", "s", "sw", "nw"),
            open_ended=True,
            nullable=True,
            optional=sent,
        ),
        track=Items(Ref("A hex."), "The tiles that this line laid, in order.", most=MAX_TILES + 1),
        pile=Whole("Shares left in the pile."),
        places=Items(
            Ref("A place's id."), "Derived: its places (SR-1.4).", most=MAX_PLACES, optional=sent
        ),
    )
    veto = define(
        "RocketVeto",
        "An extension that is not yet settled. The locomotive has not moved.",
        line=Ref("The line's id."),
        hex=Ref("The hex that the mover chose."),
        waiting_for=Ref("The player who is asked."),
        bid=Part(RocketStandingBid, "The standing bid, if any.", nullable=True, optional=sent),
    )
    return define(
        "RocketState",
        "Everything on the table. Derived fields are checked if `import` is given them.",
        board=Ref("A bundled board's id, or `custom`."),
        options=options_input() if sent else Part(RocketOptions),
        phase=Choice("What the game waits for.", ("action", "veto_call", "veto_bid", "over")),
        active_player=Ref("Whose turn it is. Null at the end.", nullable=True, optional=sent),
        actions_left=Whole("Actions left in this turn, with the one under way.", most=2),
        extended_line=Ref("What this turn's first action extended.", nullable=True, optional=sent),
        tracks_left=Whole("Derived: tiles in the supply.", optional=sent),
        passengers_left=Whole("Derived: passengers in the supply.", optional=sent),
        players=Items(player, "In seat order.", least=PLAYERS[0], most=PLAYERS[-1]),
        lines=Items(line, "Every line, in the board's order.", most=MAX_LINES),
        cities=Items(RocketCityState, "Derived: every city.", most=MAX_PLACES, optional=sent),
        veto=Part(veto, "Null outside a veto.", nullable=True, optional=sent),
    )


RocketState = _state(sent=False)
RocketStateInput = _state(sent=True)
