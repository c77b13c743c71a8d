"""The kit on the games with chance and secrets, and Liar's Dice against OpenSpiel's."""

import random

import pyspiel

from referee.conformance import Conformance
from referee.conformance.subject import routes_of
from tests.installed.cant_stop import CantStop
from tests.installed.cards import HighCard
from tests.installed.liars_dice import LiarsDice

PLAYERS = ["Ann", "Bob"]


class TestCantStop(Conformance):
    game, effort = CantStop, 0.02


class TestHighCard(Conformance):
    game, effort = HighCard, 0.1


def as_theirs(move):
    return "Liar" if move["type"] == "liar" else f"{move['count']}-{move['face']}"


def knowledge(position):
    """In the form of OpenSpiel's information state: all dice that are shown, and then the bids."""
    table = position["state"]["table"]
    dice = "".join(str(die) for cup in table["dice"] for die in cup if die)
    return " ".join([dice, *(f"{count}-{face}" for count, face in table["bids"])])


def test_liars_dice_agrees_with_open_spiel():
    api, winners = routes_of(LiarsDice), set()
    for rng in map(random.Random, range(40)):
        each = rng.randint(1, 5)
        theirs = pyspiel.load_game("liars_dice", {"numdice": each}).new_initial_state()
        chance = []
        while theirs.is_chance_node():
            theirs.apply_action(face := rng.choice(theirs.legal_actions()))
            chance.append(str(face + 1))
        ours = api.start(dice="table", chance=chance, options={"dice_each": each})
        while not theirs.is_terminal():
            actions = {theirs.action_to_string(x): x for x in theirs.legal_actions()}
            assert list(map(as_theirs, ours["legal_moves"])) == list(actions)
            assert ours["to_act"] == PLAYERS[theirs.current_player()]
            for seat, player in enumerate(PLAYERS):
                view = api.ok("moves", {"token": ours["token"], "viewer": player})
                assert knowledge(view) == theirs.information_state_string(seat)
            move = rng.choice(ours["legal_moves"][:8] + ours["legal_moves"][-1:] * 2)
            theirs.apply_action(actions[as_theirs(move)])
            ours = api.play(ours, move)
        won = [name for name, gain in zip(PLAYERS, theirs.returns(), strict=True) if gain > 0]
        assert (ours["legal_moves"], ours["result"]["winners"]) == ([], won)
        winners.add((*won, len(ours["state"]["table"]["bids"]) % 2))
    assert len(winners) == 4, "Each seat must win by a call, and by a bid."
