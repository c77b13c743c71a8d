"""What is known of a match, from answers that may overlap and arrive in any order."""

from threading import Lock
from typing import Any

from ._wire import Json

_BY_PLY = ("events", "played")


class Follower:
    """`latest` never goes to an older revision, and each of its plies is in the news once."""

    def __init__(self, first: Json) -> None:
        self.latest = first
        self.own_changes = 0
        """Counts this client's joins and orders, as `you` can change within a revision."""
        self.taken_back_to: int | None = None
        """Of the latest news."""
        self._unread = _lists(first, after=-1)
        self._untold_take_back: int | None = None
        self._told: int | None = None
        self._lock = Lock()

    @property
    def ply(self) -> int:
        return int(self.latest["position"]["ply"])

    def take(self, answer: Json, since: int, own_changes: int) -> int | None:
        """Take in an answer with the plies after `since`, or else give the `since` that it needs.

        `own_changes` is as it was when the request was sent.
        """
        with self._lock:
            known = self.latest
            if answer["revision"] < known["revision"]:
                return None
            kept = _plies_in_common(known, answer)
            if min(since, answer["position"]["ply"]) > kept:
                return kept
            if answer["take_backs"] > known["take_backs"]:
                self._go_back(kept)
            position = known["position"]
            if answer["revision"] > known["revision"]:
                fresh = _lists(answer, after=kept)
                for name, items in fresh.items():
                    self._unread.setdefault(name, []).extend(items)
                position = answer["position"] | fresh
            you = (answer if own_changes == self.own_changes else known)["you"]
            # An outage moves the deadline within a revision.
            self.latest = {**answer, "position": position, "you": you}
            return None

    def _go_back(self, ply: int) -> None:
        earlier = self._untold_take_back
        self._untold_take_back = ply if earlier is None else min(ply, earlier)
        for items in self._unread.values():
            items[:] = [each for each in items if each["ply"] <= ply]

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
            self.taken_back_to, self._untold_take_back = self._untold_take_back, None
            return {**self.latest, "position": self.latest["position"] | unread}


def seat_to_act(match: Json) -> Json | None:
    """The caller's seat, if that is to act. A computer plays a seat that has forfeited."""
    to_act = match["position"]["to_act"]
    if match["paused"] or any(
        seat["player"] == to_act and seat["forfeit"] for seat in match["seats"]
    ):
        return None
    return next((seat for seat in match["you"] if seat["player"] == to_act), None)


def _plies_in_common(known: Json, later: Json) -> int:
    missed = later["take_backs"] - known["take_backs"]
    plies = [each["ply"] for each in later["notices"] if each["kind"] == "taken_back"]
    if missed > len(plies):  # A match keeps only so many notices.
        return 0
    return int(min([known["position"]["ply"], *plies[len(plies) - missed :]]))


def _lists(match: Json, after: int) -> dict[str, list[Any]]:
    position = match["position"]
    return {
        name: [each for each in position[name] if each["ply"] > after]
        for name in _BY_PLY
        if name in position
    }
