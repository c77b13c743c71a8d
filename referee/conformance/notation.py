"""Notation, labels and reasons."""

from collections.abc import Iterator
from random import Random

import msgspec
import pytest
from msgspec.structs import astuple

from referee.conformance.clients import Data
from referee.conformance.subject import Subject, pick
from referee.core.errors import Refusal
from referee.core.language import languages, speaking
from referee.core.notation import Explanation, explain, labels
from referee.core.notation.syntax import MOST_MOVES
from referee.core.playthrough import AnyPlaythrough, begin


class NotationChecks(Subject):
    def stages(self, rng: Random, plies: int = 120) -> Iterator[AnyPlaythrough]:
        rules = self.rules
        now = begin(rules, *rules.start(msgspec.convert(self.whole_setup(rng), rules.SHAPES.setup)))
        yield now
        while now.ply < plies and (legal := rules.legal_moves(now.position)):
            now = now.play([pick(rng, legal)])
            yield now

    def test_the_notation_of_every_legal_move_reads_back_as_that_move(self) -> None:
        for rng in self.seeds(16):
            for now in self.stages(rng):
                legal = list(self.rules.legal_moves(now.position))[:MOST_MOVES]
                with speaking(rng.choice(languages())):
                    labelled = labels(self.rules, now.position, legal)
                    typed = rng.choice([",", "; ", "\r\n"]).join(each.notation for each in labelled)
                    assert now.read(typed) == legal
                assert len({each.text for each in labelled}) == len(labelled), "Two buttons match."

    def test_explain_agrees_with_the_legal_moves_and_the_refusals(self) -> None:
        for rng in self.seeds(14) if self.offers("explain") else ():
            stages = list(self.stages(rng))
            for now in stages:
                self._check_taps(rng, now)
            labelled = (each for now in stages for each in labels(self.rules, now.position))
            assert any(each.spots for each in labelled), "No move has a spot: override `taps`."

    def _check_taps(self, rng: Random, now: AnyPlaythrough) -> None:
        rules = self.rules
        legal, labelled = rules.legal_moves(now.position), labels(rules, now.position)
        spots = [spot.id for spot in rules.layout(now.position.board).spots]
        used = [spot for each in labelled for spot in each.spots]
        assert set(used) <= set(spots)
        for count in (1, 2):
            tapped = [rng.choice(rng.choice([spots, used or spots])) for _ in range(count)]
            found = explain(rules, now.position, tapped)
            assert [astuple(each) for each in found.moves] == [
                (move, each.notation, each.text, each.spots)
                for move, each in zip(legal, labelled, strict=True)
                if set(tapped) <= set(each.spots)
            ]
            self._check_reasons(found)
            for each in found.refusals:
                with pytest.raises(Refusal) as refused:
                    now.play([each.move])
                given = refused.value
                assert (given.code, given.rule, given.detail) == (each.code, each.rule, each.detail)

    def _bars_spelling(self, problem: Data) -> bool:
        return problem.get("code") == "invalid_request"

    def _check_reasons(self, found: Explanation) -> None:
        assert len(found.refusals) <= (0 if found.moves else 3)

    def test_what_was_played_is_the_record_whatever_its_spelling(self) -> None:
        for rng in self.seeds(4):
            record = self.some_record(rng, 80)
            replayed = self.api.ok("replay", record | {"include": ["played"]})
            played = replayed["played"]
            assert [each["move"] for each in played] == record["moves"]
            assert [each["ply"] for each in played] == list(range(1, replayed["ply"] + 1))

            shouted = [
                {
                    k: f" {v.upper()}" if type(v) is str and k != "type" else v
                    for k, v in move.items()
                }
                | {"player": each["player"].lower()}
                for move, each in zip(record["moves"], played, strict=True)
            ]
            body = {"setup": record["setup"], "include": ["played"]}
            answer = self.api.send("replay", body | {"moves": shouted}).json
            # A field's own pattern or length may bar such a spelling.
            assert answer.get("played") == played or self._bars_spelling(answer)
            typed = "\n".join(each["notation"] for each in played)
            assert self.api.ok("replay", body | {"notation": typed}) == replayed
