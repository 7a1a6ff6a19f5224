"""Whether software, or a whole job, runs on a card."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal, get_args

from gpuvs.catalogue.catalogue import Catalogue
from gpuvs.catalogue.plan import Plan
from gpuvs.catalogue.records.gpu import Gpu
from gpuvs.catalogue.records.software import RUN, Software
from gpuvs.catalogue.records.source import Source
from gpuvs.catalogue.records.weight_format import WeightFormat
from gpuvs.catalogue.records.workload import Trait

Status = Literal["supported", "partial", "legacy", "unknown", "unsupported"]

#: From the best to the worst.
STATUSES: tuple[Status, ...] = get_args(Status)

_DRIVER = "nvidia-driver"
#: Image pipelines run on it.
_FRAMEWORK = "pytorch"
_MIXED = "cards of several makers"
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

    def changed(self, note: str | None, accelerated: bool | None) -> "Support":
        """Most answers need no copy."""
        same = note == self.note and accelerated == self.accelerated
        return self if same else replace(self, note=note, accelerated=accelerated)


class SupportTable:
    """What the catalogue's software records say, each answer looked up once."""

    def __init__(self, catalogue: Catalogue) -> None:
        self._catalogue = catalogue.whole
        self._answers: dict[tuple[str, str, str], Support] = {}
        self._job_answers: dict[tuple[object, ...], Support] = {}

    def of(self, software_id: str, gpu: Gpu, feature: str = RUN) -> Support:
        """One vendor's product is unsupported on the cards of another."""
        key = software_id, gpu.id, feature
        if key not in self._answers:
            self._answers[key] = self._look_up(self._catalogue.software[software_id], gpu, feature)
        return self._answers[key]

    def for_job(self, plan: Plan, gpu: Gpu) -> Support:
        """Jobs that differ only in their lengths and users, or in a model's size, share one."""
        job, model = plan.job, plan.model
        stack = job.engine, job.weights, job.kv_cache, job.task, job.recipe
        key = *stack, model.kernels, _refuses_fp16(plan), gpu.id
        if key not in self._job_answers:
            self._job_answers[key] = self._weakest_link(plan, gpu)
        return self._job_answers[key]

    def _weakest_link(self, plan: Plan, gpu: Gpu) -> Support:
        """Among the engine, the weights, the model's design and the trainer."""
        weights = self._for_weights(plan, gpu)
        links = [
            self.of(plan.engine.software, gpu),
            weights,
            *self._for_training(plan, gpu),
            *self._for_design(plan, gpu),
        ]
        weakest = max(links, key=lambda link: STATUSES.index(link.status))
        if not weakest.runs:
            return weakest.changed(weakest.note, accelerated=None)
        # An old release does not lift the limits of the other links, so their notes still count.
        notes = [weakest.note, *(link.note for link in links if link.status == "partial")]
        note = " ".join(dict.fromkeys(filter(None, notes))) or None
        return weakest.changed(note, weights.accelerated)

    def together(self, gpus: Sequence[Gpu], each: Sequence[Support], mixes: bool) -> Support:
        """Of unlike cards in one machine: the weakest of `each`, and the one driver for them all.

        `mixes` says whether the software can use cards of several makers at once.
        """
        driver = self._catalogue.software.get(_DRIVER)
        drivers = [self.of(_DRIVER, gpu) for gpu in gpus if driver and driver.applies_to(gpu)]
        links = [*(link for link in drivers if link.status == "legacy" and drivers[1:]), *each]
        if len({gpu.vendor for gpu in gpus}) > 1:
            status: Status = "partial" if mixes else "unsupported"
            note = "Use a build that drives them all, such as the Vulkan one." if mixes else None
            links.insert(0, Support(status, each[0].software, _MIXED, note=note))
        return max(links, key=lambda link: STATUSES.index(link.status))

    def for_images(self, gpu: Gpu) -> Support:
        return self.of(_FRAMEWORK, gpu)

    def for_any(self, software_ids: Sequence[str], gpu: Gpu) -> Support | None:
        """The best of several programs, any one of which will do."""
        options = [self.of(software, gpu) for software in software_ids]
        options.sort(key=lambda support: not support.software.applies_to(gpu))
        best = min(options, key=lambda support: STATUSES.index(support.status), default=None)
        # Other vendors' toolkits say nothing of what this vendor's own can do.
        if best and not any(option.software.applies_to(gpu) for option in options):
            return replace(best, status="unknown")
        return best

    def trait(self, gpu: Gpu, trait: Trait) -> bool | None:
        """Whether the card has it; `None` where that is unknown."""
        if trait == "datacenter-licence":
            return self._datacenter_licence(gpu)
        if trait == "current-driver":
            return self._current_driver(gpu)
        return gpu.features[trait]

    def _look_up(self, software: Software, gpu: Gpu, feature: str) -> Support:
        # A user's copy of a record may be older than the feature, which is then unknown.
        known = software.feature(feature)
        label = None if feature == RUN else known.label if known else feature
        if not software.applies_to(gpu):
            return Support("unsupported", software, label)
        if feature != RUN and (whole := self.of(software.id, gpu)).status == "unsupported":
            return replace(whole, feature=label)
        rule = software.rule_for(feature, gpu)
        if rule is None:
            return Support("unknown", software, label)
        source = self._catalogue.sources[rule.source]
        versions = rule.first_version, rule.last_version
        return Support(rule.status, software, label, *versions, rule.note, source, rule.as_of)

    def _datacenter_licence(self, gpu: Gpu) -> bool | None:
        """False where the driver's licence bars data centres, and true for a card sold for them."""
        driver = self._catalogue.software.get(_DRIVER)
        if driver and driver.applies_to(gpu) and _LICENCE in driver.features:
            status = self.of(_DRIVER, gpu, _LICENCE).status
            if status in ("supported", "unsupported"):
                return status == "supported"
        return True if gpu.segment == "datacenter" else None

    def _current_driver(self, gpu: Gpu) -> bool | None:
        """Whether the vendor's newest driver or toolkit covers the card."""
        for software_id in _VENDOR_STACKS:
            software = self._catalogue.software.get(software_id)
            if software and software.applies_to(gpu):
                status = self.of(software_id, gpu).status
                if status not in ("unknown", "partial"):
                    return status == "supported"
        return None

    def _for_design(self, plan: Plan, gpu: Gpu) -> Iterator[Support]:
        """The model's kernels, a quantised cache, and any rule on the two together."""
        # A trainer such as Unsloth replaces the kernels of Transformers with its own.
        software_id = (plan.recipe and plan.recipe.software) or plan.engine.software
        features = list[str](plan.model.kernels)
        if plan.job.kv_cache != "fp16":
            cache, software = f"{plan.job.kv_cache}-cache", self._catalogue.software[software_id]
            together = (f"{kernel}-{cache}" for kernel in plan.model.kernels)
            features += [cache, *filter(software.feature, together)]
        return (self.of(software_id, gpu, feature) for feature in features)

    def _for_weights(self, plan: Plan, gpu: Gpu) -> Support:
        """The format, and what comes of it where the engine will not run the model in FP16."""
        support = self._for_format(plan, plan.format, gpu)
        limit = plan.software.limit_on(plan.model.model_type, "no-fp16")
        if not limit or not computes_in_fp16(plan, gpu) or support.status == "unsupported":
            return support
        source = self._catalogue.sources[limit.source]
        refusal = Support("unsupported", plan.software, "FP16", source=source, as_of=limit.as_of)
        if falls_to_fp32(plan, gpu):
            return replace(refusal, status="partial", note=limit.fallback, accelerated=False)
        return replace(refusal, note=limit.note)

    def _for_training(self, plan: Plan, gpu: Gpu) -> Iterator[Support]:
        if plan.recipe and plan.recipe.software:
            yield self.of(plan.recipe.software, gpu)
        if plan.recipe and plan.recipe.optimizer == "adamw-8bit":
            yield self.of("bitsandbytes", gpu, "8-bit-optimizers")
        if plan.job.task == "qlora" and "bf16" in self._catalogue.formats:
            # The 4-bit weights are unpacked to BF16 for each product.
            yield self._for_format(plan, self._catalogue.formats["bf16"], gpu)

    def _for_format(self, plan: Plan, fmt: WeightFormat, gpu: Gpu) -> Support:
        loading = fmt.engines[plan.engine.id]
        software_id = loading.software or plan.engine.software
        support = self.of(software_id, gpu, loading.feature or RUN)
        if loading.unverified:
            return Support("unknown", support.software, fmt.name)
        accelerated = gpu.features[loading.tensor_format] if loading.tensor_format else None
        if loading.fallback and support.status == "unsupported":
            fallback = self.of(software_id, gpu, loading.fallback)
            if fallback.runs:
                support, accelerated = fallback, False
        lacking = (
            _lacks_bf16(plan, gpu) if loading.tensor_format == "bf16" else accelerated is False
        )
        if lacking and support.runs and loading.unaccelerated:
            note = loading.unaccelerated
            support = replace(support, status="partial", feature=fmt.name, note=note)
        return support.changed(support.note, accelerated)


def computes_in_fp16(plan: Plan, gpu: Gpu | None) -> bool:
    """Whether the job asks for FP16, or its card has no other 16-bit format."""
    return plan.format.id == "fp16" or (gpu is not None and _lacks_bf16(plan, gpu))


def falls_to_fp32(plan: Plan, gpu: Gpu) -> bool:
    """The card lacks BF16 and the engine refuses FP16. Quantised kernels take no FP32."""
    return _lacks_bf16(plan, gpu) and plan.format.bits_per_weight == 16 and _refuses_fp16(plan)


def _refuses_fp16(plan: Plan) -> bool:
    return plan.software.limit_on(plan.model.model_type, "no-fp16") is not None


def _lacks_bf16(plan: Plan, gpu: Gpu) -> bool:
    """A chip with no tensor units for BF16 may still run it, where the engine's record says so."""
    if gpu.features["bf16"] is not False:
        return False
    rule = plan.software.rule_for("bf16", gpu)
    return not (rule and rule.status == "supported")
