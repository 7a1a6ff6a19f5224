"""The object behind a pair page and `gpuvs compare`."""

from collections.abc import Mapping
from dataclasses import dataclass

from gpuvs.analysis.pairs.difference import Difference, differences
from gpuvs.analysis.pairs.matchup import Matchup, matchups
from gpuvs.analysis.pairs.matrix import Buyer, Decision, buyer_of, decide, main_rows
from gpuvs.analysis.pairs.two_for_one import TwoForOne, two_for_one
from gpuvs.analysis.pairs.verdict import Verdict, verdict
from gpuvs.analysis.profile import Profile
from gpuvs.analysis.survey import Survey
from gpuvs.catalogue.records.gpu import Gpu


@dataclass(frozen=True, eq=False, repr=False)
class Comparison:
    a: Profile
    b: Profile
    buyer: Buyer
    verdict: Verdict
    matrix: tuple[Decision, ...]
    """Every workload, in the catalogue's order."""
    main: tuple[Decision, ...]
    """The rows that concern the buyer."""
    differences: Mapping[str, Difference]
    """By specification key, such as `memory.bandwidth_gb_s`."""
    matchups: tuple[Matchup, ...]
    two_for_one: TwoForOne | None
    assumed: Mapping[str, Gpu]
    """Names that could mean several variants, with the one that was taken."""

    def __repr__(self) -> str:
        return f"<Comparison of {self.a.gpu.id} and {self.b.gpu.id}: {self.verdict.shape}>"


def comparison(
    survey: Survey, gpu_a: Gpu, gpu_b: Gpu, assumed: Mapping[str, Gpu] | None = None
) -> Comparison:
    a, b = survey.profile(gpu_a), survey.profile(gpu_b)
    buyer = buyer_of(a, b)
    matrix = [decide(survey, work, a, b, buyer.mode) for work in survey.workloads.values()]
    own, nearest = main_rows(matrix, buyer)
    return Comparison(
        a=a,
        b=b,
        buyer=buyer,
        verdict=verdict(a, b, buyer, own, survey.thresholds),
        matrix=tuple(matrix),
        main=(*own, *nearest),
        differences=differences(a.gpu, b.gpu),
        matchups=matchups(survey.catalogue, a, b, survey.thresholds),
        two_for_one=two_for_one(a, b, buyer),
        assumed=assumed or {},
    )
