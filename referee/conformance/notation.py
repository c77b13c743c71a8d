"""Notation, labels and reasons."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from itertools import product
from random import Random

from msgspec.structs import astuple

from referee.conformance.chance import table_chance
from referee.conformance.clients import Data
from referee.conformance.failures import PURE, failing_as, refusal_from
from referee.conformance.subject import Subject, pick
from referee.core.errors import RefereeError
from referee.core.language import languages, speaking
from referee.core.notation import Explanation, Typed, explain, labels
from referee.core.notation.matching import choose
from referee.core.notation.syntax import MOST_MOVES
from referee.core.playthrough import AnyPlaythrough
from referee.core.rules.shapes import BaseMove


class NotationChecks(Subject):
    def stages(self, rng: Random, plies: int = 120) -> Iterator[AnyPlaythrough]:
        rules = self.rules
        now = self.some_start(rng)
        yield now
        while now.ply < plies and (legal := rules.legal_moves(now.position)):
            move = pick(rng, legal)
            with failing_as("`legal_moves` lists {}, but making that move fails.", move):
                now = now.play([move], chance=table_chance(rules, rng) or ())
            yield now

    def test_the_notation_of_every_legal_move_reads_back_as_that_move(self) -> None:
        for rng in self.seeds(16):
            for now in self.stages(rng):
                legal = list(self.rules.legal_moves(now.position))[:MOST_MOVES]
                with speaking(rng.choice(languages())):
                    labelled = labels(self.rules, now.position, legal)
                    typed = rng.choice([",", "; ", "\r\n"]).join(each.notation for each in labelled)
                    with failing_as("The legal moves cannot be typed as {!r}.", typed):
                        read = now.read(typed)
                for move, found, label in zip(legal, read, labelled, strict=True):
                    assert (found.full if isinstance(found, Typed) else found) == move, (
                        f"{move} is typed {label.notation!r}, which reads as {found}. Moves must "
                        "differ in more than letter case, and hold the types that they declare."
                    )
                for text, count in Counter(each.text for each in labelled).items():
                    assert count == 1, f"`label` gives {count} legal moves the same text, {text!r}."

    def test_every_label_reads_back_as_its_move(self) -> None:
        tried: set[tuple[str, str, BaseMove]] = set()
        for rng in self.seeds(3):
            for now, language in product(self.stages(rng, 60), languages()):
                legal = self.rules.legal_moves(now.position)
                with speaking(language):
                    for move, label in zip(legal, labels(self.rules, now.position), strict=True):
                        if (language, label.text, move) not in tried:
                            tried.add((language, label.text, move))
                            self._check_label(now, move, label.text)

    def _check_label(self, now: AnyPlaythrough, move: BaseMove, text: str) -> None:
        found: object
        try:
            found = [
                choose(self.rules, now.position, sent) if isinstance(sent, Typed) else sent
                for sent in now.read(text)
            ]
        except RefereeError as error:
            found = error.detail
        assert found == [move], (
            f"The label {text!r} of {move} does not read back as that move, but gives: {found} "
            "A label must be one line of its own words, and not the notation of another move."
        )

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
        assert spots, "`plan` has no spots."
        used = [spot for each in labelled for spot in each.spots]
        assert set(used) <= set(spots), (
            f"`taps` gives spots that `plan` lacks: {sorted(set(used) - set(spots))}."
        )
        for count in (1, 2):
            tapped = [rng.choice(rng.choice([spots, used or spots])) for _ in range(count)]
            found = explain(rules, now.position, tapped)
            assert [astuple(each) for each in found.moves] == [
                (move, each.notation, each.text, each.spots)
                for move, each in zip(legal, labelled, strict=True)
                if set(tapped) <= set(each.spots)
            ], (
                f"A tap on {tapped} does not find just the legal moves whose `taps` have those. "
                "The ids of spots must differ in more than letter case."
            )
            self._check_reasons(found)
            for each in found.refusals:
                given = refusal_from(partial(now.play, [each.move]), each.move)
                assert (given.code, given.rule, given.detail) == (
                    each.code,
                    each.rule,
                    each.detail,
                ), f"`refusal` gives two different reasons for {each.move} in one state. {PURE}"

    def _bars_spelling(self, problem: Data) -> bool:
        return problem.get("code") == "invalid_request"

    def _check_reasons(self, found: Explanation) -> None:
        assert len(found.refusals) <= (0 if found.moves else 3), (
            "A tap must give legal moves or up to three reasons, and not both."
        )

    def test_what_was_played_is_the_record_whatever_its_spelling(self) -> None:
        for rng in self.seeds(4):
            record = self.some_record(rng, 80)
            replayed = self.api.ok("replay", record | {"include": ["played"]})
            played = replayed["played"]
            assert [each["move"] for each in played] == record["moves"], (
                "The moves come back from `replay` changed. They must differ in more than letter "
                "case, and hold the types that they declare."
            )
            assert [each["ply"] for each in played] == list(range(1, replayed["ply"] + 1)), (
                "`replay` does not count one ply for each move."
            )

            shouted = [
                {
                    k: f" {v.upper()}" if type(v) is str and k != "type" else v
                    for k, v in move.items()
                }
                | {"player": each["player"].lower()}
                for move, each in zip(record["moves"], played, strict=True)
            ]
            body = record | {"moves": [], "include": ["played"]}
            answer = self.api.send("replay", body | {"moves": shouted}).json
            # A field's own pattern or length may bar such a spelling.
            assert answer.get("played") == played or self._bars_spelling(answer), (
                "A move's strings must match whatever their letter case, but in capitals the "
                f"record gives: {answer.get('detail', 'other moves')}"
            )
            typed = "\n".join(each["notation"] for each in played)
            assert self.api.ok("replay", body | {"notation": typed}) == replayed, (
                f"The record gives another game when it is typed: {typed!r}. {PURE}"
            )
