"""Keeping a worker's memory flat. Under glibc it creeps, as answers of all sizes leave holes."""

import ctypes
import gc

_LIBC = ctypes.CDLL(None)
_IS_GLIBC = hasattr(_LIBC, "malloc_trim")
_M_ARENA_MAX = -8


def prepare() -> None:
    """Call this before any thread starts."""
    # The tables and schemas live for ever, and requests make few cycles.
    gc.freeze()
    gc.set_threshold(10_000)
    if _IS_GLIBC:
        _LIBC.mallopt(_M_ARENA_MAX, 1)  # Only one thread runs at a time, so one heap will do.


def release_holes() -> None:
    if _IS_GLIBC:
        _LIBC.malloc_trim(0)
