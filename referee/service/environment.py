"""The one setting that is needed without a server. `settings` takes much longer to import."""

import os
import re
from collections.abc import Mapping


class BadSetting(SystemExit):
    """Stops the start with one line that names the setting. It never repeats a secret."""

    def __init__(self, name: str, problem: str) -> None:
        super().__init__(f"referee: {name} {problem}.")


def picked_games(environ: Mapping[str, str] = os.environ) -> tuple[str, ...] | None:
    return tuple(listed(environ.get("REFEREE_GAMES", ""))) or None


def listed(text: str) -> list[str]:
    return re.findall(r"[^\s,;]+", text.lower())
