"""One day of a price feed, in the words that every feed's adapter translates into."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Annotated, Protocol

from pydantic import BeforeValidator

from gpuvs.catalogue.records.fields import Positive
from gpuvs.catalogue.records.price import Billing
from gpuvs.importers.plan import Skipped

Day = Annotated[date, BeforeValidator(lambda timestamp: str(timestamp)[:10])]
#: Read as text, so that `true` is not $1.
Dollars = Annotated[Positive, BeforeValidator(str)]


@dataclass(frozen=True)
class Listing:
    """An offer that can be taken up today at its price."""

    row: int
    provider: str
    gpu: str
    """The feed's own id."""
    memory_gb: float | None
    billing: Billing
    usd_per_gpu_hour: float
    seen: date
    min_gpus: int | None = None
    url: str | None = None
    term_months: int | None = None


@dataclass(frozen=True)
class Snapshot:
    """Each row of the feed is either a listing or skipped."""

    feed: str
    """The id of its record in `data/feeds/`."""
    day: date
    listings: Sequence[Listing]
    skipped: Sequence[Skipped]
    reporting: Collection[str]
    """Providers whose list is complete, so that an offer missing from it has ended."""


class FeedAdapter(Protocol):
    """A module that reads one feed's JSON."""

    FEED: str

    def recognises(self, content: object) -> bool: ...

    def read(self, content: object, name: str) -> Snapshot: ...
