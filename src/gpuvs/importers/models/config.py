"""Reads a `config.json`, refusing whatever its architecture's formulas would miscount."""

from collections.abc import Collection, Mapping
from typing import Any

from gpuvs.errors import GpuvsError
from gpuvs.importers.models.designs import DESIGNS, Design

EXPERT_COUNTS = ("num_experts", "num_local_experts", "n_routed_experts")
BY_HAND = "write its record in data/models/ by hand"
_TASKS = ("CausalLM", "ConditionalGeneration")
_MAX_SIZE = 10**8
_MAX_LAYERS = 10_000
#: Each of these, when set, adds weights or shares caches in a way that is not counted.
_UNCOUNTED = ("mlp_bias", "cross_attention_layers", "block_configs")
_GEMMA_4_ONLY = (
    "audio_config",
    "per_layer_config",
    "hidden_size_per_layer_input",
    "num_kv_shared_layers",
    "use_double_wide_mlp",
)


class ConfigError(GpuvsError):
    """Leaves the file's name for the caller to add."""


class ConfigSection:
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

    def section(self, key: str) -> "ConfigSection":
        """Empty where the key is not set."""
        value = self.values.get(key) or {}
        if not isinstance(value, dict):
            raise ConfigError(f"{key}: found {value!r:.40}; it must be an object")
        return ConfigSection(value)

    def entries(self, key: str) -> list[Any]:
        """Empty where the key is not set."""
        value = self.values.get(key) or []
        if not isinstance(value, list):
            raise ConfigError(f"{key}: found {value!r:.40}; it must be a list")
        return value


class Config(ConfigSection):
    """The language model's part of a configuration, with its design's defaults filled in."""

    def __init__(self, content: object) -> None:
        if not isinstance(content, dict):
            raise ConfigError("not a model's configuration; give its config.json")
        text = content.get("text_config")
        outer = {key: value for key, value in content.items() if key != "model_type"}
        stated = {**outer, **text} if isinstance(text, dict) else content
        self.model_type = str(content.get("model_type") or stated.get("model_type") or "")
        self.design = _design(self.model_type, content.get("architectures"))
        inner = str(stated.get("model_type") or "").removesuffix("_text")
        if inner and inner not in DESIGNS:
            raise ConfigError(f"the text model {inner!r:.60} is not understood; {BY_HAND}")
        super().__init__({**self.design.defaults, **stated})
        # Transformers saves a Mamba hybrid with the list of its layers in place of their number.
        listed = len(self.entries("layers_block_type")) or None
        self.layers = self.size("num_hidden_layers", default=listed)
        self.hidden = self.size("hidden_size")
        self.has_experts = self.design.experts or (
            self.design.dense_beside_experts and self.flag("enable_moe_block")
        )
        self._refuse_uncounted()

    def per_layer(
        self, key: str, known: Collection[object], within: ConfigSection | None = None
    ) -> list[Any]:
        """A list with an entry for each layer, or an empty one where the key is not set."""
        listed = (within or self).entries(key)
        if listed and len(listed) != self.layers:
            raise ConfigError(f"{key}: it must give the kind of each layer")
        if unknown := [kind for kind in listed if kind not in list(known)]:
            raise ConfigError(f"{key}: {unknown[0]!r:.40} is not understood; {BY_HAND}")
        return listed

    def _refuse_uncounted(self) -> None:
        design = self.design
        latent = design.attention == "latent"
        foreign = [
            *_UNCOUNTED,
            *(() if self.has_experts else EXPERT_COUNTS),
            *(() if design.layer_inputs else _GEMMA_4_ONLY),
            *(("attention_bias",) if latent else ("kv_lora_rank",)),
            *(() if design.vision else ("vision_config",)),
            *(() if design.index or design.attention == "compressed" else ("index_topk",)),
        ]
        if key := next(filter(self.flag, foreign), None):
            raise ConfigError(f"{key}: not understood in a {self.model_type} model; {BY_HAND}")
        if not all(self.entries("attn_type_list")):
            raise ConfigError(f"attn_type_list: only full attention is understood; {BY_HAND}")
        if self.layers > _MAX_LAYERS:
            raise ConfigError(f"num_hidden_layers: more than {_MAX_LAYERS:,}; check the file")


def _design(model_type: str, classes: object) -> Design:
    if not model_type:
        raise ConfigError("model_type: missing; give the model's whole config.json")
    design = DESIGNS.get(model_type.removesuffix("_text"))
    if design is None:
        raise ConfigError(
            f"the architecture {model_type!r:.60} is not understood (those that are: "
            f"{', '.join(DESIGNS)}); {BY_HAND}"
        )
    generators = [_plain(f"{design.class_prefix}For{task}") for task in _TASKS]
    for name in classes if isinstance(classes, list) else ():
        if _plain(str(name)) not in generators:
            raise ConfigError(f"the architecture {name!r:.60} is not understood; {BY_HAND}")
    return design


def _plain(class_name: str) -> str:
    return class_name.replace("_", "").lower()
