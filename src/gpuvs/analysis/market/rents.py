"""Which offers count, and what they come to. Billing kinds are never mixed."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from statistics import median
from typing import Literal, get_args

from gpuvs.catalogue.catalogue import Catalogue
from gpuvs.catalogue.records.architecture import Assumption, Family
from gpuvs.catalogue.records.instance import Instance
from gpuvs.catalogue.records.price import Billing, Offer

RentKind = Literal[Billing, "instance"]

#: What advice may rest on, best first: machines that are yours until you stop paying by the hour.
ADVISED: tuple[RentKind, ...] = ("on-demand", "marketplace", "community", "instance")


@dataclass(frozen=True)
class Rent:
    """The current offers of one billing kind, in dollars per GPU-hour."""

    billing: Billing
    offers: tuple[Offer, ...]
    """One for each provider, cheapest first."""
    broad: bool
    """There are enough providers for the median to stand for the market."""
    by_provider: Mapping[str, float]
    lowest: float
    median: float
    highest: float
    oldest: date
    newest: date
    min_gpus: int
    """The smallest order among the offers."""
    term_months: int | None = None
    of_instances: bool = False
    """The offers are whole cloud machines' prices, divided by their GPUs."""
    family: Family | None = None
    """Set where the offers name only the family, and so may be for another variant."""
    assumption: Assumption | None = None
    """Set where offers that name only the family are counted as this variant."""
    options: tuple[Offer, ...] = ()
    """The offers of a publisher's sheet that name a partition or have a note, cheapest first."""
    sizes: tuple[Offer, ...] = ()
    """With `of_instances`: every instance type, cheapest for each GPU first."""

    def offer_for(self, count: int, replicas: int = 1) -> Offer | None:
        """The cheapest that rents so many cards. Instances come whole, and hold whole replicas."""
        cards = count * replicas
        if self.of_instances:
            sized = ((offer, offer.min_gpus or 1) for offer in self.sizes)
            return next((o for o, size in sized if size % count == 0 == cards % size), None)
        return next((offer for offer in self.offers if (offer.min_gpus or 1) <= cards), None)

    @property
    def option(self) -> Offer | None:
        """The one of those that this price is."""
        return self.offers[0] if len(self.offers) == 1 and self.offers[0] in self.options else None

    @property
    def in_dollars(self) -> bool:
        return self.offers[0].usd_rate is not None

    @property
    def kind(self) -> RentKind:
        """Its label. Anything but `on-demand` must be said wherever the price is."""
        return "instance" if self.of_instances and self.billing == "on-demand" else self.billing


class Ageing:
    """When an offer stops counting. It needs no clock: ages count from the feeds' newest days."""

    def __init__(self, catalogue: Catalogue, max_age_days: int) -> None:
        self.max_age = timedelta(days=max_age_days)
        self.feed_days: dict[str, date] = {}
        for offer in catalogue.whole.offers:
            if offer.sheet in catalogue.feeds:
                newest = self.feed_days.get(offer.sheet, date.min)
                self.feed_days[offer.sheet] = max(newest, offer.last_seen)

    def stands(self, offer: Offer) -> bool:
        """A feed's offer expires unless it is confirmed. A sheet's stands until it is replaced."""
        newest = self.feed_days.get(offer.sheet, offer.last_seen)
        return not offer.ended and newest - offer.last_seen <= self.max_age

    def comparable(self, offers: Sequence[Offer]) -> list[Offer]:
        """Without those that are much older than a feed's, which they must not outvote."""
        newest = max((o.last_seen for o in offers if o.sheet in self.feed_days), default=date.min)
        return [offer for offer in offers if newest - offer.last_seen <= self.max_age]


def rents(offers: Iterable[Offer], ageing: Ageing, min_providers: int) -> Iterator[Rent]:
    """One for each billing kind and term among the offers that stand."""
    kinds: dict[tuple[int, int], list[Offer]] = defaultdict(list)
    for offer in filter(ageing.stands, offers):
        kinds[get_args(Billing).index(offer.billing), offer.term_months or 0].append(offer)
    for _, alike in sorted(kinds.items()):
        kept = _one_per_provider(ageing.comparable(alike))
        prices = [offer.usd_per_gpu_hour for offer in kept]
        options = (offer for offer in alike if _is_option(offer, ageing))
        yield Rent(
            billing=kept[0].billing,
            offers=tuple(kept),
            broad=len(kept) >= min_providers,
            by_provider={offer.provider.casefold(): offer.usd_per_gpu_hour for offer in kept},
            lowest=prices[0],
            median=median(prices),
            highest=prices[-1],
            oldest=min(offer.last_seen for offer in kept),
            newest=max(offer.last_seen for offer in kept),
            min_gpus=min(offer.min_gpus or 1 for offer in kept),
            term_months=kept[0].term_months,
            sizes=tuple(sorted((o for o in alike if not o.sheet), key=_cheapest)),
            options=tuple(sorted(options, key=lambda offer: offer.usd_per_gpu_hour)),
        )


def _cheapest(offer: Offer) -> tuple[float, int]:
    return offer.usd_per_gpu_hour, offer.min_gpus or 1


def _is_option(offer: Offer, ageing: Ageing) -> bool:
    is_own = offer.sheet and offer.sheet not in ageing.feed_days
    return bool(is_own and (offer.partition or offer.note))


def instance_offers(instances: Iterable[Instance]) -> Iterator[Offer]:
    """Each price of the main region, for one GPU. The note is the instance's name."""
    for instance in instances:
        for price in instance.prices:
            if price.region == instance.prices[0].region:
                yield Offer.model_construct(
                    sheet="",
                    provider=instance.provider,
                    gpu=instance.gpu,
                    billing=price.billing,
                    usd_per_gpu_hour=round(price.usd_per_hour / instance.gpu_count, 6),
                    min_gpus=instance.gpu_count,
                    term_months=price.term_months,
                    region=price.region,
                    first_seen=price.date,
                    last_seen=price.date,
                    note=instance.name,
                )


def _one_per_provider(offers: Iterable[Offer]) -> list[Offer]:
    """Each provider's lowest price in the sheet that saw it last, cheapest first."""
    by_provider: dict[str, list[Offer]] = defaultdict(list)
    for offer in offers:
        by_provider[offer.provider.casefold()].append(offer)
    kept = []
    for listed in by_provider.values():
        sheet = max(listed, key=lambda offer: (offer.last_seen, offer.sheet)).sheet
        from_sheet = (offer for offer in listed if offer.sheet == sheet)
        kept.append(min(from_sheet, key=_cheapest))
    return sorted(kept, key=lambda offer: (offer.usd_per_gpu_hour, offer.provider))
