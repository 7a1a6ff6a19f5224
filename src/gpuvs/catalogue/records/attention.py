"""A language model's attention: what each kind of layer keeps of a sequence."""

from typing import Literal

from gpuvs.catalogue.records.fields import Count, Size, Strict, Tally

AttentionKind = Literal["mha", "gqa", "mla", "sliding", "hybrid-linear"]


class Sliding(Strict):
    """Layers that attend to a window of recent tokens only."""

    layers: Size
    window: Size
    chunked: bool = False
    """The window is a fixed chunk of the sequence, and does not move with each token."""


class Linear(Strict):
    """Layers that keep a state of fixed size in place of a KV cache."""

    layers: Size
    state_bytes: Count
    """For one sequence, over all these layers, in FP32."""
    design: Literal["gated-delta", "kda", "mamba2"] = "gated-delta"


class Latent(Strict):
    """Multi-head latent attention, which caches one compressed vector for all heads."""

    kv_lora_rank: Size
    rope_dim: Tally


class Sparse(Strict):
    """Full-context layers that keep every token, but attend only to those that an index picks."""

    layers: Size
    top_k: Size
    """The tokens that one step attends to."""
    index_layers: Tally
    """Those with an index of their own. The others reuse an earlier layer's choice."""
    index_dim: Size
    """The values that the index keeps for a token."""


class Compressed(Strict):
    """Sliding layers that also keep one entry for every `ratio` tokens of the whole context.

    In such a model, one vector is both key and value.
    """

    layers: Size
    ratio: Size
    index_dim: Tally = 0
    """The values that an index keeps for an entry, where one picks `top_k` entries to attend to."""
    top_k: Size | None = None


class Shared(Strict):
    """Layers that attend to an earlier layer's cache, and keep none of their own."""

    full_layers: Tally = 0
    sliding_layers: Tally = 0


class Attention(Strict):
    """Layers that are neither `sliding` nor `linear` attend to the full context."""

    heads: Size
    kv_heads: Size
    head_dim: Size
    """As the configuration states it. For many models it is not hidden / heads."""
    full_kv_heads: Size | None = None
    """Where the full-context layers differ from the sliding ones."""
    full_head_dim: Size | None = None
    sliding: Sliding | None = None
    linear: Linear | None = None
    latent: Latent | None = None
    sparse: Sparse | None = None
    compressed: tuple[Compressed, ...] = ()
    shared: Shared = Shared()
    sinks: bool = False
    """Each head has a learned logit that takes a share of its attention."""

    @property
    def kind(self) -> AttentionKind:
        if self.latent:
            return "mla"
        if self.linear:
            return "hybrid-linear"
        if self.sliding:
            return "sliding"
        return "mha" if self.kv_heads == self.heads else "gqa"
