"""Counts a language model's parameters, part by part, from its dimensions.

A few small vectors are left out (routers' scales, shared experts' gates, the extra norms of mixed
layers). They come to under a ten-thousandth of any model.
"""

from collections import Counter

from gpuvs.importers.models.config import EXPERT_COUNTS, FULL, LINEAR, SLIDING, Config
from gpuvs.importers.models.vision import vision_params

Fields = dict[str, object]

_FP32_BYTES = 4


def dimensions(config: Config) -> Fields:
    """The fields of a `Model` that follow from a configuration."""
    hidden, vocab = config.hidden, config.size("vocab_size")
    params = Counter(
        embedding=vocab * hidden,
        lm_head=0 if config.flag("tie_word_embeddings") else vocab * hidden,
        other=(config.layers * config.design.norms_per_layer + 1) * hidden,
        vision=vision_params(config),
    )
    count_attention = _latent_attention if config.design.latent else _attention
    return {
        "max_context": config.size("max_position_embeddings"),
        "layers": config.layers,
        "hidden": hidden,
        "intermediate": config.size("intermediate_size", default=0) or None,
        "vocab": vocab,
        "attention": count_attention(config, params),
        "experts": _mlps(config, params),
        "params": params,
    }


def _attention(config: Config, params: Counter[str]) -> Fields:
    heads = config.size("num_attention_heads")
    kv_heads = config.size("num_key_value_heads", default=heads if config.design.mha else None)
    head_dim = config.size("head_dim", default=config.hidden // heads)
    full_kv_heads = config.size("num_global_key_value_heads", default=kv_heads)
    full_head_dim = config.size("global_head_dim", default=head_dim)
    kinds = config.layer_kinds()
    # Where keys serve as values too, the full layers have one projection for both.
    full_projections = 1 if config.flag("attention_k_eq_v") else 2
    _add_layers(config, params, kinds[SLIDING], 2 * kv_heads, head_dim)
    _add_layers(config, params, kinds[FULL], full_projections * full_kv_heads, full_head_dim)
    fields: Fields = {"heads": heads, "kv_heads": kv_heads, "head_dim": head_dim}
    if (full_kv_heads, full_head_dim) != (kv_heads, head_dim):
        fields |= {"full_kv_heads": full_kv_heads, "full_head_dim": full_head_dim}
    if kinds[SLIDING]:
        fields["sliding"] = {"layers": kinds[SLIDING], "window": config.size("sliding_window")}
    if kinds[LINEAR]:
        fields["linear"] = _linear_attention(config, params, kinds[LINEAR])
    return fields


def _add_layers(
    config: Config, params: Counter[str], layers: int, key_and_value_heads: int, head_dim: int
) -> None:
    design, heads = config.design, config.size("num_attention_heads")
    gated = design.gated_queries and config.values.get("attn_output_gate", True)
    projected = ((2 if gated else 1) * heads + key_and_value_heads) * head_dim
    params["attention"] += layers * config.hidden * (projected + heads * head_dim)
    small = 2 * head_dim * design.qk_norms + heads * design.sinks
    if design.qkv_bias:
        small += projected
    elif config.flag("attention_bias"):
        small += projected + config.hidden
    params["other"] += layers * small


def _linear_attention(config: Config, params: Counter[str], layers: int) -> Fields:
    """Gated DeltaNet layers, which keep a matrix for each head and a short convolution."""
    heads, head_dim = config.size("linear_num_value_heads"), config.size("linear_value_head_dim")
    key_dim, kernel = config.size("linear_key_head_dim"), config.size("linear_conv_kernel_dim")
    values = heads * head_dim
    convolved = 2 * config.size("linear_num_key_heads") * key_dim + values
    params["attention"] += layers * config.hidden * (convolved + 2 * values)
    gates = 2 * heads * (config.hidden + 1)
    params["other"] += layers * (gates + convolved * kernel + head_dim)
    state = values * key_dim + convolved * (kernel - 1)
    return {"layers": layers, "state_bytes": layers * state * _FP32_BYTES}


def _latent_attention(config: Config, params: Counter[str]) -> Fields:
    hidden, heads = config.hidden, config.size("num_attention_heads")
    rank, query_rank = config.size("kv_lora_rank"), config.size("q_lora_rank", default=0)
    rope, plain = config.size("qk_rope_head_dim"), config.size("qk_nope_head_dim")
    value_dim = config.size("v_head_dim")
    width = heads * (plain + rope)
    queries = query_rank * (hidden + width) if query_rank else hidden * width
    keys_and_values = hidden * (rank + rope) + rank * heads * (plain + value_dim)
    params["attention"] += config.layers * (queries + keys_and_values + heads * value_dim * hidden)
    params["other"] += config.layers * (rank + query_rank)
    return {
        "heads": heads,
        "kv_heads": config.size("num_key_value_heads", default=heads),
        "head_dim": plain + rope,
        "latent": {"kv_lora_rank": rank, "rope_dim": rope},
    }


def _mlps(config: Config, params: Counter[str]) -> Fields | None:
    """Every MLP here is gated, and so has three matrices."""
    hidden = config.hidden
    routed = _expert_layers(config) if config.has_experts else 0
    if dense := config.layers - routed:
        params["dense_mlp"] += dense * 3 * hidden * config.size("intermediate_size")
    if not routed:
        return None
    count = config.size(*EXPERT_COUNTS)
    width = config.size("moe_intermediate_size", "expert_intermediate_size", "intermediate_size")
    shared = config.size("shared_expert_intermediate_size", default=0)
    shared += config.size("n_shared_experts", default=0) * width
    if config.design.dense_beside_experts:
        shared += config.size("intermediate_size")
    params["experts"] += routed * count * 3 * hidden * width
    params["dense_mlp"] += routed * 3 * hidden * shared
    router_bias = config.design.expert_bias or config.values.get("topk_method") == "noaux_tc"
    expert_bias = (2 * width + hidden) * config.design.expert_bias
    params["other"] += routed * count * (hidden + router_bias + expert_bias)
    return {
        "count": count,
        "per_token": config.size("num_experts_per_tok", "top_k_experts", "experts_per_token"),
        "intermediate": width,
        "shared_intermediate": shared,
    }


def _expert_layers(config: Config) -> int:
    first = config.size("first_k_dense_replace", default=0)
    frequency = config.size("moe_layer_freq", default=1)
    step = config.size("decoder_sparse_step", default=1)
    dense = config.values.get("mlp_only_layers")
    return sum(
        index % frequency == 0
        and (index + 1) % step == 0
        and not (isinstance(dense, list) and index in dense)
        for index in range(first, config.layers)
    )
