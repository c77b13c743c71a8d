"""A game's requests and answers, built from the parts that are its own."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from marshmallow.fields import Field
from msgspec import Struct

from schemas import limits
from schemas.asking import (
    Breakdown,
    Label,
    full_form,
    include,
    label_fields,
    language,
    outcomes,
    with_language,
)
from schemas.base import Input, Shape, shape
from schemas.common import Standing
from schemas.containers import Items, Part, Union
from schemas.derived import Deriver, common
from schemas.looking import BoardWarning, Spot, picture_fields, spots, width
from schemas.notices import record_fields
from schemas.scalars import Choice, Flag, Name, Real, Ref, Text, Total, Whole

LEVELS = ("easy", "strong", "expert")


class TableRoute(NamedTuple):
    """One route under `score/`."""

    summary: str
    request: type[Shape]
    example: dict[str, Any]


class Structs(NamedTuple):
    """The structs from which a game's shapes are derived."""

    moves: Sequence[type[Struct]]
    events: Sequence[type[Struct]]
    common_events: Sequence[type[Struct]]
    """Those that every game has."""
    score: type[Struct]
    """What a table's score has in every game."""
    own: Mapping[type[Struct], type] | None = None
    """For an installed game: the schemas that its author wrote. A built-in game has None."""


class Contract:
    """`title` is the word that a game has in operation ids and schema names.

    `score` gives a table's score its name, its description and the game's own fields.
    """

    def __init__(
        self,
        *,
        title: str,
        players: range,
        board: type[Shape] | None,
        setup_fields: Mapping[str, Field[Any]],
        structs: Structs,
        endings: Sequence[str],
        state: type[Shape],
        state_input: type[Shape] | None,
        score: type[Shape],
        table_routes: Mapping[str, TableRoute],
        example_record: dict[str, Any],
        orders: Callable[[bool], Mapping[str, Field[Any]]] = lambda optional: {},
        has_spots: bool = True,
        has_picture: bool = True,
        has_vetoes: bool = False,
        uses_chance: bool = False,
        has_secrets: bool = False,
    ) -> None:
        needs = {"layout": has_spots, "explain": has_spots, "import": state_input}
        needs |= {"picture": has_picture, "picture.png": has_picture}
        self._lacks = {route for route, part in needs.items() if not part}
        self.orders, self.uses_chance, self.has_secrets = orders, uses_chance, has_secrets
        self.title, self.board = title, board
        self.score = shape(score.__name__, score.__doc__ or "", {}, score, common(structs.score))
        self.endings, self.example_record = endings, example_record
        tables = with_language([route.request for route in table_routes.values()])
        self.table_routes = {
            kind: route._replace(request=tables[route.request])
            for kind, route in table_routes.items()
        }

        def sent(name: str, doc: str, **fields: Field[Any]) -> type[Shape]:
            return shape(title + name, doc, fields | {"language": language()}, Input)

        def answered(name: str, doc: str, **fields: Field[Any]) -> type[Shape]:
            return shape(title + name, doc, fields)

        def with_boards(**fields: Field[Any]) -> dict[str, Field[Any]]:
            return fields if board else {}

        def chance(description: str) -> dict[str, Field[Any]]:
            # Every installed game takes it, so that one client can keep the record of any.
            is_taken = "dice" in setup_fields or structs.own is not None
            return {"chance": outcomes(description)} if is_taken else {}

        def with_secrets(**fields: Field[Any]) -> dict[str, Field[Any]]:
            return fields if has_secrets else {}

        def whole_board(description: str, *, optional: bool = True) -> Part:
            return Part(board or Shape, description, optional=optional)

        moves = Deriver(structs.own, sent=True, ids=True).members(structs.moves, title, "Move")
        events = Deriver(structs.own, sent=False).members(structs.events, title, "Event")
        events += [common(each, "Event") for each in structs.common_events]
        self.moves = move = Union(f"{title}Move", "A move.", moves)
        event = Union(f"{title}Event", "An event.", events)
        token = Text("The `token` of an earlier answer.")
        rules_version = Total("The version of the rules. The default is 1.", optional=True)
        move_list = Items(
            move, "Applied in order, all or nothing.", most=limits.MOVES, optional=True
        )
        list_moves = Items(
            Choice("A type of move.", list(move.members)),
            "The types to list in the answer's `legal_moves`. The default is all.",
            most=limits.ERRORS,
            optional=True,
        )
        sight = with_secrets(
            viewer=Ref("Whose view to show. The default is the player to act.", optional=True),
            public=Flag("Whether to show only what is public, for no `viewer`.", optional=True),
        )
        at_a_table = chance("With table dice: what came up in this request, in order.")
        play: dict[str, Field[Any]] = {
            "moves": move_list,
            "list_moves": list_moves,
            "include": include("chance"),
            "notation": Text(
                "Instead of `moves`: typed moves, with commas, semicolons or line ends between.",
                optional=True,
            ),
            **at_a_table,
            **sight,
        }
        if has_vetoes:
            play["assume_passes"] = Flag("Whether a veto's passes go unsaid.", optional=True)

        viewer = Ref("Whose view to show, if the key holds several seats.", optional=True)
        self.shown_fields = {
            "list_moves": list_moves,
            "include": include(),
            "language": language(),
            **with_secrets(viewer=viewer),
        }
        """What a request about a match can ask of the Position that answers it."""

        self.setup = sent(
            "Setup",
            "Who plays, and on which board.",
            players=Items(Name("A name."), "In seat order.", least=players[0], most=players[-1]),
            **with_boards(
                board=Ref(
                    "A bundled board. Give this or `custom_board`, or neither.", optional=True
                ),
                custom_board=whole_board("A whole board, which then travels in the token."),
            ),
            rules_version=rules_version,
            **setup_fields,
            list_moves=list_moves,
            include=include("chance"),
            **at_a_table,
            **sight,
        )
        self.moves_request = sent(
            "MovesRequest",
            "A game, and its next moves.",
            token=token,
            **play,
        )
        record: dict[str, Field[Any]] = {
            "game": Text("The game's id. If given, it must be this game.", optional=True),
            "setup": Part(self.setup),
            **play,
            **chance("All that was thrown and drawn, in order, from the set-up on."),
        }
        self.record = sent(
            "Record",
            "A game from its start. Each roll says what its die showed.",
            **record,
            **record_fields(),
        )
        after = Total("The ply to go on from. The default is 0.", optional=True)
        self.review_request = sent(
            "ReviewRequest",
            "A record to review.",
            **record,
            after=after,
            level=Choice("Which bot judges. The default is `strong`.", LEVELS, optional=True),
            **record_fields(),
        )
        self.import_request = sent(
            "ImportRequest",
            "A state to play on from.",
            state=Part(state_input or state),
            **with_boards(
                custom_board=whole_board("Given if, and only if, `state.board` is `custom`.")
            ),
            rules_version=rules_version,
            **play,
        )
        picture = {"token": token, **picture_fields(), **sight}
        self.picture_request = sent("PictureRequest", "The game to draw.", **picture)
        self.png_request = sent("PngRequest", "The game to draw.", **picture, width=width())
        self.explain_request = sent(
            "ExplainRequest", "A game, and one or two spots.", token=token, spots=spots(), **sight
        )
        self.layout_request = sent(
            "LayoutRequest",
            "At most one of `token`, `board` and `custom_board`. With none, the default board.",
            token=Text("A game, whose board it is.", optional=True),
            **with_boards(
                board=Ref("A bundled board.", optional=True),
                custom_board=whole_board("A whole board."),
            ),
        )
        self.suggest_request = sent(
            "SuggestRequest",
            "The game to suggest moves for.",
            token=token,
            level=Choice(
                "How hard the bot thinks. The default is `strong`.", LEVELS, optional=True
            ),
            count=Whole("How many moves. The default is 1.", 1, limits.SUGGESTIONS, optional=True),
            **sight,
        )

        to_act = Text("The player who must move now. Null at the end.", nullable=True)
        result = answered(
            "Result",
            "How a game ended.",
            reason=Choice("Why it ended.", endings, open_ended=True),
            winners=Items(Text("A player."), "Those who share the first rank, in seat order."),
        )
        played = answered(
            "Played",
            "A move that was applied, as the referee spells it. A roll has its `die`.",
            ply=Total("Which move of the game it was, from 1."),
            player=Text("Who made it."),
            move=move,
            notation=full_form(),
        )
        self.position = answered(
            "Position",
            "A game as it stands.",
            game=Text("The game's id."),
            rules_version=Total("The version of the rules, fixed at the start."),
            game_id=Text("The same in every position of one game."),
            ply=Total("Moves applied so far. An imported state begins at 0."),
            token=Text("The whole game, sealed. Send it back with the next moves."),
            to_act=to_act,
            prompt=Text("What that player is to do. Its wording may change."),
            state=Part(state),
            events=Items(event, "What this request's moves caused, in order."),
            legal_moves=Items(move, "Every legal move, once. Each can be sent back as it is."),
            standings=Items(Standing, "In seat order."),
            result=Part(result, "Null until the game is over.", nullable=True),
            played=Items(played, "If included: this request's moves, in order.", optional=True),
            labels=Items(Label, "If included: one for each of `legal_moves`.", optional=True),
            breakdown=Items(Breakdown, "If included: one for each of `standings`.", optional=True),
            chance=outcomes("If included: what was thrown and drawn in this request, in order."),
        )
        suggestion = answered(
            "Suggestion",
            "A legal move, and what the bot makes of it.",
            move=move,
            expected_lead=Real("The estimate of the player's final score less the best rival's."),
            notation=full_form(),
        )
        self.suggestions = answered(
            "Suggestions",
            "The best moves that the bot finds.",
            to_act=to_act,
            suggestions=Items(suggestion, "Best first. Empty once the game is over."),
        )
        self.layout = answered(
            "Layout",
            "A board, and where its spots are in the picture.",
            **with_boards(
                board=whole_board(
                    "The whole board. It can be sent as `custom_board`.", optional=False
                )
            ),
            width=Total("Of the picture's board, in its units."),
            height=Total("Of the picture's board, in its units."),
            spots=Items(Spot, "Every hex, field and claim."),
            warnings=Items(BoardWarning, "What is allowed, but probably a slip."),
        )
        possible = answered(
            "PossibleMove", "A legal move, and its label.", move=move, **label_fields()
        )
        refused = answered(
            "RefusedMove",
            "A move, and the refusal that it would get.",
            move=move,
            code=Text("The refusal's code."),
            rule=Text("The rule that it breaks, such as `SR-4.3`."),
            detail=Text("The cause, with its values. Its wording may change."),
        )
        self.explanation = answered(
            "Explanation",
            "What can be done at some spots, or else why not.",
            moves=Items(possible, "Each legal move whose `spots` include those given."),
            refusals=Items(refused, "If there is none: one to three likely moves, best first."),
        )

    def offers(self, path: str) -> bool:
        """Whether the game has the parts for a route, be it for tokens or for matches."""
        return "/score/" in path or path.rpartition("/")[2] not in self._lacks
