"""What a job needs on one device, against what the device offers."""

from dataclasses import dataclass
from typing import Literal

from gpuvs.analysis.sizing.capacity import UsableBasis, usable_basis, usable_gib
from gpuvs.catalogue.records.gpu import Gpu

Fit = Literal["fits", "tight", "too-big"]

#: Chosen: with less of the memory to spare, a change of version can tip a job over.
TIGHT_HEADROOM = 0.15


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

    def on(self, gpu: Gpu, share: float = 1) -> "Memory":
        """Set against the `share` of one of this card's devices that the engine may take."""
        usable, basis = usable_gib(gpu), usable_basis(gpu)
        return Memory(
            **vars(self), usable_gib=usable, usable_basis=basis, budget_gib=usable * share
        )


@dataclass(frozen=True, kw_only=True)
class Memory(Need):
    usable_gib: float
    usable_basis: UsableBasis
    budget_gib: float
    """What the job may take: all of `usable_gib`, or vLLM's share of it."""

    @property
    def fit(self) -> Fit:
        total = self.total_gib
        if total > self.budget_gib:
            return "too-big"
        roomy = total <= self.budget_gib * (1 - TIGHT_HEADROOM)
        return "fits" if roomy and (self.high_gib or 0) <= self.budget_gib else "tight"
