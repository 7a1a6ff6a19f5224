"""The architectures that gpuvs can count, and what each leaves unsaid in its configuration."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal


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
    latent: bool = False
    layers: Literal["full", "window", "switched-window", "patterned", "linear", "listed"] = "full"
    """How to tell the layers' kinds where `layer_types` does not list them."""
    vision: Literal["siglip", "gemma4", "qwen"] | None = None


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
_QWEN_3_5 = Design("Qwen3_5", qk_norms=True, gated_queries=True, layers="linear", vision="qwen")
_DEEPSEEK_3 = Design("DeepseekV3", experts=True, latent=True)

#: By `model_type`, without any `_text`.
DESIGNS: Mapping[str, Design] = {
    "deepseek_v2": replace(_DEEPSEEK_3, class_prefix="DeepseekV2"),
    "deepseek_v3": _DEEPSEEK_3,
    "gemma3": _GEMMA_3,
    "gemma4": Design(
        "Gemma4",
        norms_per_layer=4,
        qk_norms=True,
        dense_beside_experts=True,
        layers="listed",
        vision="gemma4",
    ),
    "gpt_oss": Design("GptOss", sinks=True, experts=True, expert_bias=True, layers="listed"),
    "kimi_k2": _DEEPSEEK_3,
    "llama": Design("Llama", mha=True),
    "mistral": Design("Mistral", {"sliding_window": 4096}, layers="window"),
    "mixtral": Design("Mixtral", experts=True, layers="window"),
    "phi3": Design("Phi3", mha=True, layers="window"),
    "qwen2": Design("Qwen2", qkv_bias=True, layers="switched-window"),
    "qwen3": Design("Qwen3", {"head_dim": 128}, qk_norms=True, layers="switched-window"),
    "qwen3_5": _QWEN_3_5,
    "qwen3_5_moe": replace(_QWEN_3_5, class_prefix="Qwen3_5Moe", experts=True),
    "qwen3_moe": Design("Qwen3Moe", qk_norms=True, experts=True, layers="switched-window"),
    "qwen3_next": replace(_QWEN_3_5, class_prefix="Qwen3Next", experts=True, vision=None),
}
