"""Two GPUs' results in the benchmark series that hold them both."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from gpuvs.analysis.profile import Profile
from gpuvs.analysis.thresholds import Thresholds
from gpuvs.catalogue.catalogue import Catalogue
from gpuvs.catalogue.records.benchmark import Result, Series
from gpuvs.catalogue.records.gpu import Gpu


@dataclass(frozen=True, slots=True)
class Heat:
    """The two results at one GPU count."""

    count: int
    a: Result | None
    b: Result | None
    lead: float | None
    """How many times as fast the faster one is. `None` where the two may not be divided."""
    winner: Gpu | None
    """`None` also where the lead is too small to call."""


@dataclass(frozen=True, slots=True)
class Matchup:
    series: Series
    publisher: str
    heats: tuple[Heat, ...]


@dataclass(frozen=True, slots=True)
class Trial:
    """One test behind a pick."""

    series: Series
    publisher: str
    ratio: float
    """The speed of the side that the pick puts ahead, over the other's."""
    dissents: bool
    """It has the other side clearly ahead."""


def trials(found: Sequence[Matchup], evidence: Collection[Series], a_leads: bool) -> list[Trial]:
    """Each of these series that holds both GPUs, at the lowest count that they share."""
    held, wanted = [], {series.id for series in evidence}
    for matchup in (each for each in found if each.series.id in wanted):
        heat = next((heat for heat in matchup.heats if heat.lead), None)
        if heat and heat.a and heat.b:
            sides = (heat.a, heat.b) if a_leads else (heat.b, heat.a)
            ratio = speed_ratio(matchup.series, *sides) or 1
            dissents = ratio < 1 and heat.winner is not None
            held.append(Trial(matchup.series, matchup.publisher, ratio, dissents))
    return held


def matchups(
    catalogue: Catalogue, a: Profile, b: Profile, thresholds: Thresholds
) -> tuple[Matchup, ...]:
    found = []
    for series_id, ours in a.results.items():
        series, theirs = catalogue.series[series_id], b.results.get(series_id)
        if not theirs or not series.on_pair_pages:
            continue
        shared = {n for n in ours if n in theirs and (ours[n].value or theirs[n].value)}
        # Where one card is too small, each side's first count that ran is worth seeing too.
        counts = shared if series.mlperf else shared | _first_run(ours) | _first_run(theirs)
        heats = [
            _heat(series, n, (a.gpu, ours.get(n)), (b.gpu, theirs.get(n)), thresholds)
            for n in sorted(counts)
        ]
        if shared or (heats and not series.mlperf and series.job):
            found.append(Matchup(series, catalogue.sources[series.source].publisher, tuple(heats)))
    return tuple(found)


def speed_ratio(series: Series, one: Result, other: Result) -> float | None:
    """How many times as fast `one` is, or `None` where the two may not be divided."""
    if series.comparability == "context" or one.outcome != "ok" or other.outcome != "ok":
        return None
    if one.value is None or other.value is None:
        return None
    return one.value / other.value if series.better == "higher" else other.value / one.value


def _first_run(results: Mapping[int, Result]) -> set[int]:
    return set([count for count, result in results.items() if result.value][:1])


def _heat(
    series: Series,
    count: int,
    a: tuple[Gpu, Result | None],
    b: tuple[Gpu, Result | None],
    thresholds: Thresholds,
) -> Heat:
    (gpu_a, ours), (gpu_b, theirs) = a, b
    if not (ours and theirs and (ratio := speed_ratio(series, ours, theirs))):
        return Heat(count, ours, theirs, None, None)
    lead = ratio if ratio >= 1 else speed_ratio(series, theirs, ours) or 1
    faster = gpu_a if ratio >= 1 else gpu_b
    return Heat(count, ours, theirs, lead, faster if lead > thresholds.too_close else None)
