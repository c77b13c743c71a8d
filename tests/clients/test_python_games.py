"""The Python client's game objects, against the real server."""

import asyncio
import pickle

import pytest

PLAYERS = {"players": ["Ann", "Bob"]}


def first(game):
    return game.position.legal_moves[0]


def test_undo_takes_back_one_play_at_a_time(api):
    game = api.start(PLAYERS)
    start, move = game.position, first(game)
    after = game.play(move)
    game.play(first(game))
    assert game.undo() is after
    assert game.undo() is game.position is start
    assert game.play() is start
    assert not game.can_undo
    with pytest.raises(RuntimeError, match="nothing to undo"):
        game.undo()
    assert game.play(move, after.legal_moves[0]).ply == 2
    assert game.undo() is start


def test_a_refusal_is_typed_and_changes_nothing(sdk, api):
    game = api.start(PLAYERS)
    before, move = game.position, first(game)
    out_of_turn = move.to_dict() | {"player": "Ann" if game.play(move).to_act == "Bob" else "Bob"}
    game.undo()
    with pytest.raises(sdk.Refusal) as caught:
        game.play(move, out_of_turn)
    refusal = pickle.loads(pickle.dumps(caught.value))  # As from a pool of bots.
    assert (refusal.code, refusal.move_index) == ("not_your_turn", 1)
    assert refusal.rule in [rule.id for rule in api.rules().rules]
    assert refusal.rule in str(refusal)
    assert game.position is before
    assert not game.can_undo


def test_other_problems_are_no_refusals(sdk, api):
    with pytest.raises(sdk.ProblemError, match="invalid_token"):
        api.resume("nonsense")
    with pytest.raises(sdk.ProblemError, match="not_found"):
        api.board("atlantis")
    with pytest.raises(sdk.ProblemError, match="/moves/0") as caught:
        api.start(PLAYERS).play({"type": "fly"})
    assert (caught.value.status, caught.value.code) == (422, "invalid_request")
    assert caught.value.errors[0].pointer.startswith("/moves/0")
    assert not isinstance(caught.value, sdk.Refusal)


def test_resume_replay_and_import_reach_the_same_position(api):
    game = api.start(PLAYERS)
    move = first(game)
    game.play(move)
    assert api.resume(game.token).position.state == game.position.state
    for other in (
        api.replay({"setup": PLAYERS, "moves": [move]}),
        api.import_state(game.position.state),
    ):
        assert other.position.state.players == game.position.state.players
        assert other.position.legal_moves == game.position.legal_moves


def test_a_custom_board_goes_with_its_state(api):
    board = api.board(api.start(PLAYERS).position.state.board)
    state = api.start(PLAYERS | {"custom_board": board}).position.state
    assert api.import_state(state, custom_board=board).position.state.board == "custom"


def test_list_moves_holds_for_later_plays(api):
    game = api.start(PLAYERS)
    for quiet in (api.resume(game.token, list_moves=[]), api.start(PLAYERS | {"list_moves": []})):
        assert quiet.play(first(game)).legal_moves == []
        assert not quiet.over


def test_suggestions_are_legal_and_the_picture_is_svg(api):
    game = api.start(PLAYERS)
    suggestions = game.suggest(level="easy", count=3)
    assert len(suggestions) == 3
    assert all(each.move in game.position.legal_moves for each in suggestions)
    assert "<svg" in game.picture()


def test_every_table_scorer(sdk, referee):
    rocket, models = referee.rocket, sdk.models
    holder = models.RocketMergerHolder(name="Ann", shares=2)
    scores = [
        rocket.score_city({"players": [{"name": "Ann", "tokens": 1}]}),
        rocket.score_town({"places": 3, "players": [{"name": "Ann", "stations": 1}]}),
        rocket.score_merger(models.RocketMergerCounts(places=3, players=[holder])),
    ]
    assert [score.payouts[0].reason for score in scores] == ["city", "town", "merger"]
    final = {"players": [{"name": "Ann", "money": 1000}]}
    assert rocket.score_final(final).winners == ["Ann"]
    assert rocket.score_sheet(PLAYERS | {"final": final}).winners == ["Ann"]
    assert len(referee.games().games) == 2


def test_the_async_client_finishes_both_games_at_once(sdk, server):
    async def finish(api):
        game = await api.start(PLAYERS)
        while not game.over:
            await game.play(first(game))
        assert await game.suggest() == []
        return game.position.result

    async def main():
        async with sdk.AsyncReferee(server.url, timeout=120) as referee:
            return await asyncio.gather(finish(referee.rocket), finish(referee.yukon))

    assert all(result.winners for result in asyncio.run(main()))


def test_of_two_plays_at_once_only_one_counts(sdk, server):
    async def main():
        async with sdk.AsyncReferee(server.url) as referee:
            game = await referee.rocket.start(PLAYERS)
            plays = [game.play(move) for move in game.position.legal_moves[:2]]
            return game, await asyncio.gather(*plays, return_exceptions=True)

    game, outcomes = asyncio.run(main())
    outcomes.remove(game.position)
    assert isinstance(outcomes[0], RuntimeError)
    assert game.undo().ply == 0
    assert not game.can_undo
