"""All that this game says. The `.po` files beside this one hold the translations."""

from pathlib import Path

from referee.core.language import Catalogue

_CATALOGUE = Catalogue(Path(__file__).parent)
say, plural, word = _CATALOGUE.say, _CATALOGUE.plural, _CATALOGUE.word
