"""All that is worked out for one GPU."""

from collections.abc import Mapping
from dataclasses import dataclass

from gpuvs.analysis.assessment import Assessment
from gpuvs.analysis.market.cost import Row
from gpuvs.analysis.market.ownership import Payback
from gpuvs.analysis.market.prices import Prices
from gpuvs.analysis.sizing.support import Support
from gpuvs.catalogue.records.architecture import Family
from gpuvs.catalogue.records.benchmark import Result
from gpuvs.catalogue.records.example import Example
from gpuvs.catalogue.records.gpu import Gpu
from gpuvs.catalogue.records.workload import Trait


@dataclass(frozen=True, eq=False, repr=False)
class Profile:
    gpu: Gpu
    family: Family | None
    prices: Prices
    payback: Payback | None
    standings: Mapping[str, Row]
    """Its row in each workload's ranking, by the workload's id."""
    to_buy: Mapping[str, Row]
    """The same set-ups, priced for a buyer."""
    examples: Mapping[Example, Assessment]
    """Each well-known job, on the smallest set-up that holds it."""
    software: Mapping[str, Support]
    """Whether each program runs at all, by software id."""
    features: Mapping[str, tuple[Support, ...]]
    """Each program's optional parts, such as its quantisation formats."""
    traits: Mapping[Trait, bool | None]
    results: Mapping[str, Mapping[int, Result]]
    """Every benchmark result, by series id and GPU count."""

    def __repr__(self) -> str:
        return f"<Profile of {self.gpu.id}>"
