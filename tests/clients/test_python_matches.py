"""The Python client's match objects, against the real server."""

import asyncio
import pickle
from concurrent.futures import ThreadPoolExecutor

import pytest

PLAYERS = {"players": ["Ann", "Bob"]}


def seated(api, **options):
    """Ann's and Bob's objects for a new match."""
    ann = api.create_match(PLAYERS, **options)
    ann.join(ann.invites[0].invite)
    return ann, api.join_match(ann.id, ann.invites[1].invite)


def first(match):
    return match.position.legal_moves[0]


def play_turn(match):
    assert match.wait()
    while match.my_turn:
        match.play(first(match))


def events_of(updates):
    return [event for update in updates for event in update.position.events]


def test_two_play_and_a_third_watches(api):
    ann, bob = seated(api)
    watcher = api.spectate(ann.id)
    assert ann.key != bob.key
    assert (watcher.key, watcher.view.you, bob.view.you[0].player) == (None, [], "Bob")
    with pytest.raises(TimeoutError):
        bob.wait(timeout=0.1)
    with ThreadPoolExecutor() as threads:
        watched, waiting = threads.submit(list, watcher.updates()), threads.submit(play_turn, bob)
        play_turn(ann)
        waiting.result()
        ann.resign()
    assert not bob.wait()
    assert (bob.outcome.reason, bob.outcome.winners) == ("forfeit", ["Bob"])
    whole = api.spectate(ann.id).position.events
    assert {event.ply for event in whole} >= {1, bob.position.ply}
    assert watched.result()[-1].outcome == bob.outcome
    for updates in (watched.result(), ann.updates(), bob.updates()):
        assert events_of(updates) == whole
    assert (ann.news(), list(ann.updates())) == (None, [])


def test_the_past_and_the_record(api):
    ann, bob = seated(api)
    for match in [ann, bob] * 2:
        play_turn(match)
    replayed = api.replay(bob.record()).position
    assert (replayed.ply, replayed.state.players) == (bob.position.ply, bob.position.state.players)
    assert {event.ply for event in bob.position_at(1).events} == {1}
    assert "<svg" in bob.picture(ply=0) != bob.picture()
    later = api.resume_match(ann.id, ann.key, since=1, list_moves=[])
    assert (later.view.you[0].player, later.position.legal_moves) == ("Ann", [])
    assert later.news().position.events[0].ply == 2
    assert api.resume_match(ann.id, ann.key, since=None).news().position.events == []


def test_a_move_from_an_old_position_is_refused_and_the_object_catches_up(sdk, api):
    ann, _ = seated(api)
    other_phone = api.resume_match(ann.id, ann.key)
    one, another = ann.position.legal_moves[:2]
    ann.play(one)
    with pytest.raises(sdk.ProblemError, match="stale_ply") as caught:
        other_phone.play(another)
    assert pickle.loads(pickle.dumps(caught.value)).current_ply == other_phone.position.ply == 1
    assert ann.play(one, ply=0).ply == 1


def test_wait_leaves_to_the_orders_what_they_play(referee):
    ann = referee.yukon.create_match(PLAYERS, computers=[{"player": "Bob", "level": "easy"}])
    ann.join(ann.invites[0].invite)
    ann.set_orders({"play_forced": True})
    assert ann.view.you[0].orders.play_forced
    for _ in range(12):
        assert ann.wait()
        assert len(ann.position.legal_moves) > 1
        ann.play(first(ann))
    assert "rolled" in {event.type_ for event in ann.news().position.events}


def test_a_seat_that_has_resigned_has_no_turn(referee):
    match = referee.rocket.create_match({"players": ["Ann", "Bob", "Cy"]})
    for invite in match.invites[:2]:
        match.join(invite.invite)
    match.resign("Ann")
    assert match.wait()
    assert match.position.to_act == "Bob"


def test_my_matches_are_listed_and_watched(sdk, referee, busy_key):
    assert len({each.match_id for each in referee.matches(busy_key)}) == 101
    key = sdk.new_key()
    lists = referee.watch_matches(key)
    assert next(lists) == []
    with ThreadPoolExecutor() as threads:
        waiting = threads.submit(next, lists)
        ann = referee.yukon.create_match(PLAYERS, key=key)
        ann.join(ann.invites[0].invite)
    [listed] = waiting.result()
    assert (listed.match_id, listed.game, listed.your_turn) == (ann.id, referee.yukon.id, True)
    ann.resign()
    assert next(lists)[0].outcome.winners == ["Bob"]


def test_a_key_is_never_shown(sdk, referee):
    ann, bob = seated(referee.rocket)
    with pytest.raises(sdk.ProblemError, match="seat_taken") as taken:
        referee.rocket.join_match(ann.id, ann.invites[1].invite, key=ann.key)
    with pytest.raises(ValueError, match="A key has") as malformed:
        referee.matches(ann.key + "\n")
    shown = [ann, vars(ann), ann.view, taken.value, malformed.value]
    assert ann.key not in repr(shown) + "".join(map(str, shown))
    assert bob.id in repr(bob)


def test_playing_waiting_and_iterating_at_once_tell_each_event_once(sdk, server):
    async def bot(match):
        while match.position.ply < 12 and await match.wait():
            await match.play(first(match))
        if not match.over:
            await match.resign()

    async def collect(match):
        return [update async for update in match.updates()]

    async def main():
        async with sdk.AsyncReferee(server.url) as referee:
            computers = [sdk.models.Computer("Bob", "easy")]
            match = await referee.yukon.create_match(PLAYERS, computers=computers)
            await match.join(match.invites[0].invite)
            updates, _ = await asyncio.gather(collect(match), bot(match))
            return updates, await referee.yukon.spectate(match.id)

    updates, afterwards = asyncio.run(main())
    revisions = [update.revision for update in updates]
    assert revisions == sorted(set(revisions))
    assert events_of(updates) == afterwards.position.events
