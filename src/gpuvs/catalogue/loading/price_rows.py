"""The rows of price sheets, and how one becomes an offer or a purchase."""

import datetime
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated, Any

from pydantic import AliasChoices, BeforeValidator, Field, InstanceOf, ValidationError

from gpuvs.catalogue import slices
from gpuvs.catalogue.loading.price_titles import Heading, billing_kind, counted
from gpuvs.catalogue.names import Names
from gpuvs.catalogue.records.fields import Count, Name, Positive, Strict, Text, Url
from gpuvs.catalogue.records.price import Billing, Offer, OfferKey, Provider, Purchase
from gpuvs.files.sheets import Sheet
from gpuvs.files.sheets.header import letters
from gpuvs.files.sheets.numbers import MoneyCell
from gpuvs.files.sheets.units import (
    DOLLAR_SIGNED,
    DOLLARS,
    HOUR,
    HOURS,
    currencies_in,
    is_own_unit,
    unit_name,
)

#: A price for this long or longer is a commitment, not an hourly rate that anyone can have.
_COMMITMENT_HOURS = HOURS["week"]
_NO_HEADING = Heading()


class CellError(Exception):
    """A fault in one cell of a row that was well-formed."""

    def __init__(self, field: str, message: str) -> None:
        self.field, self.message = field, message
        super().__init__(f"{field}: {message}")


def titled(*titles: str) -> Any:
    """The titles of a column, starting with its field's name."""
    return Field(validation_alias=AliasChoices(*titles))


GPU_TITLES = ("gpu", "gpu model", "gpu name", "gpu type", "card", "accelerator")
COUNT_TITLES = ("gpu_count", "gpus", "count", "num gpus", "number of gpus", "n gpus", "gpu qty")
_PRICE_TITLES = ("price", "cost", "price per hour", "price/hour", "price/hr", "hourly price")
_BILLING_TITLES = ("billing", "billing type", "tier", "pricing", "pricing model", "price type")
_MEMORY_TITLES = ("memory_gb", "vram", "vram gb", "gpu memory", "gpu memory gb", "gpu ram")

GpuColumn = Annotated[Name, titled(*GPU_TITLES)]


class DatedRow(Strict):
    """The columns that a price sheet has in any layout."""

    provider: Annotated[Name, titled("provider", "cloud", "cloud provider")]
    date: Annotated[datetime.date | None, titled("date", "as of", "updated")] = None
    first_seen: datetime.date | None = None
    last_seen: datetime.date | None = None


class PriceRow(DatedRow):
    """A row as a person writes it (`price`, `date`) or as an import stores it."""

    gpu: GpuColumn
    price: Annotated[InstanceOf[MoneyCell] | None, titled(*_PRICE_TITLES)] = None
    """For all `gpu_count` GPUs together."""
    unit: Annotated[Name | None, titled("unit", "units", "per", "price unit")] = None
    """What the price is for, such as `per second` or `EUR/GPU/day`."""
    billing: Annotated[Billing | None, BeforeValidator(billing_kind), titled(*_BILLING_TITLES)] = (
        None
    )
    gpu_count: Annotated[Count | None, titled(*COUNT_TITLES)] = None
    currency: Name | None = None
    usd_rate: Positive | None = None
    """US dollars for one unit of the currency."""
    url: Annotated[Url | None, titled("url", "link")] = None
    note: Annotated[Text | None, titled("note", "notes", "comment")] = None
    waiver: Text | None = None
    memory_gb: Annotated[Positive | None, titled(*_MEMORY_TITLES)] = None
    usd_per_gpu_hour: Annotated[
        InstanceOf[MoneyCell] | None,
        titled("usd_per_gpu_hour", "price per gpu", "price per gpu hour"),
    ] = None
    min_gpus: Count | None = None
    term_months: Count | None = None
    region: Annotated[Name | None, titled("region", "location")] = None
    ended: bool = False
    partition: Annotated[Name | None, titled("partition", "queue")] = None
    max_gpus: Annotated[Count | None, titled("max_gpus", "max gpus per job")] = None
    mig: Annotated[Name | None, titled("mig", "mig profile", "slice")] = None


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
        """The id or, for a provider with no record, the name as it was first spelt."""
        spelling = unicodedata.normalize("NFKC", name).casefold().rstrip(".")
        return self._ids.get(letters(name)) or self._spellings.setdefault(spelling, name)


class OfferMaker:
    """Makes offers from rows, with the catalogue's ids for their GPUs and providers."""

    def __init__(self, names: Names, providers: Mapping[str, Provider]) -> None:
        self._names = names
        self._providers = ProviderIds(providers)
        self._placed: dict[tuple[str, float | None], tuple[str, float | None]] = {}

    def from_row(
        self,
        row: PriceRow,
        sheet: str,
        heading: Heading = _NO_HEADING,
        usd_rate: float | None = None,
    ) -> Offer:
        """Raises `CellError`. `usd_rate` serves the rows that give none of their own."""
        days = [day for day in (row.first_seen, row.date, row.last_seen) if day]
        if not days:
            remedy = "give the day on which the price was seen (in an import, with --date)"
            raise CellError("date", f"missing; {remedy}")
        if days != sorted(days):
            raise CellError("last_seen", "earlier than first_seen; correct one of them")
        if heading.billing and not row.billing:
            message = f"the sheet's title says {heading.billing}; give each row's kind here"
            raise CellError("billing", message)
        count, name = with_count(row.gpu, row.gpu_count, self._names)
        price = _price(row, heading)
        currency, rate = _currency(row, price, heading, usd_rate)
        hourly = price.amount * (rate or 1) / HOURS[price.span or HOUR]
        named = name, row.memory_gb
        if named not in self._placed:
            self._placed[named] = place(*named, self._names)
        gpu, memory_gb = self._placed[named]
        try:
            return Offer(
                sheet=sheet,
                provider=self._providers.find(row.provider),
                gpu=gpu,
                memory_gb=memory_gb,
                billing=row.billing or "on-demand",
                usd_per_gpu_hour=round(
                    hourly / (count if row.price and not price.per_gpu else 1), 6
                ),
                min_gpus=row.min_gpus or (count if count > 1 else None),
                term_months=row.term_months,
                region=row.region,
                first_seen=days[0],
                last_seen=days[-1],
                ended=row.ended,
                url=row.url,
                note=row.note,
                waiver=row.waiver,
                currency=currency,
                usd_rate=rate,
                partition=row.partition,
                max_gpus=row.max_gpus,
                mig=self._profile(row, gpu),
            )
        except ValidationError:
            message = "not a price that anyone charges; give one above zero, or remove the row"
            raise CellError("price" if row.price else "usd_per_gpu_hour", message) from None

    def _profile(self, row: PriceRow, gpu: str) -> str | None:
        if not row.mig:
            return None
        match, profile = self._names.match(gpu), row.mig.lower().removeprefix("mig").strip()
        if not match or match.likeliest.id != gpu:
            raise CellError("gpu", f"{row.gpu!r} does not state the variant, which a slice needs")
        if fault := slices.fault(match.likeliest, profile):
            raise CellError("mig", fault)
        return profile


def heading_of(sheet: Sheet[Any]) -> Heading:
    return Heading.of(sheet.captions, billed=any(row.billing for _, row in sheet.rows))


def has_unused_rate(
    rows: Sequence[PriceRow], heading: Heading, usd_rate: float | None = None
) -> bool:
    """Whether a sheet has an exchange rate but names no currency, and would be read as dollars."""
    bare = [row.price for row in rows if row.price and "$" not in row.price.words]
    named = any(row.currency or currencies_in(row.unit or "") for row in rows)
    rates = {usd_rate, *(row.usd_rate for row in rows)} - {None, 1}
    return bool(rates and bare) and not (
        named or heading.currencies or any(p.currency for p in bare)
    )


def with_count(name: str, gpu_count: int | None, names: Names) -> tuple[int, str]:
    """How many GPUs a row is about, by its column or by a name such as `8x H100`, and which."""
    count, gpu = counted(name, names)
    if count and gpu_count and count != gpu_count:
        raise CellError("gpu_count", f"{gpu_count}, but the name says {count}; correct one")
    return count or gpu_count or 1, gpu


def place(name: str, memory_gb: float | None, names: Names) -> tuple[str, float | None]:
    """The variant that a name pins down, or else its family and the size that it states."""
    match = names.match(name)
    if match is None:
        raise CellError("gpu", names.unknown(name))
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


def _price(row: PriceRow, heading: Heading) -> MoneyCell:
    """The row's price. A title's unit is never applied, since prose is too easily misread."""
    price = row.price or row.usd_per_gpu_hour
    if price is None or (row.price and row.usd_per_gpu_hour):
        raise CellError("price", "give the hourly price, either here or in usd_per_gpu_hour")
    try:
        price = price.in_unit(row.unit) if row.unit else price
    except ValueError as error:
        raise CellError("unit", str(error)) from None
    if heading.span and row.price and not price.span:
        raise CellError(
            "price",
            f"the sheet's title says per {heading.span}; title this column "
            f"'price (per {heading.span})' or 'price (per hour)', whichever it is",
        )
    if heading.in_cents and row.price and not (price.currency or "$" in price.words):
        raise CellError("price", "the sheet's title says cents; write whole units, as $2.49")
    if HOURS[price.span or HOUR] >= _COMMITMENT_HOURS and not row.billing:
        message = f"missing for a price per {price.span}; write reserved, or on-demand if it is so"
        raise CellError("billing", message)
    return price


def _currency(
    row: PriceRow, price: MoneyCell, heading: Heading, given: float | None
) -> tuple[str, float | None]:
    """The price's currency, and the dollars for one of it unless it is a centre's own unit."""
    stated = unit_name(row.currency) if row.currency else None
    if stated and price.currency and stated != price.currency:
        raise CellError("currency", f"{stated}, but the price is in {price.currency}; correct one")
    titled_in = [
        code
        for code in (heading.currencies if row.price else ())
        if "$" not in price.words or code in DOLLAR_SIGNED
    ]
    if len(titled_in) > 1 and not (stated or price.currency):
        raise CellError("currency", f"the sheet's title says {' and '.join(titled_in)}; give one")
    currency = stated or price.currency or next(iter(titled_in), DOLLARS)
    if currency == DOLLARS:
        return DOLLARS, 1
    if (rate := row.usd_rate or given) or (
        stated and is_own_unit(stated) and "$" not in price.words
    ):
        return currency, rate
    why = "" if stated or price.currency else ", by the sheet's title"
    raise CellError(
        "currency" if stated else "price",
        f"{price.amount:g} is in {currency}{why}; convert it to US dollars, or give the dollars "
        f"for one {currency} in a usd_rate column (or with `gpuvs import prices --usd-rate`)",
    )
