"""From an answer to its bytes, in the process that made it."""

from collections.abc import Callable
from typing import Any

import msgspec

_encode = msgspec.json.Encoder().encode


def encoded(run: Callable[..., object], *arguments: Any, **keywords: Any) -> Any:
    """What `run` gives, as JSON or UTF-8. Anything else is ready to be sent, and stays as it is."""
    answer = run(*arguments, **keywords)
    if isinstance(answer, msgspec.Struct | dict):
        return _encode(answer)
    return answer.encode() if isinstance(answer, str) else answer
