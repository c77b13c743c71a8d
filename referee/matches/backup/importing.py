"""Storing the matches of an export, and taking in those that had to wait for their game."""

import logging
import pickle
import time
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from tempfile import TemporaryFile
from typing import IO, Any, NamedTuple

import msgspec
from msgspec import Raw
from msgspec.structs import replace
from sqlalchemy import Connection, Table, delete, insert, select

from referee.core.rules.registration import Registration
from referee.matches.backup.lines import (
    FORMAT,
    Exported,
    ExportedInFormat1,
    ExportedWebhook,
    Footer,
    Header,
    line_of,
)
from referee.matches.backup.replaying import CheckSetup, Replayed, check_without_game, replayed
from referee.matches.store import deliveries, webhooks
from referee.matches.store.database import Database
from referee.matches.store.rows import delete_matches, insert_match
from referee.matches.store.tables import matches, set_aside
from referee.matches.store.uptime import beat
from referee.matches.store.webhooks import Webhook
from referee.matches.webhooks.addresses import target_of
from referee.matches.webhooks.managing import is_secret

Games = Mapping[str, Registration[Any]]

_LONGEST_CAUSE = 300
_RESTORED_AT_ONCE = 20

log = logging.getLogger("referee")


class BadFile(Exception):
    pass


class Imported(NamedTuple):
    stored: int
    skipped: int
    """Those that the database had already, at the same revision or a later one."""
    set_aside: Counter[str]
    """Of those that were stored, by game: those whose game is not on offer."""


class _Aside(NamedTuple):
    id: str
    game: str
    revision: int
    line: bytes


def import_lines(
    database: Database, games: Games, check_setup: CheckSetup, lines: Iterable[str]
) -> Imported:
    """All or nothing. Raises `BadFile`."""
    # Playing them again is most of the work, and holds no lock.
    with TemporaryFile() as checked:
        count, present = 0, set()
        for each in _read(games, check_setup, lines):
            pickle.dump(each, checked)
            count += 1
            if isinstance(each, Replayed):
                present.add(each.match.kept.game)
        return database.write(partial(_store_all, checked, count, present), timed=False)


def _read(
    games: Games, check_setup: CheckSetup, text: Iterable[str]
) -> Iterator[Replayed | _Aside | Webhook]:
    lines = ((number, line) for number, line in enumerate(text, 1) if line.strip())
    try:
        version = msgspec.json.decode(next(lines, (0, ""))[1], type=Header).referee_matches
    except (msgspec.DecodeError, RecursionError):
        version = 0
    if version < 1:
        raise BadFile("Line 1: this is no file from `referee matches export`.")
    if version > FORMAT:
        raise BadFile("The file comes from a later release of the referee than this one.")
    for count, (number, line) in enumerate(lines):
        try:
            fields = msgspec.json.decode(line, type=dict[str, Raw])
            if "webhook" in fields:
                yield _checked_webhook(line)
                continue
            if "count" not in fields:
                yield _checked(games, check_setup, line, version)
                continue
            counted = msgspec.json.decode(line, type=Footer).count
        except Exception as error:  # A game's own code may fail on anything.
            raise BadFile(f"Line {number}: {_cause(error)}") from None
        if counted != count or next(lines, None):
            raise BadFile(f"Line {number}: the file does not have the matches that it counts.")
        return
    raise BadFile("The file is cut short: its last line is missing.")


def _cause(error: Exception) -> str:
    """Short and printable, though it may quote the file."""
    if isinstance(error, RecursionError):
        return "It is nested too deeply."
    text = (str(error) or type(error).__name__)[:_LONGEST_CAUSE].rstrip(".")
    return "".join(each if each.isprintable() else "?" for each in text) + "."


def _checked_webhook(line: str) -> Webhook:
    webhook = msgspec.json.decode(line, type=ExportedWebhook).webhook
    target_of(webhook.url)
    if not is_secret(webhook.secret) or not (webhook.last_error or "").isprintable():
        raise ValueError("The webhook's `secret` or `last_error` is not of the right form.")
    return webhook


def _checked(games: Games, check_setup: CheckSetup, line: str, version: int) -> Replayed | _Aside:
    if version == 1:
        given = msgspec.json.decode(line, type=ExportedInFormat1).upgraded()
    else:
        given = msgspec.json.decode(line, type=Exported)
    check_without_game(given)
    if given.game in games:
        return replayed(games[given.game], check_setup, given)
    return _Aside(given.id, given.game, given.revision, line_of(given))


def _store_all(checked: IO[bytes], count: int, games: set[str], connection: Connection) -> Imported:
    uptimes = {game: each.counted for game, each in beat(connection, games).items()}
    stored, hooks, aside = 0, 0, Counter[str]()
    checked.seek(0)
    for _ in range(count):
        each = pickle.load(checked)
        if isinstance(each, Webhook):
            webhooks.add(connection, each)  # One that is there is probably the newer.
            hooks += 1
        elif isinstance(each, Replayed):
            stored += _store(connection, each, uptimes[each.match.kept.game])
        elif all(_is_newer(connection, t, each.id, each.revision) for t in (matches, set_aside)):
            connection.execute(delete(set_aside).where(set_aside.c.id == each.id))
            connection.execute(insert(set_aside), each._asdict())
            aside[each.game] += 1
    stored += aside.total()
    return Imported(stored, count - hooks - stored, aside)


def _is_newer(connection: Connection, table: Table, id: str, revision: int) -> bool:
    there = connection.scalar(select(table.c.revision).where(table.c.id == id).with_for_update())
    return there is None or bool(there < revision)


def _store(connection: Connection, replay: Replayed, uptime: int) -> bool:
    match, setup, full_runs, untold = replay
    if is_newer := _is_newer(connection, matches, match.id, match.revision):
        clock_from = None if match.clock_from is None else uptime
        delete_matches(connection, [match.id])
        insert_match(connection, replace(match, clock_from=clock_from), setup, full_runs)
        deliveries.set_untold_keys(connection, match, untold)
    return is_newer


class Restorer:
    """Takes in the matches that were set aside, of the games that are now on offer."""

    def __init__(self, database: Database, games: Games, check_setup: CheckSetup) -> None:
        self._database, self._games, self._check_setup = database, games, check_setup
        self._unfit: set[str] = set()

    def restore(self) -> None:
        while batch := self._database.read(self._waiting):
            fit = list(filter(None, (self._replayed(*each) for each in batch)))
            self._database.write(partial(self._take_in, fit))

    def _waiting(self, connection: Connection) -> list[Any]:
        query = select(set_aside.c.id, set_aside.c.line).limit(_RESTORED_AT_ONCE)
        wanted = set_aside.c.game.in_(list(self._games)), set_aside.c.id.not_in(self._unfit)
        return list(connection.execute(query.where(*wanted)))

    def _replayed(self, id: str, line: bytes) -> Replayed | None:
        time.sleep(0.001)  # Requests get their turn.
        given = msgspec.json.decode(line, type=Exported)
        try:
            return replayed(self._games[given.game], self._check_setup, given)
        except Exception as error:
            self._unfit.add(id)
            log.warning("An imported match of %s stays set aside: %s", given.game, _cause(error))
            return None

    def _take_in(self, fit: list[Replayed], connection: Connection) -> None:
        uptimes = beat(connection, {each.match.kept.game for each in fit})
        for each in fit:
            match = each.match
            _store(connection, each, uptimes[match.kept.game].counted)
            taken = set_aside.c.id == match.id, set_aside.c.revision <= match.revision
            connection.execute(delete(set_aside).where(*taken))
