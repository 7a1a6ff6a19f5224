"""Every card's speed in one workload, in the units of its pace."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import partial
from math import exp, log

import numpy as np

from gpuvs.analysis.speed import evidence
from gpuvs.analysis.speed.figure import Speed, rounded
from gpuvs.analysis.speed.fitting import SpeedFit, fit
from gpuvs.analysis.speed.formulas import power_law
from gpuvs.analysis.speed.hardware import hardware
from gpuvs.analysis.speed.jobs import JobFormulas, Run
from gpuvs.analysis.speed.ordering import in_order
from gpuvs.catalogue.catalogue import Catalogue
from gpuvs.catalogue.plan import resolve
from gpuvs.catalogue.records.benchmark import Measure, Series
from gpuvs.catalogue.records.gpu import Gpu
from gpuvs.catalogue.records.job import Job
from gpuvs.catalogue.records.workload import Pace, Workload

Estimator = Callable[[Gpu, int], Speed | None]

#: More than any result has, so that an estimate held level with a result comes out equal to it.
_DIGITS = 10


@dataclass(frozen=True)
class Estimates:
    fit: SpeedFit
    estimator: Estimator
    single: Mapping[str, Speed]
    """For one card, brought into line with the measurements."""

    def speed(self, gpu: Gpu, count: int) -> Speed | None:
        single = self.single.get(gpu.id)
        if single is None or count == 1:
            return single
        one, many = self.estimator(gpu, 1), self.estimator(gpu, count)
        if one is None or many is None:
            return None
        return replace(_moved(many, single.mid * (many.mid / one.mid)), series=single.series)


@dataclass(frozen=True)
class WorkloadSpeeds:
    card_for_card: bool
    """The speed is that of one card, however many the job needs."""
    measured: Mapping[str, Mapping[int, Speed]]
    estimates: Estimates | None

    def speed(self, gpu: Gpu, cards: int) -> Speed | None:
        count = 1 if self.card_for_card else cards
        if measured := self.measured.get(gpu.id, {}).get(count):
            return measured
        return self.estimates.speed(gpu, count) if self.estimates else None


def workload_speeds(jobs: JobFormulas, workload: Workload, pace: Pace) -> WorkloadSpeeds:
    catalogue = jobs.catalogue
    if pace.series:
        series = catalogue.series.get(pace.series)
    else:
        series = _ran(catalogue, workload.job) if workload.job else None
    measured = _measured(catalogue, series, pace) if series else {}
    formula = None if pace.estimates == "none" else _formula(jobs, workload, pace, series)
    return WorkloadSpeeds(
        card_for_card=pace.series is not None and not workload.fewest_cards,
        measured=measured,
        estimates=Estimates(*formula, _aligned(*formula, measured)) if formula else None,
    )


def _formula(
    jobs: JobFormulas, workload: Workload, pace: Pace, series: Series | None
) -> tuple[SpeedFit, Estimator] | None:
    """That of the job which sets the pace, or else a power law of the workload's own."""
    catalogue = jobs.catalogue
    if series and not (series.job and series.measures):
        seen = list(evidence.relative(catalogue, (series.id, *pace.also_fitted_on)))
        own = fit(workload.id, power_law, hardware(catalogue.gpus.values(), pace.inputs), seen)
        placed = own and series.id in own.factors
        return (own, partial(_from_power_law, own, series, pace)) if own and placed else None
    stated = series.job if series else workload.job
    if stated is None:
        return None
    job = resolve(catalogue, stated)
    measure = (series and series.measures) or _measure(job)
    found = jobs.fit_for(measure, job)
    return (found, partial(jobs.estimate, measure, job)) if found else None


def _measure(job: Job) -> Measure:
    if job.task != "inference":
        return "training"
    return "generation" if job.batch == 1 else "throughput"


def _ran(catalogue: Catalogue, job: Job) -> Series | None:
    """The widest series that ran this very job."""
    job = resolve(catalogue, job)
    measure = _measure(job)
    for series in filter(evidence.stands_for_job, evidence.measuring(catalogue, measure)):
        if series.job and Run.of(measure, series.job) == Run.of(measure, job):
            return series
    return None


def _measured(catalogue: Catalogue, series: Series, pace: Pace) -> dict[str, dict[int, Speed]]:
    return {
        gpu: {
            count: Speed.measured(rounded(speed, _DIGITS), series.id)
            for count, value in runs.items()
            if (speed := pace.of(value, series))
        }
        for gpu, runs in evidence.speeds(catalogue, series).items()
    }


def _from_power_law(
    found: SpeedFit, series: Series, pace: Pace, gpu: Gpu, count: int
) -> Speed | None:
    card = found.cards.get(gpu.id)
    if card is None or count > 1:
        return None
    time = card.costs.arithmetic * found.factors[series.id]
    speed = pace.of(1 / time if series.better == "higher" else time, series)
    return card.speed(speed) if speed else None


def _aligned(
    found: SpeedFit, estimator: Estimator, measured: Mapping[str, Mapping[int, Speed]]
) -> dict[str, Speed]:
    """Scale each estimate by its anchor's result in this very series, then restore the order.

    A fit knows a card by the mean of all its tests, but a ranking shows one of them.
    """
    gpus = found.hardware.gpus
    estimates = {gpu.id: speed for gpu in gpus if (speed := estimator(gpu, 1))}
    departures: dict[str | None, float] = {}
    for gpu in gpus:
        for count, result in measured.get(gpu.id, {}).items():
            if gpu.id in estimates and (expected := estimator(gpu, count)):
                departures.setdefault(gpu.id, log(result.mid / expected.mid))
    for name, speed in estimates.items():
        if speed.anchor in departures:
            result = next(iter(measured[speed.anchor or ""].values()))
            estimates[name] = replace(speed, series=result.series)

    rows = np.array([gpu.id in estimates for gpu in gpus])
    fixed = np.array([name in departures for name in estimates], dtype=bool)
    tested = np.array([speed.anchor == name for name, speed in estimates.items()], dtype=bool)
    levels = in_order(
        np.array([log(one.mid) + departures.get(one.anchor, 0) for one in estimates.values()]),
        found.hardware.no_worse[rows][:, rows],
        fixed,
        tiers=(tested & ~fixed, ~tested & ~fixed),
    )
    aligned = zip(estimates.items(), levels, strict=True)
    return {name: _moved(speed, exp(level)) for (name, speed), level in aligned}


def _moved(speed: Speed, mid: float) -> Speed:
    mid, width = rounded(mid, _DIGITS), speed.high / speed.mid
    return replace(speed, low=mid / width, mid=mid, high=mid * width)
