"""What holds for every position and move."""

import math
from collections.abc import Sequence
from functools import partial
from random import Random

import msgspec
import pytest

from referee.conformance.chance import table_chance, throw_for
from referee.conformance.clients import Data
from referee.conformance.failures import PURE, failing_as, refusal_from
from referee.conformance.subject import LONGEST_GAME, Subject, applied, pick, plain
from referee.core.advice import ask
from referee.core.advice.rating import Level, choices
from referee.core.errors import Refusal
from referee.core.rules.protocol import AnyPosition
from referee.core.rules.secrets import unwrapped
from referee.core.rules.shapes import FACES, BaseMove, Throw

_TRIED_AT_A_PLY = 20
_EXACT_TYPES = "Each field must hold exactly the type that it declares."


def _differs(what: str) -> str:
    return f"{what} differs for the same state, once that is stored and read back. {PURE}"


class PlayChecks(Subject):
    def test_random_games_keep_every_property(self) -> None:
        for rng in self.seeds(60):
            self.play_and_check(rng, self.some_start(rng).position)

    def test_always_taking_the_first_legal_move_ends_the_game(self) -> None:
        """The plain bot does so where it sees no gain."""
        for rng in self.seeds(40):
            position = self.some_start(rng).position
            chance = table_chance(self.rules, rng)
            for _ in range(LONGEST_GAME):
                if not (legal := self.rules.legal_moves(position)):
                    break
                faces = [
                    move for move in legal[: len(FACES)] if choices([move]) == choices(legal[:1])
                ]
                position, _events = applied(self.rules, position, rng.choice(faces), chance)
            assert self.rules.result(position) is not None, (
                f"Always taking the first legal move does not end the game in {LONGEST_GAME:,} "
                f"moves, and the last was {legal[0]}. The plain bot would play for ever: let "
                "`legal_moves` list first a move that brings the end nearer."
            )

    @pytest.mark.parametrize("level", ["easy", "strong"])
    def test_every_suggestion_is_legal(self, level: Level) -> None:
        suggest = partial(ask, self.served.bot, self.rules, level=level)
        for rng in self.seeds(12):
            position = self.some_start(rng).position
            while legal := self.rules.legal_moves(position):
                if rng.random() < 0.1:
                    with failing_as("`rate` must give a number for each move, at every level."):
                        suggestions = suggest(position)[:10]
                    moves = [each.move for each in suggestions]
                    leads = [each.expected_lead for each in suggestions]
                    assert set(moves) <= set(choices(legal)), "The bot suggests an illegal move."
                    assert len(set(moves)) == len(moves) == min(10, len(choices(legal))), (
                        "The bot must rate each legal move once."
                    )
                    assert all(map(math.isfinite, leads)), (
                        f"`rate` must give finite numbers: {leads}."
                    )
                    assert leads == sorted(leads, reverse=True), "The best move must come first."
                chance = table_chance(self.rules, rng)
                position, _ = applied(self.rules, position, pick(rng, legal), chance)
            assert suggest(position) == [], "The bot suggests a move after the end."

    def play_and_check(self, rng: Random, position: AnyPosition, *, lenient: bool = False) -> None:
        """Play to the end at random. A game's own checks are left out if `lenient`."""
        rules, board, earlier = self.rules, plain(position.board.data), list[BaseMove]()
        throw = throw_for(rules, position, rng)
        for _ in range(LONGEST_GAME):
            state, legal = plain(rules.describe(position)), rules.legal_moves(position)
            self._check_listing(rng, position, legal, throw)
            self._check_unchanged(position, state)
            self._check_round_trips(position, state, legal)
            nearly = [] if lenient else [self.nearly_legal(rng, board, state) for _ in range(10)]
            with failing_as("`nearly_legal` must give well-formed moves, or None: {}.", nearly):
                tried = [msgspec.convert(move, rules.SHAPES.move) for move in nearly if move]
            for move in tried + earlier[-3:]:
                if move not in legal:
                    attempt = partial(rules.apply, position, move, throw)
                    self._check_refusal(refusal_from(attempt, move))
            if not legal:
                return
            earlier.append(pick(rng, legal))
            after, caused = applied(rules, position, earlier[-1], throw)
            events = unwrapped(caused)
            self._check_unchanged(position, state)
            assert events, f"{earlier[-1]} gives no event."
            for event in plain(events):
                assert event["text"], f"The event `{event['type']}` has an empty `text`."
            if not lenient:
                with failing_as("Your `check_move` fails for {} in {}.", earlier[-1], state):
                    self.check_move(board, state, plain(events), plain(rules.describe(after)))
            position = after
        raise AssertionError(
            f"The game does not end: after {LONGEST_GAME:,} random moves, `to_act` gives a seat."
        )

    def _check_unchanged(self, position: AnyPosition, state: Data) -> None:
        assert plain(self.rules.describe(position)) == state, (
            "A state was changed in place. `apply` must give a new one, and copy what it changes."
        )

    def _check_refusal(self, refusal: Refusal) -> None:
        assert refusal.rule in [rule.id for rule in self.rules.FACTS.rules], (
            f"The refusal `{refusal.code}` cites {refusal.rule}, which is not among the `rules`."
        )

    def _check_order(self, legal: Sequence[BaseMove]) -> None:
        """A game may list its moves in any."""

    def _check_listing(
        self, rng: Random, position: AnyPosition, legal: Sequence[BaseMove], throw: Throw | None
    ) -> None:
        rules = self.rules
        self._check_order(legal)
        assert len(set(legal)) == len(legal), "`legal_moves` lists a move twice."
        result, standings = rules.result(position), rules.standings(position)
        assert (not legal) == (rules.to_act(position) is None) == (result is not None), (
            "There must be a legal move until the game is over."
        )
        few = position.board.id == "custom" or len(legal) <= _TRIED_AT_A_PLY
        for move in legal if few else rng.sample(legal, _TRIED_AT_A_PLY):
            applied(rules, position, move, throw)
        assert [each.player for each in standings] == list(position.names), (
            "The standings must have each player, in seat order."
        )
        parts = [each.parts for each in rules.breakdown(position)]
        sums = [sum(part.amount for part in own) for own in parts]
        assert sums == [each.final_score for each in standings], (
            f"The parts in `breakdown` must sum to each `final_score`, but give {sums}."
        )
        assert len({tuple(part.id for part in own) for own in parts}) == 1, (
            "In `breakdown`, every player must have the same parts."
        )
        if result:
            assert all(each.score == each.final_score for each in standings), (
                "At the end, the final scores must be the scores."
            )
            assert result.winners in ([], [each.player for each in standings if each.rank == 1]), (
                f"The winners, {result.winners}, must be those with the highest score, or nobody."
            )

    def _check_round_trips(
        self, position: AnyPosition, state: Data, legal: Sequence[BaseMove]
    ) -> None:
        rules = self.rules
        with failing_as("A state does not fit the types and limits of its fields: {}.", state):
            twins = [rules.resume(position.board, rules.snapshot(position))]
        assert rules.snapshot(twins[0]) == rules.snapshot(position), (
            f"A state comes back changed from a token. {_EXACT_TYPES} It is {state}."
        )
        if self.offers("import"):
            custom = position.board.data if position.board.id == "custom" else None
            with failing_as("`state_faults` must accept a state that play reaches: {}.", state):
                twins.append(rules.restore(msgspec.convert(state, rules.SHAPES.state), custom))
        for twin in twins:
            assert plain(rules.describe(twin)) == state, (
                f"A state comes back changed from a token or an import. {_EXACT_TYPES}"
            )
            assert rules.legal_moves(twin) == legal, _differs("`legal_moves`")
            assert rules.standings(twin) == rules.standings(position), _differs("The score")
            assert rules.prompt(twin) == rules.prompt(position), _differs("`prompt`")
            assert rules.result(twin) == rules.result(position), _differs("The result")
