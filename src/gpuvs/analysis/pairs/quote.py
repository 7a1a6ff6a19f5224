"""The price that a pair's buyer pays for each side."""

from collections.abc import Sequence
from dataclasses import dataclass

from gpuvs.analysis.market.cost import Mode, Row
from gpuvs.analysis.market.prices import Rent
from gpuvs.analysis.pairs.matrix import Decision
from gpuvs.analysis.pairs.pick import far_apart, purchases
from gpuvs.analysis.profile import Profile
from gpuvs.analysis.thresholds import Thresholds
from gpuvs.catalogue.records.gpu import SIZE, Gpu
from gpuvs.catalogue.records.price import Purchase

#: Chosen: a smaller gap between prices from different times may be the market's doing.
_MARKET_SWING = 1.3


@dataclass(frozen=True, slots=True)
class Quote:
    """What this buyer pays for one card, or for a machine in one of its sizes."""

    gpu: Gpu
    mode: Mode
    usd: float
    whole_usd: float
    """With the computer that a bought card needs around it."""
    rent: Rent | None = None
    purchase: Purchase | None = None


def quotes(
    a: Profile, b: Profile, mode: Mode, rows: Sequence[Decision], thresholds: Thresholds
) -> tuple[Quote | None, Quote | None]:
    """Both in the buyer's mode, in one size and on one basis where that can be."""
    ours, theirs = _sizes(a, rows), _sizes(b, rows)
    shared = max(ours.keys() & theirs.keys(), default=None)
    sides = [sizes[shared or next(iter(sizes))] for sizes in (ours, theirs)]
    found = []
    for side, bought in zip(sides, purchases(sides[0].prices, sides[1].prices), strict=True):
        gpu, rent = side.gpu, side.prices.rent
        host = 0 if gpu.is_computer else thresholds.host_usd
        rented = Quote(gpu, "rent", rent.median, rent.median, rent=rent) if rent else None
        owned = (
            Quote(gpu, "buy", bought.usd, bought.usd + host, purchase=bought) if bought else None
        )
        found.append((rented or owned) if mode == "rent" else (owned or rented))
    return found[0], found[1]


def _sizes(side: Profile, rows: Sequence[Decision]) -> dict[float, Row | Profile]:
    """The sizes that the buyer's jobs call for, the first job's first, as far as they are sold."""
    options: list[Row | Profile] = [*(side.standings[row.workload.id] for row in rows), side]
    sold = [option for option in options if option.prices.purchase] or options
    return {option.gpu.numbers[SIZE]: option for option in sold}


def is_cheaper(ours: Quote | None, theirs: Quote | None, margin: float) -> bool:
    if not (ours and theirs and ours.mode == theirs.mode):
        return False
    if ours.purchase and theirs.purchase and far_apart(ours.purchase, theirs.purchase):
        margin = max(margin, _MARKET_SWING)
    return theirs.whole_usd - ours.whole_usd >= ours.usd * (margin - 1)
