"""Sets what a job needs against what a card offers."""

from bisect import bisect_left
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from gpuvs.analysis.sizing import constants
from gpuvs.analysis.sizing.capacity import UsableBasis, devices_per_card, usable_basis, usable_gib
from gpuvs.analysis.sizing.inference import Tuning, inference_need, tuning_for
from gpuvs.analysis.sizing.layout import Layout, layout_on
from gpuvs.analysis.sizing.need import Need
from gpuvs.analysis.sizing.training import training_need
from gpuvs.catalogue.catalogue import Catalogue
from gpuvs.catalogue.memo import memoised
from gpuvs.catalogue.plan import MAX_COUNT, Plan, check_count, plan_for
from gpuvs.catalogue.records.gpu import Gpu
from gpuvs.catalogue.records.job import Job
from gpuvs.catalogue.records.model import ImageModel
from gpuvs.errors import SettingError, suggest

FitVerdict = Literal["fits", "tight", "too-big"]

#: The most cards that one job may be spread over.
MAX_CARDS = 1024


@dataclass(frozen=True, kw_only=True)
class Memory(Need):
    """A need beside what one device offers."""

    usable_gib: float
    usable_basis: UsableBasis
    budget_gib: float
    """What the job may take: all of `usable_gib`, or vLLM's share of it."""

    @property
    def verdict(self) -> FitVerdict:
        if self.total_gib > self.budget_gib:
            return "too-big"
        roomy = self.total_gib <= self.budget_gib * (1 - constants.TIGHT_HEADROOM)
        return "fits" if roomy and (self.high_gib or 0) <= self.budget_gib else "tight"


@dataclass(frozen=True)
class Fit:
    verdict: FitVerdict
    count: int
    """Cards. A two-die card counts once here, and twice in `layout`."""
    memory: Memory
    layout: Layout


def fit(catalogue: Catalogue, job: Job, gpu: Gpu, count: int = 1) -> Fit:
    """The job on `count` cards or, if it cannot use that many, on as many of them as it can."""
    check_count("count", count, MAX_CARDS)
    return _fit(plan_for(catalogue, job), gpu, count)


def smallest_fit(catalogue: Catalogue, job: Job, gpu: Gpu, max_count: int = 8) -> Fit | None:
    """The fewest cards that hold the job, even tightly."""
    plan = plan_for(catalogue, job)
    # Counts that cannot hold even the weights need no closer look.
    card_gib = usable_gib(gpu) * devices_per_card(gpu)
    fewest = int(_weights_gib(plan) / card_gib) + 1 if card_gib else max_count + 1
    counts = range(fewest, min(max_count, MAX_CARDS) + 1)
    fits = (_fit(plan, gpu, count) for count in counts if count == 1 or layout_on(plan, gpu, count))
    return next((found for found in fits if found.verdict != "too-big"), None)


def valid_counts(catalogue: Catalogue, job: Job, gpu: Gpu, max_count: int = 8) -> list[int]:
    """The numbers of cards that the job can be divided among."""
    plan = plan_for(catalogue, job)
    return [count for count in range(1, max_count + 1) if layout_on(plan, gpu, count)]


def longest_context(catalogue: Catalogue, job: Job, gpu: Gpu, count: int = 1) -> int:
    """The most tokens that each of the job's users can hold, up to the model's limit; or 0."""
    plan, holds = plan_for(catalogue, job), _holds(catalogue, job, gpu, count)
    return _largest(plan.model.max_context, lambda context: holds(context, plan.job.batch))


def most_users(catalogue: Catalogue, job: Job, gpu: Gpu, count: int = 1) -> int:
    """The largest batch in which every sequence can fill the job's context; or 0."""
    plan, holds = plan_for(catalogue, job), _holds(catalogue, job, gpu, count)
    return _largest(MAX_COUNT, lambda batch: holds(plan.job.context, batch))


def memory_needed(catalogue: Catalogue, job: Job) -> Need:
    """What the job needs on one device, of any make. vLLM needs it within its `utilization`."""
    return _planned_need(plan_for(catalogue, job), Layout(), Tuning())


def image_fit(model: ImageModel, setup_id: str | None, gpu: Gpu) -> Fit:
    """A measured peak against one device. A second card adds no memory for this work."""
    setup = model.setups.get(model.default_setup if setup_id is None else setup_id)
    if setup is None:
        remedy = suggest(str(setup_id), model.setups, f"use one of {', '.join(model.setups)}")
        raise SettingError("setup", f"{model.name} has no setup {setup_id!r:.60}; {remedy}")
    weights_gib = setup.weights_gib or 0.0
    need = Need(weights_gib=weights_gib, working_gib=setup.peak_gib - weights_gib)
    memory = memory_on(gpu, need, share=1)
    return Fit(memory.verdict, 1, memory, Layout())


def memory_on(gpu: Gpu, need: Need, share: float) -> Memory:
    usable = usable_gib(gpu)
    return Memory(
        **vars(need), usable_gib=usable, usable_basis=usable_basis(gpu), budget_gib=usable * share
    )


def working_cards(plan: Plan, found: Fit) -> int:
    """The cards that set the speed. vLLM's pipeline stages take turns, so they add only memory."""
    return max(1, found.count // found.layout.stages) if plan.engine.id == "vllm" else found.count


def budget_share(plan: Plan) -> float:
    return plan.job.utilization if plan.engine.id == "vllm" else 1


@memoised
def _fit(plan: Plan, gpu: Gpu, count: int) -> Fit:
    while not (layout := layout_on(plan, gpu, count)) and count > 1:
        count -= 1
    layout = layout or Layout()
    memory = memory_on(gpu, _planned_need(plan, layout, tuning_for(gpu)), budget_share(plan))
    return Fit(memory.verdict, count, memory, layout)


@memoised
def _planned_need(plan: Plan, layout: Layout, tuning: Tuning) -> Need:
    return _need(plan, layout, tuning, plan.job.context, plan.job.batch)


@memoised
def _weights_gib(plan: Plan) -> float:
    return _need(plan, Layout(), Tuning(), context=1, batch=1).weights_gib


def _need(plan: Plan, layout: Layout, tuning: Tuning, context: int, batch: int) -> Need:
    if plan.recipe:
        return training_need(plan, plan.recipe, layout.devices, context * batch)
    return inference_need(plan, layout, tuning, context, batch)


def _holds(catalogue: Catalogue, job: Job, gpu: Gpu, count: int) -> Callable[[int, int], bool]:
    """Whether these cards hold the job at another context and batch."""
    plan, found, tuning = plan_for(catalogue, job), fit(catalogue, job, gpu, count), tuning_for(gpu)
    return lambda context, batch: (
        _need(plan, found.layout, tuning, context, batch).total_gib <= found.memory.budget_gib
    )


def _largest(limit: int, holds: Callable[[int], bool]) -> int:
    """Searching the formula itself keeps a limit in step with the verdicts on both its sides."""
    return bisect_left(range(1, limit + 1), True, key=lambda value: not holds(value))
