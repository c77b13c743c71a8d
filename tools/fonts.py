"""Cuts the pictures' font from Arimo and Noto Sans Arabic, and lists its letters' widths.

On Debian, with fonts-croscore and fonts-noto-core, and fonttools from PyPI:

    python -m tools.fonts /usr/share/fonts/truetype

The scripts go into one file, since resvg gives up on a line that needs two.
"""

import json
import sys
from collections import defaultdict
from io import BytesIO
from pathlib import Path

from fontTools.merge import Merger
from fontTools.subset import Options, Subsetter, parse_unicodes
from fontTools.ttLib import TTFont
from fontTools.ttLib.scaleUpem import scale_upem

FOLDER = Path(__file__).parents[1] / "referee/core/drawing/fonts"
FAMILY = "Referee Sans"
UNITS = 2048
SOURCES = {
    # Latin, Greek, Cyrillic, Hebrew, punctuation and a few signs.
    "croscore/Arimo": "20-5ff,1e00-20bf,2116,2122,2212,25a0-266f,fffd",
    "noto/NotoSansArabic": "600-6ff,750-77f",
}
# What joins letters and places accents. Kerning would slow resvg, and make the widths inexact.
FEATURES = ["ccmp", "init", "medi", "fina", "rlig", "mark", "mkmk"]


def cut(file: Path, letters: str) -> BytesIO:
    font, saved = TTFont(file, recalcTimestamp=False), BytesIO()
    subsetter = Subsetter(Options(hinting=False, notdef_outline=True, layout_features=FEATURES))
    subsetter.populate(unicodes=parse_unicodes(letters))
    subsetter.subset(font)
    scale_upem(font, UNITS)
    font.save(saved)
    return saved


def joined(sources: Path, style: str) -> TTFont:
    parts = [cut(sources / f"{name}-{style}.ttf", letters) for name, letters in SOURCES.items()]
    font = Merger().merge(parts)
    font.recalcTimestamp = False
    font["head"].created = font["head"].modified = TTFont(parts[0])["head"].modified
    font["name"].names = []
    names = {
        0: "Copyright 2010 Google Inc. Copyright 2015-2020 Google LLC.",
        1: FAMILY,
        2: style,
        4: f"{FAMILY} {style}",
        6: f"{FAMILY.replace(' ', '')}-{style}",
        13: "This Font Software is licensed under the SIL Open Font License, Version 1.1.",
    }
    for number, words in names.items():
        font["name"].setName(words, number, platformID=3, platEncID=1, langID=0x409)
    return font


def widths(font: TTFont) -> dict[int, str]:
    """The letters of each width, in hundredths of an em."""
    letters: dict[int, str] = defaultdict(str)
    for code, glyph in sorted(font.getBestCmap().items()):
        if chr(code).isprintable():
            letters[round(100 * font["hmtx"][glyph][0] / UNITS)] += chr(code)
    return dict(sorted(letters.items()))


if __name__ == "__main__":
    fonts = {style: joined(Path(sys.argv[1]), style) for style in ("Regular", "Bold")}
    for style, font in fonts.items():
        font.save(FOLDER / f"{style.lower()}.ttf")
    table = {style.lower(): widths(font) for style, font in fonts.items()}
    (FOLDER / "widths.json").write_text(json.dumps(table, indent=1) + "\n")
