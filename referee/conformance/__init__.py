"""The tests that every game must pass, for pytest. Subclass `Conformance`, and set `game`."""

from pkgutil import iter_modules

import pytest

# Before they are imported, so that a failure shows its values.
pytest.register_assert_rewrite(*(f"{__name__}.{each.name}" for each in iter_modules(__path__)))

from referee.conformance.damage import DamageChecks  # noqa: E402
from referee.conformance.matches import MatchChecks  # noqa: E402
from referee.conformance.notation import NotationChecks  # noqa: E402
from referee.conformance.routes import RouteChecks  # noqa: E402
from referee.conformance.secrets import SecretChecks  # noqa: E402

__all__ = ["Conformance"]


class Conformance(NotationChecks, RouteChecks, MatchChecks, DamageChecks, SecretChecks):
    """Plays seeded random games, in the library, over the routes and as matches."""
