"""What the clients keep in the repository, and what `make sdk` builds from it."""

import json
import tarfile
import tomllib
import zipfile

from tests.clients.building import fresh_clone, run
from tests.clients.pages import GUIDE, PYTHON_README, TYPESCRIPT_README, blocks, languages
from tests.support.processes import BIN, ROOT, need

OPENAPI = ROOT / "openapi"


def test_the_guide_shows_the_example_bots():
    for language, names in {
        "python": ["python/example.py", "python/example_match.py"],
        "js": ["typescript/example.mjs", "typescript/example-match.mjs"],
    }.items():
        game, match = blocks(GUIDE, language)
        assert [game, match] == [(OPENAPI / name).read_text() for name in names]
        assert len(match.splitlines()) <= 10


def test_the_pages_have_no_block_that_is_not_run():
    assert set(languages(GUIDE)) == {"python", "js", "sh"}
    assert set(languages(PYTHON_README)) == {"python", "sh"}
    assert set(languages(TYPESCRIPT_README)) == {"js", "sh"}


def test_the_clients_have_the_version_of_the_document():
    version = json.loads((OPENAPI / "openapi.json").read_bytes())["info"]["version"]
    python = tomllib.loads((OPENAPI / "python/pyproject.toml").read_text())["project"]
    typescript = json.loads((OPENAPI / "typescript/package.json").read_text())
    assert python["version"] == typescript["version"] == version


def test_the_lock_file_names_no_registry():
    assert '"resolved"' not in (OPENAPI / "typescript/package-lock.json").read_text()


def test_make_sdk_builds_whole_packages_and_leaves_nothing_to_commit(tmp_path):
    need("npm", hint="install Node.js 20 or later")
    make = need("make", hint="install make")
    clone = fresh_clone(tmp_path, "openapi", ".gitignore")
    run("git", "init", cwd=clone)
    run("git", "add", ".", cwd=clone)
    options = ["-f", "openapi/sdk.mk", f"BIN={BIN}", "VENV=venv", "--assume-old=venv/.dev"]
    run(make, *options, "sdk", cwd=clone)
    assert not run("git", "ls-files", "--modified", "--others", "--exclude-standard", cwd=clone)

    # `build` makes the wheel from the sdist, so this proves both.
    [wheel] = clone.glob("openapi/python/dist/*.whl")
    with zipfile.ZipFile(wheel) as archive:
        names = archive.namelist()
    for ending in ("py.typed", "models/rocket_position.py", "_sync/game.py", "licenses/LICENSE"):
        assert any(name.endswith(ending) for name in names), ending
    [tarball] = clone.glob("openapi/typescript/*.tgz")
    with tarfile.open(tarball) as archive:
        names = archive.getnames()
    assert {"package/LICENSE", "package/README.md", "package/dist/schema.d.ts"} <= set(names)
