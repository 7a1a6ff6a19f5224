"""Every card's speed in one workload, in the units of its pace."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from math import exp, log

import numpy as np

from gpuvs.analysis.speed import evidence
from gpuvs.analysis.speed.figure import Speed, rounded
from gpuvs.analysis.speed.fitting import Fit, fit
from gpuvs.analysis.speed.formulas import power_law
from gpuvs.analysis.speed.hardware import hardware
from gpuvs.analysis.speed.jobs import JobSpeeds, Run
from gpuvs.analysis.speed.ordering import in_order
from gpuvs.catalogue.benchmark import Measure, Series
from gpuvs.catalogue.catalogue import Catalogue
from gpuvs.catalogue.gpu import Gpu
from gpuvs.catalogue.job import Job
from gpuvs.catalogue.workload import Pace, Workload

Estimator = Callable[[Gpu, int], Speed | None]

#: More than any result has, so that an estimate held level with a result comes out equal to it.
_DIGITS = 10


@dataclass(frozen=True)
class WorkloadSpeeds:
    card_for_card: bool
    """The speed is that of one card, however many the job needs."""
    measured: Mapping[str, Mapping[int, Speed]]
    estimator: Estimator
    single: Mapping[str, Speed]
    """Estimates for one card, brought into line with the measurements."""
    fit: Fit | None
    """The workload's own formula, where no job's formula serves."""

    def speed(self, gpu: Gpu, cards: int) -> Speed | None:
        count = 1 if self.card_for_card else cards
        if measured := self.measured.get(gpu.id, {}).get(count):
            return measured
        single = self.single.get(gpu.id)
        if single is None or count == 1:
            return single
        one, many = self.estimator(gpu, 1), self.estimator(gpu, count)
        if one is None or many is None:
            return None
        moved = _moved(many, single.mid * (many.mid / one.mid))
        return replace(moved, series=single.series)


def workload_speeds(jobs: JobSpeeds, workload: Workload, pace: Pace) -> WorkloadSpeeds:
    catalogue = jobs.catalogue
    series = _own_series(catalogue, workload, pace)
    measured = _measured(catalogue, series, pace) if series else {}
    own_fit = None
    found: Fit | None = None
    estimator: Estimator = lambda _gpu, _count: None  # noqa: E731
    job, measure = (series.job, series.measures) if series else (workload.job, None)
    if pace.estimates == "none":
        pass
    elif job and (measure or not series):
        asked, run = measure or _measure(job), job
        found = jobs.fit_for(asked, job)
        estimator = lambda gpu, count: jobs.estimate(asked, run, gpu, count)  # noqa: E731
    elif series:
        seen = list(evidence.relative(catalogue, (series.id, *pace.also_fitted_on)))
        cards = hardware(catalogue.gpus.values(), pace.inputs)
        found = own_fit = fit(workload.id, power_law, cards, seen)
        if found and series.id in found.factors:
            estimator = _from_power_law(found, series, pace)
    return WorkloadSpeeds(
        card_for_card=pace.series is not None and not workload.fewest_cards,
        measured=measured,
        estimator=estimator,
        single=_aligned(found, estimator, measured) if found else {},
        fit=own_fit,
    )


def _measure(job: Job) -> Measure:
    if job.task != "inference":
        return "training"
    return "generation" if job.batch == 1 else "throughput"


def _own_series(catalogue: Catalogue, workload: Workload, pace: Pace) -> Series | None:
    """The pace's series, or else the widest that ran the reference job."""
    if pace.series or not workload.job:
        return catalogue.series.get(pace.series or "")
    measure = _measure(workload.job)
    wanted = Run.of(measure, workload.job)
    candidates = evidence.measuring(catalogue, measure)
    return next((one for one in candidates if one.job and Run.of(measure, one.job) == wanted), None)


def _measured(catalogue: Catalogue, series: Series, pace: Pace) -> dict[str, dict[int, Speed]]:
    return {
        gpu: {
            count: Speed.measured(rounded(speed, _DIGITS), series.id)
            for count, value in runs.items()
            if (speed := pace.of(value, series))
        }
        for gpu, runs in evidence.speeds(catalogue, series).items()
    }


def _from_power_law(found: Fit, series: Series, pace: Pace) -> Estimator:
    def estimate(gpu: Gpu, count: int) -> Speed | None:
        card = found.cards.get(gpu.id)
        if card is None or count > 1:
            return None
        time = card.costs.arithmetic * found.factors[series.id]
        speed = pace.of(1 / time if series.better == "higher" else time, series)
        return card.speed(speed) if speed else None

    return estimate


def _aligned(
    found: Fit, estimator: Estimator, measured: Mapping[str, Mapping[int, Speed]]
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
