"""Tokens, and the keys that seal them."""

import base64
import stat
import string
from concurrent.futures import ThreadPoolExecutor

import pytest

from referee.service import sealing
from referee.service.keys import KEY_FILE, server_keys
from referee.service.settings import BadSetting, Settings
from tests.support.api import ROCKET, YUKON, Api, new_client

OLD, NEW = "o" * 32, "n" * 32
api = Api(ROCKET)


def host(*keys):
    return Api(ROCKET, new_client(REFEREE_SECRET_KEY=", ".join(keys)))


def code(server, token):
    return server.refused("moves", {"token": token})["code"]


def test_a_game_goes_on_across_hosts_and_a_key_rotation():
    old, both, new = host(OLD), host(NEW, OLD), host(NEW)
    first = old.start()
    move = first["legal_moves"][0]
    assert host(OLD).play(first, move) == old.play(first, move)
    resealed = both.play(first, move)
    assert new.play(resealed)["game_id"] == first["game_id"]
    assert code(new, first["token"]) == code(old, resealed["token"]) == "invalid_token"


def test_every_changed_or_cut_token_is_refused():
    token = api.start()["token"]
    changed = [token[:at] + "AB"[token[at] == "A"] + token[at + 1 :] for at in range(len(token))]
    last = [
        token[:-1] + char
        for char in string.ascii_letters + string.digits + "-_"
        if char != token[-1]
    ]
    cut = [token[:length] for length in range(len(token))]
    padded = [token + "=", f" {token}", f"{token}\n", token + "\ud800"]
    assert {code(api, each) for each in changed + last + cut + padded} == {"invalid_token"}


def test_another_games_token():
    token = Api(YUKON).start()["token"]
    assert {
        api.refused(route, {"token": token})["code"] for route in ("moves", "picture", "suggest")
    } == {"wrong_game"}


def test_another_games_token_with_that_games_moves():
    position = Api(YUKON).start()
    assert api.refusal(position, position["legal_moves"][0])["code"] == "wrong_game"


def test_a_token_of_a_later_format(monkeypatch):
    with monkeypatch.context() as later:
        later.setattr(sealing, "FORMAT", b"\x02")
        token = api.start()["token"]
    assert code(api, token) == "unsupported_version"


def test_a_token_shows_nothing():
    assert b"Annabel" not in base64.urlsafe_b64decode(api.start(["Annabel", "Bob"])["token"] + "==")


def test_game_ids_are_random_from_start_and_keyed_from_a_record():
    record = {"setup": {"players": ["Ann", "Bob"]}}
    assert api.start()["game_id"] != api.start()["game_id"]
    assert (
        api.ok("replay", record)["game_id"]
        == api.ok("replay", record | {"list_moves": []})["game_id"]
    )
    assert api.ok("replay", record)["game_id"] != host(NEW).ok("replay", record)["game_id"]


def test_workers_that_race_agree_on_one_private_key(tmp_path, caplog):
    settings = Settings.read({"REFEREE_DATA_DIR": str(tmp_path / "data")})
    with ThreadPoolExecutor(16) as pool:
        keys = {tuple(each) for each in pool.map(server_keys, [settings] * 16)}
    assert len(keys) == 1
    (file,) = settings.data_dir.iterdir()
    assert stat.S_IMODE(file.stat().st_mode) == 0o600
    assert len(caplog.records) == 1
    assert "REFEREE_SECRET_KEY" in caplog.text
    assert keys.pop()[0] not in caplog.text


def test_a_data_folder_that_cannot_serve_is_named(tmp_path):
    (tmp_path / KEY_FILE).write_text("short")
    for folder in (tmp_path, tmp_path / KEY_FILE / "below a file"):
        with pytest.raises(BadSetting, match="REFEREE_DATA_DIR"):
            server_keys(Settings.read({"REFEREE_DATA_DIR": str(folder)}))
