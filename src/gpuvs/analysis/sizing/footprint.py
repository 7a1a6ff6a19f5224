"""The bytes that a model's weights and KV cache take, on any card."""

from gpuvs.catalogue.records.attention import Attention
from gpuvs.catalogue.records.job import KV_BYTES_PER_VALUE
from gpuvs.catalogue.records.model import Model
from gpuvs.catalogue.records.weight_format import EngineId, WeightFormat

GIB = 2**30

#: On one device: a token's values in growing and in windowed caches, and a state's bytes.
CacheTerms = tuple[float, float, float]


def weight_bytes(model: Model, fmt: WeightFormat, engine: EngineId | None = None) -> float:
    """The size of all the weights, with every expert. `engine` defaults to the usual one."""
    loading = fmt.engines[engine or next(iter(fmt.engines))]
    # A GGUF file holds no vision tower, and mlx-lm drops it on loading.
    text_only = fmt.covers == "text" or engine in ("llama.cpp", "mlx")
    vision = 0 if text_only else model.params.vision * loading.rest_bits / 8
    return (sum(text_bytes(model, fmt, engine)) + vision) * loading.overhead


def lookup_bytes(model: Model, fmt: WeightFormat, engine: EngineId | None = None) -> float:
    """The input embeddings that are tables of their own. A token reads one row of each."""
    return text_bytes(model, fmt, engine)[0]


def output_bytes(model: Model, fmt: WeightFormat, engine: EngineId) -> float:
    """The matrix that gives the logits."""
    rest_bits = fmt.bits_per_weight if fmt.covers == "text" else fmt.engines[engine].rest_bits
    return (model.params.lm_head or model.params.embedding) * (fmt.output_bits or rest_bits) / 8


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


def cache_terms(model: Model, tensor_parallel: int = 1) -> CacheTerms:
    attention = model.attention
    full, sliding = _layer_values(attention, tensor_parallel)
    growing = (model.full_layers - attention.shared.full_layers) * full + _index_values(attention)
    growing += sum(group.layers * sliding / group.ratio for group in attention.compressed)
    windowed = (
        attention.sliding.layers - attention.shared.sliding_layers if attention.sliding else 0
    )
    state = attention.linear.state_bytes / tensor_parallel if attention.linear else 0
    return growing, windowed * sliding, state


def kv_read_bytes(model: Model, kv_cache: str, depth: float, *, tensor_parallel: int = 1) -> float:
    """The cache that one generation step reads on one device, for a sequence of `depth` tokens."""
    terms = read_terms(model, tensor_parallel)
    values = sum(each * min(depth, reach or depth) for each, reach in terms)
    return values * KV_BYTES_PER_VALUE[kv_cache] + cache_terms(model, tensor_parallel)[2]


def read_terms(model: Model, tensor_parallel: int = 1) -> list[tuple[float, int | None]]:
    """The values that a step reads for each earlier token, and for how many tokens at most.

    Sparse layers read their whole index, but only the tokens that it picks. A layer that shares
    another's cache reads it again.
    """
    attention = model.attention
    full, sliding = _layer_values(attention, tensor_parallel)
    dense_layers = model.full_layers - (attention.sparse.layers if attention.sparse else 0)
    terms: list[tuple[float, int | None]] = [(dense_layers * full + _index_values(attention), None)]
    if sparse := attention.sparse:
        terms.append((sparse.layers * full, sparse.top_k))
    if attention.sliding:
        terms.append((attention.sliding.layers * sliding, attention.sliding.window))
    terms += [
        (group.layers * sliding / group.ratio, group.top_k and group.top_k * group.ratio)
        for group in attention.compressed
    ]
    return terms


def _layer_values(attention: Attention, tensor_parallel: int) -> tuple[float, float]:
    """A token's values on one device: in a full layer, and in a sliding one."""
    if latent := attention.latent:
        # One vector serves all heads, so every device holds all of it.
        full: float = latent.kv_lora_rank + latent.rope_dim
    else:
        heads = _share(attention.full_kv_heads or attention.kv_heads, tensor_parallel)
        full = 2 * heads * (attention.full_head_dim or attention.head_dim)
    vectors = 1 if attention.compressed else 2
    return full, vectors * _share(attention.kv_heads, tensor_parallel) * attention.head_dim


def _index_values(attention: Attention) -> float:
    """A token's values in all the indexes. Each has one key head, which every device holds."""
    sparse = attention.sparse.index_layers * attention.sparse.index_dim if attention.sparse else 0
    return sparse + sum(each.layers * each.index_dim / each.ratio for each in attention.compressed)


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
    stored = model.native_bits if fmt.id == model.native_format else {}
    shared_bits = (
        (params.lm_head or params.embedding) * (fmt.output_bits or rest_bits)
        + params.attention * stored.get("attention", linear_bits)
        + params.dense_mlp * stored.get("dense_mlp", linear_bits)
        + params.other * rest_bits
    )
    expert_bits = params.experts * stored.get("experts", bits)
    return model.lookup_params * rest_bits / 8, shared_bits / 8, expert_bits / 8
