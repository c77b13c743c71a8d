"""Starting and stopping all that keeps matches, in each process of a server."""

import os
import weakref
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import Any

from referee.core.rules.registration import Registration
from referee.matches.backup.importing import Restorer
from referee.matches.backup.replaying import CheckSetup
from referee.matches.keeper import Keeper, Tally
from referee.matches.scheduler import Scheduler
from referee.matches.store.database import Database, kind_at
from referee.matches.store.location import Location
from referee.matches.store.sqlite import checkpoint
from referee.matches.webhooks.sending import Sender
from referee.runtime.per_process import per_process
from referee.service.settings import Settings

_CLOSING_SECONDS = 2


def keepers(
    owner: object,
    location: Location,
    games: Mapping[str, Registration[Any]],
    settings: Settings,
    tally: Tally,
    check_setup: CheckSetup,
) -> Callable[[], Keeper]:
    """Gives each process its keeper. They stop when the `owner` has gone, or the process ends."""
    kind_at(location)  # Workers share what is imported before they fork.
    running: dict[int, tuple[Scheduler, Database]] = {}

    def start() -> Keeper:
        database = Database(location)
        keeper = Keeper(database, games, settings.match_days, tally)
        more = [Sender(keeper, settings.webhook_hosts).round] if settings.webhook_hosts else []
        scheduler = Scheduler(keeper, Restorer(database, games, check_setup).restore, *more)
        running[os.getpid()] = scheduler, database
        return keeper

    weakref.finalize(owner, partial(_stop, running, location))
    return per_process(start)


def _stop(running: dict[int, tuple[Scheduler, Database]], location: Location) -> None:
    if os.getpid() in running:
        scheduler, database = running[os.getpid()]
        scheduler.stop()
        database.close()
    if isinstance(location, Path):
        # gunicorn's master ends last, and so leaves one whole file however its workers have ended.
        checkpoint(location, _CLOSING_SECONDS)
