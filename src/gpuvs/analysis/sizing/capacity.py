"""The memory that a card really offers, which is less than its label."""

from typing import Literal

from gpuvs.catalogue.records.figure import present
from gpuvs.catalogue.records.gpu import Gpu

#: `measured` is CUDA's own total; the others are worked out from nvidia-smi's or from the label.
#: `unified` is the limit that the system sets or, with none, the memory less the host's needs.
UsableBasis = Literal["measured", "reported", "label", "unified"]

# What a card offers, where its record does not say. Each errs low on the cards that do say.

#: CUDA's total is this much under nvidia-smi's: seen from 0.25 GiB on small cards to 0.71.
DRIVER_BASE_GIB = 0.3
DRIVER_SHARE = 0.006
DRIVER_MAX_GIB = 0.75
#: nvidia-smi shows 99.5% of the label or more, read as GiB, unless ECC takes its share.
LABEL_SHARE = 0.99
#: Data-centre cards without HBM keep their ECC bits in a sixteenth of the memory.
LABEL_SHARE_INLINE_ECC = 0.937
#: Assumed: what the operating system and the host's processes keep of unified memory.
UNIFIED_HOST_GIB = 8.0


def devices_per_card(gpu: Gpu) -> int:
    return int(gpu.numbers.get("memory.devices") or 1)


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
        driver = DRIVER_BASE_GIB + DRIVER_SHARE * reported
        offered = reported - min(driver, DRIVER_MAX_GIB)
    return max(0.0, offered - (UNIFIED_HOST_GIB if is_unified(gpu) else 0))


def _label_share(gpu: Gpu) -> float:
    """A card that may keep its ECC bits in its own memory is taken to do so."""
    stacked = gpu.memory.type is not None and gpu.memory.type.value.upper().startswith("HBM")
    if stacked or gpu.segment not in ("datacenter", None):
        return LABEL_SHARE
    return LABEL_SHARE_INLINE_ECC
