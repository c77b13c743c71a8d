"""Each catalogue has every sentence of its package, in every language, and no other."""

import ast

import polib
import pytest

from referee.core.language import COUNT, languages, placeholders
from tools.catalogues import FOLDERS, updated

each_folder = pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.parent.name)
each_language = pytest.mark.parametrize("language", languages()[1:])


def nodes(folder, kind):
    for file in folder.parent.rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text("utf-8"))):
            if isinstance(node, kind):
                yield f"{file}:{node.lineno}", node


@each_folder
@each_language
def test_a_catalogue_is_up_to_date(folder, language):
    text = (folder / f"{language}.po").read_text("utf-8")
    assert text == updated(folder, language), "Run make words."


@each_folder
@each_language
def test_every_message_is_translated_with_its_placeholders(folder, language):
    for entry in polib.pofile(str(folder / f"{language}.po")):
        assert entry.translated(), entry.msgid
        # A form for one number may spell that number out.
        optional = {COUNT} if entry.msgid_plural else set()
        wanted = set(placeholders(entry.msgid_plural or entry.msgid))
        forms = list(entry.msgstr_plural.values()) or [entry.msgstr]
        for form in (entry.msgid, *forms):
            assert set(placeholders(form)) | optional == wanted | optional, form
        assert set(placeholders(forms[-1])) == wanted, entry.msgid


@each_folder
def test_every_message_is_a_literal_with_a_fact_for_each_placeholder(folder):
    for where, call in nodes(folder, ast.Call):
        name = getattr(call.func, "id", None)
        if name not in ("say", "plural", "word"):
            continue
        literals = call.args[: 1 if name == "say" else 2]
        assert all(isinstance(each, ast.Constant) for each in literals), where
        wanted = set(placeholders(literals[-1].value)) | ({COUNT} if name == "plural" else set())
        assert len(call.args) - len(literals) == len(wanted), where


@each_folder
def test_a_package_speaks_from_its_own_catalogue(folder):
    for where, node in nodes(folder, ast.ImportFrom):
        if {alias.name for alias in node.names} & {"say", "plural", "word"}:
            assert node.module.endswith(f".{folder.parent.name}.words"), where
