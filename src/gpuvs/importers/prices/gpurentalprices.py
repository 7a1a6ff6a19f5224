"""The gpurentalprices.com feed. Its later schema only adds keys, so one adapter reads both."""

from datetime import date
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, ValidationError

from gpuvs.catalogue.records.fields import Count, Name, Positive
from gpuvs.catalogue.records.price import Billing
from gpuvs.files.sheets.grid import MAX_ROWS
from gpuvs.importers.plan import Skipped
from gpuvs.importers.prices.snapshot import Listing, Snapshot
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

_Day = Annotated[date, BeforeValidator(lambda timestamp: str(timestamp)[:10])]


class _Offer(Foreign):
    provider: Name
    gpu: Name
    vram_gb: Positive | None = None
    usd_hr: Annotated[Positive, BeforeValidator(str)]
    """Already per GPU, whatever `min_gpus` is. Read as text, so that `true` is not $1."""
    kind: Name
    fetched_at: _Day
    """Earlier than the snapshot where the feed carried a price forward."""
    min_gpus: Count | None = None
    source_url: str | None = None
    availability: Name | None = None
    commitment: dict[str, Any] | None = None


class _Status(Foreign):
    ok: bool = True
    stale: bool = False


class _File(Foreign):
    date: _Day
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
                    billing=_BILLING[offer.kind],
                    usd_per_gpu_hour=offer.usd_hr,
                    seen=offer.fetched_at,
                    min_gpus=offer.min_gpus,
                    url=offer.source_url,
                )
            )
    return Snapshot(FEED, file.date, listings, skipped, present - failing)


def _obstacle(offer: _Offer) -> str | None:
    """Why nobody can rent this by the hour at this price today."""
    if offer.kind not in _BILLING:
        return f"unknown kind of billing {offer.kind!r}"
    terms = offer.commitment or {}
    if terms.get("months") or terms.get("type") not in (None, "none"):
        return "the price needs a contract"
    if offer.availability not in _AVAILABLE:
        return f"not available ({offer.availability})"
    return None
