"""Which GPUs a buyer would weigh against each other."""

from collections.abc import Iterable
from heapq import nsmallest
from math import dist, log

from gpuvs.catalogue.records.gpu import BANDWIDTH, FP32, SIZE, TENSOR, Gpu


def nearest_rivals(gpus: Iterable[Gpu], count: int) -> dict[str, list[Gpu]]:
    """For each GPU id, the others that are most like it in memory, bandwidth and compute."""
    points = [(gpu, _point(gpu)) for gpu in gpus]
    return {
        gpu.id: [
            rival
            for _, _, rival in nsmallest(
                count, ((dist(here, there), g.id, g) for g, there in points if g is not gpu)
            )
        ]
        for gpu, here in points
    }


def _point(gpu: Gpu) -> tuple[float, float, float]:
    numbers = gpu.numbers
    # With no rate at all, a tenth of the bandwidth is about where most cards' tensor rate lies.
    compute = numbers.get(TENSOR) or numbers.get(FP32) or numbers[BANDWIDTH] / 10
    return log(numbers[SIZE]), log(numbers[BANDWIDTH]), log(compute) / 2
