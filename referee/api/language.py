"""The language that a request asks for."""

from typing import Any

from referee.core.errors import Fault, Invalid
from referee.core.language import ENGLISH, find_language, languages
from schemas.limits import ID_LENGTH


def _asked(data: Any) -> tuple[str, Any]:
    """A record's `setup` is a body of `start`, and its language holds unless the record has one."""
    if not isinstance(data, dict):
        return "", None
    if data.get("language") is None and isinstance(setup := data.get("setup"), dict):
        return "/setup/language", setup.get("language")
    return "/language", data.get("language")


def language_of(data: Any) -> str:
    """Raises `Invalid` for one that is not on offer. What is no string is left to the schema."""
    pointer, tag = _asked(data)
    if not isinstance(tag, str):
        return ENGLISH
    if len(tag) <= ID_LENGTH and (language := find_language(tag)):
        return language
    raise Invalid("invalid_request", [Fault(pointer, f"Must be one of {', '.join(languages())}.")])
