"""What a caller is shown of a match. Nothing else leaves the server, so no secret does."""

from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from typing import Any, NamedTuple

import msgspec

from referee.core.notation.explaining import MOST_REFUSALS, Explanation, Refused
from referee.core.playthrough import AnyPlaythrough, PositionView, resume
from referee.core.registration import Registration
from referee.core.words.play import over
from referee.matches.creating import NewMatch
from referee.matches.history import History, retold
from referee.matches.match import Match
from referee.matches.seats import seats_held
from referee.matches.sitting import orders_of
from referee.service import looks
from referee.service.requests import Data

Look = Callable[[Match, AnyPlaythrough, Data], object]

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)


class Listing(NamedTuple):
    matches: list[Match]
    version: str
    next_cursor: str | None


def _time(microseconds: int | None) -> datetime | None:
    return None if microseconds is None else _EPOCH + timedelta(microseconds=microseconds)


def position(match: Match, game: AnyPlaythrough, request: Data) -> PositionView:
    stopped = match.outcome is not None and game.ply == match.ply
    return game.view(request.get("list_moves"), stopped=stopped, include=request.get("include", ()))


def match_view(
    game: Registration[Any],
    match: Match,
    history: History,
    key: str | None,
    days: float,
    request: Data,
) -> Data:
    """`history` runs up to the match's last ply, and gives the events."""
    current = retold(game, match, history) or resume(
        game.rules(match.kept.rules_version), match.kept
    )
    return {
        "match_id": match.id,
        "revision": match.revision,
        "seats": [
            {"player": s.player, "level": s.level, "joined": s.joined, "forfeit": s.forfeit}
            for s in match.seats
        ],
        "you": [
            {"player": match.seats[number].player, "orders": orders_of(game, match.seats[number])}
            for number in seats_held(match, key)
        ],
        "position": position(match, current, request),
        "seconds_per_move": match.seconds_per_move,
        "deadline": _time(match.deadline),
        "outcome": match.outcome,
        "expires_at": _time(match.expires_at(days)),
    }


def new_match(game: Registration[Any], new: NewMatch, days: float, request: Data) -> Data:
    shown = request["setup"] | request
    match = match_view(game, new.match, History(setup=new.setup), None, days, shown)
    return {"match": match, "invites": new.invites}


def look(
    game: Registration[Any], match: Match, history: History, at: Look, request: Data
) -> object:
    """`history` has one ply, or the set-up."""
    then = retold(game, match, history)
    assert then is not None
    return at(match, then, request)


def drawn(draw: Callable[..., object], match: Match, then: AnyPlaythrough, request: Data) -> object:
    outcome = match.outcome if then.ply == match.ply else None
    return draw(then, request, outcome.winners if outcome else None)


def layout(_: Match, now: AnyPlaythrough, request: Data) -> object:
    return looks.layout(now, request)


def explain(match: Match, now: AnyPlaythrough, request: Data) -> Explanation:
    explanation = looks.explain(now, request)
    if match.outcome is None:
        return explanation
    meant = [each.move for each in explanation.moves or explanation.refusals][:MOST_REFUSALS]
    rule = now.rules.FACTS.turn_rule
    return Explanation([], [Refused(move, "game_over", rule, over()) for move in meant])


def record(match: Match, history: History) -> Data:
    moves = [msgspec.Raw(each.move) for each in history.moves]
    return {"game": match.kept.game, "setup": msgspec.Raw(history.setup or b""), "moves": moves}


def listing(page: Listing, key: str) -> Data:
    return page._asdict() | {"matches": [_summary(match, key) for match in page.matches]}


def _summary(match: Match, key: str) -> Data:
    held = seats_held(match, key)
    return {
        "match_id": match.id,
        "game": match.kept.game,
        "revision": match.revision,
        "players": [seat.player for seat in match.seats],
        "to_act": None if match.to_act is None else match.seats[match.to_act].player,
        "your_turn": match.awaited is not None and match.to_act in held,
        "deadline": _time(match.deadline),
        "outcome": match.outcome,
    }
