"""A series that decides a workload fixes the ratios of the cards that it holds."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from statistics import geometric_mean
from typing import NamedTuple

from gpuvs.analysis.speed.figure import Speed, rounded
from gpuvs.analysis.speed.observations import listed, results
from gpuvs.catalogue.catalogue import Catalogue
from gpuvs.catalogue.records.gpu import Gpu
from gpuvs.catalogue.records.workload import Workload


class Correction(NamedTuple):
    """What turns a card's pooled speed into the one that a series says."""

    factor: float
    series: str

    def of(self, speed: Speed) -> Speed:
        low, mid, high = (value * self.factor for value in (speed.low, speed.mid, speed.high))
        return replace(speed, low=low, mid=mid, high=high, basis="measured", series=self.series)


def corrections(
    catalogue: Catalogue, workload: Workload, pooled: Callable[[Gpu, int], Speed | None]
) -> Mapping[str, Correction]:
    """By GPU id. A series's cards keep their mean speed, and so their place among the others.

    A later series is scaled to agree with the earlier ones on the cards that they share.
    """
    found: dict[str, Correction] = {}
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
            own = {gpu: Correction(rounded(x / scale, 12), series.id) for gpu, x in factors.items()}
            found = own | found
    return found
