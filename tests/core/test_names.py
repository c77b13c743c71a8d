"""Names that cannot be read, that would disturb a sentence, or that are typed loosely."""

import json
import unicodedata
from pathlib import Path

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from referee.core.errors import Invalid, Refusal
from referee.core.language.direction import isolated
from referee.core.names.matching import find_player
from referee.core.names.refusing import new_name_faults
from referee.games import rocket
from tests.conformance.kit import every_game, plain
from tests.support.api import ROCKET, Api

FSI, PDI = "\u2068", "\u2069"
DANA, YOSSI = "דנה", "יוסי"
SCOTLAND, WALES = (
    "\U0001f3f4" + "".join(chr(0xE0000 + ord(letter)) for letter in tag) + "\U000e007f"
    for tag in ("gbsct", "gbwls")
)


def sample(name):
    return json.loads(
        (Path(__file__).parents[1] / f"fixtures/names/{name}.json").read_text("utf-8")
    )


def causes(names):
    return {fault.pointer: fault.detail for fault in new_name_faults(names)}


def begin(game, *names):
    return game.start(game.SHAPES.setup(list(names)))[0]


def test_the_samples_are_refused_with_their_causes():
    assert causes(sample("invisible-names.start")["players"]) == {
        "/players/1": "This name has an invisible character, U+200B ZERO WIDTH SPACE.",
        "/players/2": "This name is blank: it has no visible character.",
    }
    assert causes(sample("name-override.start")["players"]) == {
        "/players/0": "This name has U+202E RIGHT-TO-LEFT OVERRIDE, "
        "which changes the direction of text."
    }


@pytest.mark.parametrize(
    ("cause", "names"),
    [
        ("blank", ["\u3164", "\u2800", "\u200d", " \ufeff ", "\u0301", "\U000e0041", "\ufe0f"]),
        ("direction", ["\u2067Bob", "Bob\u200f", "B\u202aob", "\u061cBob", "Bob\u2069"]),
        ("invisible", ["B\xadob", "Bo\u200db", "Bob\u200c", "Bob\ufe0f", "Bob\U000e0041"]),
        ("invisible", ["B\u2028ob", "👩\u200d", "علی\u200c\u200cرضا", "Bob\u2060", "\ufeffBob"]),
    ],
)
def test_names_that_cannot_be_read(cause, names):
    for name in names:
        assert cause in causes(["Ann", name])["/players/1"], ascii(name)


@pytest.mark.parametrize(
    ("earlier", "name", "cause"),
    [
        ("Ann", "Аnn", "CYRILLIC CAPITAL LETTER A"),
        ("Ivo", "Ιvo", "GREEK CAPITAL LETTER IOTA"),
        ("Zoë", "Zоё", "CYRILLIC SMALL LETTER O"),
        ("Coco", "Сосо", "CYRILLIC"),
        ("O'Neil", "O’Neil", "QUOTATION MARK"),
        ("Ann Lee", "ann  lee", "spaces"),
        ("❤", "❤\ufe0f", "invisible"),
    ],
)
def test_names_that_look_alike(earlier, name, cause):
    assert cause in causes([earlier, "Bob", name])["/players/2"]


@pytest.mark.parametrize(
    "names",
    [
        ["👩\u200d👩\u200d👧", "🏳\ufe0f\u200d🌈", "👩🏽\u200d⚕\ufe0f", "1\ufe0f\u20e3"],
        [SCOTLAND, WALES],
        ["علی\u200cرضا", "ශ්\u200dරී", "अर्\u200dया", "葛\U000e0100", DANA],
        ["Ian", "lan", "P0", "PO", "Sıla", "Sila", "Zoe", "Zoë", "Аня", "Ann", "Аля"],
    ],
)
def test_names_that_pass(names):
    assert causes(names) == {}


@every_game
def test_a_game_that_has_such_names_still_opens(game):
    names = ["\u202eAnn", "Ann\u200b", "Ann", "\u200b"]
    state = plain(game.describe(begin(game, *names)))
    for name in names if game is rocket else names[:1]:
        given = msgspec.convert(state | {"active_player": name}, game.SHAPES.state)
        assert game.to_act(game.restore(given)) == name


def test_right_to_left_names_keep_their_places_in_a_prompt():
    position = Api(ROCKET).ok("replay", sample("rtl-veto.record"))
    assert position["to_act"] == DANA
    assert position["prompt"].startswith(f"{FSI}{DANA}{PDI}, {FSI}{YOSSI}{PDI} wants to extend")


def test_each_name_in_a_sum_is_isolated_once_and_only_if_it_needs_it():
    holders = [rocket.CityHolder(name, 1) for name in (DANA, "\u202eAnn", "Zoë")]
    (payout,) = rocket.score(rocket.CityCounts(players=holders, subject=YOSSI)).payouts
    assert payout.text.startswith(
        f"{FSI}{YOSSI}{PDI} pays for its tokens. "
        f"{FSI}{DANA}{PDI}, {FSI}\u202eAnn\u202c{PDI} and Zoë tie with 1 token"
    )


@settings(derandomize=True, database=None)
@given(st.text("aë 1א٣\u200f\u202a\u202c\u202e\u2066\u2067\u2068\u2069\u2029", max_size=12))
def test_nothing_that_steers_direction_is_left_outside_an_isolate(text):
    depth = 0
    for kind in map(unicodedata.bidirectional, isolated(text)):
        depth += (kind in ("LRI", "RLI", "FSI")) - (kind == "PDI")
        assert depth >= 0
        assert kind != "B"
        assert depth or kind in ("L", "EN", "WS", "PDI")
    assert depth == 0
    assert isolated(isolated(text)) == isolated(text)


@pytest.mark.parametrize(
    ("names", "reference", "seat"),
    [
        (["Bob", "İpek"], "ipek", 1),
        (["Işık", "Bob"], "ISIK", 0),
        (["Łukasz  B", "Bob"], "lukasz b", 0),
        (["Zoë", "Zoe"], "zoe", 1),
        (["Zoë", "Zoé"], "zoe", None),
        (["\u200b", "Bob"], "\u200c", None),
        (["राम", "Bob"], "रमा", None),
    ],
)
def test_finding_a_player(names, reference, seat):
    assert find_player(names, reference) == seat


@every_game
def test_a_move_and_a_state_may_name_their_player_loosely(game):
    def named(position, player):
        return msgspec.structs.replace(game.legal_moves(position)[0], player=player)

    position = begin(game, "İpek", "Bob")
    assert game.apply(position, named(position, "ipek"))[1][0].player == "İpek"
    state = msgspec.structs.replace(game.describe(position), active_player="ipek")
    assert game.to_act(game.restore(state)) == "İpek"
    with pytest.raises(Refusal, match='Did you mean "İpek"'):
        game.apply(position, named(position, "ipeq"))
    with pytest.raises(Invalid, match='Did you mean "İpek"'):
        game.restore(msgspec.structs.replace(state, active_player="ipeq"))
    with pytest.raises(Refusal, match=r"İpek is to act, not Ipek\.$"):
        game.apply(begin(game, "İpek", "Ipek"), named(position, "ipek"))


def test_a_sheet_finds_its_players_loosely_but_counts_each_once():
    sheet = sample("turkish-i.sheet")
    assert Api(ROCKET).ok("score/sheet", sheet)["standings"] == [
        {"player": "İpek", "score": 2000, "rank": 1}
    ]
    sheet["entries"][0]["players"] += [{"name": "İpek"}, {"name": "ipec"}]
    assert [each["detail"] for each in Api(ROCKET).refused("score/sheet", sheet)["errors"]] == [
        'The player "İpek" is counted twice.',
        'There is no player "ipec". Did you mean "İpek"? Choose İpek.',
    ]


def test_a_final_count_finds_its_lines_loosely():
    holder = rocket.FinalHolder("Ann", shares={"cote": 40})
    score = rocket.score(rocket.FinalCounts([holder], [rocket.FinalLine("Côte", 3)]))
    assert score.standings[0].score == 3000
    assert [warning.pointer for warning in score.warnings] == ["/players/0/shares/cote"]


@pytest.mark.parametrize(
    ("move", "detail"),
    [
        (rocket.Extend("Midland", "G6"), 'no line "Midland". Did you mean "mr"?'),
        (rocket.Extend("great westrn", "C14"), 'no line "great westrn". Did you mean "gwr"?'),
        (rocket.Extend("xyz", "G6"), 'no line "xyz".'),
        (rocket.TakeToken("Darby", "steel"), 'no city "Darby". Did you mean "derby"?'),
    ],
)
def test_an_unknown_id_points_to_the_nearest(move, detail):
    with pytest.raises(Refusal) as refused:
        rocket.apply(begin(rocket, "Ann", "Bob"), move)
    assert refused.value.detail == f"The board has {detail}"


@pytest.mark.parametrize(
    ("city", "hint"), [("dérby", ' Did you mean "derby"?'), ("nottingham", ""), ("southampton", "")]
)
def test_an_id_is_not_found_loosely_and_a_town_is_no_misspelt_city(city, hint):
    with pytest.raises(Refusal) as refused:
        rocket.apply(begin(rocket, "Ann", "Bob"), rocket.TakeToken(city, "steel"))
    assert refused.value.detail == f'The board has no city "{city}".{hint}'
