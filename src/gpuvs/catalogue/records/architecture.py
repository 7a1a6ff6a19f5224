"""Architectures and families: what several variants share."""

from typing import Annotated, Literal

from pydantic import Field, model_validator

from gpuvs.catalogue.records.fields import GpuId, Name, Positive, Record, SourceId, Strict, Text

TensorFormat = Literal["fp64", "tf32", "bf16", "fp16", "fp8", "fp4", "int8"]
TensorRate = Literal[TensorFormat, "fp16_fp16acc", "fp8_fp16acc"]


class Architecture(Record):
    """Parts that run the same software, at the same rates per multiprocessor and clock."""

    name: Name
    vendor: Name
    sources: Annotated[tuple[SourceId, ...], Field(min_length=1)]
    compute_capability: Annotated[str, Field(pattern=r"^\d+\.\d$")] | None = None
    gfx_target: Name | None = None
    tensor_formats: dict[TensorFormat, bool] = Field(default_factory=dict)
    """Formats that the tensor units accelerate. One that is left out is unknown."""
    fp32_ops_per_core_clock: Positive = 2
    """Two for one fused multiply-add; four where each core issues two."""
    tensor_ops_per_sm_clock: dict[TensorRate, Positive] = Field(default_factory=dict)
    """Dense operations, against which the plausibility rules check each variant's rates."""


class Assumption(Strict):
    variant: GpuId
    reason: Text


class Family(Record):
    """A name that several variants answer to."""

    name: Name
    aliases: tuple[Name, ...] = ()
    variants: Annotated[tuple[GpuId, ...], Field(min_length=1)]
    default: GpuId
    """The variant that a reader who types the family's name is taken to mean."""
    unstated_offers: Assumption | None = None
    """The variant to count offers for when they name only the family. Pages say so."""

    @model_validator(mode="after")
    def _names_own_variants(self) -> "Family":
        assumed = [self.unstated_offers.variant] if self.unstated_offers else []
        for variant in (self.default, *assumed):
            if variant not in self.variants:
                raise ValueError(f"{variant} is not in `variants`; add it or name one that is")
        return self
