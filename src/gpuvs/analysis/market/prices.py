"""What each GPU costs to rent and to buy, and what a hosted model costs."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property
from math import inf
from statistics import median, median_low
from typing import TypeVar

from gpuvs.analysis.market import purchases
from gpuvs.analysis.market.history import PricePoint, histories
from gpuvs.analysis.market.rents import ADVISED, Ageing, Rent, instance_offers, rents
from gpuvs.analysis.thresholds import Thresholds
from gpuvs.catalogue.catalogue import Catalogue
from gpuvs.catalogue.records.architecture import Assumption, Family
from gpuvs.catalogue.records.gpu import SIZE, Gpu
from gpuvs.catalogue.records.instance import Instance
from gpuvs.catalogue.records.price import Condition, Offer, Purchase, PurchaseBasis

__all__ = ["HostedPrice", "Market", "PricePoint", "Prices", "Rent", "like_for_like"]

Price = TypeVar("Price", Offer, Purchase, Instance)


@dataclass(frozen=True, eq=False)
class Prices:
    """One GPU's prices. Advice rests on `rent` and `purchase`; the `shown` ones may be others."""

    gpu: str
    rent: Rent | None
    """List prices or else, as its `kind` says, marketplace, community or instance ones."""
    shown_rent: Rent | None
    rents: tuple[Rent, ...]
    """Each billing kind and term, then instances' prices, then the family's on-demand offers."""
    purchase: Purchase | None
    """Never that of a module or a server, and never an estimate."""
    shown_purchase: Purchase | None
    purchases: tuple[Purchase, ...] = ()
    """`purchase`, then the best price on each other basis."""
    beyond: tuple[tuple[int, Rent | None], ...] = ()
    """For each limit that an offer sets on a job's cards, the `rent` of a larger job."""

    def for_job_of(self, count: int) -> "Prices":
        passed = [rent for limit, rent in self.beyond if count > limit]
        return replace(self, rent=passed[-1], shown_rent=passed[-1]) if passed else self

    @cached_property
    def by_footing(self) -> dict[tuple[Condition, PurchaseBasis], Purchase]:
        return {purchases.footing(purchase): purchase for purchase in self.purchases}

    @property
    def reserved(self) -> tuple[Rent, ...]:
        return tuple(rent for rent in self.rents if rent.billing == "reserved")


@dataclass(frozen=True)
class HostedPrice:
    """The medians of what providers charge for a model, each counted once."""

    usd_per_million_input: float
    usd_per_million_output: float
    providers: int
    date: date
    """Of the oldest price."""
    sources: tuple[str, ...]


def like_for_like(a: Prices, b: Prices) -> tuple[Purchase, Purchase] | None:
    """The two purchase prices on the best basis that both GPUs have."""
    ours, theirs = a.by_footing, b.by_footing
    shared = [(ours[footing], theirs[footing]) for footing in ours if footing in theirs]
    if len(shared) > 1:
        shared.sort(key=lambda p: (sorted(map(purchases.preference, p))[::-1], p[0].condition))
    return shared[0] if shared else None


class Market:
    """The catalogue's prices, grouped once."""

    def __init__(self, catalogue: Catalogue, thresholds: Thresholds) -> None:
        self._catalogue = catalogue
        self._ageing = Ageing(catalogue, thresholds.offer_max_age_days)
        self._offers = _by_gpu(catalogue.offers)
        self._instances = _by_gpu(catalogue.instances)
        self._purchases = _by_gpu(catalogue.purchases)
        months = thresholds.purchase_max_age_months
        self._recent = _by_gpu(
            purchases.recent(catalogue.purchases, catalogue.whole.purchases, months)
        )
        # A publisher's own price list is complete by itself.
        own_list = not any(offer.sheet in catalogue.feeds for offer in catalogue.offers)
        shown = len({offer.provider.casefold() for offer in catalogue.offers})
        #: How many providers make a market here. A site cannot be asked for more than it shows.
        self.min_providers = 1 if own_list else min(thresholds.min_providers, shown)
        self.current = tuple(filter(self._ageing.stands, catalogue.offers))
        days = [offer.last_seen for offer in self.current]
        #: The day of the typical offer. One new price does not make the others new.
        self.date = median_low(days) if days else None
        self.newest = max(days, default=None)

    def prices(self, gpu: Gpu) -> Prices:
        """For a machine that is sold in several sizes, those of the size that `gpu` has."""
        offers = self._own(self._offers, gpu)
        listed = self._listed(gpu, offers)
        rent = _advised(listed)
        limits = sorted({offer.max_gpus for offer in offers if offer.max_gpus})
        larger = ([o for o in offers if (o.max_gpus or inf) > limit] for limit in limits)
        beyond = zip(limits, (_advised(self._listed(gpu, each)) for each in larger), strict=True)
        family, unstated = self._catalogue.family_of.get(gpu.id), None
        if family and not self._assumption(gpu):
            unstated = self.family_rent(family, gpu.numbers[SIZE])
        usable = purchases.usable(gpu, self._exact(self._recent, gpu), self._catalogue.per_usd)
        others = [*self._exact(self._purchases, gpu), *self._of_family(self._purchases, gpu)]
        single = [purchase for purchase in others if purchase.gpu_count == 1]
        purchase = next(iter(usable), None)
        return Prices(
            gpu=gpu.id,
            rent=rent,
            shown_rent=rent or unstated or next(iter(listed), None),
            rents=(*listed, unstated) if unstated else tuple(listed),
            purchase=purchase,
            shown_purchase=purchase or max(single, key=lambda p: (p.date, -p.usd), default=None),
            purchases=usable,
            beyond=tuple(beyond),
        )

    def family_rent(self, family: Family, memory_gb: float | None) -> Rent | None:
        """The on-demand offers that name only the family and may be of this size."""
        found = self._rents(self._unstated(family.id, memory_gb))
        return replace(found[0], family=family) if found else None

    def instances(self, gpu: Gpu) -> tuple[Instance, ...]:
        """The cloud instance types that hold it, then those that name only its family."""
        return (*self._exact(self._instances, gpu), *self._of_family(self._instances, gpu))

    def api_price(self, model_id: str) -> HostedPrice | None:
        listed = (price for price in self._catalogue.api_prices if price.model == model_id)
        by_age = sorted(listed, key=lambda price: (price.date, -price.usd_per_million_output))
        prices = {price.provider: price for price in by_age}.values()
        if not prices:
            return None
        return HostedPrice(
            usd_per_million_input=median(price.usd_per_million_input for price in prices),
            usd_per_million_output=median(price.usd_per_million_output for price in prices),
            providers=len(prices),
            date=min(price.date for price in prices),
            sources=tuple(sorted({price.source for price in prices if price.source})),
        )

    def history(self, gpu: Gpu) -> tuple[PricePoint, ...]:
        """On-demand rents on each day that they changed, and on the last day known."""
        return self._histories.get(gpu.id, ())

    def family_history(self, family: Family, memory_gb: float) -> tuple[PricePoint, ...]:
        """The same for the offers of `family_rent`."""
        return self._histories.get(f"{family.id} {memory_gb:g}", ())

    @cached_property
    def _histories(self) -> dict[str, tuple[PricePoint, ...]]:
        offers = {}
        for gpu in self._catalogue.gpus.values():
            offers[gpu.id] = [o for o in self._own(self._offers, gpu) if o.billing == "on-demand"]
            if family := self._catalogue.family_of.get(gpu.id):
                size = gpu.numbers[SIZE]
                offers[f"{family.id} {size:g}"] = self._unstated(family.id, size)
        return histories(offers, self._ageing)

    def _listed(self, gpu: Gpu, offers: Iterable[Offer]) -> list[Rent]:
        listed = [self._assumed(rent, gpu) for rent in self._rents(offers)]
        machines = instance_offers(self._own(self._instances, gpu))
        return listed + [replace(rent, of_instances=True) for rent in self._rents(machines)]

    def _rents(self, offers: Iterable[Offer]) -> list[Rent]:
        return list(rents(offers, self._ageing, self.min_providers))

    def _unstated(self, family_id: str, memory_gb: float | None) -> list[Offer]:
        named = self._offers.get(family_id, [])
        return [o for o in named if o.billing == "on-demand" and o.memory_gb in (None, memory_gb)]

    def _assumption(self, gpu: Gpu) -> Assumption | None:
        family = self._catalogue.family_of.get(gpu.id)
        assumed = family.unstated_offers if family else None
        return assumed if assumed and assumed.variant == gpu.id else None

    def _assumed(self, rent: Rent, gpu: Gpu) -> Rent:
        if all(offer.gpu == gpu.id for offer in rent.offers):
            return rent
        return replace(rent, assumption=self._assumption(gpu))

    def _own(self, prices: Mapping[str, list[Price]], gpu: Gpu) -> list[Price]:
        exact = self._exact(prices, gpu)
        return exact + self._of_family(prices, gpu) if self._assumption(gpu) else exact

    def _exact(self, prices: Mapping[str, list[Price]], gpu: Gpu) -> list[Price]:
        """A price that states no size is that of the record's own."""
        usual = self._catalogue.whole.gpus.get(gpu.id, gpu).numbers[SIZE]
        return [p for p in prices.get(gpu.id, []) if (p.memory_gb or usual) == gpu.numbers[SIZE]]

    def _of_family(self, prices: Mapping[str, list[Price]], gpu: Gpu) -> list[Price]:
        family = self._catalogue.family_of.get(gpu.id)
        named = prices.get(family.id, []) if family else []
        return [price for price in named if price.memory_gb in (None, gpu.numbers[SIZE])]


def _advised(listed: Iterable[Rent]) -> Rent | None:
    by_kind = {rent.kind: rent for rent in listed}
    return next((by_kind[kind] for kind in ADVISED if kind in by_kind), None)


def _by_gpu(prices: Iterable[Price]) -> dict[str, list[Price]]:
    grouped: dict[str, list[Price]] = defaultdict(list)
    for price in prices:
        grouped[price.gpu].append(price)
    return grouped
