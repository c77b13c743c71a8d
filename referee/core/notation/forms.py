"""How a game's moves are written: a verb, and then the move's fields in their order.

All of it follows from the move structs. A game adds only its verbs, names and spots.
"""

import re
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import Any, NamedTuple, get_args
from weakref import WeakKeyDictionary

import msgspec
from msgspec import inspect
from msgspec.structs import FieldInfo, fields

from referee.core.language import spoken
from referee.core.names.matching import Index, fold, loosen
from referee.core.rules.shapes import FACES, BaseMove, BaseRoll, is_unordered, type_of

MoveType = type[BaseMove]
FindSpots = Callable[[Any, str], Sequence[str]]

_NUMBER = re.compile("-?[0-9]{1,9}")


@dataclass(frozen=True, eq=False)
class Kind:
    """What one word of a move stands for: a hex, a line, a number."""

    find: Callable[[Any, str], Any]
    """What a word means on a board, spelled as the referee does, or None."""
    names: Callable[[Any], Iterable[tuple[str, str]]] | None = None
    """What else people call a board's things in the language spoken: each name, with its id."""
    spot: Callable[[Any, Any], str | None] | None = None
    """What a player taps in a position to mean a thing."""
    closed: bool = False
    """Whether an unknown word makes no move at all. Otherwise it is for the rules to refuse."""
    any_word: bool = False
    """Whether `find` takes every word, since only the legal moves show which there are."""
    is_spaced: bool = False
    """Whether it is a tuple of words, which a full form has with spaces between."""
    _named: WeakKeyDictionary[Any, dict[str, dict[str, list[str]]]] = field(
        default_factory=WeakKeyDictionary, init=False, repr=False
    )

    def meanings(self, board: Any, words: str) -> list[Any]:
        """The thing that has this id, and those that have this name."""
        found = self.find(board, words)
        by_id = [] if found is None else [found]
        if self.names is None:
            return by_id
        by_language = self._named.setdefault(board, {})
        if (named := by_language.get(spoken())) is None:
            named = {}
            for name, id in self.names(board):
                named.setdefault(_squeezed(name), []).append(id)
            by_language[spoken()] = named
        return by_id + named.get(_squeezed(words), [])


def _squeezed(name: str) -> str:
    return loosen(name).replace(" ", "") or fold(name)


def itself(position: Any, spot: str) -> str:
    """The `spot` of a thing that is a spot."""
    return spot


def one_of(ids: Iterable[str], names: Callable[[], Iterable[tuple[str, str]]] = tuple) -> Kind:
    """A kind that is the same on every board."""
    index = Index((id, id) for id in ids)
    return Kind(lambda _, word: index.find(word), lambda _: names(), closed=True)


def _number(word: str, among: Collection[int] | None = None) -> int | None:
    if not _NUMBER.fullmatch(word):
        return None
    return int(word) if among is None or int(word) in among else None


def _json(word: str, type: Any) -> Any:
    try:
        return msgspec.json.decode(word, type=type)
    except (msgspec.DecodeError, RecursionError):
        return None


def _several(info: FieldInfo, words: dict[str, Any]) -> Kind:
    """For a tuple of these words. It is read with spaces between them, or as JSON."""
    index = Index(words.items())

    def find(_: Any, text: str) -> Any:
        found = tuple(map(index.find, text.split()))
        return _json(text, info.type) if None in found else found

    are_single = all(word.split() == [word] for word in words)
    return Kind(find, closed=True, is_spaced=are_single and is_unordered(info.type))


def _plain(kind: inspect.Type) -> inspect.Type:
    """Without its description, and without None beside it."""
    if isinstance(kind, inspect.UnionType) and kind.includes_none and len(kind.types) == 2:
        return _plain(next(each for each in kind.types if not isinstance(each, inspect.NoneType)))
    return _plain(kind.type) if isinstance(kind, inspect.Metadata) else kind


def _words(kind: inspect.Type) -> dict[str, Any]:
    """For a choice of words: what each stands for."""
    if isinstance(kind, inspect.EnumType):
        return {each.value: each for each in kind.cls if type(each.value) is str}
    values = kind.values if isinstance(kind, inspect.LiteralType) else ()
    return {value: value for value in values if type(value) is str}


def _derived(info: FieldInfo, find_spots: FindSpots) -> Kind:
    """The kind of a field about which the game says nothing."""
    kind = _plain(inspect.type_info(info.type))
    if isinstance(kind, inspect.IntType):
        return Kind(lambda _, word: _number(word), closed=True)
    if words := _words(kind):
        index = Index(words.items())
        return Kind(lambda _, word: index.find(word), closed=True)
    if isinstance(kind, inspect.BoolType):  # As `end` for a field of that name.
        flag = fold(info.name)
        return Kind(lambda _, word: fold(word) == flag or _json(fold(word), info.type), closed=True)
    if isinstance(kind, inspect.VarTupleType) and (words := _words(_plain(kind.item_type))):
        return _several(info, words)
    if not isinstance(kind, inspect.StrType):
        return Kind(lambda _, word: _json(word, info.type), closed=True)

    def spot(board: Any, word: str) -> str | None:
        return next(iter(find_spots(board, word)), None)

    return Kind(
        lambda board, word: spot(board, word) or word,
        spot=lambda position, word: spot(position.board, word),
        any_word=True,
    )


DIE = Kind(lambda _, word: _number(word, FACES), closed=True)


class Slot(NamedTuple):
    field: str
    kind: Kind


class Form(NamedTuple):
    """How one type of move is written."""

    type: MoveType
    verb: str
    slots: tuple[Slot, ...]
    required: int
    """How many slots a whole move fills. Those after them have defaults."""
    needs_verb: bool
    needs_last: bool

    def values(self, move: BaseMove) -> list[Any]:
        """What a move has in the slots, but for those at the end that are not given."""
        values = [getattr(move, slot.field) for slot in self.slots]
        while values and values[-1] is None:
            values.pop()
        return values

    def move(self, values: Iterable[Any], player: str | None = None) -> BaseMove:
        given = {slot.field: value for slot, value in zip(self.slots, values, strict=False)}
        return self.type(player=player, **given)


@dataclass(frozen=True, eq=False)
class Notation:
    moves: Any
    """The union of the game's moves."""
    find_spots: FindSpots
    verbs: Mapping[MoveType, str] = field(default_factory=dict)
    """Those that are not the move's `type`. A verb is for good: it is in stored notation."""
    spoken_verbs: Callable[[], Mapping[str, str]] = dict
    """For a verb, what may be typed for it in the language spoken, with spaces between."""
    sentences: Callable[[], Mapping[str, str]] | None = None
    """For a verb, the patterns of its sentences in the language spoken. They cover its `text`."""
    kinds: Mapping[str, Kind] = field(default_factory=dict)
    """By the name of a move's field."""
    needs_last: Collection[MoveType] = ()
    """The moves whose last word may not be left out."""
    veto: Sequence[MoveType] = ()
    """The moves that answer another's action, the pass first. Their verbs may not be left out."""
    text: Callable[[Any, Any], str] | None = None
    """For the button of a legal move in a position. Without it, the full form serves."""
    moment: Callable[[Any], str] | None = None
    """Why a position has no move of the type that was typed. Without it, the prompt serves."""
    meant: Callable[[Any, Sequence[str]], Iterable[BaseMove]] | None = None
    """What a player in a position may mean by one or two spots, the likeliest first."""
    taps: Callable[[Any, Any], Sequence[str]] | None = None
    """The spots of a move in a position, where they do not follow from its fields."""
    listed: Callable[[Any, BaseMove], BaseMove] | None = None
    """For a game whose board does not know all its ids: a move as a position spells it."""
    check: Callable[[Any, BaseMove], object] | None = None
    """Raises a move's `Refusal` without making it, for a game whose positions may be views."""
    carries_chance: bool = False
    """Whether the outcomes of a move may follow its full form."""

    @cached_property
    def forms(self) -> dict[MoveType, Form]:
        """In the order of the legal moves."""
        return {type: self._form(type) for type in get_args(self.moves) or [self.moves]}

    @property
    def by_label(self) -> bool:
        """Whether a label is read by looking for it among those of the legal moves."""
        return self.text is not None and self.sentences is None

    @cached_property
    def by_verb(self) -> dict[str, Form]:
        return {fold(form.verb): form for form in self.forms.values()}

    def _form(self, type: MoveType) -> Form:
        kinds = {"die": DIE, **self.kinds} if issubclass(type, BaseRoll) else self.kinds
        own = [info for info in fields(type) if info.name != "player"]
        derived = partial(_derived, find_spots=self.find_spots)
        return Form(
            type,
            self.verbs.get(type, type_of(type)),
            tuple(Slot(info.name, kinds.get(info.name) or derived(info)) for info in own),
            max((count for count, info in enumerate(own, 1) if info.required), default=0),
            needs_verb=type in self.veto,
            needs_last=type in self.needs_last,
        )
