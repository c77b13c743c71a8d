"""All matches as a file, for a backup or a move to another database.

The file has one JSON value a line: a header, each match with its moves, and their count. It has no
position, since those follow from the moves. This is a stored format.
"""

from collections.abc import Iterable, Iterator, Mapping
from random import getrandbits
from typing import Any, NamedTuple

import msgspec
from msgspec import Raw, Struct
from msgspec.structs import replace
from sqlalchemy import Connection, select

from referee.core.errors import RefereeError
from referee.core.registration import Registration
from referee.matches.creating import first_position
from referee.matches.history import unthrown
from referee.matches.match import Match, MatchId, Seat, StoredMove
from referee.matches.sitting import Sitting
from referee.matches.store import tables
from referee.matches.store.database import Database
from referee.matches.store.reading import Reader
from referee.matches.store.writing import delete_matches, insert_match

FORMAT = 1
_AT_ONCE = 100


class BadFile(Exception):
    pass


class _Header(Struct):
    referee_matches: int


class _Footer(Struct):
    count: int


class _Exported(Struct):
    id: MatchId
    game: str
    rules_version: int
    game_id: bytes
    seed: bytes | None
    setup: Raw
    moves: list[tuple[Raw, int]]
    """Each with its `listed`."""
    seats: tuple[Seat, ...]
    seconds_per_move: int | None
    clock_from: int | None
    revision: int
    changed_at: int


class Imported(NamedTuple):
    stored: int
    skipped: int
    """Those that the database had already, at the same revision or a later one."""


def export_lines(database: Database) -> Iterator[bytes]:
    """Matches may go on meanwhile: each is written as it stood at one moment."""
    reader, last, count = Reader(database), "", 0
    database.check()
    yield _line(_Header(FORMAT))
    while batch := reader.all_after(last, _AT_ONCE):
        for match in batch:
            moves, setup = reader.moves(match.id, 1, match.ply), reader.setup(match.id)
            if setup is not None:  # Or else it has just expired.
                count += 1
                yield _line(_exported(match, setup, moves))
        last = batch[-1].id
    yield _line(_Footer(count))


def _line(value: Struct) -> bytes:
    return msgspec.json.encode(value) + b"\n"


def _exported(match: Match, setup: bytes, moves: list[StoredMove]) -> _Exported:
    kept = match.kept
    return _Exported(
        match.id,
        kept.game,
        kept.rules_version,
        kept.game_id,
        kept.seed,
        Raw(setup),
        [(Raw(each.move), each.listed) for each in moves],
        match.seats,
        match.seconds_per_move,
        match.clock_from,
        match.revision,
        match.changed_at,
    )


def import_lines(
    database: Database, games: Mapping[str, Registration[Any]], lines: Iterable[str]
) -> Imported:
    """All or nothing. Raises `BadFile`."""
    numbered = ((number, line) for number, line in enumerate(lines, 1) if line.strip())
    begun = False

    def store_all(connection: Connection) -> Imported:
        nonlocal begun
        if begun:  # The lines cannot be read a second time.
            raise database.failure(ConnectionError("the connection broke during the import"))
        begun, stored, skipped = True, 0, 0
        for match, setup, moves in _read(games, numbered):
            query = select(tables.matches.c.revision).where(tables.matches.c.id == match.id)
            revision = connection.scalar(query.with_for_update())
            if revision is not None and revision >= match.revision:
                skipped += 1
                continue
            delete_matches(connection, [match.id])
            insert_match(connection, match, setup, moves)
            stored += 1
        return Imported(stored, skipped)

    return database.write(store_all, timed=False)


def _read(
    games: Mapping[str, Registration[Any]], lines: Iterator[tuple[int, str]]
) -> Iterator[tuple[Match, bytes, list[StoredMove]]]:
    try:
        header = msgspec.json.decode(next(lines, (0, ""))[1], type=_Header)
    except msgspec.DecodeError:
        raise BadFile("This is no file from `referee matches export`.") from None
    if header.referee_matches != FORMAT:
        raise BadFile("The file comes from a later release of the referee than this one.")
    for count, (number, line) in enumerate(lines):
        try:
            if "count" not in msgspec.json.decode(line, type=dict[str, Raw]):
                yield _played_again(games, msgspec.json.decode(line, type=_Exported))
            elif msgspec.json.decode(line, type=_Footer).count == count and not next(lines, None):
                return
            else:
                raise BadFile(f"Line {number}: the file does not have the matches that it counts.")
        except (msgspec.DecodeError, RefereeError) as error:
            raise BadFile(f"Line {number}: {error}") from None
    raise BadFile("The file is cut short: its last line is missing.")


def _played_again(
    games: Mapping[str, Registration[Any]], given: _Exported
) -> tuple[Match, bytes, list[StoredMove]]:
    if given.game not in games:
        raise RefereeError("wrong_game", f"This referee has no game {given.game!r}.")
    game, setup = games[given.game], bytes(given.setup)
    rules = game.rules(given.rules_version)
    first = first_position(rules, msgspec.json.decode(setup), given.game_id, given.seed or b"")
    if first.position.names != tuple(seat.player for seat in given.seats):
        raise RefereeError("invalid_request", "The seats are not those of the set-up.")
    sitting = Sitting(game, Match(given.id, first.keep(), given.seats, given.seconds_per_move), 0)
    recorded = [msgspec.json.decode(move, type=rules.SHAPES.move) for move, _ in given.moves]
    for move, (_, listed) in zip(recorded, given.moves, strict=True):
        sitting.apply(unthrown(move), listed)
    _, match, moves = sitting.close()
    if recorded != [msgspec.json.decode(each.move, type=rules.SHAPES.move) for each in moves]:
        raise RefereeError("invalid_request", "The throws are not those of the seed.")
    times = {"clock_from": given.clock_from, "changed_at": given.changed_at}
    return replace(match, revision=given.revision, stamp=getrandbits(63), **times), setup, moves
