"""How many turns a number of pips takes."""

from functools import lru_cache

from referee.core.rules.shapes import FACES

_LONGEST_TABLE, _ANSWERS_KEPT = 60, 2048


def _table() -> list[float]:
    turns = [0.0]
    for pips in range(1, _LONGEST_TABLE + 1):
        # After a 1 the turn goes on with another throw (GY-2.3), so that throw costs no turn.
        after = [turns[max(0, pips - face)] - (face == 1 and pips > 1) for face in FACES]
        turns.append(1 + sum(after) / len(FACES))
    return turns


_TURNS = _table()
_PER_PIP = _TURNS[-1] - _TURNS[-2]


@lru_cache(_ANSWERS_KEPT)
def turns_for(pips: int) -> float:
    """The mean number of turns until a team has had this many pips."""
    if pips <= _LONGEST_TABLE:
        return _TURNS[max(0, pips)]
    return _TURNS[-1] + (pips - _LONGEST_TABLE) * _PER_PIP
