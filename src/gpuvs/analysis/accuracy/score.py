"""One line of the accuracy report."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal


@dataclass(frozen=True)
class Score:
    """One statistic of one quantity, for our formula and for the simple rule that it replaces."""

    quantity: str
    """An id, such as `weights` or `generation`, or a workload's."""
    statistic: Literal[
        "median", "p90", "worst", "false-fits", "false-refusals", "coverage", "width", "share"
    ]
    unit: Literal["%", "GiB", "cases", "×"]
    cases: int
    value: float
    simple_rule: float | None
    target: float | None
    """An upper limit; for `coverage`, the share to come near; for `share`, a lower limit."""
    met: bool | None
    vendor: str | None = None
    """Where it is for one vendor's cards."""

    def against(self, limit: float) -> "Score":
        return replace(self, target=limit, met=self.value <= limit)


def by_quantity(scores: Iterable[Score]) -> dict[tuple[str, str | None], dict[str, Score]]:
    """By quantity and vendor, and then by statistic."""
    found: dict[tuple[str, str | None], dict[str, Score]] = {}
    for score in scores:
        found.setdefault((score.quantity, score.vendor), {})[score.statistic] = score
    return found
