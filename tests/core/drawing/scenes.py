"""Positions to draw, and ways to read a picture."""

from random import Random
from xml.etree import ElementTree

import msgspec

from referee.arena.bots import at_random

SVG = "{http://www.w3.org/2000/svg}"
ELEMENTS = {SVG + name for name in ("svg", "title", "desc", "g", "rect", "path", "circle", "text")}
ODD = ['<a b="c">&amp;]]>', "x\ufffe\uffff'", "漢" * 40, "שלום עולם", "e" + "\u0301" * 39, "\u200b"]


def start(game, **setup):
    return game.start(msgspec.convert(setup, game.SHAPES.setup))[0]


def positions(game, case):
    position = start(game, **case["setup"])
    yield position
    for move in case["moves"][: len(case["moves"]) - ("state" not in case["expect"])]:
        position, _ = game.apply(position, msgspec.convert(move, game.SHAPES.move))
        yield position


def played(game, position, plies):
    random = Random(0)
    for _ in range(plies):
        if game.to_act(position) is not None:
            move = at_random(game, position, random)
            position, _ = game.apply(position, move, lambda: random.randint(1, 6))
    return position


def drawn(game, position, **options):
    """The picture, which must be well-formed, need nothing else, and suit every renderer."""
    root = ElementTree.fromstring(game.picture(position, **options).encode())
    assert root.findtext(f"{SVG}title").startswith(game.FACTS.name)
    assert game.prompt(position)[-12:] in root.findtext(f"{SVG}desc")
    for element in root.iter():
        assert element.tag in ELEMENTS
        for name, value in element.items():
            assert name not in (
                "style",
                "id",
                "href",
                "paint-order",
                "textLength",
            )
            assert not name.startswith("on")
            assert name.startswith("data-") or not ("nan" in value or "inf" in value)
    return root


def ids(root, kind):
    return [element.get(f"data-{kind}") for element in root.findall(f".//*[@data-{kind}]")]


def texts(root):
    return [text.text for text in root.iter(f"{SVG}text")]


def legible(name):
    return name.replace("\ufffe", "\ufffd").replace("\uffff", "\ufffd")


def bundled(game):
    data = game.BOARDS.bundled[game.BOARDS.default].data
    return msgspec.json.decode(msgspec.json.encode(data))
