"""What a board may have, but probably has by mistake."""

from collections import Counter
from collections.abc import Iterator

from referee.core.boards.warnings import Count, cut_off_parts, unlike_printed, warnings_of
from referee.core.scoring.table import TableWarning
from referee.games.yukon.board import BOARDS, Board
from referee.games.yukon.words import board_warnings as words

# The default board has the printed game's teams, claims and rings.
_PRINTED = BOARDS.bundled[BOARDS.default]


def board_warnings(board: Board) -> list[TableWarning]:
    return [*warnings_of("cut_off", _cut_off(board)), *unlike_printed(_compared(board))]


def _cut_off(board: Board) -> Iterator[tuple[str, str]]:
    for part in cut_off_parts(board.neighbours):
        claims = [(n, id) for n, (id, ring) in enumerate(board.rings.items()) if ring[0] in part]
        number, first = claims[0]
        yield f"/claims/{number}", words.cut_off(first, len(claims))


def _compared(board: Board) -> Iterator[tuple[Count, int]]:
    yield from zip(_totals(board), (number for *_, number in _totals(_PRINTED)), strict=True)
    printed = len(_PRINTED.data.claims[0].ring)
    for number, (id, ring) in enumerate(board.rings.items()):
        yield (f"/claims/{number}/ring", words.fields_round(id), len(ring)), printed


def _totals(board: Board) -> Iterator[Count]:
    claims = board.data.claims
    yield "/team_size", words.stones(), board.team_size
    yield "/claims", words.claims(), len(claims)
    by_worth = Counter(claim.nuggets for claim in claims)
    for worth in sorted({claim.nuggets for claim in _PRINTED.data.claims}):
        yield "/claims", words.claims_worth(worth), by_worth[worth]
    yield "/claims", words.whole_team_claims(), sum(claim.whole_team for claim in claims)
