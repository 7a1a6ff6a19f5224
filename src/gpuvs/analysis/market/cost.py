"""What an assessed set-up costs."""

from dataclasses import dataclass
from typing import Literal

from gpuvs.analysis.assessment import Assessment
from gpuvs.analysis.caveats import Caveat, gravest_first
from gpuvs.analysis.market.prices import Prices
from gpuvs.analysis.sizing.host import Host
from gpuvs.analysis.sizing.setup import Setup
from gpuvs.analysis.speed import Speed
from gpuvs.analysis.thresholds import Thresholds
from gpuvs.analysis.work import TOKENS
from gpuvs.catalogue.records.gpu import Gpu
from gpuvs.catalogue.records.price import Offer, Purchase

Mode = Literal["rent", "buy"]

#: 365 days of 24 hours, over 12.
HOURS_PER_MONTH = 730
#: Assumed: the RAM that `host_usd` pays for. The catalogue has no prices for more.
PRICED_HOST = Host(32)


@dataclass(frozen=True, eq=False, repr=False, slots=True)
class Row:
    """An assessment with its prices: one line of a ranking. A price that is unknown is `None`."""

    estimate: Assessment
    mode: Mode
    prices: Prices
    """Those of one card."""
    usd_per_hour: float | None
    """The median rent of all the cards, over all the replicas."""
    outlay_usd: float | None
    """The cards and a host for them, where one host holds them."""
    caveats: tuple[Caveat, ...]
    """The assessment's, and those of the price in `mode`. The gravest is first."""
    cards_only: bool = False
    """The outlay leaves out the host, which the reader has."""

    def __repr__(self) -> str:
        usd = f"${self.usd:,.2f} to {self.mode}" if self.usd else "no price"
        copies = f"{self.replicas} replicas of " if self.replicas > 1 else ""
        return f"<Row {copies}{self.count} x {self.gpu.id}: {', '.join((usd, *self.caveats))}>"

    @property
    def gpu(self) -> Gpu:
        return self.estimate.setup.gpu

    @property
    def count(self) -> int:
        return self.estimate.setup.count

    @property
    def replicas(self) -> int:
        return self.estimate.replicas

    @property
    def total_count(self) -> int:
        """The cards of all the replicas."""
        return self.count * self.replicas

    @property
    def offer(self) -> Offer | None:
        """The cheapest that rents this many cards."""
        rent = self.prices.rent
        return rent.offer_for(self.count, self.replicas) if rent and self.usd_per_hour else None

    @property
    def instance(self) -> str | None:
        """The type of cloud instance that `offer` is."""
        rent, offer = self.prices.rent, self.offer
        return offer.note if rent and offer and rent.of_instances else None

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


def price(
    found: Assessment, prices: Prices, mode: Mode, thresholds: Thresholds, cards_only: bool = False
) -> Row:
    if found.setup.beside:
        # Nobody rents or sells such a machine: the reader has it.
        return Row(found, mode, prices, None, None, found.caveats)
    prices = prices.for_job_of(found.count)
    rent, bought, count = prices.rent, prices.purchase, found.count * found.replicas
    offer = rent and rent.offer_for(found.count, found.replicas)
    outlay = outlay_usd(found.setup, bought, thresholds, cards_only)
    host_gib = found.memory.host_gib if found.memory else 0
    buys_host = not (cards_only or found.gpu.is_computer)
    applies: dict[Caveat, object]
    if mode == "rent":
        applies = {
            Caveat.NO_RENT: rent is None,
            Caveat.FEW_OFFERS: rent and not rent.broad,
            Caveat.NOT_ON_DEMAND: rent and rent.kind != "on-demand",
            Caveat.MINIMUM_ORDER: rent and not offer,
        }
    else:
        applies = {
            Caveat.NOT_SOLD: bought is None,
            Caveat.NEEDS_SERVER: bought and outlay is None,
            Caveat.LAUNCH_PRICE: bought and bought.condition == "launch",
            Caveat.SEVERAL_CARDS: count > 1,
            Caveat.RAM_UNPRICED: outlay and buys_host and host_gib > PRICED_HOST.usable_gib,
        }
    own = [] if found.obstacle else [caveat for caveat, holds in applies.items() if holds]
    hourly = rent.median * count if rent else None
    if hourly and offer and found.work.service:
        # The providers that pull the median down may not rent this many.
        hourly = max(hourly, offer.usd_per_gpu_hour * count)
    return Row(found, mode, prices, hourly, outlay, gravest_first(*found.caveats, *own), cards_only)


def outlay_usd(
    setup: Setup, bought: Purchase | None, thresholds: Thresholds, cards_only: bool = False
) -> float | None:
    if bought is None or setup.count > thresholds.max_cards_to_buy:
        return None
    host_usd = 0 if cards_only or setup.gpu.is_computer else thresholds.host_usd
    return setup.replicas * (setup.count * bought.usd + host_usd)
