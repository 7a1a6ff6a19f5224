"""The bytes that a model's weights and KV cache take, on any card."""

from gpuvs.catalogue.job import KV_BYTES_PER_VALUE
from gpuvs.catalogue.model import Model
from gpuvs.catalogue.weight_format import EngineId, WeightFormat

GIB = 2**30


def weight_bytes(model: Model, fmt: WeightFormat, engine: EngineId | None = None) -> float:
    """The size of all the weights, with every expert. `engine` defaults to the usual one."""
    loading = fmt.engines[engine or next(iter(fmt.engines))]
    # A GGUF file holds no vision tower.
    text_only = fmt.covers == "text" or engine == "llama.cpp"
    vision = 0 if text_only else model.params.vision * loading.rest_bits / 8
    return (sum(_text_bytes(model, fmt, engine)) + vision) * loading.overhead


def lookup_bytes(model: Model, fmt: WeightFormat, engine: EngineId | None = None) -> float:
    """The input embedding, if it is a table of its own. A token reads just one row of it."""
    return _text_bytes(model, fmt, engine)[0]


def read_bytes_per_token(
    model: Model, fmt: WeightFormat, batch: int = 1, engine: EngineId | None = None
) -> float:
    """The weights that one generation step reads, which gives a token to each of `batch` users.

    Tokens are taken to choose their experts evenly and independently.
    """
    _, shared, experts = _text_bytes(model, fmt, engine)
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
    attention = model.attention
    if latent := attention.latent:
        # One vector serves all heads, so every device holds all of it.
        per_full_layer: float = latent.kv_lora_rank + latent.rope_dim
    else:
        heads = _share(attention.full_kv_heads or attention.kv_heads, tensor_parallel)
        per_full_layer = 2 * heads * (attention.full_head_dim or attention.head_dim)
    values = model.full_layers * per_full_layer * context
    if sliding := attention.sliding:
        per_layer = 2 * _share(attention.kv_heads, tensor_parallel) * attention.head_dim
        values += sliding.layers * per_layer * min(context, sliding.window + prefill_chunk)
    state = attention.linear.state_bytes / tensor_parallel if attention.linear else 0
    return values * KV_BYTES_PER_VALUE[kv_cache] + state


def expanded_kv_bytes(model: Model, kv_cache: str, context: int) -> float:
    """The same in an engine that caches each head's keys and values, not the latent vector."""
    attention = model.attention
    if not attention.latent:
        return kv_bytes(model, kv_cache, context)
    # Values lack the rotary part of the keys.
    per_layer = attention.heads * (2 * attention.head_dim - attention.latent.rope_dim)
    return model.full_layers * per_layer * context * KV_BYTES_PER_VALUE[kv_cache]


def _share(kv_heads: int, devices: int) -> float:
    """A KV head cannot be split: with more devices than heads, it is copied."""
    return max(1, kv_heads / devices)


def _text_bytes(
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
