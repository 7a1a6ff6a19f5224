"""Whether software, or a whole job, runs on a card."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple, get_args

from gpuvs.catalogue.catalogue import Catalogue
from gpuvs.catalogue.memo import memoised
from gpuvs.catalogue.plan import plan_for
from gpuvs.catalogue.records.gpu import Gpu
from gpuvs.catalogue.records.job import ENGINES, Engine, Job
from gpuvs.catalogue.records.software import RUN, Software
from gpuvs.catalogue.records.source import Source
from gpuvs.catalogue.records.weight_format import WeightFormat
from gpuvs.errors import GpuvsError, suggest

Status = Literal["supported", "partial", "legacy", "unknown", "unsupported"]

#: From the best to the worst.
STATUSES: tuple[Status, ...] = get_args(Status)

_DRIVER = "nvidia-driver"
_LICENCE = "datacenter-licence"
#: The first that knows a card says whether its vendor still maintains it.
_VENDOR_STACKS = (_DRIVER, "cuda", "rocm")


@dataclass(frozen=True)
class Support:
    """One answer, with the software and the source that it comes from."""

    status: Status
    software: Software
    feature: str | None = None
    """The label of the feature in question; `None` for the software as a whole."""
    first_version: str | None = None
    last_version: str | None = None
    note: str | None = None
    source: Source | None = None
    as_of: str | None = None
    accelerated: bool | None = None
    """For a job: whether the card computes in the weight format, or only loads it.

    `None` where that is unknown, or the format is always unpacked to 16 bits.
    """

    @property
    def url(self) -> str | None:
        return self.source.url if self.source else None

    @property
    def runs(self) -> bool:
        """Known to work, if only in part or in an old release."""
        return self.status in ("supported", "partial", "legacy")


class _Stack(NamedTuple):
    """All that support depends on in a job. Many jobs share one."""

    engine: str
    weights: str
    task: str
    optimizer: str | None


@memoised
def software_support(
    catalogue: Catalogue, software_id: str, gpu: Gpu, feature: str = RUN
) -> Support:
    """What the records say. One vendor's product is unsupported on the cards of another."""
    records = catalogue.whole.software
    if software_id not in records:
        remedy = suggest(software_id, records, "the ids are in data/software/")
        raise GpuvsError(f"unknown software {software_id!r:.60}; {remedy}")
    software = records[software_id]
    if feature != RUN and feature not in software.features:
        remedy = suggest(feature, software.features, f"see data/software/{software_id}.yaml")
        raise GpuvsError(f"{software.name} has no feature {feature!r:.60}; {remedy}")
    label = None if feature == RUN else software.features[feature].label
    if not software.applies_to(gpu):
        return Support("unsupported", software, label)
    rule = next((rule for rule in software.rules_for(feature) if rule.cards.include(gpu)), None)
    if feature != RUN:
        whole = software_support(catalogue, software_id, gpu)
        if whole.status == "unsupported":
            return replace(whole, feature=label)
    if rule is None:
        return Support("unknown", software, label)
    source = catalogue.sources[rule.source]
    versions = rule.first_version, rule.last_version
    return Support(rule.status, software, label, *versions, rule.note, source, rule.as_of)


def job_support(catalogue: Catalogue, job: Job, gpu: Gpu) -> Support:
    """The weakest link among the engine, the weight format and what training needs."""
    plan = plan_for(catalogue, job)
    optimizer = plan.recipe.optimizer if plan.recipe else None
    stack = _Stack(plan.engine.id, plan.format.id, plan.job.task, optimizer)
    return _stack_support(catalogue.whole, stack, gpu)


def datacenter_licence(catalogue: Catalogue, gpu: Gpu) -> bool | None:
    """False where the driver's licence bars data centres, and true for a card sold for them."""
    driver = catalogue.whole.software.get(_DRIVER)
    if driver and driver.applies_to(gpu) and _LICENCE in driver.features:
        status = software_support(catalogue, _DRIVER, gpu, _LICENCE).status
        if status in ("supported", "unsupported"):
            return status == "supported"
    return True if gpu.segment == "datacenter" else None


@memoised
def current_driver(catalogue: Catalogue, gpu: Gpu) -> bool | None:
    """Whether the vendor's newest driver or toolkit covers the card."""
    for software_id in _VENDOR_STACKS:
        software = catalogue.whole.software.get(software_id)
        if software and software.applies_to(gpu):
            status = software_support(catalogue, software_id, gpu).status
            if status not in ("unknown", "partial"):
                return status == "supported"
    return None


@memoised
def _stack_support(catalogue: Catalogue, stack: _Stack, gpu: Gpu) -> Support:
    engine = ENGINES[stack.engine]
    weights = _format_support(catalogue, engine, catalogue.formats[stack.weights], gpu)
    links = [software_support(catalogue, engine.software, gpu), weights]
    links += _training_links(catalogue, stack, gpu)
    weakest = max(links, key=lambda link: STATUSES.index(link.status))
    if not weakest.runs:
        return replace(weakest, accelerated=None)
    # An old release does not lift the limits of the other links, so their notes still count.
    notes = [weakest.note, *(link.note for link in links if link.status == "partial")]
    note = " ".join(dict.fromkeys(filter(None, notes))) or None
    return replace(weakest, note=note, accelerated=weights.accelerated)


def _training_links(catalogue: Catalogue, stack: _Stack, gpu: Gpu) -> Iterator[Support]:
    if stack.optimizer == "adamw-8bit":
        yield software_support(catalogue, "bitsandbytes", gpu, "8-bit-optimizers")
    if stack.task == "qlora" and "bf16" in catalogue.formats:
        # The 4-bit weights are unpacked to BF16 for each product.
        yield _format_support(catalogue, ENGINES[stack.engine], catalogue.formats["bf16"], gpu)


def _format_support(catalogue: Catalogue, engine: Engine, fmt: WeightFormat, gpu: Gpu) -> Support:
    loading = fmt.engines[engine.id]
    software_id = loading.software or engine.software
    support = software_support(catalogue, software_id, gpu, loading.feature or RUN)
    if loading.unverified:
        return Support("unknown", support.software, fmt.name)
    accelerated = gpu.features[loading.tensor_format] if loading.tensor_format else None
    if loading.fallback and support.status == "unsupported":
        fallback = software_support(catalogue, software_id, gpu, loading.fallback)
        if fallback.runs:
            support, accelerated = fallback, False
    if accelerated is False and support.runs and loading.unaccelerated:
        support = replace(support, status="partial", feature=fmt.name, note=loading.unaccelerated)
    return replace(support, accelerated=accelerated)
