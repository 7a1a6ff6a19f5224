"""The decision matrix: who is asking about a pair, and the picks for each workload."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from gpuvs.analysis.caveats import Caveat
from gpuvs.analysis.market.cost import Mode, Row
from gpuvs.analysis.pairs.pick import Pick, better_value, by_speeds, faster
from gpuvs.analysis.profile import Profile
from gpuvs.analysis.survey import Survey
from gpuvs.analysis.work import Work
from gpuvs.catalogue.plan import Plan
from gpuvs.catalogue.records.gpu import Audience
from gpuvs.catalogue.records.workload import Workload

#: The rows that a page shows before the rest is unfolded.
MAIN_ROWS = 6
#: Nobody chooses a card for work in which it has one of these.
IMPRACTICAL = {
    Caveat.NO_FAST_LINK,
    Caveat.TOO_SLOW,
    Caveat.UNCONFIRMED_SUPPORT,
    Caveat.UNMEASURED_VENDOR,
}


@dataclass(frozen=True, slots=True)
class Buyer:
    """Whoever weighs these two GPUs against each other."""

    kind: Literal["desk", "datacenter", "mixed"]
    audience: Audience
    """Whose workloads the pair is judged by."""
    mode: Mode


@dataclass(frozen=True, slots=True, eq=False)
class Decision:
    workload: Workload
    a: Row
    """Each side's smallest set-up, priced for the pair's buyer."""
    b: Row
    faster: Pick
    prompt: Pick | None
    """Which reads a lone user's prompt faster."""
    rent: Pick | None
    buy: Pick | None

    @property
    def value(self) -> Pick | None:
        return self.rent if self.a.mode == "rent" else self.buy

    @property
    def comparable(self) -> bool:
        """It has a ratio that more cards do not explain, nor a guess at a vendor's speed."""
        pick = self.faster
        if pick.ratio is None:
            return False
        fewer = pick.winner is not None and pick.ahead.count < pick.behind.count
        untried = Caveat.UNMEASURED_VENDOR in (*self.a.caveats, *self.b.caveats)
        return (self.same_count or fewer) and not (untried and pick.ratio.low < 1)

    @property
    def same_count(self) -> bool:
        return self.a.count == self.b.count


def buyer_of(a: Profile, b: Profile) -> Buyer:
    """A desk card and a data-centre card meet where both are rented, or else at a desk."""
    rented = bool(a.prices.rent and b.prices.rent)
    bought = bool(a.prices.purchase and b.prices.purchase)
    ours, theirs = a.gpu.audiences[0], b.gpu.audiences[0]
    audience: Audience = ours if ours == theirs else "datacenter" if rented else "desk"
    buys = (bought or not rented) if audience == "desk" else (bought and not rented)
    return Buyer(ours if ours == theirs else "mixed", audience, "buy" if buys else "rent")


def decide(survey: Survey, work: Work, a: Profile, b: Profile, mode: Mode) -> Decision:
    assert work.workload, "a matrix has a row for each workload"
    key = work.workload.id
    rented, bought = (a.standings[key], b.standings[key]), (a.to_buy[key], b.to_buy[key])
    ours, theirs = rented if mode == "rent" else bought
    alone = isinstance(work.plan, Plan) and work.plan.job.batch == 1
    prompts = ours.estimate.speeds.prompt, theirs.estimate.speeds.prompt
    return Decision(
        work.workload,
        ours,
        theirs,
        faster=faster(survey, ours, theirs),
        prompt=by_speeds(survey, ours, theirs, *prompts) if alone else None,
        rent=better_value(survey, *rented),
        buy=better_value(survey, *bought),
    )


def main_rows(matrix: Sequence[Decision], buyer: Buyer) -> tuple[list[Decision], list[Decision]]:
    """The buyer's own workloads that one of the two is really chosen for; and, where those are
    few, the nearest others, which fill the table but do not argue."""

    def suits(row: Row) -> bool:
        most = 1 if buyer.audience == "desk" else row.count
        return not (row.estimate.obstacle or row.count > most or IMPRACTICAL & set(row.caveats))

    def remoteness(row: Decision) -> tuple[bool, bool, bool]:
        suited = suits(row.a) or suits(row.b)
        return bool(row.workload.traits), not suited, buyer.audience not in row.workload.audiences

    remote = {row: remoteness(row) for row in matrix}
    nearest = sorted(matrix, key=remote.__getitem__)[:MAIN_ROWS]
    own = [row for row in nearest if remote[row] == remote[nearest[0]]]
    return own, nearest[len(own) : MAIN_ROWS - 1]
