"""Damaged states, boards, records, counts and tokens get a 4xx, or else a game that can go on."""

from collections.abc import Iterator
from copy import deepcopy
from random import Random
from typing import Any

from referee.conformance.clients import Data
from referee.conformance.failures import failing_as
from referee.conformance.play import PlayChecks

_ODD: list[Any] = [
    *(None, True, False, -1, 0, 1, 2, 2.0, 2.5, 7, 999, 10**12, 1e308),
    *("", " ", "A1", "\ud800", "\x00", "é" * 41, "<&\uffff>", [], {}, [[]], {"type": 1}),
]
_GUARDS = "Let `state_faults`, `board_faults` or a field's limits bar what your code cannot take."
_UNPLAYABLE = "`{}` accepts {}, but that game cannot be played on. {}"


def _slots(value: Any) -> Iterator[tuple[Any, Any]]:
    """Every place in a document that holds a value."""
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from _slots(value[key])


def mutated(rng: Random, document: Data) -> Data:
    document = deepcopy(document)
    for _ in range(rng.choice([1, 1, 1, 2, 4])):
        if not (everywhere := list(_slots(document))):
            break
        holder, key = rng.choice(everywhere)
        value, luck = holder[key], rng.random()
        if luck < 0.15:
            del holder[key]
        elif luck < 0.3:
            holder[key] = deepcopy(rng.choice(_ODD))
        elif isinstance(value, bool):
            holder[key] = not value
        elif isinstance(value, int):
            holder[key] = value + rng.choice([-2, -1, 1, 2])
        elif isinstance(value, list) and value and luck < 0.6:
            longer = [*value, deepcopy(rng.choice(value))]
            holder[key] = rng.choice([value[::-1], value[:-1], longer])
        else:  # A value of the same kind from elsewhere gets past the schema.
            alike = [
                h[k]
                for h, k in everywhere
                if k == key or (isinstance(h[k], str) and isinstance(value, str | None))
            ]
            holder[key] = deepcopy(rng.choice(alike))
    return document


class DamageChecks(PlayChecks):
    def test_damaged_input_is_refused_or_playable(self) -> None:
        outcomes = set()
        for rng in self.seeds(12):
            record = self.some_record(rng, rng.randint(1, 60))
            position = self.api.ok("replay", record)
            for route, body in self._damaged(rng, record, position):
                with failing_as("Damaged input to `{}` must be refused. {}", route, _GUARDS):
                    answer = self.api.send(route, body)
                outcomes.add(answer.status_code)
                if "token" in answer.json and rng.random() < 0.4:
                    with failing_as(_UNPLAYABLE, route, body, _GUARDS):
                        self._play_on(rng, answer.json["token"])
            token = position["token"]
            for _ in range(10):
                at, put = rng.randrange(len(token)), rng.choice(["", "A", "-", "=", " ", "é"])
                if (changed := token[:at] + put + token[at + rng.choice([0, 1, 9999]) :]) != token:
                    assert (
                        self.api.refused("moves", {"token": changed})["code"] == "invalid_token"
                    ), "A damaged token is not refused as one. That is the referee's fault."
        self._check_outcomes(outcomes)

    def _check_outcomes(self, statuses: set[int]) -> None:
        assert statuses - {200} == {422}, (
            f"Damaged input must get 422 or a game, and some of it 422, but it got {statuses}."
        )

    def _damaged(self, rng: Random, record: Data, position: Data) -> Iterator[tuple[str, Data]]:
        if self.offers("import"):
            body = self.import_body(position, record["setup"])
            body["state"] = self._as_sent(rng, body["state"])
            for part, count in (("state", 25), ("custom_board", 4 * ("custom_board" in body))):
                yield from (
                    ("import", body | {part: mutated(rng, body[part])}) for _ in range(count)
                )
        setup = self.start_body(rng, record["setup"])
        yield from (("start", mutated(rng, setup)) for _ in range(6))
        yield from (("replay", mutated(rng, record)) for _ in range(4))
        moves = self.moves_body(rng, position, position["legal_moves"][:1])
        yield from (("moves", mutated(rng, moves)) for _ in range(4))
        if tables := list(self.served.contract.table_routes.items()):
            kind, route = rng.choice(tables)
            yield from ((f"score/{kind}", mutated(rng, route.example)) for _ in range(6))

    def _as_sent(self, rng: Random, state: Data) -> Data:
        return state

    def _play_on(self, rng: Random, token: str) -> None:
        if self.offers("picture"):
            assert self.api.send("picture", {"token": token}).status_code == 200, (
                "`draw` gives no picture."
            )
        self.api.ok("suggest", {"token": token, "level": rng.choice(["easy", "strong"])})
        position = self.tokens.open(token).position
        self.play_and_check(rng, position, lenient=True)
