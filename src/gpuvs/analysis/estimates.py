"""One job on one kind of card: does it run, does it fit, and how fast is it."""

from dataclasses import dataclass

from gpuvs.analysis import sizing as memory
from gpuvs.analysis.sizing.capacity import is_unified
from gpuvs.analysis.sizing.fits import MAX_CARDS
from gpuvs.analysis.sizing.layout import Layout
from gpuvs.analysis.sizing.support import Status, Support, job_support
from gpuvs.analysis.speed import Speed, speed_models
from gpuvs.catalogue.catalogue import Catalogue
from gpuvs.catalogue.plan import Plan, check_count, plan_for
from gpuvs.catalogue.records.gpu import Gpu
from gpuvs.catalogue.records.job import Job
from gpuvs.errors import SettingError

_COUNTS_SUGGESTED_UP_TO = 16


@dataclass(frozen=True)
class Estimate:
    """Speeds are in tokens a second. A job that is unsupported or too big has none."""

    job: Job
    """As it was understood, with its defaults filled in."""
    gpu: Gpu
    assumed_variant: bool
    """The name could mean other variants too, as a family's does."""
    count: int
    engine_version: str
    support: Status
    support_detail: Support
    fit: memory.FitVerdict
    """Memory alone, whatever the support."""
    memory: memory.Memory
    layout: Layout
    longest_context: int
    most_users: int
    """In training, the largest batch."""
    decode_tokens_per_s: Speed | None
    """For each user, once the context is full."""
    total_tokens_per_s: Speed | None
    """Generated for all users together, where each request is half prompt."""
    prompt_tokens_per_s: Speed | None
    training_tokens_per_s: Speed | None

    @property
    def last_version(self) -> str | None:
        """The last release that works, where support is `legacy`."""
        return self.support_detail.last_version

    def __repr__(self) -> str:
        cards = f"{self.count} x {self.gpu.id}"
        return f"<Estimate of {self.job.model} on {cards}: {self.support}, {self.fit}>"


def estimate(catalogue: Catalogue, job: Job, gpu: str, count: int = 1) -> Estimate:
    """Estimate `job` on `count` cards, named by id or name. Raises `GpuvsError` if impossible."""
    plan = plan_for(catalogue, job)
    if not isinstance(gpu, str):
        raise SettingError("gpu", f"found {gpu!r:.60}; give a GPU's id or name, as text")
    match = catalogue.find(gpu)
    card, job = match.likeliest, plan.job
    check_count("count", count, MAX_CARDS)
    support, found = job_support(catalogue, job, card), memory.fit(catalogue, job, card, count)
    if found.count != count:
        raise SettingError("count", _why_not(catalogue, plan, card, count))
    works = support.status != "unsupported" and found.verdict != "too-big"
    serves, trains = works and not plan.recipe, works and plan.recipe
    speeds = speed_models(catalogue)
    working = memory.working_cards(plan, found)
    return Estimate(
        job=job,
        gpu=card,
        assumed_variant=len(match.candidates) > 1,
        count=found.count,
        engine_version=plan.engine.release,
        support=support.status,
        support_detail=support,
        fit=found.verdict,
        memory=found.memory,
        layout=found.layout,
        longest_context=memory.longest_context(catalogue, job, card, count),
        most_users=memory.most_users(catalogue, job, card, count),
        decode_tokens_per_s=speeds.generation(job, card, working) if serves else None,
        total_tokens_per_s=speeds.throughput(job, card, working) if serves else None,
        prompt_tokens_per_s=speeds.prompt(job, card, working) if serves else None,
        training_tokens_per_s=speeds.training(job, card, count) if trains else None,
    )


def _why_not(catalogue: Catalogue, plan: Plan, gpu: Gpu, count: int) -> str:
    if is_unified(gpu):
        return f"each {gpu.name} is a computer of its own, and clusters are not modelled; use 1"
    counts = memory.valid_counts(catalogue, plan.job, gpu, _COUNTS_SUGGESTED_UP_TO)
    return (
        f"{plan.engine.name} cannot divide {plan.model.name} evenly among {count} cards; "
        f"use one of {', '.join(map(str, counts))}"
    )
