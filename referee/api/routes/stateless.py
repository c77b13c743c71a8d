"""The stateless routes of a game: what each takes, does and answers."""

from functools import partial
from typing import Any

from referee.api.operation import HOUR, PNG, SVG, Operation, always
from referee.api.reading import Malformed
from referee.api.routes import scores
from referee.api.rule_faults import with_rule_faults
from referee.core.errors import RefereeError
from referee.registry import ServedGame
from referee.service import queries, requests
from referee.service.slow_requests import has_custom_board, is_much_play
from referee.service.token_games import TokenGames
from schemas.base import Shape
from schemas.looking import Review

_RETRY_SECONDS = 90  # A move is cheap to make again, and is asked for twice only by a retry.


def operations(game: ServedGame[Any], tokens: TokenGames) -> list[Operation]:
    contract, title = game.contract, game.contract.title
    much_play = partial(is_much_play, is_custom=partial(has_custom_board, tokens))

    def post(name: str, body: type[Shape], run: Any, description: str, **more: Any) -> Operation:
        schema = body()
        if "token" in schema.fields:
            description += (
                f"\n\nTo try the example, paste in the `token` that `start{title}Game` answers."
            )
        return Operation(
            method="POST",
            path=f"/v1/games/{game.id}/{name}",
            description=description,
            body=schema,
            run=partial(run, tokens),
            diagnose=partial(_diagnose, tokens, schema),
            answer=more.pop("answer", contract.position),
            **more,
        )

    every = [
        post(
            "start",
            contract.setup,
            requests.start,
            "The answer's `token` holds the whole game, and the server keeps nothing.",
            id=f"start{title}Game",
            summary="Start a game",
        ),
        post(
            "moves",
            contract.moves_request,
            requests.moves,
            "The moves are applied in order, all or nothing. With none, the position stands.",
            id=f"apply{title}Moves",
            summary="Apply moves to a game",
            cache_seconds=_RETRY_SECONDS,
            slow=much_play,
        ),
        post(
            "replay",
            contract.record,
            requests.replay,
            "An illegal move is named by `move_index` and `rule`. Each roll has its `die`.",
            id=f"replay{title}Record",
            summary="Replay a record, move by move",
            cache_seconds=HOUR,
            slow=much_play,
        ),
        post(
            "import",
            contract.import_request,
            requests.restore,
            "Takes a `state` from any answer, or one written by hand, and lists all its faults.",
            id=f"import{title}State",
            summary="Set a game up from a state",
            cache_seconds=HOUR,
            slow=much_play,
        ),
        post(
            "picture",
            contract.picture_request,
            partial(requests.look, at=queries.picture),
            "A self-contained SVG. Its parts have `data-` ids, so that they can take clicks.",
            id=f"draw{title}Picture",
            summary="Draw a position",
            answer=SVG,
            cache_seconds=HOUR,
            slow=always,
        ),
        post(
            "picture.png",
            contract.png_request,
            partial(requests.look, at=queries.picture_png),
            "The same picture, for where an SVG is not shown.",
            id=f"draw{title}Png",
            summary="Draw a position as a PNG",
            answer=PNG,
            cache_seconds=HOUR,
            slow=always,
        ),
        post(
            "layout",
            contract.layout_request,
            requests.layout,
            "Where each spot is drawn, and which are next to it. It also checks a custom board.",
            id=f"get{title}Layout",
            summary="Get a board's layout",
            answer=contract.layout,
            cache_seconds=HOUR,
            slow=partial(has_custom_board, tokens),
        ),
        post(
            "explain",
            contract.explain_request,
            partial(requests.look, at=queries.explain),
            "The legal moves that have these spots, or else why the likeliest ones are refused.",
            id=f"explain{title}Spots",
            summary="Say what can be done at a spot, or why not",
            answer=contract.explanation,
            cache_seconds=HOUR,
            slow=partial(has_custom_board, tokens),
        ),
        post(
            "suggest",
            contract.suggest_request,
            partial(requests.look, at=partial(queries.suggest, game)),
            "A level is a fixed amount of work, so equal requests get equal answers.",
            id=f"suggest{title}Moves",
            summary="Suggest good moves",
            answer=contract.suggestions,
            cache_seconds=HOUR,
            slow=always,
        ),
        post(
            "review",
            contract.review_request,
            requests.review,
            "A request is a fixed amount of work. Send `next_after` as `after` until it is null.",
            id=f"review{title}Record",
            summary="Rate a record's moves",
            answer=Review,
            cache_seconds=HOUR,
            slow=always,
        ),
        *scores.operations(game),
    ]
    return [each for each in every if contract.offers(each.path)]


def by_name(game: ServedGame[Any], tokens: TokenGames) -> dict[str, Operation]:
    """The operations by the end of their paths, for running one without a server."""
    base = f"/v1/games/{game.id}/"
    return {each.path.removeprefix(base): each for each in operations(game, tokens)}


def _diagnose(tokens: TokenGames, schema: Shape, data: Any, malformed: Malformed) -> RefereeError:
    if isinstance(data, dict):  # Another game's moves would only be a heap of faults.
        named, token = data.get("game"), data.get("token")
        if "game" in schema.fields and isinstance(named, str):
            tokens.check_game(named, "record")
        if "token" in schema.fields and isinstance(token, str):
            tokens.check_game(tokens.game_of(token), "token")
    return with_rule_faults(tokens.game.newest, schema, data, malformed)
