"""One line of the accuracy report."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from math import expm1
from typing import Literal

from gpuvs.analysis.speed.figure import COVERAGE

Quantile = Literal["median", "p90"]

QUANTILES: dict[Quantile, float] = {"median": 0.5, "p90": 0.9}
#: In points, about `COVERAGE`.
_COVERAGE_TOLERANCE = 10


@dataclass(frozen=True)
class Score:
    """One statistic of one quantity, for our formula and for the simple rule that it replaces."""

    quantity: str
    """An id, such as `weights` or `generation`, or a workload's."""
    statistic: Literal[
        Quantile, "worst", "false-fits", "false-refusals", "coverage", "width", "share"
    ]
    unit: Literal["%", "GiB", "cases", "×"]
    cases: int
    value: float
    simple_rule: float | None = None
    target: float | None = None
    """An upper limit; for `coverage`, the share to come near; for `share`, a lower limit."""
    met: bool | None = None
    vendor: str | None = None
    """Where it is for one vendor's cards."""

    def against(self, limit: float | None) -> "Score":
        return self if limit is None else replace(self, target=limit, met=self.value <= limit)


def coverage(quantity: str, cases: int, percent: float) -> Score:
    """Of ranges that held this share of the measurements."""
    met = abs(percent - 100 * COVERAGE) <= _COVERAGE_TOLERANCE
    return Score(quantity, "coverage", "%", cases, percent, None, 100 * COVERAGE, met)


def in_percent(log_error: float) -> float:
    return round(100 * expm1(log_error), 1)


def by_quantity(scores: Iterable[Score]) -> dict[tuple[str, str | None], dict[str, Score]]:
    """By quantity and vendor, and then by statistic."""
    found: dict[tuple[str, str | None], dict[str, Score]] = {}
    for score in scores:
        found.setdefault((score.quantity, score.vendor), {})[score.statistic] = score
    return found
