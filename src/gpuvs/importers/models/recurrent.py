"""Counts the layers that keep a state of fixed size: a matrix for each head, and a convolution."""

from collections import Counter
from typing import NamedTuple

from gpuvs.importers.models.config import Config

_FP32_BYTES = 4


class _Layer(NamedTuple):
    matrices: int
    other: int
    state_values: int


def linear_attention(config: Config, params: Counter[str], layers: int) -> dict[str, object]:
    """The fields of a `Linear`. Its weights are added to `params`."""
    design = config.design.linear or "gated-delta"
    layer = {"gated-delta": _gated_delta, "kda": _kda, "mamba2": _mamba2}[design](config)
    params["attention"] += layers * layer.matrices
    params["other"] += layers * layer.other
    state_bytes = layers * layer.state_values * _FP32_BYTES
    return {"layers": layers, "state_bytes": state_bytes, "design": design}


def _gated_delta(config: Config) -> _Layer:
    heads, head_dim = config.size("linear_num_value_heads"), config.size("linear_value_head_dim")
    key_dim, kernel = config.size("linear_key_head_dim"), config.size("linear_conv_kernel_dim")
    values = heads * head_dim
    convolved = 2 * config.size("linear_num_key_heads") * key_dim + values
    gates = 2 * heads * (config.hidden + 1)
    return _Layer(
        matrices=config.hidden * (convolved + 2 * values),
        other=gates + convolved * kernel + head_dim,
        state_values=values * key_dim + convolved * (kernel - 1),
    )


def _kda(config: Config) -> _Layer:
    """Kimi Delta Attention. Its forget gate is of low rank, as its output gate may be."""
    own = config.section("linear_attn_config")
    stated = own if own.values else config
    heads = stated.size("linear_num_heads", "num_heads")
    head_dim = stated.size("linear_head_dim", "head_dim")
    kernel = stated.size("linear_conv_kernel_dim", "short_conv_kernel_size")
    hidden, width = config.hidden, heads * head_dim
    low_rank = head_dim * (hidden + width)
    output_gate = hidden * width if stated.flag("use_full_rank_gate") else low_rank
    return _Layer(
        matrices=4 * hidden * width + low_rank + output_gate,
        other=heads * (hidden + 1) + width * (3 * kernel + 1) + head_dim,
        state_values=width * head_dim + 3 * width * (kernel - 1),
    )


def _mamba2(config: Config) -> _Layer:
    heads, state = config.size("mamba_num_heads"), config.size("ssm_state_size")
    width, kernel = heads * config.size("mamba_head_dim"), config.size("conv_kernel")
    convolved = width + 2 * config.size("n_groups") * state
    return _Layer(
        matrices=config.hidden * (2 * width + convolved + heads),
        other=convolved * (kernel + config.flag("use_conv_bias")) + 3 * heads + width,
        state_values=width * state + convolved * (kernel - 1),
    )
