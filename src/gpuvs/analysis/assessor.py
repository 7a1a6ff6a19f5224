"""Assesses set-ups, without prices."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property, lru_cache

from gpuvs.analysis.assessment import Assessment
from gpuvs.analysis.caveats import Caveat, gravest_first
from gpuvs.analysis.remedies import remedies
from gpuvs.analysis.sizing.capacity import usable_gib
from gpuvs.analysis.sizing.engines import Engine, engine_for
from gpuvs.analysis.sizing.host import Host
from gpuvs.analysis.sizing.memory import Memory
from gpuvs.analysis.sizing.setup import Layout, Setup
from gpuvs.analysis.sizing.support import Support, SupportTable
from gpuvs.analysis.speed import JobSpeeds, Speed, Speeds
from gpuvs.analysis.speed.images import image_speed, slowdown
from gpuvs.analysis.speed.offload import PlacedSpeeds
from gpuvs.analysis.thresholds import Thresholds
from gpuvs.analysis.work import Work
from gpuvs.catalogue.catalogue import Catalogue
from gpuvs.catalogue.plan import Plan
from gpuvs.catalogue.records.gpu import Gpu

#: Enough for the jobs of a whole site.
_MAX_ENGINES = 2**12


class Assessor:
    """Holds all that does not depend on prices."""

    def __init__(self, catalogue: Catalogue, thresholds: Thresholds) -> None:
        self._catalogue, self._thresholds = catalogue, thresholds
        self.support = SupportTable(catalogue)
        self.engine = lru_cache(_MAX_ENGINES)(engine_for)

    @cached_property
    def speeds(self) -> Speeds:
        return Speeds(self._catalogue)

    @cached_property
    def placed_speeds(self) -> PlacedSpeeds:
        return PlacedSpeeds(self._catalogue.whole, self.speeds)

    def divides(self, work: Work, setup: Setup) -> bool:
        """Whether the work can be divided among these cards."""
        return bool(self.engine(work.plan).layout(setup)) if work.plan else len(setup.cards) == 1

    def counts(self, work: Work, gpu: Gpu, most: int) -> Iterator[int]:
        """The numbers of cards that the work can be divided among, from one."""
        return (n for n in range(1, most + 1) if self.divides(work, Setup(gpu, n)))

    def smallest(self, work: Work, gpu: Gpu, host: Host | None = None) -> Setup:
        """The fewest cards that hold the work, even tightly; failing that, the most allowed."""
        for count in self.counts(work, gpu, work.max_cards):
            setup = Setup(gpu, count, host=host)
            memory = self._place(work, setup)[2]
            if memory is None or memory.fit != "too-big":
                break
        return setup

    def assess(self, work: Work, setup: Setup) -> Assessment:
        """The set-up is one that `divides` the work."""
        gpu, workload = setup.gpu, work.workload
        needs, traits = (workload.needs, workload.traits) if workload else ((), ())
        found = Assessment(
            work,
            setup,
            *self._place(work, setup),
            support_detail=self._support_of_all(work, setup),
            find_remedies=lambda refused: remedies(self._catalogue.whole, self.assess, refused),
            lacks=tuple(feature for feature in needs if gpu.features[feature] is False),
            traits={trait: self.support.trait(gpu, trait) for trait in traits},
        )
        if found.obstacle:
            return found
        speeds, speed, slower = JobSpeeds(), None, None
        if isinstance(work.plan, Plan):
            placed = found.layout.parts or setup.beside
            speeds = (self.placed_speeds if placed else self.speeds).of_job(
                work.plan, setup, found.layout
            )
            alone = work.plan.job.batch == 1
            speed = speeds.training or (speeds.generation if alone else speeds.throughput)
        elif work.plan:
            slower = slowdown(work.plan, found.layout)
            denoising = max(setup.kinds, key=usable_gib)
            speed = image_speed(self._catalogue.whole, self.speeds, work, denoising, slower)
        elif workload:
            speed = self.speeds.in_workload(workload, gpu)
        caveats = gravest_first(*self._caveats(found, speeds, speed))
        return replace(found, speeds=speeds, speed=speed, slowdown=slower, caveats=caveats)

    def _place(self, work: Work, setup: Setup) -> tuple[Engine | None, Layout, Memory | None]:
        if work.plan is None:
            return None, Layout(), None
        engine = self.engine(work.plan)
        return engine, *engine.place(setup)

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
        each_user = speeds.generation
        applies = {
            Caveat.TIGHT_FIT: found.fit == "tight" and not (found.engine and found.engine.spills),
            Caveat.OFFLOADED: found.fit == "offloaded",
            Caveat.UNMEASURED: wants_measured and speed and not speed.card_was_measured,
            Caveat.NO_FAST_LINK: found.engine
            and not (found.engine.takes_turns or found.setup.is_well_linked),
            Caveat.TOO_SLOW: each_user and each_user.mid < self._thresholds.usable_tokens_per_s,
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
