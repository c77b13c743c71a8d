"""A game's boards: the bundled ones, and the custom ones that were used last."""

import zlib
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import lru_cache
from pathlib import Path
from typing import Generic, TypeVar

import msgspec

from referee.core.errors import Fault, Invalid, RefereeError, reject
from referee.core.language.words import faults as words
from referee.core.names.matching import Index, fold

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


def boards_in(folder: Path, shape: type[DataT]) -> dict[str, DataT]:
    files = sorted(folder.glob("*.json"))
    return {file.stem: msgspec.json.decode(file.read_bytes(), type=shape) for file in files}


class Boards(Generic[DataT, BoardT]):
    def __init__(
        self,
        bundled: Mapping[str, DataT],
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
        self.bundled = {id: build(data, id) for id, data in bundled.items()}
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
        try:
            return (
                self._unpack(reference) if isinstance(reference, bytes) else self.bundled[reference]
            )
        except (KeyError, msgspec.ValidationError):
            name = CUSTOM if isinstance(reference, bytes) else reference
            detail = f'The board "{name}" comes from another release than this one.'
            raise RefereeError("unsupported_version", detail) from None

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
