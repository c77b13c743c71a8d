"""What a caller is shown of a match. Nothing else leaves the server, so no secret does."""

from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import asdict

from referee.core.language.words.matches import notice
from referee.core.language.words.play import over
from referee.core.notation.explaining import MOST_REFUSALS, Explanation, Refused
from referee.core.playthrough import AnyPlaythrough, PositionView
from referee.core.rules.outcome import Ruling
from referee.core.rules.registration import Registration
from referee.matches.rules.creating import NewMatch
from referee.matches.rules.draft import orders_of
from referee.matches.rules.history import History, retold
from referee.matches.rules.match import Match
from referee.matches.rules.seats import seats_held
from referee.service import queries
from referee.service.requests import Data

Look = Callable[[AnyPlaythrough, Ruling, Data], object]

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)


class Listing(NamedTuple):
    matches: list[Match]
    version: str
    next_cursor: str | None


def _time(microseconds: int | None) -> datetime | None:
    return None if microseconds is None else _EPOCH + timedelta(microseconds=microseconds)


def _notices(match: Match) -> list[Data]:
    return [asdict(each) | {"text": notice(each.kind, each.player)} for each in match.notices]


def match_view(
    game: Registration[Any], match: Match, position: object, key: str | None, days: float
) -> Data:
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
        "position": position,
        "seconds_per_move": match.seconds_per_move,
        "deadline": _time(match.deadline),
        "outcome": match.outcome,
        "expires_at": _time(match.expires_at(days)),
        "notices": _notices(match),
    }


def new_match(game: Registration[Any], new: NewMatch, days: float, request: Data) -> Data:
    match, shown = new.match, request["setup"] | request
    first = look(game, position, match, History(match.recent, -1, new.setup), shown)
    return {"match": match_view(game, match, first, None, days), "invites": new.invites}


def look(
    game: Registration[Any], at: Look, match: Match, history: History | None, request: Data
) -> object:
    """At the end of these plies, or else at the match as it stands."""
    then = retold(game, match, history)
    return at(then, match.ruling_at(then.ply), request)


def position(then: AnyPlaythrough, ruling: Ruling, request: Data) -> PositionView:
    return then.view(request.get("list_moves"), None, ruling, request.get("include", ()))


def drawn(
    draw: Callable[..., object], then: AnyPlaythrough, ruling: Ruling, request: Data
) -> object:
    return draw(then, request, ruling.outcome.winners if ruling.outcome else None)


def layout(now: AnyPlaythrough, _: Ruling, request: Data) -> object:
    return queries.layout(now, request)


def explain(now: AnyPlaythrough, ruling: Ruling, request: Data) -> Explanation:
    explanation = queries.explain(now, request)
    if ruling.outcome is None:
        return explanation
    meant = [each.move for each in explanation.moves or explanation.refusals][:MOST_REFUSALS]
    rule = now.rules.FACTS.turn_rule
    return Explanation([], [Refused(move, "game_over", rule, over()) for move in meant])


def record(match: Match, history: History | None, _: Data) -> Data:
    assert history is not None
    moves = [msgspec.Raw(each.move) for each in history.moves]
    told = {"notices": _notices(match), "outcome": match.outcome}
    bare = {"game": match.kept.game, "setup": msgspec.Raw(history.setup or b""), "moves": moves}
    return bare | {name: value for name, value in told.items() if value}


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
