"""Rental offers and purchase prices."""

from datetime import date
from typing import Annotated, Literal

from gpuvs.catalogue.fields import (
    Count,
    Name,
    Period,
    Positive,
    Record,
    SourceId,
    Strict,
    Text,
    Url,
    refers_to,
)

#: In the order in which one kind stands in for another.
Billing = Literal["on-demand", "community", "marketplace", "spot", "reserved", "serverless"]
PurchaseBasis = Literal["asking", "asking-mean", "asking-median", "retail"]
GpuOrFamilyId = Annotated[str, refers_to("gpus", "families")]


class Provider(Record):
    """How a provider's id is spelt on pages. One without a record is shown as it was typed."""

    name: Name


class Exclusion(Strict):
    """Offers that are left out of a feed, and why."""

    provider: Name
    reason: Text


class Feed(Record):
    """A public price feed. Its offers are in the sheet of `data/prices/` with the same name."""

    source: SourceId
    exclusions: tuple[Exclusion, ...] = ()


class Offer(Strict):
    """One price, for as long as it stood unchanged."""

    sheet: str
    """The name of the file that holds it. One that no feed has is a publisher's own list."""
    provider: Name
    gpu: GpuOrFamilyId
    """A family where the offer does not state the variant."""
    memory_gb: Positive | None = None
    """For a family's offer, the size if it states one."""
    billing: Billing = "on-demand"
    usd_per_gpu_hour: Positive
    min_gpus: Count | None = None
    first_seen: date
    last_seen: date
    ended: bool = False
    """The provider has since dropped the offer or changed its price."""
    url: Url | None = None


class Purchase(Strict):
    """What one card cost to buy."""

    provider: Name
    gpu: GpuOrFamilyId
    memory_gb: Positive | None = None
    usd: Positive
    date: Period
    basis: PurchaseBasis = "asking"
    """`asking` is the cheapest resale listings, and the only basis that picks rest on."""
    source: SourceId | None = None
    url: Url | None = None
