"""A series that decides a workload fixes the ratios of the cards that it holds."""

from collections.abc import Callable, Mapping
from statistics import geometric_mean
from typing import NamedTuple

from gpuvs.analysis.speed.figure import Speed, rounded
from gpuvs.analysis.speed.observations import listed, pace_measure, results
from gpuvs.catalogue.catalogue import Catalogue
from gpuvs.catalogue.plan import plan_for, resolve
from gpuvs.catalogue.records.benchmark import Series
from gpuvs.catalogue.records.gpu import Gpu
from gpuvs.catalogue.records.workload import Workload

#: More than any result has, so that one comes back as it was written.
_DIGITS = 10


class Correction(NamedTuple):
    """What turns a card's pooled speed into the one that the deciding series say."""

    factor: float
    series: str | None = None
    """The one that holds the card."""
    exact: bool = False
    """The result is the speed itself, and not only in proportion to it."""

    def of(self, speed: Speed) -> Speed:
        low, mid, high = (value * self.factor for value in (speed.low, speed.mid, speed.high))
        return speed._replace(low=low, mid=mid, high=high, series=self.series)

    def of_pace(self, speed: Speed) -> Speed:
        """For the speed that the workload is ranked by."""
        if not self.exact:
            return self.of(speed)
        value = rounded(speed.mid * self.factor, _DIGITS)
        return self.of(speed)._replace(low=value, mid=value, high=value, basis="measured")


def corrections(
    catalogue: Catalogue, workload: Workload, pooled: Callable[[Gpu, int], Speed | None]
) -> Mapping[str, Correction]:
    """By GPU id. A series's cards keep their mean speed, and so their place among the others.

    A later series is scaled to agree with the earlier ones on the cards that they share. If the
    first ran the reference job itself, every card is then brought to its scale.
    """
    found: dict[str, Correction] = {}
    level = None
    for series in listed(catalogue, workload):
        if workload.id not in series.decides:
            continue
        factors = {
            gpu: runs[min(runs)] / speed.mid
            for gpu, runs in results(catalogue, series).items()
            if (speed := pooled(catalogue.gpus[gpu], min(runs)))
        }
        if len(factors) > 1:
            agreed = [factors[gpu] / found[gpu].factor for gpu in factors if gpu in found]
            scale = geometric_mean(agreed or factors.values())
            exact = not found and _ran_the_job(catalogue, series, workload)
            level = scale if exact else level
            found = {g: Correction(x / scale, series.id, exact) for g, x in factors.items()} | found
    if level is None:
        return found
    every = dict.fromkeys(catalogue.gpus, Correction(1)) | found
    return {gpu: one._replace(factor=one.factor * level) for gpu, one in every.items()}


def _ran_the_job(catalogue: Catalogue, series: Series, workload: Workload) -> bool:
    if not (series.job and workload.job):
        return False
    plan = plan_for(catalogue, workload.job)
    same_work = resolve(catalogue, series.job) == plan.job and series.prompt_tokens is None
    return same_work and series.measures == pace_measure(plan)
