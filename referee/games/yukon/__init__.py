"""Gold am Yukon, by Reinhold Wittig. This package meets `referee.core.rules.protocol.Rules`."""

from referee.core.advice.guide import Guide
from referee.core.advice.rating import BotLevel, Suggestion, Verdict
from referee.core.advice.work import Work
from referee.core.rules.protocol import InputTypes
from referee.games.yukon.board import BOARDS
from referee.games.yukon.board_data import BoardData
from referee.games.yukon.drawing import picture
from referee.games.yukon.ending import breakdown, game_over, result, standings
from referee.games.yukon.facts import FACTS
from referee.games.yukon.geometry import find_spots, layout
from referee.games.yukon.moves import Claim, Enter, Move, Roll, Start, Step
from referee.games.yukon.notation import NOTATION
from referee.games.yukon.play import Setup, apply, legal_moves, referee_throws, start
from referee.games.yukon.position import Position
from referee.games.yukon.restoring import restore
from referee.games.yukon.snapshot import resume, snapshot
from referee.games.yukon.state import State, describe
from referee.games.yukon.table import SCORERS, FinalCounts, Owner, score
from referee.games.yukon.turn import prompt, to_act

SHAPES = InputTypes(Setup, Move, State)
SECRETS = None


def rate(position: Position, level: BotLevel) -> list[Suggestion]:
    """The bot's legal moves, best first: at least ten, or all that there are."""
    from referee.games.yukon import bot  # It plays through this package's public names.

    return bot.rate(position, level)


def judge(position: Position, move: Move, work: Work, level: BotLevel = "strong") -> Verdict:
    """What the bot would have played instead of this move, and what the move gives away."""
    from referee.games.yukon import bot

    return bot.judge(position, move, work, level)


def guide(position: Position, work: Work) -> Guide[Position]:
    """What the search of the level `expert` asks of the bot."""
    from referee.games.yukon import bot

    return bot.YukonGuide(position, work)


__all__ = [
    "BOARDS",
    "FACTS",
    "NOTATION",
    "SCORERS",
    "SECRETS",
    "SHAPES",
    "BoardData",
    "Claim",
    "Enter",
    "FinalCounts",
    "Move",
    "Owner",
    "Position",
    "Roll",
    "Setup",
    "Start",
    "State",
    "Step",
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
