"""Weight formats, and how each engine loads them."""

from typing import Annotated, Literal

from pydantic import Field

from gpuvs.catalogue.records.architecture import TensorFormat
from gpuvs.catalogue.records.fields import (
    Bits,
    Count,
    Id,
    Name,
    Record,
    Strict,
    Text,
    Url,
    refers_to,
)

EngineId = Literal["vllm", "llama.cpp", "mlx", "transformers"]


class Loading(Strict):
    """What it takes for one engine to run a format. With nothing set, the engine is enough."""

    software: Annotated[str, refers_to("software")] | None = None
    """The record that holds `feature`, if it is not the engine's own."""
    feature: Id | None = None
    fallback: Id | None = None
    """A feature that still loads the format where `feature` is unsupported."""
    tensor_format: TensorFormat | None = None
    """What the card's tensor units need in order to compute in the format."""
    unaccelerated: Text | None = None
    """What happens on a card without `tensor_format`."""
    unverified: bool = False
    """The engine loads the format, but no record says on which cards."""
    rest_bits: Bits = 16
    """For the weights that the format leaves alone."""
    overhead: Annotated[float, Field(ge=1, le=2)] = 1
    """The loaded size over the arithmetic one."""


class WeightFormat(Record):
    name: Name
    order: int = 100
    summary: Text
    source_url: Url | None = None
    bits_per_weight: Bits
    """With the scales counted in."""
    covers: Literal["linear", "experts", "text"]
    """Attention and MLP matrices; the routed experts alone; or every text weight, as in GGUF."""
    output_bits: Bits | None = None
    """For the output matrix, where a `text` format keeps it finer than the rest."""
    group_size: Count | None = None
    """Weights that share a scale. Tensor parallelism cannot cut through a group."""
    engines: Annotated[dict[EngineId, Loading], Field(min_length=1)]
    """The first is the usual one."""
