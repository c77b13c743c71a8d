"""Stephenson's Rocket, by Reiner Knizia. This package meets `referee.core.rules.protocol.Rules`."""

from referee.core.advice.guide import Guide
from referee.core.advice.rating import BotLevel, Suggestion, Verdict
from referee.core.advice.work import Work
from referee.core.rules.protocol import InputTypes
from referee.games.rocket.board import BOARDS
from referee.games.rocket.board_data import BoardData
from referee.games.rocket.describe import describe
from referee.games.rocket.drawing import picture
from referee.games.rocket.ending import breakdown, game_over, result, standings
from referee.games.rocket.facts import FACTS
from referee.games.rocket.geometry import find_spots, layout
from referee.games.rocket.moves import (
    Bid,
    CallVeto,
    Extend,
    Move,
    MoveStation,
    Pass,
    PlaceStation,
    TakeToken,
)
from referee.games.rocket.notation import NOTATION
from referee.games.rocket.options import Options
from referee.games.rocket.play import Setup, apply, legal_moves, referee_throws, start
from referee.games.rocket.position import Position
from referee.games.rocket.restoring import restore
from referee.games.rocket.snapshot import resume, snapshot
from referee.games.rocket.state import State
from referee.games.rocket.table.counts import (
    CityCounts,
    CityHolder,
    FinalCounts,
    FinalHolder,
    FinalLine,
    MergerCounts,
    MergerHolder,
    Sheet,
    TownCounts,
    TownHolder,
)
from referee.games.rocket.table.scoring import SCORERS, score
from referee.games.rocket.turn import prompt, to_act

SHAPES = InputTypes(Setup, Move, State)
SECRETS = None


def rate(position: Position, level: BotLevel) -> list[Suggestion]:
    """The bot's legal moves, best first: at least ten, or all that there are."""
    from referee.games.rocket import bot  # It plays through this package's public names.

    return bot.rate(position, level)


def judge(position: Position, move: Move, work: Work, level: BotLevel = "strong") -> Verdict:
    """What the bot would have played instead of this move, and what the move gives away."""
    from referee.games.rocket import bot

    return bot.judge(position, move, work, level)


def guide(position: Position, work: Work) -> Guide[Position]:
    """What the search of the level `expert` asks of the bot."""
    from referee.games.rocket import bot

    return bot.RocketGuide(position, work)


__all__ = [
    "BOARDS",
    "FACTS",
    "NOTATION",
    "SCORERS",
    "SECRETS",
    "SHAPES",
    "Bid",
    "BoardData",
    "CallVeto",
    "CityCounts",
    "CityHolder",
    "Extend",
    "FinalCounts",
    "FinalHolder",
    "FinalLine",
    "MergerCounts",
    "MergerHolder",
    "Move",
    "MoveStation",
    "Options",
    "Pass",
    "PlaceStation",
    "Position",
    "Setup",
    "Sheet",
    "State",
    "TakeToken",
    "TownCounts",
    "TownHolder",
    "apply",
    "breakdown",
    "describe",
    "find_spots",
    "game_over",
    "guide",
    "judge",
    "layout",
    "legal_moves",
    "picture",
    "prompt",
    "rate",
    "referee_throws",
    "restore",
    "result",
    "resume",
    "score",
    "snapshot",
    "standings",
    "start",
    "to_act",
]
