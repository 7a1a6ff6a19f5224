"""Adds a feed's snapshot to its history, unless it looks broken."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from datetime import date, timedelta
from statistics import median

from gpuvs.catalogue.checks.prices import RULE, PerInstancePrice
from gpuvs.catalogue.records.price import Offer
from gpuvs.importers.plan import ImportPlan, Skipped
from gpuvs.importers.prices import history as histories
from gpuvs.importers.prices.doubts import MAX_MOVE, Doubts, is_wild
from gpuvs.importers.prices.listings import Providers, to_offers
from gpuvs.importers.prices.snapshot import Snapshot
from gpuvs.importers.project import ProjectData
from gpuvs.importers.rewriting import rewritten

#: A feed's clock may be in another time zone.
MAX_CLOCK_LEAD = timedelta(days=1)
HELD_UNTIL = "it is accepted if it lasts for a week, or now with --force"


def plan_feed(snapshot: Snapshot, project: ProjectData, force: bool) -> ImportPlan:
    """`force` accepts wild prices and a shrunken feed at once, but never a wrong date."""
    catalogue, feed = project.catalogue, project.feed(snapshot.feed)
    history = [offer for offer in catalogue.offers if offer.sheet == feed.id]
    if _newest(history) - project.today > MAX_CLOCK_LEAD:
        history = histories.before(history, min(snapshot.day, project.today))
    offers, skipped = to_offers(snapshot, catalogue)
    # The snapshot's own offers count in the yardstick only when it is the baseline itself.
    known = catalogue.offers if history else (*catalogue.offers, *offers.values())
    rule = PerInstancePrice(known, catalogue.feeds, catalogue.names)
    doubts = Doubts(feed.id, project.held, snapshot.day, force)
    wild = dict(_wild(offers, history, rule, snapshot.day))
    held = {
        row: f"{_name(offers[row])}: {why}"
        for row, why in wild.items()
        if not doubts.believes(" ".join(map(str, offers[row].key)), offers[row].usd_per_gpu_hour)
    }
    accepted = [_waived(offer, rule) for row, offer in offers.items() if row not in held]
    skipped += [Skipped(row, f"{why}; {HELD_UNTIL}") for row, why in held.items()]

    providers = Providers(feed, catalogue)
    reporting = {providers.find(provider).casefold() for provider in snapshot.reporting}
    extended = histories.extend(history, accepted, reporting, {offers[row].key for row in held})
    extended = histories.bounded(extended, feed.baseline)
    notes = [f"Held back {why}." for why in held.values()]
    if silent := sorted(
        {o.provider for o in extended if not o.ended and o.key[0] not in reporting}
    ):
        notes.append(f"No complete list from {', '.join(silent)}; the last prices stay for now.")
    newest = _newest(history)
    last_count = sum(not offer.ended and offer.last_seen == newest for offer in history)
    misdated = wrong_date(snapshot.day, newest, project.today)
    refusal = misdated or doubts.refusal(len(offers), len(wild), last_count)
    path = f"prices/{feed.id}.csv"
    return ImportPlan(
        kind="offers",
        records=[histories.record(offer) for offer in accepted],
        files={path: rewritten(project, path, histories.sheet_file(extended), histories.COLUMNS)},
        skipped=sorted(skipped),
        notes=notes,
        refusal=refusal,
        held={} if misdated else doubts.files(),
    )


def wrong_date(day: date, newest: date, today: date) -> str | None:
    if day - today > MAX_CLOCK_LEAD:
        # It would age out every true price, and make each true snapshot look old.
        return f"the snapshot is dated {day}, in the future; check the feed and the clock"
    if day < newest:
        return f"the snapshot of {day} is older than the history's {newest}; import a newer one"
    return None


def _wild(
    offers: Mapping[int, Offer], history: Sequence[Offer], rule: PerInstancePrice, day: date
) -> Iterator[tuple[int, str]]:
    """By row, why a price is doubted. A second import of the snapshot finds the same."""
    by_age = sorted(history, key=lambda old: (not old.ended, old.last_seen))
    last = {old.key: old for old in by_age}
    usual: dict[tuple[str, str], dict[str, float]] = defaultdict(dict)
    for old in by_age:
        if old.first_seen < day:
            usual[old.gpu, old.billing][old.provider] = old.usd_per_gpu_hour
    for row, offer in offers.items():
        price, before = offer.usd_per_gpu_hour, last.get(offer.key)
        others = usual[offer.gpu, offer.billing].values()
        if before and is_wild(price, before.usd_per_gpu_hour):
            yield row, f"${price:g} is a wild move from ${before.usd_per_gpu_hour:g}"
        elif (finding := rule.finding(offer)) and not (before and before.waiver):
            yield row, f"{finding} (rule {RULE})"
        elif not before and others and price * MAX_MOVE < median(others):
            yield row, f"${price:g} is far below the usual ${median(others):g}"


def _waived(offer: Offer, rule: PerInstancePrice) -> Offer:
    if rule.finding(offer):
        return offer.model_copy(update={"waiver": "It lasted in the feed, or was forced in."})
    return offer


def _name(offer: Offer) -> str:
    return f"{offer.provider} {offer.gpu} {offer.billing}"


def _newest(history: Sequence[Offer]) -> date:
    return max((offer.last_seen for offer in history), default=date.min)
