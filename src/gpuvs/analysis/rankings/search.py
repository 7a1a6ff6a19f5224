"""The set-ups of one GPU that serve a load: for each number of cards, the fewest replicas."""

from bisect import bisect_left
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache

from gpuvs.analysis.assessor import Outlook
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
    found: list[Setup] = []
    if plan and assessor.support.for_job(plan, gpu).status != "unsupported":
        counts = [count] if count else list(assessor.counts(work, gpu, work.max_cards))
        found = _Search(survey, plan, mode).among(
            [Setup(size, n, host=host) for size in assessor.sizes(gpu) for n in counts]
        )
    if not (found or count):
        return [survey.row(work, gpu, mode, host)]
    setups = found or [Setup(gpu, count or 1, host=host)]
    return [survey.priced(assessor.assess(work, setup), mode) for setup in setups]


class _Search:
    """More replicas mean fewer users on each, so memory and speed only get better with them."""

    def __init__(self, survey: Survey, plan: Plan, mode: Mode) -> None:
        self._survey, self._plan, self._mode = survey, plan, mode

    def among(self, machines: list[Setup]) -> list[Setup]:
        """Those that meet the targets or, failing that, the one that comes nearest."""
        outlooks = {machine: self._outlook(machine) for machine in machines}
        found: list[Setup] = []
        for machine, outlook in outlooks.items():
            # Without a price, nothing speaks for a larger set-up.
            wanted = not found or self._is_priced(machine)
            if wanted and (outlook(1).is_within(1) or outlook(self._most(machine)).is_within(1)):
                found += self._meeting(machine, outlook)
        if found:
            return list(dict.fromkeys(filter(None, map(self._offered, found)))) or found
        ceilings = {m: outlooks[m](self._most(m)) for m in machines}
        holding = [machine for machine in machines if ceilings[machine].fit != "too-big"]
        if not holding:
            return []
        allowed = NEAR_ENOUGH * min(ceilings[machine].shortfall for machine in holding)
        nearest = next(machine for machine in holding if ceilings[machine].shortfall <= allowed)
        fewest = self._fewest(nearest, lambda n: outlooks[nearest](n).is_within(allowed))
        return [self._offered(fewest) or fewest]

    def _meeting(self, machine: Setup, outlook: Callable[[int], Outlook]) -> Iterator[Setup]:
        """The fewest replicas that will do, and the fewest that are neither tight nor slow."""
        fewest = self._fewest(machine, lambda n: outlook(n).is_within(1))
        yield fewest
        if not outlook(fewest.replicas).is_easy and outlook(self._most(machine)).is_easy:
            yield self._fewest(machine, lambda n: n > fewest.replicas and outlook(n).is_easy)

    def _fewest(self, machine: Setup, holds: Callable[[int], bool]) -> Setup:
        """It holds for the most replicas. Few are usual, so the search doubles up from one."""
        most, high = self._most(machine), 1
        while high < most and not holds(high):
            high *= 2
        low = high // 2 + 1
        between = range(low, min(high, most))
        return replace(machine, replicas=low + bisect_left(between, True, key=holds))

    def _most(self, machine: Setup) -> int:
        return min(self._plan.job.batch, MAX_CARDS // machine.count)

    def _outlook(self, machine: Setup) -> Callable[[int], Outlook]:
        assessor = self._survey.assessor
        return cache(lambda n: assessor.outlook(self._plan, machine, n))

    def _is_priced(self, machine: Setup) -> bool:
        prices = self._survey.prices(machine.gpu).for_job_of(machine.count)
        return bool(prices.rent if self._mode == "rent" else prices.purchase)

    def _offered(self, setup: Setup) -> Setup | None:
        """With the replicas that fill a minimum order, if there are users for them."""
        rent = self._survey.prices(setup.gpu).for_job_of(setup.count).rent
        if self._mode == "buy" or rent is None:
            return setup
        enough = range(setup.replicas, self._most(setup) + 1)
        replicas = next((n for n in enough if rent.offer_for(setup.count, n)), None)
        return replace(setup, replicas=replicas) if replicas else None
