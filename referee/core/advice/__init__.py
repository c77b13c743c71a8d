"""Suggesting moves: from a game's own bot, or else from a plain one that suits any game."""

from functools import partial
from typing import Protocol

from referee.core.advice.guide import Guided
from referee.core.advice.plain import plain_bot, plain_judge
from referee.core.advice.plain_guide import PlainGuide
from referee.core.advice.rating import Bot, BotLevel, Judge, Level, Suggestion, Verdict
from referee.core.advice.search import Search
from referee.core.advice.work import Work
from referee.core.language import silently
from referee.core.rules.protocol import PositionT, Rules
from referee.core.rules.secrets import seen_by
from referee.core.rules.shapes import BaseMove


class GameWithBot(Rules[PositionT], Protocol):
    def rate(self, position: PositionT, level: BotLevel, /) -> list[Suggestion]: ...


def suggest(
    game: GameWithBot[PositionT], position: PositionT, level: Level = "strong", count: int = 1
) -> list[Suggestion]:
    """The `count` best legal moves, best first. A position holds no dice to come."""
    return ask(game.rate, game, position, level)[:count]


def ask(
    bot: Bot[PositionT] | None, rules: Rules[PositionT], position: PositionT, level: Level
) -> list[Suggestion]:
    """What the game's bot makes of a position, or else the plain one."""
    player = rules.to_act(position)
    if player is None or (rules.SECRETS and not rules.legal_moves(position)):
        return []  # An onlooker's view has no moves.
    position = seen_by(rules, position, player)
    with silently():
        if level == "expert":
            return _search(rules, position, Work(), plain=bot is None).suggestions
        return bot(position, level) if bot else plain_bot(rules, position, level)


def weigh(
    judge: Judge[PositionT] | None,
    rules: Rules[PositionT],
    position: PositionT,
    move: BaseMove,
    level: Level,
    work: Work,
) -> Verdict:
    """What the game's judge makes of one of a position's `choices`, or else the plain one."""
    position = seen_by(rules, position, rules.to_act(position))
    plain, judge = judge is None, judge or partial(plain_judge, rules)
    with silently():
        if level == "strong":
            return judge(position, move, work)
        if level == "easy":
            return judge(position, move, work, level)
        search = _search(rules, position, work, plain=plain)
        if found := search.verdict(move):
            return found
        loss = judge(position, move, Work(within=work)).loss
        return Verdict(search.suggestions[0].move, loss)


def _search(
    rules: Rules[PositionT], position: PositionT, work: Work, *, plain: bool
) -> Search[PositionT]:
    if isinstance(rules, Guided) and not plain:
        return Search(rules, rules.guide(position, work), work)
    return Search(rules, PlainGuide(rules, position, work), work)
