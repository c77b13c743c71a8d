"""The language that is being spoken, and the gettext catalogues that know it."""

import re
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from functools import cache, lru_cache, partial
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from operator import itemgetter
from pathlib import Path
from string import Formatter
from typing import TypeVarTuple

import polib

from referee.core.language.direction import isolated

Facts = TypeVarTuple("Facts")

ENGLISH = "en"
COUNT = "count"

_SILENCE = "zxx"  # The tag for "no language".
_COUNT_FIELD = f"{{{COUNT}}}"
_TAG = re.compile(r"([a-z]{2,3})(?:-[a-z0-9]{1,8})*")
_spoken = ContextVar("language", default=ENGLISH)

spoken: Callable[[], str] = _spoken.get
"""The current language."""


@cache
def languages() -> tuple[str, ...]:
    """English, and each language that the core catalogue has a file for."""
    files = (Path(__file__).parent / "words").glob("*.po")
    return (ENGLISH, *sorted(file.stem for file in files))


def find_language(tag: str) -> str | None:
    """The language on offer for a tag such as `nl-BE`, in any letter case."""
    match = _TAG.fullmatch(tag.lower().replace("_", "-"))
    return match[1] if match and match[1] in languages() else None


def speaking(language: str) -> AbstractContextManager[None]:
    """Word everything in this block, on this thread or task, in one of `languages()`."""
    if language not in languages():
        raise ValueError(f"The language must be one of {', '.join(languages())}.")
    return _switched_to(language)


def silently() -> AbstractContextManager[None]:
    """Leave every sentence in this block empty, for a search whose moves nobody reads about."""
    return _switched_to(_SILENCE)


def is_silent() -> bool:
    """For a sentence whose facts are costly to work out."""
    return spoken() is _SILENCE


@contextmanager
def _switched_to(language: str) -> Iterator[None]:
    before = _spoken.set(language)
    try:
        yield
    finally:
        _spoken.reset(before)


def remembered(phrase: Callable[[*Facts], str]) -> Callable[[*Facts], str]:
    """For a phrase that is said again and again with the same few facts: keep it by language."""
    kept: dict[str, Callable[..., str]] = {
        language: lru_cache(512)(phrase) for language in (*languages(), _SILENCE)
    }
    return lambda *facts: kept[spoken()](*facts)


def placeholders(message: str) -> list[str]:
    """The names in braces, in the order in which they first appear."""
    names = (name for _, name, _, _ in Formatter().parse(message) if name is not None)
    return list(dict.fromkeys(names))


# A template for `%`, and what puts the facts in its order, unless they are in it already.
# Naming them would take twice as long.
_Order = Callable[[tuple[str, ...]], object] | None
_Form = tuple[str, _Order]


class Catalogue:
    """The `.po` files of one folder. A message that they lack is said in English."""

    def __init__(self, folder: Path) -> None:
        self._read = cache(partial(_read, folder))
        self._forms: dict[str, dict[str, _Form]] = {language: {} for language in languages()}

    def say(self, message: str, *facts: str) -> str:
        """A message with its facts, which are given in the order of the English placeholders."""
        if (language := spoken()) is _SILENCE:
            return ""
        try:
            template, order = self._forms[language][message]
        except KeyError:
            translation = self._translations().gettext(message)
            template, order = self._forms[language][message] = _form(translation, message)
        text = template % (order(facts) if order else facts)
        return text if text.isascii() else _filled(template, order, facts)

    def plural(self, one: str, many: str, count: int, *facts: str) -> str:
        """As `say`, in the form that suits `count`, which also fills `{count}`."""
        if is_silent():
            return ""
        translation = self._translations().ngettext(one, many, count)
        template, order = _form(translation, _COUNT_FIELD + many)
        return _filled(template, order, (number(count), *facts))

    def word(self, context: str, message: str) -> str:
        """A word whose translation depends on what it is used for."""
        return self._translations().pgettext(context, message)

    def _translations(self) -> NullTranslations:
        return self._read(spoken())


def _read(folder: Path, language: str) -> NullTranslations:
    file = folder / f"{language}.po"
    if not file.is_file():
        return NullTranslations()
    return GNUTranslations(BytesIO(polib.pofile(file.read_text("utf-8")).to_binary()))


@cache
def _form(translation: str, english: str) -> _Form:
    parts, names = list(Formatter().parse(translation)), placeholders(english)
    template = "".join(text.replace("%", "%%") + "%s" * bool(name) for text, name, _, _ in parts)
    order = [names.index(name) for _, name, _, _ in parts if name]
    if order == list(range(len(names))):
        return template, None
    return template, itemgetter(*order) if order else lambda _: ()


def _filled(template: str, order: _Order, facts: tuple[str, ...]) -> str:
    safe = tuple(map(isolated, facts))
    return template % (order(safe) if order else safe)


CORE = Catalogue(Path(__file__).parent / "words")


def number(value: int) -> str:
    """A whole number as this language writes it."""
    return str(value) if -1000 < value < 1000 else _in_thousands(value)


@remembered
def _in_thousands(value: int) -> str:
    return f"{value:,}".replace(",", CORE.word("between thousands", ","))


@remembered
def quotient(dividend: int, divisor: int) -> str:
    """The outcome of a division, with two decimals unless it is whole."""
    whole, cents = divmod((200 * dividend + divisor) // (2 * divisor), 100)
    if not cents:
        return number(whole)
    point = CORE.word("before decimals", ".")
    return f"{number(whole)}{point}{cents:02}"
