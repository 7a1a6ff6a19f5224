"""A sheet of offers as a history: one row for as long as a price stands."""

from collections.abc import Collection, Iterable, Sequence
from datetime import date, timedelta

from gpuvs.catalogue.records.currency import USD
from gpuvs.catalogue.records.price import Offer, OfferKey
from gpuvs.files.csv_file import csv_file
from gpuvs.importers.prices.listings import SHELF_LIFE

COLUMNS = [name for name in Offer.model_fields if name != "sheet"] + ["price"]
_OPTIONAL = (
    *("term_months", "region", "note", "waiver"),
    *("currency", "usd_rate", "partition", "max_gpus", "mig", "price"),
)
ALWAYS = [name for name in COLUMNS if name not in _OPTIONAL]

#: Every command loads the history, so a feed's is kept to about a third of a second's reading.
MAX_ROWS = 5000
#: However long the history, the newest days keep every change.
_WHOLE = timedelta(days=7)


def extend(
    history: Sequence[Offer],
    seen: Iterable[Offer],
    reporting: Collection[str],
    unconfirmed: Collection[OfferKey],
) -> list[Offer]:
    """The history after one more snapshot.

    An offer ends when a provider in `reporting` leaves it out, unless it is `unconfirmed`,
    and in any case once it is past its shelf life.
    """
    rows = sorted(history, key=lambda offer: (not offer.ended, offer.last_seen))
    latest = {offer.key: index for index, offer in enumerate(rows)}
    listed = {offer.key: offer for offer in seen}
    complete = {provider.casefold() for provider in reporting}
    day = max((offer.last_seen for offer in listed.values()), default=date.min)
    for index, old in enumerate(rows):
        if old.ended or old.key in listed:
            continue
        dropped = old.key[0] in complete and old.key not in unconfirmed
        if dropped or day - old.last_seen > SHELF_LIFE:
            rows[index] = old.model_copy(update={"ended": True})
    for key, new in listed.items():
        if key in latest:
            rows[latest[key]], *added = _succeed(rows[latest[key]], new)
            rows += added
        else:
            rows.append(new)
    return rows


def _succeed(old: Offer, new: Offer) -> list[Offer]:
    """What becomes of the latest row of an offer that is listed again."""
    if new.last_seen < old.last_seen:
        return [old]
    unbroken = not old.ended or old.last_seen == new.last_seen
    if unbroken and old.usd_per_gpu_hour == new.usd_per_gpu_hour:
        kept = {"first_seen": old.first_seen, "note": old.note, "waiver": old.waiver}
        return [new.model_copy(update=kept)]
    if old.first_seen == new.first_seen:
        return [new]
    return [old.model_copy(update={"ended": True}), new]


def before(history: Iterable[Offer], day: date) -> list[Offer]:
    """Without what it says of `day` and later, which a snapshot from the future put there."""
    eve = day - timedelta(days=1)
    return [
        offer.model_copy(update={"last_seen": min(offer.last_seen, eve)})
        for offer in history
        if offer.first_seen < day
    ]


def bounded(history: Sequence[Offer], baseline: date | None) -> list[Offer]:
    """Past `MAX_ROWS`, an offer's first price of a month stands for the month; then the oldest go.

    The prices of the `baseline` stay, since they are the yardstick of the per-instance rule.
    """
    excess = len(history) - MAX_ROWS
    if excess <= 0:
        return list(history)
    recent = max(offer.last_seen for offer in history) - _WHOLE
    kept, months = [], dict[tuple[OfferKey, int, int], Offer]()
    for offer in sorted(history, key=lambda offer: offer.first_seen):
        month = offer.key, offer.first_seen.year, offer.first_seen.month
        if (
            not offer.ended
            or offer.last_seen >= recent
            or offer.first_seen <= (baseline or date.min)
        ):
            kept.append(offer)
        elif month not in months:
            months[month] = offer
        elif excess > 0:
            months[month] = months[month].model_copy(update={"last_seen": offer.last_seen})
            excess -= 1
        else:
            kept.append(offer)
    return kept + sorted(months.values(), key=lambda offer: offer.last_seen)[excess:]


def sheet_file(offers: Iterable[Offer]) -> bytes:
    """In an order that keeps an offer's prices together, so that a diff shows each move."""
    rows = sorted(offers, key=lambda offer: (offer.key, offer.first_seen, offer.usd_per_gpu_hour))
    return csv_file(list(map(_stored, rows)), COLUMNS, _OPTIONAL)


def _stored(offer: Offer) -> dict[str, object]:
    """A price in another currency is kept as it was written."""
    if offer.currency == USD.code:
        money: dict[str, object] = {"currency": None, "usd_rate": None, "price": None}
    else:
        money = {"usd_per_gpu_hour": None, "price": offer.price}
    return vars(offer) | money | {"ended": offer.ended or None}


def record(offer: Offer) -> dict[str, object]:
    """An offer as `--json` prints it."""
    return {
        "provider": offer.provider,
        "gpu": offer.gpu,
        "billing": offer.billing,
        "usd_per_gpu_hour": offer.usd_per_gpu_hour if offer.usd_rate else None,
        "date": offer.last_seen.isoformat(),
    }
