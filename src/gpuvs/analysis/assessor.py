"""Assesses set-ups, without prices."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache, cached_property, lru_cache
from math import ceil, inf
from typing import NamedTuple

from gpuvs.analysis.assessment import Assessment
from gpuvs.analysis.caveats import Caveat, gravest_first
from gpuvs.analysis.remedies import remedies
from gpuvs.analysis.sizing.capacity import usable_gib
from gpuvs.analysis.sizing.engines import Engine, LanguageEngine, engine_for
from gpuvs.analysis.sizing.host import Host
from gpuvs.analysis.sizing.memory import Fit, Memory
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
from gpuvs.catalogue.records.gpu import Gpu
from gpuvs.catalogue.records.job import Job

#: Enough for the jobs of a whole site.
_MAX_ENGINES = 2**12
#: Holds every workload's for a large catalogue, and bounds a program that asks without end.
_MAX_ASSESSMENTS = 2**15


class Outlook(NamedTuple):
    """What a search needs to know of a set-up, at a fraction of the cost of assessing it."""

    fit: Fit
    """With every user in the cache."""
    shortfall: float
    is_easy: bool
    """It is neither tight nor too slow."""

    def is_within(self, shortfall: float) -> bool:
        return self.fit != "too-big" and self.shortfall <= shortfall


class Assessor:
    """Holds all that does not depend on prices."""

    def __init__(self, catalogue: Catalogue, thresholds: Thresholds) -> None:
        self._catalogue, self._thresholds = catalogue.whole, thresholds
        self.support = SupportTable(catalogue)
        self.engine = lru_cache(_MAX_ENGINES)(engine_for)
        self.sizes = cache(_sizes)
        self._with_users = lru_cache(_MAX_ENGINES)(Plan.with_users)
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

    def smallest(self, work: Work, gpu: Gpu, host: Host | None = None) -> Setup:
        """The fewest cards that hold the work, even tightly; failing that, the most allowed."""
        return (self._kept_smallest if work.workload else self._smallest)(work, gpu, host)

    def assess(self, work: Work, setup: Setup) -> Assessment:
        """The set-up is one that `divides` the work."""
        return (self._kept_assessment if work.workload else self._assess)(work, setup)

    def _smallest(self, work: Work, gpu: Gpu, host: Host | None) -> Setup:
        for count in self.counts(work, gpu, work.max_cards):
            setup = Setup(gpu, count, host=host)
            memory = self._place(work, setup)[2]
            if memory is None or memory.fit != "too-big":
                break
        return setup

    def _assess(self, work: Work, setup: Setup) -> Assessment:
        gpu, workload = setup.gpu, work.workload
        needs, traits = (workload.needs, workload.traits) if workload else ((), ())
        found = Assessment(
            work,
            setup,
            *self._place(work, setup),
            support_detail=self._support_of_all(work, setup),
            find_remedies=lambda refused: remedies(self._catalogue, self.assess, refused),
            lacks=tuple(feature for feature in needs if gpu.features[feature] is False),
            traits={trait: self.support.trait(gpu, trait) for trait in traits},
        )
        if found.fit == "too-big":
            found = self._queued(found)
        if found.obstacle:
            return found
        speeds, speed, slower = JobSpeeds(), None, None
        if isinstance(work.plan, Plan):
            speeds = self._job_speeds(work.plan, found)
            alone = work.plan.job.batch == 1
            speed = speeds.training or (speeds.generation if alone else speeds.throughput)
        elif work.plan:
            slower = slowdown(work.plan, found.layout)
            denoising = max(setup.kinds, key=usable_gib)
            speed = image_speed(self._catalogue, self.speeds, work, denoising, slower)
        elif workload:
            speed = self.speeds.in_workload(workload, gpu)
        caveats = gravest_first(*self._caveats(found, speeds, speed))
        return replace(found, speeds=speeds, speed=speed, slowdown=slower, caveats=caveats)

    def outlook(self, plan: Plan, setup: Setup, replicas: int) -> Outlook:
        """Of so many replicas of the set-up."""
        share = self._with_users(plan, ceil(plan.job.batch / replicas))
        layout, memory = self.engine(share).place(setup)
        if (fit := memory.fit) == "too-big":
            return Outlook(fit, inf, is_easy=False)
        speeds = self._speeds_of(share, setup, layout)
        is_easy = fit != "tight" and not self._is_too_slow(plan.job, speeds)
        return Outlook(fit, shortfall(plan.job, speeds), is_easy)

    def _speeds_of(self, plan: Plan, setup: Setup, layout: Layout) -> JobSpeeds:
        model = self.placed_speeds if layout.parts or setup.beside else self.speeds
        return model.of_job(plan, setup, layout)

    def _is_too_slow(self, job: Job, speeds: JobSpeeds) -> bool:
        """A job with a target of its own is judged by that."""
        each_user = None if job.min_tokens_per_s else speeds.generation
        return each_user is not None and each_user.mid < self._thresholds.usable_tokens_per_s

    def _place(self, work: Work, setup: Setup) -> tuple[Engine | None, Layout, Memory | None]:
        if work.plan is None:
            return None, Layout(), None
        plan = work.plan
        engine = self.engine(share_of(plan, setup) if isinstance(plan, Plan) else plan)
        return engine, *engine.place(setup)

    def _queued(self, found: Assessment) -> Assessment:
        """A load with stated lengths runs on a cache that is too small, if the engine starts."""
        engine, setup = found.engine, found.setup
        if not (isinstance(engine, LanguageEngine) and engine.plan.job.input_tokens):
            return found
        depth = Load.of(engine.plan.job).depth
        running = min(engine.running_users(gpu, found.layout, depth) for gpu in setup.kinds)
        if not running:
            return found
        held = self.engine(engine.plan.with_users(engine.most_users(setup)))
        return replace(found, memory=held.place(setup)[1], running_users=running)

    def _job_speeds(self, plan: Plan, found: Assessment) -> JobSpeeds:
        setup, layout = found.setup, found.layout
        users = share_of(plan, setup).job.batch
        running = found.running_users or users
        speeds = self._speeds_of(plan.with_users(running), setup, layout)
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
        self, found: Assessment, speeds: JobSpeeds, speed: Speed | None
    ) -> Iterator[Caveat]:
        gpu, workload, detail = found.gpu, found.work.workload, found.support_detail
        needs_known = workload is None or all(gpu.features[need] for need in workload.needs)
        wants_measured = workload is not None and workload.wants_measurements
        job = found.work.plan.job if isinstance(found.work.plan, Plan) else None
        applies = {
            Caveat.TIGHT_FIT: found.fit == "tight" and not (found.engine and found.engine.spills),
            Caveat.OFFLOADED: found.fit == "offloaded",
            Caveat.UNMEASURED: wants_measured and speed and not speed.card_was_measured,
            Caveat.UNMEASURED_VENDOR: speed and not speed.vendor_was_measured,
            Caveat.NO_FAST_LINK: found.engine
            and not (found.engine.takes_turns or found.setup.is_well_linked),
            Caveat.TOO_SLOW: job and self._is_too_slow(job, speeds),
            Caveat.QUEUED: found.running_users,
            # A user who waits for a place is not getting the speed of those who have one.
            Caveat.MISSES_TARGET: job
            and (shortfall(job, speeds) > 1 or (found.running_users and job.min_tokens_per_s)),
            # A format that loads without being accelerated works, and its speed shows the cost.
            Caveat.PARTIAL_SUPPORT: detail
            and detail.status == "partial"
            and detail.accelerated is not False,
            Caveat.SUPPORT_ENDING: found.support == "legacy"
            or self.support.trait(gpu, "current-driver") is False,
            Caveat.UNCONFIRMED_SUPPORT: found.support == "unknown" or not needs_known,
            Caveat.UNCONFIRMED_FEATURE: None in found.traits.values(),
            Caveat.MISSING_FEATURE: False in found.traits.values(),
        }
        return (caveat for caveat, holds in applies.items() if holds)


def _sizes(gpu: Gpu) -> tuple[Gpu, ...]:
    """The machine in each of its memory sizes."""
    return tuple(map(gpu.with_memory, gpu.memory_options))


def share_of(plan: Plan, setup: Setup) -> Plan:
    """The plan of the busiest replica."""
    return plan.with_users(ceil(plan.job.batch / setup.replicas))
