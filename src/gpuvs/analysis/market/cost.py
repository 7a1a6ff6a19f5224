"""What an assessed set-up costs."""

from dataclasses import dataclass
from typing import Literal

from gpuvs.analysis.assessment import Assessment
from gpuvs.analysis.caveats import Caveat, gravest_first
from gpuvs.analysis.market.prices import Prices
from gpuvs.analysis.sizing.setup import Setup
from gpuvs.analysis.speed import Speed
from gpuvs.analysis.thresholds import Thresholds
from gpuvs.analysis.work import TOKENS
from gpuvs.catalogue.records.gpu import Gpu
from gpuvs.catalogue.records.price import Purchase

Mode = Literal["rent", "buy"]

#: 365 days of 24 hours, over 12.
HOURS_PER_MONTH = 730


@dataclass(frozen=True, eq=False, repr=False, slots=True)
class Row:
    """An assessment with its prices: one line of a ranking. A price that is unknown is `None`."""

    estimate: Assessment
    mode: Mode
    prices: Prices
    """Those of one card."""
    usd_per_hour: float | None
    """The median rent of all the cards."""
    outlay_usd: float | None
    """The cards and a host for them, where one host holds them."""
    caveats: tuple[Caveat, ...]
    """The assessment's, and those of the price in `mode`. The gravest is first."""

    def __repr__(self) -> str:
        usd = f"${self.usd:,.2f} to {self.mode}" if self.usd else "no price"
        return f"<Row {self.count} x {self.gpu.id}: {', '.join((usd, *self.caveats))}>"

    @property
    def gpu(self) -> Gpu:
        return self.estimate.gpu

    @property
    def count(self) -> int:
        return self.estimate.count

    @property
    def replicas(self) -> int:
        return 1

    @property
    def in_dollars(self) -> bool:
        """False where its prices are in a centre's own unit, whatever their fields are called."""
        return self.prices.rent is None or self.prices.rent.in_dollars

    @property
    def speed(self) -> Speed | None:
        return self.estimate.speed

    @property
    def usd(self) -> float | None:
        """What the reader pays: by the hour, or once."""
        return self.usd_per_hour if self.mode == "rent" else self.outlay_usd

    @property
    def usd_per_speed(self) -> float | None:
        """Lower is better value."""
        return self.usd / self.speed.mid if self.usd and self.speed else None

    @property
    def usd_per_work(self) -> float | None:
        """The rent for as long as the pace's priced amount of work takes."""
        pace = self.estimate.work.pace
        if pace and self.usd_per_hour and self.speed:
            return self.usd_per_hour * pace.hours(self.speed.mid)
        return None

    @property
    def usd_per_million_tokens(self) -> float | None:
        if self.estimate.job and self.usd_per_hour and self.speed:
            return self.usd_per_hour * TOKENS.hours(self.speed.mid)
        return None


def price(found: Assessment, prices: Prices, mode: Mode, thresholds: Thresholds) -> Row:
    prices = prices.for_job_of(found.count)
    rent, bought, count = prices.rent, prices.purchase, found.count
    outlay = outlay_usd(found.setup, bought, thresholds)
    applies: dict[Caveat, object]
    if mode == "rent":
        applies = {
            Caveat.NO_RENT: rent is None,
            Caveat.FEW_OFFERS: rent and not rent.broad,
            Caveat.NOT_ON_DEMAND: rent and rent.kind != "on-demand",
            Caveat.MINIMUM_ORDER: rent and rent.min_gpus > count,
        }
    else:
        applies = {
            Caveat.NOT_SOLD: bought is None,
            Caveat.NEEDS_SERVER: bought and outlay is None,
            Caveat.LAUNCH_PRICE: bought and bought.condition == "launch",
            Caveat.SEVERAL_CARDS: count > 1,
        }
    own = [] if found.obstacle else [caveat for caveat, holds in applies.items() if holds]
    hourly = rent.median * count if rent else None
    return Row(found, mode, prices, hourly, outlay, gravest_first(*found.caveats, *own))


def outlay_usd(setup: Setup, bought: Purchase | None, thresholds: Thresholds) -> float | None:
    if bought is None or setup.count > thresholds.max_cards_to_buy:
        return None
    return setup.count * bought.usd + (0 if setup.gpu.is_computer else thresholds.host_usd)
