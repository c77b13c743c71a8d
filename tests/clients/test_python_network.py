"""The Python client on a bad network."""

import asyncio
import time

import pytest

from tests.support.processes import free_port

PLAYERS = {"players": ["Ann", "Bob"]}


@pytest.fixture(params=["sync", "async"])
def ask(request, sdk, proxy):
    """Lists the games through the proxy, with a client that has these settings."""

    def ask_sync(url=proxy.url, **settings):
        with sdk.Referee(url, **settings) as referee:
            return referee.games()

    async def ask_async(url=proxy.url, **settings):
        async with sdk.AsyncReferee(url, **settings) as referee:
            return await referee.games()

    if request.param == "sync":
        return ask_sync
    return lambda **settings: asyncio.run(ask_async(**settings))


@pytest.mark.parametrize("step", ["drop", "cut", 429, 502, 503, 504])
def test_a_passing_fault_is_retried(ask, proxy, step):
    proxy.script(step)
    assert ask(headers={"Authorization": "sesame"}).games
    assert [each["key"] for each in proxy.seen] == ["sesame", "sesame"]


@pytest.mark.parametrize("status", [200, 302, 404, 500, 520])
def test_another_foreign_answer_is_not(sdk, ask, proxy, status):
    proxy.script(status)
    with pytest.raises(sdk.Unavailable) as caught:
        ask()
    assert (caught.value.status, len(proxy.seen)) == (status, 1)


@pytest.mark.parametrize("status", [301, 302, 303, 307, 308])
def test_a_redirect_names_the_base_url_to_use(sdk, ask, proxy, status):
    proxy.script([status, "/new/v1/games"])
    with pytest.raises(sdk.Redirected) as caught:
        ask(url=proxy.url.replace("//", "//ann:sesame@"), httpx_args={"follow_redirects": True})
    error, new = caught.value, f"{proxy.url}/new"
    assert str(error) == f"The server redirects to {new}/v1/games. Use {new} as the base URL."
    assert (error.status, error.location, len(proxy.seen)) == (status, f"{new}/v1/games", 1)


@pytest.mark.parametrize("location", ["/login?next=/v1/games", "http://[broken"])
def test_a_redirect_to_no_route_is_named_too(sdk, ask, proxy, location):
    proxy.script([302, location])
    with pytest.raises(sdk.Redirected, match="If the referee is there") as caught:
        ask()
    assert (location in str(caught.value), len(proxy.seen)) == (True, 1)


def test_not_modified_is_no_redirect(sdk, ask, proxy):
    proxy.script(304)
    with pytest.raises(sdk.Unavailable, match="status 304"):
        ask()


def test_retries_come_to_an_end(sdk, ask, proxy):
    proxy.script(502, 502, 503, 502)
    with pytest.raises(sdk.Unavailable) as caught:
        ask(retries=2)
    assert (caught.value.status, len(proxy.seen)) == (503, 3)
    with pytest.raises(sdk.Unavailable, match="cannot be reached"):
        ask(url=f"http://127.0.0.1:{free_port()}", retries=0)


def test_retry_after_is_waited_for(ask, proxy):
    proxy.script([429, 1])
    ask()
    assert proxy.seen[1]["time"] - proxy.seen[0]["time"] >= 1


@pytest.fixture
def far_from_utc():
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TZ", "JST-9")
        time.tzset()
        yield
    time.tzset()


@pytest.mark.parametrize(
    "form", ["3600", "%a, %d %b %Y %T GMT", "%A, %d-%b-%y %T GMT", "%a %b %e %T %Y"]
)
def test_a_long_retry_after_is_raised(sdk, ask, proxy, far_from_utc, form):
    proxy.script([429, time.strftime(form, time.gmtime(time.time() + 3600))])
    with pytest.raises(sdk.ProblemError, match="rate_limited") as caught:
        ask()
    assert caught.value.retry_after == pytest.approx(3600, abs=60)
    assert len(proxy.seen) == 1


@pytest.mark.parametrize("step", ["hang", "stall"])
def test_a_timeout_is_final(sdk, ask, proxy, step):
    proxy.script(step)
    with pytest.raises(sdk.TimedOut):
        ask(timeout=0.3)
    assert len(proxy.seen) <= 1


def test_a_game_survives_a_failed_play_and_new_fields(sdk, proxy):
    with sdk.Referee(proxy.url, retries=1) as referee:
        game = referee.rocket.start(PLAYERS)
        before = game.position
        assert before["novelty"]
        proxy.script("drop", 503, "cut")
        with pytest.raises(sdk.Unavailable):
            game.play(before.legal_moves[0])
        assert game.position is before
        assert not game.can_undo
        assert game.play(before.legal_moves[0]).ply == 1
        assert len({each["body"] for each in proxy.seen}) == 1
