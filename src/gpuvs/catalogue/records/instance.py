"""Cloud instance types: whole machines with their GPUs."""

from dataclasses import dataclass
from datetime import date

from gpuvs.catalogue.records.price import Billing


@dataclass(frozen=True)
class InstancePrice:
    """The whole machine's price in one region."""

    region: str | None
    billing: Billing
    term_months: int | None
    usd_per_hour: float
    date: date
    source: str | None


@dataclass(frozen=True)
class Instance:
    provider: str
    name: str
    family: str
    """The provider's name for the sizes that share a GPU, as `p4d`."""
    gpu: str
    """A family of GPUs where the provider does not state the variant."""
    memory_gb: float | None
    gpu_count: int
    vcpus: int | None
    ram_gib: float | None
    source: str | None
    """Of the size."""
    prices: tuple[InstancePrice, ...]
    """With the main region first."""

    def price(
        self, billing: Billing = "on-demand", term_months: int | None = None
    ) -> InstancePrice | None:
        """In the main region. The cheapest would mislead: lists price regions that lack it."""
        return self.price_in(self.prices[0].region, billing, term_months) if self.prices else None

    def price_in(
        self, region: str | None, billing: Billing, term_months: int | None
    ) -> InstancePrice | None:
        wanted = region, billing, term_months
        return next(
            (p for p in self.prices if (p.region, p.billing, p.term_months) == wanted), None
        )
