"""How GPUs differ in their specifications."""

from collections.abc import Sequence
from typing import NamedTuple

from gpuvs.catalogue.records.figure import Figure, present
from gpuvs.catalogue.records.gpu import BANDWIDTH, SIZE, SPECS, TENSOR, Gpu

#: Figures closer than this are the same but for rounding or a clock step.
DISTINCT = 1.04
#: A ratio under this would be printed as 1.
SAME = 1.005


class Difference(NamedTuple):
    key: str
    a: Figure | None
    b: Figure | None
    higher: Gpu | None
    """The one with the larger number or with the feature. `None` if level or not known."""
    ratio: float | None
    """The larger number over the smaller, where both are above zero."""
    better: Gpu | None
    """`None` for figures that decide nothing, such as core counts and clocks."""


def difference(key: str, a: Gpu, b: Gpu) -> Difference:
    ours, theirs = a.figures.get(key), b.figures.get(key)
    if ours is None or theirs is None:
        return Difference(key, ours, theirs, None, None, None)
    x, y = a.numbers.get(key), b.numbers.get(key)
    ratio = max(x, y) / min(x, y) if x and y else None
    if ratio is None:
        x, y = present(ours), present(theirs)
    if x == y:
        return Difference(key, ours, theirs, None, ratio, None)
    higher, lower = (a, b) if (x or 0) > (y or 0) else (b, a)
    wanted = SPECS[key].better
    better = None if wanted is None else higher if wanted == "higher" else lower
    return Difference(key, ours, theirs, higher, ratio, better)


def differences(a: Gpu, b: Gpu) -> dict[str, Difference]:
    return {key: difference(key, a, b) for key in SPECS}


def differing(gpus: Sequence[Gpu]) -> list[str]:
    """The specifications in which these GPUs are known to differ; for one GPU, the main ones."""
    stated = {key: {gpu.figures[key].value for gpu in gpus if key in gpu.figures} for key in SPECS}
    return [key for key, values in stated.items() if len(values) > 1] or [SIZE, BANDWIDTH]


def spans(gpus: Sequence[Gpu]) -> list[tuple[str, Gpu, Gpu]]:
    """Each main specification that varies, with the GPUs that have the least and the most."""
    found = []
    for key in (SIZE, BANDWIDTH, TENSOR):
        known = sorted((gpu.numbers[key], gpu.id, gpu) for gpu in gpus if key in gpu.numbers)
        if known and known[-1][0] >= known[0][0] * DISTINCT:
            found.append((key, known[0][2], known[-1][2]))
    return found
