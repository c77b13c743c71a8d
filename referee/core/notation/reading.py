"""From a typed text to its moves."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property

from msgspec.structs import replace

from referee.core.errors import Refusal
from referee.core.notation import chat, syntax
from referee.core.notation.matching import UnclearMove, choose
from referee.core.notation.parsing import is_stranger, parse
from referee.core.notation.readings import Sent, Typed
from referee.core.notation.sentences import gist
from referee.core.notation.syntax import MOST_SHORT_MOVES
from referee.core.notation.writing import labels
from referee.core.rules.chance import TrialChance
from referee.core.rules.protocol import AnyPosition, AnyRules
from referee.core.rules.secrets import guesses
from referee.core.rules.shapes import BaseRoll

_MOST_JOINED = 6
# Play stops at the first text that is no move. What follows a few of them is only counted.
_MOST_FAILURES = 3
_HAS_DIGIT = re.compile(r"\S*\d\S*")


def read_moves(rules: AnyRules, position: AnyPosition, notation: str) -> list[Sent]:
    """The moves of a text in the language spoken, to be played from this position.

    Only a text past the limits is refused here, with `Invalid`. What is wrong with a move comes
    out when it is played, so that the first fault is the one named.
    """
    moves: list[Sent] = []
    short = doomed = 0
    for move in _Text(rules, position, notation).moves():
        moves.append(move)
        if isinstance(move, Typed) and move.full is None:
            short, doomed = short + (not move.doomed), doomed + move.doomed
        if short > MOST_SHORT_MOVES:
            raise syntax.too_many(f"{MOST_SHORT_MOVES} moves that are not in full form")
        if doomed > MOST_SHORT_MOVES:  # A game of another board. Play stops at the first of them.
            break
    return moves


def move_after_roll(moves: Sequence[Sent]) -> int | None:
    """The index of the first move that follows what can be a roll. It needs no dice."""
    return next((index for index, move in enumerate(moves[:-1], 1) if _can_roll(move)), None)


def _can_roll(move: Sent) -> bool:
    if not isinstance(move, Typed):
        return isinstance(move, BaseRoll)
    readings = [*move.readings, *(each for version in move.versions for each in version.readings)]
    # Without its verb, a roll names its die and throws nothing.
    return any(each.has_verb and issubclass(each.form.type, BaseRoll) for each in readings)


class _Text:
    """Each part is a move, unless its separator belongs to a label or a name."""

    def __init__(self, rules: AnyRules, position: AnyPosition, notation: str) -> None:
        self._rules, self._position, self._notation = rules, position, notation
        self._parts = syntax.split(notation)
        self._in_list = chat.is_list([part[1] for part in self._parts[:3]])
        self._alone: list[Sent] = []
        self._failures = 0

    def moves(self) -> Iterator[Sent]:
        start = 0
        while start < len(self._parts):
            move, start = self._joined(start) or (self._part(start), start + 1)
            self._failures += self._is_broken(move) and not self._rules.NOTATION.by_label
            if isinstance(move, Typed) and start < len(self._parts):
                move = replace(move, is_last=False)
            yield move

    def _parse(self, text: str) -> Sent:
        notation, as_chat = self._rules.NOTATION, self._failures < _MOST_FAILURES
        return parse(notation, self._position, text, as_chat=as_chat, in_list=self._in_list)

    def _part(self, index: int) -> Sent:
        while len(self._alone) <= index:
            self._alone.append(self._parse(self._parts[len(self._alone)][1]))
        return self._alone[index]

    def _is_broken(self, move: Sent) -> bool:
        is_no_move = isinstance(move, Typed) and (
            move.guessed or not (move.readings or move.chance)
        )
        return is_no_move or is_stranger(self._position, move.player)

    def _joined(self, start: int) -> tuple[Sent, int] | None:
        """The one move that several parts make from here on, and the part after them."""
        stop, most = start + 1, min(start + _MOST_JOINED, len(self._parts))
        while stop < most and self._failures < _MOST_FAILURES and self._may_go_on(stop):
            stop += 1
        for end in range(stop, start + 1, -1):
            text = self._notation[self._parts[start].start(1) : self._parts[end - 1].end(1)]
            if syntax.could_be_sentence(text) and (move := self._as_one(text, start, end)):
                return move, end
        return None

    def _may_go_on(self, index: int) -> bool:
        """Whether a part can belong to the one before it."""
        move = self._part(index)
        if not isinstance(move, Typed):
            return is_stranger(self._position, move.player)
        has_verb = any(each.has_verb for each in move.readings)
        return self._rules.NOTATION.by_label or not has_verb or self._is_broken(move)

    def _as_one(self, text: str, start: int, end: int) -> Sent | None:
        parts, by_label = self._alone[start:end], self._rules.NOTATION.by_label
        is_broken = any(map(self._is_broken, parts))
        if by_label and self._is_like_a_label(text):
            is_one = is_broken or (not start and not self._can_be_played(parts))
            return self._parse(text) if is_one else None
        # Such a game has no names of its own, so only a player's can hold the separator.
        if not is_broken or (by_label and not self._has_odd_player):
            return None
        move = self._parse(text)
        return None if self._is_broken(move) else move

    @cached_property
    def _has_odd_player(self) -> bool:
        return any("," in name or ";" in name for name in self._position.names)

    def _is_like_a_label(self, text: str) -> bool:
        """Later labels are not known yet, so it must be like one of now but for its numbers."""
        if not self._label_shapes:
            return False
        lines = chat.lines(text.strip(), self._position.names)
        return any(_shape(line.text) in self._label_shapes for line in lines)

    @cached_property
    def _label_shapes(self) -> set[str]:
        texts = (each.text for each in labels(self._rules, self._position))
        return {_shape(text) for text in texts if "," in text or ";" in text}

    def _can_be_played(self, moves: list[Sent]) -> bool:
        """No real die is thrown, and no secret is looked at."""
        rules = self._rules
        if not (guessed := guesses(rules, self._position, 1)):
            return False
        (position,) = guessed
        is_thrown = rules.referee_throws(position) or rules.FACTS.uses_chance
        throw = TrialChance() if is_thrown else None
        try:
            for sent in moves:
                move = choose(rules, position, sent) if isinstance(sent, Typed) else sent
                position, _ = rules.apply(position, move, throw)
        except (Refusal, UnclearMove):
            return False
        return True


def _shape(text: str) -> str:
    return _HAS_DIGIT.sub("0", " ".join(gist(text.rstrip(".!…"))))
