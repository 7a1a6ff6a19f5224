"""When buying beats renting. theme/js/ownership.js does the same sums on a reader's figures."""

from dataclasses import dataclass

from gpuvs.analysis.market.cost import HOURS_PER_MONTH, outlay_usd
from gpuvs.analysis.market.prices import Prices
from gpuvs.analysis.sizing.setup import Setup
from gpuvs.analysis.thresholds import Thresholds
from gpuvs.catalogue.records.gpu import POWER, Gpu

#: Chosen: ten years outlast a card's software support, so a later break-even is told as never.
LIFETIME_MONTHS = 120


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


def payback(gpu: Gpu, prices: Prices, thresholds: Thresholds) -> Payback | None:
    outlay, watts = outlay_usd(Setup(gpu), prices.purchase, thresholds), gpu.numbers.get(POWER)
    if outlay is None or watts is None or prices.rent is None:
        return None
    saving = prices.rent.median - watts / 1000 * thresholds.usd_per_kwh
    pays = saving * HOURS_PER_MONTH * LIFETIME_MONTHS >= outlay
    return Payback(outlay, outlay / saving if pays else None)
