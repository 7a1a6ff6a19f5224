"""What each of two GPUs is for: the shape of the headline, and the rows that show it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from gpuvs.analysis.pairs.case import Case, Reason, cases, leading_rows
from gpuvs.analysis.pairs.matrix import Buyer, Decision
from gpuvs.analysis.profile import Profile
from gpuvs.analysis.thresholds import Thresholds
from gpuvs.catalogue.records.workload import Workload

#: `outright`: one card has the whole case. `lopsided`: they are of different classes.
#: `until-full`: the cheaper one, while the job fits. `split`: each has its work.
#: `level`: nothing but price or small things part them.
Shape = Literal["outright", "lopsided", "until-full", "split", "level"]

#: Chosen: with more memory, a card this many times as fast in every job is in another class.
_OTHER_CLASS = 5
#: Chosen: from here, a lead reads as "times as fast".
_LARGE_LEAD = 1.5


@dataclass(frozen=True, slots=True)
class Aim:
    """What a card is for, in a headline."""

    reason: Reason
    workload: Workload | None


@dataclass(frozen=True, slots=True)
class Verdict:
    shape: Shape
    cases: tuple[Case, Case]
    """In the order of the headline."""
    aims: tuple[Aim, Aim]
    speeds: tuple[Decision, ...]
    """One or two rows that show how their speeds compare."""
    cheaper: Case | None
    """The side with the lower price, by any margin, where both are priced in one way."""

    def against(self, case: Case) -> Case:
        return self.cases[case is self.cases[0]]

    def further_proof(self, speed: Reason) -> Decision:
        """A sure and large lead that `speeds` does not show; failing that, the strongest."""
        fresh = (row for row in speed.rows if row not in self.speeds)
        sure = (row for row in fresh if row.faster.outcome == "clear")
        return next((row for row in sure if row.faster.lead >= _LARGE_LEAD), speed.rows[0])

    @property
    def speed_subject(self) -> str | None:
        """The id of the GPU that is ahead in all of `speeds`, if one is."""
        ahead = {row.faster.ahead.gpu.id if row.faster.winner else None for row in self.speeds}
        return ahead.pop() if len(ahead) == 1 else None


def verdict(
    a: Profile, b: Profile, buyer: Buyer, rows: Sequence[Decision], thresholds: Thresholds
) -> Verdict:
    """From the rows of the buyer's own workloads."""
    one, other = cases(a, b, buyer, rows, thresholds)
    cheaper = None
    if one.quote and other.quote and one.quote.mode == other.quote.mode:
        cheaper = one if one.quote.whole_usd <= other.quote.whole_usd else other
    shape, first = _shape(one, other, cheaper, rows)
    second = other if first is one else one
    aims = _aims(first, second, rows)
    return Verdict(shape, (first, second), aims, _telling_rows(rows, aims), cheaper)


def _shape(
    one: Case, other: Case, cheaper: Case | None, rows: Sequence[Decision]
) -> tuple[Shape, Case]:
    """With the case that the headline names first: the safer, and then the cheaper."""
    first, second = sorted((one, other), key=lambda case: (bool(case.risk), case is not cheaper))
    if second.risk:
        return "split" if second.ability else "outright", first
    leads = [row.faster.lead for row in leading_rows(rows) if row.comparable]
    for case in (first, second):
        if case.reason("memory") and case.reason("speed") and min(leads or [1]) >= _OTHER_CLASS:
            return "lopsided", case
    if bool(first.ability) == bool(second.ability):
        return "split" if first.ability else "level", first
    strong, weak = (first, second) if first.ability else (second, first)
    if not _valued(weak):
        return "outright", strong
    mostly_cheaper = _valued(weak) >= _valued(strong)
    return "until-full" if strong.reason("memory") and mostly_cheaper else "split", weak


def _valued(case: Case) -> int:
    reason = case.reason("value")
    return len(reason.rows) if reason else 0


def _aims(first: Case, second: Case, rows: Sequence[Decision]) -> tuple[Aim, Aim]:
    """The two never name the same workload. Value in every job needs no name."""
    ours, theirs = (
        case.reasons[0] if case.reasons else Reason("price") for case in (first, second)
    )
    taken = next((row.workload for row in theirs.rows), None)
    left = next((row.workload for row in ours.rows if row.workload is not taken), None)
    everywhere = len(ours.rows) == sum(row.value is not None for row in rows)
    if ours.topic == "value" and (everywhere or left is None):
        left, taken = None, None if theirs.topic == "speed" else taken
    return Aim(ours, left), Aim(theirs, taken)


def _telling_rows(rows: Sequence[Decision], aims: Sequence[Aim]) -> tuple[Decision, ...]:
    """The buyer's first job; then one that the headline names, or that differs from it most."""
    compared = [row for row in rows if row.comparable]
    if not compared:
        return ()
    first, *rest = compared
    named, leading = [aim.workload for aim in aims], leading_rows(rows)

    def interest(row: Decision) -> tuple[bool, bool, float]:
        agrees = row.faster.ahead.gpu.id == first.faster.ahead.gpu.id
        gap = row.faster.lead / first.faster.lead if agrees else row.faster.lead * first.faster.lead
        return row.workload in named, row in leading, max(gap, 1 / gap)

    return first, *sorted(rest, key=interest)[-1:]
