"""What the bot believes about how games go on. Time is in turns, and worth in nuggets."""

from typing import NamedTuple


class Weights(NamedTuple):
    """Those in which `expert` differs."""

    lining_up: int = 2
    """Pips from one claim to the next, besides the gap and one for each stone."""
    risk_per_turn: float = 0.02
    """That a claim is lost in a way that nobody foresaw."""
    rival_decay: float = 0.9
    """What is left of `RIVAL_TRUST` after each turn."""
    race_doubt_per_turn: float = 0.2
    """How much `RACE_DOUBT` grows for each turn until the race is decided."""
    rival_yield: float = 0.9
    """The part of what is foreseen for a rival that it gets."""
    rival_last_stones: int = 2
    """With this many stones a rival is ready to give up its whole team."""


EXPERT = Weights(
    lining_up=6,
    risk_per_turn=0.065,
    rival_decay=0.8,
    race_doubt_per_turn=0.34,
    rival_yield=0.6,
    rival_last_stones=3,
)

DETOUR = 2
"""Pips that a rival's stone in the way costs."""
LONG_DETOUR = 12
"""The same, once play has stalled."""
PATIENCE = 5
"""The rounds without a claim after which play has stalled."""
BERTH = 10
"""The steps that a team keeps from a ring that it leaves to a rival."""
CROWDING = 0.5
"""Pips of waiting for each rival stone that leaves too little room on a ring."""

CHANGE_OF_PLAN = 0.1
"""That a team ends up heading for its second best target."""
TURN_PRICE = 0.5
"""What a turn is worth, when routes of unequal length are compared."""
FIRST_TURN_PRICE = 1.0
"""The same, in picking the claims that a route may begin with."""
RIVAL_TRUST = 0.85
"""The chance that a rival heads for the claim that is foreseen for it."""
RACE_DOUBT = 0.5
"""The start that makes winning a race e times as likely."""
RIVAL_GREED = 0.7
"""The turns that a rival will go out of its way for one more nugget."""

BIRD_IN_HAND = 0.2
"""What a claim now is preferred by. It grows with each idle round, so that games end."""
HOPE = 1.0
"""What playing on is preferred by, at the least, to losing for certain."""

# The races that `expert` runs.
RACE_TRUST = 0.35
"""How much they count against the best route."""
HINDRANCE = 0.45
"""What the player gains for each nugget by which a rival's next claim promises less."""
SAFE_LEAD = 8.0
"""Beyond about this, more nuggets hardly make a win more likely."""
PIP_PRICE = 0.22
"""What a pip is worth, when a team picks its next claim."""
STONE_WORTH = 0.9
"""What each stone would still have won, when a team gives them all up for one claim."""
TURNING = 1
"""Pips that a team needs from one claim to the next, besides the gap and one for each stone."""
LOST_RACE = 3
"""Pips that a team has wasted on a claim that a rival gets first."""
WHIM = 0.3
"""How much a team's taste for a claim varies, for each pip of a made-up die."""
CLOSE_RACE = 1.0
"""A team that is beaten by fewer turns than this did not see it coming."""
