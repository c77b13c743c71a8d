"""Printing measurements as Markdown tables."""

from collections.abc import Sequence
from statistics import quantiles


def heading(title: str, *columns: str) -> None:
    print(f"\n### {title}\n")
    row(*columns)
    print("|" + "---|" * len(columns))


def row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def ratio(ours: Sequence[float], theirs: Sequence[float]) -> str:
    """The median of the rounds' ratios, and their quartiles."""
    low, middle, high = quantiles([a / b for a, b in zip(ours, theirs, strict=True)])
    return f"**{middle:.2f}×** ({low:.2f} to {high:.2f})"  # noqa: RUF001


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[min(len(values) - 1, int(len(values) * share))]
