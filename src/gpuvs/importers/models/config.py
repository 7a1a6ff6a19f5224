"""Reads a `config.json`, refusing whatever its architecture's formulas would miscount."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from gpuvs.errors import GpuvsError
from gpuvs.importers.models.designs import DESIGNS, Design

FULL, SLIDING, LINEAR = "full_attention", "sliding_attention", "linear_attention"
EXPERT_COUNTS = ("num_experts", "num_local_experts", "n_routed_experts")

_BY_HAND = "write its record in data/models/ by hand"
_TASKS = ("CausalLM", "ConditionalGeneration")
_MAX_SIZE = 10**8
_MAX_LAYERS = 10_000
#: Each of these, when set, adds weights or shares caches in a way that is not counted.
_UNCOUNTED = (
    "audio_config",
    "hidden_size_per_layer_input",
    "num_kv_shared_layers",
    "use_double_wide_mlp",
    "mlp_bias",
    "cross_attention_layers",
    "block_configs",
)


class ConfigError(GpuvsError):
    """Leaves the file's name for the caller to add."""


class Section:
    """One level of a configuration, whose sizes are checked as they are read."""

    def __init__(self, values: Mapping[str, Any]) -> None:
        self.values = values

    def size(self, *keys: str, default: int | None = None) -> int:
        """The first of these keys that is set."""
        for key in keys:
            if (value := self.values.get(key)) is None:
                continue
            least = 0 if default == 0 else 1
            if type(value) is not int or not least <= value <= _MAX_SIZE:
                raise ConfigError(f"{key}: found {value!r:.40}; it must be a positive whole number")
            return value
        if default is None:
            raise ConfigError(f"{keys[0]}: missing; give the model's whole config.json")
        return default

    def flag(self, key: str) -> bool:
        return bool(self.values.get(key))


class Config(Section):
    """The language model's part of a configuration, with its design's defaults filled in."""

    def __init__(self, content: object) -> None:
        if not isinstance(content, dict):
            raise ConfigError("not a model's configuration; give its config.json")
        text = content.get("text_config")
        outer = {key: value for key, value in content.items() if key != "model_type"}
        stated = {**outer, **text} if isinstance(text, dict) else content
        self.model_type = str(content.get("model_type") or stated.get("model_type") or "")
        self.design = _design(self.model_type, content.get("architectures"))
        super().__init__({**self.design.defaults, **stated})
        vision = content.get("vision_config")
        self.vision = Section(vision) if isinstance(vision, dict) else None
        self.layers = self.size("num_hidden_layers")
        self.hidden = self.size("hidden_size")
        self.has_experts = self.design.experts or (
            self.design.dense_beside_experts and self.flag("enable_moe_block")
        )
        self._refuse_uncounted()

    def layer_kinds(self) -> Counter[str]:
        """How many layers are `FULL`, `SLIDING` and `LINEAR`."""
        style, listed = self.design.layers, self.values.get("layer_types")
        other = LINEAR if style == "linear" else SLIDING
        if listed is not None or style == "listed":
            known = (FULL,) if style == "full" else (FULL, other)
            if not isinstance(listed, list) or len(listed) != self.layers:
                raise ConfigError("layer_types: it must give the kind of each layer")
            if unknown := [kind for kind in listed if kind not in known]:
                raise ConfigError(f"layer_types: {unknown[0]!r:.40} is not understood; {_BY_HAND}")
            return Counter(listed)
        full = self.layers
        if style == "linear":
            full //= self.size("full_attention_interval")
        elif style == "patterned":
            full //= self.size("sliding_window_pattern")
        elif style == "window" and self.flag("sliding_window"):
            # A window as long as the context never slides.
            slides = self.size("sliding_window") < self.size("max_position_embeddings")
            full = 0 if slides else full
        elif style == "switched-window" and self.flag("use_sliding_window"):
            full = 0 if self.has_experts else min(full, self.size("max_window_layers", default=0))
        return Counter({FULL: full, other: self.layers - full})

    def _refuse_uncounted(self) -> None:
        foreign = [
            *_UNCOUNTED,
            *(() if self.has_experts else EXPERT_COUNTS),
            *(() if self.design.latent else ("kv_lora_rank",)),
            *(() if self.design.vision else ("vision_config",)),
            *(("attention_bias",) if self.design.latent else ()),
        ]
        if key := next(filter(self.flag, foreign), None):
            raise ConfigError(f"{key}: not understood in a {self.model_type} model; {_BY_HAND}")
        if self.layers > _MAX_LAYERS:
            raise ConfigError(f"num_hidden_layers: more than {_MAX_LAYERS:,}; check the file")


def _design(model_type: str, classes: object) -> Design:
    if not model_type:
        raise ConfigError("model_type: missing; give the model's whole config.json")
    design = DESIGNS.get(model_type.removesuffix("_text"))
    if design is None:
        raise ConfigError(
            f"the architecture {model_type!r:.60} is not understood (those that are: "
            f"{', '.join(DESIGNS)}); {_BY_HAND}"
        )
    generators = [f"{design.class_prefix}For{task}" for task in _TASKS]
    for name in classes if isinstance(classes, list) else ():
        if name not in generators:
            raise ConfigError(f"the architecture {name!r:.60} is not understood; {_BY_HAND}")
    return design
