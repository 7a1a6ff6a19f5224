"""The computer around the cards, as far as offloading depends on it."""

import re
from dataclasses import dataclass
from math import ceil, inf
from numbers import Real

from gpuvs.errors import SettingError

#: Assumed: what the operating system and other programs keep of the RAM.
RESERVED_GIB = 4
#: The sizes in which RAM is usually fitted.
RAM_SIZES_GB = (16, 32, 48, 64, 96, 128, 192, 256, 384, 512, 768, 1024)
#: Assumed: the transfer rate, in MT/s, of a kind of RAM that is named without one.
USUAL_RATES = {"ddr3": 1600, "ddr4": 3200, "ddr5": 5600}
USUAL_RAM = "dual-channel DDR5"

_CHANNELS = {"single": 1, "dual": 2, "triple": 3, "quad": 4, "hexa": 6, "octa": 8}
_CHANNEL_BYTES = 8
_KIND = re.compile(
    rf"(?:({'|'.join(_CHANNELS)}|[1-9]\d?)[- ]channel[- ])?(ddr[345])(?:[- ]([1-9]\d{{2,4}}))?",
    re.ASCII,
)
_MAX_RAM_GB, _MAX_BANDWIDTH_GB_S = 65_536, 5000


@dataclass(frozen=True, init=False, slots=True)
class Host:
    """A computer's RAM: `Host(64, ram="dual-channel DDR5-6000")`, or `Host(64, 96)` in GB/s."""

    ram_gb: float
    ram_bandwidth_gb_s: float
    """Nominal: the transfer rate, times 8 bytes, times the channels."""

    def __init__(
        self, ram_gb: float, ram_bandwidth_gb_s: float | None = None, ram: str | None = None
    ) -> None:
        if ram_bandwidth_gb_s is None:
            ram_bandwidth_gb_s = _bandwidth_gb_s(USUAL_RAM if ram is None else ram)
        elif ram is not None:
            raise SettingError("ram", "the bandwidth is given too; leave one of them out")
        bandwidth = amount("ram_bandwidth_gb_s", ram_bandwidth_gb_s, _MAX_BANDWIDTH_GB_S)
        object.__setattr__(self, "ram_gb", amount("ram_gb", ram_gb, _MAX_RAM_GB))
        object.__setattr__(self, "ram_bandwidth_gb_s", bandwidth)

    @property
    def usable_gib(self) -> float:
        return max(0, self.ram_gb - RESERVED_GIB)


def ram_to_fit_gb(host_gib: float) -> int:
    """The smallest usual size that holds this much of a job."""
    needed = host_gib + RESERVED_GIB
    return next((size for size in RAM_SIZES_GB if needed <= size), ceil(needed))


def amount(field: str, given: object, most: float = inf) -> float:
    """Require a finite number above 0."""
    if (
        isinstance(given, bool)
        or not isinstance(given, float | Real)
        or not 0 < float(given) < most
    ):
        limit = f" and below {most:,}" if most < inf else ""
        raise SettingError(field, f"found {given!r:.60}; give a number above 0{limit}")
    return float(given)


def _bandwidth_gb_s(ram: object) -> float:
    match = _KIND.fullmatch(" ".join(ram.lower().split())) if isinstance(ram, str) else None
    if match is None:
        remedy = "write it as DDR5, dual-channel DDR5-6000 or 8-channel DDR4-3200"
        raise SettingError("ram", f"found {ram!r:.60}; {remedy}")
    channels, kind, rate = match.groups()
    count = _CHANNELS.get(channels or "dual") or int(channels)
    return count * int(rate or USUAL_RATES[kind]) * _CHANNEL_BYTES / 1000
