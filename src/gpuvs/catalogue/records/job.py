"""A job: a model, and how it is run."""

from collections.abc import Mapping
from dataclasses import dataclass

from gpuvs.catalogue.records.weight_format import EngineId

TASKS = ("inference", "lora", "qlora", "full")

#: A q8_0 block is 32 one-byte values and a two-byte scale.
KV_BYTES_PER_VALUE: Mapping[str, float] = {"fp16": 2, "fp8": 1, "q8_0": 34 / 32}


@dataclass(frozen=True)
class Job:
    """What to run. A field left as `None` takes the usual choice for the task and engine."""

    model: str
    task: str = "inference"
    engine: str | None = None
    weights: str | None = None
    kv_cache: str = "fp16"
    context: int = 8192
    """Tokens in one sequence, prompt and answer together."""
    batch: int = 1
    """Concurrent users; in training, sequences in one step on each device."""
    utilization: float = 0.9
    """The share of a card's memory that vLLM may take. Other engines ignore it."""
    recipe: str | None = None
    """A training recipe, or one of an image model's set-ups."""
    gpu_layers: int | None = None
    """llama.cpp's -ngl, which counts the output matrix as a layer."""
    cpu_moe_layers: int | None = None
    """llama.cpp's --n-cpu-moe. With neither of the two, the best split is found."""


@dataclass(frozen=True)
class EngineRelease:
    """The release of an engine that gpuvs models. `analysis.sizing.engines` has its behaviour."""

    id: EngineId
    name: str
    version: str
    """The release whose behaviour the estimates assume."""
    software: str
    """The record in data/software/ that says where it runs."""
    kv_caches: tuple[str, ...]
    serves: bool = True
    """It has a server, where the others are libraries to write one's own with."""

    @property
    def release(self) -> str:
        return f"{self.name} {self.version}"


ENGINES: Mapping[str, EngineRelease] = {
    engine.id: engine
    for engine in (
        EngineRelease("vllm", "vLLM", "0.35.0", "vllm", ("fp16", "fp8")),
        EngineRelease(
            "llama.cpp", "llama.cpp", "as in llama-cpp-python 0.3.38", "llama-cpp", ("fp16", "q8_0")
        ),
        EngineRelease("mlx", "MLX", "as in mlx-lm 0.32.2", "mlx", ("fp16",)),
        EngineRelease("transformers", "Transformers", "5.27.1", "pytorch", ("fp16",), serves=False),
    )
}
