"""The server's secret keys."""

import logging
import os
import secrets
import tempfile
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from referee.service.environment import BadSetting
from referee.service.settings import MIN_KEY_LENGTH, Settings

KEY_FILE = "secret-key"

log = logging.getLogger("referee")


def server_keys(settings: Settings) -> Sequence[str]:
    """The keys that were set, or else the one in the data folder, which is made if need be."""
    if settings.secret_keys:
        return settings.secret_keys
    file = settings.data_dir / KEY_FILE
    try:
        if not file.exists():
            _make_key(file)
        key = file.read_text(encoding="ascii", errors="replace").strip()
    except OSError as error:
        problem = (
            f"cannot keep a key in {file.parent} ({error.strerror}); or set REFEREE_SECRET_KEY"
        )
        raise BadSetting("REFEREE_DATA_DIR", problem) from None
    if len(key) < MIN_KEY_LENGTH:
        raise BadSetting("REFEREE_DATA_DIR", f"has a damaged key in {file}; restore or delete it")
    return [key]


def _make_key(file: Path) -> None:
    file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    # The draft is its owner's alone. Linking is atomic, so of workers that race, one wins for all.
    with tempfile.NamedTemporaryFile("w", dir=file.parent) as draft, suppress(FileExistsError):
        draft.write(secrets.token_urlsafe(48) + "\n")
        draft.flush()
        os.fsync(draft.fileno())
        os.link(draft.name, file)
        log.warning(
            "Warning: made a secret key in %s. Games end with it if that disk is thrown away, "
            "so set REFEREE_SECRET_KEY on a server.",
            file,
        )
