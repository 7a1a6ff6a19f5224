"""The memory that a job needs on one device."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Need:
    """The parts add up to `total_gib`."""

    weights_gib: float
    kv_cache_gib: float = 0.0
    optimizer_gib: float = 0.0
    """In training: the optimiser's state, and the adapters with their gradients."""
    working_gib: float
    """Activations, buffers and what the engine reserves."""
    low_gib: float | None = None
    """With `high_gib`, the range of a training run's peak."""
    high_gib: float | None = None

    @property
    def total_gib(self) -> float:
        return self.weights_gib + self.kv_cache_gib + self.optimizer_gib + self.working_gib
