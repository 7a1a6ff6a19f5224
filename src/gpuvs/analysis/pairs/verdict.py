"""What each of two GPUs is for: the shape of the headline, and the rows that show it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from gpuvs.analysis.pairs.case import Case, Topic, cases, leading_rows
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


@dataclass(frozen=True, slots=True)
class Aim:
    """What a card is for, in a headline."""

    topic: Topic
    workload: Workload | None


@dataclass(frozen=True, slots=True)
class Verdict:
    shape: Shape
    cases: tuple[Case, Case]
    """In the order of the headline."""
    aims: tuple[Aim, Aim]
    speeds: tuple[Decision, ...]
    """One or two rows, on equal numbers of cards, that show how their speeds compare."""
    cheaper: Case | None
    """The side with the lower price, by any margin, where both are priced in one way."""


def verdict(
    a: Profile, b: Profile, buyer: Buyer, rows: Sequence[Decision], thresholds: Thresholds
) -> Verdict:
    """From the rows of the buyer's own workloads."""
    one, other = cases(a, b, buyer, rows, thresholds)
    cheaper = None
    if one.quote and other.quote and one.quote.mode == other.quote.mode:
        cheaper = one if one.quote.whole_usd <= other.quote.whole_usd else other
    speeds = _telling_rows(rows)
    shape, first = _shape(one, other, cheaper, speeds)
    second = other if first is one else one
    return Verdict(shape, (first, second), _aims(first, second, rows), speeds, cheaper)


def _shape(
    one: Case, other: Case, cheaper: Case | None, speeds: Sequence[Decision]
) -> tuple[Shape, Case]:
    """With the case that the headline names first: the safer, and then the cheaper."""
    first, second = sorted((one, other), key=lambda case: (bool(case.risk), case is not cheaper))
    if second.risk:
        return "split" if second.ability else "outright", first
    if bool(first.ability) == bool(second.ability):
        return "split" if first.ability else "level", first
    strong, weak = (first, second) if first.ability else (second, first)
    least_lead = min((row.faster.lead for row in speeds), default=1)
    if strong.reason("memory") and least_lead >= _OTHER_CLASS:
        return "lopsided", strong
    if not weak.reason("value"):
        return "outright", strong
    return "until-full" if strong.reason("memory") else "split", weak


def _aims(first: Case, second: Case, rows: Sequence[Decision]) -> tuple[Aim, Aim]:
    """The two never name the same workload. Value in every job needs no name."""
    compared = sum(row.value is not None for row in rows)
    ours, theirs = (case.reasons[0] if case.reasons else None for case in (first, second))
    if not (ours and theirs):
        return Aim(ours.topic if ours else "price", None), Aim("price", None)
    taken = next((row.workload for row in theirs.rows), None)
    left = next((row.workload for row in ours.rows if row.workload is not taken), None)
    if ours.topic == "value" and (len(ours.rows) == compared or left is None):
        return Aim("value", None), Aim(theirs.topic, None if theirs.topic == "speed" else taken)
    return Aim(ours.topic, left), Aim(theirs.topic, taken)


def _telling_rows(rows: Sequence[Decision]) -> tuple[Decision, ...]:
    """The buyer's first job, and the leading one whose outcome differs from it most."""
    compared = [row for row in rows if row.faster.ratio and row.same_count]
    if not compared:
        return ()
    first, *rest = compared

    def contrast(row: Decision) -> tuple[bool, float]:
        agrees = row.faster.ahead.gpu.id == first.faster.ahead.gpu.id
        gap = row.faster.lead / first.faster.lead if agrees else row.faster.lead * first.faster.lead
        return row in leading_rows(rows), max(gap, 1 / gap)

    return first, *sorted(rest, key=contrast)[-1:]
