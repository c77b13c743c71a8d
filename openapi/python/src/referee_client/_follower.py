"""What is known of a match, from answers that may overlap and arrive in any order."""

from threading import Lock
from typing import Any

from ._wire import Json

_BY_PLY = ("events", "played")


class Follower:
    """`latest` never goes back, and every ply up to it is in the news exactly once."""

    def __init__(self, first: Json) -> None:
        self.latest = first
        self.own_changes = 0
        """Counts this client's joins and orders, as `you` can change within a revision."""
        self._unread = _lists(first, after=-1)
        self._told: int | None = None
        self._lock = Lock()

    @property
    def ply(self) -> int:
        return int(self.latest["position"]["ply"])

    def take(self, answer: Json, since: int, own_changes: int) -> bool:
        """Take in an answer with the plies after `since`. False if that would leave a gap.

        `own_changes` is as it was when the request was sent.
        """
        with self._lock:
            known, ply = self.latest, self.ply
            if answer["revision"] < known["revision"]:
                return True
            if since > ply:
                return False
            if answer["revision"] > known["revision"]:
                fresh = _lists(answer, after=ply)
                for name, items in fresh.items():
                    self._unread.setdefault(name, []).extend(items)
                known = {**answer, "position": answer["position"] | fresh}
            you = (answer if own_changes == self.own_changes else self.latest)["you"]
            self.latest = {**known, "you": you}
            return True

    def take_own_change(self, answer: Json) -> None:
        with self._lock:
            self.own_changes += 1
            self.latest = {**self.latest, "you": answer["you"]}

    def news(self) -> Json | None:
        """The match with all the plies not yet told, or None if this revision has been."""
        with self._lock:
            if self._told == self.latest["revision"]:
                return None
            unread, self._unread, self._told = self._unread, {}, self.latest["revision"]
            return {**self.latest, "position": self.latest["position"] | unread}


def seat_to_act(match: Json) -> Json | None:
    """The caller's seat, if that is to act. A computer plays a seat that has forfeited."""
    to_act = match["position"]["to_act"]
    if any(seat["player"] == to_act and seat["forfeit"] for seat in match["seats"]):
        return None
    return next((seat for seat in match["you"] if seat["player"] == to_act), None)


def _lists(match: Json, after: int) -> dict[str, list[Any]]:
    position = match["position"]
    return {
        name: [each for each in position[name] if each["ply"] > after]
        for name in _BY_PLY
        if name in position
    }
