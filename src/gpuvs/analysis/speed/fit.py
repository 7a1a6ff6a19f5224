"""A fitted formula: a few coefficients for each card, and the spread of any speed or ratio."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from math import exp, hypot
from operator import itemgetter, mul

import numpy as np
from threadpoolctl import ThreadpoolController

from gpuvs.analysis.speed.demand import Demand
from gpuvs.analysis.speed.figure import DEVIATIONS, Speed, rounded
from gpuvs.analysis.speed.formulas import Formula
from gpuvs.analysis.speed.hardware import Floats, Hardware, Mask, hardware
from gpuvs.analysis.speed.observations import PROXY, Observation
from gpuvs.analysis.speed.pool import pool
from gpuvs.catalogue.records.gpu import Gpu

#: Chosen: the spread that is added for a kind of job that nothing has measured.
UNTRIED_JOB = 0.25

_THREAD_POOLS = ThreadpoolController()


class PooledFit:
    def __init__(self, formula: Formula, cards: Hardware, seen: Sequence[Observation]) -> None:
        self.formula, self.hardware, self.observations = formula, cards, seen
        # The matrices are small: on a busy machine, more threads take four times as long.
        with _THREAD_POOLS.limit(limits=1, user_api="blas"):
            self.pooled = pooled = pool(formula, cards, seen)
        ids = [gpu.id for gpu in cards.gpus]
        self._places = {gpu: i for i, gpu in enumerate(ids)}
        self.measured = {one.gpu for one in seen if one.doubt < PROXY}
        self.series = {one.series for one in seen}
        tried = cards.same_vendor[:, pooled.measured].any(axis=1)
        self.of_measured_vendors = {ids[i] for i in np.flatnonzero(tried)}
        self._variants = {(one.variant, self.gpu(one.gpu).vendor) for one in seen}
        placed = np.flatnonzero(pooled.measured | ~cards.guessed[:, 0])
        spreads = np.sqrt(np.diag(pooled.covariance) + pooled.noise + pooled.scatter)
        #: The standard deviation of the logarithm of a speed, for each card that has one.
        self.spreads = {ids[i]: round(float(spreads[i]), 4) for i in placed}
        self._fields = [Demand._fields.index(term.amount) for term in formula.terms]
        # The spare field keeps a lone term in a tuple.
        self._amounts = itemgetter(*self._fields, 0)
        self._costs: dict[tuple[str, str], tuple[float, ...]] = {}

    @classmethod
    def of(cls, formula: Formula, gpus: Iterable[Gpu], seen: Sequence[Observation]) -> "PooledFit":
        cards = hardware(gpus, formula.inputs, one_device=not formula.is_power_law)
        return cls(formula, cards, seen)

    def without(self, source: str) -> "PooledFit":
        others = [one for one in self.observations if one.source != source]
        return PooledFit(self.formula, self.hardware, others)

    def gpu(self, gpu: str) -> Gpu:
        return self.hardware.gpus[self._places[gpu]]

    def times(self, gpu: str, variant: str) -> bool:
        """An engine's departures from the formula hold only for the vendors that it was run on."""
        tried = not variant or (variant, self.gpu(gpu).vendor) in self._variants
        return tried and gpu in self.spreads

    def limiting_figure(self, gpu: str) -> float:
        return exp(self.hardware.logs[self._places[gpu], 0])

    def costs(self, gpu: str, variant: str = "") -> tuple[float, ...]:
        """The card's seconds for one unit of each of the formula's terms."""
        if (gpu, variant) not in self._costs:
            table = self._ordered.get(variant, self._ordered[""])
            self._costs[gpu, variant] = tuple(map(rounded, np.exp(table[self._places[gpu]])))
        return self._costs[gpu, variant]

    def seconds(self, gpu: str, demand: Demand, variant: str = "") -> float:
        return float(sum(map(mul, self.costs(gpu, variant), self._amounts(demand))))

    def speed(self, gpu: str, mid: float, *, untried: bool = False) -> Speed:
        width = exp(DEVIATIONS * hypot(self.spreads[gpu], UNTRIED_JOB * untried))
        measured = gpu in self.measured, gpu in self.of_measured_vendors
        return Speed(
            mid / width, mid, mid * width, "estimated", *measured, None, self.formula.id, gpu
        )

    def is_untried(self, demand: Demand) -> bool:
        """It asks for a kind of work whose cost no result bears on."""
        return any(demand[i] for i in self._untried_fields)

    def ratio_width(self, one: str, other: str) -> float:
        """The high over the middle of the ratio of two cards' speeds."""
        return self._ratio_widths.item(self._places[one], self._places[other])

    @cached_property
    def _untried_fields(self) -> list[int]:
        stated = [one.demand for one in self.observations if one.absolute]
        return [i for i in self._fields if not any(demand[i] for demand in stated)]

    @cached_property
    def _ratio_widths(self) -> Floats:
        pooled, logs = self.pooled, self.hardware.logs
        own = np.diag(pooled.covariance) + pooled.noise
        variance = own[:, None] + own[None] - pooled.covariance - pooled.covariance.T
        variance += pooled.tilt**2 * ((logs[:, None] - logs[None]) ** 2).sum(axis=2)
        widths = np.exp(DEVIATIONS * np.sqrt(np.maximum(variance, variance.T)))
        found: Floats = widths.round(4)
        return found

    @cached_property
    def _ordered(self) -> dict[str, Floats]:
        no_worse, measured = self.hardware.no_worse, self.pooled.measured
        by_variant = self.pooled.log_costs.items()
        return {name: _in_order(costs, no_worse, measured) for name, costs in by_variant}


def _in_order(costs: Floats, no_worse: Mask, measured: Mask) -> Floats:
    """Hold each unmeasured card between the siblings that it lies between on paper.

    A measured card has an effect of its own, which could carry it past a sibling that has none.
    """
    better, worse = np.nonzero(no_worse & measured[:, None] & ~measured)
    slowed = costs.copy()
    np.maximum.at(slowed, worse, costs[better])
    better, worse = np.nonzero(no_worse & ~measured[:, None])
    held = slowed.copy()
    np.minimum.at(held, better, slowed[worse])
    return held
