"""Which of two set-ups is faster, and which does the work for less. Both are rows of a ranking."""

from dataclasses import dataclass
from statistics import median
from typing import Literal

from gpuvs.analysis.caveats import Caveat, Order, gravity
from gpuvs.analysis.market.cost import Row, outlay_usd
from gpuvs.analysis.market.prices import Prices, like_for_like
from gpuvs.analysis.speed import Ratio, Speed
from gpuvs.analysis.survey import Survey
from gpuvs.analysis.thresholds import Thresholds
from gpuvs.catalogue.records.price import Purchase
from gpuvs.catalogue.records.workload import Trait
from gpuvs.files.period import first_day

#: `probable` means that the range includes 1, or that a caveat casts doubt.
Outcome = Literal["clear", "probable", "same", "only", "neither", "unknown"]
Basis = Literal["speed", "fit", "support", "features"]

#: Chosen: a purchase price is dated by its month, and the market moves within a season.
SAME_MARKET_DAYS = 75


@dataclass(frozen=True, slots=True)
class Pick:
    outcome: Outcome
    basis: Basis
    ahead: Row
    """The winner; without one, the side that the evidence leans to."""
    behind: Row
    ratio: Ratio | None = None
    """`ahead`'s speed over `behind`'s or, for value, how many times as much `behind` costs."""
    traits: tuple[Trait, ...] = ()
    """The features that decided."""

    @property
    def winner(self) -> Row | None:
        return self.ahead if self.outcome in ("clear", "probable", "only") else None

    @property
    def lead(self) -> float:
        return self.ratio.mid if self.ratio else 1


def faster(survey: Survey, a: Row, b: Row) -> Pick:
    """Does the software run, does the job fit, and then which is faster."""
    first, second = _in_order(a, b)
    if first.estimate.obstacle or second.estimate.obstacle:
        return _by_obstacle(first, second)
    if first.estimate.traits:
        return _by_features(first, second)
    found = by_speeds(survey, first, second, first.speed, second.speed)
    return found or Pick("unknown", "speed", first, second)


def by_speeds(
    survey: Survey, a: Row, b: Row, ours: Speed | None, theirs: Speed | None
) -> Pick | None:
    if not (ours and theirs):
        return None
    ratio = survey.assessor.speeds.ratio(ours, theirs)
    return _by_ratio(a, b, ratio, survey.thresholds.too_close, "speed")


def better_value(survey: Survey, a: Row, b: Row) -> Pick | None:
    """By the rent for the same work, or by speed for the price of the whole machine."""
    first, second = _in_order(a, b)
    speed, other_speed = first.speed, second.speed
    if not (speed and other_speed):
        return None
    ours, theirs, doubted = first.usd, second.usd, False
    if ours and theirs and first.mode == "buy":
        one, other = purchases(first.prices, second.prices)
        ours = outlay_usd(first.estimate.setup, one, survey.thresholds)
        theirs = outlay_usd(second.estimate.setup, other, survey.thresholds)
        doubted = bool(one and other and far_apart(one, other))
    if not (ours and theirs):
        return None
    ratio = survey.assessor.speeds.ratio(speed, other_speed).times(theirs / ours)
    return _by_ratio(first, second, ratio, survey.thresholds.better_value, "price", doubted)


def providers_disagree(value: Pick) -> bool:
    """Among the providers that rent both, the other card is the cheaper for the work."""
    ahead, behind = value.ahead.prices.rent, value.behind.prices.rent
    if value.winner is None or value.ahead.mode != "rent" or not (ahead and behind):
        return False
    shared = ahead.by_provider.keys() & behind.by_provider.keys()
    ratios = [behind.by_provider[provider] / ahead.by_provider[provider] for provider in shared]
    return bool(ratios) and value.lead * median(ratios) < behind.median / ahead.median


def purchases(a: Prices, b: Prices) -> tuple[Purchase | None, Purchase | None]:
    """On one basis where that can be, but a launch price never displaces one of today."""
    alike = like_for_like(a, b)
    return alike if alike and alike[0].condition != "launch" else (a.purchase, b.purchase)


def outlays(a: Row, b: Row, thresholds: Thresholds) -> tuple[float | None, float | None]:
    ours, theirs = purchases(a.prices, b.prices)
    return (
        outlay_usd(a.estimate.setup, ours, thresholds),
        outlay_usd(b.estimate.setup, theirs, thresholds),
    )


def far_apart(one: Purchase, other: Purchase) -> bool:
    """The market may have moved between the two, as it has since any launch."""
    days = abs((first_day(one.date) - first_day(other.date)).days)
    return days > SAME_MARKET_DAYS or "launch" in (one.condition, other.condition)


def _in_order(a: Row, b: Row) -> tuple[Row, Row]:
    """Deciding in one fixed order makes swapping the two an exact mirror, ties included."""
    return (a, b) if a.gpu.id <= b.gpu.id else (b, a)


def _by_ratio(
    a: Row, b: Row, ratio: Ratio, margin: float, order: Order, doubted: bool = False
) -> Pick:
    ahead, behind, lead = (a, b, ratio) if ratio.mid >= 1 else (b, a, ratio.inverse())
    if lead.mid <= margin:
        return Pick("same", "speed", ahead, behind, lead)
    # Where its caveat puts it behind in that ranking, the pair must not be sure of it.
    doubted = (
        doubted
        or lead.low < 1
        or gravity(ahead.caveats, order) > gravity(behind.caveats, order)
        or Caveat.UNMEASURED_VENDOR in a.caveats + b.caveats
    )
    return Pick("probable" if doubted else "clear", "speed", ahead, behind, lead)


def _by_obstacle(first: Row, second: Row) -> Pick:
    ahead, behind = (second, first) if first.estimate.obstacle else (first, second)
    basis: Basis = "fit" if behind.estimate.obstacle == "memory" else "support"
    if ahead.estimate.obstacle:
        return Pick("neither", basis, ahead, behind)
    doubted = Caveat.UNCONFIRMED_SUPPORT in ahead.caveats
    return Pick("unknown" if doubted else "only", basis, ahead, behind)


def _by_features(first: Row, second: Row) -> Pick:
    def having(row: Row, state: bool) -> list[Trait]:
        return [trait for trait, has in row.estimate.traits.items() if has is state]

    for ahead, behind in ((first, second), (second, first)):
        gains = tuple(trait for trait in having(ahead, True) if trait in having(behind, False))
        if gains and set(having(ahead, False)) <= set(having(behind, False)):
            return Pick("clear", "features", ahead, behind, traits=gains)
    if having(first, False) and having(second, False):
        return Pick("neither", "features", first, second)
    known = None not in (*first.estimate.traits.values(), *second.estimate.traits.values())
    return Pick("same" if known else "unknown", "features", first, second)
