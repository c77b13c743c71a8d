"""Gold am Yukon."""

from .._wire import Json, body, success
from ..api.gold_am_yukon import (
    apply_yukon_moves,
    draw_yukon_picture,
    get_yukon_board,
    get_yukon_rules,
    import_yukon_state,
    replay_yukon_record,
    score_yukon_final,
    start_yukon_game,
    suggest_yukon_moves,
)
from ..models import (
    YukonBoard,
    YukonFinalCounts,
    YukonMove,
    YukonPosition,
    YukonRecord,
    YukonScore,
    YukonSetup,
    YukonState,
    YukonStateInput,
    YukonSuggestion,
)
from .game import AsyncGame
from .games import AsyncGameApi


class AsyncYukonGame(AsyncGame[YukonPosition, YukonMove, YukonSuggestion]):
    """A game of Gold am Yukon. `referee.yukon` makes them."""

    _moves = apply_yukon_moves
    _suggest = suggest_yukon_moves
    _picture = draw_yukon_picture


class AsyncYukonApi(
    AsyncGameApi[AsyncYukonGame, YukonSetup, YukonRecord, YukonState | YukonStateInput, YukonBoard]
):
    """Begins games of Gold am Yukon, and scores those played at a physical table."""

    _game = AsyncYukonGame
    _start = start_yukon_game
    _moves = apply_yukon_moves
    _replay = replay_yukon_record
    _import = import_yukon_state
    _rules = get_yukon_rules
    _board = get_yukon_board

    async def score_final(self, counts: YukonFinalCounts | Json) -> YukonScore:
        """Make the final count."""
        return success(await score_yukon_final.asyncio(client=self._client, body=body(counts)))
