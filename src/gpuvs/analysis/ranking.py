"""Every GPU in one workload. Crowns are checked with the rules that decide pairs."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import islice, takewhile

from gpuvs.analysis.pick import by_measurement, pick
from gpuvs.analysis.sizing.capacity import is_unified
from gpuvs.analysis.standing import Standing
from gpuvs.analysis.survey import Survey
from gpuvs.analysis.thresholds import Thresholds
from gpuvs.analysis.value import Evidence, Value, evidence, to_buy, to_rent
from gpuvs.catalogue.records.gpu import SIZE
from gpuvs.catalogue.records.workload import Workload

_BUDGETS_USD = (500, 1000, 2000, 3000, 5000, 10_000)
_ASKED_BUDGET_USD = 1000
_MAX_LEVEL = 3


@dataclass(frozen=True)
class Crown:
    winner: Standing
    level: tuple[Standing, ...]
    """The next in line, where the evidence does not separate them from the winner."""


class Ranking:
    """Crowns are worked out when they are first asked for, as some pages show none."""

    def __init__(self, survey: Survey, workload: Workload, standings: Sequence[Standing]) -> None:
        self._survey, self.workload = survey, workload
        able = [standing for standing in standings if not standing.obstacle]
        speeds_rank = workload.pace is not None and workload.pace.estimates != "cost-only"
        #: Cards with a speed that may rank them, fastest first.
        self.timed = _by_speed(survey, [s for s in able if s.speed and speeds_rank])
        #: The rest that can do the work, by the limiting figure or by features.
        self.untimed = _by_paper(survey, [s for s in able if not (s.speed and speeds_rank)])
        self.able = self.timed + self.untimed
        self.ruled_out = [standing for standing in standings if standing.obstacle]

    @cached_property
    def fastest(self) -> Crown | None:
        # With neither speeds nor a limiting figure, only a test can put a card ahead.
        ranked = self.timed or [s for s in self.untimed if self.workload.limits or s.results]
        contenders = self._crownable(ranked)
        return _crown(contenders, self._faster, prefer_tested=not self.timed)

    @cached_property
    def best_to_rent(self) -> Crown | None:
        offered = (s for s in self._priceable if s.prices.rent and s.prices.rent.broad)
        contenders = sorted(offered, key=lambda standing: standing.usd_per_work or 0)
        return _crown(contenders, partial(self._better_value, to_rent))

    @cached_property
    def best_to_buy(self) -> Crown | None:
        contenders = sorted((s for s in self._priceable if s.outlay_usd), key=_usd_per_speed)
        return _crown(contenders, partial(self._better_value, to_buy))

    @cached_property
    def by_budget(self) -> list[tuple[int, Standing]]:
        """The fastest set-up that each budget buys, host not counted, where that changes."""
        picks: dict[Standing, int] = {}
        for budget in _BUDGETS_USD:
            if best := next((s for s in self._buyable if _within(s, budget)), None):
                picks.setdefault(best, budget)
        return [(budget, standing) for standing, budget in picks.items()]

    @property
    def cheapest_equipped(self) -> Standing | None:
        """Where features decide: the lowest median rent among the cards that have them all."""
        equipped = (s for s in self.able if s.traits and all(s.traits.values()) and s.recommendable)
        rents = {s: s.prices.rent.median for s in equipped if s.prices.rent and s.prices.rent.broad}
        return min(rents, key=rents.__getitem__, default=None)

    @property
    def smallest(self) -> list[Standing]:
        """For the two lowest card counts that will do, the card with the least memory."""
        usable = [standing for standing in self.able if standing.recommendable]
        by_count: dict[int, Standing] = {}
        for standing in sorted(usable, key=_modesty):
            by_count.setdefault(standing.cards, standing)
        return list(by_count.values())[:2]

    @property
    def on_a_budget(self) -> tuple[int, Standing, Standing | None] | None:
        """The budget that readers ask about most, its fastest card, and one with more memory."""
        affordable = [s for s in self._buyable if _within(s, _ASKED_BUDGET_USD)]
        if not affordable:
            return None
        roomiest = max(affordable, key=lambda standing: standing.gpu.numbers[SIZE])
        return _ASKED_BUDGET_USD, affordable[0], None if roomiest is affordable[0] else roomiest

    @property
    def _buyable(self) -> list[Standing]:
        return [standing for standing in self._crownable(self.timed) if standing.outlay_usd]

    @property
    def _priceable(self) -> list[Standing]:
        return [s for s in self._crownable(self.able) if s.speed and s.scales_from(s.speed_cards)]

    def _crownable(self, standings: Sequence[Standing]) -> list[Standing]:
        if self.workload.crowns_only_measured:
            standings = [s for s in standings if s.speed and s.speed.basis == "measured"]
        return [s for s in standings if s.recommendable and not s.strains_pcie]

    def _faster(self, one: Standing, other: Standing) -> bool:
        return pick(self._survey.catalogue, one, other, self._survey.thresholds).winner is one

    def _better_value(
        self,
        value_of: Callable[[Evidence, Thresholds], Value | None],
        one: Standing,
        other: Standing,
    ) -> bool:
        catalogue, thresholds = self._survey.catalogue, self._survey.thresholds
        found = evidence(catalogue, pick(catalogue, one, other, thresholds), thresholds)
        value = value_of(found, thresholds) if found else None
        return value is not None and value.winner is one


def rankings(survey: Survey) -> dict[str, Ranking]:
    profiles = survey.profiles
    return {
        workload.id: Ranking(survey, workload, [p.standings[workload.id] for p in profiles])
        for workload in survey.catalogue.workloads.values()
    }


def _modesty(standing: Standing) -> tuple[int, bool, bool, float]:
    """Fewest cards and least memory first, among ordinary cards whose speed is known."""
    gpu = standing.gpu
    return standing.cards, not standing.speed, is_unified(gpu), gpu.numbers[SIZE]


def _within(standing: Standing, budget_usd: float) -> bool:
    return standing.cards_usd is not None and standing.cards_usd < budget_usd


def _usd_per_speed(standing: Standing) -> float:
    """The outlay for each unit of speed, for a standing that has both."""
    return (standing.outlay_usd or 0) / standing.speed.mid if standing.speed else 0


def _crown(
    contenders: Sequence[Standing],
    beats: Callable[[Standing, Standing], bool],
    *,
    prefer_tested: bool = False,
) -> Crown | None:
    """The first contender that loses on no pair page to another. One alone wins nothing."""

    def unbeaten(contender: Standing) -> bool:
        return not any(beats(rival, contender) for rival in contenders if rival is not contender)

    first = next(filter(unbeaten, contenders), None) if len(contenders) > 1 else None
    if first is None:
        return None
    rest = (rival for rival in contenders if rival is not first)
    level = list(islice(takewhile(lambda rival: not beats(first, rival), rest), _MAX_LEVEL))
    tied = [first, *filter(unbeaten, level)] if prefer_tested else [first]
    winner = max(tied, key=lambda standing: len(standing.results))
    others = (rival for rival in (first, *level) if rival is not winner)
    return Crown(winner, tuple(rival for rival in others if not beats(winner, rival)))


def _by_speed(survey: Survey, standings: list[Standing]) -> list[Standing]:
    """Fastest first. Between results too close to call, the better specifications go first."""
    ranked: list[Standing] = []
    keys = {standing: _paper_key(standing) for standing in standings}
    for standing in sorted(standings, key=lambda s: (-_mid(s), keys[s])):
        reach, place = _mid(standing) * survey.thresholds.too_close, len(ranked)
        for above in reversed(range(place)):
            if _mid(ranked[above]) > reach:
                break
            alike = ranked[above].gpu.architecture == standing.gpu.architecture
            if alike and _no_worse(keys[standing], keys[ranked[above]]):
                place = above
        ranked.insert(place, standing)
    return ranked


def _mid(standing: Standing) -> float:
    return standing.speed.mid if standing.speed else 0


def _no_worse(ours: Sequence[float], theirs: Sequence[float]) -> bool:
    """Of two paper keys: better in something, and worse in nothing."""
    return ours != theirs and all(x <= y for x, y in zip(ours, theirs, strict=True))


def _paper_key(standing: Standing) -> tuple[float, ...]:
    """Sorts the best specifications first, and unknown ones last."""
    numbers = standing.gpu.numbers
    traits = [-float(has is True) for has in standing.traits.values()]
    limits = [-standing.bounds(key)[0] for key in standing.workload.limits]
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
