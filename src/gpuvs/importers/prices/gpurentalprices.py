"""The gpurentalprices.com feed. Its later schema only adds keys, so one adapter reads both."""

from typing import Annotated, Any

from pydantic import Field, ValidationError

from gpuvs.catalogue.records.fields import Count, Name, Positive
from gpuvs.catalogue.records.price import Billing
from gpuvs.files.sheets.grid import MAX_ROWS
from gpuvs.importers.plan import Skipped
from gpuvs.importers.prices.snapshot import Day, Dollars, Listing, Snapshot
from gpuvs.importers.schema import Foreign, faults, parse

FEED = "gpurentalprices"

_BILLING: dict[str, Billing] = {
    "on-demand": "on-demand",
    "secure": "on-demand",
    "community": "community",
    "marketplace": "marketplace",
    "spot": "spot",
    "reserved": "reserved",
    "serverless": "serverless",
}
_AVAILABLE = (None, "in-stock", "not-reported")


class _Commitment(Foreign):
    type: Name = "none"
    months: Annotated[int, Field(ge=0, le=1200)] = 0


class _Offer(Foreign):
    provider: Name
    gpu: Name
    vram_gb: Positive | None = None
    usd_hr: Dollars
    """Already per GPU, whatever `min_gpus` is."""
    kind: Name
    fetched_at: Day
    """Earlier than the snapshot where the feed carried a price forward."""
    min_gpus: Count | None = None
    source_url: str | None = None
    availability: Name | None = None
    commitment: _Commitment = _Commitment()
    rate_basis: Name | None = None
    instance: str = ""


class _Status(Foreign):
    ok: bool = True
    stale: bool = False


class _File(Foreign):
    date: Day
    offers: Annotated[list[Any], Field(max_length=MAX_ROWS)]
    providers: dict[str, _Status] = Field(default_factory=dict)


def recognises(content: object) -> bool:
    return isinstance(content, dict) and {"date", "offers"} <= content.keys()


def read(content: object, name: str) -> Snapshot:
    file = parse(_File, content, name)
    listings, skipped, present = [], [], set()
    failing = {key for key, status in file.providers.items() if status.stale or not status.ok}
    for row, entry in enumerate(file.offers, 1):
        try:
            offer = _Offer.model_validate(entry)
        except ValidationError as error:
            skipped.append(Skipped(row, faults(error, _Offer)))
            if isinstance(entry, dict):
                failing.add(str(entry.get("provider")))
            continue
        present.add(offer.provider)
        if obstacle := _obstacle(offer):
            skipped.append(Skipped(row, f"{offer.provider} {offer.gpu}: {obstacle}"))
        else:
            listings.append(
                Listing(
                    row=row,
                    provider=offer.provider,
                    gpu=offer.gpu,
                    memory_gb=offer.vram_gb,
                    billing="reserved" if offer.commitment.months else _BILLING[offer.kind],
                    usd_per_gpu_hour=offer.usd_hr,
                    seen=offer.fetched_at,
                    min_gpus=offer.min_gpus,
                    url=offer.source_url,
                    term_months=offer.commitment.months or None,
                )
            )
    return Snapshot(FEED, file.date, listings, skipped, present - failing)


def _obstacle(offer: _Offer) -> str | None:
    """Why nobody can rent a working machine at this price today."""
    if offer.kind not in _BILLING:
        return f"unknown kind of billing {offer.kind!r}"
    if offer.commitment.type != "none" and not offer.commitment.months:
        return "the price needs a contract of unstated length"
    if offer.rate_basis == "starting-at":
        return 'a "starting at" price'
    if "billed separately" in offer.instance:
        return "the price is for the GPU alone"
    if offer.availability not in _AVAILABLE:
        return f"not available ({offer.availability})"
    return None
