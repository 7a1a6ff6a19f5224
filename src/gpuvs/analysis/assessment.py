"""One set-up's answer to one piece of work: does it run, does it fit, and how fast is it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

from gpuvs.analysis.caveats import Caveat, gravest_first
from gpuvs.analysis.sizing.engines import Engine, LanguageEngine, engine_for
from gpuvs.analysis.sizing.memory import Fit, Memory
from gpuvs.analysis.sizing.setup import Layout, Setup
from gpuvs.analysis.sizing.support import Status, Support, SupportTable
from gpuvs.analysis.speed import JobSpeeds, Speed, Speeds
from gpuvs.analysis.thresholds import Thresholds
from gpuvs.analysis.work import Work
from gpuvs.catalogue.catalogue import Catalogue
from gpuvs.catalogue.plan import ImagePlan, Plan
from gpuvs.catalogue.records.gpu import Feature, Gpu
from gpuvs.catalogue.records.job import Job
from gpuvs.catalogue.records.workload import Trait

Obstacle = Literal["software", "feature", "memory"]


@dataclass(frozen=True, eq=False, repr=False)
class Assessment:
    """It knows no prices. A set-up with an obstacle has no speeds and no caveats."""

    work: Work
    setup: Setup
    engine: Engine | None
    layout: Layout
    memory: Memory | None
    """For each device. `None` where the work names no model."""
    support_detail: Support | None
    """The weakest link. `None` where the work names no software."""
    lacks: tuple[Feature, ...]
    """Features that the workload needs and the card is known not to have."""
    traits: dict[Trait, bool | None]
    """Those that decide the workload."""
    speeds: JobSpeeds = JobSpeeds()  # noqa: RUF009
    speed: Speed | None = None
    """In the work's pace: a lone user's generation, the output for all users, or training."""
    caveats: tuple[Caveat, ...] = ()
    assumed_variant: bool = False
    """The name that was asked about could mean other variants too, as a family's does."""

    def __repr__(self) -> str:
        return f"<Assessment of {self.count} x {self.gpu.id}: {self.support}, {self.fit}>"

    @property
    def gpu(self) -> Gpu:
        return self.setup.gpu

    @property
    def count(self) -> int:
        return self.setup.count

    @property
    def job(self) -> Job | None:
        """As it was understood, with its defaults filled in."""
        return self.work.plan.job if isinstance(self.work.plan, Plan) else None

    @property
    def engine_version(self) -> str | None:
        return self.work.plan.engine.release if isinstance(self.work.plan, Plan) else None

    @property
    def support(self) -> Status:
        return self.support_detail.status if self.support_detail else "supported"

    @property
    def last_version(self) -> str | None:
        """The last release that works, where support is `legacy`."""
        return self.support_detail.last_version if self.support_detail else None

    @cached_property
    def fit(self) -> Fit:
        """Memory alone, whatever the support."""
        return self.memory.fit if self.memory else "fits"

    @cached_property
    def obstacle(self) -> Obstacle | None:
        if self.support == "unsupported":
            return "software"
        return "feature" if self.lacks else "memory" if self.fit == "too-big" else None

    @property
    def command(self) -> str | None:
        works = self.engine is not None and not self.obstacle
        return self.engine.command(self.gpu, self.layout) if self.engine and works else None

    @cached_property
    def longest_context(self) -> int | None:
        if isinstance(self.engine, LanguageEngine):
            return self.engine.longest_context(self.gpu, self.layout)
        return None

    @cached_property
    def most_users(self) -> int | None:
        """In training, the largest batch."""
        if isinstance(self.engine, LanguageEngine):
            return self.engine.most_users(self.gpu, self.layout)
        return None

    @property
    def decode_tokens_per_s(self) -> Speed | None:
        return self.speeds.generation

    @property
    def total_tokens_per_s(self) -> Speed | None:
        return self.speeds.throughput

    @property
    def prompt_tokens_per_s(self) -> Speed | None:
        return self.speeds.prompt

    @property
    def training_tokens_per_s(self) -> Speed | None:
        return self.speeds.training


class Assessor:
    """Holds all that does not depend on prices."""

    def __init__(self, catalogue: Catalogue, thresholds: Thresholds) -> None:
        self._catalogue, self._thresholds = catalogue, thresholds
        self.support = SupportTable(catalogue)
        self._engines: dict[Plan | ImagePlan, Engine] = {}

    @cached_property
    def speeds(self) -> Speeds:
        return Speeds(self._catalogue)

    def engine(self, plan: Plan | ImagePlan) -> Engine:
        if plan not in self._engines:
            self._engines[plan] = engine_for(plan)
        return self._engines[plan]

    def counts(self, work: Work, gpu: Gpu, most: int) -> Iterator[int]:
        """The numbers of cards that the work can be divided among, from one."""
        yield 1
        if work.plan:
            engine = self.engine(work.plan)
            yield from (n for n in range(2, most + 1) if engine.layout(Setup(gpu, n)))

    def smallest(self, work: Work, gpu: Gpu) -> Setup:
        """The fewest cards that hold the work, even tightly; failing that, the most allowed."""
        for count in self.counts(work, gpu, work.max_cards):
            memory = self._place(work, Setup(gpu, count))[2]
            if memory is None or memory.fit != "too-big":
                break
        return Setup(gpu, count)

    def assess(self, work: Work, setup: Setup) -> Assessment:
        """The set-up's count is one of `counts`."""
        gpu, workload = setup.gpu, work.workload
        needs, traits = (workload.needs, workload.traits) if workload else ((), ())
        found = Assessment(
            work,
            setup,
            *self._place(work, setup),
            support_detail=self._support(work, gpu),
            lacks=tuple(feature for feature in needs if gpu.features[feature] is False),
            traits={trait: self.support.trait(gpu, trait) for trait in traits},
        )
        if found.obstacle:
            return found
        speeds, speed = JobSpeeds(), None
        if isinstance(work.plan, Plan):
            speeds = self.speeds.of_job(work.plan, setup, found.layout)
            alone = work.plan.job.batch == 1
            speed = speeds.training or (speeds.generation if alone else speeds.throughput)
        elif workload:
            speed = self.speeds.in_workload(workload, gpu)
        caveats = gravest_first(*self._caveats(found, speeds, speed))
        return replace(found, speeds=speeds, speed=speed, caveats=caveats)

    def _place(self, work: Work, setup: Setup) -> tuple[Engine | None, Layout, Memory | None]:
        if work.plan is None:
            return None, Layout(), None
        engine = self.engine(work.plan)
        layout = engine.layout(setup)
        assert layout, "the count was checked at the door"
        return engine, layout, engine.memory(setup.gpu, layout)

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
            Caveat.TIGHT_FIT: found.fit == "tight",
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
