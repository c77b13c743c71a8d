"""Matches: what all games share, and each game's requests and answers."""

from collections.abc import Collection, Mapping
from copy import copy
from typing import Any

from marshmallow.fields import Field

from schemas import limits
from schemas.asking import language, outcomes
from schemas.base import Input, Shape, shape
from schemas.common import Standing
from schemas.containers import Items, Part
from schemas.contract import LEVELS, Contract
from schemas.looking import picture_fields, spots, width
from schemas.notices import FORFEITS, Notice, Outcome
from schemas.scalars import Choice, Flag, Name, Real, Ref, Text, Total, Whole

WAIT_SECONDS = 25
MOVE_SECONDS = range(2, 30 * 86_400 + 1)
TITLE_LENGTH = 80
PROPOSALS = ("take_back", "pause", "resume", "reinstate", "cancel")


def _time(description: str) -> Text:
    return Text(description, format="date-time", nullable=True)


def _wait() -> Real:
    description = "With `after`: the seconds to wait for a change. The default is 0."
    return Real(description, least=0, most=WAIT_SECONDS, optional=True)


class Computer(Input):
    """A seat that the referee plays."""

    player = Ref("One of the set-up's players.")
    level = Choice("How hard it thinks.", LEVELS)


class Invite(Shape):
    """The way into one person's seat."""

    player = Text("The seat's player.")
    invite = Text("A secret. The one key that joins with it holds the seat.")


class InviteRequest(Input):
    """Whose seat an invite is for."""

    player = Ref("Needed unless the key holds just one seat.", optional=True)
    revoke = Flag(
        "Whether the seat's other invites become void, and all its keys but the caller's lose it.",
        optional=True,
    )
    language = language()


class Proposal(Shape):
    """What some players want, and the others have yet to answer."""

    kind = Choice("What is proposed.", PROPOSALS, open_ended=True)
    ply = Total("For `take_back`: the ply to go back to.", nullable=True)
    player = Text("For `reinstate`: whose forfeit is to be lifted.", nullable=True)
    by = Text("The player who proposed it.")
    waiting_for = Items(Text("A player."), "Those who have yet to agree.")


class Seat(Shape):
    """What everyone can see of a seat."""

    player = Text("The player.")
    level = Choice("A computer's level. Null for a person.", LEVELS, open_ended=True, nullable=True)
    joined = Flag("Whether a key holds it. True for a computer.")
    forfeit = Choice(
        "Why the easy computer has taken it over, if it has.",
        FORFEITS,
        open_ended=True,
        nullable=True,
    )


class _Standing(Shape):
    match_id = Text("All that a spectator needs.")
    revision = Total("Grows with every change that all can see.")
    deadline = _time(
        "When the person to act forfeits. Null while no clock runs. After an outage it is later, "
        "with no new `revision`."
    )
    outcome = Part(Outcome, "Null until the match is over.", nullable=True)
    title = Text("As its host gave it, if there is one.", nullable=True)
    seats = Items(Seat, "In seat order.")
    paused = Flag("Whether the players have paused it. No clock then runs, and nothing moves.")
    proposal = Part(Proposal, "The one that is open, if any.", nullable=True)
    rematch_id = Text("The `match_id` of its rematch, once there is one.", nullable=True)


class MatchSummary(_Standing):
    """One of a key's matches."""

    game = Text("The game's id.")
    players = Items(Text("A player."), "In seat order.")
    to_act = Text("The player who must move now. Null at the end.", nullable=True)
    your_turn = Flag("Whether the match waits for this key.")
    ply = Total("The moves made so far.")
    changed_at = Text("When `revision` last grew.", format="date-time")
    standings = Items(Standing, "In seat order.")
    you = Items(Text("A player."), "The key's players. Empty if it only hosts the match.")


class MatchList(Shape):
    """A key's matches."""

    matches = Items(MatchSummary, "Up to 100: those that wait for the key, then by latest change.")
    version = Text("Changes when any of the key's matches does. Send it as `after`.")
    next_cursor = Text("The `cursor` of the next page. Null on the last.", nullable=True)


class MatchListQuery(Input):
    after = Text("The `version` that the caller has seen.", optional=True)
    wait = _wait()
    cursor = Text("The `next_cursor` of the page before.", optional=True)
    status = Choice("List only these matches.", ("open", "over"), optional=True)
    language = language()


def _as_answered(name: str, sent: Shape, leave_out: Collection[str] = ()) -> type[Shape]:
    """The twin of what is only ever sent, since an answer must be free to gain fields."""
    fields = {}
    for key, field in sent.declared_fields.items():
        if isinstance(field, Part) and isinstance(field.schema, Input):
            inner = _as_answered(name + key.title(), field.schema, leave_out)
            field = Part(inner, field.metadata["description"], optional=not field.required)
        if key not in leave_out:
            fields[key] = copy(field)
    return shape(name, sent.__doc__ or "", fields)


class MatchContract:
    """One game's match routes."""

    def __init__(self, game: Contract) -> None:
        def sent(name: str, doc: str, **fields: Field[Any]) -> type[Shape]:
            return shape(game.title + name, doc, fields | shown, Input)

        def answered(
            name: str, doc: str, base: type[Shape] = Shape, /, **fields: Any
        ) -> type[Shape]:
            return shape(game.title + name, doc, fields, base)

        def orders(*, optional: bool) -> Mapping[str, Field[Any]]:
            forced = "Whether the referee plays the seat's move whenever just one is legal."
            return {"play_forced": Flag(forced, optional=optional), **game.orders(optional)}

        shown = game.shown_fields
        player = Ref("Needed only if the key holds several seats.", optional=True)
        ply = Total("The default is the latest.", optional=True)
        self.create_request = sent(
            "MatchRequest",
            "A match to begin.",
            setup=Part(game.setup),
            computers=Items(
                Computer, "At least one seat stays a person's.", most=100, optional=True
            ),
            seconds_per_move=Whole(
                "The clock. A person who takes longer forfeits. The default is none.",
                MOVE_SECONDS[0],
                MOVE_SECONDS[-1],
                optional=True,
            ),
            title=Name("Tells it from other matches.", TITLE_LENGTH, optional=True),
            managed=Flag("Whether the caller's key, which is its host, manages it.", optional=True),
        )
        take_backs = Total(
            "The match's, as the caller last saw it. The default is 0.", optional=True
        )
        self.proposal_request = sent(
            "ProposalRequest",
            "A proposal to open, or to agree to.",
            kind=Choice("What to propose.", PROPOSALS, open_ended=True),
            ply=Total("For `take_back`: the ply to go back to.", optional=True),
            player=Ref("For `reinstate`: whose forfeit to lift.", optional=True),
            take_backs=take_backs,
        )
        self.view_request = sent("ViewRequest", "What to show of the match.")
        invite = Text("From the answer that created the match, or from `invites`.")
        self.join_request = sent("JoinRequest", "An invite to redeem.", invite=invite)
        self.resign_request = sent("ResignRequest", "Who resigns.", player=player)
        self.moves_request = sent(
            "MatchMovesRequest",
            "Moves for the key's seats.",
            ply=Total("The match's `ply`, as the caller last saw it."),
            moves=Items(
                game.moves,
                "In order, all or nothing. A move with chance in it is last.",
                most=limits.MOVES,
                optional=True,
            ),
            notation=game.moves_request().declared_fields["notation"],
            take_backs=take_backs,
        )
        self.orders_request = sent(
            "OrdersRequest",
            "A seat's new standing orders. What is left out is off.",
            player=player,
            **orders(optional=True),
        )
        self.match_query = sent(
            "MatchQuery",
            "",
            after=Whole(
                "The `revision` that the caller has seen.", -1, limits.INT32, optional=True
            ),
            wait=_wait(),
            since=Whole(
                "List the events after this ply. -1 includes the set-up.",
                -1,
                limits.INT32,
                optional=True,
            ),
        )
        self.position_query = sent("PositionQuery", "")
        self.picture_query = sent("PictureQuery", "", ply=ply, **picture_fields())
        self.png_query = sent("PngQuery", "", ply=ply, **picture_fields(), width=width())
        self.explain_query = sent("ExplainQuery", "", spots=spots())

        self.position = _as_answered(
            f"{game.title}MatchPosition", game.position(), ["token", "chance"]
        )
        own_seat = answered(
            "OwnSeat",
            "A seat of the caller's key.",
            player=Text("The player."),
            orders=Part(
                answered("Orders", "The moves left to the referee.", **orders(optional=False))
            ),
        )
        self.match = answered(
            "Match",
            "A match as it stands.",
            _Standing,
            you=Items(own_seat, "The seats of the caller's key. Empty for a spectator."),
            position=Part(self.position),
            seconds_per_move=Total("The clock, if there is one.", nullable=True),
            expires_at=_time("When it is deleted, unless it changes. Null if never."),
            notices=Items(Notice, "What has happened beside the moves, oldest first."),
            managed=Flag("Whether its host may change seats and carry proposals by itself."),
            hosting=Flag("Whether the caller's key is its host."),
            take_backs=Total("How often moves have been taken back. Send it with `ply`."),
        )
        self.new_match = answered(
            "NewMatch",
            "A new match, and its first invites.",
            match=Part(self.match),
            invites=Items(Invite, "For the people's seats, in seat order."),
        )
        unstored = [*shown, "chance", "public"]
        chance = outcomes("All that was thrown and drawn, in order, from the set-up on.")
        self.record = answered(
            "MatchRecord",
            "A match from its start, as `replay` takes it.",
            game=Text("The game's id."),
            setup=Part(_as_answered(f"{game.title}MatchSetup", game.setup(), unstored)),
            moves=Items(game.moves, "Each with its `player`, and a roll with its `die`."),
            notices=Items(Notice, "If there are any. Oldest first.", optional=True),
            outcome=Part(Outcome, "If the match is over.", optional=True),
            **({"chance": chance} if game.uses_chance else {}),
        )
