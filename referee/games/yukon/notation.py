"""This game's verbs, names and spots."""

from collections.abc import Iterator, Sequence

from referee.core.notation.forms import Kind, Notation, itself
from referee.games.yukon.board import Board
from referee.games.yukon.chains import ends
from referee.games.yukon.geometry import find_spots
from referee.games.yukon.moves import Claim, Enter, Move, Roll, Start, Step
from referee.games.yukon.position import Position
from referee.games.yukon.turn import moment
from referee.games.yukon.words import moves as words


def _claim(board: Board, word: str) -> str | None:
    ground = board.claims.resolve(word)
    return None if ground is None else ground.id


def _text(position: Position, move: Move) -> str:
    match move:
        case Start():
            return words.start(move.field)
        case Claim():
            ground = position.board.claim(move.claim)
            worded = words.claim_with_team if ground.whole_team else words.claim
            return worded(move.claim, ground.nuggets, move.guard)
        case Enter():
            return words.enter(move.field, move.beside)
        case Step():
            return words.step(move.from_field, move.field)
        case Roll():
            return words.roll(move.die)


def _meant(position: Position, spots: Sequence[str]) -> Iterator[Move]:
    board, team = position.board, position.teams[position.active]
    fields = [field for spot in spots if (field := board.fields.find(spot)) is not None]
    grounds = [ground for spot in spots if (ground := board.claims.find(spot)) is not None]
    for ground in grounds:
        others = [spot for spot in spots if board.claims.find(spot) is not ground]
        guards = [field for field in fields if field in others] or ends(team.chain)
        yield from (Claim(ground.id, guard) for guard in guards or [min(ground.ring)])
    if len(fields) == len(spots):
        if not team.chain:
            yield from map(Start, fields)
        pairs = _pairs(position, fields[0]) if len(fields) == 1 else _in_order(position, *fields)
        yield from (Enter(*pair) if team.reserve else Step(*pair) for pair in pairs)


def _in_order(position: Position, first: str, second: str) -> list[tuple[str, str]]:
    """A move begins at the team's own stone, whichever was tapped first."""
    chain = position.teams[position.active].chain
    return [(second, first) if second in chain and first not in chain else (first, second)]


def _pairs(position: Position, field: str) -> list[tuple[str, str]]:
    """The stone and the free field that one tapped field may be a half of."""
    neighbours, team = position.board.neighbours, position.teams[position.active]
    chain = team.chain
    if not chain:
        return []
    # Each end, with the stone that a move to there names.
    ways = {
        end: end if team.reserve else chain[0 if end == chain[-1] else -1] for end in ends(chain)
    }
    if field not in chain:
        near = [(stone, field) for end, stone in ways.items() if field in neighbours[end]]
        return near or [(ways[chain[-1]], field)]
    onward = neighbours[ways.get(field, chain[-1])]
    free = [each for each in onward if each not in chain]
    return [(field, each) for each in free or onward]


_FIELD = Kind(lambda board, word: board.fields.resolve(word), spot=itself)

NOTATION = Notation(
    Move,
    find_spots,
    spoken_verbs=words.verbs,
    sentences=words.sentences,
    kinds={
        **dict.fromkeys(("field", "from_field", "beside", "guard"), _FIELD),
        "claim": Kind(_claim, spot=itself),
    },
    needs_last=[Enter, Step],
    text=_text,
    moment=moment,
    meant=_meant,
)
