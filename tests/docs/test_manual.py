"""The README and the manual: their snippets run, and their links lead somewhere."""

import itertools
import json
import os
import re
import shlex
import shutil
import subprocess
import sys

import httpx
import pytest

from tests.clients.building import run
from tests.support.api import Api
from tests.support.plugins import DOTS, EXAMPLE, declare
from tests.support.processes import BIN, ROOT, clean_environment, need, serving
from tests.support.wheelhouse import fill_wheelhouse, only_from

# The tests of the clients run that page, since its snippets need the packages installed.
PAGES = [
    *sorted(ROOT.glob("*.md")),
    *sorted(set((ROOT / "docs").glob("*.md")) - {ROOT / "docs" / "clients.md"}),
]
ADDRESS = "http://127.0.0.1:8000"
SETS_UP = ("make ", "pip install ")
END = "--- end of snippet ---"


def blocks(page):
    return re.findall(r"^```(\w*)\n(.*?)^```$", page.read_text(encoding="utf-8"), re.M | re.S)


def snippets(page, language):
    """Each snippet, with the output that the page shows for it, if it does."""
    found = [*blocks(page), ("", "")]
    return [
        (code, shown if next_kind == "text" else None)
        for (kind, code), (next_kind, shown) in itertools.pairwise(found)
        if kind == language and not code.startswith(SETS_UP)
    ]


RUNS = [
    pytest.param(page, language, id=f"{page.name}: {language}")
    for page in PAGES
    for language in ("sh", "python")
    if snippets(page, language)
]


@pytest.mark.parametrize(("page", "language"), RUNS)
def test_the_snippets_of_a_page_run_and_print_what_it_shows(server, tmp_path, page, language):
    if language == "sh":
        need("curl", hint="apt-get install curl")
        command, mark = ["bash", "-eo", "pipefail", "-c"], f"echo '{END}'\n"
    else:
        command, mark = [sys.executable, "-c"], f"print('{END}')\n"
    script = "".join(code + mark for code, _ in snippets(page, language)).replace(
        ADDRESS, server.url
    )
    if "load_game" in script:
        declare(tmp_path, {DOTS: "dots_and_boxes:DotsAndBoxes", "acquire": "acquire:Acquire"})
    examples = f"{EXAMPLE}{os.pathsep}{ROOT / 'examples' / 'acquire'}"
    environment = clean_environment(
        PATH=f"{BIN}{os.pathsep}{os.environ['PATH']}", PYTHONPATH=examples, no_proxy="127.0.0.1"
    )
    done = subprocess.run(
        [*command, script],
        cwd=tmp_path,
        env=environment,
        capture_output=True,
        text=True,
        check=False,
    )
    assert done.returncode == 0, done.stderr
    for (code, shown), printed in zip(
        snippets(page, language), done.stdout.split(END), strict=False
    ):
        if shown is not None:  # The pages wrap long lines.
            assert "".join(printed.split()) == "".join(shown.split()), code


def test_the_script_that_makes_a_picture_clickable(server, desktop):
    ((code, _),) = snippets(ROOT / "docs" / "pictures.md", "js")
    start = f"{server.url}/v1/games/stephensons-rocket/start"
    position = httpx.post(start, json={"players": ["Ann", "Bob"]}, trust_env=False).json()
    given = "const holder = document.body, offer = (moves) => (window.offered = moves);"
    desktop.goto("/")
    desktop.evaluate(f"async ({{ token, legal_moves }}) => {{ {given} {code} }}", position)
    desktop.click("[data-hex=G6]")
    assert desktop.evaluate("offered") == [{"type": "extend", "line": "mr", "hex": "G6"}]


def test_the_saved_sheet_that_the_manual_shows_can_be_scored():
    ((code, _),) = snippets(ROOT / "docs" / "table.md", "json")
    saved = json.loads(code)
    assert Api(saved["game"]).ok("score/sheet", saved["sheet"])["standings"][0]["score"] == 2000


@pytest.fixture(scope="module")
def fresh_copy(tmp_path_factory):
    folder = tmp_path_factory.mktemp("fresh") / "referee"
    shutil.copytree(
        ROOT, folder, ignore=shutil.ignore_patterns(".*", "__pycache__", "node_modules")
    )
    return folder


def set_up_commands():
    found = [code for page in PAGES for _, code in blocks(page) if code.startswith(SETS_UP)]
    return [shlex.split(line, comments=True) for code in found for line in code.splitlines()]


def test_the_set_up_commands_serve_from_a_fresh_copy(fresh_copy, tmp_path):
    tools, started = fresh_copy / ".venv" / "bin", []
    pins = f"-r {(ROOT / 'requirements.txt').as_uri()}"
    fill_wheelhouse(tmp_path, pins, "hatchling", "editables", "pytest")
    pip = only_from(tmp_path)
    for command in set_up_commands():
        if command[0] == "pip":
            run(tools / "pip", *command[1:], cwd=fresh_copy, **pip)
        elif command[:2] == ["make", "run"] or command[0] == "gunicorn":
            program = "make" if command[0] == "make" else tools / "gunicorn"
            settings = {"patience": 600, "REFEREE_SECRET_KEY": "", **pip}
            with serving(tmp_path, [program, *command[1:]], fresh_copy, **settings) as server:
                started.append(httpx.get(f"{server.url}/table", trust_env=False).status_code)
        else:  # Any other target takes minutes, or is what runs this test.
            subprocess.run([*command, "--dry-run"], cwd=fresh_copy, check=True)
    assert started == [200, 200, 200]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_and_make_targets_exist(page):
    text = page.read_text(encoding="utf-8")
    for link in re.findall(r'(?:\]\(|src=")(?!http)([^)"]+)', text):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        assert target.exists(), link
        if anchor:
            headings = re.findall(r"^#+ (.+)", target.read_text(encoding="utf-8"), re.M)
            assert anchor in [
                re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings
            ], link
    for target in set(re.findall(r"`make ([a-z-]+)", text)):
        subprocess.run(["make", "--dry-run", target], cwd=ROOT, check=True, capture_output=True)
    assert {kind for kind, _ in blocks(page)} <= {"sh", "python", "text", "json", "js", "toml"}
