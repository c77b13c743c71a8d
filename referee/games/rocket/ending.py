"""The end of the game and the final count (SR-10.1 to SR-10.5)."""

from collections.abc import Iterator
from operator import sub

from msgspec.structs import replace

from referee.core.language import number
from referee.core.rules.shapes import Event, GameOver
from referee.core.rules.standings import (
    Breakdown,
    Result,
    Standing,
    announced,
    by_player,
    ranked,
    score_parts,
    winners,
)
from referee.games.rocket.bank import pay
from referee.games.rocket.facts import PASSENGERS
from referee.games.rocket.network import stations_on
from referee.games.rocket.payouts import Contest, amounts, final_contests, payout
from referee.games.rocket.position import Position, tracks_left
from referee.games.rocket.words import narration, sums


def ending(position: Position) -> str | None:
    """The reason for which the game ends in this position, if there is one."""
    if not tracks_left(position):
        return "tracks_used"
    offering = 0
    for line in position.lines:
        if line.pile and line.status == "active":
            offering += 1
            if offering == 2:
                return None
    return "one_line_left"


def _connected_tokens(position: Position) -> int:
    reached = 0
    for line in position.lines:
        reached |= line.places
    return sum([city.slots for city in position.board.cities if city.bit & reached])


def _final_count(position: Position) -> Iterator[Contest]:
    board, players = position.board, position.players
    counting = -1 if position.options.unconnected_tokens_score else _connected_tokens(position)
    held = [player.tokens & counting for player in players]
    tokens = [
        (good, tuple([(tokens & slots).bit_count() for tokens in held]))
        for good, slots in board.good_slots.items()
    ]
    tokens.append((PASSENGERS, tuple([player.passengers for player in players])))
    lines = [
        (id, line.places.bit_count(), stations_on(position, line), line.shares)
        for id, line in zip(board.line_ids, position.lines, strict=True)
        if line.status != "merged"
    ]
    return final_contests(tokens, lines)


def finish(position: Position, reason: str, events: list[Event]) -> Position:
    board, options = position.board, position.options
    unconnected = position.tokens_taken & ~_connected_tokens(position)
    line_names = dict(zip(board.line_ids, board.line_names, strict=True))
    for contest in _final_count(position):
        subject, label, note = contest.subject or "", None, ""
        if contest.reason != "final_tokens":
            label = line_names[subject]
        elif unconnected & board.good_slots.get(subject, 0):
            note = sums.unconnected_tokens(count=options.unconnected_tokens_score)
        paid = payout(contest, position.names, options, label=label, note=note)
        position = pay(position, paid, events)
    money = [player.money for player in position.players]
    events.append(game_over(position, Result(reason, winners(position.names, money))))
    return replace(position, phase="over", active=0, actions_left=0, extended_line=None)


def game_over(position: Position, result: Result) -> GameOver:
    money = position.players[position.names.index(result.winners[0])].money
    return announced(result, narration.why_over(result.reason), number(money))


def standings(position: Position) -> list[Standing]:
    """Each player's money now, and if the game ended now."""
    money, options = [player.money for player in position.players], position.options
    if position.phase == "over":
        return ranked(position.names, money, money)
    to_come = [amounts(each, options) for each in _final_count(position) if any(each.holdings)]
    return ranked(position.names, money, list(map(sum, zip(money, *to_come, strict=True))))


def breakdown(position: Position) -> list[Breakdown]:
    """Each player's cash before the final count, and what each part of that count pays."""
    counted = [(each.reason, amounts(each, position.options)) for each in _final_count(position)]
    cash = [standing.final_score for standing in standings(position)]
    parts = []
    for reason, (label, note) in sums.final_parts().items():
        paid = [sum(to[seat] for why, to in counted if why == reason) for seat in range(len(cash))]
        cash = list(map(sub, cash, paid))
        parts.append(score_parts(reason, label, paid, note))
    return by_player(position.names, score_parts("cash", sums.cash(), cash), *parts)


def result(position: Position) -> Result | None:
    """Why the game ended and who won, or None while it goes on."""
    reason = ending(position) if position.phase == "over" else None
    if reason is None:
        return None
    return Result(reason, winners(position.names, [player.money for player in position.players]))
