"""The bytes that a model's weights and KV cache take, on any card."""

from gpuvs.catalogue.records.job import KV_BYTES_PER_VALUE
from gpuvs.catalogue.records.model import Model
from gpuvs.catalogue.records.weight_format import EngineId, WeightFormat

GIB = 2**30


def weight_bytes(model: Model, fmt: WeightFormat, engine: EngineId | None = None) -> float:
    """The size of all the weights, with every expert. `engine` defaults to the usual one."""
    loading = fmt.engines[engine or next(iter(fmt.engines))]
    # A GGUF file holds no vision tower.
    text_only = fmt.covers == "text" or engine == "llama.cpp"
    vision = 0 if text_only else model.params.vision * loading.rest_bits / 8
    return (sum(text_bytes(model, fmt, engine)) + vision) * loading.overhead


def lookup_bytes(model: Model, fmt: WeightFormat, engine: EngineId | None = None) -> float:
    """The input embedding, if it is a table of its own. A token reads just one row of it."""
    return text_bytes(model, fmt, engine)[0]


def read_bytes_per_token(
    model: Model, fmt: WeightFormat, batch: int = 1, engine: EngineId | None = None
) -> float:
    """The weights that one generation step reads, which gives a token to each of `batch` users.

    Tokens are taken to choose their experts evenly and independently.
    """
    _, shared, experts = text_bytes(model, fmt, engine)
    if not model.experts:
        return shared
    idle_share = (1 - model.experts.per_token / model.experts.count) ** batch
    return shared + experts * (1 - idle_share)


def kv_bytes(
    model: Model, kv_cache: str, context: int, *, prefill_chunk: int = 0, tensor_parallel: int = 1
) -> float:
    """The cache of one sequence, on one of `tensor_parallel` devices.

    Sliding layers hold their window, and the `prefill_chunk` tokens being processed.
    """
    full, sliding, state_bytes = cache_terms(model, tensor_parallel)
    window = model.attention.sliding.window if model.attention.sliding else 0
    values = full * context + sliding * min(context, window + prefill_chunk)
    return values * KV_BYTES_PER_VALUE[kv_cache] + state_bytes


def cache_terms(model: Model, tensor_parallel: int = 1) -> tuple[float, float, float]:
    """On one device: a token's values in the full and the sliding layers, and a state's bytes."""
    attention = model.attention
    if latent := attention.latent:
        # One vector serves all heads, so every device holds all of it.
        per_full_layer: float = latent.kv_lora_rank + latent.rope_dim
    else:
        heads = _share(attention.full_kv_heads or attention.kv_heads, tensor_parallel)
        per_full_layer = 2 * heads * (attention.full_head_dim or attention.head_dim)
    sliding = 0.0
    if attention.sliding:
        per_layer = 2 * _share(attention.kv_heads, tensor_parallel) * attention.head_dim
        sliding = attention.sliding.layers * per_layer
    state = attention.linear.state_bytes / tensor_parallel if attention.linear else 0
    return model.full_layers * per_full_layer, sliding, state


def expanded_kv_bytes(model: Model, kv_cache: str, context: int) -> float:
    """`kv_bytes` in an engine that caches each head's keys and values, not the latent vector."""
    if (values := expanded_values_per_token(model)) is None:
        return kv_bytes(model, kv_cache, context)
    return values * context * KV_BYTES_PER_VALUE[kv_cache]


def expanded_values_per_token(model: Model) -> int | None:
    """`None` for a model without a latent vector to expand."""
    attention = model.attention
    if not attention.latent:
        return None
    # Values lack the rotary part of the keys.
    per_layer = attention.heads * (2 * attention.head_dim - attention.latent.rope_dim)
    return model.full_layers * per_layer


def _share(kv_heads: int, devices: int) -> float:
    """A KV head cannot be split: with more devices than heads, it is copied."""
    return max(1, kv_heads / devices)


def text_bytes(
    model: Model, fmt: WeightFormat, engine: EngineId | None
) -> tuple[float, float, float]:
    """The untied input embedding, what every token reads, and the routed experts."""
    params, bits = model.params, fmt.bits_per_weight
    loading = fmt.engines[engine or next(iter(fmt.engines))]
    rest_bits = bits if fmt.covers == "text" else loading.rest_bits
    linear_bits = rest_bits if fmt.covers == "experts" else bits
    lookup = 0 if model.tied_embeddings else params.embedding
    shared_bits = (
        (params.lm_head or params.embedding) * (fmt.output_bits or rest_bits)
        + (params.attention + params.dense_mlp) * linear_bits
        + params.other * rest_bits
    )
    return lookup * rest_bits / 8, shared_bits / 8, params.experts * bits / 8
