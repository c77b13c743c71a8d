"""What spares a Python client the rules: typed moves, records, languages, reasons and pictures."""

import json
import struct

import pytest

from tests.clients.test_python_matches import PLAYERS, first


@pytest.fixture(params=["game", "match"])
def begin(request):
    """Makes a game, or a match with both seats."""

    def match(api, **options):
        made = api.create_match(PLAYERS, **options)
        for seat in made.invites:
            made.join(seat.invite)
        return made

    return match if request.param == "match" else lambda api, **more: api.start(PLAYERS, **more)


def test_typed_moves_and_their_errors(sdk, referee, begin):
    game = begin(referee.rocket, include=["played"])
    with pytest.raises(sdk.ProblemError, match="ambiguous_move") as caught:
        game.play("H9", "derby")
    assert caught.value.move_index == 1
    assert [each.split()[:2] for each in caught.value.candidates] == [["take", "derby"]] * 2
    with pytest.raises(sdk.ProblemError, match="invalid_request"):
        game.play("H9", first(game))
    assert [each.notation for each in game.play("H9, G6").played] == ["place H9", "extend mr G6"]


def test_the_language_and_the_labels_hold_for_every_request(referee, begin):
    api = referee.yukon
    dutch, english = (begin(api, language=each, include=["labels"]) for each in ("nl", "en"))
    after = [game.play(game.position.labels[0].notation) for game in (dutch, english)]
    assert after[0].prompt != after[1].prompt
    label = after[0].labels[0]
    assert label.text != after[1].labels[0].text
    assert label.text in [each.text for each in dutch.explain(*label.spots).moves]
    assert dutch.picture() != english.picture()


def test_pictures_and_the_layout(referee, begin):
    api = referee.rocket
    game = begin(api, include=[])
    layout = game.layout()
    assert layout.spots == api.layout().spots == api.layout(layout.board).spots
    assert layout.board == api.layout(game.position.state.board).board
    marks = [spot.id for spot in layout.spots[:2]]
    options = [{}, {"panel": False}, {"marks": marks[:1]}, {"marks": marks}]
    assert len({game.picture(**each) for each in options}) == 4
    assert struct.unpack_from(">x3s12xI", game.png(width=200, panel=False)) == (b"PNG", 200)


def test_the_record_follows_play_and_undo(api):
    setup = PLAYERS | {"language": "nl"}
    game = api.start(setup)
    for _ in range(12):
        game.play(first(game))
    shorter = game.record
    game.play(first(game))
    assert len(game.record.moves) == 13
    game.undo()
    game.record.moves.clear()
    assert game.record == shorter
    assert shorter.setup.to_dict() == PLAYERS
    for other in (api.replay(shorter), api.resume(game.token, record=shorter)):
        assert other.position.state.players == game.position.state.players
        other.play(first(other))
        assert other.record.moves[:-1] == shorter.moves


def test_a_record_has_the_dice(referee):
    game = referee.yukon.start(PLAYERS)
    while first(game).type_ != "roll":
        game.play(first(game))
    assert game.play("roll").events[0].die == game.record.moves[-1].die


def test_a_token_or_a_state_has_no_record(api):
    game = api.start(PLAYERS)
    empty, _ = game.record, game.play(first(game))
    for other in (api.resume(game.token), api.import_state(game.position.state)):
        assert not other.has_record
        with pytest.raises(RuntimeError, match="without its record"):
            other.review()
    with pytest.raises(ValueError, match="token's 1 moves"):
        api.resume(game.token, record=empty)


def test_assumed_passes_are_in_the_record(referee):
    typed = "extend mr G6, H9, extend mr G5, H11"
    game = referee.rocket.start(PLAYERS, assume_passes=True)
    game.play(typed)
    assert [move.type_ for move in game.record.moves[2:]] == ["extend", "pass", "place_station"]
    again = referee.rocket.replay({"setup": PLAYERS, "notation": typed, "assume_passes": True})
    assert again.record == game.record


def test_a_game_and_a_match_are_reviewed(referee, begin):
    game = begin(referee.rocket)
    game.play("H9, G6")
    assert [(each.ply, each.notation) for each in game.review(after=1)] == [(2, "extend mr G6")]


def test_a_review_goes_on_until_the_last_part(sdk, proxy):
    ply = {"player": "Ann", "notation": "pass", "final_scores": [], "best": None, "loss": None}
    proxy.script({"plies": [ply | {"ply": 1}], "next_after": 1})
    with sdk.Referee(proxy.url) as referee:
        plies = referee.rocket.review({"setup": PLAYERS, "notation": "H9, G6"})
    assert [(each.ply, each.notation) for each in plies] == [(1, "pass"), (2, "extend mr G6")]
    assert [json.loads(each["body"])["after"] for each in proxy.seen] == [0, 1]


def test_a_match_tells_each_played_move_once(referee):
    match = referee.rocket.create_match(PLAYERS, include=["played"])
    watcher = referee.rocket.spectate(match.id, include=["played", "labels"])
    match.join(match.invites[0].invite)
    match.play("H9")
    watcher.refresh()
    match.play("G6")
    match.resign()
    for each in (match, watcher):
        told = [move.notation for update in each.updates() for move in update.position.played]
        assert told == ["place H9", "extend mr G6"]
