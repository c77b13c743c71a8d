"""A game's boards: the bundled ones, and the custom ones that were used last."""

import zlib
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from pathlib import Path
from typing import Generic, TypeVar

import msgspec

from referee.core.errors import Fault, Invalid, RefereeError, reject
from referee.core.names import Index, fold
from referee.core.words import faults as words

CUSTOM = "custom"
_CUSTOM_BOARDS_KEPT = 8

DataT = TypeVar("DataT")
BoardT = TypeVar("BoardT")


class BaseBoard(Generic[DataT]):
    """A board with the tables that make play fast. `data` is the board as people write it."""

    def __init__(self, data: DataT, reference: str | bytes) -> None:
        self.data = data
        # What a token keeps: a bundled board's id, or the whole custom board, compressed.
        self.reference = reference
        self.id = reference if isinstance(reference, str) else CUSTOM


class Boards(Generic[DataT, BoardT]):
    def __init__(
        self,
        folder: Path,
        default: str,
        shape: type[DataT],
        faults: Callable[[DataT], Iterable[Fault]],
        build: Callable[[DataT, str | bytes], BoardT],
    ) -> None:
        self.default = default
        self.shape = shape
        self._faults = faults
        self._build = build
        self._unpack = lru_cache(_CUSTOM_BOARDS_KEPT)(self._build_custom)
        self.bundled = {
            file.stem: build(msgspec.json.decode(file.read_bytes(), type=shape), file.stem)
            for file in sorted(folder.glob("*.json"))
        }
        self.find = Index(self.bundled.items()).find

    def choose(self, name: str | None, custom: DataT | None) -> BoardT:
        """The board that a set-up asks for."""
        if custom is not None and name is not None:
            fault = Fault("/custom_board", "Give board or custom_board, not both.")
            raise Invalid("invalid_request", [fault])
        if custom is not None:
            return self._admit(custom)
        return self._named(self.default if name is None else name, "invalid_request", "/board")

    def of_state(self, name: str, custom: DataT | None) -> BoardT:
        """The board that an imported state stands on."""
        if (fold(name) == CUSTOM) != (custom is not None):
            detail = f'Give custom_board if, and only if, state.board is "{CUSTOM}".'
            raise Invalid("invalid_request", [Fault("/custom_board", detail)])
        if custom is not None:
            return self._admit(custom)
        return self._named(name, "invalid_state", "/state/board")

    def by_reference(self, reference: str | bytes) -> BoardT:
        if isinstance(reference, bytes):
            return self._unpack(reference)
        if reference not in self.bundled:
            detail = f'The board "{reference}" comes from a later release than this one.'
            raise RefereeError("unsupported_version", detail)
        return self.bundled[reference]

    def check(self, custom: DataT) -> None:
        reject("invalid_board", self._faults(custom), "/custom_board")

    def _named(self, name: str, code: str, pointer: str) -> BoardT:
        board = self.find(name)
        if board is None:
            raise Invalid(code, self._unknown(name, pointer))
        return board

    def _unknown(self, name: str, pointer: str) -> Iterator[Fault]:
        yield Fault(pointer, words.no_board(name, list(self.bundled)))

    def _admit(self, data: DataT) -> BoardT:
        self.check(data)
        return self._unpack(zlib.compress(msgspec.json.encode(data)))

    def _build_custom(self, packed: bytes) -> BoardT:
        return self._build(msgspec.json.decode(zlib.decompress(packed), type=self.shape), packed)
