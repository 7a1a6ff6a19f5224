"""The object behind a pair page and `gpuvs compare`."""

from collections.abc import Mapping
from dataclasses import dataclass

from gpuvs.analysis.decision import Decision, decide
from gpuvs.analysis.difference import Difference, differences
from gpuvs.analysis.matchup import Matchup, matchups
from gpuvs.analysis.profile import Profile
from gpuvs.analysis.survey import Survey, survey_of
from gpuvs.analysis.two_for_one import TwoForOne, two_for_one
from gpuvs.analysis.verdict import Verdict, verdict
from gpuvs.catalogue.catalogue import Catalogue
from gpuvs.catalogue.records.gpu import Gpu
from gpuvs.errors import GpuvsError


@dataclass(frozen=True, eq=False)
class Comparison:
    a: Profile
    b: Profile
    verdict: Verdict
    matrix: tuple[Decision, ...]
    differences: Mapping[str, Difference]
    """By specification key, such as `memory.bandwidth_gb_s`."""
    matchups: tuple[Matchup, ...]
    two_for_one: TwoForOne | None
    assumed: Mapping[str, Gpu]
    """Names that could mean several variants, with the one that was taken."""


def compare(catalogue: Catalogue, a: str, b: str) -> Comparison:
    """Compare two GPUs given by id or name. A family's name means its default variant."""
    return compare_named(survey_of(catalogue), a, b)


def compare_named(survey: Survey, a: str, b: str) -> Comparison:
    matches = {name: survey.catalogue.find(name) for name in (a, b)}
    first, second = matches[a].likeliest, matches[b].likeliest
    if first is second:
        raise GpuvsError(f"{a!r} and {b!r} both mean {first.id}; name two different GPUs")
    assumed = {name: match.likeliest for name, match in matches.items() if not match.exact}
    return comparison(survey, first, second, assumed)


def comparison(
    survey: Survey, gpu_a: Gpu, gpu_b: Gpu, assumed: Mapping[str, Gpu] | None = None
) -> Comparison:
    catalogue, thresholds = survey.catalogue, survey.thresholds
    a, b = survey.profile(gpu_a), survey.profile(gpu_b)
    matrix = tuple(
        decide(catalogue, a.standings[workload], b.standings[workload], thresholds)
        for workload in catalogue.workloads
    )
    gaps = differences(a.gpu, b.gpu)
    return Comparison(
        a=a,
        b=b,
        verdict=verdict(a, b, matrix, gaps, thresholds),
        matrix=matrix,
        differences=gaps,
        matchups=matchups(catalogue, a, b, thresholds),
        two_for_one=two_for_one(a, b),
        assumed=assumed or {},
    )
