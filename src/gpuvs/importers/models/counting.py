"""Counts a language model's parameters, part by part, from its dimensions.

Small vectors are left out (routers' scales, shared experts' gates, the extra norms of mixed
layers), as are the layers for multi-token prediction, which an engine loads only on request.
"""

from collections import Counter

from gpuvs.importers.models.attention import Fields, attention
from gpuvs.importers.models.config import EXPERT_COUNTS, Config
from gpuvs.importers.models.layers import mlp_layers
from gpuvs.importers.models.vision import tower_params

_EXPERTS_PER_TOKEN = (
    "num_experts_per_tok",
    "num_experts_per_token",
    "top_k_experts",
    "experts_per_token",
)
_SHARED_WIDTHS = (
    "shared_expert_intermediate_size",
    "moe_shared_expert_intermediate_size",
    "shared_intermediate_size",
)
_DENSE_WIDTHS = ("intermediate_size_mlp", "dense_intermediate_size")


def dimensions(config: Config) -> Fields:
    """The fields of a `Model` that follow from a configuration."""
    hidden, vocab = config.hidden, config.size("vocab_size")
    params = Counter(
        embedding=vocab * hidden,
        lm_head=0 if config.flag("tie_word_embeddings") else vocab * hidden,
        other=(config.layers * config.design.norms_per_layer + 1) * hidden,
        vision=tower_params(config),
    )
    _add_layer_inputs(config, params)
    _add_hyper_connections(config, params)
    dense, routed = mlp_layers(config)
    intermediate = config.size(*_DENSE_WIDTHS, "intermediate_size", default=0)
    if dense:
        if config.flag("use_double_wide_mlp"):
            dense += config.size("num_kv_shared_layers", default=0)
        width = intermediate or config.size("intermediate_size")
        params["dense_mlp"] += dense * _matrices(config) * hidden * width
    return {
        "max_context": config.size("max_position_embeddings"),
        "layers": config.layers,
        "mlp_only_layers": dense + routed if config.design.layers == "mamba" else 0,
        "hidden": hidden,
        "intermediate": intermediate or None,
        "vocab": vocab,
        "attention": attention(config, params),
        "experts": _experts(config, params, routed) if routed else None,
        "params": params,
    }


def _matrices(config: Config) -> int:
    return 3 if config.design.gated_mlp else 2


def _experts(config: Config, params: Counter[str], layers: int) -> Fields:
    hidden, count = config.hidden, config.size(*EXPERT_COUNTS)
    width = config.size("moe_intermediate_size", "expert_intermediate_size", "intermediate_size")
    shared_count = config.size("n_shared_experts", "num_shared_experts", default=0)
    shared = config.size(*_SHARED_WIDTHS, default=0) or shared_count * width
    if config.design.dense_beside_experts:
        shared += config.size("intermediate_size")
    # Latent experts work on a narrower copy of the input, projected down and up again.
    latent = config.size("moe_latent_size", "routed_expert_hidden_size", default=0)
    params["experts"] += layers * count * _matrices(config) * (latent or hidden) * width
    params["dense_mlp"] += layers * hidden * (_matrices(config) * shared + 2 * latent)
    router_bias = config.design.expert_bias or config.values.get("topk_method") == "noaux_tc"
    expert_bias = (2 * width + hidden) * config.design.expert_bias
    params["other"] += layers * count * (hidden + router_bias + expert_bias)
    return {
        "count": count,
        "per_token": config.size(*_EXPERTS_PER_TOKEN),
        "intermediate": width,
        "shared_intermediate": shared,
    }


def _add_layer_inputs(config: Config, params: Counter[str]) -> None:
    """Each layer's own embedding, with a projection into it, a gate, and a projection out."""
    if width := config.layers * config.size("hidden_size_per_layer_input", default=0):
        params["layer_embedding"] += config.size("vocab_size_per_layer_input") * width
        params["dense_mlp"] += 3 * config.hidden * width


def _add_hyper_connections(config: Config, params: Counter[str]) -> None:
    """Two matrices in each layer mix the residual streams, where there are several."""
    streams = config.size("hc_mult", default=0)
    params["other"] += 2 * config.layers * (2 + streams) * streams**2 * config.hidden
