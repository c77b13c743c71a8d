"""The text of one move: first to the letter, and only if that gives nothing as a line of chat."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from referee.core.names.matching import find_player, fold
from referee.core.notation import chat, syntax
from referee.core.notation.forms import Notation
from referee.core.notation.readings import Reading, Sent, Typed, Version, full_form, word_readings
from referee.core.notation.sentences import sentence_readings
from referee.core.notation.syntax import COLON, LONGEST_NAME, Word
from referee.core.rules.protocol import AnyPosition
from referee.core.rules.shapes import BaseRoll


def parse(
    notation: Notation,
    position: AnyPosition,
    part: str,
    *,
    as_chat: bool = True,
    in_list: bool = False,
) -> Sent:
    """`in_list` says that the text has numbered moves."""
    sent = _parse(notation, position, part, as_chat, in_list)
    is_unread = isinstance(sent, Typed) and not sent.full and (sent.guessed or not sent.readings)
    if isinstance(sent, Typed) and is_unread and notation.carries_chance:
        return _with_outcomes(notation, position, sent)
    return sent


def _with_outcomes(notation: Notation, position: AnyPosition, typed: Typed) -> Typed:
    """As in `roll 3 4 2 6`: a full form, and then what came up."""
    words = typed.words
    form = notation.by_verb.get(fold(words[0].text)) if words else None
    if form is None or len(words) <= (end := 1 + len(form.slots)) or chat.is_question(typed.text):
        return typed
    version = _version(notation, position.board, typed.player, "", words[:end])
    if version.full is None:
        return typed
    outcomes = tuple(word.text for word in words[end:])
    return replace(typed, readings=[], guessed=False, full=version.full, chance=outcomes)


def _parse(
    notation: Notation, position: AnyPosition, part: str, as_chat: bool, in_list: bool
) -> Sent:
    whole = syntax.words_of(part)
    player, words = _player_and_words(whole)
    exact = _version(notation, position.board, player, part, words)
    is_known = not is_stranger(position, player)
    # The colon may also be in the name of a place.
    if not (is_known or exact.full) and (found := word_readings(notation, position.board, whole)):
        exact, words, is_known = Version(None, part, found), whole, True
    is_sure = is_known and _is_sure(position, exact)
    # A full form as the referee writes it is never taken for a label.
    is_written = exact.full is not None and words[0].text == exact.readings[0].form.verb
    may_be_label = notation.by_label and not is_written
    if is_sure and exact.full and not may_be_label:
        return exact.full

    text = part.strip()
    typed = Typed(syntax.excerpt(part), exact.player, words, exact.readings, full=exact.full)
    if (is_sure and not may_be_label) or not (as_chat and syntax.could_be_sentence(text)):
        return exact.full or _guessed(notation, position, typed)
    lines = chat.lines(text, position.names, in_list=in_list)
    if exact.full and is_known and not may_be_label and lines[-1].text.endswith(text[-1]):
        return exact.full
    said = next((line.text for line in lines if line.player and exact.player), text)
    first = exact._replace(text=said) if is_known else Version(None, text, [])
    if is_sure:
        return replace(typed, versions=(first,))
    return _as_chat(notation, position, typed, first, lines)


def is_stranger(position: AnyPosition, player: str | None) -> bool:
    names = position.names
    return player is not None and player not in names and find_player(names, player) is None


def _as_chat(
    notation: Notation, position: AnyPosition, typed: Typed, first: Version, lines: list[chat.Line]
) -> Sent:
    versions, found = [first], None
    for line, version in _versions(notation, position.board, lines):
        versions.append(version)
        is_sure = _is_sure(position, version)
        if is_sure or version.full or (version.readings and not (found and found[1].full)):
            found = line, version
        if is_sure:
            break
    if notation.by_label or any(each.readings for each in versions[:-1]):
        typed = replace(typed, versions=tuple(versions))
    if found:
        line, version = found
        words = syntax.words_of(line.text)
        numbered = [Word(line.number), *words] if line.number else []
        rivals = word_readings(notation, position.board, numbered)
        if version.full and not typed.versions and not rivals:
            return version.full
        typed = replace(typed, player=version.player, words=words, readings=version.readings)
        return replace(typed, full=version.full, rivals=tuple(rivals))
    if typed.readings or chat.is_question(typed.text):
        return typed.full if typed.full and not typed.versions else typed
    line = lines[-1]
    player, words = _player_and_words(syntax.words_of(line.text))
    typed = replace(typed, player=line.player or player, words=words or typed.words)
    return _guessed(notation, position, typed, line.text.partition(":")[2] if player else line.text)


def _versions(
    notation: Notation, board: Any, lines: list[chat.Line]
) -> Iterator[tuple[chat.Line, Version]]:
    """Word by word, and then as sentences. The first line has been read word by word already."""
    for line in lines[1:]:
        yield line, _version(notation, board, line.player, line.text, syntax.words_of(line.text))
    for line in lines:
        if readings := sentence_readings(notation, board, line.text):
            yield line, Version(line.player, line.text, readings)


def _player_and_words(whole: list[Word]) -> tuple[str | None, list[Word]]:
    if COLON in whole[1:]:
        colon = whole.index(COLON, 1)
        if len(name := " ".join(word.text for word in whole[:colon])) <= LONGEST_NAME:
            return name, whole[colon + 1 :]
    return None, whole


def _version(
    notation: Notation, board: Any, player: str | None, text: str, words: list[Word]
) -> Version:
    if form := full_form(notation, words):
        slots = zip(form.slots, words[1:], strict=False)
        values = [slot.kind.find(board, word.text) for slot, word in slots]
        if None not in values:
            filling = (*([value] for value in values), *[None] * (len(form.slots) - len(values)))
            return Version(player, text, [Reading(form, True, filling)], form.move(values, player))
    return Version(player, text, word_readings(notation, board, words))


def _is_sure(position: AnyPosition, version: Version) -> bool:
    """Whether it names only what there is. Then nothing more is taken off, legal or not."""
    return any(
        all(
            not (kind.any_word and values) or (kind.spot and kind.spot(position, values[0]))
            for (_, kind), values in zip(reading.form.slots, reading.filling, strict=True)
        )
        for reading in version.readings
    )


def _guessed(notation: Notation, position: AnyPosition, typed: Typed, sentence: str = "") -> Typed:
    """A whole move that names what the board lacks is for the rules to refuse."""
    if typed.readings:
        return typed
    board, is_full = position.board, full_form(notation, typed.words) is not None
    readings = _whole(word_readings(notation, board, typed.words, guessing=True)) or _whole(
        sentence_readings(notation, board, sentence, guessing=True)
    )
    for each in readings:
        move = each.move(None)
        if isinstance(move, BaseRoll) and isinstance(move.die, str):
            return replace(typed, die=move.die)
    return replace(typed, readings=readings, guessed=True, doomed=bool(is_full and readings))


def _whole(readings: list[Reading]) -> list[Reading]:
    return [each for each in readings if each.is_whole]
