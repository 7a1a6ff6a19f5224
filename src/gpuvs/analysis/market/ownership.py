"""When buying beats renting. theme/js/ownership.js does the same sums on a reader's figures."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from gpuvs.analysis.market.cost import HOURS_PER_MONTH, outlay_usd
from gpuvs.analysis.market.prices import Prices
from gpuvs.analysis.sizing.setup import Setup
from gpuvs.analysis.thresholds import Thresholds
from gpuvs.catalogue.records.gpu import POWER, Gpu
from gpuvs.catalogue.records.price import Purchase

#: Chosen: ten years outlast a card's software support, so a later break-even is told as never.
LIFETIME_MONTHS = 120

# Chosen, as round starting points. The page shows each as our assumption, for readers to replace.
TERM_MONTHS = 36
SERVER_WATTS_PER_CARD = 250
HOSTING_USD_PER_KW_MONTH = 150
IDLE_PERCENT = 15
INPUT_TOKENS_PER_MONTH = 100_000_000
OUTPUT_TOKENS_PER_MONTH = 20_000_000


@dataclass(frozen=True)
class Payback:
    """Buying one card and a host, against renting it at the median."""

    outlay_usd: float
    hours: float | None
    """Hours of use after which buying is cheaper; `None` if its lifetime has too few."""

    @property
    def months_always_on(self) -> float | None:
        return self.months_at(24)

    def months_at(self, hours_a_day: float) -> float | None:
        if self.hours is None:
            return None
        months = self.hours / (HOURS_PER_MONTH * hours_a_day / 24)
        return months if months <= LIFETIME_MONTHS else None


def form(gpu: Gpu) -> Literal["card", "computer", "module"]:
    """A card needs a host, a module needs a server, and a computer needs neither."""
    return "computer" if gpu.is_computer else "module" if gpu.is_module else "card"


def servers(gpu: Gpu, purchases: Iterable[Purchase]) -> list[Purchase]:
    """The newest price of each whole server that holds it, largest first."""
    whole = (bought for bought in purchases if bought.gpu == gpu.id and bought.gpu_count > 1)
    by_age = sorted(whole, key=lambda bought: (bought.date, -bought.usd))
    newest = {bought.gpu_count: bought for bought in by_age}
    return [newest[count] for count in sorted(newest, reverse=True)]


def payback(gpu: Gpu, prices: Prices, thresholds: Thresholds) -> Payback | None:
    outlay, watts = outlay_usd(Setup(gpu), prices.purchase, thresholds), gpu.numbers.get(POWER)
    if outlay is None or watts is None or prices.rent is None:
        return None
    saving = prices.rent.median - watts / 1000 * thresholds.usd_per_kwh
    pays = saving * HOURS_PER_MONTH * LIFETIME_MONTHS >= outlay
    return Payback(outlay, outlay / saving if pays else None)
