"""How on-demand rents have moved."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date

from gpuvs.analysis.market.rents import Ageing
from gpuvs.catalogue.records.price import Offer


@dataclass(frozen=True)
class PricePoint:
    """On-demand rents from one day until the next point."""

    day: date
    lowest: float
    median: float
    providers: int


def histories(
    offers: Mapping[str, Sequence[Offer]], ageing: Ageing
) -> dict[str, tuple[PricePoint, ...]]:
    """By key, the rents on each day that they changed, and on the last day known.

    Only days on which a price was seen count: between two snapshots nothing is known.
    """
    import pandas as pd

    seen: dict[str, set[date]] = defaultdict(set)
    for listed in offers.values():
        for offer in listed:
            seen[offer.sheet] |= {offer.first_seen, offer.last_seen}
    days_of = {sheet: sorted(days) for sheet, days in seen.items()}
    rows = []
    for key, listed in offers.items():
        days = sorted(set().union(*(seen[sheet] for sheet in {o.sheet for o in listed})))
        for offer in listed:
            until = _until(offer, listed, days_of[offer.sheet], ageing)
            price = offer.provider.casefold(), offer.sheet, offer.usd_per_gpu_hour
            fed = offer.sheet in ageing.feed_days
            rows += [
                (key, day, *price, min(day, offer.last_seen).toordinal(), fed)
                for day in days[bisect_left(days, offer.first_seen) : bisect_left(days, until)]
            ]
    if not rows:
        return {}
    table = pd.DataFrame(rows, columns=["key", "day", "provider", "sheet", "usd", "seen", "fed"])
    # The rules of `rents`, for each day.
    newest = (table["seen"] * table["fed"]).groupby([table["key"], table["day"]]).transform("max")
    table = table[newest - table["seen"] <= ageing.max_age.days]
    seller = ["key", "day", "provider"]
    last_sheet = table.sort_values(["seen", "sheet"]).groupby(seller)["sheet"].transform("last")
    lowest = table[table["sheet"].eq(last_sheet)].groupby(seller)["usd"].min()
    daily = lowest.groupby(["key", "day"]).agg(["min", "median", "size"])
    by_key = daily.groupby("key")
    kept = daily[daily.ne(by_key.shift()).any(axis=1) | by_key.cumcount(ascending=False).eq(0)]
    points: dict[str, list[PricePoint]] = defaultdict(list)
    for key, *point in kept.reset_index().itertuples(index=False):
        points[key].append(PricePoint(*point))
    return {key: tuple(found) for key, found in points.items()}


def _until(offer: Offer, others: Sequence[Offer], days: Sequence[date], ageing: Ageing) -> date:
    """The first day on which the offer no longer stood. `days` are those of its sheet."""
    if ageing.stands(offer):
        return date.max
    if offer.sheet not in ageing.feed_days:
        later = (o for o in others if o.sheet == offer.sheet and o.first_seen > offer.first_seen)
        if replaced := [other.first_seen for other in later if other.key == offer.key]:
            return min(replaced)
    last = offer.last_seen if offer.ended else offer.last_seen + ageing.max_age
    return next(iter(days[bisect_right(days, last) :]), date.max)
