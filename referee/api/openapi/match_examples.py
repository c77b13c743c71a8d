"""Real examples of matches for the OpenAPI document, from a match that is never stored."""

import itertools
from collections.abc import Callable, Iterator
from hashlib import sha256
from typing import Any

import msgspec

from referee.api.openapi.examples import PICTURES, Example, shortened
from referee.api.operation import PNG, SVG
from referee.core.notation import labels
from referee.matches import answers
from referee.matches.rules import acts, joining, proposals
from referee.matches.rules.creating import create, rematch
from referee.matches.rules.history import History, retold
from referee.matches.rules.match import DAY, Change, Match
from referee.registry import ServedGame
from referee.service import queries

INVITE = "PASTE_AN_INVITE_HERE"
_KEY, _DAYS = "a key's hash", 90
_TIME = 20_454 * DAY


def _no_entropy(game: ServedGame[Any]) -> Callable[[int], bytes]:
    numbers = itertools.count()
    return lambda size: sha256(f"{game.id} {next(numbers)}".encode()).digest()[:size]


def match_examples(game: ServedGame[Any]) -> Iterator[Example]:
    title, entropy = game.contract.title, _no_entropy(game)

    def shown(match: Match, history: History | None = None) -> Any:
        request = answers.for_key(game, match, _KEY, {})
        position = answers.look(game, answers.position, match, history, request)
        return shortened(answers.match_view(game, match, position, _KEY, _DAYS))

    def made(change: Change | None) -> Change:
        assert change is not None
        return change

    players = game.contract.example_record["setup"]["players"]
    rules = game.newest
    twin = create(game, {"setup": {"players": players}}, _TIME, entropy=_no_entropy(game)).match
    person = players[twin.to_act or 0]
    computers = [{"player": name, "level": "easy"} for name in players if name != person]
    request = {"setup": {"players": players}, "computers": computers, "seconds_per_move": 86_400}
    new = create(game, request, _TIME, entropy=entropy)
    joined = made(joining.join(game, new.match, _TIME, _KEY, new.invites[0].invite)).after
    first = retold(game, joined, History(joined.recent, -1, new.setup)).seen_by(person)
    move = msgspec.to_builtins(rules.legal_moves(first.position)[0])
    seat = players.index(person)
    moved = made(acts.play(game, joined, _TIME, [seat], {"moves": [move]})).after
    orders = {"play_forced": True}
    ordered = made(acts.give_orders(game, joined, _TIME, _KEY, orders)).after
    resigned = made(acts.resign(game, joined, _TIME, _KEY, None)).after
    page = answers.Listing([joined], "1-1-64748462040000", None)

    created = shown(new.match, History(new.match.recent, -1, new.setup))
    yield f"create{title}Match", request, {"match": created, "invites": shortened(new.invites)}
    yield f"join{title}Match", {"invite": INVITE}, shown(joined)
    yield f"get{title}Match", None, shown(joined)
    yield (
        f"play{title}MatchMoves",
        {"ply": 0, "moves": [move]},
        shown(moved, History(moved.recent, 0)),
    )
    yield f"resign{title}Match", {"player": person}, shown(resigned)
    yield f"set{title}MatchOrders", orders, shown(ordered)
    told = resigned if rules.SECRETS else moved
    yield (
        f"get{title}MatchRecord",
        None,
        shortened(answers.record(game, told, History(told.recent, -1, new.setup), {})),
    )
    yield f"get{title}MatchPosition", None, shortened(first.view())
    yield "listMatches", None, shortened(answers.listing({game.id: game}, page, _KEY))
    pause, moves = {"kind": "pause"}, {"ply": 0, "moves": [move]}
    paused = made(proposals.propose(game, joined, _TIME, _KEY, pause, lambda m, _: m.recent)).after
    yield f"proposeIn{title}Match", pause, shown(paused)
    yield f"declineIn{title}Match", {}, shown(joined)
    yield f"inviteTo{title}Match", {"player": person}, shortened(new.invites[0])
    has_chance = rules.SECRETS or moved.kept.rolls != joined.kept.rolls
    tried = moves | {"moves": []} if has_chance else moves
    yield (
        f"preview{title}MatchMoves",
        tried,
        shortened(
            answers.preview(game, joined, [seat], answers.for_key(game, joined, _KEY, tried))
        ),
    )
    again = made(rematch(game, resigned, _TIME, _KEY, lambda _: new.setup, entropy)).rematch
    assert again is not None
    seated = made(joining.join_rematch(game, again[0], _TIME, _KEY, resigned)).after
    yield f"rematch{title}Match", {}, shown(seated)
    if game.contract.offers("picture"):
        yield f"draw{title}MatchPicture", None, PICTURES[SVG]
        yield f"draw{title}MatchPng", None, PICTURES[PNG]
    if game.contract.offers("layout"):
        layout = queries.layout(first, {})
        tapped = {"spots": labels(rules, first.position)[0].spots[-1:] or [layout.spots[0].id]}
        yield f"get{title}MatchLayout", None, shortened(layout)
        yield f"explain{title}MatchSpots", tapped, shortened(queries.explain(first, tapped))
