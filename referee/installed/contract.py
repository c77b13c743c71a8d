"""The wire contract of an installed game, from its structs."""

from typing import Any

import msgspec
from marshmallow.fields import Field

from referee.core.playthrough import set_up
from referee.core.rules.chance import TrialChance
from referee.core.rules.protocol import AnyRules
from referee.core.rules.secrets import seen_by
from referee.core.rules.shapes import BaseMove
from referee.installed.outline import Outline
from referee.installed.rules import ENDING
from referee.registry import structs_of
from schemas.base import Shape, shape, state_shape
from schemas.common import dice_shape, dice_source
from schemas.containers import Items, Part
from schemas.contract import Contract, TableRoute
from schemas.derived import Deriver, pascal
from schemas.scalars import Name, Ref

_EXAMPLE_PLAYERS = ("Ann", "Bob", "Cas", "Dee")
_EXAMPLE_MOVES = 2


def contract_of(outline: Outline, rules: AnyRules) -> Contract:
    game, title = outline.game, outline.title
    sent, answered = Deriver(game.contract, sent=True), Deriver(game.contract, sent=False)
    options = outline.options and sent.shape(outline.options, f"{title}Options")
    setup: dict[str, Field[Any]] = {"dice": dice_source()} if outline.has_dice else {}
    if options:
        setup["options"] = Part(options, optional=True)

    def state(*, is_sent: bool) -> type[Shape]:
        seats = game.seats
        fields: dict[str, Field[Any]] = {}
        if outline.board:
            fields["board"] = Ref("A bundled board's id, or `custom`.")
        fields["players"] = Items(Name("A name."), "In seat order.", least=seats[0], most=seats[-1])
        if options:
            fields["options"] = Part(options, optional=is_sent)
        if outline.has_dice:
            fields["dice"] = Part(dice_shape(title, sent=is_sent, secrets=bool(rules.SECRETS)))
        deriver, name = (sent, f"{title}TableInput") if is_sent else (answered, f"{title}Table")
        fields["table"] = Part(deriver.shape(outline.table, name))
        return state_shape(is_sent, f"{title}State", "Everything on the table.", **fields)

    return Contract(
        title=title,
        players=game.seats,
        board=sent.shape(outline.board, f"{title}Board") if outline.board else None,
        setup_fields=setup,
        structs=structs_of(outline.move, outline.events, game.contract),
        endings=[ENDING],
        state=state(is_sent=False),
        state_input=state(is_sent=True) if outline.has("state_faults") else None,
        score=shape(f"{title}Score", "What the counts of a table add up to.", {}),
        table_routes={
            kind: TableRoute(
                f"Score the {kind} count",
                sent.shape(type(count.example), f"{title}{pascal(kind)}Counts"),
                msgspec.to_builtins(count.example),
            )
            for kind, count in game.table_counts.items()
        },
        example_record=_example_record(outline, rules),
        has_spots=outline.has_spots,
        has_picture=outline.has("draw"),
        uses_chance=game.uses_chance,
        has_secrets=bool(rules.SECRETS),
    )


def _example_record(outline: Outline, rules: AnyRules) -> dict[str, Any]:
    """It also tries the rules, so that a game that cannot be played stops the start."""
    seats = outline.game.seats
    count = max(seats[0], min(2, seats[-1]))
    names = [*_EXAMPLE_PLAYERS, *(f"Player {n + 1}" for n in range(len(_EXAMPLE_PLAYERS), count))]
    setup: dict[str, Any] = {"players": names[:count]}
    chance = TrialChance() if outline.game.uses_chance else None
    if outline.has_dice and not chance:
        setup["dice"] = "table"
    position = set_up(rules, msgspec.convert(setup, rules.SHAPES.setup), chance).position
    moves: list[BaseMove] = []
    while len(moves) < _EXAMPLE_MOVES and (legal := rules.legal_moves(position)):
        moves.append(legal[0])
        position, _ = rules.apply(position, legal[0], chance)
        position = rules.resume(position.board, rules.snapshot(position))
    if not moves:
        raise TypeError("its first state has no legal move")
    public = seen_by(rules, position, None)
    rules.standings(public)
    if outline.has("draw"):
        rules.picture(public)
    record = {"setup": setup, "moves": msgspec.json.decode(msgspec.json.encode(moves))}
    return record | ({"chance": chance.outcomes} if chance else {})
