"""The routes that score a physical table. They need no key and no Flask, so a browser runs them."""

from functools import partial
from typing import Any

import msgspec

from referee.api.operation import Data, Operation
from referee.api.rule_faults import with_rule_faults
from referee.core.scoring.table import Score
from referee.registry import ServedGame
from schemas.derived import pascal


def operations(game: ServedGame[Any]) -> list[Operation]:
    contract = game.contract
    return [
        Operation(
            id=f"score{contract.title}{pascal(kind)}",
            method="POST",
            path=f"/v1/games/{game.id}/score/{kind}",
            summary=table.summary,
            description=(
                "For a physical table: it needs no token and no board. Counts left out are 0."
            ),
            body=schema,
            answer=contract.score,
            run=partial(_score, game, kind),
            diagnose=partial(with_rule_faults, game.newest, schema),
        )
        for kind, table in contract.table_routes.items()
        for schema in [table.request()]
    ]


def _score(game: ServedGame[Any], kind: str, data: Data) -> Score:
    scorer = game.newest.SCORERS[kind]
    return scorer.score(msgspec.convert(data, scorer.counts))
