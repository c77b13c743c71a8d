"""Stephenson's Rocket."""

from .._wire import Json, body, success
from ..api.stephensons_rocket import (
    apply_rocket_moves,
    draw_rocket_picture,
    get_rocket_board,
    get_rocket_rules,
    import_rocket_state,
    replay_rocket_record,
    score_rocket_city,
    score_rocket_final,
    score_rocket_merger,
    score_rocket_sheet,
    score_rocket_town,
    start_rocket_game,
    suggest_rocket_moves,
)
from ..models import (
    RocketBoard,
    RocketCityCounts,
    RocketFinalCounts,
    RocketMergerCounts,
    RocketMove,
    RocketPosition,
    RocketRecord,
    RocketScore,
    RocketSetup,
    RocketSheet,
    RocketState,
    RocketStateInput,
    RocketSuggestion,
    RocketTownCounts,
)
from .game import AsyncGame
from .games import AsyncGameApi


class AsyncRocketGame(AsyncGame[RocketPosition, RocketMove, RocketSuggestion]):
    """A game of Stephenson's Rocket. `referee.rocket` makes them."""

    _moves = apply_rocket_moves
    _suggest = suggest_rocket_moves
    _picture = draw_rocket_picture


class AsyncRocketApi(
    AsyncGameApi[
        AsyncRocketGame, RocketSetup, RocketRecord, RocketState | RocketStateInput, RocketBoard
    ]
):
    """Begins games of Stephenson's Rocket, and scores those played at a physical table."""

    _game = AsyncRocketGame
    _start = start_rocket_game
    _moves = apply_rocket_moves
    _replay = replay_rocket_record
    _import = import_rocket_state
    _rules = get_rocket_rules
    _board = get_rocket_board

    async def score_city(self, counts: RocketCityCounts | Json) -> RocketScore:
        """Score a city that a line has reached."""
        return success(await score_rocket_city.asyncio(client=self._client, body=body(counts)))

    async def score_town(self, counts: RocketTownCounts | Json) -> RocketScore:
        """Score a railway town that a line has reached."""
        return success(await score_rocket_town.asyncio(client=self._client, body=body(counts)))

    async def score_merger(self, counts: RocketMergerCounts | Json) -> RocketScore:
        """Score a merger."""
        return success(await score_rocket_merger.asyncio(client=self._client, body=body(counts)))

    async def score_final(self, counts: RocketFinalCounts | Json) -> RocketScore:
        """Make the final count."""
        return success(await score_rocket_final.asyncio(client=self._client, body=body(counts)))

    async def score_sheet(self, sheet: RocketSheet | Json) -> RocketScore:
        """Score a whole evening's sheet."""
        return success(await score_rocket_sheet.asyncio(client=self._client, body=body(sheet)))
