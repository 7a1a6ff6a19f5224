"""The rows of price sheets, and how one becomes an offer or a purchase."""

import datetime
from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated, Any

from pydantic import AliasChoices, Field, InstanceOf, ValidationError

from gpuvs.catalogue.names import Names
from gpuvs.catalogue.records.fields import Count, Name, Positive, Strict, Text, Url
from gpuvs.catalogue.records.price import Billing, Offer, OfferKey, Provider, Purchase
from gpuvs.files.sheets.header import letters
from gpuvs.files.sheets.numbers import DOLLARS, Money, currency_code


class CellError(Exception):
    """A fault in one cell of a row that was well-formed."""

    def __init__(self, field: str, message: str) -> None:
        self.field, self.message = field, message
        super().__init__(f"{field}: {message}")


def titled(*titles: str) -> Any:
    """The titles of a column, starting with its field's name."""
    return Field(validation_alias=AliasChoices(*titles))


GpuColumn = Annotated[Name, titled("gpu", "gpu model", "gpu name", "gpu type", "card")]
CountColumn = Annotated[Count, titled("gpu_count", "gpus", "count", "num gpus", "number of gpus")]


class PriceRow(Strict):
    """A row as a person writes it (`price`, `date`) or as an import stores it."""

    provider: Annotated[Name, titled("provider", "cloud", "cloud provider")]
    gpu: GpuColumn
    price: Annotated[
        InstanceOf[Money] | None,
        titled("price", "cost", "price per hour", "price/hour", "price/hr", "hourly price"),
    ] = None
    """For all `gpu_count` GPUs together."""
    date: Annotated[datetime.date | None, titled("date", "as of", "updated")] = None
    billing: Billing = "on-demand"
    gpu_count: CountColumn = 1
    currency: Name | None = None
    usd_rate: Positive | None = None
    """US dollars for one unit of the currency."""
    url: Annotated[Url | None, titled("url", "link")] = None
    note: Annotated[Text | None, titled("note", "notes", "comment")] = None
    waiver: Text | None = None
    memory_gb: Positive | None = None
    usd_per_gpu_hour: Annotated[
        InstanceOf[Money] | None, titled("usd_per_gpu_hour", "price per gpu", "price per gpu hour")
    ] = None
    min_gpus: Count | None = None
    term_months: Count | None = None
    region: Annotated[Name | None, titled("region", "location")] = None
    first_seen: datetime.date | None = None
    last_seen: datetime.date | None = None
    ended: bool = False


class PurchaseRow(Purchase):
    """A purchase whose GPU is named as people name it."""

    gpu: GpuColumn
    usd: Annotated[Positive, titled("usd", "price")]


class ProviderIds:
    """Knows a provider by any spelling of its id or name, so that it is never counted twice."""

    def __init__(self, providers: Mapping[str, Provider]) -> None:
        self._ids = {
            letters(name): provider.id
            for provider in providers.values()
            for name in (provider.name, provider.id)
            if letters(name)
        }
        self._spellings: dict[str, str] = {}

    def find(self, name: str) -> str:
        """The id or, for a provider with no record, the name in the case first seen."""
        return self._ids.get(letters(name)) or self._spellings.setdefault(name.casefold(), name)


class Offers:
    """Makes offers from rows, with the catalogue's ids for their GPUs and providers."""

    def __init__(self, names: Names, providers: Mapping[str, Provider]) -> None:
        self._names = names
        self._providers = ProviderIds(providers)
        self._placed: dict[tuple[str, float | None], tuple[str, float | None]] = {}

    def from_row(self, row: PriceRow, sheet: str, usd_rate: float | None = None) -> Offer:
        """Raises `CellError`. `usd_rate` serves the rows that give none of their own."""
        days = [day for day in (row.first_seen, row.date, row.last_seen) if day]
        if not days:
            raise CellError("date", "missing; give the day on which the price was seen")
        if days != sorted(days):
            raise CellError("last_seen", "earlier than first_seen; correct one of them")
        named = row.gpu, row.memory_gb
        if named not in self._placed:
            self._placed[named] = place(*named, self._names)
        gpu, memory_gb = self._placed[named]
        try:
            return Offer(
                sheet=sheet,
                provider=self._providers.find(row.provider),
                gpu=gpu,
                memory_gb=memory_gb,
                billing=row.billing,
                usd_per_gpu_hour=_usd_per_gpu_hour(row, usd_rate),
                min_gpus=row.min_gpus or (row.gpu_count if row.gpu_count > 1 else None),
                term_months=row.term_months,
                region=row.region,
                first_seen=days[0],
                last_seen=days[-1],
                ended=row.ended,
                url=row.url,
                note=row.note,
                waiver=row.waiver,
            )
        except ValidationError:
            message = "not a price that anyone charges; give one above zero, or remove the row"
            raise CellError("price" if row.price else "usd_per_gpu_hour", message) from None


def place(name: str, memory_gb: float | None, names: Names) -> tuple[str, float | None]:
    """The variant that a name pins down, or else its family and the size that it states."""
    match = names.match(name)
    if match is None:
        near = names.suggestions(name)
        remedy = f"did you mean {' or '.join(near)}?" if near else "add it to data/gpus/"
        raise CellError("gpu", f"unknown GPU {name!r}; {remedy}")
    sized = [gpu for gpu in match.candidates if memory_gb in (None, *gpu.memory_options)]
    if not sized:
        raise CellError("memory_gb", f"no {name} has {memory_gb:g} GB; correct or empty the cell")
    bare_family = match.family and match.family.id == name
    if match.exact or (memory_gb and len(sized) == 1 and not bare_family):
        several = len(sized[0].memory_options) > 1
        return sized[0].id, (memory_gb or match.memory_gb) if several else None
    if match.family:
        return match.family.id, memory_gb or match.memory_gb
    ids = " or ".join(gpu.id for gpu in sized)
    raise CellError("gpu", f"{name!r} does not state the variant; if it is {ids}, write that")


def superseded(offers: Sequence[Offer]) -> Iterable[Offer]:
    """The offers of one sheet, each ended if a later one has the same key."""
    newest: dict[OfferKey, datetime.date] = {}
    for offer in offers:
        newest[offer.key] = max(offer.first_seen, newest.get(offer.key, offer.first_seen))
    for offer in offers:
        replaced = not offer.ended and offer.first_seen < newest[offer.key]
        yield offer.model_copy(update={"ended": True}) if replaced else offer


def _usd_per_gpu_hour(row: PriceRow, usd_rate: float | None) -> float:
    price = row.price or row.usd_per_gpu_hour
    if price is None or (row.price and row.usd_per_gpu_hour):
        raise CellError("price", "give the hourly price, either here or in usd_per_gpu_hour")
    stated = (currency_code(row.currency) or row.currency) if row.currency else None
    if stated and price.currency and stated != price.currency:
        raise CellError("currency", f"{stated}, but the price is in {price.currency}; correct one")
    currency = stated or price.currency or DOLLARS
    rate = 1.0 if currency == DOLLARS else row.usd_rate or usd_rate
    if rate is None:
        raise CellError(
            "currency" if stated else "price",
            f"{price.amount:g} is in {currency}; convert it to US dollars, or give the dollars "
            f"for one {currency} in a usd_rate column (or with `gpuvs import prices --usd-rate`)",
        )
    count = row.gpu_count if row.price and not price.per_gpu else 1
    return round(price.amount * rate / count, 6)
