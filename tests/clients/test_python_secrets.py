"""Chance and secrets through the Python client."""

import asyncio

import pytest

PLAYERS = {"players": ["Ann", "Bob"]}
TABLE = PLAYERS | {"dice": "table"}
DEAL = ["c1", "c2", "c3", "d1", "d2", "d3"]
ANNS, BOBS, HIDDEN = DEAL[:3], DEAL[3:], [None] * 3


@pytest.fixture
def client(sdk, plugin_server):
    with sdk.Referee(plugin_server.url) as referee:
        yield referee


@pytest.fixture
def cards(client):
    return client.game("high-card")


def shown(position):
    """The seats whose hands a position shows."""
    return [seat for seat, hand in enumerate(position.state.table.hands) if all(hand)]


def test_a_table_sends_its_outcomes_and_the_record_keeps_them(cards):
    game = cards.start(TABLE, chance=DEAL)
    assert cards.start(TABLE | {"chance": DEAL}).record == game.record
    game.play("play c1", chance=["h1"])
    game.play("play d1 h2")
    assert game.record.chance == [*DEAL, "h1", "h2"]
    game.undo()
    assert game.record.setup == TABLE
    assert game.record.chance == [*DEAL, "h1"]
    for again in (cards.replay(game.record), cards.resume(game.token, record=game.record)):
        again.play({"type": "play", "card": "d2"}, chance=["s4"])
        assert again.record.chance == [*DEAL, "h1", "s4"]
        assert cards.replay(again.record).position.state.table == again.position.state.table


def test_a_record_may_have_its_deal_in_its_set_up(cards):
    setup = TABLE | {"chance": DEAL}
    game = cards.resume(cards.start(setup).token, record={"setup": setup})
    game.play("play c1 h1")
    assert cards.replay(game.record).record.chance == [*DEAL, "h1"]


@pytest.mark.parametrize("id", ["high-card", "cant-stop"])
def test_the_record_of_the_referees_chance_replays(client, id):
    game = client.game(id).start(PLAYERS)
    while not game.over and game.position.ply < 12:
        assert "chance" not in game.position
        game.play(game.position.legal_moves[0])
    again = client.game(id).replay(game.record, include=["chance"])
    assert again.position.state.table == game.position.state.table
    assert again.position.chance == again.record.chance == game.record.chance
    assert len(game.review(after=game.position.ply - 2, level="easy")) == 2


def test_a_roll_keeps_its_die_in_the_move_alone(client):
    pig = client.game("greedy-pig")
    game = pig.start(TABLE)
    game.play({"type": "roll"}, chance=[4])
    game = pig.resume(game.token, record=game.record)
    game.play("roll 5")
    rolls = [{"type": "roll", "die": die} for die in (4, 5)]
    assert game.record == {"game": pig.id, "setup": TABLE, "moves": rolls}


@pytest.mark.parametrize(
    ("chance", "code"), [([3, 4], "chance_needed"), ([3, 4, 2, 7], "impossible_chance")]
)
def test_wrong_outcomes_are_problems_and_change_nothing(sdk, client, chance, code):
    game = client.game("cant-stop").start(TABLE)
    with pytest.raises(sdk.ProblemError) as caught:
        game.play("roll", chance=chance)
    assert (caught.value.code, caught.value.move_index, game.can_undo) == (code, 0, False)
    with pytest.raises(TypeError, match="list"):
        game.play("roll", chance="3426")


def test_a_game_shows_the_view_that_is_asked_for(cards):
    game = cards.start(TABLE, chance=DEAL, viewer="Bob")
    assert game.position.state.table.hands == [HIDDEN, BOBS]
    assert game.look(viewer="Ann").state.table.hands == [ANNS, HIDDEN]
    assert shown(game.look(public=True)) == []
    assert not game.suggest() and game.suggest(viewer="Ann", level="expert")
    assert not game.explain("c1").moves and game.explain("c1", viewer="Ann").moves
    assert game.picture() == game.picture(viewer="Bob") != game.picture(public=True)
    assert game.png(width=200) != game.png(width=200, viewer="Ann")
    assert game.layout().spots
    played = game.play("play c1", chance=["h1"], viewer="Ann")
    assert "You draw h1." in [event.text for event in played.events]
    assert shown(game.play("knock")) == [1]
    assert shown(cards.resume(game.token, public=True).position) == []
    assert len(game.review()) == 2


def test_the_list_of_games_tells_which_have_secrets(client):
    secrets = {game.id: game.secrets for game in client.games().games}
    assert (secrets["high-card"], secrets["cant-stop"]) == (True, False)


@pytest.mark.parametrize("options", [{}, {"list_moves": []}])
def test_it_is_nobodys_turn_until_all_have_joined(sdk, client, cards, options):
    new = cards.create_match(PLAYERS)
    ann = cards.join_match(new.id, new.invites[0].invite, **options)
    assert not ann.my_turn
    with pytest.raises(sdk.ProblemError, match="not_started"):
        ann.play("knock")
    cards.join_match(new.id, new.invites[1].invite)
    assert ann.wait(timeout=60)
    assert shown(ann.position) == [0]

    open_game = client.game("cant-stop").create_match(PLAYERS, **options)
    open_game.join(open_game.invites[0].invite)
    assert open_game.my_turn


def test_a_key_gets_its_own_view_on_every_route(sdk, cards):
    both = cards.create_match(PLAYERS)
    for each in both.invites:
        both.join(each.invite)
    bob = cards.resume_match(both.id, both.key, viewer="Bob")
    public = cards.spectate(both.id)
    assert [shown(each.position) for each in (both, bob, public)] == [[0], [1], []]
    assert [shown(each.position_at(0)) for each in (both, bob, public)] == [[0], [1], []]
    assert shown(both.position_at(0, viewer="Bob")) == [1]
    assert len({each.picture() for each in (both, bob, public)}) == 3
    assert both.png(width=200, viewer="Bob") == bob.png(width=200)
    card = both.position.legal_moves[0].card
    assert both.explain(card).moves and not both.explain(card, viewer="Bob").moves
    assert bob.layout().spots
    with pytest.raises(sdk.ProblemError, match="forbidden"):
        both.record()

    public.join(both.invite("Ann").invite)  # A second device.
    assert shown(public.position) == [0]


def test_bots_play_a_match_with_secrets_to_its_end(sdk, plugin_server):
    async def bot(match):
        while await match.wait():
            await match.play(match.position.legal_moves[0])
        return match

    async def play():
        async with sdk.AsyncReferee(plugin_server.url) as referee:
            cards = referee.game("high-card")
            new = await cards.create_match(PLAYERS)
            ann = asyncio.create_task(bot(await cards.join_match(new.id, new.invites[0].invite)))
            bob = await bot(await cards.join_match(new.id, new.invites[1].invite))
            await ann
            return bob.outcome, await cards.replay(await bob.record())

    outcome, replayed = asyncio.run(play())
    assert outcome.winners == replayed.position.result.winners
    assert len(replayed.record.chance) == 16
