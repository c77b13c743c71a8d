"""The board's fields and claims by their numbers, and the distances between them."""

from collections.abc import Container, Iterable
from functools import lru_cache

from referee.games.yukon.board import Board

Chain = tuple[int, ...]

NO_WAY = 9999
_CHARTS_KEPT = 4


class Chart:
    def __init__(self, board: Board) -> None:
        data = board.data
        self.claims = data.claims
        self.claim_numbers = {claim.id: number for number, claim in enumerate(data.claims)}
        self.fields = {field.id: number for number, field in enumerate(data.fields)}
        self.rings = [frozenset(self.chain(ring)) for ring in board.rings.values()]
        self.neighbours = [sorted(self.chain(board.neighbours[field])) for field in self.fields]
        self._nearby: dict[int, list[tuple[int, int]]] = {}

    def chain(self, fields: Iterable[str]) -> Chain:
        return tuple(map(self.fields.__getitem__, fields))

    def distances(
        self, origins: Iterable[int], slow: Container[int] = (), delay: int = 0
    ) -> list[int]:
        """The steps between each field and the nearest origin. `slow` fields take more."""
        distances = [NO_WAY] * len(self.neighbours)
        due = {0: list(origins)}
        for field in due[0]:
            distances[field] = 0
        while due:
            steps = min(due)
            onward = due.setdefault(steps + 1, [])
            for field in due.pop(steps):
                for neighbour in self.neighbours[field]:
                    if distances[neighbour] == NO_WAY:
                        if neighbour in slow:
                            distances[neighbour] = steps + 1 + delay
                            due.setdefault(steps + 1 + delay, []).append(neighbour)
                        else:
                            distances[neighbour] = steps + 1
                            onward.append(neighbour)
            if not onward:
                del due[steps + 1]
        return distances

    def claims_from(self, origins: Iterable[int]) -> list[tuple[int, int]]:
        """The steps to each ring that can be reached, with its claim, nearest first."""
        steps_to = self.distances(origins).__getitem__
        found = [(min(map(steps_to, ring)), claim) for claim, ring in enumerate(self.rings)]
        return sorted(each for each in found if each[0] < NO_WAY)

    def nearby(self, claim: int) -> list[tuple[int, int]]:
        """`claims_from` a claim's ring."""
        if claim not in self._nearby:
            self._nearby[claim] = self.claims_from(self.rings[claim])
        return self._nearby[claim]

    def leading(self, chain: Chain, claim: int) -> int:
        """How many stones in a row, counted from the chain's last, are on a claim's ring."""
        ring, count = self.rings[claim], 0
        for field in reversed(chain):
            if field not in ring:
                break
            count += 1
        return count

    def claims_by_pips(self, chain: Chain, stones: int) -> list[tuple[int, int]]:
        """Roughly the pips that a team needs to enclose each claim, with the claim."""
        found = []
        for steps, claim in self.claims_from((chain[0], chain[-1])):
            if steps:
                found.append((steps + stones - 1, claim))
            else:
                on_ring = max(self.leading(chain, claim), self.leading(chain[::-1], claim))
                found.append((stones - on_ring, claim))
        return sorted(found)


chart_of = lru_cache(_CHARTS_KEPT)(Chart)
