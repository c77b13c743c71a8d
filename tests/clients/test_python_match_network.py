"""The Python client's match objects on a bad network. Bob's requests go through the proxy."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from tests.clients.test_python_matches import PLAYERS, play_turn
from tests.support.processes import wait_until


@pytest.fixture
def connect(sdk, proxy):
    with ExitStack() as stack:
        yield lambda url=proxy.url, **settings: stack.enter_context(sdk.Referee(url, **settings))


@pytest.fixture
def ann(connect, server):
    match = connect(server.url).rocket.create_match(PLAYERS)
    match.join(match.invites[0].invite)
    return match


@pytest.fixture
def join(connect, ann):
    return lambda **settings: connect(**settings).rocket.join_match(ann.id, ann.invites[1].invite)


@pytest.fixture
def threads():
    with ThreadPoolExecutor() as pool:
        yield pool


def stations(match):
    return [move for move in match.position.legal_moves if move.type_ == "place_station"]


def test_a_deadline_that_an_outage_has_moved_is_taken_within_a_revision(join, proxy):
    bob = join()
    proxy.script(bob.view.to_dict() | {"deadline": "2030-01-01T00:00:00Z"})
    assert bob.refresh().deadline.year == 2030


@pytest.mark.parametrize("step", ["lose", "cut", 502, [503, 0], [429, 0]])
def test_a_creation_is_retried_and_makes_one_match(connect, proxy, step):
    proxy.script(step)
    match = (referee := connect()).rocket.create_match(PLAYERS)
    assert (len(proxy.seen), len(referee.matches(match.key))) == (2, 1)
    match.join(match.invites[0].invite)


def test_a_redirect_is_no_outage_to_wait_out(sdk, proxy, join):
    bob = join()
    proxy.script([308, "/new"])
    with pytest.raises(sdk.Redirected):
        bob.refresh()
    assert len(proxy.seen) == 1


def test_a_lost_join_keeps_its_key(sdk, connect, proxy, ann):
    api = connect(retries=1).rocket
    proxy.script("lose", "lose")
    with pytest.raises(sdk.Unavailable) as caught:
        api.join_match(ann.id, ann.invites[1].invite)
    key = caught.value.key
    assert key not in f"{caught.value} {caught.value!r} {caught.value.__cause__!r}"
    assert api.resume_match(ann.id, key).view.you[0].player == "Bob"
    assert api.join_match(ann.id, ann.invites[1].invite).key == key


def test_a_repeated_move_comes_back_with_later_plies(proxy, ann, join, threads):
    bob = join()
    for _ in range(2):
        ann.play(stations(ann)[0])
    bob.wait()
    bob.play(stations(bob)[0])
    ply = bob.position.ply
    proxy.script("lose", *[[503, 0]] * 20)
    playing = threads.submit(bob.play, stations(bob)[0])
    assert ann.wait()
    ann.play(stations(ann)[0])
    proxy.steps = []
    assert playing.result().ply == ply + 2
    assert len({each["body"] for each in proxy.seen}) == 1
    assert bob.news().position.events == ann.news().position.events


def test_an_older_answer_after_a_newer_changes_nothing(proxy, ann, join, threads):
    bob = join()
    ann.play(stations(ann)[0])
    proxy.script("hold")
    looking = threads.submit(bob.refresh)
    assert proxy.held.wait(30)
    ann.play(stations(ann)[0])
    bob.refresh()
    told = bob.news()
    proxy.released.set()
    assert looking.result().position.ply == 2
    assert bob.news() is None
    assert told.position.events == ann.news().position.events


def test_an_older_answer_does_not_bring_back_old_orders(proxy, join, threads):
    bob = join()
    proxy.script("hold")
    looking = threads.submit(bob.refresh)
    assert proxy.held.wait(30)
    bob.set_orders({"pass_on": ["mr"]})
    proxy.released.set()
    assert looking.result().you[0].orders.pass_on == ["mr"]


def test_waiting_outlasts_an_outage_and_more_than_the_retries(proxy, ann, join):
    bob = join(retries=0)
    play_turn(ann)
    proxy.script(404, [503, 0], "drop")
    assert bob.wait()
    assert ["wait=" in each["path"] for each in proxy.seen] == [True, False, False, False]


def test_an_outage_is_given_up_in_the_end_and_nothing_is_lost(sdk, proxy, ann, join):
    bob = join(reconnect_for=0.1)
    play_turn(ann)
    proxy.script(502, 502)
    with pytest.raises(sdk.Unavailable):
        bob.wait()
    assert bob.wait()
    assert bob.news().position.events == ann.news().position.events


def test_an_early_answer_brings_a_pause(proxy, ann, join, threads):
    bob = join()
    proxy.script("early")
    waiting = threads.submit(bob.wait)
    wait_until(lambda: len(proxy.seen) == 2, "the second poll")
    play_turn(ann)
    assert waiting.result()
    assert proxy.seen[1]["time"] - proxy.seen[0]["time"] >= 2


def test_a_long_poll_does_not_trip_the_timeout(connect, proxy, ann):
    watcher = connect(timeout=1, reconnect_for=0).rocket.spectate(ann.id)
    proxy.script()
    with pytest.raises(TimeoutError):
        watcher.wait(timeout=1.5)
    assert len(proxy.seen) == 1


def test_a_match_that_moves_between_pages_is_listed(connect, server, proxy, busy_key, threads):
    direct = connect(server.url)
    last = direct.yukon.resume_match(direct.matches(busy_key)[-1].match_id, busy_key)
    proxy.script("hold")
    listing = threads.submit(connect().matches, busy_key)
    assert proxy.held.wait(30)
    last.resign()
    proxy.released.set()
    assert len({each.match_id for each in listing.result()}) == len(listing.result()) == 101
