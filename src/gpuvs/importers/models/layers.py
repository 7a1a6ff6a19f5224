"""Tells what each layer of a model is, from the many ways in which configurations say it."""

from gpuvs.importers.models.config import BY_HAND, Config, ConfigError

FULL, SLIDING, LINEAR = "full_attention", "sliding_attention", "linear_attention"
#: In a Mamba hybrid, an MLP is a layer of its own.
MLP, MOE = "mlp", "moe"

_MAMBA_LETTERS = {"*": FULL, "M": LINEAR, "-": MLP, "E": MOE}
_MAMBA_NAMES = {"attention": FULL, "mamba": LINEAR} | {k: k for k in _MAMBA_LETTERS.values()}


def layer_kinds(config: Config) -> list[str]:
    design = config.design
    if design.layers == "mamba":
        return _mamba_kinds(config)
    names = {FULL: FULL}
    if design.index:
        names["indexed_attention"] = FULL
    if design.linear:
        names[LINEAR] = LINEAR
    elif design.layers != "full":
        names["chunked_attention" if design.layers == "chunked" else SLIDING] = SLIDING
    if listed := config.per_layer("layer_types", names):
        return [names[name] for name in listed]
    other = LINEAR if design.linear else SLIDING
    return [FULL if _is_full(config, index) else other for index in range(config.layers)]


def _is_full(config: Config, index: int) -> bool:
    match config.design.layers:
        case "listed":
            raise ConfigError("layer_types: it must give the kind of each layer")
        case "linear" if config.flag("linear_attn_config"):
            return index + 1 not in config.section("linear_attn_config").entries("kda_layers")
        case "linear":
            return (index + 1) % config.size("full_attention_interval") == 0
        case "patterned":
            return (index + 1) % config.size("sliding_window_pattern") == 0
        case "chunked" if config.flag("attention_chunk_size"):
            # Despite its name, the list has 1 for a layer with rotary positions, which is chunked.
            if rotary := config.per_layer("no_rope_layers", (0, 1)):
                return not rotary[index]
            return (index + 1) % config.size("no_rope_layer_interval") == 0
        case "window" if config.flag("sliding_window"):
            # A window as long as the context never slides.
            return config.size("sliding_window") >= config.size("max_position_embeddings")
        case "switched-window" if config.flag("use_sliding_window"):
            return not config.has_experts and index < config.size("max_window_layers", default=0)
    return True


def _mamba_kinds(config: Config) -> list[str]:
    for key in ("layers_block_type", "layer_types"):
        if listed := config.per_layer(key, _MAMBA_NAMES):
            return [_MAMBA_NAMES[name] for name in listed]
    pattern = str(config.values.get("hybrid_override_pattern") or "")
    if len(pattern) != config.layers or set(pattern) - set(_MAMBA_LETTERS):
        raise ConfigError(f"hybrid_override_pattern: not one of *M-E for each layer; {BY_HAND}")
    return [_MAMBA_LETTERS[letter] for letter in pattern]


def mlp_layers(config: Config) -> tuple[int, int]:
    """How many layers have a dense MLP, and how many have experts."""
    if config.design.layers == "mamba":
        kinds = _mamba_kinds(config)
        return kinds.count(MLP), kinds.count(MOE)
    routed = _expert_layers(config) if config.has_experts else 0
    return config.layers - routed, routed


def _expert_layers(config: Config) -> int:
    if listed := config.per_layer("mlp_layer_types", ("dense", "sparse", "moe", "hash_moe")):
        return config.layers - listed.count("dense")
    if isinstance(config.values.get("moe_layer_freq"), list):
        return config.per_layer("moe_layer_freq", (0, 1)).count(1)
    if numbered := config.entries("moe_layers"):
        return sum(index in numbered for index in range(config.layers))
    first = config.size("first_k_dense_replace", default=0)
    frequency = config.size("moe_layer_freq", default=1)
    step = config.size("decoder_sparse_step", "interleave_moe_layer_step", default=1)
    dense = config.entries("mlp_only_layers")
    return sum(
        index % frequency == 0 and (index + 1) % step == 0 and index not in dense
        for index in range(first, config.layers)
    )
