"""Moves as people type them in a chat."""

import json

import msgspec
import pytest
from msgspec.structs import replace

from referee.core.language import languages, speaking
from referee.core.notation import labels
from referee.core.playthrough import begin
from referee.games import GAMES
from tests.core.notation.support import STARTED, VETO, rocket, yukon
from tests.games.rocket import scene as rocket_scene
from tests.games.yukon import scene as yukon_scene
from tests.support.api import Api
from tests.support.processes import ROOT, share_of

G6, H9, STEEL = "extend mr G6", "place H9", "take derby steel"
NEVER_PLAYED = ("unreadable_move", "not_your_turn", "unknown_line", "unknown_hex")


def record(name):
    return json.loads((ROOT / f"tests/fixtures/typed/typed-{name}.record.json").read_bytes())


@pytest.fixture(scope="module")
def start():
    return rocket()


@pytest.fixture(scope="module")
def veto():
    return rocket(VETO)


@pytest.mark.parametrize(
    ("name", "full"),
    [
        ("full-stop", [G6]),
        ("label", [STEEL, G6]),
        ("mention", [G6]),
        ("numbered-list", [G6, H9]),
        ("smart-quotes", [G6]),
    ],
)
def test_a_record_from_a_chat_replays(name, full):
    body = record(name) | {"include": ["played"]}
    assert [each["notation"] for each in Api(body["game"]).ok("replay", body)["played"]] == full


@pytest.mark.parametrize(
    ("full", "texts"),
    [
        (G6, ["G6!", "G6...", "G6 .", "extend mr G6.", "1) G6", "(1) G6", "1.G6", "- G6", "•G6"]),
        (G6, ["* G6", "`G6`", "`G6`.", "**G6**", "*G6*", "_G6_", "'G6'", "“G6”", '"G6".']),
        (G6, ["```\nG6\n```", "```G6```", "@Ann G6", "@ann: G6!", "**Ann:** G6", "*Ann:* G6"]),
        (G6, ["1. Ann: G6", "Ann: 1. G6", "- @Ann: `extend mr G6`.", "`Ann: G6`", "**1. G6**"]),
        (G6, ["extend Midland to G6", "Extend the Midland line to G6.", "Midland -> G6"]),
        (G6, ["extend to G6", "I extend mr G6", "Ann: I\u2019ll extend **Midland** to `G6`"]),
        (G6, ['"Extend Midland to G6"', "extend “Midland” to G6", "\tExtend  Midland to\u00a0G6 "]),
        (STEEL, ["Take steel from Derby", "steel from derby", "take a steel token in Derby"]),
        (H9, ["Place a station on H9", "station at H9", "build a station on h9", "place on H9"]),
        (f"{G6}, {H9}", ["`G6, H9`", "“G6, H9”", "- G6\r\n- H9", "G6, then place H9."]),
        (f"{H9}, move H9 H11", ["H9, Move the station from H9 to H11", "H9; H9→H11"]),
        (f"{H9}, move H9 H11", ["H9, move to H11 from H9", "H9, move my station to H11"]),
    ],
)
def test_what_is_read(start, full, texts):
    assert {text: start.reads(text) for text in texts} == dict.fromkeys(texts, full)


def test_dutch_sentences_are_read_in_dutch_beside_english_ones(start, veto):
    typed = "Pak staal uit Derby. \n2. verleng de Midland naar G6, Place a station on H9"
    assert start.reads(typed, language="nl") == f"{STEEL}, {G6}, {H9}"
    typed = "Geen veto, Roep een veto uit, Bied 1 aandeel voor K6, ik pas!"
    assert veto.reads(typed, language="nl") == "pass, veto, bid 1 K6, pass"
    assert start.problem("Pak staal uit Derby")["code"] == "unreadable_move"


@pytest.mark.parametrize(
    "typed",
    [
        *("not G6", "G6?", "G6?!", "G6 ?", "place H9?", "Extend Midland to G6?", "no G6", "G6 not"),
        *("don't extend Midland to G6", "extend not G6", "G6 or H9", "G6. H9", "maybe G6", "!G6"),
        *("~~G6~~", "> G6", "*G6", "G6*", "(G6)", "G6, no", "Take no steel from Derby", "1 G6"),
        *("@Bob G6", "@Bob: G6", "@Nobody: G6", "Nobody: Take steel from Derby", "not @Ann: G6"),
        *("I G6", "station G6 mr", "Midland from G6", "take steel to Derby", "no, Ann: G6"),
    ],
)
def test_what_may_mean_something_else_is_not_played(start, typed):
    assert start.problem(typed)["code"] in NEVER_PLAYED


def test_no_veto_is_a_pass(veto):
    for typed in ("no veto", "No veto.", "Bob: no veto from me!", "I don\u2019t veto", "I pass"):
        assert veto.reads(typed) == "pass"
    for typed in ("Veto!", "Call a veto", "I veto that"):
        assert veto.reads(typed) == "veto"
    assert veto.reads("Cas: Veto!", assume_passes=True) == "pass, veto"
    assert rocket().reads("no veto, G6", assume_passes=True) == G6
    assert rocket().problem("no veto")["code"] == "wrong_phase"


@pytest.mark.parametrize(
    "typed", ["no, veto", "No. Veto!", "no\u2028veto", "no veto?", "veto?", "no pass", "no", "I"]
)
def test_a_doubtful_answer_is_neither_a_pass_nor_a_veto(veto, typed):
    assert veto.problem(typed)["code"] == "unreadable_move"


def test_what_is_denied_is_not_offered(veto):
    for typed, language, advice in [
        ("don't veto", "en", "You could type pass."),
        ("liever niet veto", "nl", "Typ bijvoorbeeld pass."),
    ]:
        problem = veto.problem(typed, language=language)
        assert problem["candidates"] == []
        assert problem["detail"].endswith(advice)


def test_a_question_is_told_so(start):
    problem = start.problem("G6?")
    assert "A question is never played." in problem["detail"]
    assert problem["candidates"] == [G6]


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        ("Take a token from Derby", "ambiguous_move"),
        ("Place a station", "ambiguous_move"),
        ("1. Derby.", "ambiguous_move"),
        ("Place a station on H7.", "next_to_locomotive"),
        ("Place a station on Z99", "unknown_hex"),
        ("Z99.", "unknown_hex"),
        ("Take steel from Paris", "unknown_city"),
        ("Extend Midland to H9", "out_of_reach"),
    ],
)
def test_a_sentence_is_refused_as_its_short_form_is(start, typed, code):
    assert start.problem(typed)["code"] == code


def test_the_number_of_an_item_is_no_bid_and_no_die():
    bidding = rocket(f"{VETO}, veto")
    assert bidding.reads("2. Bid 1 share for K6") == "bid 1 K6"
    assert bidding.problem("1. K6")["code"] == "unreadable_move"
    rolling = yukon(STARTED)
    assert rolling.reads("1. 3") == rolling.reads("3.") == rolling.reads("I rolled a 3") == "roll 3"
    assert rolling.reads("1. roll 1\n2. C1.1.") == "roll 1, enter C1.12 C1.1"
    for typed in ("1. roll 1\n2. C1.1\n3.", "1.\n3", "1.3", "-3", "3. C1.1", "roll 1 die"):
        assert rolling.problem(typed)["code"] == "unreadable_move"


def test_a_label_with_a_comma_is_one_move():
    game = yukon(f"{STARTED}, 3")
    typed = "Bring in a stone on C1.1, beside C1.12, 2. Bring in a stone on C1.2, beside C1.1."
    assert game.reads(f"{typed}, C1.3") == "enter C1.12 C1.1, enter C1.1 C1.2, enter C1.2 C1.3"
    assert game.problem(f"{typed}, hello")["move_index"] == 2
    assert game.problem("Bring in a stone on C1.3, beside C1.12")["code"] == "not_adjacent"


def test_names_keep_their_punctuation():
    board = rocket_scene.board({"A1": ["steel"], "A3": ["steel"]})
    board["lines"][0]["name"] = 'North: "A", B; to C'
    board["places"][-2] |= {"id": "st. albans", "name": "Stoke, on Trent"}
    board["places"][-1] |= {"id": "ho", "name": "Westward Ho!"}
    game = rocket(players=["Smith, J.", "@Smith"], custom_board=board)
    for full, label in game.labels().items():
        if not full.startswith("place"):
            assert game.reads(label["text"]) == game.reads(f"1. {label['text']}.") == full
    for typed in ("st. albans", "take “st. albans” steel.", "“Smith, J.”: take st. albans steel"):
        assert game.reads(typed) == 'take "st. albans" steel'
    assert game.reads("@Smith, J.: take ho steel") == "take ho steel"
    assert game.problem("@Smith: take ho steel")["code"] == "not_your_turn"


def test_an_id_is_never_cut_down_to_another():
    text = json.dumps(yukon_scene.board())
    for old, new in {"f": "b.", "e": "1,2"}.items():
        text = text.replace(f'"{old}"', f'"{new}"')
    game = yukon("Start on a, o, 2", custom_board=json.loads(text))
    assert game.reads("b., Bring in a stone on 1,2, beside b.") == 'enter a b., enter b. "1,2"'
    # Now `b.` is taken, and `b` is free.
    assert game.problem("b., b.")["move_index"] == 1
    assert game.reads("b., b!") == "enter a b., enter a b"


def test_a_step_too_many_is_told_that_the_pips_are_spent():
    body = record("pip-too-many")
    api, cause = Api(body["game"]), "The pips are spent, and it is Bob's turn to roll."
    for last in ("C1.3", "enter C1.2 C1.3", "Bring in a stone on C1.3."):
        problem = api.refused("replay", body | {"notation": body["notation"][:-4] + last})
        assert problem["move_index"] == 5
        assert cause in problem["detail"]
    assert "De ogen zijn op" in api.refused("replay", body | {"language": "nl"})["detail"]
    assert "Ann, roll the die." in yukon(STARTED).problem("C1.1")["detail"]


@pytest.mark.parametrize("typed", ["roll 7", "7", "1. Ann: roll 7!", "The die shows 7"])
def test_a_roll_of_seven_is_told_what_a_die_shows(typed):
    assert "A die shows 1 to 6, not 7." in yukon(STARTED).problem(typed)["detail"]


def test_the_limits_count_moves_as_they_are_read():
    game = rocket("place H9, place B2, place H12, take derby steel, place K12, place E10")
    there = ["H9 H8", "B2 B7", "H12 H13", "H13 H12", "K12 K13", "K13 K12"]
    shuffles = [*there, "H8 H9", "B7 B2", *there[2:]] * 10
    numbered = "\n".join(f"{n}. move {each}." for n, each in enumerate(shuffles, 1))
    assert game.answer(numbered)["ply"] == 126
    sentences = [each.replace(" ", " to ") for each in shuffles]
    assert game.answer(",".join(sentences[:100]))["ply"] == 106
    assert game.problem(",".join(sentences[:101]))["code"] == "invalid_request"


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize(
    "file", sorted(ROOT.glob("tests/fixtures/records/*")), ids=lambda x: x.stem
)
def test_a_whole_game_can_be_played_by_its_labels(file, language):
    body = json.loads(file.read_bytes())
    rules = GAMES[body["game"]]
    setup = msgspec.convert(body["setup"] | {"dice": "table"}, rules.SHAPES.setup)
    now = begin(rules, *rules.start(setup))
    with speaking(language):
        for move in msgspec.convert(body["moves"], list[rules.SHAPES.move]):
            (label,) = labels(rules, now.position, [move])
            line = f"{now.ply + 1}. @{now.to_act}: {label.text}."
            now = now.play(now.read(line) if now.ply % 5 < share_of(5) else [move])
            assert now.written()[-1].notation == label.notation
            now = replace(now, played=())
