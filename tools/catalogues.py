"""Bring each `.po` file in line with its package's sentences. An argument adds that language."""

import sys
from functools import cache
from pathlib import Path

import polib
from babel.messages.extract import extract_from_dir
from babel.messages.plurals import get_plural

import referee
from referee.core.language import languages

FOLDERS = sorted(file.parent for file in Path(referee.__file__).parent.rglob("words/__init__.py"))

# The context, the message, and its plural or "".
Message = tuple[str | None, str, str]


@cache
def messages(folder: Path) -> list[Message]:
    """What the package round this folder says, in an order that no edit of the code changes."""
    found: set[Message] = set()
    for _, _, message, _, context in extract_from_dir(
        folder.parent, keywords={"say": None, "plural": (1, 2), "word": ((1, "c"), 2)}
    ):
        one, many = (message, "") if isinstance(message, str) else message
        found.add((context, one, many))
    return sorted(found, key=lambda message: (message[0] or "", *message[1:]))


def updated(folder: Path, language: str) -> str:
    """The file as it should be: no dates or line numbers, and nothing that is no longer said."""
    file = folder / f"{language}.po"
    old = polib.pofile(file.read_text("utf-8")) if file.exists() else polib.POFile()
    known: dict[Message, polib.POEntry] = {(e.msgctxt, e.msgid, e.msgid_plural): e for e in old}
    plurals = get_plural(language)
    new = polib.POFile(wrapwidth=0)
    new.metadata = {
        "Language": language,
        "Content-Type": "text/plain; charset=UTF-8",
        "Plural-Forms": plurals.plural_forms,
    }
    for context, one, many in messages(folder):
        forms = dict.fromkeys(range(plurals.num_plurals if many else 0), "")
        blank = polib.POEntry(msgctxt=context, msgid=one, msgid_plural=many, msgstr_plural=forms)
        new.append(known.get((context, one, many), blank))
    return str(new)


def main(added: list[str]) -> None:
    for folder in FOLDERS:
        for language in (*languages()[1:], *added):
            file, text = folder / f"{language}.po", updated(folder, language)
            file.write_text(text, "utf-8", newline="\n")
            for entry in polib.pofile(text).untranslated_entries():
                print(f"{file.relative_to(Path.cwd())}: to translate: {entry.msgid}")


if __name__ == "__main__":
    main(sys.argv[1:])
