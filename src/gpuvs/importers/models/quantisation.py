"""Reads the format in which a repository stores its weights."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from gpuvs.catalogue.records.model import Part
from gpuvs.catalogue.records.weight_format import WeightFormat
from gpuvs.importers.models.config import Config, ConfigError, ConfigSection

#: The keys under which quantisers list the modules that they left at 16 bits.
_SKIP_LISTS = (
    "ignore",
    "ignored_layers",
    "exclude_modules",
    "modules_to_not_convert",
    "llm_int8_skip_modules",
)
#: A name or pattern stands for a part if it takes in a whole block, or the block's last matrix.
_REST = r"(\.\d+)?([.*$]*|\.(o|out|down)_proj[.*$]*)"
_PARTS: dict[Part, re.Pattern[str]] = {
    "attention": re.compile(rf"(self|linear)_attn{_REST}$"),
    "dense_mlp": re.compile(rf"(mlp|shared_experts?){_REST}$"),
    "experts": re.compile(rf"(?<!shared_)experts{_REST}$"),
}
_OUTSIDE_THE_TEXT_MODEL = re.compile(r"vis(ion|ual)|audio|mtp|projector")
_LAYER = re.compile(r"layers\.(\d+)")
_MAX_NAME_LENGTH = 200
#: Widths that differ by less than this are the same format with another kind of scale.
_SAME_BITS = 0.05

_BY_WIDTH = {
    ("float", 8): "fp8",
    ("int", 8): "int8",
    ("int", 4): "int4",
    ("awq", 4): "awq4",
    ("gptq", 4): "gptq4",
    ("gptq", 8): "gptq8",
}


class _Scheme(NamedTuple):
    format: str
    bits: float | None = None
    """With the scales, where the configuration sets their number."""
    targets: tuple[object, ...] = ()


def stored_format(config: Config, formats: Mapping[str, WeightFormat]) -> dict[str, object]:
    """A model's `native_format` and `native_bits`."""
    key = "quantization" if config.flag("quantization") else "quantization_config"
    stated = config.section(key)
    if not stated.values:
        half = "float16" in (config.values.get("dtype"), config.values.get("torch_dtype"))
        return {"native_format": "fp16" if half else "bf16"}
    schemes = list(_schemes(config, stated))
    if not schemes or any(scheme.format not in formats for scheme in schemes):
        method = stated.values.get("quant_method", "unnamed")
        raise ConfigError(
            f"{key}: this {method!r:.40} quantisation is not understood; give --weights with the "
            f"nearest format ({', '.join(formats)}), or import the unquantised model"
        )
    widths = [scheme.bits or formats[scheme.format].bits_per_weight for scheme in schemes]
    # In a mixed build, the narrowest format holds the bulk of the weights and needs the kernels.
    narrowest = min(widths)
    fmt = formats[schemes[widths.index(narrowest)].format]
    skipped = tuple(name for each in _SKIP_LISTS for name in stated.entries(each))
    wider = [(16.0, skipped), *zip(widths, (each.targets for each in schemes), strict=True)]
    native_bits = {}
    for part in _PARTS if config.has_experts else ("attention", "dense_mlp"):
        usual = 16 if fmt.covers == "experts" and part != "experts" else fmt.bits_per_weight
        layers = [narrowest] * config.layers
        for bits, names in wider:
            for index in _layers_named(names, part, config.layers):
                layers[index] = max(layers[index], bits)
        mean = sum(layers) / config.layers
        left_alone = usual == 16 and len(schemes) == 1
        if abs(mean - usual) > _SAME_BITS and not left_alone:
            native_bits[part] = round(mean, 3)
    return {"native_format": fmt.id, "native_bits": native_bits}


def _schemes(config: Config, stated: ConfigSection) -> Iterator[_Scheme]:
    method = str(stated.values.get("quant_method") or "").lower()
    groups = stated.section("config_groups")
    if method in ("compressed-tensors", "modelopt") and groups.values:
        yield from (_group(groups.section(name)) for name in groups.values)
    elif method == "modelopt":
        yield _Scheme(str(stated.values.get("quant_algo")).lower())
    elif method in ("fp8", "fbgemm_fp8") and config.values.get("expert_dtype") == "fp4":
        yield _Scheme("fp8", targets=("self_attn", "shared_experts"))
        yield _Scheme("mxfp4")
    elif method in ("fp8", "fbgemm_fp8", "mxfp4"):
        yield _Scheme(method.removeprefix("fbgemm_"))
    elif method in ("awq", "gptq"):
        bits = stated.size("bits", "w_bit")
        # Each group has a 16-bit scale and a zero point.
        yield _Scheme(_BY_WIDTH.get((method, bits), ""), _with_scales(stated, bits, 16 + bits))
    elif method == "bitsandbytes":
        yield _Scheme("nf4" if stated.flag("load_in_4bit") else "int8")
    elif not method and stated.flag("bits") and stated.values.get("mode", "affine") == "affine":
        # MLX names no method. Each group has a 16-bit scale and a 16-bit bias.
        bits = stated.size("bits")
        yield _Scheme(f"mlx{bits}", _with_scales(stated, bits, 32))


def _group(group: ConfigSection) -> _Scheme:
    weights, targets = group.section("weights"), tuple(group.entries("targets"))
    kind, bits = str(weights.values.get("type")), weights.size("num_bits")
    if (kind, bits) == ("float", 4):
        return _Scheme("mxfp4" if weights.size("group_size") == 32 else "nvfp4", None, targets)
    return _Scheme(_BY_WIDTH.get((kind, bits), ""), _with_scales(weights, bits, 16), targets)


def _with_scales(stated: ConfigSection, bits: int, bits_per_group: int) -> float | None:
    if stated.values.get("group_size") in (None, -1):
        return None
    return bits + bits_per_group / stated.size("group_size")


def _layers_named(names: tuple[object, ...], part: Part, layers: int) -> set[int]:
    """The layers in which these module names or patterns cover a part. None is run as a pattern."""
    found: set[int] = set()
    for name in {str(name)[-_MAX_NAME_LENGTH:].replace("\\", "") for name in names}:
        if _PARTS[part].search(name) and not _OUTSIDE_THE_TEXT_MODEL.search(name):
            if not (number := _LAYER.search(name)):
                return set(range(layers))
            found.add(int(number[1]))
    return {index for index in found if index < layers}
