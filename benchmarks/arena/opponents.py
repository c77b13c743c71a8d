"""Who can sit at the table: the bots, and the baselines that they are measured against."""

import random
from collections.abc import Callable
from random import Random

from referee.core.advice import GameWithBot, suggest
from referee.core.advice.rating import MOST_SUGGESTIONS, Level
from referee.core.advice.variety import pick
from referee.core.rules.protocol import AnyPosition, AnyRules
from referee.core.rules.shapes import BaseMove
from referee.games import GAMES, rocket

Player = Callable[[AnyRules, AnyPosition, Random], BaseMove]


def bot(level: Level) -> Player:
    return lambda game, position, _: suggest(GAMES[game.FACTS.id], position, level)[0].move


def computer(level: Level) -> Player:
    """As in a match, where it picks among the moves that are nearly as good."""
    return lambda game, position, random: pick(
        suggest(GAMES[game.FACTS.id], position, level, MOST_SUGGESTIONS), str(random.random())
    )


def greedy(game: AnyRules, position: AnyPosition) -> BaseMove:
    """The move with the best `final_score` lead one ply on, in a game without dice.

    A move that others may object to is scored as if they all passed, since it would otherwise
    show none of its payouts. Of equal moves it picks a random type, then a random move.
    """
    seat = position.names.index(game.to_act(position))

    def lead(move: BaseMove) -> int:
        after, _ = game.apply(position, move)
        while passes := game.legal_moves(after, ["pass"]):
            after, _ = game.apply(after, passes[0])
        scores = [standing.final_score for standing in game.standings(after)]
        return scores.pop(seat) - max(scores)

    leads = {move: lead(move) for move in game.legal_moves(position)}
    most = max(leads.values())
    best = [move for move, own in leads.items() if own == most]
    # Calling a veto is free, and is the only way to a bid that pays.
    for preferred in ("call_veto", "pass"):
        for move in game.legal_moves(position, [preferred]):
            if move in best:
                return move
    kind = random.choice(list(dict.fromkeys(map(type, best))))
    return random.choice([move for move in best if type(move) is kind])


def wrapper(game: GameWithBot[rocket.Position], position: rocket.Position) -> BaseMove:
    """Of `strong`'s three best moves in Stephenson's Rocket, the one that looks best a round on.

    `strong` makes every move up to the player's next turn, and rates that.
    """
    seat = position.names.index(game.to_act(position) or "")

    def lead(move: BaseMove) -> float:
        after, has_waited = game.apply(position, move)[0], position.active != seat
        rated = suggest(game, after)
        while rated:
            has_waited |= after.active != seat
            if has_waited and after.active == seat:
                return rated[0].expected_lead
            after, _ = game.apply(after, rated[0].move)
            rated = suggest(game, after)
        scores = [standing.score for standing in game.standings(after)]
        return scores.pop(seat) - max(scores)

    return max((each.move for each in suggest(game, position, count=3)), key=lead)
