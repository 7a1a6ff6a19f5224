"""Reads a model's attention, and counts its weights."""

from collections import Counter

from gpuvs.importers.models.config import BY_HAND, Config, ConfigError, ConfigSection
from gpuvs.importers.models.layers import FULL, LINEAR, SLIDING, layer_kinds
from gpuvs.importers.models.recurrent import linear_attention

Fields = dict[str, object]

#: DeepSeek V4's kinds of layer, and the tokens that each compresses into one entry.
_RATIOS = {SLIDING: 0, "compressed_sparse_attention": 4, "heavily_compressed_attention": 128}


def attention(config: Config, params: Counter[str]) -> Fields:
    """The fields of an `Attention`. Its weights are added to `params`."""
    design = config.design
    if design.attention == "compressed":
        return _compressed(config, params)
    kinds = layer_kinds(config)
    full = kinds.count(FULL)
    latent = design.attention == "latent"
    fields = _latent(config, params, full) if latent else _heads(config, params, kinds)
    if LINEAR in kinds:
        fields["linear"] = linear_attention(config, params, kinds.count(LINEAR))
    if design.index == "blocks":
        fields["sparse"] = _block_index(config, params)
    elif design.index:
        fields["sparse"] = _token_index(config, params, full)
    return fields


def _heads(config: Config, params: Counter[str], kinds: list[str]) -> Fields:
    design, heads = config.design, config.size("num_attention_heads")
    kv_heads = config.size("num_key_value_heads", default=heads if design.mha else None)
    head_dim = config.size("head_dim", default=config.hidden // heads)
    full_kv_heads, full_head_dim = _full_layer_shape(config, kinds, kv_heads, head_dim)
    own = max(0, config.layers - config.size("num_kv_shared_layers", default=0))
    keeping, sharing = Counter(kinds[:own]), Counter(kinds[own:])
    # Where keys serve as values too, the full layers have one projection for both.
    full_projections = 1 if config.flag("attention_k_eq_v") else 2
    _add_layers(config, params, keeping[SLIDING], 2 * kv_heads, head_dim)
    _add_layers(config, params, keeping[FULL], full_projections * full_kv_heads, full_head_dim)
    _add_layers(config, params, sharing[SLIDING], 0, head_dim)
    _add_layers(config, params, sharing[FULL], 0, full_head_dim)
    fields: Fields = {
        "heads": heads,
        "kv_heads": kv_heads,
        "head_dim": head_dim,
        "shared": {"full_layers": sharing[FULL], "sliding_layers": sharing[SLIDING]},
        "sinks": design.sinks,
    }
    if (full_kv_heads, full_head_dim) != (kv_heads, head_dim):
        fields |= {"full_kv_heads": full_kv_heads, "full_head_dim": full_head_dim}
    if SLIDING in kinds:
        chunked = design.layers == "chunked"
        window = config.size("attention_chunk_size" if chunked else "sliding_window")
        fields["sliding"] = {"layers": kinds.count(SLIDING), "window": window, "chunked": chunked}
    return fields


def _full_layer_shape(
    config: Config, kinds: list[str], kv_heads: int, head_dim: int
) -> tuple[int, int]:
    """The KV heads and head size of the full layers, which Transformers 5 saves layer by layer."""
    if config.values.get("per_layer_config") is None:
        if config.flag("attention_k_eq_v"):
            kv_heads = config.size("num_global_key_value_heads", default=kv_heads)
        return kv_heads, config.size("global_head_dim", default=head_dim)
    listed = config.section("per_layer_config")
    stated = {key.lstrip("0"): listed.section(key).values for key in listed.values}
    changes = [stated.get(str(index).lstrip("0"), {}) for index in range(config.layers)]
    full = changes[kinds.index(FULL)] if FULL in kinds else {}
    expected = [full if kind == FULL else {} for kind in kinds]
    if changes != expected or set(full) - {"num_key_value_heads", "head_dim"}:
        raise ConfigError(
            f"per_layer_config: only one head shape for all full layers is understood; {BY_HAND}"
        )
    shape = ConfigSection({"num_key_value_heads": kv_heads, "head_dim": head_dim, **full})
    return shape.size("num_key_value_heads"), shape.size("head_dim")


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


def _latent(config: Config, params: Counter[str], layers: int) -> Fields:
    hidden, heads = config.hidden, config.size("num_attention_heads")
    rank, query_rank = config.size("kv_lora_rank"), config.size("q_lora_rank", default=0)
    plain, value_dim = config.size("qk_nope_head_dim"), config.size("v_head_dim")
    rope = 0 if config.values.get("qk_rope_head_dim") == 0 else config.size("qk_rope_head_dim")
    width = heads * (plain + rope)
    queries = query_rank * (hidden + width) if query_rank else hidden * width
    keys_and_values = hidden * (rank + rope) + rank * heads * (plain + value_dim)
    output = heads * value_dim * hidden * (2 if config.flag("mla_use_output_gate") else 1)
    params["attention"] += layers * (queries + keys_and_values + output)
    params["other"] += layers * (rank + query_rank)
    return {
        "heads": heads,
        "kv_heads": config.size("num_key_value_heads", default=heads),
        "head_dim": plain + rope,
        "latent": {"kv_lora_rank": rank, "rope_dim": rope},
    }


def _token_index(config: Config, params: Counter[str], layers: int) -> Fields:
    """DeepSeek's sparse attention, in every full layer."""
    index_dim = config.size("index_head_dim")
    listed = config.per_layer("indexer_types", ("full", "shared"))
    if not listed and (config.flag("index_topk_pattern") or config.flag("index_topk_freq")):
        raise ConfigError("indexer_types: missing; give the model's whole config.json")
    indexed = min(layers, listed.count("full")) if listed else layers
    params["attention"] += indexed * (_index_queries(config) + config.hidden * index_dim)
    return {
        "layers": layers,
        "top_k": config.size("index_topk"),
        # How much an index of pooled tokens keeps is not confirmed, so its cache is left out.
        "index_layers": 0 if config.design.index == "pooled" else indexed,
        "index_dim": index_dim,
    }


def _index_queries(config: Config) -> int:
    queries = config.size("q_lora_rank") * config.size("index_head_dim")
    return config.size("index_n_heads") * (queries + config.hidden)


def _block_index(config: Config, params: Counter[str]) -> Fields | None:
    """MiniMax's sparse attention, which picks whole blocks of tokens."""
    index = config.section("sparse_attention_config")
    layers = config.per_layer("sparse_attention_freq", (0, 1), index).count(1)
    if not (layers and index.flag("use_sparse_attention")):
        return None
    index_dim, heads = index.size("sparse_index_dim"), index.size("sparse_num_index_heads")
    params["attention"] += layers * config.hidden * (heads + 1) * index_dim
    top_k = index.size("sparse_topk_blocks") * index.size("sparse_block_size")
    return {"layers": layers, "top_k": top_k, "index_layers": layers, "index_dim": index_dim}


def _compressed(config: Config, params: Counter[str]) -> Fields:
    """DeepSeek V4, whose queries and output are of low rank, and whose keys are its values."""
    hidden, heads = config.hidden, config.size("num_attention_heads")
    head_dim, index_dim = config.size("head_dim"), config.size("index_head_dim")
    width, output_rank = heads * head_dim, config.size("o_lora_rank")
    queries = config.size("q_lora_rank") * (hidden + width)
    output = output_rank * (width + config.size("o_groups") * hidden)
    params["attention"] += config.layers * (queries + hidden * head_dim + output)
    light, heavy = _compression_ratios(config)
    # A compressor has a projection and a gate, twice as wide where its groups overlap.
    params["attention"] += light * (4 * hidden * (head_dim + index_dim) + _index_queries(config))
    params["attention"] += heavy * 2 * hidden * head_dim
    groups = [
        {"layers": light, "ratio": 4, "index_dim": index_dim, "top_k": config.size("index_topk")},
        {"layers": heavy, "ratio": 128},
    ]
    return {
        "heads": heads,
        "kv_heads": config.size("num_key_value_heads"),
        "head_dim": head_dim,
        "sliding": {"layers": config.layers, "window": config.size("sliding_window")},
        "compressed": [group for group in groups if group["layers"]],
    }


def _compression_ratios(config: Config) -> tuple[int, int]:
    """How many layers compress 4 tokens into an entry, and how many 128."""
    ratios = [_RATIOS[kind] for kind in config.per_layer("layer_types", _RATIOS)]
    # The list goes on into the layers for multi-token prediction.
    ratios = ratios or config.entries("compress_ratios")[: config.layers]
    stated = [*ratios, *config.section("compress_rates").values.values()]
    if len(ratios) < config.layers or not any(ratios) or any(r not in (0, 4, 128) for r in stated):
        raise ConfigError(f"compress_ratios: not 0, 4 or 128 for each layer; {BY_HAND}")
    return ratios.count(4), ratios.count(128)
