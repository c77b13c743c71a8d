"""What holds for every position and move."""

from collections.abc import Sequence
from functools import partial
from random import Random

import msgspec
import pytest

from referee.conformance.clients import Data
from referee.conformance.subject import LONGEST_GAME, Subject, first_position, pick, plain
from referee.core.advice import Level, ask, choices
from referee.core.errors import Refusal
from referee.core.game import AnyPosition
from referee.core.shapes import FACES, BaseMove, Throw, type_of

_TRIED_AT_A_PLY = 20


class PlayChecks(Subject):
    def test_random_games_keep_every_property(self) -> None:
        for rng in self.seeds(60):
            self.play_and_check(rng, first_position(self.rules, self.whole_setup(rng)))

    def test_always_taking_the_first_legal_move_ends_the_game(self) -> None:
        """The plain bot does so where it sees no gain."""
        for rng in self.seeds(40):
            position = first_position(self.rules, self.whole_setup(rng))
            for _ in range(LONGEST_GAME):
                if not (legal := self.rules.legal_moves(position)):
                    break
                faces = [
                    move for move in legal[: len(FACES)] if choices([move]) == choices(legal[:1])
                ]
                position, _events = self.rules.apply(position, rng.choice(faces))
            assert self.rules.result(position) is not None

    @pytest.mark.parametrize("level", ["easy", "strong"])
    def test_every_suggestion_is_legal(self, level: Level) -> None:
        suggest = partial(ask, self.served.bot, self.rules, level=level)
        for rng in self.seeds(12):
            position = first_position(self.rules, self.whole_setup(rng))
            while legal := self.rules.legal_moves(position):
                if rng.random() < 0.1:
                    suggestions = suggest(position)[:10]
                    moves = [each.move for each in suggestions]
                    leads = [each.expected_lead for each in suggestions]
                    assert set(moves) <= set(choices(legal))
                    assert len(set(moves)) == len(moves) == min(10, len(choices(legal)))
                    assert leads == sorted(leads, reverse=True)
                position, _ = self.rules.apply(position, pick(rng, legal))
            assert suggest(position) == []

    def play_and_check(self, rng: Random, position: AnyPosition, *, lenient: bool = False) -> None:
        """Play to the end at random. A game's own checks are left out if `lenient`."""
        rules, board, earlier = self.rules, plain(position.board.data), list[BaseMove]()
        throw = partial(rng.choice, FACES) if rules.referee_throws(position) else None
        for _ in range(LONGEST_GAME):
            state, legal = plain(rules.describe(position)), rules.legal_moves(position)
            self._check_listing(rng, position, legal, throw)
            self._check_round_trips(position, state, legal)
            nearly = [] if lenient else [self.nearly_legal(rng, board, state) for _ in range(10)]
            tried = [msgspec.convert(move, rules.SHAPES.move) for move in nearly if move]
            for move in tried + earlier[-3:]:
                if move not in legal:
                    with pytest.raises(Refusal) as refused:
                        rules.apply(position, move, throw)
                    self._check_refusal(refused.value)
            if not legal:
                return
            earlier.append(pick(rng, legal))
            after, events = rules.apply(position, earlier[-1], throw)
            assert plain(rules.describe(position)) == state, "A move changed the old position."
            assert events
            assert all(event["text"] for event in plain(events))
            if not lenient:
                self.check_move(board, state, plain(events), plain(rules.describe(after)))
            position = after
        raise AssertionError("The game does not end.")

    def _check_refusal(self, refusal: Refusal) -> None:
        assert refusal.rule in [rule.id for rule in self.rules.FACTS.rules], "No such rule."

    def _check_listing(
        self, rng: Random, position: AnyPosition, legal: Sequence[BaseMove], throw: Throw | None
    ) -> None:
        rules, order = self.rules, list(self.served.contract.moves.members)
        types = [order.index(type_of(move)) for move in legal]
        assert types == sorted(types)
        assert len(set(legal)) == len(legal)
        result, standings = rules.result(position), rules.standings(position)
        assert (not legal) == (rules.to_act(position) is None) == (result is not None), (
            "There must be a legal move until the game is over."
        )
        few = position.board.id == "custom" or len(legal) <= _TRIED_AT_A_PLY
        for move in legal if few else rng.sample(legal, _TRIED_AT_A_PLY):
            rules.apply(position, move, throw)
        assert [each.player for each in standings] == list(position.names)
        if result:
            assert all(each.score == each.final_score for each in standings)
            assert result.winners in ([], [each.player for each in standings if each.rank == 1])

    def _check_round_trips(
        self, position: AnyPosition, state: Data, legal: Sequence[BaseMove]
    ) -> None:
        rules = self.rules
        twins = [rules.resume(position.board, rules.snapshot(position))]
        assert rules.snapshot(twins[0]) == rules.snapshot(position)
        if self.offers("import"):
            custom = position.board.data if position.board.id == "custom" else None
            twins.append(rules.restore(msgspec.convert(state, rules.SHAPES.state), custom))
        for twin in twins:
            assert plain(rules.describe(twin)) == state
            assert rules.legal_moves(twin) == legal
            assert rules.standings(twin) == rules.standings(position)
            assert rules.prompt(twin) == rules.prompt(position)
            assert rules.result(twin) == rules.result(position)
