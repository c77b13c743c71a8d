"""What players do to a match. Each gives a `Change`, or None if all is as asked already."""

from collections.abc import Sequence
from typing import Any

import msgspec
from msgspec.structs import replace

from referee.core.errors import RefereeError, Refusal
from referee.core.language.words import matches as words
from referee.core.language.words.play import over
from referee.core.language.words.typed import not_your_seat
from referee.core.notation import Sent, UnclearMove, move_after_roll
from referee.core.rules.registration import Registration
from referee.matches.rules import proposals, secrecy
from referee.matches.rules.automatic import forfeit, play_on
from referee.matches.rules.draft import Draft, orders_of
from referee.matches.rules.history import History, playthrough_before, recorded
from referee.matches.rules.match import Change, Match, Run
from referee.matches.rules.seats import own_seat
from referee.service.requests import Data, sent_moves


def play(
    game: Registration[Any], match: Match, time: int, held: Sequence[int], request: Data
) -> Change | None:
    """Moves for the seats that are `held`, all or none."""
    draft = Draft(game, match, time)
    now, turn_rule = draft.playthrough, game.newest.FACTS.turn_rule
    players = [match.seats[number].player for number in held if not match.seats[number].forfeit]
    has_secrets = now.rules.SECRETS is not None and not match.outcome
    # How a text is read can depend on the hand of the player to act, so nobody else's is read.
    is_barred = has_secrets and (match.unstarted or now.to_act not in players)
    moves = [] if is_barred else sent_moves(now, request)
    if not (_has_moves(request) if is_barred else moves):
        return None
    if match.outcome:
        raise Refusal("game_over", turn_rule, over())
    if match.unstarted:
        raise RefereeError("not_started", words.not_started())
    if match.paused:
        raise RefereeError("paused", words.paused())
    if is_barred:
        raise Refusal("not_your_turn", turn_rule, not_your_seat(now.to_act or ""))
    if (index := move_after_roll(moves)) is not None:  # Its refusal would tell the throw.
        raise RefereeError("roll_must_be_last", words.roll_must_be_last(), move_index=index)
    if has_secrets and len(moves) > 1:
        secrecy.rehearse(now, moves, players)
    try:
        _make(draft, moves, players)
    except RefereeError:
        # What the rehearsal did not foresee has told something, so the moves before it stand.
        if not (has_secrets and draft.playthrough.ply > match.ply):
            raise
    return draft.close()


def _has_moves(request: Data) -> bool:
    """Without reading them."""
    return bool(request.get("moves") or request.get("notation"))


def _make(draft: Draft, moves: Sequence[Sent], players: Sequence[str]) -> None:
    dice = draft.playthrough.dice
    for index, move in enumerate(moves):
        if draft.playthrough.dice != dice:
            raise RefereeError("roll_must_be_last", words.must_be_last(), move_index=index)
        try:
            if draft.ending:
                raise Refusal("game_over", draft.game.newest.FACTS.turn_rule, over())
            proposals.answer_by_moving(draft, draft.playthrough.to_act)
            draft.apply(move, 0 if index else len(moves), players)
        except (Refusal, UnclearMove) as error:
            error.move_index = index
            raise


def preview(
    game: Registration[Any], match: Match, held: Sequence[int], request: Data
) -> tuple[Match, History | None]:
    """The match as these moves would leave it, and their plies."""
    is_going = not (match.outcome or match.paused or match.unstarted)
    if game.newest.SECRETS and is_going and _has_moves(request):
        raise RefereeError("cannot_preview", words.cannot_preview_secrets(), move_index=0)
    if (change := play(game, match, 0, held, request)) is None:
        return match, None
    if change.after.kept.rolls != match.kept.rolls:
        index = len(change.moves) - 1
        raise RefereeError("cannot_preview", words.cannot_preview(), move_index=index)
    return change.after, History(Run.after(match.kept, change.moves), match.ply)


def is_repeat(
    game: Registration[Any], match: Match, held: Sequence[int], request: Data, made: History
) -> bool:
    """Whether a request, however it is spelled, is the one that made these moves."""
    before, players = playthrough_before(game, match, made), [match.seats[n].player for n in held]
    if before.rules.SECRETS and before.to_act not in players:
        return False
    moves = sent_moves(before, request)
    try:
        again = before.play(moves, seats=players).written()
    except (Refusal, UnclearMove):
        return False
    return [replace(each.move, player=each.player) for each in again] == recorded(
        before.rules, made.moves
    )


def resign(
    game: Registration[Any], match: Match, time: int, key: str, player: str | None
) -> Change | None:
    number = own_seat(match, key, player)
    earlier = match.seats[number].forfeit
    if match.outcome and earlier != "resigned":
        raise RefereeError("game_over", over())
    if earlier:
        return None
    return forfeit(game, match, time, number, "resigned")


def give_orders(
    game: Registration[Any], match: Match, time: int, key: str, request: Data
) -> Change | None:
    number, draft = own_seat(match, key, request.get("player")), Draft(game, match, time)
    orders = msgspec.convert(request, game.orders).checked(draft.playthrough.position)
    if orders == orders_of(game, match.seats[number]):
        return None
    play_on(draft)  # What the old orders were about to do is as good as done.
    draft.change_seat(number, orders=msgspec.to_builtins(orders))
    play_on(draft)
    return draft.close()
