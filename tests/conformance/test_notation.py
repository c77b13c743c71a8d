"""Notation, labels and reasons, in random games of every registered game."""

import json
import re

import msgspec
import pytest

from referee.core.errors import Refusal
from referee.core.language import languages, speaking
from referee.core.notation import UnclearMove, explain, labels, read_moves
from referee.core.playthrough import begin
from tests.conformance.kit import every_game, pick, plain, random_record, random_setup, seeds
from tests.support.api import Api

pytestmark = every_game

# Separators, quotes, verbs and numbers.
ODD_IDS = [
    *("a b", "a, b", "a;b", 'say "a"', "a: b", "back\\slash", '"', ",", ":", " é ", "שלום"),
    *("pass", "veto", "bid", "take", "extend", "roll", "step", "enter", "start", "claim", "gooi"),
    *("1", "2", "3", "-1", "null", "steel"),
]


def with_odd_ids(rng, setup):
    """The same set-up, with other ids for many of the things that its board lists."""
    board = setup["custom_board"]
    ids = [
        x["id"] for part in board.values() if type(part) is list for x in part if type(x) is dict
    ]
    chosen = rng.sample(sorted(set(ids)), min(len(set(ids)), len(ODD_IDS)))
    text = json.dumps(setup)
    for old, new in zip(chosen, rng.sample(ODD_IDS, len(chosen)), strict=True):
        text = text.replace(json.dumps(old), json.dumps(new))
    return json.loads(text)


def stages(game, rng, *, bundled=False, odd=True, plies=120):
    setup = random_setup(game, rng, bundled=bundled)
    if odd and not bundled and rng.random() < 0.5:
        setup = with_odd_ids(rng, setup)
    now = begin(game, *game.start(msgspec.convert(setup, game.SHAPES.setup)))
    yield now
    while now.ply < plies and (legal := game.legal_moves(now.position)):
        now = now.play([pick(rng, legal, type)])
        yield now


@pytest.mark.fuzz
def test_the_notation_of_every_legal_move_reads_back_as_that_move(game):
    for number, rng in enumerate(seeds(16)):
        for now in stages(game, rng, bundled=number == 0, plies=40 if number == 0 else 120):
            with speaking(rng.choice(languages())):
                labelled = labels(game, now.position)
                typed = rng.choice([",", "; ", "\r\n"]).join(each.notation for each in labelled)
                assert now.read(typed) == game.legal_moves(now.position)
            assert len({each.text for each in labelled}) == len(labelled)


def test_explain_agrees_with_the_legal_moves_and_the_refusals(game):
    for number, rng in enumerate(seeds(14)):
        for now in stages(game, rng, bundled=number == 0, plies=30 if number == 0 else 120):
            legal = game.legal_moves(now.position)
            labelled = labels(game, now.position)
            spots = [spot.id for spot in game.layout(now.position.board).spots]
            used = [spot for each in labelled for spot in each.spots]
            assert set(used) <= set(spots)
            for count in (1, 2):
                tapped = [rng.choice(rng.choice([spots, used or spots])) for _ in range(count)]
                found = explain(game, now.position, tapped)
                assert [msgspec.structs.astuple(each) for each in found.moves] == [
                    (move, each.notation, each.text, each.spots)
                    for move, each in zip(legal, labelled, strict=True)
                    if set(tapped) <= set(each.spots)
                ]
                assert len(found.refusals) in ([0] if found.moves else [1, 2, 3])
                for each in found.refusals:
                    with pytest.raises(Refusal) as refused:
                        now.play([each.move])
                    given = refused.value
                    assert (given.code, given.rule, given.detail) == (
                        each.code,
                        each.rule,
                        each.detail,
                    )


def meant_by(typed, full_forms):
    """The rule for short forms, worked out plainly from the words of the full ones."""

    def fits(words):
        rest = iter(words)
        if words[0] in ("pass", "veto", "bid") and typed[0] != words[0]:
            return False
        if words[0] in ("enter", "step", "move") and typed[-1] != words[-1]:
            return False
        return all(word in rest for word in typed)

    fitting = [words for words in map(str.split, full_forms) if fits(words)]
    return [" ".join(words) for words in fitting if len(words) == min(map(len, fitting))]


def test_a_short_form_means_the_legal_move_that_leaves_out_the_fewest_words(game):
    for rng in seeds(14):
        for now in stages(game, rng, odd=False):
            full_forms = [each.notation for each in labels(game, now.position)]
            for full in rng.sample(full_forms, min(3, len(full_forms))):
                typed = [word for word in full.split() if rng.random() < 0.6]
                if typed in ([], ["roll"]):
                    continue
                expected = meant_by(typed, full_forms)
                moves = read_moves(game, now.position, "  ".join(typed).swapcase())
                if len(expected) == 1:
                    assert now.play(moves).written()[-1].notation == expected[0]
                    continue
                with pytest.raises((UnclearMove, Refusal)) as refused:
                    now.play(moves)
                assert (refused.value.code == "ambiguous_move") == bool(expected)
                if expected:
                    assert refused.value.candidates == expected[:20]


def test_what_was_played_is_the_record_whatever_its_spelling(game):
    api = Api(game.FACTS.id)
    for rng in seeds(4):
        record = random_record(game, rng, with_odd_ids(rng, random_setup(game, rng)), 80)
        replayed = api.ok("replay", record | {"include": ["played"]})
        played = replayed["played"]
        assert [each["move"] for each in played] == record["moves"]
        assert [each["ply"] for each in played] == list(range(1, replayed["ply"] + 1))

        shouted = [
            {key: v.upper() if type(v) is str and key != "type" else v for key, v in move.items()}
            | {"player": each["player"].lower()}
            for move, each in zip(record["moves"], played, strict=True)
        ]
        body = {"setup": record["setup"], "include": ["played"]}
        assert api.ok("replay", body | {"moves": shouted})["played"] == played
        typed = "\n".join(each["notation"] for each in played)
        assert api.ok("replay", body | {"notation": typed}) == replayed


def wordless(answer):
    return re.sub(r'"(text|prompt)": "([^"\\]|\\.)*"', "", json.dumps(plain(answer)))


def test_language_and_include_change_no_id_or_token(game):
    api = Api(game.FACTS.id)
    for rng in seeds(3):
        record = random_record(game, rng, random_setup(game, rng, bundled=True), 60)
        last = api.ok("replay", record)
        for route, body in [
            ("replay", record),
            ("import", {"state": last["state"]}),
            ("moves", {"token": last["token"], "moves": last["legal_moves"][:1]}),
        ]:
            english = api.ok(route, body)
            dutch = api.ok(route, body | {"language": "nl", "include": ["played", "labels"]})
            assert not english.keys() & {"played", "labels"}
            assert len(dutch.pop("labels")) == len(dutch["legal_moves"])
            assert len(dutch.pop("played")) == len(body.get("moves", []))
            assert dutch["prompt"] != english["prompt"]
            assert wordless(dutch) == wordless(english)
