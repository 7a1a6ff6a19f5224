"""The architectures that gpuvs can count, and what each leaves unsaid in its configuration."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

LayerStyle = Literal[
    "full", "window", "switched-window", "patterned", "chunked", "linear", "mamba", "listed"
]
Tower = Literal["siglip", "gemma4", "gemma4-unified", "qwen", "llama4", "pixtral", "moonvit", "glm"]


@dataclass(frozen=True)
class Design:
    class_prefix: str
    """How the names in `architectures` start."""
    defaults: Mapping[str, object] = field(default_factory=dict)
    """Values that Transformers supplies for keys that a configuration leaves out."""
    mha: bool = False
    """A configuration may leave out its KV heads, which are then as many as its heads."""
    norms_per_layer: int = 2
    qk_norms: bool = False
    qkv_bias: bool = False
    gated_queries: bool = False
    """The query projection is twice as wide, its second half gating the output."""
    sinks: bool = False
    experts: bool = False
    expert_bias: bool = False
    dense_beside_experts: bool = False
    gated_mlp: bool = True
    """A gated MLP has three matrices, and a plain one two."""
    attention: Literal["heads", "latent", "compressed"] = "heads"
    index: Literal["tokens", "pooled", "blocks"] | None = None
    """What the index of a sparse layer picks from."""
    linear: Literal["gated-delta", "kda", "mamba2"] | None = None
    layer_inputs: bool = False
    """Layers may have embeddings of their own, and may share their caches."""
    layers: LayerStyle = "full"
    """How to tell the layers' kinds where `layer_types` does not list them."""
    vision: Tower | None = None


# The defaults are those of the configuration classes in Transformers 5.27.
_GEMMA_3 = Design(
    "Gemma3",
    defaults={
        "vocab_size": 262_208,
        "num_attention_heads": 8,
        "num_key_value_heads": 4,
        "head_dim": 256,
        "max_position_embeddings": 131_072,
        "tie_word_embeddings": True,
        "sliding_window": 4096,
        "sliding_window_pattern": 6,
    },
    norms_per_layer=4,
    qk_norms=True,
    layers="patterned",
    vision="siglip",
)
_GEMMA_4 = Design(
    "Gemma4",
    defaults={"tie_word_embeddings": True, "global_head_dim": 512},
    norms_per_layer=4,
    qk_norms=True,
    dense_beside_experts=True,
    layer_inputs=True,
    layers="listed",
    vision="gemma4",
)
_QWEN_3_5 = Design(
    "Qwen3_5",
    qk_norms=True,
    gated_queries=True,
    linear="gated-delta",
    layers="linear",
    vision="qwen",
)
_DEEPSEEK_3 = Design("DeepseekV3", experts=True, attention="latent")
_PHI_3 = Design("Phi3", mha=True, layers="window")

#: By `model_type`, without any `_text`.
DESIGNS: Mapping[str, Design] = {
    "deepseek_v2": replace(_DEEPSEEK_3, class_prefix="DeepseekV2"),
    "deepseek_v3": _DEEPSEEK_3,
    "deepseek_v32": replace(_DEEPSEEK_3, class_prefix="DeepseekV32", index="tokens"),
    "deepseek_v4": Design("DeepseekV4", experts=True, attention="compressed"),
    "gemma3": _GEMMA_3,
    "gemma4": _GEMMA_4,
    "gemma4_unified": replace(_GEMMA_4, class_prefix="Gemma4Unified", vision="gemma4-unified"),
    "glm4_moe": Design("Glm4Moe", experts=True),
    "glm4_moe_lite": replace(
        _DEEPSEEK_3, class_prefix="Glm4MoeLite", defaults={"first_k_dense_replace": 1}
    ),
    "glm5_next": replace(
        _DEEPSEEK_3,
        class_prefix="Glm5Next",
        index="pooled",
        linear="kda",
        layers="listed",
        vision="glm",
    ),
    "glm_moe_dsa": replace(_DEEPSEEK_3, class_prefix="GlmMoeDsa", index="tokens"),
    "gpt_oss": Design("GptOss", sinks=True, experts=True, expert_bias=True, layers="listed"),
    "granite": Design("Granite", mha=True),
    "kimi_k2": _DEEPSEEK_3,
    "kimi_k25": replace(_DEEPSEEK_3, class_prefix="KimiK25", vision="moonvit"),
    "kimi_k3": replace(
        _DEEPSEEK_3, class_prefix="KimiK3", linear="kda", layers="linear", vision="moonvit"
    ),
    "kimi_linear": replace(_DEEPSEEK_3, class_prefix="KimiLinear", linear="kda", layers="linear"),
    "llama": Design("Llama", mha=True),
    "llama4": Design(
        "Llama4",
        {"attention_chunk_size": 8192, "no_rope_layer_interval": 4, "n_shared_experts": 1},
        experts=True,
        layers="chunked",
        vision="llama4",
    ),
    "minimax_m2": Design("MiniMaxM2", qk_norms=True, experts=True),
    "minimax_m3": Design("MiniMaxM3", qk_norms=True, experts=True, index="blocks"),
    "ministral3": Design("Ministral3", layers="window"),
    "mistral": Design("Mistral", {"sliding_window": 4096}, layers="window"),
    "mistral3": Design("Mistral3", layers="window", vision="pixtral"),
    "mixtral": Design("Mixtral", experts=True, layers="window"),
    "nemotron_h": Design(
        "NemotronH",
        norms_per_layer=1,
        experts=True,
        gated_mlp=False,
        linear="mamba2",
        layers="mamba",
    ),
    "phi3": _PHI_3,
    "phi4": _PHI_3,
    "qwen2": Design("Qwen2", qkv_bias=True, layers="switched-window"),
    "qwen3": Design("Qwen3", {"head_dim": 128}, qk_norms=True, layers="switched-window"),
    "qwen3_5": _QWEN_3_5,
    "qwen3_5_moe": replace(_QWEN_3_5, class_prefix="Qwen3_5Moe", experts=True),
    "qwen3_moe": Design("Qwen3Moe", qk_norms=True, experts=True, layers="switched-window"),
    "qwen3_next": replace(_QWEN_3_5, class_prefix="Qwen3Next", experts=True, vision=None),
    "smollm3": Design("SmolLM3", {"tie_word_embeddings": True}),
}
