"""Rental offers and purchase prices."""

from datetime import date
from typing import Annotated, Literal

from pydantic import Field

from gpuvs.catalogue.records.fields import (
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
OfferKey = tuple[str, str, float, Billing]


class Provider(Record):
    """How a provider's id is spelt on pages. One without a record is shown as it was typed."""

    name: Name


class Exclusion(Strict):
    """Offers that are left out of a feed, and why."""

    provider: Name
    url: Url | None = None
    """Only the offers whose link starts with this, so that a better source is let in."""
    reason: Text


class Feed(Record):
    """A public price feed. Its offers are in the sheet of `data/prices/` with the same name."""

    source: SourceId
    url: Url | None = None
    """Where the newest snapshot is."""
    baseline: date | None = None
    """The prices known by this day are the yardstick of the per-instance-price rule."""
    gpus: dict[Name, GpuOrFamilyId] = Field(default_factory=dict)
    """The catalogue's id for each of the feed's. Others are read as people's names for GPUs."""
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
    note: Text | None = None
    waiver: Text | None = None
    """Why the price is right although it breaks the per-instance-price rule."""

    @property
    def key(self) -> OfferKey:
        """What a later price must share with this one to replace it."""
        return self.provider.casefold(), self.gpu, self.memory_gb or 0, self.billing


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
