"""What is rented or bought, and how a model is divided among its devices."""

from dataclasses import dataclass
from typing import Literal

from gpuvs.analysis.sizing.capacity import devices_per_card
from gpuvs.analysis.sizing.host import Host
from gpuvs.catalogue.records.gpu import LINK, Gpu

#: The most cards that one server holds, and so the most that a job is offered on.
HOST_CARDS = 8
#: The most cards that one job may be spread over.
MAX_CARDS = 1024
#: Chosen: above the bridges that join two cards, and below the links that join a server's eight.
_SWITCHED_LINK_GB_S = 250
#: Chosen: no test in the catalogue shows how more cards than this share one job over PCIe.
MAX_UNLINKED_CARDS = 2


@dataclass(frozen=True, slots=True)
class Setup:
    gpu: Gpu
    """A machine that is sold in several memory sizes is here in one of them."""
    count: int = 1
    """Cards. A two-die card counts once here, and twice in a `Layout`."""
    beside: tuple[Gpu, ...] = ()
    """Further cards in the same machine, of other kinds than `gpu`."""
    host: Host | None = None
    """Without one, no language model is offloaded."""
    replicas: int = 1
    """Copies of all this, each with its own server and an even share of the users."""

    @property
    def cards(self) -> tuple[Gpu, ...]:
        return (self.gpu,) * self.count + self.beside

    @property
    def devices(self) -> int:
        return self.count * devices_per_card(self.gpu) + sum(map(devices_per_card, self.beside))

    @property
    def kinds(self) -> tuple[Gpu, ...]:
        if not self.beside:
            return (self.gpu,)
        return tuple({gpu.id: gpu for gpu in (self.gpu, *self.beside)}.values())

    @property
    def is_possible(self) -> bool:
        """One job can be given these cards. A computer of its own takes no other."""
        mixes_computers = self.beside and any(gpu.is_computer for gpu in self.kinds)
        return self.gpu.can_be(self.count) and not mixes_computers

    @property
    def is_well_linked(self) -> bool:
        """Its cards can exchange data at every layer without waiting on each other."""
        few = self.count + len(self.beside) <= MAX_UNLINKED_CARDS
        return few or (not self.beside and has_switched_link(self.gpu))


@dataclass(frozen=True, slots=True)
class Part:
    """The layers on one device."""

    gpu: str
    layers: int
    layers_without_experts: int
    """Those of `layers` whose experts are in RAM."""
    total_gib: float


@dataclass(frozen=True, slots=True)
class Layout:
    tensor_parallel: int = 1
    """Devices that share each layer."""
    stages: int = 1
    """Groups that each hold some of the layers or, in training, a shard of every layer."""
    parts: tuple[Part, ...] = ()
    """In the order of the layers, where the devices do not take even shares."""
    host_layers: int = 0
    """Layers that are wholly in RAM."""
    cpu_moe_layers: int = 0
    """Layers whose experts are in RAM."""
    encoders: Literal["card", "second-card", "ram"] = "card"
    """Where an image model's encoders and VAE are while it denoises."""
    streamed: float = 0.0
    """The share of its denoiser that is copied from RAM at every step."""

    @property
    def devices(self) -> int:
        return self.tensor_parallel * self.stages


def has_switched_link(gpu: Gpu) -> bool:
    return gpu.numbers.get(LINK, 0) >= _SWITCHED_LINK_GB_S
