"""What a GPU is good and bad for: its place in the rankings that its page links to."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from gpuvs.analysis.caveats import Caveat, Order
from gpuvs.analysis.market.cost import Row
from gpuvs.analysis.rankings.advice import Advice

Grade = Literal["good", "fair", "poor", "unable", "unknown"]

#: Chosen: the shares of a ranking that count as its front and as its back.
_FRONT, _BACK = 0.3, 0.2
_DRAWBACKS = {Caveat.NO_FAST_LINK, Caveat.TOO_SLOW, Caveat.MISSING_FEATURE, Caveat.NEEDS_SERVER}
_DOUBTS = {Caveat.UNCONFIRMED_SUPPORT, Caveat.UNCONFIRMED_FEATURE}


@dataclass(frozen=True)
class Strength:
    advice: Advice
    row: Row
    grade: Grade
    place: int | None = None
    """In the ranking that the workload's page lists, from 1."""
    picked: tuple[Order, ...] = ()
    """The orders in which it is first."""


def strengths(every: Iterable[Advice]) -> dict[str, list[Strength]]:
    """By GPU id, one for each workload: among its first audience, where that is asked."""
    found: dict[str, dict[object, Strength]] = {}
    for advice in every:
        for strength in _graded(advice):
            gpu = strength.row.gpu
            own = found.setdefault(gpu.id, {})
            if advice.work not in own or advice.audience == gpu.audiences[0]:
                own[advice.work] = strength
    return {gpu: list(own.values()) for gpu, own in found.items()}


def _graded(advice: Advice) -> Iterable[Strength]:
    listed, picks = advice.listed, advice.picks
    timed = [row for row in listed if row.speed]
    by_speed = sorted(timed, key=lambda row: -row.speed.mid if row.speed else 0)
    by_value = [row for row in advice.rankings["value"] if row.usd_per_speed]
    for place, row in enumerate(listed, 1):
        picked = tuple(by for by, pick in picks.items() if pick is row)
        shares = [order.index(row) / len(order) for order in (by_speed, by_value) if row in order]
        grade = _grade(row, bool(picked), min(shares, default=None))
        yield Strength(advice, row, grade, place if row.speed else None, picked)
    yield from (Strength(advice, row, "unable") for row in listed.ruled_out)


def _grade(row: Row, picked: bool, share_ahead: float | None) -> Grade:
    """`share_ahead` is of the other cards, in speed or in value, whichever is kinder."""
    caveats = set(row.caveats)
    if caveats & _DRAWBACKS:
        return "fair" if picked else "poor"
    if caveats & _DOUBTS or (share_ahead is None and not row.estimate.traits):
        return "unknown"
    if picked or share_ahead is None or share_ahead < _FRONT:
        return "fair" if Caveat.SUPPORT_ENDING in caveats else "good"
    return "poor" if share_ahead >= 1 - _BACK else "fair"
