"""A job: a model, and how it is run."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Job:
    """What to run. A field left as `None` takes the usual choice for the task and engine."""

    model: str
    task: str = "inference"
    engine: str | None = None
    weights: str | None = None
    kv_cache: str = "fp16"
    context: int = 8192
    batch: int = 1
    utilization: float = 0.9
    recipe: str | None = None
