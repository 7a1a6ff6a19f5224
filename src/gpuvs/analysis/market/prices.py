"""What each GPU costs to rent and to buy. Billing kinds and price bases are never mixed."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import date, timedelta
from statistics import median
from typing import TypeVar, get_args

from gpuvs.analysis.thresholds import Thresholds
from gpuvs.catalogue.catalogue import Catalogue
from gpuvs.catalogue.records.architecture import Assumption, Family
from gpuvs.catalogue.records.fields import first_day
from gpuvs.catalogue.records.gpu import SIZE, Gpu
from gpuvs.catalogue.records.price import Billing, Offer, Purchase

Price = TypeVar("Price", Offer, Purchase)


@dataclass(frozen=True)
class Rent:
    """The current offers of one billing kind, in dollars per GPU-hour."""

    billing: Billing
    offers: tuple[Offer, ...]
    """One for each provider, cheapest first."""
    by_provider: Mapping[str, float]
    lowest: float
    median: float
    highest: float
    oldest: date
    newest: date
    broad: bool
    """There are enough providers for the median to stand for the market."""
    family: Family | None = None
    """Set where the offers name only the family, and so may be for another variant."""
    assumption: Assumption | None = None
    """Set where offers that name only the family are counted as this variant."""


@dataclass(frozen=True, eq=False)
class Prices:
    """One GPU's prices. Picks rest on `rent` and `purchase`; the `shown` ones may be stand-ins."""

    rent: Rent | None
    shown_rent: Rent | None
    rents: tuple[Rent, ...]
    """Each billing kind, then the family's on-demand offers."""
    purchase: Purchase | None
    shown_purchase: Purchase | None


@dataclass(frozen=True)
class PricePoint:
    """On-demand rents from one day until the next point."""

    day: date
    lowest: float
    median: float
    providers: int


class Market:
    """The catalogue's prices, grouped once."""

    def __init__(self, catalogue: Catalogue, thresholds: Thresholds) -> None:
        self._catalogue, self._thresholds = catalogue, thresholds
        self._max_age = timedelta(days=thresholds.offer_max_age_days)
        # Age counts from each source's own newest date, so a new one never retires an old one.
        self._sheet_dates: dict[str, date] = {}
        for offer in catalogue.whole.offers:
            newest = self._sheet_dates.get(offer.sheet, offer.last_seen)
            self._sheet_dates[offer.sheet] = max(newest, offer.last_seen)
        self._offers = _by_gpu(catalogue.offers)
        self._purchases = _by_gpu(catalogue.purchases)
        self._asking_dates: dict[str | None, date] = {}
        for bought in catalogue.whole.purchases:
            if bought.basis == "asking":
                newest = self._asking_dates.get(bought.source, date.min)
                self._asking_dates[bought.source] = max(newest, first_day(bought.date))
        # A publisher's own price list is complete by itself.
        own_list = not any(offer.sheet in catalogue.feeds for offer in catalogue.offers)
        shown = len({offer.provider.casefold() for offer in catalogue.offers})
        #: How many providers make a market here. A site cannot be asked for more than it shows.
        self.min_providers = 1 if own_list else min(thresholds.min_providers, shown)
        self.current = tuple(offer for offer in catalogue.offers if self._is_current(offer))
        self.date = max((offer.last_seen for offer in self.current), default=None)

    def prices(self, gpu: Gpu) -> Prices:
        family = self._catalogue.family_of.get(gpu.id)
        assumption = self._assumption(gpu)
        own = [offer for offer in self._own_offers(gpu) if self._is_current(offer)]
        rents = [self._rent(own, kind, assumption=assumption) for kind in get_args(Billing)]
        unstated = None
        if family and not assumption:
            offers = filter(self._is_current, self._of_family(self._offers, gpu))
            unstated = self._rent(offers, "on-demand", family=family)
        bought = self._purchases.get(gpu.id, [])
        purchase = _newest(filter(self._is_buying_basis, bought))
        stand_ins = [*bought, *self._of_family(self._purchases, gpu)]
        return Prices(
            rent=rents[0],
            shown_rent=next(filter(None, (rents[0], unstated, *rents)), None),
            rents=tuple(filter(None, (*rents, unstated))),
            purchase=purchase,
            shown_purchase=purchase or _newest(stand_ins),
        )

    def history(self, gpu: Gpu) -> tuple[PricePoint, ...]:
        """On-demand rents on each day that they changed, and on the last day known."""
        offers = [offer for offer in self._own_offers(gpu) if offer.billing == "on-demand"]
        if not offers:
            return ()
        spans = [(offer.first_seen, self._last_day(offer), offer) for offer in offers]
        # A sheet's newest prices stand for as long as the history runs.
        end = max(min(last, self._sheet_dates[offer.sheet]) for _, last, offer in spans)
        days = {first for first, _, _ in spans} | {end}
        days |= {last + timedelta(days=1) for _, last, _ in spans if last < end}
        points: list[PricePoint] = []
        for day in sorted(days):
            standing = (offer for first, last, offer in spans if first <= day <= last)
            if prices := [offer.usd_per_gpu_hour for offer in _one_per_provider(standing)]:
                points.append(PricePoint(day, min(prices), median(prices), len(prices)))
        return tuple(points)

    def _is_current(self, offer: Offer) -> bool:
        return not offer.ended and self._sheet_dates[offer.sheet] - offer.last_seen <= self._max_age

    def _last_day(self, offer: Offer) -> date:
        if offer.ended:
            return offer.last_seen
        return date.max if self._is_current(offer) else offer.last_seen + self._max_age

    def _is_buying_basis(self, purchase: Purchase) -> bool:
        day = first_day(purchase.date)
        newest = self._asking_dates.get(purchase.source, day)
        months = (newest.year - day.year) * 12 + newest.month - day.month
        return purchase.basis == "asking" and months <= self._thresholds.purchase_max_age_months

    def _assumption(self, gpu: Gpu) -> Assumption | None:
        family = self._catalogue.family_of.get(gpu.id)
        assumed = family.unstated_offers if family else None
        return assumed if assumed and assumed.variant == gpu.id else None

    def _own_offers(self, gpu: Gpu) -> list[Offer]:
        assumed = self._of_family(self._offers, gpu) if self._assumption(gpu) else []
        return [*self._offers.get(gpu.id, []), *assumed]

    def _of_family(self, prices: Mapping[str, list[Price]], gpu: Gpu) -> list[Price]:
        family = self._catalogue.family_of.get(gpu.id)
        named = prices.get(family.id, []) if family else []
        return [price for price in named if price.memory_gb in (None, gpu.numbers[SIZE])]

    def _rent(
        self,
        offers: Iterable[Offer],
        billing: Billing,
        *,
        family: Family | None = None,
        assumption: Assumption | None = None,
    ) -> Rent | None:
        kept = _one_per_provider(offer for offer in offers if offer.billing == billing)
        if not kept:
            return None
        prices = [offer.usd_per_gpu_hour for offer in kept]
        assumed = assumption and any(offer.gpu != assumption.variant for offer in kept)
        return Rent(
            billing=billing,
            offers=tuple(kept),
            by_provider={offer.provider.casefold(): offer.usd_per_gpu_hour for offer in kept},
            lowest=prices[0],
            median=median(prices),
            highest=prices[-1],
            oldest=min(offer.last_seen for offer in kept),
            newest=max(offer.last_seen for offer in kept),
            broad=len(kept) >= self.min_providers,
            family=family,
            assumption=assumption if assumed else None,
        )


def _by_gpu(prices: Iterable[Price]) -> dict[str, list[Price]]:
    grouped: dict[str, list[Price]] = defaultdict(list)
    for price in prices:
        grouped[price.gpu].append(price)
    return grouped


def _one_per_provider(offers: Iterable[Offer]) -> list[Offer]:
    """Each provider's lowest price in the sheet that saw it last, cheapest first."""
    by_provider: dict[str, list[Offer]] = defaultdict(list)
    for offer in offers:
        by_provider[offer.provider.casefold()].append(offer)
    kept = []
    for listed in by_provider.values():
        sheet = max(listed, key=lambda offer: (offer.last_seen, offer.sheet)).sheet
        from_sheet = (offer for offer in listed if offer.sheet == sheet)
        kept.append(min(from_sheet, key=lambda offer: offer.usd_per_gpu_hour))
    return sorted(kept, key=lambda offer: (offer.usd_per_gpu_hour, offer.provider))


def _newest(purchases: Iterable[Purchase]) -> Purchase | None:
    return max(purchases, key=lambda p: (p.date, p.basis == "asking", -p.usd), default=None)
