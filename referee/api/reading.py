"""From the bytes of a body or a file to checked data."""

import json
import re
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import islice
from typing import Any, NoReturn

from marshmallow import ValidationError
from marshmallow.exceptions import SCHEMA

from referee.api.language import language_of
from referee.core.errors import MAX_FAULTS, Fault, Invalid, RefereeError, pointer_step
from referee.core.language import ENGLISH, number, speaking
from referee.core.language.words.form import FLAWS
from schemas import limits
from schemas.base import Shape, UnknownField, json_object
from schemas.flaws import Flaw

_LONGEST_KEY = 200
_STRING_OR_CONSTANT = re.compile(r'"(?:[^"\\]++|\\.)*+"|(NaN|-?Infinity)')
_STRING = re.compile(r'"(?:[^"\\]++|\\.?)*+"?', re.S)
_TOO_MANY = Fault(
    "",
    f"The body has over {limits.CONTAINERS:,} lists and objects. "
    f"No request needs so many, or more than {limits.NESTING} levels of them.",
)
_TOO_DEEP = Fault("", f"The body is nested more than {limits.NESTING} levels deep.")


class _NotJson(Exception):
    """Python reads NaN and Infinity, and JSON has neither."""


def _refuse_constant(name: str) -> NoReturn:
    raise _NotJson(name)


class _Decoder(json.JSONDecoder):
    """`json.loads` hands it the text, whose limits are so checked in any encoding."""

    def __init__(self) -> None:
        super().__init__(object_pairs_hook=json_object, parse_constant=_refuse_constant)

    def decode(self, s: str, *_: Any) -> Any:
        if not s.isascii():
            s.encode()  # `json.loads` lets half of a surrogate pair through, which is not text.
        if _may_have_too_many(s) and _may_have_too_many(_STRING.sub("", s)):
            raise Invalid("invalid_request", [_TOO_MANY])
        try:
            return super().decode(s)
        except _NotJson as constant:
            at = next(match.start() for match in _STRING_OR_CONSTANT.finditer(s) if match[1])
            raise json.JSONDecodeError(f"{constant} is not a number", s, at) from None


_decoder: Any = cache(_Decoder)  # `json.loads` would make one for each body.


def parse(body: bytes) -> Any:
    """JSON in UTF-8, UTF-16 or UTF-32, with or without a byte-order mark."""
    try:
        return json.loads(body, cls=_decoder)
    except json.JSONDecodeError as error:
        raise _invalid_json(error.msg.removesuffix(" at"), error.doc[: error.pos]) from None
    except UnicodeDecodeError as error:
        before = error.object[: error.start].decode(error.encoding, "replace")
        raise _invalid_json(f"This is not {error.encoding.upper()}", before) from None
    except UnicodeEncodeError as error:
        raise _invalid_json("This is not Unicode text", error.object[: error.start]) from None
    except RecursionError:
        raise Invalid("invalid_request", [_TOO_DEEP]) from None
    except ValueError:
        raise Invalid("invalid_request", [Fault("", "A number has too many digits.")]) from None


def _may_have_too_many(text: str) -> bool:
    """Two bytes make a list that takes a hundred, so they are counted before they are built."""
    return len(text) > limits.CONTAINERS and text.count("[") + text.count("{") > limits.CONTAINERS


def _invalid_json(problem: str, before: str) -> RefereeError:
    line, column = before.count("\n") + 1, len(before) - before.rfind("\n")
    detail = f"Not valid JSON. {problem} at line {line}, column {column}."
    return RefereeError("invalid_json", detail)


class Malformed(Invalid):
    """Data does not fit its schema. If it is `oversized`, no more work should go into it."""

    def __init__(self, code: str, faults: Iterable[Fault], *, oversized: bool) -> None:
        super().__init__(code, faults)
        self.oversized = oversized


def _code_for(pointers: list[str]) -> str:
    """Faults that are all in the board, or all in the state, have a code of their own."""
    if all(each.startswith(("/custom_board/", "/setup/custom_board/")) for each in pointers):
        return "invalid_board"
    in_state = all(each.startswith("/state/") for each in pointers)
    return "invalid_state" if in_state else "invalid_request"


def load(schema: Shape, data: Any) -> dict[str, Any]:
    try:
        return schema.load(data)
    except ValidationError as error:
        found = list(islice(_flatten(error.messages, ""), MAX_FAULTS))
    oversized = len(found) == MAX_FAULTS or any(getattr(f, "oversized", False) for _, f in found)
    if not oversized and _too_deep(data):
        raise Invalid("invalid_request", [_TOO_DEEP])
    code = _code_for([pointer for pointer, _ in found])
    with speaking(ENGLISH if code == "invalid_request" else language_of(data)):
        faults = [Fault(pointer, _worded(flaw)) for pointer, flaw in found]
        raise Malformed(code, faults, oversized=oversized)


def check_setup(game: Any, setup: bytes) -> None:
    """Hold a served game's set-up from a file to the limits of a request. Raises `Invalid`."""
    load(game.contract.setup(), parse(setup))


def _worded(found: object) -> str:
    flaw = found.flaw() if isinstance(found, UnknownField) else found
    if not isinstance(flaw, Flaw):  # A validator of a game's own has its own words.
        return str(flaw)
    return FLAWS[flaw](*(number(fact) if isinstance(fact, int) else fact for fact in flaw.facts))


def _flatten(messages: Any, pointer: str) -> Iterator[tuple[str, object]]:
    if isinstance(messages, dict):
        for key, inner in messages.items():
            # A game's own schema may find fault with an object as a whole.
            is_whole = key == SCHEMA and isinstance(inner, list) and type(inner[0]) is str
            step = "" if is_whole else pointer_step(str(key)[:_LONGEST_KEY])
            yield from _flatten(inner, pointer + step)
    else:
        yield from ((pointer, message) for message in messages)


def _too_deep(data: Any) -> bool:
    """No schema is this deep, so only data that has failed its schema needs the test."""
    level = [data] if isinstance(data, dict | list) else []
    for _ in range(limits.NESTING):
        level = [
            inner
            for outer in level
            if outer
            for inner in (outer.values() if type(outer) is dict else outer)
            if type(inner) is list or type(inner) is dict
        ]
    return bool(level)
