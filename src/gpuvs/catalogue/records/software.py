"""Which software runs on which card."""

import operator
import re
from collections.abc import Iterator, Mapping
from typing import Annotated, Literal

from pydantic import AfterValidator, Field, model_validator

from gpuvs.catalogue.records.fields import (
    GpuId,
    Id,
    Name,
    Period,
    Record,
    SourceId,
    Strict,
    Text,
    refers_to,
)
from gpuvs.catalogue.records.gpu import Gpu

#: The feature that stands for the software as a whole.
RUN = "run"

_CAPABILITY = re.compile(r"(>=|<=|)(\d{1,3}\.\d)")
_COMPARISONS = {">=": operator.ge, "<=": operator.le, "": operator.eq}


def _check_capability(text: str) -> str:
    if not _CAPABILITY.fullmatch(text):
        raise ValueError(f'found {text!r:.40}; write "8.9", ">=7.5" or "<=7.0"')
    return text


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

    def include(self, gpu: Gpu) -> bool:
        arch = gpu.arch
        return gpu.id not in self.excluding and (
            gpu.id in self.gpu
            or arch.id in self.architecture
            or arch.vendor in self.vendor
            or arch.gfx_target in self.gfx_target
            or gpu.brand in self.brand
            or self._capable(arch.compute_capability)
        )

    def _capable(self, capability: str | None) -> bool:
        # As numbers: 10.0 is above 7.5.
        return capability is not None and any(
            _COMPARISONS[test[1]](float(capability), float(test[2]))
            for test in map(_CAPABILITY.fullmatch, self.compute_capability)
            if test
        )


class Rule(Strict):
    """What one source says of some cards. A card that no rule covers is unknown."""

    cards: Cards
    status: Literal["supported", "partial", "legacy", "unsupported"]
    first_version: Name | None = None
    last_version: Name | None = None
    note: Text | None = None
    source: SourceId
    as_of: Period
    """The source's date or, if it has none, the day it was read."""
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
    rules: _Rules


class Software(Record):
    name: Name
    order: int = 100
    vendor: Name | None = None
    """Set for a product of one GPU vendor, which is no concern of the others' cards."""
    rules: _Rules
    """Whether it runs at all."""
    features: dict[Id, SoftwareFeature] = Field(default_factory=dict)

    @model_validator(mode="after")
    def _run_is_no_feature(self) -> "Software":
        if RUN in self.features:
            raise ValueError(f"`{RUN}` is not a feature; move its rules to the top-level `rules`")
        return self

    def applies_to(self, gpu: Gpu) -> bool:
        return self.vendor in (None, gpu.vendor)

    def rules_for(self, feature: str) -> tuple[Rule, ...]:
        return self.rules if feature == RUN else self.features[feature].rules

    def overlaps(self, gpus: Mapping[str, Gpu]) -> Iterator[tuple[str, int, int, Gpu]]:
        """The feature, the positions of two rules that cover one card, and that card."""
        for feature in (RUN, *self.features):
            seen = set()
            for gpu in gpus.values():
                rules = enumerate(self.rules_for(feature))
                found = tuple(index for index, rule in rules if rule.cards.include(gpu))[:2]
                if len(found) > 1 and found not in seen:
                    seen.add(found)
                    yield feature, found[0], found[1], gpu
