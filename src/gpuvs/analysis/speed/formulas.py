"""The two shapes of formula, each fitted by least squares with no parameter below zero."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

import numpy as np

from gpuvs.analysis.speed.demand import Terms
from gpuvs.analysis.speed.hardware import Floats, Hardware, Mask

#: Pulls each card's own effect faintly towards zero, which settles what the groups' levels and
#: the cards' effects would otherwise share in any proportion.
_RIDGE = 0.01


@dataclass(frozen=True)
class Sample:
    """Measurements, a row each."""

    cards: Mask
    """A column for each card, true for the one that was measured."""
    groups: Mask
    """A column for each group of results that share one scale."""
    demand: Floats
    """A column for each of `Terms`."""
    seconds: Floats

    def only(self, rows: Mask) -> "Sample":
        return Sample(self.cards[rows], self.groups[rows], self.demand[rows], self.seconds[rows])


@dataclass(frozen=True)
class Formula:
    costs: Floats
    """Seconds for a unit of each of `Terms`, a row for each card."""
    levels: Floats
    """The logarithm of the factor on each group's time."""
    parameters: Mapping[str, float]

    def surprise(self, sample: Sample) -> Floats:
        """The logarithm of each measured speed over the formula's."""
        predicted = ((sample.cards @ self.costs) * sample.demand).sum(axis=1)
        surprise: Floats = np.log(predicted / sample.seconds) + sample.groups @ self.levels
        return surprise


Shape = Callable[[Hardware, Sample], Formula]


def sum_of_times(hardware: Hardware, sample: Sample) -> Formula:
    """Each kind of work takes its own time. The inputs are bandwidth, then a rate in TFLOPS.

    The parameters are times over the datasheet's ideal, or microseconds a layer.
    """
    bandwidth, tflops = hardware.rates.T
    microsecond = np.full(len(bandwidth), 1e-6)
    ideal = np.column_stack(
        (1e-9 / bandwidth, microsecond, 1e-12 / tflops, 1e-9 / hardware.link_gb_s)
    )
    # Dividing by the measured time makes the errors relative, so slow runs do not dominate.
    design = (sample.cards @ ideal) * sample.demand / sample.seconds[:, None]
    weights = _non_negative(design, np.ones(len(design)), len(Terms._fields))
    used = zip(Terms._fields, weights, sample.demand.sum(axis=0), strict=True)
    parameters = {name: float(weight) for name, weight, present in used if present}
    return Formula(ideal * weights, np.zeros(sample.groups.shape[1]), parameters)


def power_law(hardware: Hardware, sample: Sample) -> Formula:
    """Speed is the product of the inputs, each to a power. The parameters are those powers."""
    logs = np.log(hardware.rates)
    inputs = logs.shape[1]
    arithmetic = Terms._fields.index("arithmetic")
    speeds = np.log(sample.demand[:, arithmetic] / sample.seconds)
    solution = _non_negative(np.hstack((sample.cards @ logs, sample.groups)), speeds, inputs)
    powers, levels = solution[:inputs], -solution[inputs:]
    costs = np.zeros((len(logs), len(Terms._fields)))
    costs[:, arithmetic] = np.exp(-logs @ powers)
    formula = Formula(costs, levels, dict(zip(hardware.inputs, map(float, powers), strict=True)))
    # A series of unusually quick cards is not an easy test. Cards that ran in two tell which.
    seen = sample.cards[:, sample.cards.any(axis=0)]
    design = np.hstack((sample.groups, seen)).astype(float)
    ridge = np.diag([1e-9] * len(levels) + [_RIDGE] * seen.shape[1])
    effects = np.linalg.solve(design.T @ design + ridge, design.T @ formula.surprise(sample))
    return Formula(costs, levels - effects[: len(levels)], formula.parameters)


def _non_negative(design: Floats, target: Floats, bounded: int) -> Floats:
    """Least squares, dropping the most negative of the first `bounded` columns until none is."""
    kept = np.ones(design.shape[1], dtype=bool)
    while True:
        solution = np.zeros(len(kept))
        solution[kept] = np.linalg.lstsq(design[:, kept], target, rcond=None)[0]
        worst = solution[:bounded].argmin()
        if solution[worst] >= 0:
            return solution
        kept[worst] = False
