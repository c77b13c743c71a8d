"""What the clients keep in the repository."""

import json
import tomllib

from tests.clients.pages import GUIDE, PYTHON_README, TYPESCRIPT_README, blocks, languages
from tests.support.processes import ROOT

OPENAPI = ROOT / "openapi"


def test_the_guide_shows_the_example_bots():
    for language, names in {
        "python": ["python/example.py", "python/example_match.py"],
        "js": ["typescript/example.mjs", "typescript/example-match.mjs"],
    }.items():
        game, match, _ = blocks(GUIDE, language)
        assert [game, match] == [(OPENAPI / name).read_text() for name in names]
        assert len(match.splitlines()) <= 10


def test_the_pages_have_no_block_that_is_not_run():
    assert set(languages(GUIDE)) == {"python", "js", "json", "sh"}
    assert set(languages(PYTHON_README)) == {"python", "sh"}
    assert set(languages(TYPESCRIPT_README)) == {"js", "sh"}


def test_the_clients_have_the_version_of_the_document():
    version = json.loads((OPENAPI / "openapi.json").read_bytes())["info"]["version"]
    python = tomllib.loads((OPENAPI / "python/pyproject.toml").read_text())["project"]
    typescript = json.loads((OPENAPI / "typescript/package.json").read_text())
    assert python["version"] == typescript["version"] == version


def test_the_lock_file_names_no_registry():
    assert '"resolved"' not in (OPENAPI / "typescript/package-lock.json").read_text()
