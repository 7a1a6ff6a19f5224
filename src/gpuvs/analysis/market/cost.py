"""What work costs, and when buying beats renting."""

from dataclasses import dataclass

from gpuvs.analysis.market.prices import Prices
from gpuvs.analysis.thresholds import Thresholds
from gpuvs.catalogue.records.gpu import POWER, Gpu

#: 365 days of 24 hours, over 12.
HOURS_PER_MONTH = 730


def usd_per_million_tokens(usd_per_gpu_hour: float, cards: int, tokens_per_s: float) -> float:
    return usd_per_gpu_hour * cards / (tokens_per_s * 3600) * 1e6


def outlay_usd(prices: Prices, cards: int, thresholds: Thresholds) -> float | None:
    """The cards and a host for them; `None` without a price, or past what one host holds."""
    if prices.purchase is None or cards > thresholds.max_cards_to_buy:
        return None
    return cards * prices.purchase.usd + thresholds.host_usd


@dataclass(frozen=True)
class Payback:
    """Buying one card and a host, against renting it at the median."""

    outlay_usd: float
    hours: float | None
    """Hours of use after which buying is cheaper; `None` if the power alone costs the rent."""

    @property
    def months_always_on(self) -> float | None:
        return None if self.hours is None else self.hours / HOURS_PER_MONTH


def payback(gpu: Gpu, prices: Prices, thresholds: Thresholds) -> Payback | None:
    outlay, watts = outlay_usd(prices, 1, thresholds), gpu.numbers.get(POWER)
    if outlay is None or watts is None or prices.rent is None:
        return None
    power = watts / 1000 * thresholds.usd_per_kwh
    saving = prices.rent.median - power
    return Payback(outlay, outlay / saving if saving > 0 else None)
