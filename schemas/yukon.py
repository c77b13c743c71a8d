"""The wire contract of Gold am Yukon."""

from functools import partial

from schemas import limits
from schemas.base import Input, Shape, state_shape
from schemas.common import (
    BaseBoard,
    BaseMove,
    BaseScore,
    PlayerEvent,
    dice_shape,
    dice_source,
    die,
    table_players,
)
from schemas.containers import Items, Part
from schemas.contract import Contract, TableRoute
from schemas.scalars import Choice, Flag, Name, Real, Ref, Tag, Text, Total, Whole

PLAYERS = range(2, 7)
MAX_FIELDS = 2_000
MAX_CLAIMS = 300
MAX_RING = 30
MAX_TEAM = 30
# Every 1 earns another throw, so the longest record can pile up far more pips than a count allows.
MAX_PIPS = 5 * limits.MOVES


class YukonField(Shape):
    """A spot for one stone."""

    id = Name("What moves and states call it.")
    x = Real("Where it is drawn, from the left, in any unit.")
    y = Real("Where it is drawn, from the top.")


class YukonBoardClaim(Shape):
    """A piece of ground with gold in it."""

    id = Name("What moves and states call it.")
    nuggets = Whole("What it is worth.")
    whole_team = Flag("Whether it takes the whole team as its guard (GY-5.4).", optional=True)
    ring = Items(Ref("A field's id."), "The fields round it in order: at least 3.", most=MAX_RING)


class YukonBoard(BaseBoard):
    """Claims, and the rings of fields round them."""

    team_size = Whole("Stones in a team. The default is 12.", 1, MAX_TEAM, optional=True)
    starts = Items(Ref("A field's id."), "At least one for each player.", most=MAX_FIELDS)
    claims = Items(YukonBoardClaim, "The claims.", most=MAX_CLAIMS)
    fields = Items(YukonField, "Every field. Each is in a ring.", most=MAX_FIELDS)  # type: ignore[assignment]


class YukonStartMove(BaseMove):
    """Put the first stone on a start field (GY-1.3)."""

    type = Tag("start")
    field = Ref("The start field.")


class YukonClaimMove(BaseMove):
    """Take a claim whose ring holds the whole chain (GY-5)."""

    type = Tag("claim")
    claim = Ref("The claim's id.")
    guard = Ref("The field of the stone that stays behind.")


class YukonEnterMove(BaseMove):
    """Bring in a stone from the reserve (GY-3.1)."""

    type = Tag("enter")
    beside = Ref("The end of the chain that it joins.")
    field = Ref("Where the stone is to stand.")


class YukonStepMove(BaseMove):
    """Lift the stone at one end, and put it down at the other (GY-4)."""

    type = Tag("step")
    from_field = Ref("The stone that is lifted.")
    field = Ref("Where it is to stand.")


class YukonRollMove(BaseMove):
    """Throw the die (GY-2.1 to GY-2.3)."""

    type = Tag("roll")
    die = die()


class YukonStonePlacedEvent(PlayerEvent):
    """A start stone is placed, or a stone is brought in."""

    type = Tag("stone_placed")
    field = Text("Where it stands.")


class YukonRolledEvent(PlayerEvent):
    """The die is thrown."""

    type = Tag("rolled")
    die = Whole("What it shows.", 1, 6)


class YukonSteppedEvent(PlayerEvent):
    """A stone goes from the rear of its chain to the front."""

    type = Tag("stepped")
    from_field = Text("Where it stood.")
    field = Text("Where it stands.")


class YukonClaimedEvent(PlayerEvent):
    """A claim gets an owner."""

    type = Tag("claimed")
    claim = Text("The claim's id.")
    nuggets = Total("What it is worth.")
    guards = Items(Text("A field's id."), "The stones that leave the chain, in chain order.")


class YukonPipsLapsedEvent(PlayerEvent):
    """A turn ends with pips left."""

    type = Tag("pips_lapsed")
    pips = Total("The pips that were left.")


class YukonTurnSkippedEvent(PlayerEvent):
    """A team with stones on the fields cannot act (GY-2.5)."""

    type = Tag("turn_skipped")


def _state(*, sent: bool) -> type[Shape]:
    """In what is sent, a field that is derived or can be null may be left out."""
    define = partial(state_shape, sent)
    player = define(
        "YukonPlayerState",
        "A player's team and claims.",
        name=Name("The player's name."),
        reserve=Whole("Stones not yet brought in."),
        chain=Items(Ref("A field's id."), "After a step, from rear to front.", most=MAX_TEAM),
        claims=Items(Ref("A claim's id."), "In the order won.", most=MAX_CLAIMS),
        nuggets=Total("Derived: what the claims are worth.", optional=sent),
    )
    return define(
        "YukonState",
        "Everything on the table. Derived fields are checked if `import` is given them.",
        board=Ref("A bundled board's id, or `custom`."),
        phase=Choice("What the game waits for.", ("start", "roll", "spend", "over")),
        active_player=Ref("Whose turn it is. Null at the end.", nullable=True, optional=sent),
        pips=Whole("Pips left to spend.", most=MAX_PIPS if sent else limits.INT32),
        may_roll=Flag("Whether GY-2.3 allows another throw."),
        stepped=Flag("Whether the team has stepped in this turn."),
        came_from=Ref("The field that a single stone has just left.", nullable=True, optional=sent),
        idle_turns=Whole("Finished turns in a row without progress (GY-6.1).", optional=sent),
        players=Items(player, "In seat order.", least=PLAYERS[0], most=PLAYERS[-1]),
        dice=Part(dice_shape("Yukon", sent=sent)),
    )


class YukonOwner(Input):
    """One player's claims."""

    name = Name("The player's name.")
    claims = Items(Whole("Nuggets."), "What each claim is worth.", most=MAX_CLAIMS, optional=True)


class YukonFinalCounts(Input):
    """The final count."""

    players = table_players(YukonOwner)


class YukonScore(BaseScore):
    """What the claims of a table add up to. This game has no payouts and no swaps."""


_FINAL = {"players": [{"name": "Ann", "claims": [1, 2, 4]}, {"name": "Bob", "claims": [2, 6]}]}

CONTRACT = Contract(
    title="Yukon",
    players=PLAYERS,
    board=YukonBoard,
    setup_fields={"dice": dice_source()},
    moves=(YukonStartMove, YukonClaimMove, YukonEnterMove, YukonStepMove, YukonRollMove),
    events=(
        YukonStonePlacedEvent,
        YukonRolledEvent,
        YukonSteppedEvent,
        YukonClaimedEvent,
        YukonPipsLapsedEvent,
        YukonTurnSkippedEvent,
    ),
    endings=("all_claimed", "one_team_left", "no_progress"),
    state=_state(sent=False),
    state_input=_state(sent=True),
    score=YukonScore,
    table_routes={"final": TableRoute("Score the final count", YukonFinalCounts, _FINAL)},
    example_record={
        "setup": {"players": ["Ann", "Bob"], "dice": "table"},
        "moves": [
            {"type": "start", "field": "C1.12"},
            {"type": "start", "field": "E7.6"},
            {"type": "roll", "die": 3},
        ],
    },
)
