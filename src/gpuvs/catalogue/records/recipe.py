"""Training recipes. They decide a run's memory more than the model does."""

from typing import Annotated, Literal

from pydantic import Field, model_validator

from gpuvs.catalogue.records.fields import Name, Record, Text, refers_to

TrainingTask = Literal["lora", "qlora", "full"]
Optimizer = Literal["adamw-mixed", "adamw-bf16", "adamw-8bit"]
Checkpointing = Literal["none", "on-card", "offloaded"]
Loss = Literal["plain", "chunked", "fused"]


class Recipe(Record):
    """The memory options of a training run. A task's default is the recipe of the same id."""

    name: Name
    summary: Text
    tasks: Annotated[tuple[TrainingTask, ...], Field(min_length=1)]
    software: Annotated[str, refers_to("software")] | None = None
    """The trainer that it needs on top of Transformers."""
    release: Name | None = None
    """That trainer's name and the release whose behaviour the estimates assume."""
    quantises_experts: bool = False
    """The trainer quantises routed experts, which Transformers alone leaves at 16 bits."""
    optimizer: Optimizer
    checkpointing: Checkpointing
    loss: Loss
    step_in_backward: bool = False
    """Each gradient is applied and freed as soon as it is known."""
    rank: Annotated[int, Field(ge=1, le=4096)] | None = None
    """Of the adapters, which sit on every attention and dense MLP matrix."""

    @model_validator(mode="after")
    def _adapters_have_a_rank(self) -> "Recipe":
        if self.rank is None and set(self.tasks) != {"full"}:
            raise ValueError("lora and qlora train adapters; add their `rank`")
        return self
