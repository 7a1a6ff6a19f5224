"""Measured facts, against which the memory and offloading formulas are scored."""

from typing import Annotated, Literal

from pydantic import Field, model_validator

from gpuvs.catalogue.records.fields import (
    Count,
    GpuId,
    Name,
    Positive,
    Strict,
    Text,
    Url,
    refers_to,
)
from gpuvs.catalogue.records.job import Job
from gpuvs.catalogue.records.recipe import Checkpointing, Loss, Optimizer

Quantity = Literal[
    "weights",
    "weights-file",
    "kv-cache",
    "linear-state",
    "kv-pool",
    "inference-peak",
    "training-peak",
    "generation-speed",
    "prompt-speed",
    "ran",
    "out-of-memory",
]

_UNIT_BYTES = {"GiB": 2**30, "MiB": 2**20}


class Measurement(Strict):
    """One row of a validation sheet. A setting left empty is taken to be the usual one."""

    quantity: Quantity
    value: Positive | None = None
    unit: Literal["GiB", "MiB", "tokens"] = "GiB"
    """A speed is in tokens a second, and a `kv-pool` may be in tokens."""
    model: Annotated[str, refers_to("models", "image-models")]
    setup: Name | None = None
    """Of an image model, which only has outcomes."""
    task: Name = "inference"
    engine: Name | None = None
    weights: Name | None = None
    kv_cache: Name = "fp16"
    context: Count = 1
    batch: Count = 1
    gpu: GpuId | None = None
    count: Annotated[int, Field(ge=1, le=1024)] = 1
    beside: GpuId | None = None
    gpu_layers: Annotated[int, Field(ge=0)] | None = None
    cpu_moe_layers: Annotated[int, Field(ge=0)] | None = None
    ram_gb: Annotated[float, Field(gt=0, le=16_384)] | None = None
    ram_bandwidth_gb_s: Annotated[float, Field(gt=0, le=4000)] | None = None
    utilization: Positive = 0.9
    version: Annotated[str, Field(pattern=r"^\d{1,4}(\.\d{1,4}){1,2}$")] | None = None
    """Of vLLM, whose reserve moves between releases."""
    max_sequences: Count | None = None
    prefill_tokens: Count | None = None
    """The tokens processed in one pass: a chunk, or in Transformers the whole prompt."""
    flash_attention: bool = True
    cache_savings: bool = True
    """False where the engine ignored the model's sliding window or latent attention."""
    recipe: Annotated[str, refers_to("recipes")] | None = None
    optimizer: Optimizer | None = None
    checkpointing: Checkpointing | None = None
    loss: Loss | None = None
    step_in_backward: bool = False
    trained_params: Count | None = None
    url: Url | None = None
    note: Text | None = None

    @model_validator(mode="after")
    def _is_complete(self) -> "Measurement":
        outcome = self.quantity in ("ran", "out-of-memory")
        if outcome == (self.value is not None):
            raise ValueError(f"{self.quantity} takes {'no' if outcome else 'a'} value; correct it")
        if self.setup and not outcome:
            raise ValueError("an image model only ran or ran out of memory; correct the quantity")
        speed = self.quantity.endswith("-speed")
        if speed and (self.unit, self.engine) != ("tokens", "llama.cpp"):
            raise ValueError("a speed is llama.cpp's; set that engine, and the unit to tokens")
        if self.gpu is None and (outcome or speed or self.quantity == "kv-pool"):
            raise ValueError(f"{self.quantity} depends on the card; give the gpu")
        if self.unit == "tokens" and self.quantity != "kv-pool" and not speed:
            raise ValueError("only a kv-pool is counted in tokens; use GiB or MiB")
        if self.quantity == "kv-pool" and self.engine != "vllm":
            raise ValueError("only vLLM has a kv-pool; set the engine to vllm")
        if not outcome and (self.quantity == "training-peak") == (self.task == "inference"):
            raise ValueError(f"{self.quantity} is not measured in task {self.task}; correct one")
        return self

    @property
    def size_bytes(self) -> float:
        return (self.value or 0) * _UNIT_BYTES[self.unit]

    @property
    def job(self) -> Job:
        if self.setup:
            return Job(self.model, self.task, recipe=self.setup)
        return Job(
            model=self.model,
            task=self.task,
            engine=self.engine,
            weights=self.weights,
            kv_cache=self.kv_cache,
            context=self.context,
            batch=self.batch,
            utilization=self.utilization,
            recipe=self.recipe,
            gpu_layers=self.gpu_layers,
            cpu_moe_layers=self.cpu_moe_layers,
        )
