"""The figures of each card that the formulas read, with gaps filled from its nearest kin."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from math import e, log

import numpy as np
from numpy.typing import NDArray

from gpuvs.catalogue.records.figure import number
from gpuvs.catalogue.records.gpu import BANDWIDTH, FP32, LINK, POWER, TENSOR, Gpu
from gpuvs.catalogue.records.workload import SpeedInput

Floats = NDArray[np.float64]
Mask = NDArray[np.bool_]

#: Cards with no link of their own talk over PCIe, taken as 16 lanes of the fourth generation.
_PCIE_TWO_WAY_GB_S = 64.0
#: From here on, minor versions mark parts of one design. Before, they could be a generation apart.
_FIRST_FAMILY_CAPABILITY = 10


@dataclass(frozen=True)
class Hardware:
    """Some inputs of every card. Rows and columns follow the order of `gpus`."""

    gpus: tuple[Gpu, ...]
    inputs: tuple[SpeedInput, ...]
    rates: Floats
    """A row for each card, a column for each input."""
    guessed: Mask
    """The same shape: the figure is unknown and was borrowed."""
    no_worse: Mask
    """The row's card has the same vendor as the column's, and is no worse in any input."""
    remoteness: Floats
    """How far apart two cards are; infinite unless they share an architecture."""

    @property
    def link_gb_s(self) -> Floats:
        return np.array([gpu.numbers.get(LINK, _PCIE_TWO_WAY_GB_S) for gpu in self.gpus])


def hardware(
    gpus: Iterable[Gpu], inputs: Sequence[SpeedInput], *, one_device: bool = False
) -> Hardware:
    """With `one_device`, a card of several dies counts as one of them: they take turns."""
    cards = tuple(gpus)
    known = [_known(gpu, (number(gpu.memory.devices) or 1) if one_device else 1) for gpu in cards]
    shape = (len(cards), len(inputs))
    rates = np.reshape(
        [
            [
                own.get(name) or _borrow(name, gpu, own, zip(cards, known, strict=True))
                for name in inputs
            ]
            for gpu, own in zip(cards, known, strict=True)
        ],
        shape,
    )
    guessed = np.reshape([[name not in own for name in inputs] for own in known], shape)
    distance = np.abs(np.log(rates[:, None] / rates[None])).sum(axis=2)
    # Any card of the very same architecture is nearer than one that is only kin.
    kin = np.where(_alike([_kin(g) for g in cards]), distance + distance.max(initial=0) + 1, np.inf)
    no_worse = (rates[:, None] >= rates[None]).all(axis=2) & _alike([gpu.vendor for gpu in cards])
    if "ray-tracing" in inputs:
        # Each generation's ray-tracing cores do more, which no figure states.
        generation = np.array([float(gpu.arch.compute_capability or 0) for gpu in cards])
        no_worse &= generation[:, None] >= generation[None]
    return Hardware(
        gpus=cards,
        inputs=tuple(inputs),
        rates=rates,
        guessed=guessed.astype(bool),
        no_worse=no_worse,
        remoteness=np.where(_alike([gpu.arch.id for gpu in cards]), distance, kin),
    )


def _kin(gpu: Gpu) -> str:
    """Parts with one instruction set are kin, even where their rates are capped differently."""
    capability = gpu.arch.compute_capability
    if capability and float(capability) >= _FIRST_FAMILY_CAPABILITY:
        return capability.partition(".")[0]
    return capability or gpu.arch.gfx_target or gpu.arch.id


def _alike(labels: Sequence[str]) -> Mask:
    column = np.array(labels, dtype=str)
    alike: Mask = column[:, None] == column[None]
    return alike


def _known(gpu: Gpu, shares: float) -> dict[SpeedInput, float]:
    numbers = {key: value / shares for key, value in gpu.numbers.items()}
    fp16_accumulate = numbers.get("tensor_tflops.fp16_fp16acc")
    tensor = numbers.get(TENSOR, fp16_accumulate)
    if gpu.features["fp16"] is False and tensor is None:
        # Without tensor units, matrices are multiplied on the vector units.
        tensor = max(numbers.get("vector_tflops.fp16", 0), numbers.get(FP32, 0))
    ray_tracing = gpu.features["ray-tracing"]
    figures: dict[SpeedInput, float | None] = {
        "bandwidth": numbers.get(BANDWIDTH),
        "tensor": tensor,
        "tensor-fp16": fp16_accumulate or tensor,
        "fp32": numbers.get(FP32),
        "power": numbers.get(POWER),
        # As e or 1, so that its exponent in a power law is the logarithm of the gain.
        "ray-tracing": None if ray_tracing is None else e if ray_tracing else 1,
    }
    return {name: value for name, value in figures.items() if value}


def _borrow(
    name: SpeedInput,
    gpu: Gpu,
    own: Mapping[SpeedInput, float],
    others: Iterable[tuple[Gpu, Mapping[SpeedInput, float]]],
) -> float:
    """The most similar card's figure, in proportion to a figure that both have."""

    def unlikeness(other: tuple[Gpu, Mapping[SpeedInput, float]]) -> tuple[bool, bool, float]:
        card, theirs = other
        gaps = [abs(log(own[key] / theirs[key])) for key in own if key in theirs]
        return _kin(card) != _kin(gpu), card.vendor != gpu.vendor, sum(gaps) / len(gaps)

    lenders = [other for other in others if name in other[1]]
    if not lenders:
        return 1
    theirs = min(lenders, key=unlikeness)[1]
    if name == "ray-tracing":
        return theirs[name]
    by: SpeedInput = "tensor" if "tensor" in own and "tensor" in theirs else "bandwidth"
    return theirs[name] * own[by] / theirs[by]
