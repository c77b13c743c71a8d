"""Wheels for the tests that run pip, which takes longer to read an index than to install."""

import sys
import tomllib
from urllib.parse import unquote

from packaging.tags import sys_tags
from packaging.utils import parse_wheel_filename

from tests.clients.building import run
from tests.support.processes import BIN


def fill_wheelhouse(folder, *requirements):
    """Fetch what an install of these would fetch today. uv reads the index."""
    (folder / "wanted.in").write_text("\n".join(requirements))
    resolve = [BIN / "uv", "pip", "compile", "--python", sys.executable, "--only-binary", ":all:"]
    resolved = run(*resolve, "--format", "pylock.toml", "wanted.in", cwd=folder)
    packages = tomllib.loads(resolved)["packages"]
    tags = set(sys_tags())

    def fits(url):
        return parse_wheel_filename(unquote(url.rpartition("/")[2]))[3] & tags

    urls = [next(filter(fits, (wheel["url"] for wheel in each["wheels"]))) for each in packages]
    run(BIN / "pip", "download", "--no-deps", *urls, cwd=folder)


def only_from(wheelhouse):
    """The settings that make pip look there, and nowhere else."""
    return {"PIP_NO_INDEX": 1, "PIP_FIND_LINKS": wheelhouse}
