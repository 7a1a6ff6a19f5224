"""One row of a decision matrix."""

from dataclasses import dataclass
from typing import Literal

from gpuvs.analysis.pick import Pick, pick
from gpuvs.analysis.standing import Standing
from gpuvs.analysis.thresholds import Thresholds
from gpuvs.analysis.value import Evidence, Value, evidence, to_buy, to_rent
from gpuvs.catalogue.catalogue import Catalogue
from gpuvs.catalogue.records.gpu import SIZE
from gpuvs.catalogue.records.workload import Workload

Leaning = Literal[
    "only",
    "equipped",
    "faster",
    "cheaper-rent",
    "cheaper-median",
    "fewer-cards",
    "break-even",
    "cheaper-buy",
    "limit",
    "memory",
    "hourly",
]


@dataclass(frozen=True, slots=True)
class Decision:
    workload: Workload
    a: Standing
    b: Standing
    faster: Pick
    evidence: Evidence | None
    """The speeds that a cost can rest on."""
    rent: Value | None
    buy: Value | None

    @property
    def value(self) -> Value | None:
        """Renting where both can be rented, or else buying."""
        return self.rent or self.buy

    def leanings(self, side: Standing) -> list[Leaning]:
        """The circumstances in which `side` is the one to take, the strongest two."""
        other = self.b if side is self.a else self.a
        if other.obstacle:
            return ["only"]
        rent, buy, wins = self.rent, self.buy, self.faster.winner is side
        applies: dict[Leaning, object] = {
            "equipped" if self.workload.traits else "faster": wins,
            "cheaper-rent": rent and rent.winner is side,
            "cheaper-median": rent and rent.verdict == "depends" and rent.cheaper is side,
            "fewer-cards": side.cards < other.cards,
            "break-even": rent and rent.dearer is side,
            "cheaper-buy": buy and buy.winner is side and not (rent and rent.winner is side),
            "limit": self.faster.offset and self.faster.offset in self.faster.behind.gpu.numbers,
            "memory": side.gpu.numbers[SIZE] > other.gpu.numbers[SIZE]
            and side.cards == other.cards,
        }
        found = [leaning for leaning, holds in applies.items() if holds][:2]
        ours, theirs = side.prices.rent, other.prices.rent
        return found or (["hourly"] if ours and theirs and ours.median < theirs.median else [])


def decide(catalogue: Catalogue, a: Standing, b: Standing, thresholds: Thresholds) -> Decision:
    faster = pick(catalogue, a, b, thresholds)
    found = evidence(catalogue, faster, thresholds)
    rent = to_rent(found, thresholds) if found else None
    buy = to_buy(found, thresholds) if found else None
    return Decision(a.workload, a, b, faster, found, rent, buy)
