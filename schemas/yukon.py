"""The wire contract of Gold am Yukon."""

from functools import partial

from schemas import limits
from schemas.base import Input, Shape, state_shape
from schemas.common import BaseBoard, dice_shape, dice_source, table_players
from schemas.containers import Items, Part
from schemas.contract import Contract, Structs, TableRoute
from schemas.scalars import Choice, Flag, Name, Real, Ref, Total, Whole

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


class YukonScore(Shape):
    """What the claims of a table add up to. This game has no payouts and no swaps."""


_FINAL = {"players": [{"name": "Ann", "claims": [1, 2, 4]}, {"name": "Bob", "claims": [2, 6]}]}


def contract(structs: Structs) -> Contract:
    return Contract(
        title="Yukon",
        players=PLAYERS,
        board=YukonBoard,
        setup_fields={"dice": dice_source()},
        structs=structs,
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
