"""A job: a model, and how it is run."""

from collections.abc import Mapping
from dataclasses import dataclass
from numbers import Integral

from gpuvs.catalogue.records.weight_format import EngineId

TASKS = ("inference", "lora", "qlora", "full")
LOAD_FIELDS = ("input_tokens", "output_tokens", "min_tokens_per_s", "max_ttft_s")

#: A q8_0 block is 32 one-byte values and a two-byte scale.
KV_BYTES_PER_VALUE: Mapping[str, float] = {"fp16": 2, "fp8": 1, "q8_0": 34 / 32}


class _Unstated(int):
    """Marks a context that the caller left out, so that `replace` works it out again."""


_USUAL_CONTEXT = _Unstated(8192)


@dataclass(frozen=True)
class Job:
    """What to run. A field left as `None` takes the usual choice for the task and engine."""

    model: str
    task: str = "inference"
    engine: str | None = None
    weights: str | None = None
    kv_cache: str = "fp16"
    context: int = _USUAL_CONTEXT
    """Tokens in one sequence, prompt and answer together. By default their sum, or 8,192."""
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
    input_tokens: int | None = None
    output_tokens: int | None = None
    """Of a request. One alone leaves the other the rest of the context."""
    min_tokens_per_s: float | None = None
    max_ttft_s: float | None = None
    """Targets for each user: the speed of the answer, and the wait for its first token."""

    def __post_init__(self) -> None:
        if not self.states_context:
            lengths = self.input_tokens, self.output_tokens
            whole = [each for each in lengths if isinstance(each, int | Integral)]
            context = (
                _Unstated(sum(map(int, whole))) if len(whole) == len(lengths) else _USUAL_CONTEXT
            )
            object.__setattr__(self, "context", context)

    @property
    def states_context(self) -> bool:
        return not isinstance(self.context, _Unstated)

    @property
    def states_load(self) -> bool:
        """It is a service to be sized: it gives its requests' lengths, or a target."""
        return any(getattr(self, field) is not None for field in LOAD_FIELDS)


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
