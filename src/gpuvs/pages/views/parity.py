"""Geometry for a chart of predicted against measured speeds, on equal logarithmic axes."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil, floor, log10

from gpuvs.analysis.accuracy.speed import Trial
from gpuvs.pages.views.charts import Tick


@dataclass(frozen=True)
class Parity:
    """A square. The diagonal from its bottom left is where a prediction is exactly right."""

    dots: tuple[tuple[int, int], ...]
    """Each is measured rightwards and predicted upwards, from the bottom left."""
    ticks: tuple[Tick, ...]
    side: int = 220


def parity(trials: Sequence[Trial]) -> Parity | None:
    if not trials:
        return None
    values = [log10(value) for one in trials for value in (one.measured, one.predicted)]
    low, high = min(values) - 0.1, max(values) + 0.1

    def at(value: float) -> int:
        return round((log10(value) - low) / (high - low) * Parity.side)

    marks = (10.0**power for power in range(ceil(low), floor(high) + 1))
    dots = sorted({(at(one.measured), at(one.predicted)) for one in trials})
    return Parity(tuple(dots), tuple(Tick(at(mark), mark) for mark in marks))
