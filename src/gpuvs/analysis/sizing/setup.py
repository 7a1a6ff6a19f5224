"""What is rented or bought, and how a model is divided among its devices."""

from dataclasses import dataclass

from gpuvs.catalogue.records.gpu import LINK, Gpu

#: The most cards that one server holds, and so the most that a job is offered on.
HOST_CARDS = 8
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

    @property
    def is_well_linked(self) -> bool:
        """Its cards can exchange data at every layer without waiting on each other."""
        return self.count <= MAX_UNLINKED_CARDS or has_switched_link(self.gpu)


@dataclass(frozen=True, slots=True)
class Layout:
    tensor_parallel: int = 1
    """Devices that share each layer."""
    stages: int = 1
    """Groups that each hold some of the layers or, in training, a shard of every layer."""

    @property
    def devices(self) -> int:
        return self.tensor_parallel * self.stages


def has_switched_link(gpu: Gpu) -> bool:
    return gpu.numbers.get(LINK, 0) >= _SWITCHED_LINK_GB_S
