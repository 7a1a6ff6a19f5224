"""Every GPU in one workload. Crowns are checked with the rules that decide pairs."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import islice, takewhile

from gpuvs.analysis.decision import Decision, decide
from gpuvs.analysis.pick import by_measurement
from gpuvs.analysis.standing import Standing
from gpuvs.analysis.survey import Survey
from gpuvs.catalogue.gpu import SIZE
from gpuvs.catalogue.workload import Workload

BUDGETS_USD = (500, 1000, 2000, 3000, 5000, 10_000)

_MAX_LEVEL = 3


@dataclass(frozen=True)
class Crown:
    winner: Standing
    level: tuple[Standing, ...]
    """The next in line, where the evidence does not separate them from the winner."""


@dataclass(frozen=True)
class Ranking:
    workload: Workload
    timed: tuple[Standing, ...]
    """Cards with a speed that may rank them, fastest first."""
    untimed: tuple[Standing, ...]
    """The rest that can do the work, by the limiting figure or by features."""
    ruled_out: tuple[Standing, ...]
    fastest: Crown | None
    best_to_rent: Crown | None
    best_to_buy: Crown | None
    by_budget: tuple[tuple[int, Standing], ...]
    """The fastest set-up that each budget buys, host not counted, where that changes."""

    @property
    def able(self) -> tuple[Standing, ...]:
        return self.timed + self.untimed

    @property
    def smallest(self) -> Standing | None:
        """The fewest cards, with the least memory that will do; the faster among equals."""
        usable = (standing for standing in self.able if standing.recommendable)
        return min(usable, key=lambda s: (s.cards, s.gpu.numbers[SIZE]), default=None)

    def roomiest_under(self, budget_usd: float) -> Standing | None:
        """The card with the most memory that the budget buys, the faster among equals."""
        affordable = (s for s in self.timed if s.recommendable and _within(s, budget_usd))
        return max(affordable, key=lambda standing: standing.gpu.numbers[SIZE], default=None)


def rankings(survey: Survey) -> dict[str, Ranking]:
    profiles = survey.profiles
    return {
        workload.id: ranking(survey, workload, [p.standings[workload.id] for p in profiles])
        for workload in survey.catalogue.workloads.values()
    }


def ranking(survey: Survey, workload: Workload, standings: Sequence[Standing]) -> Ranking:
    able = [standing for standing in standings if not standing.obstacle]
    speeds_rank = workload.pace is not None and workload.pace.estimates != "cost-only"
    timed = _by_speed(survey, [s for s in able if s.speed and speeds_rank])
    untimed = _by_paper(survey, [s for s in able if not (s.speed and speeds_rank)])

    def crownable(standing: Standing) -> bool:
        measured = standing.speed is not None and standing.speed.basis == "measured"
        return standing.recommendable and (measured or not workload.crowns_only_measured)

    priced = [s for s in able if s.speed and crownable(s) and s.scales_from(s.speed_cards)]
    to_rent = [s for s in priced if s.prices.rent and s.prices.rent.broad]
    to_rent.sort(key=lambda s: s.usd_per_work or 0)
    to_buy = sorted((s for s in priced if s.outlay_usd), key=_usd_per_speed)
    fastest = [] if workload.traits else [s for s in timed or untimed if crownable(s)]
    return Ranking(
        workload=workload,
        timed=tuple(timed),
        untimed=tuple(untimed),
        ruled_out=tuple(standing for standing in standings if standing.obstacle),
        fastest=_crown(survey, fastest, lambda row: row.faster.winner, prefer_tested=not timed),
        best_to_rent=_crown(survey, to_rent, lambda row: row.rent.winner if row.rent else None),
        best_to_buy=_crown(survey, to_buy, lambda row: row.buy.winner if row.buy else None),
        by_budget=_by_budget([s for s in timed if s.outlay_usd and crownable(s)]),
    )


def _by_budget(fastest_first: Sequence[Standing]) -> tuple[tuple[int, Standing], ...]:
    picks: dict[Standing, int] = {}
    for budget in BUDGETS_USD:
        affordable = (s for s in fastest_first if _within(s, budget))
        if best := next(affordable, None):
            picks.setdefault(best, budget)
    return tuple((budget, standing) for standing, budget in picks.items())


def _within(standing: Standing, budget_usd: float) -> bool:
    return standing.cards_usd is not None and standing.cards_usd < budget_usd


def _usd_per_speed(standing: Standing) -> float:
    """The outlay for each unit of speed, for a standing that has both."""
    return (standing.outlay_usd or 0) / standing.speed.mid if standing.speed else 0


def _crown(
    survey: Survey,
    contenders: Sequence[Standing],
    winner_of: Callable[[Decision], Standing | None],
    *,
    prefer_tested: bool = False,
) -> Crown | None:
    """The first contender that loses on no pair page to another. One alone wins nothing."""

    def beats(one: Standing, other: Standing) -> bool:
        return winner_of(decide(survey.catalogue, one, other, survey.thresholds)) is one

    def unbeaten(contender: Standing) -> bool:
        return not any(beats(rival, contender) for rival in contenders if rival is not contender)

    first = next(filter(unbeaten, contenders), None) if len(contenders) > 1 else None
    if first is None:
        return None
    rest = (rival for rival in contenders if rival is not first)
    level = list(islice(takewhile(lambda rival: not beats(first, rival), rest), _MAX_LEVEL))
    tied = [first, *filter(unbeaten, level)]
    winner = max(tied, key=lambda standing: len(standing.results)) if prefer_tested else first
    others = (rival for rival in (first, *level) if rival is not winner)
    return Crown(winner, tuple(rival for rival in others if not beats(winner, rival)))


def _by_speed(survey: Survey, standings: list[Standing]) -> list[Standing]:
    """Fastest first. Between results too close to call, the better specifications go first."""
    ranked: list[Standing] = []
    for standing in sorted(standings, key=lambda s: (-_mid(s), _paper_key(s))):
        ties = [
            place
            for place, above in enumerate(ranked)
            if _mid(above) <= _mid(standing) * survey.thresholds.too_close
            and _dominates(standing, above)
        ]
        ranked.insert(min(ties, default=len(ranked)), standing)
    return ranked


def _mid(standing: Standing) -> float:
    return standing.speed.mid if standing.speed else 0


def _dominates(one: Standing, other: Standing) -> bool:
    ours, theirs = _paper_key(one)[:-1], _paper_key(other)[:-1]
    return (
        one.gpu.architecture == other.gpu.architecture
        and ours != theirs
        and all(x <= y for x, y in zip(ours, theirs, strict=True))
    )


def _paper_key(standing: Standing) -> tuple[float, ...]:
    """Sorts the best specifications first, and unknown ones last."""
    numbers = standing.gpu.numbers
    traits = [-float(has is True) for has in standing.traits.values()]
    limits = [-numbers.get(key, 0) for key in standing.workload.limits]
    return (sum(traits), *traits, *limits, -numbers[SIZE], standing.cards)


def _by_paper(survey: Survey, standings: list[Standing]) -> list[Standing]:
    """By specifications, except that a card follows every card that has beaten it in a test."""
    waiting = sorted(standings, key=_paper_key)
    measured = [standing for standing in waiting if standing.results]
    beaten_by: dict[Standing, set[Standing]] = {standing: set() for standing in waiting}
    for position, one in enumerate(measured):
        for other in measured[:position]:
            found = by_measurement(survey.catalogue, one, other, survey.thresholds)
            if found and found.winner:
                beaten_by[found.behind].add(found.ahead)
    ranked: dict[Standing, None] = {}
    while waiting:
        # Series can disagree in a circle; the specifications then break it.
        ready = (standing for standing in waiting if beaten_by[standing] <= ranked.keys())
        chosen = next(ready, waiting[0])
        waiting.remove(chosen)
        ranked[chosen] = None
    return list(ranked)
