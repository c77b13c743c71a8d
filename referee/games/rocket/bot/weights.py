"""What the bot believes about how games go on. Distances are in extensions."""

from typing import NamedTuple

# The time left.
WHOLE_GAME = 55
"""Extensions in a typical game."""
LIFE_OF_LINE = 10
"""Extensions that a line typically has left before it merges or is isolated."""

RIVALS_DOUBT = 10000
"""Within about this much money, with a whole game to go, either rival may turn out the best."""
VETO_FEAR = 0.6
"""The chance that rivals use a veto that would pay them."""
VETO_MARGIN = 100
"""What a call or a bid must gain over passing."""
HOPE = 1000
"""What playing on is preferred by, at the least, to ending the game as a loser."""


class Weights(NamedTuple):
    """The defaults are those of `easy` and `strong`."""

    # The chance that a locomotive gets somewhere: that for the next hex, times a decay a hex.
    place_chance: float = 0.4
    place_decay: float = 0.41
    station_chance: float = 0.62
    station_decay: float = 0.3
    merger_chance: float = 0.48
    merger_decay: float = 0.8
    isolated_pace: float = 0.5
    """An isolated line gives no shares, so it is extended less."""
    distant_city_chance: float = 0.37
    """That a city out of sight is reached within a whole game."""
    distant_places: float = 1.3
    """Places out of sight that a line gains within a whole game."""
    distant_towns: float = 0.55
    """Railway towns out of sight that pay a line within a whole game."""

    # The lead in a majority that makes winning it e times as likely: at the end, and added to that
    # with a whole game to go.
    last_doubt: float = 0.17
    shares_doubt: float = 1.0
    stations_doubt: float = 1.5
    goods_doubt: float = 0.9
    passengers_doubt: float = 1.0
    city_doubt: float = 0.3
    latecomer_chance: float = 0.57
    """That a player with nothing in a majority joins it within a whole game."""

    spare_station: float = 450
    """The worth of a station in supply, with a whole game to go."""
    trunk_weight: float = 0.22
    """How much of all the lines' places ends up in one trunk line, with a whole game to go."""

    # What `strong` leaves out. All but the first are for a whole game to go, and shrink.
    control: float = 0.0
    """How much likelier a station is reached, at most, if its owner can win the vetoes."""
    share_worth: float = 0.0
    """What a share is worth in vetoes, besides its part in a majority."""
    shares_bonus: float = 0.0
    stations_bonus: float = 0.0
    goods_bonus: float = 0.0
    """What these majorities count for beyond their prizes, as a part of those."""


EXPERT = Weights(
    place_chance=0.49,
    station_chance=0.44,
    station_decay=0.37,
    merger_chance=0.36,
    distant_places=1.55,
    distant_towns=0.61,
    last_doubt=0.24,
    shares_doubt=1.47,
    stations_doubt=0.72,
    goods_doubt=1.2,
    passengers_doubt=0.55,
    latecomer_chance=0.61,
    spare_station=350,
    control=0.63,
    share_worth=450,
    shares_bonus=-0.17,
    stations_bonus=0.27,
    goods_bonus=0.12,
)
"""From games for two between one-action players, whose weights differed by opposite amounts."""
