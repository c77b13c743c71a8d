"""The language that a request asks for."""

from typing import Any

from referee.core.errors import Fault, Invalid
from referee.core.language import ENGLISH, find_language, languages
from schemas.limits import ID_LENGTH


def language_of(data: Any) -> str:
    """Raises `Invalid` for one that is not on offer. What is no string is left to the schema.

    A `setup` is a body of `start`, and its language holds unless the request has its own.
    """
    if not isinstance(data, dict):
        return ENGLISH
    pointer, tag = "/language", data.get("language")
    if tag is None and type(setup := data.get("setup")) is dict:
        pointer, tag = "/setup/language", setup.get("language")
    if not isinstance(tag, str):
        return ENGLISH
    if len(tag) <= ID_LENGTH and (language := find_language(tag)):
        return language
    raise Invalid("invalid_request", [Fault(pointer, f"Must be one of {', '.join(languages())}.")])
