"""One audience's answer for one piece of work: its rankings, and their three picks."""

from dataclasses import dataclass
from functools import cached_property
from typing import get_args

from gpuvs.analysis.caveats import Caveat, Order, gravity
from gpuvs.analysis.market.cost import Mode, Row
from gpuvs.analysis.rankings.rank import Ranking, rank, rows_for
from gpuvs.analysis.sizing.capacity import usable_gib
from gpuvs.analysis.survey import Survey
from gpuvs.analysis.work import Work
from gpuvs.catalogue.records.gpu import Audience

#: Round sums that people ask about, for a whole machine.
_BUDGETS_USD = (1500, 2000, 3000, 5000, 10_000, 20_000)
#: Chosen: a smaller gain in speed is within the error of the estimates.
_WORTH_A_LARGER_BUDGET = 1.1
#: Chosen: a card this many times slower than the pick for most people is not worth naming.
_WORKS_IN_NAME_ONLY = 20
_USUAL_MODES: dict[Audience, tuple[Mode, Mode]] = {
    "desk": ("buy", "rent"),
    "datacenter": ("rent", "buy"),
}


class _Rankings(dict[Order, Ranking]):
    """Each order is sorted when it is first read, as most pages read only some."""

    def __init__(self, rows: list[Row]) -> None:
        self._rows = rows

    def __missing__(self, by: Order) -> Ranking:
        return self.setdefault(by, rank(self._rows, by))


@dataclass(frozen=True, eq=False)
class Advice:
    work: Work
    audience: Audience
    mode: Mode
    rankings: _Rankings

    @property
    def listed(self) -> Ranking:
        """The ranking that a page prints whole."""
        by_features = self.work.workload is not None and self.work.workload.traits
        return self.rankings["features" if by_features else "speed"]

    @cached_property
    def picks(self) -> dict[Order, Row]:
        """For most people, the cheapest that works, and the fastest, as far as they are known."""
        # Under a load, more replicas are always faster, so the fastest is only the largest bill.
        orders: tuple[Order, ...] = (
            ("value", "price") if self.work.service else ("value", "price", "speed")
        )
        picks = {by: row for by in orders if (row := self.rankings[by].pick)}
        if "value" in picks:
            cheapest, usual = picks["price"].speed, picks["value"].speed
            if cheapest and usual and cheapest.mid * _WORKS_IN_NAME_ONLY < usual.mid:
                del picks["price"]
        return picks

    @property
    def smallest(self) -> Row | None:
        """The fewest cards, and then the least memory that can be had without a catch."""
        return min(
            self.rankings["price"] if self.work.service else self.listed,
            key=lambda row: (row.total_count, gravity(row.caveats, "price"), usable_gib(row.gpu)),
            default=None,
        )

    @property
    def by_budget(self) -> list[tuple[int, Row]]:
        """The fastest set-up that each budget buys at today's prices, where that is a gain."""
        picks: list[tuple[int, Row]] = []
        to_beat = 0.0
        sold = [row for row in self.listed if Caveat.LAUNCH_PRICE not in row.caveats]
        for budget in _BUDGETS_USD if self.mode == "buy" else ():
            fastest = rank(sold, "speed", budget).pick
            if fastest and fastest.speed and fastest.speed.mid > to_beat:
                picks.append((budget, fastest))
                to_beat = fastest.speed.mid * _WORTH_A_LARGER_BUDGET
        return picks


def advice(survey: Survey, work: Work, audience: Audience) -> Advice:
    mode = usual_mode(survey, audience)
    return Advice(work, audience, mode, _Rankings(rows_for(survey, work, mode, audience)))


def advice_by_audience(survey: Survey, work: Work, wanted: tuple[Audience, ...]) -> list[Advice]:
    """For each wanted audience that has cards here; on a site with none, for those that have."""
    present = [
        audience
        for audience in get_args(Audience)
        if any(audience in gpu.audiences for gpu in survey.catalogue.gpus.values())
    ]
    chosen = [audience for audience in wanted if audience in present] or present
    return [advice(survey, work, audience) for audience in chosen]


def usual_mode(survey: Survey, audience: Audience) -> Mode:
    """Desk machines are bought and servers rented, unless the site has only the other prices."""
    usual, other = _USUAL_MODES[audience]
    has = {"rent": survey.catalogue.offers, "buy": survey.catalogue.purchases}
    return other if has[other] and not has[usual] else usual
