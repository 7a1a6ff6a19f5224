"""The figures of each card that the formulas read, and which cards are relatives."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import log, nan

import numpy as np
from numpy.typing import NDArray

from gpuvs.analysis.sizing.capacity import devices_per_card
from gpuvs.analysis.sizing.setup import has_switched_link
from gpuvs.catalogue.records.gpu import BANDWIDTH, FEATURES, FP32, LINK, POWER, TENSOR, Gpu

Floats = NDArray[np.float64]
Mask = NDArray[np.bool_]

#: Cards without a switched link talk over PCIe, taken as 16 lanes of the fourth generation.
PCIE_TWO_WAY_GB_S = 64.0
#: From here on, minor versions mark parts of one design. Before, they could be a generation apart.
_FIRST_FAMILY_CAPABILITY = 10
_FP16_ACCUMULATE = "tensor_tflops.fp16_fp16acc"
_SPECS = {"bandwidth": BANDWIDTH, "fp32": FP32, "power": POWER}


@dataclass(frozen=True)
class Hardware:
    """Some inputs of every card. Rows follow the order of `gpus`."""

    gpus: tuple[Gpu, ...]
    inputs: tuple[str, ...]
    logs: Floats
    """The logarithm of each input, or for a feature 1 or 0."""
    guessed: Mask
    """The same shape: the figure is unknown, and was borrowed from relatives."""
    same_vendor: Mask
    same_generation: Mask
    same_architecture: Mask

    @cached_property
    def no_worse(self) -> Mask:
        """The row's card is of the column's generation, and no worse in any input."""
        found: Mask = (self.logs[:, None] >= self.logs[None]).all(axis=2) & self.same_generation
        return found


def hardware(gpus: Iterable[Gpu], inputs: Sequence[str], *, one_device: bool) -> Hardware:
    """With `one_device`, a card of several dies has the figures of one."""
    cards = tuple(gpus)
    vendor, kin = alike([gpu.vendor for gpu in cards]), alike([generation(gpu) for gpu in cards])
    architecture = alike([gpu.arch.id for gpu in cards])
    stated = np.array(
        [[_log(gpu, name, one_device) for name in ("bandwidth", *inputs)] for gpu in cards]
    ).reshape(len(cards), 1 + len(inputs))
    # A gap is filled in proportion to the bandwidth, which nearly every record states.
    size = np.nan_to_num(stated[:, :1]) * [name not in FEATURES for name in inputs]
    logs, guessed = stated[:, 1:], np.isnan(stated[:, 1:])
    for card, column in np.argwhere(guessed):
        circles = (architecture[card], kin[card], vendor[card], True)
        known = (circle & ~guessed[:, column] for circle in circles)
        lenders = next((each for each in known if each.any()), None)
        usual = 0 if lenders is None else np.mean(logs[lenders, column] - size[lenders, column])
        logs[card, column] = size[card, column] + usual
    return Hardware(cards, tuple(inputs), logs, guessed, vendor, kin, architecture)


def generation(gpu: Gpu) -> str:
    """Parts with one instruction set run the same kernels, even where their rates are capped."""
    capability = gpu.arch.compute_capability
    if capability and float(capability) >= _FIRST_FAMILY_CAPABILITY:
        return capability.partition(".")[0]
    return capability or gpu.arch.id


def alike(labels: Sequence[str]) -> Mask:
    """Whether each label equals each other one."""
    _, codes = np.unique(np.array(labels, dtype=str), return_inverse=True)
    same: Mask = codes[:, None] == codes[None]
    return same


def figure(gpu: Gpu, name: str) -> float | None:
    """A `SpeedInput` or a key of `SPECS`, for the whole card."""
    numbers = gpu.numbers
    if name == "interconnect":
        return numbers[LINK] if has_switched_link(gpu) else PCIE_TWO_WAY_GB_S
    if name not in ("tensor", "tensor-fp16", TENSOR):
        return numbers.get(_SPECS.get(name, name))
    rates = [numbers[key] for key in (TENSOR, _FP16_ACCUMULATE) if key in numbers]
    if rates:
        return rates[-1] if name == "tensor-fp16" else rates[0]
    if gpu.features["fp16"]:
        return None
    # Without tensor units, matrices are multiplied on the vector units.
    return max(numbers.get("vector_tflops.fp16", 0), numbers.get(FP32, 0)) or None


def _log(gpu: Gpu, name: str, one_device: bool) -> float:
    if name in FEATURES:
        has = gpu.features[name]
        return nan if has is None else float(has)
    value = figure(gpu, name)
    return log(value / (devices_per_card(gpu) if one_device else 1)) if value else nan
