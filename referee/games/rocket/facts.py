"""What there is to know about Stephenson's Rocket before it is played."""

from pathlib import Path

from referee.core.rules.facts import Facts

FACTS = Facts(
    id="stephensons-rocket",
    name="Stephenson's Rocket",
    designer="Reiner Knizia",
    min_players=2,
    max_players=4,
    folder=Path(__file__).parent,
    turn_rule="SR-2.1",
)

GOODS = ("steel", "textiles", "brewing", "leather")
PASSENGERS = "passengers"
PRIZE_PER_PLACE = 1000
