"""What is known of a match, from answers that may overlap and arrive in any order."""

from threading import Lock
from typing import Any

from ._wire import Json

_BY_PLY = ("events", "played")


class Follower:
    """`latest` never goes to an older revision, and each of its plies is in the news once."""

    def __init__(self, first: Json, *, lists_all_moves: bool) -> None:
        self._lists_all_moves = lists_all_moves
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
            is_current = own_changes == self.own_changes
            if not is_current and _players(answer) != _players(known):
                return kept  # It has the view of other seats than the key holds now.
            if answer["take_backs"] > known["take_backs"]:
                self._go_back(kept)
            # Within a revision, a join can bring another view of the same plies.
            position = answer["position"] | _lists(known, after=-1)
            if answer["revision"] > known["revision"]:
                fresh = _lists(answer, after=kept)
                for name, items in fresh.items():
                    self._unread.setdefault(name, []).extend(items)
                position = answer["position"] | fresh
            you = (answer if is_current else known)["you"]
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

    def seat_to_act(self, match: Json) -> Json | None:
        """The caller's seat, if that is to act. A computer plays a seat that has forfeited."""
        to_act = match["position"]["to_act"]
        has_forfeited = any(seat["player"] == to_act and seat["forfeit"] for seat in match["seats"])
        if match["paused"] or has_forfeited or self._is_unstarted(match):
            return None
        return next((seat for seat in match["you"] if seat["player"] == to_act), None)

    def _is_unstarted(self, match: Json) -> bool:
        """A match with secrets shows no move until every person has joined."""
        position = match["position"]
        if position["ply"] or position["legal_moves"] or all(x["joined"] for x in match["seats"]):
            return False
        # Only a game with secrets keeps the number of its throws and draws to itself.
        return self._lists_all_moves or position["state"].get("dice", {}).get("rolls", 0) is None


def _players(match: Json) -> list[str]:
    return [seat["player"] for seat in match["you"]]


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
