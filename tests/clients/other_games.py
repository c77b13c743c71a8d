"""Run, and checked by mypy, with a client built from the document of a server with plug-ins."""

import sys
from typing import TYPE_CHECKING, assert_type

from referee_client import DotsAndBoxesGame, Referee, UntypedGame, models

with Referee(sys.argv[1]) as referee:
    board = models.DotsAndBoxesBoard(columns=1, rows=1)
    setup = models.DotsAndBoxesSetup(players=["Ann", "Bob"], custom_board=board)
    dots = assert_type(referee.dots_and_boxes.start(setup), DotsAndBoxesGame)
    dots.play(models.DotsAndBoxesDrawMove(line="a1-b1"))
    while not dots.over:
        dots.play(dots.position.legal_moves[0])
    assert assert_type(dots.position.state.table.boxes["a1"], int) == 1
    assert referee.dots_and_boxes.replay(dots.record).over
    assert dots.layout().board == board

    match = referee.nim.create_match({"players": ["Ann", "Bob"]})
    match.join(match.invites[0].invite)
    position = match.play(models.NimTakeMove(heap=0, count=2))
    assert assert_type(position.state.table.sizes, list[int]) == [1, 4, 5]

    pig = referee.greedy_pig.start({"players": ["Ann"]})
    assert not referee.greedy_pig.import_state(pig.position.state).over
    score = referee.greedy_pig.score_final(counts={"banked": {"Ann": 21}})
    assert assert_type(score, models.GreedyPigScore).winners == ["Ann"]

    cards = referee.high_card.start(
        models.HighCardSetup(players=["Ann", "Bob"], dice="table"),
        chance=["c1", "c2", "c3", "d1", "d2", "d3"],
    )
    cards.play(models.HighCardPlayMove(card="c1"), chance=["h1"])
    assert cards.look(viewer="Ann").state.table.hands == [["c2", "c3", "h1"], [None] * 3]
    assert cards.record.chance == ["c1", "c2", "c3", "d1", "d2", "d3", "h1"]
    assert referee.high_card.replay(cards.record, public=True).position.legal_moves == []

    if TYPE_CHECKING:  # Strict mode reports an `ignore` that is not needed.
        dots.play(models.NimTakeMove(heap=0, count=1))  # type: ignore[arg-type]
        referee.nim.score_final({})  # type: ignore[attr-defined]
        untyped = assert_type(referee.game("nim").start({}), UntypedGame)
        untyped.play(untyped.position.legal_moves[0], untyped.suggest()[0].move)
