"""What the bot believes about how games go on. Time is in turns, and worth in nuggets."""

LINING_UP = 2.0
"""Pips that a chain needs to get from a ring that it has claimed to the edge of the next."""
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

RISK_PER_TURN = 0.02
"""That a claim is lost in a way that nobody foresaw."""
CHANGE_OF_PLAN = 0.1
"""That a team ends up heading for its second best target."""
TURN_PRICE = 0.5
"""What a turn is worth, when routes of unequal length are compared."""
FIRST_TURN_PRICE = 1.0
"""The same, in picking the claims that a route may begin with."""
RIVAL_TRUST = 0.85
"""The chance that a rival heads for the claim that is foreseen for it."""
RIVAL_DECAY = 0.9
"""What is left of that trust after each turn."""
RACE_DOUBT = 0.5
"""The start that makes winning a race e times as likely."""
RACE_DOUBT_PER_TURN = 0.2
"""How much that grows for each turn until the race is decided."""
RIVAL_GREED = 0.7
"""The turns that a rival will go out of its way for one more nugget."""
RIVAL_YIELD = 0.9
"""The part of what is foreseen for a rival that it gets."""
RIVAL_LAST_STONES = 2
"""With this many stones a rival is ready to give up its whole team."""

BIRD_IN_HAND = 0.2
"""What a claim now is preferred by. It grows with each idle round, so that games end."""
HOPE = 1.0
"""What playing on is preferred by, at the least, to losing for certain."""

# The races that `expert` runs.
RACE_TRUST = 0.55
"""How much they count against the best route."""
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
