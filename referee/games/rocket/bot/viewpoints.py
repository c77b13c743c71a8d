"""Appraising a position as each player sees it, so that a search foresees what the rivals do."""

from collections.abc import Callable

from referee.core.advice.work import Work
from referee.games import rocket
from referee.games.rocket.bot.appraisal import Appraisal, Appraiser
from referee.games.rocket.bot.skills import Skill


class Viewpoints(Appraiser):
    """The player in `seat` has the skill `own`. Every rival's lead is as `theirs` has it."""

    def __init__(
        self, position: rocket.Position, seat: int, own: Skill, theirs: Skill, work: Work
    ) -> None:
        super().__init__(position, own, work)
        self._seat, self._rivals = seat, Appraiser(position, theirs, work)

    def appraise(self, position: rocket.Position) -> Appraisal:
        return _Viewed(position, self._seat, super().appraise, self._rivals.appraise)


_Appraise = Callable[[rocket.Position], Appraisal]


class _Viewed:
    """Most positions are looked at from one side only, so each view waits until it is needed."""

    __slots__ = ("_appraisers", "_seat", "_views", "is_final", "position")

    def __init__(
        self, position: rocket.Position, seat: int, own: _Appraise, theirs: _Appraise
    ) -> None:
        self.position, self.is_final = position, position.phase == "over"
        self._seat, self._appraisers = seat, (theirs, own)
        self._views: dict[bool, Appraisal] = {}

    def lead(self, seat: int) -> float:
        if (is_own := seat == self._seat) not in self._views:
            self._views[is_own] = self._appraisers[is_own](self.position)
        return self._views[is_own].lead(seat)
