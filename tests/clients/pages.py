"""The code blocks of the clients' documentation."""

import re

from tests.support.processes import ROOT

GUIDE = ROOT / "docs" / "clients.md"
PYTHON_README = ROOT / "openapi" / "python" / "README.md"
TYPESCRIPT_README = ROOT / "openapi" / "typescript" / "README.md"

_URL = "http://127.0.0.1:8000"
_BLOCK = re.compile(r"^```(\w*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)


def languages(page):
    return [language for language, _ in _BLOCK.findall(page.read_text("utf-8"))]


def blocks(page, language, url=_URL):
    found = _BLOCK.findall(page.read_text("utf-8"))
    return [code.replace(_URL, url) for each, code in found if each == language]


def install_and_run(readme, url=_URL):
    """A README's commands: those that install the client, and the last, which runs its bot."""
    [commands] = blocks(readme, "sh", url)
    return commands.strip().rsplit("\n", 1)
