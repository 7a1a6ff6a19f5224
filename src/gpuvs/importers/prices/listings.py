"""Turns a feed's listings into offers on the catalogue's GPUs."""

from datetime import timedelta
from math import isclose

from pydantic import ValidationError

from gpuvs.catalogue.catalogue import Catalogue
from gpuvs.catalogue.loading.price_rows import ProviderIds
from gpuvs.catalogue.records.price import Feed, Offer, OfferKey
from gpuvs.files.plain import one_line
from gpuvs.importers.output import web_link
from gpuvs.importers.plan import Skipped
from gpuvs.importers.prices.snapshot import Listing, Snapshot
from gpuvs.importers.schema import faults

#: Providers state one card's memory up to 7% apart (label, usable, GiB). The nearest wrong id
#: in the first seven weeks of the feed was 15% off.
MEMORY_TOLERANCE = 0.1
#: A price that has gone unconfirmed for longer no longer counts.
SHELF_LIFE = timedelta(days=30)


class _LeftOutError(Exception):
    """Carries the reason why a listing is not imported."""


class Providers(ProviderIds):
    """The catalogue's ids for a feed's providers."""

    def __init__(self, feed: Feed, catalogue: Catalogue) -> None:
        super().__init__(catalogue.providers)
        self._renamed = feed.providers

    def find(self, name: str) -> str:
        return super().find(one_line(self._renamed.get(name, name)))


def to_offers(snapshot: Snapshot, catalogue: Catalogue) -> tuple[dict[int, Offer], list[Skipped]]:
    """By row, each provider's lowest price for a GPU and kind of billing; and the other rows."""
    providers = Providers(catalogue.feeds[snapshot.feed], catalogue)
    skipped = list(snapshot.skipped)
    lowest: dict[OfferKey, tuple[int, Offer]] = {}
    for listing in sorted(
        snapshot.listings, key=lambda each: (each.usd_per_gpu_hour, each.min_gpus or 1)
    ):
        try:
            offer = _offer(listing, providers.find(listing.provider), snapshot, catalogue)
            row, _ = lowest.setdefault(offer.key, (listing.row, offer))
            if row != listing.row:
                raise _LeftOutError(f"row {row} has the provider's lowest {offer.billing} price")
        except _LeftOutError as reason:
            skipped.append(Skipped(listing.row, f"{listing.provider} {listing.gpu}: {reason}"))
    return dict(sorted(lowest.values(), key=lambda pair: pair[0])), skipped


def _offer(listing: Listing, provider: str, snapshot: Snapshot, catalogue: Catalogue) -> Offer:
    feed = catalogue.feeds[snapshot.feed]
    if reason := feed.excludes(provider, listing.url):
        raise _LeftOutError(reason)
    # A crawl that runs over midnight dates its last rows a day after the snapshot.
    if not -timedelta(days=1) <= snapshot.day - listing.seen <= SHELF_LIFE:
        raise _LeftOutError(f"dated {listing.seen}, too far from the snapshot's {snapshot.day}")
    seen = min(listing.seen, snapshot.day)
    gpu, memory_gb = _identify(listing, feed, catalogue)
    try:
        return Offer(
            sheet=feed.id,
            provider=provider,
            gpu=gpu,
            memory_gb=memory_gb,
            billing=listing.billing,
            usd_per_gpu_hour=round(listing.usd_per_gpu_hour, 6),
            min_gpus=listing.min_gpus or _machine_size(listing, provider, gpu, catalogue),
            term_months=listing.term_months,
            first_seen=seen,
            last_seen=seen,
            url=web_link(listing.url),
        )
    except ValidationError as error:
        raise _LeftOutError(faults(error, Offer)) from None


def _machine_size(listing: Listing, provider: str, gpu: str, catalogue: Catalogue) -> int | None:
    """The minimum order of a price that is known to be a whole instance's, over its GPUs."""
    sizes = (
        instance.gpu_count
        for instance in catalogue.instances
        if (instance.provider, instance.gpu) == (provider, gpu)
        and (price := instance.price(listing.billing, listing.term_months))
        and isclose(price.usd_per_hour, listing.usd_per_gpu_hour * instance.gpu_count)
    )
    return min(sizes, default=None)


def _identify(listing: Listing, feed: Feed, catalogue: Catalogue) -> tuple[str, float | None]:
    """The variant, or the family with the size that narrows it."""
    stated = listing.memory_gb
    known = feed.gpus.get(listing.gpu, listing.gpu)
    if family := catalogue.families.get(known):
        if stated is None:
            return family.id, None
        sizes = [catalogue.gpus[variant].memory.size_gb.value for variant in family.variants]
        size = min(sizes, key=lambda size: abs(size - stated))
        if _agrees(stated, size):
            return family.id, size
    for name in (known, f"{listing.gpu} {stated:g}GB") if stated else (known,):
        match = catalogue.names.match(name)
        if match and match.exact and _agrees(stated, match.likeliest.memory.size_gb.value):
            return match.likeliest.id, None
    if family or known in catalogue.gpus:
        raise _LeftOutError(f"{stated:g} GB contradicts the id")
    raise _LeftOutError(
        f"not a GPU of the catalogue; add it to data/gpus/ or map it in data/feeds/{feed.id}.yaml"
    )


def _agrees(stated: float | None, size_gb: float) -> bool:
    return stated is None or abs(stated - size_gb) <= MEMORY_TOLERANCE * size_gb
