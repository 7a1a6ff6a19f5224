"""Which software runs on which card."""

import operator
import re
from collections.abc import Collection, Iterator
from functools import lru_cache
from typing import Annotated, Literal

from pydantic import AfterValidator, Field, model_validator

from gpuvs.catalogue.records.fields import (
    GpuId,
    Id,
    Name,
    Positive,
    Record,
    SourceId,
    Strict,
    Text,
    refers_to,
)
from gpuvs.catalogue.records.gpu import Gpu
from gpuvs.files.period import Period

#: The feature that stands for the software as a whole.
RUN = "run"

Setting = Literal["batched-tokens", "sequences", "memory-margin-gib"]
#: An engine refuses to run the model in FP16, or caches every head in place of the latent vector.
ModelLimit = Literal["no-fp16", "expanded-cache"]

_CAPABILITY = re.compile(r"(>=|<=|)(\d{1,3}\.\d)")
_COMPARISONS = {">=": operator.ge, "<=": operator.le, "": operator.eq}


def _check_capability(text: str) -> str:
    if not _CAPABILITY.fullmatch(text):
        raise ValueError(f'found {text!r:.40}; write "8.9", ">=7.5" or "<=7.0"')
    return text


@lru_cache(maxsize=4096)
def _is_capable(capability: str | None, tests: tuple[str, ...]) -> bool:
    # As numbers: 10.0 is above 7.5.
    return capability is not None and any(
        _COMPARISONS[test[1]](float(capability), float(test[2]))
        for test in map(_CAPABILITY.fullmatch, tests)
        if test
    )


class Cards(Strict):
    """The cards that match any one entry, less those in `excluding`."""

    vendor: tuple[Name, ...] = ()
    compute_capability: tuple[Annotated[str, AfterValidator(_check_capability)], ...] = ()
    gfx_target: tuple[Name, ...] = ()
    architecture: tuple[Annotated[str, refers_to("architectures")], ...] = ()
    brand: tuple[Name, ...] = ()
    gpu: tuple[GpuId, ...] = ()
    excluding: tuple[GpuId, ...] = ()

    @model_validator(mode="after")
    def _selects_something(self) -> "Cards":
        selectors = {name: entries for name, entries in self if name != "excluding"}
        if not any(selectors.values()):
            raise ValueError(f"selects no card; add one of {', '.join(selectors)}")
        return self

    def include(self, gpu: Gpu, *, broadly: bool = True) -> bool:
        """Unless `broadly`, a vendor or a range of capabilities selects nothing."""
        arch, capability, tests = gpu.arch, gpu.compute_capability, self.compute_capability
        return gpu.id not in self.excluding and (
            gpu.id in self.gpu
            or arch.id in self.architecture
            or gpu.gfx_target in self.gfx_target
            or gpu.brand in self.brand
            or capability in tests
            or (broadly and (arch.vendor in self.vendor or _is_capable(capability, tests)))
        )


class Cited(Strict):
    source: SourceId
    as_of: Period
    """The source's date or, if it has none, the day it was read."""


class Rule(Cited):
    """What one source says of some cards. A card that no rule covers is unknown."""

    cards: Cards
    status: Literal["supported", "partial", "legacy", "unsupported"]
    first_version: Name | None = None
    last_version: Name | None = None
    note: Text | None = None
    basis: Literal["stated", "code", "derived", "secondary"] = "stated"

    @model_validator(mode="after")
    def _explains_itself(self) -> "Rule":
        if self.status == "legacy" and not self.last_version:
            raise ValueError("a legacy rule needs `last_version`, the last release that works")
        if self.status == "partial" and not self.note:
            raise ValueError("a partial rule needs a `note` that says what is missing")
        return self


_Rules = Annotated[tuple[Rule, ...], Field(min_length=1)]


class SoftwareFeature(Strict):
    label: Name
    covers: tuple[Id, ...] = ()
    """Other features, such as a model's kernels, for which the same rules hold."""
    rules: _Rules


class Default(Cited):
    """The value that an engine gives one of its settings on some cards."""

    value: Positive
    cards: Cards | None = None
    """Any card, if left out."""
    min_memory_gib: Positive | None = None


class ModelTypes(Cited):
    """Models by the `model_type` of their configuration."""

    model_types: Annotated[tuple[Name, ...], Field(min_length=1)]
    note: Text | None = None
    """For a job that the limit rules out."""
    fallback: Text | None = None
    """For a job that runs in another way."""


class Software(Record):
    name: Name
    aliases: tuple[Name, ...] = ()
    """Other words that lead to it from the search box."""
    order: int = 100
    vendor: Name | None = None
    """Set for a product of one GPU vendor, which is no concern of the others' cards."""
    unchecked: tuple[GpuId, ...] = ()
    """Cards that a rule for a whole vendor or a range of capabilities was not checked for."""
    rules: _Rules
    """Whether it runs at all."""
    features: dict[Id, SoftwareFeature] = Field(default_factory=dict)
    defaults: dict[Setting, tuple[Default, ...]] = Field(default_factory=dict)
    """For each setting, the first entry that suits a card holds."""
    model_limits: dict[ModelLimit, ModelTypes] = Field(default_factory=dict)

    @model_validator(mode="after")
    def _run_is_no_feature(self) -> "Software":
        if RUN in self.features:
            raise ValueError(f"`{RUN}` is not a feature; move its rules to the top-level `rules`")
        return self

    def applies_to(self, gpu: Gpu) -> bool:
        return self.vendor in (None, gpu.vendor)

    def feature(self, name: str) -> SoftwareFeature | None:
        """The feature of that id, or else the one that covers it."""
        covering = (feature for feature in self.features.values() if name in feature.covers)
        return self.features.get(name) or next(covering, None)

    def rules_for(self, feature: str) -> tuple[Rule, ...]:
        owner = self if feature == RUN else self.feature(feature)
        return owner.rules if owner else ()

    def rule_for(self, feature: str, gpu: Gpu) -> Rule | None:
        return next((rule for _, rule in self._matches(feature, gpu)), None)

    def default(self, setting: Setting, gpu: Gpu, memory_gib: float) -> float | None:
        """The setting's value on a device with that much memory, if the record has one."""
        for entry in self.defaults.get(setting, ()):
            large_enough = memory_gib >= (entry.min_memory_gib or 0)
            if large_enough and (entry.cards is None or entry.cards.include(gpu)):
                return entry.value
        return None

    def limit_on(self, model_type: str | None, limit: ModelLimit) -> ModelTypes | None:
        """The entry that puts this limit on such a model."""
        entry = self.model_limits.get(limit)
        return entry if entry and model_type in entry.model_types else None

    def overlaps(self, gpus: Collection[Gpu]) -> Iterator[tuple[str, int, int, Gpu]]:
        """The feature, the positions of two rules that cover one card, and that card."""
        for feature in (each for each in (RUN, *self.features) if self.rules_for(each)[1:]):
            seen = set()
            for gpu in gpus:
                found = tuple(index for index, _ in self._matches(feature, gpu))[:2]
                if len(found) > 1 and found not in seen:
                    seen.add(found)
                    yield feature, found[0], found[1], gpu

    def _matches(self, feature: str, gpu: Gpu) -> list[tuple[int, Rule]]:
        """A rule for a whole vendor or a range of capabilities gives way to a narrower one."""
        broadly = gpu.id not in self.unchecked
        rules = enumerate(self.rules_for(feature))
        found = [(n, rule) for n, rule in rules if rule.cards.include(gpu, broadly=broadly)]
        if len(found) < 2:
            return found
        return [(n, rule) for n, rule in found if rule.cards.include(gpu, broadly=False)] or found
