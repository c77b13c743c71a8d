"""A review rates every move as `strong` would, a fixed amount of work at a time."""

from functools import partial
from itertools import islice
from typing import Any

import msgspec
import pytest

from benchmarks.arena.largest import HARDEST
from benchmarks.arena.match import names_for, play_on
from benchmarks.arena.planted import JUDGES
from referee.arena.bots import at_random
from referee.core import review as reviewing
from referee.core.advice import ask
from referee.core.advice.plain import plain_judge
from referee.core.advice.rating import choices
from referee.core.advice.work import Work
from referee.core.errors import Invalid, Refusal
from referee.core.review import Review, review
from referee.games import GAMES, rocket, yukon
from tests.core.advice.test_work import calls_of
from tests.games.yukon.test_bot import duel

BOTS = [
    pytest.param(game, *pair, id=f"{id}-{name}")
    for id, game in GAMES.items()
    for name, pair in {"own": (game.rate, JUDGES[id]), "plain": (None, None)}.items()
]
ROCKET_JUDGE, YUKON_JUDGE = JUDGES[rocket.FACTS.id], JUDGES[yukon.FACTS.id]


def random_game(game: Any, plies: int, **setup: Any) -> tuple[list[Any], list[Any]]:
    """The moves, and the positions before and after them."""
    start, _ = game.start(game.SHAPES.setup(names_for(3), **setup))
    moves, positions = zip(*islice(play_on(game, start, at_random, 1), plies), strict=True)
    return list(moves), [start, *positions]


@pytest.mark.parametrize(("game", "bot", "judge"), BOTS)
def test_a_review_agrees_with_the_suggestions_and_standings(
    game: Any, bot: Any, judge: Any
) -> None:
    first, last = (10, 26) if game is rocket else (60, 100)
    moves, positions = random_game(game, last)
    reviewed = review(game, judge, positions[0], moves, after=first)
    assert reviewed.next_after is None
    assert [each.ply for each in reviewed.plies] == list(range(first + 1, last + 1))
    for each in reviewed.plies:
        before, after = positions[each.ply - 1], positions[each.ply]
        assert (each.player, each.move) == (game.to_act(before), moves[each.ply - 1])
        assert each.final_scores == [standing.final_score for standing in game.standings(after)]
        suggestions = ask(bot, game, before, "strong")[:10]
        if len(suggestions) == 1:
            assert (each.best, each.loss) == (None, None)
            continue
        assert each.best == suggestions[0].move
        assert each.loss is not None
        assert each.loss >= 0
        for other in suggestions:
            if [other.move] == choices([each.move]):
                given_away = suggestions[0].expected_lead - other.expected_lead
                assert each.loss == pytest.approx(given_away)


@pytest.mark.parametrize(("game", "bot", "judge"), BOTS)
def test_the_parts_of_a_review_make_the_whole(
    game: Any, bot: Any, judge: Any, monkeypatch: pytest.MonkeyPatch
) -> None:
    moves, positions = random_game(game, 6 if game is rocket else 30)
    whole = review(game, judge, positions[0], moves)
    monkeypatch.setattr(reviewing, "BUDGET", 1)
    parts = [review(game, judge, positions[0], moves, after) for after in range(len(moves))]
    assert [part.plies for part in parts] == [[each] for each in whole.plies]
    assert [part.next_after for part in parts] == [*range(1, len(moves)), None]


def test_a_throw_is_no_choice_but_a_second_throw_is() -> None:
    position, _ = yukon.apply(duel(pips=1), yukon.Step("D3.6", "D3.6"))
    first, second = review(yukon, YUKON_JUDGE, position, [yukon.Roll(1), yukon.Roll(4)]).plies
    assert (first.move, first.best, first.loss) == (yukon.Roll(1), None, None)
    assert second.move == yukon.Roll(4)
    assert None not in (second.best, second.loss)


def test_giving_the_game_away_is_a_loss() -> None:
    (ply,) = review(yukon, YUKON_JUDGE, duel(), [yukon.Claim("D4", "D3.6")]).plies
    assert ply.final_scores == [6, 8]
    assert isinstance(ply.best, yukon.Step)
    assert ply.loss is not None
    assert ply.loss >= 1


@pytest.mark.parametrize(
    "judge", [ROCKET_JUDGE, partial(plain_judge, rocket)], ids=["own", "plain"]
)
def test_a_move_that_the_bot_would_not_try_is_rated(judge: Any) -> None:
    position, _ = rocket.start(rocket.Setup(["Ann", "Bob"]))
    position, _ = rocket.apply(position, rocket.PlaceStation("F5"))
    corner = rocket.legal_moves(position)[-1]
    tried = rocket.rate(position, "strong") + ask(None, rocket, position, "strong")
    assert corner not in [each.move for each in tried]
    assert 0 < judge(position, corner, Work()).loss < 10_000


def test_a_bid_that_the_bot_would_not_try_is_rated() -> None:
    position = HARDEST["those, asked for a bid"][1]()
    everything = rocket.legal_moves(position)[-1]
    assert everything not in [each.move for each in rocket.rate(position, "strong")]
    assert ROCKET_JUDGE(position, everything, Work()).loss > 0


def test_a_record_may_spell_ids_in_any_way_and_name_the_player() -> None:
    position, _ = rocket.start(rocket.Setup(["Ann", "Bob"]))
    best: Any = rocket.rate(position, "strong")[0].move
    loose = {name: f" {id.swapcase()}" for name, id in msgspec.structs.asdict(best).items() if id}
    (ply,) = review(rocket, ROCKET_JUDGE, position, [type(best)(**loose, player="ann")]).plies
    assert (ply.player, ply.move, ply.best, ply.loss) == ("Ann", best, best, 0)


def test_the_ends_of_a_record() -> None:
    moves, positions = random_game(rocket, 3)
    assert review(rocket, None, positions[0], []) == Review([], None)
    assert review(rocket, None, positions[0], moves, after=3) == Review([], None)
    for after in (-1, 4):
        with pytest.raises(Invalid) as invalid:
            review(rocket, None, positions[0], moves, after)
        assert (invalid.value.code, invalid.value.faults[0].pointer) == (
            "invalid_request",
            "/after",
        )


@pytest.mark.parametrize("after", [0, 4])
def test_an_illegal_move_is_refused_whichever_part_is_asked_for(after: int) -> None:
    moves, positions = random_game(rocket, 3)
    with pytest.raises(Refusal) as refusal:
        review(rocket, None, positions[0], [*moves, rocket.Pass(player="Nobody")], after)
    assert refusal.value.move_index == 3


def test_a_call_on_the_largest_board_takes_bounded_work() -> None:
    start = HARDEST["8 tokens gone from each city, holdings of 15 to 33"][1]()
    moves = [move for move, _ in islice(play_on(rocket, start, at_random, 1), 40)]
    calls, reviewed = calls_of(lambda: review(rocket, ROCKET_JUDGE, start, moves))
    assert calls < 1_500_000
    assert reviewed.next_after == len(reviewed.plies) > 0
