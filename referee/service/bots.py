"""Asking a game's bot, which may be a stranger's and may fail."""

import logging
from collections.abc import Callable
from typing import TypeVar

from referee.core.rules.protocol import AnyRules

Own = TypeVar("Own")
Answer = TypeVar("Answer")

log = logging.getLogger("referee")


def own_or_plain(rules: AnyRules, own: Own | None, use: Callable[[Own | None], Answer]) -> Answer:
    """`use` a game's own bot or judge. If that fails, use None, which is the plain one."""
    try:
        return use(own)
    except Exception:
        if own is None:
            raise
        answer = use(None)  # If this fails too, the bot was not to blame.
        log.exception("The bot of %s has failed. The plain bot stands in.", rules.FACTS.id)
        return answer
