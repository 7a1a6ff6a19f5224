"""Which GPUs a buyer would weigh against each other, and which could be mistaken for each other."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import hypot, log

from gpuvs.catalogue.catalogue import Catalogue
from gpuvs.catalogue.records.fields import first_day
from gpuvs.catalogue.records.gpu import BANDWIDTH, FP32, TENSOR, Audience, Gpu

# Distances are in natural logarithms: twice the memory is 0.69 away. The weights were chosen by
# reading the lists that they give.
_BANDWIDTH_WEIGHT = 0.7
_COMPUTE_WEIGHT = 0.4
_PER_YEAR = 0.12
_OTHER_SEGMENT = 0.5
_COMPUTER_AND_CARD = 0.5
_OTHER_AUDIENCE = 1.5
#: Added for each nearer rival from the same product line, so that one line cannot fill a list.
_PER_REPEAT = 0.12
_MAX_REPEATS = 8


@dataclass(frozen=True)
class _Point:
    gpu: Gpu
    audiences: frozenset[Audience]
    is_computer: bool
    size: float
    bandwidth: float
    compute: float
    year: float | None


def nearest_rivals(gpus: Iterable[Gpu], count: int) -> dict[str, list[Gpu]]:
    """For each GPU id, the others most like it in audience, class, memory, speed and age."""
    points = [_point(gpu) for gpu in gpus]
    return {here.gpu.id: _nearest_first(here, points)[:count] for here in points}


def most_compared(catalogue: Catalogue) -> list[Gpu]:
    """Every GPU, those that the most sources have tested first."""
    sources: dict[str, set[str]] = defaultdict(set)
    for result in catalogue.results:
        sources[result.gpu].add(catalogue.series[result.series].source)
    results = Counter(result.gpu for result in catalogue.results)
    return sorted(catalogue.gpus.values(), key=lambda g: (-len(sources[g.id]), -results[g.id]))


def _nearest_first(here: _Point, points: Sequence[_Point]) -> list[Gpu]:
    others = sorted((_distance(here, p), p.gpu.id, p.gpu) for p in points if p is not here)
    repeats: Counter[tuple[str, str | None]] = Counter()
    spread = []
    for distance, gpu_id, gpu in others:
        line = (gpu.vendor, gpu.segment)
        spread.append((distance + _PER_REPEAT * min(repeats[line], _MAX_REPEATS), gpu_id, gpu))
        repeats[line] += 1
    return [gpu for _, _, gpu in sorted(spread)]


def _distance(a: _Point, b: _Point) -> float:
    years = a.year - b.year if a.year and b.year else 0
    return (
        hypot(a.size - b.size, a.bandwidth - b.bandwidth, a.compute - b.compute, _PER_YEAR * years)
        + _OTHER_SEGMENT * (a.gpu.segment != b.gpu.segment)
        + _COMPUTER_AND_CARD * (a.is_computer != b.is_computer)
        + _OTHER_AUDIENCE * a.audiences.isdisjoint(b.audiences)
    )


def _point(gpu: Gpu) -> _Point:
    numbers, released = gpu.numbers, gpu.release.date
    # With no rate at all, a tenth of the bandwidth is about where most cards' tensor rate lies.
    compute = numbers.get(TENSOR) or numbers.get(FP32) or numbers[BANDWIDTH] / 10
    return _Point(
        gpu,
        frozenset(gpu.audiences),
        gpu.is_computer,
        size=log(gpu.memory_options[-1]),
        bandwidth=_BANDWIDTH_WEIGHT * log(numbers[BANDWIDTH]),
        compute=_COMPUTE_WEIGHT * log(compute),
        year=first_day(released.value).toordinal() / 365.25 if released else None,
    )
