"""A club's chat bot, with no loop and no storage. docs/clubs.md says how to run it."""

import hmac
import os
from base64 import b64encode
from collections import Counter

from flask import Flask, abort, request
from referee_client import BadSignature, Referee, RefereeError, UntypedLiveMatch, verify_webhook

SECRET, ADMIN = os.environ["CLUB_SECRET"].encode(), os.environ["CLUB_ADMIN"]
app, referee, say = Flask(__name__), Referee(os.environ["REFEREE_URL"]), print


def key_of(name: str) -> str:
    return b64encode(hmac.digest(SECRET, name.encode(), "sha256")).decode()


CLUB, SIGNING = key_of("the club"), "whsec_" + key_of("the webhook")


def match_of(title: str, key: str) -> UntypedLiveMatch:
    [entry] = [each for each in referee.matches(CLUB, status="open") if each.title == title]
    return referee.game(entry.game).resume_match(entry.match_id, key, since=None)


def answer(user: str, words: list[str]) -> str:
    key = key_of(f"@{user}")
    match words:
        case ["start", title, game, *players] if user == ADMIN:
            referee.set_webhook(CLUB, request.host_url + "webhook", SIGNING)
            api = referee.game(game)
            new = api.create_match({"players": players}, title=title, managed=True, key=CLUB)
            for each in new.invites:
                api.join_match(new.id, each.invite, key=key_of(f"@{each.player}"))
        case ["move", title, *typed]:
            position = (match := match_of(title, key)).preview(" ".join(typed))
            moves = ", ".join(each.notation for each in position.played)
            return f"To confirm: play {title} {match.position.ply} {match.view.take_backs} {moves}"
        case ["play", title, ply, take_backs, *typed]:
            match_of(title, key).play(" ".join(typed), ply=int(ply), take_backs=int(take_backs))
        case ["roll", title]:  # Chance cannot be tried out.
            return " ".join(each.text for each in match_of(title, key).play("roll").events)
        case ["undo", title, ply]:
            match_of(title, key).propose("take_back", ply=int(ply))
        case ["replace", title, player, newcomer] if user == ADMIN:
            invite = match_of(title, CLUB).invite(player, revoke=True).invite
            match_of(title, key_of(f"@{newcomer}")).join(invite)
        case ["table"]:
            ended = referee.matches(CLUB, status="over")
            wins = Counter(name for each in ended if each.outcome for name in each.outcome.winners)
            return "\n".join(f"{name}: {count}" for name, count in wins.most_common())
        case _:
            return "Say start, move, play, roll, undo, replace or table."
    return "Done."


@app.post("/chat/<user>")
def chat(user: str) -> tuple[str, dict[str, str]]:
    try:
        text = answer(user, request.get_data(as_text=True).split())
    except (RefereeError, ValueError) as error:
        text = getattr(error, "detail", "Check the match's title and the numbers.")
    return text, {"Content-Type": "text/plain; charset=utf-8"}


@app.post("/webhook")
def webhook() -> str:
    try:
        entry = verify_webhook(SIGNING, request.get_data(), request.headers)
    except BadSignature:
        abort(401)
    if (asked := entry.proposal) and asked.kind == "take_back":
        say(f"{', '.join(asked.waiting_for)}, to agree: undo {entry.title} {asked.ply}")
    elif entry.outcome:
        say(f"{entry.title} is over. Winners: {', '.join(entry.outcome.winners)}")
    elif all(seat.joined for seat in entry.seats):
        say(f"{entry.title}, after move {entry.ply}: it is {entry.to_act}'s turn.")
    return ""
