"""What a GPU is good and bad for: its place in the rankings that its page links to."""

from collections.abc import Iterable
from dataclasses import dataclass
from operator import ge
from typing import Literal

from gpuvs.analysis.caveats import Caveat, Order, gravity
from gpuvs.analysis.market.cost import Row
from gpuvs.analysis.rankings.advice import Advice
from gpuvs.analysis.rankings.rank import figure

Grade = Literal["good", "fair", "poor", "unable", "unknown"]

#: Chosen: the shares of the best speed and of the best value, either of which makes a card good
#: at the work; and those below both of which it is poor.
_GOOD, _POOR = (0.3, 0.6), (0.1, 0.3)
_DRAWBACKS = {Caveat.NO_FAST_LINK, Caveat.MISSING_FEATURE, Caveat.NEEDS_SERVER}
_BLEMISHES = {Caveat.SUPPORT_ENDING, Caveat.TOO_SLOW, Caveat.PARTIAL_SUPPORT}
_DOUBTS = {Caveat.UNCONFIRMED_SUPPORT, Caveat.UNCONFIRMED_FEATURE, Caveat.UNMEASURED_VENDOR}


@dataclass(frozen=True)
class Strength:
    advice: Advice
    row: Row
    grade: Grade
    place: int | None = None
    """In the ranking that the workload's page lists, unless a caveat has put it behind."""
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
    fastest, best = (picks.get(by) for by in ("speed", "value"))
    for place, row in enumerate(listed, 1):
        picked = tuple(by for by, pick in picks.items() if pick is row)
        shares = None
        if row.speed and fastest and fastest.speed:
            value = figure(best, "value") / figure(row, "value") if best else 0
            shares = row.speed.mid / fastest.speed.mid, value
        placed = row.speed and not gravity(row.caveats, "speed")
        yield Strength(advice, row, _grade(row, picked, shares), place if placed else None, picked)
    yield from (Strength(advice, row, "unable") for row in listed.ruled_out)


def _grade(row: Row, picked: tuple[Order, ...], shares: tuple[float, float] | None) -> Grade:
    caveats = set(row.caveats)
    if caveats & _DRAWBACKS:
        return "fair" if picked else "poor"
    if caveats & _DOUBTS or (shares is None and not row.estimate.traits):
        return "unknown"
    if picked or shares is None or any(map(ge, shares, _GOOD)):
        return "fair" if caveats & _BLEMISHES else "good"
    return "fair" if any(map(ge, shares, _POOR)) else "poor"
