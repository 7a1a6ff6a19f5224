"""How far the speed formulas are from sources that they were not fitted on."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations
from math import log
from statistics import median
from typing import NamedTuple

import numpy as np

from gpuvs.analysis.accuracy.score import QUANTILES, Score, coverage, in_percent
from gpuvs.analysis.speed import Speeds
from gpuvs.analysis.speed.figure import rounded
from gpuvs.analysis.speed.fit import PooledFit
from gpuvs.analysis.speed.formulas import GENERATION, JOB_FORMULAS, PROMPT, Formula
from gpuvs.analysis.speed.observations import Observation, listed
from gpuvs.catalogue.records.workload import Workload

#: The project's limits on the error of an absolute speed at a desk, in per cent.
_ABSOLUTE_TARGETS = {(GENERATION, "median"): 12, (GENERATION, "p90"): 35, (PROMPT, "median"): 25}
#: And on the median error of a ratio, which must also be no worse than the simple rule's.
_RATIO_TARGET = 20
#: The most that a range of generation speed may span, high over low.
_GENERATION_WIDTH = 1.7


class Trial(NamedTuple):
    """An observation, and what the other sources predict for it."""

    seen: Observation
    vendor: str
    predicted: float
    """In the unit of `measured`."""
    width: float
    """The high of its range over the middle."""
    on_paper: float
    """By the simple rule: in proportion to the limiting figure, over the work that it limits."""

    @property
    def measured(self) -> float:
        return self.seen.tokens / self.seen.seconds


class Miss(NamedTuple):
    """The logarithms of two predictions over the measurement, and of the range's half-width."""

    ours: float
    simple: float
    width: float


@dataclass(frozen=True)
class HeldOut:
    """One formula's results, each predicted with its whole source left out."""

    speeds: tuple[Trial, ...]
    """Those that state their job and did not run on an old build."""
    ratios: tuple[tuple[Observation, Observation, Miss], ...]


class SpeedAccuracy:
    def __init__(self, speeds: Speeds) -> None:
        self._speeds, self._catalogue = speeds, speeds.catalogue

    @cached_property
    def jobs(self) -> dict[Formula, HeldOut]:
        return {formula: hold_out(self._speeds.fit(formula)) for formula in JOB_FORMULAS}

    @cached_property
    def _workloads(self) -> dict[Workload, HeldOut]:
        return {
            workload: self.jobs.get(fit.formula) or hold_out(fit)
            for workload in self._catalogue.workloads.values()
            if (fit := self._speeds.fit_for(workload))
        }

    def absolute(self) -> Iterator[Score]:
        """By formula, for all vendors and then for each. llama.cpp's are of desk machines."""
        gpus = self._catalogue.gpus
        for formula, found in self.jobs.items():
            trials = found.speeds
            if formula in (GENERATION, PROMPT):
                trials = tuple(one for one in trials if "desk" in gpus[one.seen.gpu].audiences)
            targets = {name: x for (of, name), x in _ABSOLUTE_TARGETS.items() if of is formula}
            misses = _absolute_misses(trials)
            yield from _errors(formula.id, misses, targets)
            yield from _coverage(formula.id, misses)
            if formula is GENERATION and trials:
                span = round(median(one.width for one in trials) ** 2, 2)
                yield Score(formula.id, "width", "×", len(trials), span).against(_GENERATION_WIDTH)
            vendors = sorted({one.vendor for one in trials})
            for vendor in vendors if len(vendors) > 1 else ():
                own = [m for m, one in zip(misses, trials, strict=True) if one.vendor == vendor]
                yield from _errors(formula.id, own, {}, vendor)

    def ratios(self) -> Iterator[Score]:
        """By workload, over the pairs of cards in each of its series."""
        for workload, found in self._workloads.items():
            series = {each.id for each in listed(self._catalogue, workload)}
            misses = [miss for one, _, miss in found.ratios if one.series in series]
            for score in _errors(workload.id, misses, {}):
                assert score.simple_rule is not None, "every miss has one"
                limit = _RATIO_TARGET if score.statistic == "median" else score.simple_rule
                yield score.against(min(limit, score.simple_rule))
            yield from _coverage(workload.id, misses)


def hold_out(fit: PooledFit) -> HeldOut:
    """Empty where there is no second source to predict from."""
    sources = sorted({one.source for one in fit.observations})
    speeds: list[Trial] = []
    ratios = []
    for source in sources if len(sources) > 1 else ():
        rest = fit.without(source)
        own = (one for one in fit.observations if one.source == source)
        trials = [_trial(rest, one) for one in own if one.gpu in rest.spreads]
        if not fit.formula.is_power_law:
            speeds += [one for one in trials if one.seen.absolute and one.seen.build != "old"]
        tests = defaultdict(list)
        for trial in trials:
            tests[trial.seen.test].append(trial)
        for a, b in (pair for test in tests.values() for pair in combinations(test, 2)):
            if a.seen.gpu != b.seen.gpu:
                measured = log(a.measured / b.measured)
                ours, simple = log(a.predicted / b.predicted), log(a.on_paper / b.on_paper)
                width = log(rest.ratio_width(a.seen.gpu, b.seen.gpu))
                ratios.append((a.seen, b.seen, Miss(ours - measured, simple - measured, width)))
    return HeldOut(tuple(speeds), tuple(ratios))


def _trial(fit: PooledFit, one: Observation) -> Trial:
    speed = fit.speed(one.gpu, one.tokens / fit.seconds(one.gpu, one.demand, one.variant))
    work = getattr(one.demand, fit.formula.terms[0].amount)
    on_paper = one.tokens * fit.limiting_figure(one.gpu) / work
    return Trial(one, fit.gpu(one.gpu).vendor, rounded(speed.mid), speed.high / speed.mid, on_paper)


def _absolute_misses(trials: Sequence[Trial]) -> list[Miss]:
    """The simple rule is given the one efficiency that suits these very results best."""
    on_paper = [log(one.on_paper / one.measured) for one in trials]
    efficiency = median(on_paper or [0])
    return [
        Miss(log(one.predicted / one.measured), simple - efficiency, log(one.width))
        for one, simple in zip(trials, on_paper, strict=True)
    ]


def _errors(
    quantity: str, misses: Sequence[Miss], targets: dict[str, int], vendor: str | None = None
) -> Iterator[Score]:
    for statistic, level in QUANTILES.items() if misses else ():
        ours, simple = map(in_percent, np.quantile(np.abs(misses)[:, :2], level, axis=0))
        score = Score(quantity, statistic, "%", len(misses), ours, simple, vendor=vendor)
        yield score.against(targets.get(statistic))


def _coverage(quantity: str, misses: Sequence[Miss]) -> Iterator[Score]:
    if misses:
        held = sum(abs(one.ours) <= one.width for one in misses)
        yield coverage(quantity, len(misses), round(100 * held / len(misses), 1))
