"""Which GPUs a buyer would weigh against each other, and which could be mistaken for each other."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from math import hypot, log
from statistics import fmean

from gpuvs.catalogue.catalogue import Catalogue
from gpuvs.catalogue.records.gpu import BANDWIDTH, FP32, TENSOR, Audience, Gpu
from gpuvs.files.period import first_day

# Distances are in natural logarithms: twice the memory is 0.69 away. The weights were chosen by
# reading the lists that they give.
_BANDWIDTH_WEIGHT = 0.7
_COMPUTE_WEIGHT = 0.25
_PER_YEAR = 0.12
#: A buyer looks further up, to larger, faster and newer cards, than down.
_STEP_UP = 0.55
_OTHER_SEGMENT = 0.5
_COMPUTER_AND_CARD = 0.5
_OTHER_AUDIENCE = 1.5
#: Between cards only: those who buy a whole computer shop across vendors.
_OTHER_VENDOR = 0.35
#: Added for each nearer rival of the same kind, so that neither one generation of cards nor one
#: vendor's computers can fill a list.
_PER_REPEAT = 0.12
_MAX_CARD_REPEATS = 2
_MAX_COMPUTER_REPEATS = 8

_MODEL_NUMBER = re.compile(r"\d{4}|[a-z]+ ?\d{1,3}(?!\d)")


@dataclass(frozen=True)
class _Point:
    gpu: Gpu
    audiences: frozenset[Audience]
    is_computer: bool
    size: float
    bandwidth: float
    compute: float
    year: float | None


class Rivals:
    """For each GPU id, the others most like it in audience, class, memory, speed and age.

    A list is drawn up when it is first read, since all of them take quadratic time.
    """

    def __init__(self, gpus: Iterable[Gpu], count: int) -> None:
        self._points, self._count = {gpu.id: _point(gpu) for gpu in gpus}, count
        self._lists: dict[str, list[Gpu]] = {}

    def __getitem__(self, gpu: str) -> list[Gpu]:
        if gpu not in self._lists:
            nearest = _nearest_first(self._points[gpu], self._points.values())
            self._lists[gpu] = nearest[: self._count]
        return self._lists[gpu]


def most_compared(catalogue: Catalogue) -> list[Gpu]:
    """Every GPU, those that the most sources have tested first."""
    sources: dict[str, set[str]] = defaultdict(set)
    for result in catalogue.results:
        sources[result.gpu].add(catalogue.series[result.series].source)
    results = Counter(result.gpu for result in catalogue.results)
    return sorted(catalogue.gpus.values(), key=lambda g: (-len(sources[g.id]), -results[g.id]))


def siblings(catalogue: Catalogue, gpu: Gpu) -> list[Gpu]:
    """What a reader may have meant instead: its family, then others with its model number."""
    family = catalogue.family_of.get(gpu.id)
    variants = family.variants if family else ()
    model = _model_number(gpu)
    found = [
        other
        for other in catalogue.gpus.values()
        if other.id != gpu.id and (other.id in variants or _model_number(other) == model)
    ]
    return sorted(found, key=lambda other: (other.id not in variants, other.name))


def _model_number(gpu: Gpu) -> tuple[str, str]:
    """What a name has before its Ti, SUPER, Laptop or size: four digits, or as in "a100"."""
    name = gpu.name.lower()
    found = _MODEL_NUMBER.search(name)
    return gpu.vendor, found[0] if found else name


def _nearest_first(here: _Point, points: Iterable[_Point]) -> list[Gpu]:
    others = sorted((_distance(here, p), p.gpu.id, p.gpu) for p in points if p is not here)
    repeats: Counter[str] = Counter()
    spread = []
    for distance, gpu_id, gpu in others:
        kind = gpu.vendor if gpu.is_computer else gpu.arch.name
        most = _MAX_COMPUTER_REPEATS if gpu.is_computer else _MAX_CARD_REPEATS
        spread.append((distance + _PER_REPEAT * min(repeats[kind], most), gpu_id, gpu))
        repeats[kind] += 1
    return [gpu for _, _, gpu in sorted(spread)]


def _distance(a: _Point, b: _Point) -> float:
    """How far `b` lies from `a`, as someone who is considering `a` sees it."""
    years = b.year - a.year if a.year and b.year else 0
    steps = (b.size - a.size, b.bandwidth - a.bandwidth, b.compute - a.compute, _PER_YEAR * years)
    return (
        hypot(*(step * _STEP_UP if step > 0 else step for step in steps))
        + _OTHER_SEGMENT * (a.gpu.segment != b.gpu.segment)
        + _COMPUTER_AND_CARD * (a.is_computer != b.is_computer)
        + _OTHER_VENDOR * (a.gpu.vendor != b.gpu.vendor and not a.is_computer)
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
        size=fmean(map(log, gpu.memory_options)),
        bandwidth=_BANDWIDTH_WEIGHT * log(numbers[BANDWIDTH]),
        compute=_COMPUTE_WEIGHT * log(compute),
        year=first_day(released.value).toordinal() / 365.25 if released else None,
    )
