"""Assesses set-ups, without prices."""

from collections.abc import Iterator
from functools import cache, cached_property, lru_cache
from itertools import compress, takewhile
from math import ceil, inf
from typing import NamedTuple

from gpuvs.analysis.assessment import Assessment, Obstacle, Remedy
from gpuvs.analysis.caveats import Caveat, gravest_first
from gpuvs.analysis.remedies import remedies
from gpuvs.analysis.sizing.capacity import usable_gib
from gpuvs.analysis.sizing.engines import Engine, LanguageEngine, engine_for
from gpuvs.analysis.sizing.host import Host
from gpuvs.analysis.sizing.memory import Fit
from gpuvs.analysis.sizing.placement import Placement, place, queued
from gpuvs.analysis.sizing.setup import Layout, Setup
from gpuvs.analysis.sizing.support import Support, SupportTable
from gpuvs.analysis.speed import JobSpeeds, Speed, Speeds
from gpuvs.analysis.speed.images import image_speed, slowdown
from gpuvs.analysis.speed.load import Load, shortfall, with_queue
from gpuvs.analysis.speed.offload import PlacedSpeeds
from gpuvs.analysis.thresholds import Thresholds
from gpuvs.analysis.work import Work
from gpuvs.catalogue.catalogue import Catalogue
from gpuvs.catalogue.plan import Plan
from gpuvs.catalogue.records.gpu import Feature, Gpu
from gpuvs.catalogue.records.job import Job
from gpuvs.catalogue.records.workload import Trait

#: Enough for every workload and example, and for the shares of one load among its replicas.
_MAX_ENGINES = 2**8
#: Holds every workload's for a large catalogue, and bounds a program that asks without end.
_MAX_ASSESSMENTS = 2**15

_NO_SPEEDS = JobSpeeds()


class Outlook(NamedTuple):
    """What a search needs to know of one replica, with all its users in the cache."""

    placement: Placement
    speeds: JobSpeeds | None = None
    shortfall: float = inf
    is_easy: bool = False
    """It is neither tight nor too slow."""

    def is_within(self, shortfall: float) -> bool:
        return self.placement.fit != "too-big" and self.shortfall <= shortfall


class Assessor:
    """Holds all that does not depend on prices."""

    def __init__(self, catalogue: Catalogue, thresholds: Thresholds) -> None:
        self._catalogue, self._thresholds = catalogue.whole, thresholds
        self.support = SupportTable(catalogue)
        self.engine = lru_cache(_MAX_ENGINES)(engine_for)
        self.sizes = cache(_sizes)
        self._replica = lru_cache(_MAX_ENGINES)(self._engine_with_users)
        # Many pages ask about each workload. Any other work is one page's, and is not kept.
        self._kept_smallest = lru_cache(_MAX_ASSESSMENTS)(self._smallest)
        self._kept_assessment = lru_cache(_MAX_ASSESSMENTS)(self._assess)

    def holds_for(self, catalogue: Catalogue, thresholds: Thresholds) -> bool:
        """Whether these differ from its own in nothing but prices and a site's choices."""
        return thresholds == self._thresholds and catalogue.whole.facts == self._catalogue.facts

    @cached_property
    def speeds(self) -> Speeds:
        return Speeds(self._catalogue)

    @cached_property
    def placed_speeds(self) -> PlacedSpeeds:
        return PlacedSpeeds(self._catalogue, self.speeds)

    def divides(self, work: Work, setup: Setup) -> bool:
        """Whether the work can be divided among these cards."""
        return bool(self.engine(work.plan).layout(setup)) if work.plan else len(setup.cards) == 1

    def counts(self, work: Work, gpu: Gpu, most: int) -> Iterator[int]:
        """The numbers of cards that the work can be divided among, from one."""
        return (n for n in range(1, most + 1) if self.divides(work, Setup(gpu, n)))

    def candidates(self, work: Work, gpu: Gpu, host: Host | None) -> Iterator[Setup]:
        """The set-ups that divide the work and have room for its weights, the smallest first."""
        floor = self.engine(work.plan).fewest_cards(gpu) if work.plan and not host else 1
        counts = takewhile(gpu.can_be, range(floor, work.max_cards + 1))
        setups = (Setup(gpu, count, host=host) for count in counts)
        return (setup for setup in setups if self.divides(work, setup))

    def smallest(self, work: Work, gpu: Gpu, host: Host | None = None) -> Assessment:
        """On the fewest cards that hold the work, even tightly; failing that, the most allowed."""
        return (self._kept_smallest if work.workload else self._smallest)(work, gpu, host)

    def assess(self, work: Work, setup: Setup) -> Assessment:
        """The set-up is one that `divides` the work."""
        return (self._kept_assessment if work.workload else self._assess)(work, setup)

    def outlook(self, plan: Plan, setup: Setup, users: int) -> Outlook:
        """Of one replica that serves so many of the plan's users."""
        engine = self._replica(plan, users)
        placed = place(engine, setup)
        if placed.fit == "too-big":
            return Outlook(placed)
        speeds = self._speeds_of(engine.plan, setup, placed.layout)
        is_easy = placed.fit != "tight" and not self._is_too_slow(plan.job, speeds)
        return Outlook(placed, speeds, shortfall(plan.job, speeds), is_easy)

    def complete(
        self, work: Work, setup: Setup, placed: Placement, speeds: JobSpeeds | None = None
    ) -> Assessment:
        """`assess`, from a placement and one replica's speeds that a search has worked out."""
        gpu, plan, workload = setup.gpu, work.plan, work.workload
        placed, support = queued(placed, setup), self._support_of_all(work, setup)
        lacks: tuple[Feature, ...] = ()
        traits: dict[Trait, bool | None] = {}
        if workload:
            lacks = tuple(need for need in workload.needs if gpu.features[need] is False)
            traits = {trait: self.support.trait(gpu, trait) for trait in workload.traits}
        obstacle = _obstacle(support, lacks, placed.fit)
        known = work, setup, *placed, support, lacks, traits, obstacle, self._remedies
        if obstacle:
            return Assessment(*known, _NO_SPEEDS, None, None, ())
        speed, slower = None, None
        if isinstance(plan, Plan):
            speeds = self._job_speeds(plan, setup, placed, speeds)
            alone = plan.job.batch == 1
            speed = speeds.training or (speeds.generation if alone else speeds.throughput)
        elif plan:
            slower = slowdown(plan, placed.layout)
            denoising = max(setup.kinds, key=usable_gib)
            speed = image_speed(self._catalogue, self.speeds, work, denoising, slower)
        elif workload:
            speed = self.speeds.in_workload(workload, gpu)
        speeds = speeds or _NO_SPEEDS
        caveats = self._caveats(work, setup, placed, support, traits, speeds, speed)
        return Assessment(*known, speeds, speed, slower, caveats)

    def _assess(self, work: Work, setup: Setup) -> Assessment:
        return self.complete(work, setup, place(self._engine_of(work, setup.replicas), setup))

    def _smallest(self, work: Work, gpu: Gpu, host: Host | None) -> Assessment:
        engine = self._engine_of(work, 1)
        for setup in self.candidates(work, gpu, host):
            if (placed := place(engine, setup)).fit != "too-big":
                return self.complete(work, setup, placed)
        counts = filter(gpu.can_be, range(work.max_cards, 0, -1))
        setups = (Setup(gpu, count, host=host) for count in counts)
        return self._assess(work, next(each for each in setups if self.divides(work, each)))

    def _speeds_of(self, plan: Plan, setup: Setup, layout: Layout) -> JobSpeeds:
        model = self.placed_speeds if layout.parts or setup.beside else self.speeds
        return model.of_job(plan, setup, layout)

    def _is_too_slow(self, job: Job, speeds: JobSpeeds) -> bool:
        """A job with a target of its own is judged by that."""
        each_user = None if job.min_tokens_per_s else speeds.generation
        return each_user is not None and each_user.mid < self._thresholds.usable_tokens_per_s

    def _remedies(self, refused: Assessment) -> tuple[Remedy, ...]:
        return remedies(self._catalogue, self.assess, refused)

    def _engine_of(self, work: Work, replicas: int) -> Engine | None:
        """That of the busiest replica."""
        if isinstance(work.plan, Plan):
            return self._replica(work.plan, users_of_each(work.plan, replicas))
        return self.engine(work.plan) if work.plan else None

    def _engine_with_users(self, plan: Plan, users: int) -> LanguageEngine:
        engine = self.engine(plan)
        assert isinstance(engine, LanguageEngine), "the plan is a language model's"
        return engine.with_users(users)

    def _job_speeds(
        self, plan: Plan, setup: Setup, placed: Placement, speeds: JobSpeeds | None
    ) -> JobSpeeds:
        users = users_of_each(plan, setup.replicas)
        running = placed.running_users or users
        speeds = speeds or self._speeds_of(self._replica(plan, running).plan, setup, placed.layout)
        if running < users:
            speeds = with_queue(speeds, users - running, Load.of(plan.job).output_tokens)
        if setup.replicas > 1 and speeds.throughput:
            speeds = speeds._replace(throughput=speeds.throughput.scaled(plan.job.batch / users))
        return speeds

    def _support_of_all(self, work: Work, setup: Setup) -> Support | None:
        if not (setup.beside and work.plan):
            return self._support(work, setup.gpu)
        each = [support for gpu in setup.kinds if (support := self._support(work, gpu))]
        return self.support.together(setup.kinds, each, self.engine(work.plan).mixes_vendors)

    def _support(self, work: Work, gpu: Gpu) -> Support | None:
        if isinstance(work.plan, Plan):
            return self.support.for_job(work.plan, gpu)
        if work.workload and work.workload.software:
            return self.support.for_any(work.workload.software, gpu)
        return self.support.for_images(gpu) if work.plan else None

    def _caveats(
        self,
        work: Work,
        setup: Setup,
        placed: Placement,
        support: Support | None,
        traits: dict[Trait, bool | None],
        speeds: JobSpeeds,
        speed: Speed | None,
    ) -> tuple[Caveat, ...]:
        gpu, workload, engine = setup.gpu, work.workload, placed.engine
        needs_known = workload is None or all(gpu.features[need] for need in workload.needs)
        wants_measured = workload is not None and workload.wants_measurements
        job = work.plan.job if isinstance(work.plan, Plan) else None
        status = support and support.status
        applies = {
            Caveat.TIGHT_FIT: placed.fit == "tight" and not (engine and engine.spills),
            Caveat.OFFLOADED: placed.fit == "offloaded",
            Caveat.UNMEASURED: wants_measured and speed and not speed.card_was_measured,
            Caveat.UNMEASURED_VENDOR: speed and not speed.vendor_was_measured,
            Caveat.NO_FAST_LINK: engine and not (engine.takes_turns or setup.is_well_linked),
            Caveat.TOO_SLOW: job and self._is_too_slow(job, speeds),
            Caveat.QUEUED: placed.running_users,
            # A user who waits for a place is not getting the speed of those who have one.
            Caveat.MISSES_TARGET: job
            and (shortfall(job, speeds) > 1 or (placed.running_users and job.min_tokens_per_s)),
            # A format that loads without being accelerated works, and its speed shows the cost.
            Caveat.PARTIAL_SUPPORT: support
            and status == "partial"
            and support.accelerated is not False,
            Caveat.SUPPORT_ENDING: status == "legacy"
            or self.support.trait(gpu, "current-driver") is False,
            Caveat.UNCONFIRMED_SUPPORT: status == "unknown" or not needs_known,
            Caveat.UNCONFIRMED_FEATURE: None in traits.values(),
            Caveat.MISSING_FEATURE: False in traits.values(),
        }
        return gravest_first(*compress(applies, applies.values()))


def _obstacle(support: Support | None, lacks: tuple[Feature, ...], fit: Fit) -> Obstacle | None:
    if support and support.status == "unsupported":
        return "software"
    return "feature" if lacks else "memory" if fit == "too-big" else None


def users_of_each(plan: Plan, replicas: int) -> int:
    """Of the busiest replica."""
    return ceil(plan.job.batch / replicas)


def _sizes(gpu: Gpu) -> tuple[Gpu, ...]:
    """The machine in each of its memory sizes."""
    return tuple(map(gpu.with_memory, gpu.memory_options))
