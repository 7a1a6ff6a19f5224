"""Turns a feed's listings into offers on the catalogue's GPUs."""

from datetime import timedelta

from pydantic import ValidationError

from gpuvs.catalogue.catalogue import Catalogue
from gpuvs.catalogue.loading.price_rows import ProviderIds
from gpuvs.catalogue.records.price import Feed, Offer, OfferKey
from gpuvs.importers.output import inert, web_link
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


def to_offers(snapshot: Snapshot, catalogue: Catalogue) -> tuple[dict[int, Offer], list[Skipped]]:
    """By row, each provider's lowest price for a GPU and kind of billing; and the other rows."""
    providers = ProviderIds(catalogue.providers)
    skipped = list(snapshot.skipped)
    lowest: dict[OfferKey, tuple[int, Offer]] = {}
    for listing in sorted(snapshot.listings, key=lambda listing: listing.usd_per_gpu_hour):
        try:
            offer = _offer(listing, providers.find(inert(listing.provider)), snapshot, catalogue)
            row, _ = lowest.setdefault(offer.key, (listing.row, offer))
            if row != listing.row:
                raise _LeftOutError(f"row {row} has the provider's lowest {offer.billing} price")
        except _LeftOutError as reason:
            skipped.append(Skipped(listing.row, f"{listing.provider} {listing.gpu}: {reason}"))
    return dict(sorted(lowest.values(), key=lambda pair: pair[0])), skipped


def _offer(listing: Listing, provider: str, snapshot: Snapshot, catalogue: Catalogue) -> Offer:
    feed = catalogue.feeds[snapshot.feed]
    for exclusion in feed.exclusions:
        if exclusion.provider == provider and (listing.url or "").startswith(exclusion.url or ""):
            raise _LeftOutError(exclusion.reason)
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
            min_gpus=listing.min_gpus,
            first_seen=seen,
            last_seen=seen,
            url=web_link(listing.url),
        )
    except ValidationError as error:
        raise _LeftOutError(faults(error, Offer)) from None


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
