"""For mypy only. Strict mode reports an `ignore` that is not needed, so each marks a sure error."""

from typing import assert_type

from referee_client import AsyncReferee, AsyncYukonGame, Referee, Refusal, RocketGame, models


def rocket(referee: Referee, refusal: Refusal) -> None:
    game = referee.rocket.start(models.RocketSetup(players=["Ann", "Bob"]))
    assert_type(game, RocketGame)
    assert_type(game.play(models.RocketPassMove()).state.lines[0].locomotive, str | None)
    assert_type(game.undo(), models.RocketPosition)
    assert_type(game.suggest()[0].move, models.RocketMove)
    assert_type(referee.rocket.import_state(game.position.state), RocketGame)
    assert_type(referee.rocket.board("england"), models.RocketBoard)
    assert_type(refusal.rule, str)
    for event in game.position.events:
        if event.type_ == "payout":
            assert_type(event.awards[0].amount, int)
    game.play(models.YukonRollMove())  # type: ignore[arg-type]
    game.suggest(level="best")  # type: ignore[arg-type]
    print(game.position.state.pips)  # type: ignore[attr-defined]


async def yukon(referee: AsyncReferee) -> None:
    game = await referee.yukon.resume("token")
    assert_type(game, AsyncYukonGame)
    assert_type((await game.play(models.YukonRollMove(die=3))).state.pips, int)
    assert_type(await referee.yukon.score_final({"players": []}), models.YukonScore)
    await referee.yukon.start(models.RocketSetup(players=[]))  # type: ignore[arg-type]
