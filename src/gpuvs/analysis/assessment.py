"""One set-up's answer to one piece of work: does it run, does it fit, and how fast is it."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

from gpuvs.analysis.caveats import Caveat
from gpuvs.analysis.sizing.engines import Engine, LanguageEngine
from gpuvs.analysis.sizing.host import Host, ram_to_fit_gb
from gpuvs.analysis.sizing.memory import Fit, Memory
from gpuvs.analysis.sizing.setup import Layout, Setup
from gpuvs.analysis.sizing.support import Status, Support
from gpuvs.analysis.speed import JobSpeeds, Ratio, Speed, Wait
from gpuvs.analysis.speed.load import shortfall
from gpuvs.analysis.work import Work
from gpuvs.catalogue.plan import Plan
from gpuvs.catalogue.records.gpu import SIZE, Feature, Gpu
from gpuvs.catalogue.records.job import Job
from gpuvs.catalogue.records.workload import Trait

Obstacle = Literal["software", "feature", "memory"]
#: From the smallest change to the largest.
Change = Literal[
    "cache",
    "context",
    "batch",
    "weights",
    "recipe",
    "offload",
    "engine",
    "memory",
    "count",
    "model",
]


@dataclass(frozen=True, eq=False, repr=False)
class Assessment:
    """It knows no prices. A set-up with an obstacle has no speeds and no caveats."""

    work: Work
    setup: Setup
    engine: Engine | None
    layout: Layout
    memory: Memory | None
    """Of the fullest device. `None` where the work names no model."""
    fit: Fit
    """Memory alone, whatever the support."""
    running_users: int | None
    """Where the cache cannot hold every request in full: how many a replica serves at a time."""
    support_detail: Support | None
    """The weakest link. `None` where the work names no software."""
    lacks: tuple[Feature, ...]
    """Features that the workload needs and the card is known not to have."""
    traits: dict[Trait, bool | None]
    """Those that decide the workload."""
    obstacle: Obstacle | None
    find_remedies: Callable[["Assessment"], tuple["Remedy", ...]] | None
    """The search takes dozens of assessments, so it waits until `remedies` is read."""
    speeds: JobSpeeds
    speed: Speed | None
    """In the work's pace: a lone user's generation, the output for all users, or training."""
    slowdown: Ratio | None
    """For an offloaded image model: its time over that with everything on the card."""
    caveats: tuple[Caveat, ...]
    assumed_variant: bool = False
    """The name that was asked about could mean other variants too, as a family's does."""

    def __repr__(self) -> str:
        return f"<Assessment of {self.count} x {self.gpu.id}: {self.support}, {self.fit}>"

    def __getstate__(self) -> dict[str, object]:
        """A pickle holds the remedies themselves, and not the catalogue that finds them."""
        return {**vars(self), "remedies": self.remedies, "find_remedies": None}

    @property
    def gpu(self) -> Gpu:
        return self.setup.gpu

    @property
    def count(self) -> int:
        return self.setup.count

    @property
    def replicas(self) -> int:
        return self.setup.replicas

    @property
    def job(self) -> Job | None:
        """As it was understood, with its defaults filled in."""
        plan, layout = self.work.plan, self.layout
        if not isinstance(plan, Plan):
            return None
        if not (layout.host_layers or layout.cpu_moe_layers):
            return plan.job
        on_cards = plan.model.layers + 1 - layout.host_layers
        return replace(plan.job, gpu_layers=on_cards, cpu_moe_layers=layout.cpu_moe_layers)

    @property
    def engine_version(self) -> str | None:
        return self.work.plan.release if isinstance(self.work.plan, Plan) else None

    @property
    def support(self) -> Status:
        return self.support_detail.status if self.support_detail else "supported"

    @property
    def last_version(self) -> str | None:
        """The last release that works, where support is `legacy`."""
        return self.support_detail.last_version if self.support_detail else None

    @property
    def ram_gb(self) -> int | None:
        """The least RAM to fit, where the job is offloaded."""
        return ram_to_fit_gb(self.memory.host_gib) if self.memory and self.memory.host_gib else None

    @cached_property
    def remedies(self) -> tuple["Remedy", ...]:
        """Where there is an obstacle: the nearest change of each kind that removes it."""
        return self.find_remedies(self) if self.obstacle and self.find_remedies else ()

    @property
    def command(self) -> str | None:
        works = self.engine is not None and not self.obstacle
        return self.engine.command(self.gpu, self.layout) if self.engine and works else None

    @cached_property
    def longest_context(self) -> int | None:
        if isinstance(self.engine, LanguageEngine):
            return self.engine.longest_context(self.setup)
        return None

    @cached_property
    def most_users(self) -> int | None:
        """For one replica. In training, the largest batch."""
        if isinstance(self.engine, LanguageEngine):
            return self.engine.most_users(self.setup)
        return None

    @property
    def decode_tokens_per_s(self) -> Speed | None:
        return self.speeds.generation

    @property
    def total_tokens_per_s(self) -> Speed | None:
        return self.speeds.throughput

    @property
    def ttft_s(self) -> Wait | None:
        return self.speeds.ttft

    @property
    def shortfall(self) -> float:
        """How many times too slow it is for the job's targets: at most 1 where it meets them."""
        return shortfall(self.work.service.job, self.speeds) if self.work.service else 0

    @property
    def prompt_tokens_per_s(self) -> Speed | None:
        return self.speeds.prompt

    @property
    def training_tokens_per_s(self) -> Speed | None:
        return self.speeds.training


@dataclass(frozen=True, eq=False)
class Remedy:
    """A job and a set-up that work. Its fields are the arguments of `gpuvs.estimate`."""

    change: Change
    job: Job
    estimate: Assessment

    @property
    def gpu(self) -> Gpu:
        return self.estimate.gpu

    @property
    def count(self) -> int:
        return self.estimate.count

    @property
    def memory_gb(self) -> float:
        return self.gpu.numbers[SIZE]

    @property
    def host(self) -> Host | None:
        return self.estimate.setup.host

    @property
    def beside(self) -> tuple[Gpu, ...]:
        return self.estimate.setup.beside
