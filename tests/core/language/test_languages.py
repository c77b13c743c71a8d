"""The same game in each language. The Dutch that is expected here is model-labelled."""

import pickle
import re
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import msgspec
import pytest

import referee
from referee.core.errors import Invalid, Refusal
from referee.core.language import find_language, number, quotient, silently, speaking, spoken
from referee.core.rules.shapes import type_of
from referee.games import rocket, yukon
from tests.conformance.kit import every_game, knowledge, pick, plain, random_setup, seeds

OFFERS = {
    "extend": "extend",
    "take_token": "take a token",
    "place_station": "place a station",
    "move_station": "move a station",
    "pass": "pass",
    "call_veto": "call a veto",
    "bid": "bid",
    "start": "start",
    "roll": "roll",
    "enter": "bring in",
    "step": "step",
    "claim": "claim",
}


def random_play(game, count):
    """Each position of some games on small boards, with its legal moves and the one played."""
    for rng in seeds(count):
        setup = random_setup(game, rng)
        position, _ = game.start(msgspec.convert(setup, game.SHAPES.setup))
        while legal := game.legal_moves(position):
            move, die = pick(rng, legal, type), rng.randint(1, 6)
            throw = (lambda die=die: die) if game.referee_throws(position) else None
            yield rng, position, legal, move, throw
            position, _ = game.apply(position, move, throw)


def told(game, position, move, throw):
    """All that the referee says about a move: its sentences, and the rest."""
    try:
        parts = plain(game.apply(position, move, throw)[1])
    except Refusal as refusal:
        parts = [{"code": refusal.code, "rule": refusal.rule, "text": refusal.detail}]
    return [game.prompt(position), *(part.pop("text") for part in parts)], parts


@every_game
def test_a_language_changes_every_sentence_and_nothing_else(game):
    for rng, position, _, move, throw in random_play(game, 10):
        board, state = plain(position.board.data), plain(game.describe(position))
        other = msgspec.convert(knowledge(game).random_move(rng, board, state), game.SHAPES.move)
        for each in (move, other):
            english, facts = told(game, position, each, throw)
            with speaking("nl"):
                dutch, same_facts = told(game, position, each, throw)
            assert facts == same_facts
            assert not re.search(r"[_{}%]|option", " ".join(english + dutch))
            for sentence in dutch:
                assert sentence not in english
                assert not re.search(r"\b(the|and|or|a|shares?|tokens?|pips?)\b|\d,\d{3}", sentence)


@every_game
def test_silence_empties_every_sentence_and_changes_nothing_else(game):
    for rng, position, _, move, throw in random_play(game, 10):
        board, state = plain(position.board.data), plain(game.describe(position))
        other = msgspec.convert(knowledge(game).random_move(rng, board, state), game.SHAPES.move)
        with silently():
            after, _ = game.apply(position, move, throw)
            unsaid = [told(game, position, each, throw) for each in (move, other)]
        assert game.snapshot(after) == game.snapshot(game.apply(position, move, throw)[0])
        for each, (blanks, same_facts) in zip((move, other), unsaid, strict=True):
            sentences, facts = told(game, position, each, throw)
            assert facts == same_facts
            assert all(sentences)
            assert not "".join(blanks).strip()


@every_game
def test_a_prompt_offers_just_what_is_legal(game):
    for _, position, legal, _, _ in random_play(game, 60):
        offer = re.sub(".* wants to .*:", "", game.prompt(position))
        assert {type for type, words in OFFERS.items() if words in offer} == {*map(type_of, legal)}


def test_a_sum_and_a_warning_in_both_languages():
    holders = [rocket.MergerHolder(name, 11) for name in ("Ann", "Bob", "Cas")]
    counts = rocket.MergerCounts(
        places=5,
        players=[rocket.MergerHolder("Dirk", 1200), *holders],
        options=rocket.Options(rounding=1),
    )
    assert rocket.score(counts).payouts[0].text == (
        "The line merges, and pays for 5 places: 5 × 1,000 = 5,000. "
        "Dirk is first with 1,200 shares: 5,000. Ann, Bob and Cas tie for second with 11 shares: "
        "2,500 / 3 = 833.33, rounded down to 833 each."
    )
    with speaking("nl"):
        score = rocket.score(counts)
    assert score.payouts[0].text == (
        "De lijn fuseert en betaalt uit voor 5 plaatsen: 5 × 1.000 = 5.000. "
        "Dirk is eerste met 1.200 aandelen: 5.000. Ann, Bob en Cas delen de tweede plaats met "
        "11 aandelen: 2.500 / 3 = 833,33, naar beneden afgerond op 833 per persoon."
    )
    assert score.warnings[0].text.startswith("Dat zijn samen 1.233 aandelen van één lijn")
    assert pickle.loads(pickle.dumps(score)) == score


def test_a_board_is_faulted_in_dutch_and_a_request_in_english():
    def detail(**setup):
        with speaking("nl"), pytest.raises(Invalid) as refused:
            yukon.start(yukon.Setup(**{"players": ["Ann", "Bob"]} | setup))
        return pickle.loads(pickle.dumps(refused.value)).detail

    board = yukon.BoardData(team_size=0, starts=[], claims=[], fields=[])
    assert detail(custom_board=board).endswith(": Moet minstens 1 zijn. (En nog 2.)")
    assert detail(players=["Ann"] * 7).endswith("2 to 6 players, not 7. (6 more in errors.)")
    assert detail(board="nile") == '/board: There is no board "nile". Choose yukon.'


def test_finding_a_language():
    tags = ["nl", "NL-be", "nl_NL", "en-GB", "fr", "nld", "", "nl-", "nl\n", "../nl"]
    assert list(map(find_language, tags)) == ["nl", "nl", "nl", "en", *[None] * 6]


def test_a_language_holds_for_its_own_block_and_thread():
    with ThreadPoolExecutor(1) as pool:
        pool.submit(int).result()
        with speaking("nl"):
            assert (number(-2000), quotient(2501, 2)) == ("-2.000", "1.250,50")
            assert pool.submit(number, -2000).result() == "-2,000"
    with pytest.raises(ValueError, match="en, nl"), speaking("fr"):
        pass
    assert spoken() == "en"


def test_another_language_is_files_alone(tmp_path):
    ignored = shutil.ignore_patterns("web", "__pycache__")
    shutil.copytree(Path(referee.__file__).parent, tmp_path / "referee", ignore=ignored)
    for dutch in tmp_path.rglob("nl.po"):
        text = dutch.read_text("utf-8").replace('msgstr "."', 'msgstr "\'"')
        dutch.with_stem("gsw").write_text(text.replace("aandelen", "Aktie"), "utf-8")
    program = """
from referee.core.language import find_language, speaking
from referee.games.rocket.words.pieces import shares
with speaking(find_language("gsw-CH")):
    print(shares(2000))
"""
    said = subprocess.check_output([sys.executable, "-c", program], cwd=tmp_path, text=True)
    assert said == "2'000 Aktie\n"
