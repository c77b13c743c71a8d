"""What a schema finds wrong with a value. It gives the facts, and the referee words them."""


class Flaw(str):
    """marshmallow wants a message to be a string, so this is one: the flaw's kind."""

    facts: tuple[int | str, ...]
    oversized: bool
    """Whether the value is far too large to look into."""

    def __new__(cls, kind: str, *facts: int | str, oversized: bool = False) -> "Flaw":
        flaw = super().__new__(cls, kind)
        flaw.facts, flaw.oversized = facts, oversized
        return flaw
