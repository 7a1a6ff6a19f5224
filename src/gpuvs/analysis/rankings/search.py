"""The set-ups of one GPU that serve a load: for each number of cards, the fewest replicas."""

from bisect import bisect_left
from collections.abc import Callable, Iterator
from math import inf

from gpuvs.analysis.assessment import Assessment
from gpuvs.analysis.assessor import Outlook, users_of_each
from gpuvs.analysis.market.cost import Mode, Row
from gpuvs.analysis.sizing.host import Host
from gpuvs.analysis.sizing.setup import MAX_CARDS, Setup
from gpuvs.analysis.survey import Survey
from gpuvs.analysis.work import Work
from gpuvs.catalogue.plan import Plan
from gpuvs.catalogue.records.gpu import Gpu

#: Chosen: where a target is out of reach, the last tenth of the speed is not worth its replicas.
NEAR_ENOUGH = 1.1


def options(
    survey: Survey,
    work: Work,
    gpu: Gpu,
    mode: Mode,
    host: Host | None = None,
    count: int | None = None,
) -> list[Row]:
    """What a ranking chooses this GPU's row from. Only a job that states its load is searched."""
    assessor, plan = survey.assessor, work.service
    found: list[Assessment] = []
    if plan and assessor.support.for_job(plan, gpu).status != "unsupported":
        machines = [
            _Machine(survey, plan, setup, mode)
            for size in assessor.sizes(gpu)
            for setup in (
                [Setup(size, count, host=host)] if count else assessor.candidates(work, size, host)
            )
        ]
        chosen = _meeting_targets(machines) or _nearest(machines)
        found = [machine.assessed(work, replicas) for machine, replicas in chosen]
    if count and not found:
        found = [assessor.assess(work, Setup(gpu, count, host=host))]
    return [survey.priced(each, mode) for each in found] or [survey.row(work, gpu, mode, host)]


class _Machine:
    """In any number of replicas. More mean fewer users on each, so they never do worse."""

    def __init__(self, survey: Survey, plan: Plan, setup: Setup, mode: Mode) -> None:
        self._assessor, self._plan, self._setup = survey.assessor, plan, setup
        self._most = min(plan.job.batch, MAX_CARDS // setup.count)
        self._by_users: dict[int, Outlook] = {}
        prices = survey.prices(setup.gpu).for_job_of(setup.count)
        self._rent = prices.rent if mode == "rent" else None
        self.is_priced = bool(prices.rent if mode == "rent" else prices.purchase)

    @property
    def ceiling(self) -> Outlook:
        return self._outlook(self._most)

    def enough(self) -> Iterator[int]:
        """The fewest that meet the targets, and the fewest that are neither tight nor slow."""
        if self._outlook(1).is_within(1) or self.ceiling.is_within(1):
            yield (fewest := self.fewest(lambda outlook: outlook.is_within(1)))
            if not self._outlook(fewest).is_easy and self.ceiling.is_easy:
                yield self.fewest(lambda outlook: outlook.is_easy, fewest + 1)

    def fewest(self, holds: Callable[[Outlook], bool], least: int = 1) -> int:
        """It holds at the ceiling. Few are usual, so the search doubles up from the least."""
        low = high = least
        while high < self._most and not holds(self._outlook(high)):
            low, high = high + 1, 2 * high
        between = range(low, min(high, self._most))
        return low + bisect_left(between, True, key=lambda each: holds(self._outlook(each)))

    def offered(self, replicas: int) -> int | None:
        """Those that fill a minimum order, if there are users for them."""
        rent, count = self._rent, self._setup.count
        enough = range(replicas, self._most + 1)
        return next((n for n in enough if rent is None or rent.offer_for(count, n)), None)

    def assessed(self, work: Work, replicas: int) -> Assessment:
        one, outlook = self._setup, self._outlook(replicas)
        setup = Setup(one.gpu, one.count, host=one.host, replicas=replicas)
        return self._assessor.complete(work, setup, outlook.placement, outlook.speeds)

    def _outlook(self, replicas: int) -> Outlook:
        users = users_of_each(self._plan, replicas)
        if users not in self._by_users:
            self._by_users[users] = self._assessor.outlook(self._plan, self._setup, users)
        return self._by_users[users]


def _meeting_targets(machines: list[_Machine]) -> list[tuple[_Machine, int]]:
    """Those that someone offers, if there are any."""
    found: list[tuple[_Machine, int]] = []
    for machine in machines:
        # Without a price, nothing speaks for a larger set-up.
        if machine.is_priced or not found:
            found += ((machine, replicas) for replicas in machine.enough())
    offered = ((machine, n) for machine, replicas in found if (n := machine.offered(replicas)))
    return list(dict.fromkeys(offered)) or found


def _nearest(machines: list[_Machine]) -> list[tuple[_Machine, int]]:
    """The smallest set-up that comes about as near to the targets as any, if one holds the job."""
    holding = [machine for machine in machines if machine.ceiling.is_within(inf)]
    if not holding:
        return []
    allowed = NEAR_ENOUGH * min(machine.ceiling.shortfall for machine in holding)
    nearest = next(machine for machine in holding if machine.ceiling.is_within(allowed))
    fewest = nearest.fewest(lambda outlook: outlook.is_within(allowed))
    return [(nearest, nearest.offered(fewest) or fewest)]
