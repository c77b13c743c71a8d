"""The notices and the outcome that the record of a match has beside its moves."""

from collections.abc import Iterator, Sequence
from typing import Any

from referee.core.errors import Fault, reject
from referee.core.names.matching import find_player, unknown_player
from referee.core.playthrough import AnyPlaythrough
from referee.core.rules.outcome import (
    MOST_PLIES,
    PLAYER_NOTICES,
    Notice,
    Outcome,
    Ruling,
    forfeited_by,
    winners_among,
)

Data = dict[str, Any]


def notices_of(names: Sequence[str], ply: int, record: Data) -> list[Notice]:
    """Those that have come by this ply, since a client may cut a record's moves short."""
    notices = []

    def faults() -> Iterator[Fault]:
        for index, each in enumerate(record.get("notices", ())):
            pointer, name = f"/notices/{index}/player", each.get("player")
            if name is None and each["kind"] in PLAYER_NOTICES:
                yield Fault(pointer, "Say which player this is about.")
            elif name is None:
                notices.append(Notice(each["ply"], each["kind"], None))
            elif (seat := find_player(names, name)) is None:
                yield Fault(pointer, unknown_player(names, name))
            else:
                notices.append(Notice(each["ply"], each["kind"], names[seat]))
        for index, name in enumerate(record.get("outcome", {}).get("winners", ())):
            if find_player(names, name) is None:
                yield Fault(f"/outcome/winners/{index}", unknown_player(names, name))

    reject("invalid_request", faults())
    return [each for each in notices if each.ply <= ply]


def ruling_of(game: AnyPlaythrough, record: Data) -> Ruling | None:
    """For the game that the record's moves lead to. None for a record that is not a match's.

    The winners are worked out again, so that a record with other moves gets no stale verdict.
    """
    if not record.get("notices") and "outcome" not in record:
        return None
    names, claimed = game.position.names, record.get("outcome")
    forfeited = forfeited_by(notices_of(names, game.ply, record), game.ply)
    able = set(names) - forfeited
    if claimed:  # A seat that nobody joined has made no move, and is not among the winners.
        named = {names[find_player(names, each) or 0] for each in claimed["winners"]}
        able &= named | {each.player for each in game.played}
    reason = _ending(game, record)
    if reason is None or not (able or reason == "cancelled"):
        return Ruling(forfeited)
    won = [] if reason == "cancelled" else winners_among(game.rules, game.position, able)
    return Ruling(forfeited, Outcome(reason, won))


def _ending(game: AnyPlaythrough, record: Data) -> str | None:
    """Why the match is over at the game's ply, if it is."""
    if game.to_act is None:
        return "played_out"
    reason: str | None = record.get("outcome", {}).get("reason")
    last_notice = max((each["ply"] for each in record.get("notices", ())), default=None)
    ends_at = {"forfeit": last_notice, "cancelled": last_notice, "too_long": MOST_PLIES}
    return reason if reason and ends_at.get(reason) == game.ply else None
