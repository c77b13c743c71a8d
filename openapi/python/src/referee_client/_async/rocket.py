"""Stephenson's Rocket."""

from .. import models as m
from .._wire import Json, Names
from .game import AsyncGame
from .games import AsyncGameApi
from .match import AsyncLiveMatch

_NAMES = Names("stephensons-rocket", "Rocket")


class AsyncRocketGame(
    AsyncGame[
        m.RocketPosition,
        m.RocketMove,
        m.RocketSuggestion,
        m.RocketRecord,
        m.RocketLayout,
        m.RocketExplanation,
    ]
):
    """A game of Stephenson's Rocket. `referee.rocket` makes them."""

    _names = _NAMES


class AsyncRocketLiveMatch(
    AsyncLiveMatch[
        m.RocketMatch,
        m.RocketMatchPosition,
        m.RocketMove,
        m.RocketOrdersRequest,
        m.RocketMatchRecord,
        m.RocketLayout,
        m.RocketExplanation,
    ]
):
    """A match of Stephenson's Rocket. `referee.rocket` makes them."""

    _names = _NAMES


class AsyncRocketApi(
    AsyncGameApi[
        AsyncRocketGame,
        AsyncRocketLiveMatch,
        m.RocketSetup,
        m.RocketRecord | m.RocketMatchRecord,
        m.RocketState | m.RocketStateInput,
        m.RocketBoard,
        m.RocketLayout,
        m.RocketScore,
    ]
):
    """Begins games of Stephenson's Rocket, and scores those played at a physical table."""

    _names, _game, _match = _NAMES, AsyncRocketGame, AsyncRocketLiveMatch

    async def score_city(self, counts: m.RocketCityCounts | Json) -> m.RocketScore:
        """Score a city that a line has reached."""
        return await self._score("city", counts)

    async def score_town(self, counts: m.RocketTownCounts | Json) -> m.RocketScore:
        """Score a railway town that a line has reached."""
        return await self._score("town", counts)

    async def score_merger(self, counts: m.RocketMergerCounts | Json) -> m.RocketScore:
        """Score a merger."""
        return await self._score("merger", counts)

    async def score_final(self, counts: m.RocketFinalCounts | Json) -> m.RocketScore:
        """Make the final count."""
        return await self._score("final", counts)

    async def score_sheet(self, sheet: m.RocketSheet | Json) -> m.RocketScore:
        """Score a whole evening's sheet."""
        return await self._score("sheet", sheet)
