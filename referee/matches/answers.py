"""What a caller is shown of a match. Nothing else leaves the server, so no secret does."""

from collections.abc import Callable, Mapping
from datetime import UTC, datetime, timedelta
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import asdict

from referee.core.errors import RefereeError
from referee.core.language.words.matches import not_started, notice
from referee.core.language.words.play import over
from referee.core.notation.explaining import MOST_REFUSALS, Explanation, Refused
from referee.core.playthrough import AnyPlaythrough, PositionView
from referee.core.rules.outcome import Ruling
from referee.core.rules.registration import Registration
from referee.core.rules.standings import Standing
from referee.matches.rules import acts, secrecy
from referee.matches.rules.draft import orders_of
from referee.matches.rules.history import History, retold
from referee.matches.rules.match import Match
from referee.matches.rules.seats import seats_held
from referee.service import queries
from referee.service.requests import Data

Look = Callable[[AnyPlaythrough, Ruling, Data], object]

VIEWERS = "viewers"
"""Where a request has the players whose view it may get. Without them it gets the public's."""

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)


class Listing(NamedTuple):
    matches: list[Match]
    version: str
    next_cursor: str | None


def as_time(microseconds: int | None) -> datetime | None:
    return None if microseconds is None else _EPOCH + timedelta(microseconds=microseconds)


def for_key(game: Registration[Any], match: Match, key: str | None, request: Data) -> Data:
    """A request with its `VIEWERS`, by which answers that are kept are also told apart."""
    if game.newest.SECRETS is None:
        return request
    return request | {VIEWERS: secrecy.viewers(match, key, request.get("viewer"))}


def _notices(match: Match) -> list[Data]:
    return [asdict(each) | {"text": notice(each.kind, each.player)} for each in match.notices]


def _common(match: Match) -> Data:
    """What a Match and an entry of a list both have."""
    proposal = match.proposal and {
        "kind": match.proposal.kind,
        "ply": match.proposal.ply,
        "player": match.proposal.player,
        "by": match.proposal.by,
        "waiting_for": match.waiting_for,
    }
    return {
        "match_id": match.id,
        "revision": match.revision,
        "title": match.title,
        "seats": [
            {"player": s.player, "level": s.level, "joined": s.joined, "forfeit": s.forfeit}
            for s in match.seats
        ],
        "deadline": as_time(match.deadline),
        "paused": match.paused,
        "proposal": proposal,
        "outcome": match.outcome,
        "rematch_id": match.rematch_id,
    }


def match_view(
    game: Registration[Any], match: Match, position: object, key: str | None, days: float
) -> Data:
    return _common(match) | {
        "you": [
            {"player": match.seats[number].player, "orders": orders_of(game, match.seats[number])}
            for number in seats_held(match, key)
        ],
        "position": position,
        "seconds_per_move": match.seconds_per_move,
        "expires_at": as_time(match.expires_at(days)),
        "notices": _notices(match),
        "managed": match.is_managed,
        "hosting": match.is_hosted_by(key),
        "take_backs": match.take_backs,
    }


def preview(game: Registration[Any], match: Match, held: list[int], request: Data) -> PositionView:
    after, history = acts.preview(game, match, held, request)
    then = secrecy.shown(after, retold(game, after, history), request.get(VIEWERS, ()))
    include = {*request.get("include", ()), "played"}
    view = position(then, after.ruling_at(then.ply), request | {"include": include})
    if then.dice and not match.outcome:  # The end would show the seed, and it has not come.
        view.state = then.rules.describe(then.position, then.dice.describe(over=False))
    return view


def look(
    game: Registration[Any], at: Look, match: Match, history: History | None, request: Data
) -> object:
    """At the end of these plies, or else at the match as it stands."""
    then = secrecy.shown(match, retold(game, match, history), request.get(VIEWERS, ()))
    return at(then, match.ruling_at(then.ply), request)


def position(then: AnyPlaythrough, ruling: Ruling, request: Data) -> PositionView:
    include = set(request.get("include", ())) - {"chance"}  # A set-up can ask for it.
    return then.view(request.get("list_moves"), None, ruling, include)


def drawn(
    draw: Callable[..., object], then: AnyPlaythrough, ruling: Ruling, request: Data
) -> object:
    return draw(then, request, ruling.outcome.winners if ruling.outcome else None)


def layout(now: AnyPlaythrough, _: Ruling, request: Data) -> object:
    return queries.layout(now, request)


def explain(now: AnyPlaythrough, ruling: Ruling, request: Data) -> Explanation:
    explanation = queries.explain(now, request)
    if not (ruling.outcome or ruling.unstarted):
        return explanation
    meant = [each.move for each in explanation.moves or explanation.refusals][:MOST_REFUSALS]
    rule = now.rules.FACTS.turn_rule
    code, detail = ("game_over", over()) if ruling.outcome else ("not_started", not_started())
    return Explanation([], [Refused(move, code, rule, detail) for move in meant])


def record(game: Registration[Any], match: Match, history: History | None, _: Data) -> Data:
    assert history is not None
    moves = [msgspec.Raw(each.move) for each in history.moves]
    told = {"notices": _notices(match), "outcome": match.outcome}
    bare = {"game": match.kept.game, "setup": msgspec.Raw(history.setup or b""), "moves": moves}
    if game.newest.FACTS.uses_chance:
        bare["chance"] = retold(game, match, history).chance
    return bare | {name: value for name, value in told.items() if value}


def listing(games: Mapping[str, Registration[Any]], page: Listing, key: str) -> Data:
    entries = [_entry(games[match.kept.game], match, key) for match in page.matches]
    return page._asdict() | {"matches": entries}


def webhook(game: Registration[Any], match: Match, key: str) -> Data:
    entry = _entry(game, match, key)
    return {"type": "match.changed", "timestamp": entry["changed_at"], "data": entry}


def _entry(game: Registration[Any], match: Match, key: str) -> Data:
    return _common(match) | {
        "game": match.kept.game,
        "players": [seat.player for seat in match.seats],
        "to_act": None if match.to_act is None else match.seats[match.to_act].player,
        "your_turn": match.awaits(key),
        "ply": match.ply,
        "changed_at": as_time(match.changed_at),
        "standings": _standings(game, match),
        "you": [match.seats[number].player for number in seats_held(match, key)],
    }


def _standings(game: Registration[Any], match: Match) -> list[Standing]:
    try:
        now = secrecy.shown(match, retold(game, match, None), ())
    except RefereeError:  # One match of another release must not cost a key its whole list.
        return []
    return match.ruling_at(match.ply).ranked(now.rules.standings(now.position))
