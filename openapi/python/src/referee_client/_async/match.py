"""A match: a game that the referee keeps, for players who do not trust each other."""

import math
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any, Generic, Literal, Self, TypeVar, cast

from .._follower import Follower
from .._keys import new_key
from .._options import Level, moves_fields
from .._problems import ProblemError, RefereeError, Refusal
from .._wire import Json, Names, given, plain
from ..models import Invite, Outcome, ReviewedPly
from .review import review
from .routes import AsyncRoutes

View = TypeVar("View")
Position = TypeVar("Position")
Move = TypeVar("Move")
Orders = TypeVar("Orders")
Record = TypeVar("Record")
Layout = TypeVar("Layout")
Explanation = TypeVar("Explanation")

ProposalKind = Literal["take_back", "pause", "resume", "reinstate", "cancel"]

_OVERTAKEN = ("stale_ply", "game_over", "not_your_turn", "not_started", "paused", "proposal_open")


class AsyncLiveMatch(Generic[View, Position, Move, Orders, Record, Layout, Explanation]):
    """Follows a match, and plays its key's seats. Any of its methods may run at the same time."""

    _names: Names

    def __init__(
        self, routes: AsyncRoutes, first: Json, options: Json, invites: Sequence[Json] = ()
    ) -> None:
        self._routes, self._options = routes.reconnecting(), options
        self._follower = Follower(first, lists_all_moves="list_moves" not in options)
        self._parsed: tuple[Json | None, Any] = (None, None)
        self.id: str = first["match_id"]
        """All that a spectator needs."""
        self.invites = [Invite.from_dict(each) for each in invites]
        """For the people's seats, in seat order. Only `create_match` is told them."""

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.id} at ply {self._follower.ply}>"

    @property
    def key(self) -> str | None:
        """The secret that holds the seats. Store it with `id`, and go on with `resume_match`."""
        return self._routes.key

    @property
    def view(self) -> View:
        """The match as last seen: its seats, your orders, the deadline and the position."""
        latest, (source, model) = self._follower.latest, self._parsed
        if source is not latest:
            model = self._names.read("Match", latest)
            self._parsed = (latest, model)
        return cast(View, model)

    @property
    def position(self) -> Position:
        """Its `events` are only the latest. `updates` and `news` give each event once."""
        return cast(Position, cast(Any, self.view).position)

    @property
    def outcome(self) -> Outcome | None:
        outcome = self._follower.latest["outcome"]
        return None if outcome is None else Outcome.from_dict(outcome)

    @property
    def over(self) -> bool:
        return self._follower.latest["outcome"] is not None

    @property
    def my_turn(self) -> bool:
        return self._follower.seat_to_act(self._follower.latest) is not None

    @property
    def taken_back_to(self) -> int | None:
        """If the latest `news` follows a take-back: the ply after which earlier events are void."""
        return self._follower.taken_back_to

    async def join(self, invite: str) -> None:
        """Take a seat, or one more. Without a `key` it makes one, and keeps it if this fails."""
        if self.key is None:
            self._routes = replace(self._routes, key=new_key())
        await self._change("/join", {"invite": invite})

    async def play(
        self, *moves: Move | Json | str, ply: int | None = None, take_backs: int | None = None
    ) -> Position:
        """Make the moves, all or none, after `ply` and `take_backs`: by default those of `view`.

        A string is one or more typed moves. The same moves after the same `ply` are made once,
        however often they are sent.
        """
        if not moves:
            return self.position
        request, sent = self._moves(moves, ply, take_backs), self._follower.own_changes
        await self._take(await self._post("/moves", request), request["ply"], sent)
        return self.position

    async def preview(
        self, *moves: Move | Json | str, ply: int | None = None, take_backs: int | None = None
    ) -> Position:
        """Where `play` would lead, with the moves in full under `played`. Nothing changes."""
        answer = await self._post("/preview", self._moves(moves, ply, take_backs))
        return cast(Position, self._names.read("MatchPosition", answer))

    async def wait(self, timeout: float | None = None) -> bool:
        """Wait for my turn, and give True; or for the end of the match, and give False.

        After `timeout` seconds it raises `TimeoutError`.
        """
        until = math.inf if timeout is None else time.monotonic() + timeout
        asked = False
        while (known := self._follower.latest)["outcome"] is None:
            seat = self._follower.seat_to_act(known)
            if seat and not any(seat["orders"].values()):
                return True
            if asked and not seat and time.monotonic() >= until:
                raise TimeoutError("It is still another player's turn.")
            asked = True
            if not seat:
                await self._poll(until, known)
                continue
            # An order may be about to move. A request that does not wait is answered after that.
            await self._look(self._routes.reconnecting(until))
            if self._follower.latest["revision"] == known["revision"]:
                return True
        return False

    def news(self) -> View | None:
        """The match with the events not yet given out, or None if nothing is new. No request."""
        news = self._follower.news()
        return None if news is None else cast(View, self._names.read("Match", news))

    async def updates(self) -> AsyncIterator[View]:
        """The `news` as it comes, your own moves too, up to the end of the match."""
        while True:
            known = self._follower.latest
            if (news := self.news()) is not None:
                yield news
            elif known["outcome"] is not None:
                return
            else:
                await self._poll(math.inf, known)

    async def refresh(self) -> View:
        """Look at the match, without waiting for a change."""
        await self._look(self._routes)
        return self.view

    async def set_orders(self, orders: Orders | Json) -> None:
        """Replace a seat's standing orders. They need a `player` if the key has several seats."""
        await self._change("/orders", plain(orders))

    async def resign(self, player: str | None = None) -> None:
        """`player` is needed if the key has several seats."""
        await self._change("/resign", given(player=player))

    async def propose(
        self, kind: ProposalKind, *, ply: int | None = None, player: str | None = None
    ) -> None:
        """Open one. `take_back` needs the `ply` to go back to, and `reinstate` a `player`."""
        await self._propose(given(kind=kind, ply=ply, player=player), self._follower.latest)

    async def agree(self) -> None:
        """To the `proposal` of `view`. If that has gone meanwhile, this opens it again."""
        if (proposal := (known := self._follower.latest)["proposal"]) is None:
            raise ValueError("No proposal is open.")
        await self._propose({name: proposal[name] for name in ("kind", "ply", "player")}, known)

    async def decline(self) -> None:
        """Drop the open proposal."""
        await self._change("/decline", {})

    async def invite(self, player: str | None = None, *, revoke: bool = False) -> Invite:
        """Another invite to a seat. With `revoke`, the seat's other keys and invites are void."""
        request = given(player=player, revoke=revoke, language=self._options.get("language"))
        return Invite.from_dict(await self._routes.post("/invites", request))

    async def rematch(self) -> Self:
        """The one rematch, in which this key has the same players."""
        id = (await self._routes.post("/rematch", self._options))["match_id"]
        routes = replace(self._routes, path=self._names.path).under("matches", id)
        return type(self)(routes, await routes.get(since=-1, **self._options), self._options)

    async def delete(self) -> None:
        """For a manager, or for a host until another key has joined. It may be gone already."""
        try:
            await self._routes.delete()
        except ProblemError as error:
            if error.code != "not_found":
                raise

    async def record(self) -> Record:
        """The game so far, as `replay` takes it. With secrets, it is refused until the end."""
        return cast(Record, self._names.read("MatchRecord", await self._routes.get("/record")))

    async def position_at(self, ply: int, *, viewer: str | None = None) -> Position:
        """The position after a ply, with that ply's events."""
        answer = await self._routes.under("positions", str(ply)).get(
            **{**self._options, **given(viewer=viewer)}
        )
        return cast(Position, self._names.read("MatchPosition", answer))

    async def explain(self, *spots: str, viewer: str | None = None) -> Explanation:
        """The legal moves at one or two spots, or else why the likeliest are refused."""
        answer = await self._ask("/explain", viewer, spots=spots)
        return cast(Explanation, self._names.read("Explanation", answer))

    async def layout(self) -> Layout:
        """The board, and where its spots are in the picture."""
        answer = await self._routes.get("/layout", language=self._options.get("language"))
        return cast(Layout, self._names.read("Layout", answer))

    async def picture(
        self,
        *,
        ply: int | None = None,
        panel: bool | None = None,
        marks: Sequence[str] | None = None,
        viewer: str | None = None,
    ) -> str:
        """The match as SVG: as it stands, or after `ply`. `marks` rings spots."""
        return str(await self._ask("/picture", viewer, ply=ply, panel=panel, marks=marks))

    async def png(
        self,
        *,
        ply: int | None = None,
        panel: bool | None = None,
        marks: Sequence[str] | None = None,
        width: int | None = None,
        viewer: str | None = None,
    ) -> bytes:
        """The `picture` as PNG, `width` pixels wide."""
        answer = await self._ask(
            "/picture.png", viewer, ply=ply, panel=panel, marks=marks, width=width
        )
        return bytes(answer)

    async def review(self, *, after: int = 0, level: Level | None = None) -> list[ReviewedPly]:
        """What each move of the `record` after this ply gave away."""
        game = AsyncRoutes(self._routes.client, self._names.path).reconnecting()
        return await review(game, plain(await self.record()), after, level)

    async def _ask(self, route: str, viewer: str | None, /, **query: object) -> Any:
        viewer = self._options.get("viewer") if viewer is None else viewer
        language = self._options.get("language")
        return await self._routes.get(route, language=language, viewer=viewer, **query)

    def _moves(self, moves: Sequence[object], ply: int | None, take_backs: int | None) -> Json:
        known = self._follower.latest
        seen = {"ply": known["position"]["ply"], "take_backs": known["take_backs"]}
        return seen | given(ply=ply, take_backs=take_backs) | moves_fields(moves)

    async def _propose(self, proposal: Json, known: Json) -> None:
        await self._change("/proposals", {**proposal, "take_backs": known["take_backs"]})

    async def _post(self, route: str, fields: Json) -> Any:
        try:
            return await self._routes.post(route, {**self._options, **fields})
        except (ProblemError, Refusal) as error:
            if error.code in _OVERTAKEN:  # Or the next `wait` would trust an old position.
                with suppress(RefereeError):
                    await self.refresh()
            raise

    async def _change(self, route: str, fields: Json) -> None:
        answer = await self._post(route, fields)
        self._follower.take_own_change(answer)
        # It tells of no ply.
        await self._take(answer, answer["position"]["ply"], self._follower.own_changes)

    async def _take(self, answer: Json, since: int, own_changes: int) -> None:
        await self._look_since(self._routes, self._follower.take(answer, since, own_changes))

    async def _look(self, routes: AsyncRoutes) -> None:
        await self._look_since(routes, self._follower.ply)

    async def _look_since(self, routes: AsyncRoutes, since: int | None) -> None:
        while since is not None:
            sent = self._follower.own_changes
            since = self._follower.take(await routes.get(since=since, **self._options), since, sent)

    async def _poll(self, until: float, known: Json) -> None:
        """Wait for what follows `known`, which another thread may have heard of already."""
        sent, after, since = self._follower.own_changes, known["revision"], known["position"]["ply"]
        answer = await self._routes.poll(
            lambda seen: seen["revision"] > after, until, after=after, since=since, **self._options
        )
        gap = self._follower.take(answer, since, sent)
        await self._look_since(self._routes.reconnecting(until), gap)
