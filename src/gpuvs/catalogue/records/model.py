"""Language models."""

import re
from functools import cached_property
from typing import Annotated, Literal

from pydantic import AfterValidator, Field, model_validator

from gpuvs.catalogue.records.attention import Attention
from gpuvs.catalogue.records.fields import (
    Bits,
    Count,
    Name,
    Record,
    Size,
    Strict,
    Tally,
    Text,
    Url,
    refers_to,
)

#: The designs that an engine runs only with kernels of their own.
Kernel = Literal[
    "latent-attention",
    "sparse-mla",
    "sparse-gqa",
    "compressed-attention",
    "linear-attention",
    "kda",
    "mamba2",
    "attention-sinks",
    "chunked-attention",
]

#: The hub's own rule, with an owner required. A shell reads none of these characters specially.
_HUB_NAME = r"\w(?:[\w.-]{0,94}\w)?"
_REPOSITORY = re.compile(rf"(?!.*(?:--|\.\.)){_HUB_NAME}/{_HUB_NAME}", re.ASCII)


def _check_repository(text: str) -> str:
    if not _REPOSITORY.fullmatch(text):
        raise ValueError(f"{text!r:.60} is not a Hugging Face repository; write it as owner/name")
    return text


Repository = Annotated[str, AfterValidator(_check_repository)]

#: The parts of `Params` that hold a model's matrices.
Part = Literal["attention", "dense_mlp", "experts"]


class Experts(Strict):
    count: Size
    per_token: Size
    intermediate: Size
    """The width of one routed expert."""
    shared_intermediate: Tally = 0
    """The summed width of the experts that every token passes through."""

    @model_validator(mode="after")
    def _enough_experts(self) -> "Experts":
        if self.per_token > self.count:
            raise ValueError(f"per_token is above the count of {self.count}; correct one of them")
        return self


class Params(Strict):
    """Parameters by part, because weight formats quantise only some parts."""

    embedding: Count
    lm_head: Tally = 0
    """Zero where the output matrix is the embedding itself."""
    layer_embedding: Tally = 0
    """Tables that give each layer an embedding of its own."""
    attention: Count
    dense_mlp: Tally = 0
    """Shared experts count here."""
    experts: Tally = 0
    other: Tally = 0
    """Norms, biases and routers."""
    vision: Tally = 0
    """The vision tower, and any audio tower."""


class Model(Record):
    """A language model, as far as its memory and speed depend on it."""

    name: Name
    aliases: tuple[Name, ...] = ()
    """Other names that readers type, each for the likeliest model."""
    source_url: Url | None = None
    credit: Text
    """Whose figures these are, and where they were read."""
    note: Text | None = None
    native_format: Annotated[str, refers_to("formats")] = "bf16"
    """The format of the maker's own release."""
    native_bits: dict[Part, Bits] = Field(default_factory=dict)
    """Bits per weight of the parts that this release stores otherwise than its format says."""
    repositories: dict[Annotated[str, refers_to("formats")], Repository] = Field(
        default_factory=dict
    )
    """Where Hugging Face has the weights, by format."""
    model_type: Name | None = None
    """As the configuration states it."""
    max_context: Size
    layers: Size
    mlp_only_layers: Tally = 0
    """Those of `layers` that have no attention of any kind."""
    hidden: Size
    intermediate: Size | None = None
    """The width of a dense MLP. A model with `experts` needs none."""
    vocab: Size
    attention: Attention
    experts: Experts | None = None
    params: Params

    @model_validator(mode="after")
    def _parts_agree(self) -> "Model":
        if self.full_layers < 0:
            raise ValueError("the sliding and linear layers outnumber `layers`; correct the counts")
        attention = self.attention
        sliding = attention.sliding.layers if attention.sliding else 0
        sparse = attention.sparse.layers if attention.sparse else 0
        if max(sparse, attention.shared.full_layers) > self.full_layers:
            raise ValueError("sparse or shared layers outnumber the full ones; correct the counts")
        compressed = sum(group.layers for group in attention.compressed)
        if max(compressed, attention.shared.sliding_layers) > sliding:
            raise ValueError(
                "compressed or shared layers outnumber the sliding ones; correct the counts"
            )
        if bool(self.experts) != bool(self.params.experts):
            raise ValueError("`experts` and `params.experts` go together; give both or neither")
        if not (self.experts or self.intermediate):
            raise ValueError("no MLP width; add `intermediate`, or `experts`")
        return self

    @cached_property
    def full_layers(self) -> int:
        parts = (self.attention.sliding, self.attention.linear)
        return self.layers - self.mlp_only_layers - sum(part.layers for part in parts if part)

    @cached_property
    def kernels(self) -> tuple[Kernel, ...]:
        """The parts of its design that an engine runs only with kernels of their own."""
        attention = self.attention
        linear = attention.linear.design if attention.linear else None
        needs: dict[Kernel, object] = {
            "latent-attention": attention.latent,
            "sparse-mla": attention.sparse and attention.latent,
            "sparse-gqa": attention.sparse and not attention.latent,
            "compressed-attention": attention.compressed,
            "linear-attention": linear == "gated-delta",
            "kda": linear == "kda",
            "mamba2": linear == "mamba2",
            "attention-sinks": attention.sinks,
            "chunked-attention": attention.sliding and attention.sliding.chunked,
        }
        return tuple(kernel for kernel, needed in needs.items() if needed)

    @property
    def tied_embeddings(self) -> bool:
        return not self.params.lm_head

    @property
    def lookup_params(self) -> int:
        """The tables of which a token reads one row. A tied embedding is read whole."""
        return self.params.layer_embedding + (0 if self.tied_embeddings else self.params.embedding)

    @cached_property
    def total_params(self) -> int:
        return sum(count for _, count in self.params)

    @property
    def text_params(self) -> int:
        return self.total_params - self.params.vision

    @property
    def active_params(self) -> int:
        """Those that one token uses, with both embedding matrices and without vision."""
        if not self.experts:
            return self.text_params
        idle = self.experts.count - self.experts.per_token
        return self.text_params - self.params.experts * idle // self.experts.count

    @property
    def active_intermediate(self) -> int:
        """The MLP width that one token passes through."""
        if experts := self.experts:
            return experts.per_token * experts.intermediate + experts.shared_intermediate
        return self.intermediate or 0
