"""Which of two GPUs to pick for a workload. The first rung that gives an answer decides."""

from collections.abc import Iterator, Mapping
from types import MappingProxyType
from typing import Literal, NamedTuple

from gpuvs.analysis.difference import SAME
from gpuvs.analysis.speed import speed_models
from gpuvs.analysis.standing import Standing
from gpuvs.analysis.thresholds import Thresholds
from gpuvs.catalogue.catalogue import Catalogue
from gpuvs.catalogue.checks.specifications import TOLERANCE
from gpuvs.catalogue.records.benchmark import Result, Series
from gpuvs.catalogue.records.gpu import TENSOR
from gpuvs.catalogue.records.workload import Trait

Outcome = Literal["a", "b", "close", "neither", "unknown"]
Rung = Literal["support", "fit", "measured", "estimated", "specification", "features"]

SPEED_RUNGS = ("measured", "estimated", "specification")

#: Chosen: the lead in tensor rate at which offloading may no longer be the slower way.
_OUTRUNS_OFFLOADING = 2


class Ratio(NamedTuple):
    """One speed over another. A measured ratio has no spread."""

    low: float
    mid: float
    high: float

    def inverse(self) -> "Ratio":
        return Ratio(1 / self.high, 1 / self.mid, 1 / self.low)


class Pick(NamedTuple):
    outcome: Outcome
    rung: Rung
    ahead: Standing
    """The winner; without one, the side that the evidence leans to."""
    behind: Standing
    ratio: Ratio | None = None
    """`ahead`'s speed over `behind`'s. Specifications give none."""
    series: Series | None = None
    results: Mapping[str, Result] = MappingProxyType({})
    """The two measured results, by GPU id."""
    figure: str | None = None
    """The key of the specification that decided."""
    offset: str | None = None
    """The key of a specification that kept a lead in `figure` from deciding."""
    traits: tuple[Trait, ...] = ()
    """The features that decided."""

    @property
    def winner(self) -> Standing | None:
        return self.ahead if self.outcome in ("a", "b") else None

    @property
    def tellingness(self) -> tuple[bool, bool, bool, float]:
        """Greatest for the best example of a lead: AI work, measured, and by the widest margin."""
        low = self.ratio.low if self.ratio and not self.by_mlperf else 0
        return low > 0, self.ahead.workload.ai, self.rung == "measured" and not self.proxy, low

    @property
    def by_mlperf(self) -> bool:
        """Its figures may be shown only in the page's own block for them."""
        return self.series is not None and self.series.mlperf is not None

    @property
    def proxy(self) -> bool:
        return self.series is not None and self.series.id in self.ahead.workload.proxies


def pick(catalogue: Catalogue, a: Standing, b: Standing, thresholds: Thresholds) -> Pick:
    """Does the software run, does the job fit, and then which is faster."""
    # Deciding in one fixed order makes swapping the two an exact mirror, ties included.
    first, second = sorted((a, b), key=lambda standing: standing.gpu.id)
    found = (
        _by_obstacle(first, second)
        or _by_traits(first, second)
        or by_measurement(catalogue, first, second, thresholds)
        or _unmeasured(catalogue, first, second, thresholds)
    )
    return found._replace(outcome="b") if found.winner is b else found


def _won(decisive: bool, otherwise: Outcome) -> Outcome:
    """The rungs call any win "a", meaning `ahead`; `pick` then names the side."""
    return "a" if decisive else otherwise


def _by_obstacle(first: Standing, second: Standing) -> Pick | None:
    if not (first.obstacle or second.obstacle):
        return None
    ahead, behind = (second, first) if first.obstacle else (first, second)
    rung: Rung = "fit" if behind.obstacle == "memory" else "support"
    # An image model that does not fit still runs by offloading, which a far faster card can afford.
    offloads = rung == "fit" and ahead.workload.image_model is not None
    outrun = offloads and behind.bounds(TENSOR)[0] > _OUTRUNS_OFFLOADING * ahead.bounds(TENSOR)[1]
    outcome = "neither" if ahead.obstacle else _won(ahead.confirmed and not outrun, "unknown")
    return Pick(outcome, rung, ahead, behind)


def _by_traits(first: Standing, second: Standing) -> Pick | None:
    if not first.traits:
        return None
    for ahead, behind in ((first, second), (second, first)):
        gains = tuple(trait for trait in ahead.has if trait in behind.has_not)
        if gains and set(behind.has) <= set(ahead.has):
            return Pick(_won(ahead.confirmed, "unknown"), "features", ahead, behind, traits=gains)
    if all(first.traits.values()) and all(second.traits.values()):
        return Pick("close", "features", first, second)
    both_lack = first.has_not and second.has_not
    return Pick("neither" if both_lack else "unknown", "features", first, second)


def speed_ratio(series: Series, one: Result, other: Result) -> float | None:
    """How many times as fast `one` is, or `None` where the two may not be divided."""
    if series.comparability == "context" or one.outcome != "ok" or other.outcome != "ok":
        return None
    if one.value is None or other.value is None:
        return None
    return one.value / other.value if series.better == "higher" else other.value / one.value


def by_measurement(
    catalogue: Catalogue, first: Standing, second: Standing, thresholds: Thresholds
) -> Pick | None:
    """The first of the workload's series that holds both."""
    return next(_measurements(catalogue, first, second, thresholds), None)


def dissent(catalogue: Catalogue, faster: Pick, thresholds: Thresholds) -> Pick | None:
    """A later test of the same work that would have picked otherwise."""
    tests = (
        _measurements(catalogue, faster.ahead, faster.behind, thresholds) if faster.series else ()
    )
    others = (test for test in tests if not (test.proxy or test.by_mlperf))
    return next((test for test in others if test.winner not in (None, faster.winner)), None)


def _measurements(
    catalogue: Catalogue, first: Standing, second: Standing, thresholds: Thresholds
) -> Iterator[Pick]:
    """Each series that holds both, at the lowest GPU count that they share."""
    for series_id, ours in first.results.items():
        theirs = second.results.get(series_id, {})
        if first.workload.fewest_cards:
            shared = list(zip(ours.values(), theirs.values(), strict=False))
        else:
            shared = [(ours[count], theirs[count]) for count in ours if count in theirs]
        series = catalogue.series[series_id]
        if shared and (ratio := speed_ratio(series, *shared[0])):
            ahead, behind = (first, second) if ratio >= 1 else (second, first)
            lead = max(ratio, 1 / ratio)
            outcome = _won(lead > thresholds.too_close, "close")
            results = {result.gpu: result for result in shared[0]}
            yield Pick(outcome, "measured", ahead, behind, Ratio(lead, lead, lead), series, results)


def estimated_ratio(catalogue: Catalogue, one: Standing, other: Standing) -> Ratio | None:
    if one.speed is None or other.speed is None:
        return None
    return Ratio(*speed_models(catalogue).ratio(one.speed, other.speed))


def _unmeasured(
    catalogue: Catalogue, first: Standing, second: Standing, thresholds: Thresholds
) -> Pick:
    on_paper = _by_specification(first, second, thresholds)
    pace = first.workload.pace
    ratio = estimated_ratio(catalogue, first, second)
    if not (ratio and pace and pace.estimates == "decide"):
        return on_paper
    ahead, behind = (first, second) if ratio.mid >= 1 else (second, first)
    ratio = ratio if ahead is first else ratio.inverse()
    if ratio.low > SAME and ratio.mid > thresholds.too_close:
        return Pick(_won(ahead.confirmed, "unknown"), "estimated", ahead, behind, ratio)
    if on_paper.winner is ahead or on_paper.outcome == "close":
        return on_paper
    near = ratio.high < thresholds.by_specification_across_vendors
    return Pick("close" if near else "unknown", "estimated", ahead, behind, ratio)


def _by_specification(first: Standing, second: Standing, thresholds: Thresholds) -> Pick:
    workload = first.workload
    if not workload.limits:
        return Pick("unknown", "specification", first, second)
    figure, *others = workload.limits
    ours, theirs = first.bounds(figure), second.bounds(figure)
    ahead, behind = (first, second) if ours[0] >= theirs[0] else (second, first)
    undecided = Pick("unknown", "specification", ahead, behind, figure=figure)
    (high, high_at_most), (low, low_at_most) = sorted((ours, theirs), reverse=True)
    if high != high_at_most or low != low_at_most or not high:
        return undecided

    confirmed = ahead.confirmed and behind.confirmed
    if feature := workload.favours:
        has = ahead.gpu.features[feature], behind.gpu.features[feature]
        if has == (True, False) and confirmed:
            return undecided._replace(outcome="a", traits=(feature,))
        if has == (False, True):
            return undecided._replace(traits=(feature,))

    one_vendor = first.gpu.vendor == second.gpu.vendor
    margin = (
        thresholds.by_specification if one_vendor else thresholds.by_specification_across_vendors
    )
    if high < low * margin:
        alike = all(_within(ahead, behind, key, thresholds.too_close) for key in workload.limits)
        return undecided._replace(outcome="close") if one_vendor and alike else undecided
    for key in others:
        if ahead.bounds(key)[0] * (1 + TOLERANCE) < behind.bounds(key)[1]:
            return undecided._replace(offset=key)
    return undecided._replace(outcome=_won(confirmed, "unknown"))


def _within(one: Standing, other: Standing, key: str, margin: float) -> bool:
    (low, high), (other_low, other_high) = one.bounds(key), other.bounds(key)
    return max(high, other_high) <= margin * min(low, other_low)
