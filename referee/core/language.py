"""The language that is being spoken, and the gettext catalogues that know it."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path
from string import Formatter

import polib

from referee.core.bidi import isolated

ENGLISH = "en"
COUNT = "count"

_TAG = re.compile(r"([a-z]{2,3})(?:-[a-z0-9]{1,8})*")
_spoken = ContextVar("language", default=ENGLISH)

spoken: Callable[[], str] = _spoken.get
"""The current language. Whatever keeps words for later must keep them by it."""


@cache
def languages() -> tuple[str, ...]:
    """English, and each language that the core catalogue has a file for."""
    files = (Path(__file__).parent / "words").glob("*.po")
    return (ENGLISH, *sorted(file.stem for file in files))


def find_language(tag: str) -> str | None:
    """The language on offer for a tag such as `nl-BE`, in any letter case."""
    match = _TAG.fullmatch(tag.lower().replace("_", "-"))
    return match[1] if match and match[1] in languages() else None


@contextmanager
def speaking(language: str) -> Iterator[None]:
    """Word everything in this block, on this thread or task, in one of `languages()`."""
    if language not in languages():
        raise ValueError(f"The language must be one of {', '.join(languages())}.")
    before = _spoken.set(language)
    try:
        yield
    finally:
        _spoken.reset(before)


def placeholders(message: str) -> list[str]:
    """The names in braces, in the order in which they first appear."""
    names = (name for _, name, _, _ in Formatter().parse(message) if name is not None)
    return list(dict.fromkeys(names))


class Catalogue:
    """The `.po` files of one folder. A message that they lack is said in English."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._translations: dict[str, NullTranslations] = {}
        self._forms: dict[str, dict[str, Callable[..., str]]] = {}

    def say(self, message: str, *facts: str) -> str:
        """A message with its facts, which are given in the order of the English placeholders."""
        try:
            fill = self._forms[spoken()][message]
        except KeyError:
            fill = _form(self._current().gettext(message), message)
            self._forms.setdefault(spoken(), {})[message] = fill
        text = fill(*facts)
        return text if text.isascii() else fill(*map(isolated, facts))

    def plural(self, one: str, many: str, count: int, *facts: str) -> str:
        """As `say`, in the form that suits `count`, which also fills `{count}`."""
        fill = _form(self._current().ngettext(one, many, count), many, COUNT)
        written = number(count)
        text = fill(written, *facts)
        return text if text.isascii() else fill(written, *map(isolated, facts))

    def word(self, context: str, message: str) -> str:
        """A word whose translation depends on what it is used for."""
        return self._current().pgettext(context, message)

    def _current(self) -> NullTranslations:
        language = spoken()
        if language not in self._translations:
            file = self._folder / f"{language}.po"
            self._translations[language] = (
                GNUTranslations(BytesIO(polib.pofile(file.read_text("utf-8")).to_binary()))
                if file.is_file()
                else NullTranslations()
            )
        return self._translations[language]


@cache
def _form(translation: str, english: str, *first: str) -> Callable[..., str]:
    """What fills in a translation from facts by position, which is twice as fast as by name."""
    names = dict.fromkeys([*first, *placeholders(english)])
    return translation.format_map({name: f"{{{n}}}" for n, name in enumerate(names)}).format


CORE = Catalogue(Path(__file__).parent / "words")


def number(value: int) -> str:
    """A whole number as this language writes it."""
    if -1000 < value < 1000:
        return str(value)
    return f"{value:,}".replace(",", CORE.word("between thousands", ","))


def quotient(dividend: int, divisor: int) -> str:
    """The outcome of a division, with two decimals unless it is whole."""
    whole, cents = divmod((200 * dividend + divisor) // (2 * divisor), 100)
    point = CORE.word("before decimals", ".")
    return f"{number(whole)}{point}{cents:02}" if cents else number(whole)
