"""`examples/club.py`, between a chat and a real server."""

import runpy
import threading

import pytest
from werkzeug.serving import make_server

from tests.support.api import ROCKET, YUKON
from tests.support.processes import ROOT, wait_until

CLUB = ROOT / "examples" / "club.py"


@pytest.fixture
def club(sdk, server, monkeypatch):
    for name, value in {"SECRET": sdk.new_key(), "ADMIN": "Mo"}.items():
        monkeypatch.setenv(f"CLUB_{name}", value)
    monkeypatch.setenv("REFEREE_URL", server.url)
    bot = runpy.run_path(str(CLUB))
    running = make_server("127.0.0.1", 0, bot["app"], threaded=True)
    threading.Thread(target=running.serve_forever, args=[0.01]).start()
    yield bot, f"http://127.0.0.1:{running.port}"
    bot["referee"].delete_webhook(bot["CLUB"])
    running.shutdown()


def test_it_is_short():
    assert len(CLUB.read_text("utf-8").splitlines()) <= 80


def test_a_season(club, http, capsys):
    (bot, url), said = club, []

    def chat(user, text):
        return http.post(f"{url}/chat/{user}", content=text).raise_for_status().text

    def hears(text):
        wait_until(lambda: said.append(capsys.readouterr().out) or text in "".join(said), text)

    assert chat("Ann", f"start t1 {ROCKET} Ann Bob").startswith("Say start")
    assert chat("Mo", f"start t1 {ROCKET} Ann Bob") == "Done."
    hears("t1, after move 0: it is Ann's turn.")
    assert chat("Ann", "move t1 G9") == "To confirm: play t1 0 0 place G9"
    assert chat("Ann", "play t1 0 0 place G9") == "Done."
    chat("Ann", "undo t1 0")
    hears("Bob, to agree: undo t1 0")
    chat("Bob", "undo t1 0")
    assert "taken back" in chat("Ann", "play t1 0 0 place G9")
    chat("Ann", chat("Ann", "move t1 G6, derby steel").removeprefix("To confirm: "))
    hears("t1, after move 2: it is Bob's turn.")
    chat("Mo", "replace t1 Bob Cas")
    assert "no seat" in chat("Bob", "move t1 C4")
    assert chat("Cas", "move t1 C4") == "To confirm: play t1 2 1 place C4"
    assert chat("Cas", "move t9 C4").startswith("Check the match's title")

    chat("Mo", f"start t2 {YUKON} Ann Dee")
    chat("Ann", "play t2 0 0 C1.12")
    chat("Dee", "play t2 1 0 E7.6")
    assert chat("Ann", "roll t2").startswith("Ann ")
    for title, loser in (("t1", "Cas"), ("t2", "Dee")):
        bot["match_of"](title, bot["key_of"](f"@{loser}")).resign()
    hears("t2 is over. Winners: Ann")
    assert chat("Dee", "table") == "Ann: 2"
    assert http.post(f"{url}/webhook", json={"data": {}}).status_code == 401
