"""A seat's view is all that it needs, and all that it gets."""

from collections.abc import Iterator
from random import Random

import msgspec

from referee.conformance.chance import sent, table_chance
from referee.conformance.clients import Data
from referee.conformance.failures import PURE, failing_as
from referee.conformance.subject import Subject, applied, pick, plain
from referee.core.errors import Invalid
from referee.core.playthrough import Playthrough
from referee.core.rules.chance import TrialChance
from referee.installed.position import Position

_PLIES, _LOOKED_AT = 200, 4
_ALL = {"include": ["played", "labels", "breakdown"]}


class SecretChecks(Subject):
    def _positions(self, rng: Random) -> Iterator[Position]:
        """Those of a random game with secrets, while it goes on."""
        position = self.some_start(rng).position
        for _ in range(_PLIES):
            if not (legal := self.rules.legal_moves(position)):
                return
            yield position
            move = pick(rng, legal)
            position, _events = applied(self.rules, position, move, table_chance(self.rules, rng))

    def _guess(self, rng: Random, position: Position, seat: int) -> Position | None:
        assert self.rules.SECRETS, "Only a game with secrets can guess."
        view, chance = position.seen_from(seat), TrialChance(rng.getrandbits(32))
        with failing_as("`guess` fails for seat {} and the view {}.", seat, view.table):
            guessed: Position | None = self.rules.SECRETS.guess(view, position.names[seat], chance)
        return guessed

    def test_the_legal_moves_follow_from_the_view(self) -> None:
        hides = not self.rules.SECRETS
        for rng in self.seeds(10) if self.rules.SECRETS else ():
            for position in self._positions(rng):
                game, whole, before = position.game, position.table, plain(position.table)
                assert list(game.legal_moves(whole)) == list(game.legal_moves(position.known)), (
                    f"The legal moves depend on what the seat to act cannot see, in {whole}. "
                    "The referee gives `legal_moves` only that seat's `view`."
                )
                for seat in (None, rng.randrange(len(position.names))):
                    hides |= self._check_view(position, seat)
                assert plain(whole) == before, "`view` must give a new state, and change none."
        assert hides, "`view` never hides anything, not even from the public."

    def _check_view(self, position: Position, seat: int | None) -> bool:
        """Gives whether it hides anything."""
        rules, view = self.rules, position.seen_from(seat)
        with failing_as("A view does not fit the types of its fields: {}.", view.table):
            rules.resume(position.board, rules.snapshot(view))
        with failing_as("All but `apply` must work on a view, such as {}.", view.table):
            to_act = position.game.to_act(view.table)
            rules.prompt(view), rules.breakdown(view)
        assert to_act == position.seat, (
            f"Who is to act is public, so `to_act` must give the same for the view {view.table}."
        )
        hides: bool = view.table != position.table
        if hides and self.offers("import"):
            assert not self._is_imported(view), (
                f"`state_faults` must refuse a view, whose blanks cannot be played: {view.table}."
            )
        return hides

    def _is_imported(self, position: Position) -> bool:
        rules = self.rules
        custom = position.board.data if position.board.id == "custom" else None
        with failing_as("`state_faults` fails for {}.", position.table):
            try:
                state = msgspec.convert(plain(rules.describe(position)), rules.SHAPES.state)
                rules.restore(state, custom)
            except Invalid:
                return False
        return True

    def test_a_guess_has_the_view_that_it_came_from(self) -> None:
        for rng in self.seeds(10) if self.rules.SECRETS else ():
            for position in self._positions(rng):
                seat = rng.randrange(len(position.names))
                if (guessed := self._guess(rng, position, seat)) is None:
                    return
                view, again = position.seen_from(seat).table, guessed.seen_from(seat).table
                assert plain(again) == plain(view), (
                    f"A guess must have the view that it came from, but {view} gives {again}. "
                    "Either `guess` changes what the seat knows, or `view` shows a secret."
                )
                assert not self.offers("import") or self._is_imported(guessed), (
                    f"A guess must be a whole state, but `state_faults` refuses {guessed.table}."
                )

    def test_two_states_with_one_view_give_the_same_answers(self) -> None:
        for rng in self.seeds(4) if self.rules.SECRETS else ():
            positions = list(self._positions(rng))
            looked_at = rng.sample(positions, min(len(positions), _LOOKED_AT))
            for position in positions:
                seat = rng.randrange(len(position.names))
                if (twin := self._guess(rng, position, seat)) is None:
                    return
                if position in looked_at:
                    self._compare_answers(rng, position, twin, seat)
                # The same state twice shows what an event tells of the chance in a move.
                for other in (twin, position):
                    self._compare_moves(rng, position, other, seat)

    def _answer(self, route: str, position: Position, body: Data) -> bytes:
        token = self.tokens.seal(Playthrough(self.rules, b"", position))
        answer = self.api.send(route, body | {"token": token})
        own_token = answer.json.get("token", "") if answer.is_json else ""
        return bytes(answer.data.replace(own_token.encode(), b""))

    def _compare_answers(self, rng: Random, one: Position, other: Position, seat: int) -> None:
        requests: list[tuple[str, Data]] = [("moves", _ALL), ("picture", {})]
        requests += [("suggest", {"level": level, "count": 10}) for level in ("easy", "strong")]
        if self.offers("explain"):
            spots = [spot.id for spot in one.board.plan.spots]
            requests += [("explain", {"spots": [rng.choice(spots)]}) for _ in range(3)]
        for route, body in (each for each in requests if self.offers(each[0])):
            for sight in ({"viewer": one.names[seat]}, {"public": True}):
                answers = {self._answer(route, each, body | sight) for each in (one, other)}
                assert len(answers) == 1, (
                    f"`{route}` with {sight} tells {one.table} from {other.table}, though seat "
                    f"{seat} has one view of both. The public must know no more than a seat. {PURE}"
                )

    def _compare_moves(self, rng: Random, one: Position, other: Position, seat: int) -> None:
        """A move may show something, but then the view has it too."""
        rules, pair = self.rules, (one, other)
        possible = set(rules.legal_moves(other))
        if not (legal := [move for move in rules.legal_moves(one) if move in possible]):
            return
        move, chances = pick(rng, legal), [table_chance(rules, rng) for _ in pair]
        after = [
            applied(rules, x, move, chance)[0] for x, chance in zip(pair, chances, strict=True)
        ]
        if any(each.seat is None for each in after):
            return
        if after[0].seen_from(seat).table == after[1].seen_from(seat).table:
            body = {"moves": [plain(move)], "viewer": one.names[seat]}
            first, second = (
                msgspec.json.decode(self._answer("moves", position, body | sent(chance)))
                for position, chance in zip(pair, chances, strict=True)
            )
            assert first["events"] == second["events"], (
                f"After {move}, seat {seat} is told what its view does not show: {first['events']} "
                f"or {second['events']}. Make such an event `Private` for the seats that may "
                "know it, and keep what it shows in their views."
            )
            assert first == second, f"After {move}, one view gives two answers. {PURE}"
