"""What users have stored must open in every later release. The referee made these samples."""

import json

import pytest

from tests.conformance.kit import contract_of, every_game
from tests.support.api import Api, new_client
from tests.support.processes import ROOT

FIXTURES = ROOT / "tests" / "fixtures"
OUTCOMES = json.loads((FIXTURES / "outcomes.json").read_bytes())
SAMPLES = [
    pytest.param(stored["key"], sample, id=f"{file.stem}: {sample['game']} at ply {sample['ply']}")
    for file in sorted(FIXTURES.glob("token-format-*.json"))
    for stored in [json.loads(file.read_bytes())]
    for sample in stored["games"]
]


def holds(answer, stored):
    """Whether an answer has all that was stored. It may have gained fields."""
    if isinstance(stored, dict):
        return all(holds(answer[field], value) for field, value in stored.items())
    if isinstance(stored, list):
        return len(answer) == len(stored) and all(map(holds, answer, stored))
    return answer == stored


@pytest.mark.parametrize("name", OUTCOMES)
def test_a_recorded_game_ends_as_it_did(name):
    body = (FIXTURES / "records" / name).read_bytes()
    position = Api(json.loads(body)["game"]).ok("replay", body)
    assert position["result"] == OUTCOMES[name]["result"]
    assert [standing["score"] for standing in position["standings"]] == OUTCOMES[name]["scores"]


@every_game
def test_each_ending_has_a_recorded_game_and_each_game_a_stored_token(game):
    reasons = {
        each["result"]["reason"]
        for name, each in OUTCOMES.items()
        if name.startswith(game.FACTS.id)
    }
    assert reasons == set(contract_of(game).endings)
    assert game.FACTS.id in {sample.values[1]["game"] for sample in SAMPLES}


@pytest.mark.parametrize(("key", "sample"), SAMPLES)
def test_a_stored_token_opens_and_plays_on(key, sample):
    api = Api(sample["game"], new_client(REFEREE_SECRET_KEY=key))
    assert holds(api.play(sample), {field: sample[field] for field in ("game_id", "ply", "state")})
    assert holds(api.play(sample, *sample["moves"])["state"], sample["state_after"])


@pytest.mark.parametrize(("key", "sample"), SAMPLES)
def test_a_stored_state_is_imported(key, sample):
    state = Api(sample["game"]).ok(
        "import", {field: sample[field] for field in ("state", "custom_board")}
    )["state"]
    assert holds(
        state, {field: value for field, value in sample["state"].items() if field != "dice"}
    )
