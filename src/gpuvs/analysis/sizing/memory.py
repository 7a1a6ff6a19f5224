"""What a job needs on one device, against what the device offers."""

from dataclasses import dataclass, replace
from math import inf
from typing import Literal

from gpuvs.analysis.sizing.capacity import UsableBasis, usable_basis, usable_gib
from gpuvs.analysis.sizing.host import Host
from gpuvs.catalogue.records.gpu import Gpu

Fit = Literal["fits", "tight", "offloaded", "too-big"]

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
    host_gib: float = 0.0
    """What is offloaded to the host's RAM. It is no part of `total_gib`."""
    host_budget_gib: float | None = None
    """What that may take, where the host is known."""

    def beside(self, host_gib: float, host: Host | None) -> "Memory":
        """With this much of the job in RAM."""
        return replace(self, host_gib=host_gib, host_budget_gib=host.usable_gib if host else None)

    @property
    def load(self) -> float:
        """The share of the budget that is taken."""
        return self.total_gib / self.budget_gib if self.budget_gib else inf

    @property
    def lacks_ram(self) -> bool:
        return self.host_budget_gib is not None and self.host_gib > self.host_budget_gib

    @property
    def fit(self) -> Fit:
        total = self.total_gib
        if total > self.budget_gib or self.lacks_ram:
            return "too-big"
        if self.host_gib:
            return "offloaded"
        roomy = total <= self.budget_gib * (1 - TIGHT_HEADROOM)
        return "fits" if roomy and (self.high_gib or 0) <= self.budget_gib else "tight"
