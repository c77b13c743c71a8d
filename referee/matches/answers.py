"""What a caller is shown of a match. Nothing else leaves the server, so no secret does."""

from collections.abc import Collection
from datetime import UTC, datetime, timedelta
from typing import Any, NamedTuple

import msgspec

from referee.core.playthrough import AnyPlaythrough, PositionView, resume
from referee.core.registration import Registration
from referee.matches.creating import NewMatch
from referee.matches.history import History, retold
from referee.matches.match import Match
from referee.matches.seats import seats_held
from referee.matches.sitting import orders_of

Data = dict[str, Any]

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)


class Listing(NamedTuple):
    matches: list[Match]
    version: str
    next_cursor: str | None


def _time(microseconds: int | None) -> datetime | None:
    return None if microseconds is None else _EPOCH + timedelta(microseconds=microseconds)


def _shown(match: Match, game: AnyPlaythrough, types: Collection[str] | None) -> PositionView:
    return game.view(types, stopped=match.outcome is not None and game.ply == match.ply)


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
        "position": _shown(match, current, request.get("list_moves")),
        "seconds_per_move": match.seconds_per_move,
        "deadline": _time(match.deadline),
        "outcome": match.outcome,
        "expires_at": _time(match.expires_at(days)),
    }


def new_match(game: Registration[Any], new: NewMatch, days: float, request: Data) -> Data:
    shown = request["setup"] | request
    match = match_view(game, new.match, History(setup=new.setup), None, days, shown)
    return {"match": match, "invites": new.invites}


def at_ply(game: Registration[Any], match: Match, history: History) -> AnyPlaythrough:
    """`history` has one ply, or the set-up."""
    then = retold(game, match, history)
    assert then is not None
    return then


def position_view(game: Registration[Any], match: Match, history: History, request: Data) -> object:
    return _shown(match, at_ply(game, match, history), request.get("list_moves"))


def picture(game: Registration[Any], match: Match, history: History, request: Data) -> str:
    then = at_ply(game, match, history)
    return then.rules.picture(then.position)


def record(match: Match, history: History) -> Data:
    moves = [msgspec.Raw(each.move) for each in history.moves]
    return {"game": match.kept.game, "setup": msgspec.Raw(history.setup or b""), "moves": moves}


def listing(page: Listing, key: str, request: Data) -> Data:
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
