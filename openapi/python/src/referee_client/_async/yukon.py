"""Gold am Yukon."""

from .. import models as m
from .._wire import Json, Names
from .game import AsyncGame
from .games import AsyncGameApi
from .match import AsyncLiveMatch

_NAMES = Names("gold-am-yukon", "Yukon")


class AsyncYukonGame(
    AsyncGame[
        m.YukonPosition,
        m.YukonMove,
        m.YukonSuggestion,
        m.YukonRecord,
        m.YukonLayout,
        m.YukonExplanation,
    ]
):
    """A game of Gold am Yukon. `referee.yukon` makes them."""

    _names = _NAMES


class AsyncYukonLiveMatch(
    AsyncLiveMatch[
        m.YukonMatch,
        m.YukonMatchPosition,
        m.YukonMove,
        m.YukonOrdersRequest,
        m.YukonMatchRecord,
        m.YukonLayout,
        m.YukonExplanation,
    ]
):
    """A match of Gold am Yukon. `referee.yukon` makes them."""

    _names = _NAMES


class AsyncYukonApi(
    AsyncGameApi[
        AsyncYukonGame,
        AsyncYukonLiveMatch,
        m.YukonSetup,
        m.YukonRecord | m.YukonMatchRecord,
        m.YukonState | m.YukonStateInput,
        m.YukonBoard,
        m.YukonLayout,
        m.YukonScore,
    ]
):
    """Begins games of Gold am Yukon, and scores those played at a physical table."""

    _names, _game, _match = _NAMES, AsyncYukonGame, AsyncYukonLiveMatch

    async def score_final(self, counts: m.YukonFinalCounts | Json) -> m.YukonScore:
        """Make the final count."""
        return await self._score("final", counts)
