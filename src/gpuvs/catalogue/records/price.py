"""Rental offers and purchase prices."""

import re
from datetime import date
from math import floor, log10
from typing import Annotated, Literal

from pydantic import Field, model_validator

from gpuvs.catalogue.records.fields import (
    Count,
    Name,
    Positive,
    PrivateUrl,
    Record,
    SourceId,
    Strict,
    Text,
    Url,
    refers_to,
)
from gpuvs.files.period import Period

#: In the order in which one kind stands in for another.
Billing = Literal["on-demand", "marketplace", "community", "spot", "reserved", "serverless"]
#: In the order of preference: first what a buyer can pay, then what the market pays or asks.
PurchaseBasis = Literal[
    "asking", "retail", "list", "sold", "asking-median", "asking-mean", "launch", "estimate"
]
Condition = Literal["new", "used", "launch"]
GpuOrFamilyId = Annotated[str, refers_to("gpus", "families")]
OfferKey = tuple[str, str, float, Billing, int, str, str, str]

_USUAL_CONDITION: dict[object, Condition] = {
    "retail": "new",
    "list": "new",
    "estimate": "new",
    "launch": "launch",
}
_FOR_PROGRAMS = re.compile(r"[/.]api[/.]|\.(json|js|txt)($|\?)")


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
    """A public price feed. Its prices are in the sheet of its own name."""

    source: SourceId
    url: PrivateUrl | None = None
    """Where the newest snapshot is. `{month}` stands for a month, as 2026-11."""
    baseline: date | None = None
    """The prices known by this day are what the per-instance-price rule compares with."""
    gpus: dict[Name, GpuOrFamilyId] = Field(default_factory=dict)
    """The catalogue's id for each of the feed's. Others are read as people's names for GPUs."""
    providers: dict[Name, Name] = Field(default_factory=dict)
    """The catalogue's id for each provider that the feed calls otherwise."""
    regions: tuple[Name, ...] = ()
    """For a feed of instances, the regions to keep, the main one first. By default, all."""
    exclusions: tuple[Exclusion, ...] = ()

    def excludes(self, provider: str, url: str | None = None) -> str | None:
        """The reason why such a price is left out, if it is."""
        matching = (each for each in self.exclusions if each.provider == provider)
        return next((e.reason for e in matching if (url or "").startswith(e.url or "")), None)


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
    """Without a `usd_rate`, it is in the offer's own unit."""
    min_gpus: Count | None = None
    term_months: Count | None = None
    """For a reserved price, the length of the contract."""
    region: Name | None = None
    first_seen: date
    last_seen: date
    ended: bool = False
    """The provider has since dropped the offer or changed its price."""
    url: Url | None = None
    note: Text | None = None
    waiver: Text | None = None
    """Why the price is right although it breaks the per-instance-price rule."""
    currency: Name = "USD"
    """What the provider charges in."""
    usd_rate: Positive | None = 1
    """US dollars for one of that, which a centre's own unit need not have."""
    partition: Name | None = None
    """What to ask the scheduler for."""
    max_gpus: Count | None = None
    """The most that one job can get, such as a node's four."""
    mig: Name | None = None
    """The profile, if the offer is for one slice of the GPU."""

    @property
    def price(self) -> float:
        """For one GPU-hour, in its `currency`."""
        if not self.usd_rate or self.usd_rate == 1:
            return self.usd_per_gpu_hour
        # Dollars are held to six places, which leaves this many of the price itself.
        return round(self.usd_per_gpu_hour / self.usd_rate, 5 + floor(log10(self.usd_rate)))

    @property
    def is_market_like(self) -> bool:
        """Whether the market's dollars for a whole card say anything of its price."""
        return self.usd_rate is not None and self.mig is None

    @property
    def key(self) -> OfferKey:
        """What a later price must share with this one to replace it."""
        terms = self.billing, self.term_months or 0, (self.region or "").casefold()
        option = self.partition or "", self.mig or ""
        return self.provider.casefold(), self.gpu, self.memory_gb or 0, *terms, *option

    @property
    def page(self) -> str | None:
        """The link, unless it leads to an API or a data file that a reader cannot use."""
        return None if _FOR_PROGRAMS.search(self.url or "") else self.url


class Purchase(Strict):
    """What a card, a module or a whole machine cost to buy."""

    provider: Name
    gpu: GpuOrFamilyId
    memory_gb: Positive | None = None
    """The size, for a family or for a machine that is sold in several."""
    usd: Positive
    date: Period
    basis: PurchaseBasis = "asking"
    """`asking` is the cheapest listings."""
    source: SourceId | None = None
    url: Url | None = None
    condition: Condition = "used"
    """By default new at a shop's or a maker's price, and otherwise used."""
    gpu_count: Count = 1
    """Above one, the price is that of a whole server."""
    usd_high: Positive | None = None
    """The top of a range that starts at `usd`."""
    note: Text | None = None

    @model_validator(mode="before")
    @classmethod
    def _condition_from_basis(cls, given: object) -> object:
        if isinstance(given, dict) and "condition" not in given:
            return {**given, "condition": _USUAL_CONDITION.get(given.get("basis"), "used")}
        return given


class ApiPrice(Strict):
    """What a host charges for a million tokens of an open model."""

    model: Name
    provider: Name
    usd_per_million_input: Positive
    usd_per_million_output: Positive
    date: date
    api_model: Name | None = None
    """The host's name for it."""
    source: SourceId | None = None
