"""Servers with games from packages."""

import sys
from pathlib import Path

from tests.clients.building import run
from tests.support.processes import BIN, ROOT, serving

EXAMPLE = ROOT / "examples" / "dots-and-boxes"
DOTS = "dots-and-boxes"
SAMPLES = {
    "nim": "tests.installed.nim:Nim",
    "greedy-pig": "tests.installed.pig:Pig",
    "cant-stop": "tests.installed.cant_stop:CantStop",
    "high-card": "tests.installed.cards:HighCard",
    "liars-dice": "tests.installed.liars_dice:LiarsDice",
}


def declare(folder, games, package="sample", version="1.0"):
    """What pip leaves of a package with these entry points."""
    info = Path(folder) / f"{package}.dist-info"
    info.mkdir(parents=True, exist_ok=True)
    (info / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {package}\nVersion: {version}\n")
    lines = "".join(f"{id} = {address}\n" for id, address in games.items())
    (info / "entry_points.txt").write_text(f"[referee.games]\n{lines}")


def plugins_site(folder):
    """Installs the examples and the samples there."""
    into = ["--python", sys.executable, "--target", folder]
    run(BIN / "uv", "pip", "install", *into, EXAMPLE, EXAMPLE.with_name("acquire"), cwd=folder)
    declare(folder, SAMPLES)


def serving_plugins(folder, site):
    """With matches. The built-in games have a server already."""
    return serving(
        folder,
        PYTHONPATH=f"{site}:{ROOT}",
        REFEREE_GAMES=",".join([DOTS, "acquire", *SAMPLES]),
        DATABASE_URL=f"sqlite:///{folder}/matches.sqlite",
    )
