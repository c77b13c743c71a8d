"""The whole games that the measurements run over."""

import json
from pathlib import Path
from typing import Any

from referee.core.rules.protocol import AnyRules

ROOT = Path(__file__).parent.parent


def whole_games(game: AnyRules) -> list[dict[str, Any]]:
    """The worked cases that play a bundled board to its end, as records."""
    cases = json.loads((ROOT / "tests" / "cases" / f"{game.FACTS.id}.json").read_bytes())["cases"]
    return [
        {"setup": case["setup"], "moves": case["moves"]}
        for case in cases
        if "legal_move_counts" in case["expect"]
    ]
