"""What there is to know about Gold am Yukon before it is played."""

from pathlib import Path

from referee.core.rules.facts import Facts

FACTS = Facts(
    id="gold-am-yukon",
    name="Gold am Yukon",
    designer="Reinhold Wittig",
    min_players=2,
    max_players=6,
    folder=Path(__file__).parent,
    turn_rule="GY-2.1",
)

IDLE_TURNS_EACH = 30
