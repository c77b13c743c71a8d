"""The Python client's match objects, against the real server."""

import asyncio
import pickle
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.processes import wait_until
from tests.support.receiver import receiving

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
        ann = referee.yukon.create_match(PLAYERS, key=key, title="Final")
    [listed] = waiting.result()
    assert (listed.match_id, listed.game, listed.title) == (ann.id, referee.yukon.id, "Final")
    ann.join(ann.invites[0].invite)
    assert next(lists)[0].your_turn
    ann.resign()
    assert next(lists)[0].outcome.reason == "cancelled"
    assert [len(referee.matches(key, status=each)) for each in ("open", "over")] == [0, 1]


def test_followers_miss_and_repeat_nothing_across_take_backs(api):
    def hear(match, log, updates=None):
        for news in updates or iter(match.news, None):
            back = match.taken_back_to
            log[:] = [e for e in log if back is None or e.ply <= back] + news.position.events

    ann, bob = seated(api)
    followers = [(each, []) for each in (ann, bob, api.spectate(ann.id), api.spectate(ann.id))]
    *_, sleeper, watcher = followers
    with ThreadPoolExecutor() as threads:
        watching = threads.submit(hear, *watcher, watcher[0].updates())
        for ply in (3, 1, 4):
            while max(ann.refresh().position.ply, bob.refresh().position.ply) < 7:
                mover = ann if ann.my_turn else bob
                mover.play(mover.position.legal_moves[-ply % len(mover.position.legal_moves)])
            if ply == 3:
                sleeper[0].refresh()
                hear(*sleeper)
            ann.propose("take_back", ply=ply)
            assert bob.refresh().proposal.waiting_for == ["Bob"]
            bob.agree()
            hear(*followers[1])
            assert (bob.position.ply, bob.taken_back_to) == (ply, ply)
        ann.resign()
        watching.result()
    for match, log in followers:
        match.refresh()
        hear(match, log)
        assert log == api.spectate(ann.id).position.events
    assert sleeper[0].taken_back_to == 1


def test_running_a_match(sdk, referee):
    club = referee.rocket.create_match(PLAYERS, managed=True, idempotency_key="round 1")
    again = referee.rocket.create_match(
        PLAYERS, managed=True, idempotency_key="round 1", key=club.key
    )
    assert (again.id, again.invites) == (club.id, club.invites)
    ann, bob = (referee.rocket.join_match(club.id, each.invite) for each in club.invites)
    assert [each.notation for each in ann.preview("G6").played] == ["extend mr G6"]
    ann.propose("cancel")
    bob.decline()
    club.propose("pause")
    with pytest.raises(sdk.ProblemError, match="paused"):
        ann.play("G6")
    assert (ann.my_turn, ann.view.proposal) == (False, None)
    spare = referee.rocket.join_match(club.id, bob.invite().invite)
    spare.invite(revoke=True)
    assert bob.refresh().you == []
    spare.resign()
    rematch = ann.rematch()
    assert (spare.rematch().id, rematch.position.to_act) == (rematch.id, "Bob")
    club.delete()
    club.delete()
    assert [each.match_id for each in referee.matches(club.key)] == [rematch.id]


def test_a_webhook_is_verified(sdk, referee):
    key, secret = sdk.new_key(), sdk.new_webhook_secret()
    with receiving() as receiver:
        assert referee.set_webhook(key, receiver.url, secret) == referee.webhook(key)
        referee.yukon.create_match(PLAYERS, key=key, title="Zoë's")
        [(_, headers, body)] = wait_until(lambda: receiver.posts, "the webhook")
        referee.delete_webhook(key)
    assert [sdk.verify_webhook(secret, body, headers)] == referee.matches(key)
    for wrong in (
        (sdk.new_webhook_secret(), body, headers),
        (secret, body + b" ", headers),
        (secret, body, {}),
    ):
        with pytest.raises(sdk.BadSignature):
            sdk.verify_webhook(*wrong)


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
