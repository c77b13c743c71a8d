"""What a move leads to: alpha-beta, with the rivals as one side and chance averaged."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from math import inf
from typing import Generic, NamedTuple

from referee.core.advice.guide import Guide
from referee.core.advice.work import OverBudget, Work
from referee.core.rules.chance import TrialChance, Wanted
from referee.core.rules.protocol import AnyPosition, PositionT, Rules
from referee.core.rules.shapes import FACES, BaseMove

SAMPLES = len(FACES)
"""How many outcomes of chance are tried, in all the guesses together."""
_MOST_PLIES = 100
_VISIT = 4


class Node:
    """A position, with all that the search has found out about it so far."""

    __slots__ = ("branches", "guess", "lead", "moves", "player", "position", "throws", "untried")

    def __init__(self, position: AnyPosition, player: str | None, guess: int, throws: int) -> None:
        self.position, self.player, self.guess = position, player, guess
        self.throws = throws
        """How many moves on the way here met chance."""
        self.lead: float | None = None
        self.moves: list[BaseMove] = []
        self.untried: Iterator[BaseMove] | None = None
        self.branches: dict[BaseMove, list[_Branch]] = {}


class _Branch(NamedTuple):
    node: Node
    steps: int


class Tree(Generic[PositionT]):
    """It is kept from one depth to the next. It raises `OverBudget` once `limit` is passed."""

    def __init__(
        self, rules: Rules[PositionT], guide: Guide[PositionT], work: Work, limit: int
    ) -> None:
        self._rules, self._guide, self._work, self._limit = rules, guide, work, limit
        self._player = rules.to_act(guide.guesses[0])
        self._roots = [Node(each, self._player, n, 0) for n, each in enumerate(guide.guesses)]
        self._samples = max(1, SAMPLES // len(self._roots))
        self._replies: dict[BaseMove, Counter[BaseMove]] = {}
        self.horizons = 0
        """How often it has stopped short of the game's end."""

    def leads(self, move: BaseMove, depth: int, least: float = -inf) -> list[float]:
        """For each guess. A lone lead of `least` or less says only that the move is no better."""
        least = least if len(self._roots) == 1 else -inf
        return [self._after(root, move, depth, least, inf, 0) for root in self._roots]

    def ends_game(self, move: BaseMove) -> bool:
        """Whether a move that has been searched is sure to."""
        return all(
            move in root.branches and all(each.node.player is None for each in root.branches[move])
            for root in self._roots
        )

    def _after(
        self, node: Node, move: BaseMove, depth: int, low: float, high: float, plies: int
    ) -> float:
        self._work.add(_VISIT)
        if self._work.done > self._limit:
            raise OverBudget
        if (branches := node.branches.get(move)) is None:
            branches = node.branches[move] = self._branch(node, move)
        if len(branches) > 1:
            low, high = -inf, inf
        total = 0.0
        for child, steps in branches:
            total += self._lead(child, move, depth - steps, low, high, plies + 1)
        return total / len(branches)

    def _branch(self, node: Node, move: BaseMove) -> list[_Branch]:
        branches = []
        for sample in range(self._samples):
            chance = _Sample(node.guess * self._samples + sample, node.throws)
            after = self._guide.after(node.position, move, chance)
            throws = node.throws + bool(chance.outcomes)
            child = Node(after, self._rules.to_act(after), node.guess, throws)
            is_step = self._guide.is_step(node.position, after, bool(chance.outcomes))
            branches.append(_Branch(child, is_step))
            if not chance.outcomes:
                break
        return branches

    def _lead(
        self, node: Node, last: BaseMove, depth: int, low: float, high: float, plies: int
    ) -> float:
        if node.player is None or not depth or plies == _MOST_PLIES:
            self.horizons += node.player is not None
            if node.lead is None:
                node.lead = self._guide.lead(node.position)
            return node.lead
        is_own = node.player == self._player
        best, chosen = -inf if is_own else inf, 0
        for index, move in enumerate(self._options(node, last)):
            lead = self._after(node, move, depth, low, high, plies)
            if lead > best if is_own else lead < best:
                best, chosen = lead, index
                low, high = (max(low, lead), high) if is_own else (low, min(high, lead))
                if low >= high:
                    break
        node.moves.insert(0, node.moves.pop(chosen))
        if not self._guide.ranks:
            self._replies[last][node.moves[0]] += 1
        return best

    def _options(self, node: Node, last: BaseMove) -> Iterator[BaseMove]:
        """The best at the last depth comes first, and then those that often answered `last`."""
        if node.untried is None:
            options = self._guide.options(node.position)
            if not self._guide.ranks:
                replies = self._replies.setdefault(last, Counter())
                options = sorted(options, key=lambda move: -replies.get(move, 0))
            node.untried = iter(options)
        yield from node.moves
        for move in node.untried:
            node.moves.append(move)
            yield move


class _Sample(TrialChance):
    """The samples of one throw share out its first outcome, so a lone die shows each face once.

    All moves meet the same samples, which makes them easier to compare.
    """

    def __init__(self, number: int, throws: int) -> None:
        super().__init__(number + SAMPLES * throws)
        self._share = _shares(throws)[number % SAMPLES]

    def _pick(self, names: Sequence[str], left: int, wanted: Wanted) -> int:
        index = super()._pick(names, left, wanted)
        return index if self.outcomes else (self._share * len(names) + index) // SAMPLES


@cache
def _shares(throws: int) -> list[int]:
    return TrialChance(-1 - throws).shuffle(range(SAMPLES))
