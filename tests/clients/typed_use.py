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
    assert_type(referee.rocket.replay(game.record, language="nl", assume_passes=True), RocketGame)
    assert_type(game.explain("G6").moves[0].move, models.RocketMove)
    assert_type(game.layout().board, models.RocketBoard)
    assert_type(game.review()[0].loss, float | None)
    referee.rocket.resume(game.token, list_moves=None, include=["all"])  # type: ignore[list-item]


def rocket_match(referee: Referee) -> None:
    match = referee.rocket.create_match({"players": []}, computers=[models.Computer("Bob", "easy")])
    assert_type(match.play("G6"), models.RocketMatchPosition)
    assert_type(next(match.updates()), models.RocketMatch)
    assert_type(referee.rocket.replay(match.record()), RocketGame)
    assert_type(referee.matches("key")[0].your_turn, bool)
    match.set_orders(models.RocketOrdersRequest(pass_on=["mr"]))
    match.set_orders(models.YukonOrdersRequest())  # type: ignore[arg-type]
    match.play(models.YukonRollMove())  # type: ignore[arg-type]
    referee.rocket.spectate(match.id, assume_passes=True)  # type: ignore[call-arg]


async def yukon_match(referee: AsyncReferee) -> None:
    async for update in (await referee.yukon.join_match("id", "invite")).updates():
        assert_type(update.position.state.pips, int)
    async for matches in referee.watch_matches("key"):
        assert_type(matches, list[models.MatchSummary])


async def yukon(referee: AsyncReferee) -> None:
    game = await referee.yukon.resume("token")
    assert_type(game, AsyncYukonGame)
    assert_type((await game.play(models.YukonRollMove(die=3))).state.pips, int)
    assert_type(await referee.yukon.score_final({"players": []}), models.YukonScore)
    await referee.yukon.start(models.RocketSetup(players=[]))  # type: ignore[arg-type]
