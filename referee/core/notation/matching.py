"""Finding the legal move that a person means by less than its full form."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from operator import attrgetter
from typing import Any

from msgspec.structs import replace

from referee.core.errors import RefereeError, Refusal
from referee.core.language.words import typed as words
from referee.core.names.matching import fold
from referee.core.notation.chat import is_question
from referee.core.notation.forms import Form
from referee.core.notation.readings import Reading, Typed, Version
from referee.core.notation.sentences import gist
from referee.core.notation.writing import as_listed, write
from referee.core.rules.chance import TrialChance
from referee.core.rules.protocol import AnyPosition, AnyRules
from referee.core.rules.shapes import BaseMove, BaseRoll, type_of
from referee.core.rules.turns import check_turn

MOST_CANDIDATES = 20
_NAMED_IN_DETAIL = 4


class UnclearMove(RefereeError):
    """Typed words fit several moves, or none. Whoever applies a list fills in `move_index`."""

    def __init__(self, code: str, detail: str, candidates: list[str]) -> None:
        super().__init__(code, detail)
        self.candidates = candidates
        self.move_index = 0


def choose(rules: AnyRules, position: AnyPosition, typed: Typed) -> BaseMove:
    """The legal move that is meant, or a whole move for the rules to refuse."""
    player, fits = _first_version(rules, position, typed)
    if fits or typed.readings:  # The legal moves say nothing about a move out of turn.
        check_turn(rules.FACTS, rules.to_act(position), BaseMove(player=player), position.names)
    if not fits and typed.full is None:
        fits = _best_fits(rules, position, typed.readings)
    if fits and typed.rivals:
        fits = list(dict.fromkeys(fits + _best_fits(rules, position, typed.rivals)))
    if len(fits) > 1:
        candidates = [write(rules, move) for move in fits[:MOST_CANDIDATES]]
        detail = words.ambiguous(typed.text, len(fits), candidates[:_NAMED_IN_DETAIL])
        raise UnclearMove("ambiguous_move", detail, candidates)
    move = fits[0] if fits else typed.full or _whole_move(rules, position, typed)
    if move is None:
        raise _unreadable(rules, position, typed)
    return move


def refusal_of(rules: AnyRules, position: AnyPosition, move: BaseMove) -> Refusal | None:
    """What the rules would say to a move. No real die is thrown."""
    try:
        if rules.NOTATION.check:
            rules.NOTATION.check(position, move)
        else:
            rules.apply(position, move, TrialChance() if rules.referee_throws(position) else None)
    except Refusal as refusal:
        return refusal
    return None


def _first_version(
    rules: AnyRules, position: AnyPosition, typed: Typed
) -> tuple[str | None, list[BaseMove]]:
    """The player and the legal moves of the first version that fits any, or is the label of any."""
    labelled = None
    for number, version in enumerate(typed.versions):
        fits = _version_fits(rules, position, version)
        if len(fits) == 1 and not number:  # No label changes what a move means as it is typed.
            return version.player, fits
        labelled = _by_label(rules, position, typed) if labelled is None else labelled
        named = labelled.get(gist(version.text), [])
        if named or fits:
            both = named + fits if len(fits) == 1 else named or fits
            return version.player, list(dict.fromkeys(both))
    return typed.player, []


def _version_fits(rules: AnyRules, position: AnyPosition, version: Version) -> list[BaseMove]:
    if version.full is None:
        return _best_fits(rules, position, version.readings)
    legal = rules.legal_moves(position, {type_of(version.full)})
    move = as_listed(replace(version.full, player=None), legal)
    return [move] if move in legal else []


def _by_label(
    rules: AnyRules, position: AnyPosition, typed: Typed
) -> dict[tuple[str, ...], list[BaseMove]]:
    notation = rules.NOTATION
    found: dict[tuple[str, ...], list[BaseMove]] = {}
    if notation.by_label and notation.text:
        for move in rules.legal_moves(position):
            # `move_after_roll` cannot see this roll, so what follows it could tell the throw.
            if typed.is_last or not isinstance(move, BaseRoll) or move.die is not None:
                label = notation.text(position, move)
                for key in {gist(label), gist(label.rstrip(".!…"))}:
                    found.setdefault(key, []).append(move)
    return found


def _is_enough(reading: Reading) -> bool:
    form = reading.form
    if form.needs_verb and not reading.has_verb:
        return False
    return not form.needs_last or reading.filling[-1] is not None


def _by_form(rules: AnyRules, legal: Sequence[BaseMove]) -> Iterator[tuple[Form, list[BaseMove]]]:
    return ((rules.NOTATION.forms[kind], list(moves)) for kind, moves in groupby(legal, type))


def _best_fits(
    rules: AnyRules, position: AnyPosition, readings: Sequence[Reading]
) -> list[BaseMove]:
    """Of the legal moves that fit, those that leave out the fewest words, in their order."""
    readings = [each for each in readings if _is_enough(each)]
    legal = rules.legal_moves(position, {type_of(each.form.type) for each in readings})
    left_out: dict[BaseMove, int] = {}
    for form, moves in _by_form(rules, legal):
        for reading in (each for each in readings if each.form is form):
            given = reading.has_verb + sum(values is not None for values in reading.filling)
            for move in _fitting(reading, moves):
                count = 1 + len(form.values(move)) - given
                left_out[move] = min(count, left_out.get(move, count))
    fewest = min(left_out.values(), default=0)
    best = [move for move, count in left_out.items() if count == fewest]
    return best if len(best) < 2 else [move for move in legal if left_out.get(move) == fewest]


def _fitting(reading: Reading, moves: list[BaseMove]) -> list[BaseMove]:
    for (field, kind), values in zip(reading.form.slots, reading.filling, strict=True):
        value_of = attrgetter(field)
        if values is not None and kind.any_word:
            folded = fold(values[0])
            moves = [move for move in moves if fold(value_of(move) or "") == folded]
        elif values is not None:
            moves = [move for move in moves if value_of(move) in values]
        elif reading.has_verb and reading.is_whole:  # Like `roll`, in whatever language.
            unsaid = value_of(reading.move(None))
            moves = [move for move in moves if value_of(move) == unsaid]
    return moves


def _whole_move(rules: AnyRules, position: AnyPosition, typed: Typed) -> BaseMove | None:
    """The move that words spell out in whole, though it is not among the legal ones."""
    with_verb: list[BaseMove] = []
    of_this_phase: dict[type, BaseMove | None] = {}
    for reading in (each for each in typed.readings if each.is_whole):
        move = reading.move(typed.player)
        refusal = refusal_of(rules, position, move)
        in_phase = refusal is None or refusal.code != "wrong_phase"
        if reading.has_verb:
            if in_phase:
                return move
            with_verb.append(move)
        elif in_phase:
            of_this_phase.setdefault(type(move), move if refusal or _is_enough(reading) else None)
    if with_verb:
        return with_verb[0]
    return next(iter(of_this_phase.values())) if len(of_this_phase) == 1 else None


def _unreadable(rules: AnyRules, position: AnyPosition, typed: Typed) -> UnclearMove:
    legal = rules.legal_moves(position)
    nearest = _nearest(rules, position, typed, legal)
    if not typed.readings and words.denies(typed.text):  # The nearest is what is not wanted.
        unwanted, nearest = set(nearest), []
        legal = [move for move in legal if move not in unwanted] or legal
    candidates = [write(rules, move) for move in nearest]
    examples = candidates[:_NAMED_IN_DETAIL] or [
        write(rules, moves[0]) for _, moves in _by_form(rules, legal)
    ]
    cause = _cause(rules, position, typed, legal) if legal else None
    return UnclearMove("unreadable_move", words.unreadable(typed.text, cause, examples), candidates)


def _cause(
    rules: AnyRules, position: AnyPosition, typed: Typed, legal: Sequence[BaseMove]
) -> str | None:
    if typed.die is not None:
        return words.no_such_face(typed.die)
    if not typed.readings:
        return words.question() if is_question(typed.text) else None
    types = {each.form.type for each in typed.readings if _is_enough(each)}
    if types and types.isdisjoint(map(type, legal)):
        return (rules.NOTATION.moment or rules.prompt)(position)
    return None


def _nearest(
    rules: AnyRules, position: AnyPosition, typed: Typed, legal: Sequence[BaseMove]
) -> list[BaseMove]:
    """The legal moves that have the most of the things named, and then the verb, in any order."""
    texts = {text for word in typed.words for text in (word.text, word.text.rstrip(".!?"))}
    likeness: dict[BaseMove, int] = {}
    for form, moves in _by_form(rules, legal):
        readings = [each for each in typed.readings if each.form is form]
        has_verb = any(each.has_verb for each in readings) or fold(form.verb) in map(fold, texts)
        likeness |= dict.fromkeys(moves[:MOST_CANDIDATES] if has_verb else (), 1)
        for number, (field, kind) in enumerate(form.slots):
            named: list[Any] = [v for text in texts for v in kind.meanings(position.board, text)]
            named += [value for each in readings for value in each.filling[number] or ()]
            things, value_of = set(named), attrgetter(field)
            for move in [move for move in moves if value_of(move) in things]:
                likeness[move] = likeness.get(move, has_verb) + 2
    best = max(likeness.values(), default=0)
    return [move for move in legal if likeness.get(move) == best][:MOST_CANDIDATES]
