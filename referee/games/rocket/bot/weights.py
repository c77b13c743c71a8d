"""What the bot believes about how games go on. Distances are in extensions."""

# The time left.
WHOLE_GAME = 55
"""Extensions in a typical game."""
LIFE_OF_LINE = 10
"""Extensions that a line typically has left before it merges or is isolated."""

# The chance that a locomotive gets somewhere: that for the next hex, times a decay for each more.
PLACE_CHANCE = 0.4
PLACE_DECAY = 0.41
STATION_CHANCE = 0.62
STATION_DECAY = 0.3
MERGER_CHANCE = 0.48
MERGER_DECAY = 0.8
ISOLATED_PACE = 0.5
"""An isolated line gives no shares, so it is extended less."""
DISTANT_CITY_CHANCE = 0.37
"""That a city out of sight is reached within a whole game."""
DISTANT_PLACES = 1.3
"""Places out of sight that a line gains within a whole game."""
DISTANT_TOWNS = 0.55
"""Railway towns out of sight that pay a line within a whole game."""

# The lead in a majority that makes winning it e times as likely: at the end, and added to that
# with a whole game to go.
LAST_DOUBT = 0.17
SHARES_DOUBT = 1.0
STATIONS_DOUBT = 1.5
GOODS_DOUBT = 0.9
PASSENGERS_DOUBT = 1.0
CITY_DOUBT = 0.3
LATECOMER_CHANCE = 0.57
"""That a player with nothing in a majority joins it within a whole game."""

SPARE_STATION = 450
"""The worth of a station in supply, with a whole game to go."""
TRUNK_WEIGHT = 0.22
"""How much of all the lines' places ends up in one trunk line, with a whole game to go."""
RIVALS_DOUBT = 10000
"""Within about this much money, with a whole game to go, either rival may turn out the best."""
VETO_FEAR = 0.6
"""The chance that rivals use a veto that would pay them."""
VETO_MARGIN = 100
"""What a call or a bid must gain over passing."""
HOPE = 1000
"""What playing on is preferred by, at the least, to ending the game as a loser."""
