"""The memory that a card really offers, which is less than its label."""

from typing import Literal

from gpuvs.analysis.sizing import constants
from gpuvs.catalogue.records.figure import number, present
from gpuvs.catalogue.records.gpu import Gpu

#: `measured` is CUDA's own total; the others are worked out from nvidia-smi's or from the label.
#: `unified` is the limit that the system sets or, with none, the memory less the host's needs.
UsableBasis = Literal["measured", "reported", "label", "unified"]


def devices_per_card(gpu: Gpu) -> int:
    return int(number(gpu.memory.devices) or 1)


def is_unified(gpu: Gpu) -> bool:
    return bool(present(gpu.memory.unified))


def usable_basis(gpu: Gpu) -> UsableBasis:
    """Where `usable_gib` comes from."""
    if is_unified(gpu):
        return "unified"
    if gpu.memory.usable_gib:
        return "measured"
    return "reported" if gpu.memory.reported_mib else "label"


def memory_setting(gpu: Gpu) -> str | None:
    """The limit or setting that `usable_gib` assumes, in the record's words."""
    setting = gpu.memory.gpu_limit_setting
    return setting.value if setting else None


def usable_gib(gpu: Gpu) -> float:
    """What a program can allocate on one device. Each die of a two-die card is a device."""
    memory, devices = gpu.memory, devices_per_card(gpu)
    if memory.gpu_limit_gib:
        return memory.gpu_limit_gib.value / devices
    if memory.usable_gib:
        offered = memory.usable_gib.value / devices
    else:
        if memory.reported_mib:
            reported = memory.reported_mib.value / 1024 / devices
        else:
            reported = memory.size_gb.value * _label_share(gpu) / devices
        driver = constants.DRIVER_BASE_GIB + constants.DRIVER_SHARE * reported
        offered = reported - min(driver, constants.DRIVER_MAX_GIB)
    return max(0.0, offered - (constants.UNIFIED_HOST_GIB if is_unified(gpu) else 0))


def _label_share(gpu: Gpu) -> float:
    """A card that may keep its ECC bits in its own memory is taken to do so."""
    stacked = gpu.memory.type is not None and gpu.memory.type.value.upper().startswith("HBM")
    if stacked or gpu.segment not in ("datacenter", None):
        return constants.LABEL_SHARE
    return constants.LABEL_SHARE_INLINE_ECC
