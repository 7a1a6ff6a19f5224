"""Adds a feed's snapshot to its history, unless it looks broken."""

from collections.abc import Mapping, Sequence
from datetime import date

from gpuvs.catalogue.checks.prices import RULE, PerInstancePrice
from gpuvs.catalogue.loading.future_prices import MAX_LEAD
from gpuvs.catalogue.loading.price_rows import ProviderIds
from gpuvs.catalogue.records.price import Offer
from gpuvs.errors import GpuvsError
from gpuvs.importers.output import inert
from gpuvs.importers.plan import Plan, Skipped
from gpuvs.importers.prices.history import extend, record, sheet_file
from gpuvs.importers.prices.listings import SHELF_LIFE, to_offers
from gpuvs.importers.prices.snapshot import Snapshot
from gpuvs.importers.project import Project

#: The largest provider has a fifth of the feed's offers, and its absence alone must not stop it.
MAX_LOST_SHARE = 1 / 3
#: The largest true move in the feed's first five weeks was 2.1 times.
MAX_MOVE = 4


def plan_feed(snapshot: Snapshot, project: Project, force: bool) -> Plan:
    """`force` accepts wild prices and a shrunken feed, but never a wrong date."""
    catalogue = project.catalogue
    if snapshot.feed not in catalogue.feeds:
        raise GpuvsError(f"data/feeds/{snapshot.feed}.yaml is missing or empty; add the record")
    history = [offer for offer in catalogue.offers if offer.sheet == snapshot.feed]
    offers, skipped = to_offers(snapshot, catalogue)
    # The snapshot's own offers count in the yardstick only when it is the baseline itself.
    known = catalogue.offers if history else (*catalogue.offers, *offers.values())
    rule = PerInstancePrice(known, catalogue.feeds, catalogue.names)
    wild = _wild(offers, history, rule, snapshot.day)
    held = {} if force else wild
    accepted = [_waived(offer, rule) for row, offer in offers.items() if row not in held]
    skipped += [Skipped(row, f"{why}; if it is right, use --force") for row, why in held.items()]

    providers = ProviderIds(catalogue.providers)
    reporting = {providers.find(inert(provider)).casefold() for provider in snapshot.reporting}
    extended = extend(history, accepted, reporting, {offers[row].key for row in held})
    standing = _standing(history)
    notes = [f"Held back {why}." for why in held.values()]
    if silent := sorted({old.provider for old in standing if old.key[0] not in reporting}):
        notes.append(f"No complete list from {', '.join(silent)}; the last prices stay for now.")
    return Plan(
        kind="offers",
        records=[record(offer) for offer in accepted],
        files={f"prices/{snapshot.feed}.csv": sheet_file(extended)},
        skipped=sorted(skipped),
        notes=notes,
        refusal=_misdated(snapshot.day, history, project.today)
        or (None if force else _shrunken(len(accepted), len(standing))),
    )


def _wild(
    offers: Mapping[int, Offer], history: Sequence[Offer], rule: PerInstancePrice, day: date
) -> dict[int, str]:
    """By row, why a price is not believed. A second import of the snapshot finds the same."""
    last = {old.key: old for old in sorted(history, key=lambda old: (not old.ended, old.last_seen))}
    lowest: dict[str, float] = {}
    for old in history:
        if old.first_seen < day:
            lowest[old.gpu] = min(old.usd_per_gpu_hour, lowest.get(old.gpu, old.usd_per_gpu_hour))
    reasons = {}
    for row, offer in offers.items():
        price = offer.usd_per_gpu_hour
        before = last[offer.key].usd_per_gpu_hour if offer.key in last else None
        if price == before:
            continue
        if before and not 1 / MAX_MOVE < price / before < MAX_MOVE:
            reasons[row] = f"${price:g} is a wild move from ${before:g}"
        elif finding := rule.finding(offer):
            reasons[row] = f"{finding} (rule {RULE})"
        elif not before and price * MAX_MOVE < lowest.get(offer.gpu, 0):
            reasons[row] = f"${price:g} is far below the lowest so far, ${lowest[offer.gpu]:g}"
    return {
        row: f"{offers[row].provider} {offers[row].gpu} {offers[row].billing}: {reason}"
        for row, reason in reasons.items()
    }


def _waived(offer: Offer, rule: PerInstancePrice) -> Offer:
    if rule.finding(offer):
        return offer.model_copy(update={"waiver": "Accepted from the feed by a maintainer."})
    return offer


def _standing(history: Sequence[Offer]) -> list[Offer]:
    newest = max((offer.last_seen for offer in history), default=date.min)
    return [old for old in history if not old.ended and newest - old.last_seen <= SHELF_LIFE]


def _misdated(day: date, history: Sequence[Offer], today: date) -> str | None:
    newest = max((offer.last_seen for offer in history), default=day)
    if day < newest:
        return f"the snapshot of {day} is older than the history's {newest}; import a newer one"
    if day - today > MAX_LEAD:
        # It would age out every true price, and make each true snapshot look old.
        return f"the snapshot is dated {day}, in the future; check the feed and the clock"
    return None


def _shrunken(count: int, before: int) -> str | None:
    if before - count <= MAX_LOST_SHARE * before:
        return None
    return (
        f"the feed has shrunk to {count} usable offers from {before}; "
        "if they are really gone, use --force"
    )
