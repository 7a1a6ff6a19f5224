"""A sheet of offers as a history: one row for as long as a price stands."""

from collections.abc import Collection, Iterable, Sequence

from gpuvs.catalogue.records.price import Offer, OfferKey
from gpuvs.importers.output import csv_file

_COLUMNS = [name for name in Offer.model_fields if name != "sheet"]


def extend(
    history: Sequence[Offer],
    seen: Iterable[Offer],
    reporting: Collection[str],
    unconfirmed: Collection[OfferKey],
) -> list[Offer]:
    """The history after one more snapshot.

    An offer ends when a provider in `reporting` leaves it out, unless it is `unconfirmed`.
    """
    rows = sorted(history, key=lambda offer: (not offer.ended, offer.last_seen))
    latest = {offer.key: index for index, offer in enumerate(rows)}
    listed = {offer.key: offer for offer in seen}
    complete = {provider.casefold() for provider in reporting}
    for index, old in enumerate(rows):
        dropped = old.key not in listed and old.key not in unconfirmed
        if dropped and old.key[0] in complete:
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


def sheet_file(offers: Iterable[Offer]) -> bytes:
    """In an order that keeps an offer's prices together, so that a diff shows each move."""
    rows = sorted(offers, key=lambda offer: (offer.key, offer.first_seen, offer.usd_per_gpu_hour))
    return csv_file([dict(offer) for offer in rows], _COLUMNS, optional=("note", "waiver"))


def record(offer: Offer) -> dict[str, object]:
    """An offer as `--json` prints it."""
    return {
        "provider": offer.provider,
        "gpu": offer.gpu,
        "billing": offer.billing,
        "usd_per_gpu_hour": offer.usd_per_gpu_hour,
        "date": offer.last_seen.isoformat(),
    }
