"""llama.cpp's layers, placed on unlike cards and in the host's RAM.

It keeps the first layers in RAM, deals the rest to the devices in order, and counts the output
matrix as one more layer (`load_tensors` in src/llama-model.cpp). Layers are taken to be alike.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass

from gpuvs.analysis.sizing.capacity import devices_per_card, usable_gib
from gpuvs.analysis.sizing.memory import TIGHT_HEADROOM, Memory, Need
from gpuvs.analysis.sizing.setup import Layout, Part, Setup
from gpuvs.catalogue.records.gpu import BANDWIDTH, Gpu

#: The shares of its memory up to which a card is filled before the next, from the roomiest.
FILL_LEVELS = (1 - TIGHT_HEADROOM, 0.95, 1)
#: To read a prompt, the card copies in a matrix at a time: one of the three of a layer's MLP.
STAGED_SHARE = 1 / 3


@dataclass(frozen=True)
class Layers:
    """A job in GiB. `shared`, `experts` and `cache` are those of one layer."""

    count: int
    shared: float
    experts: float
    cache: float
    output: float
    lookup: float
    """The input embedding, which is always in RAM."""
    working: float
    """On each device."""

    def best(self, setup: Setup) -> tuple[int, int]:
        """The fewest whole layers, and layers' experts, in RAM that leave the cards room.

        Experts go first, since a token reads only a few of them.
        """
        most = self.count if self.experts else 0

        def split(step: int) -> tuple[int, int]:
            return max(0, step - most), min(step, most)

        def holds(step: int) -> bool:
            return _hold(self._fill(_devices(setup), *split(step), 1))

        # The first steps can add more working memory to several cards than they free.
        return split(0 if holds(0) else bisect_left(range(most + self.count + 1), True, key=holds))

    def place(self, setup: Setup, whole: int, experts: int) -> tuple[Layout, Memory]:
        """With these in RAM. The memory is that of the fullest device."""
        devices = _devices(setup)
        for level in FILL_LEVELS:
            filled = self._fill(devices, whole, experts, level)
            if _hold(filled, level):
                break
        parts = tuple(part for part, _ in filled)
        layout = Layout(1, len(devices), parts, host_layers=whole, cpu_moe_layers=experts)
        fullest = max((memory for _, memory in filled), key=lambda memory: memory.load)
        if not (whole or experts):
            return layout, fullest
        everything = self._span(0, self.count + 1, 0)
        on_cards = self._span(whole, self.count + 1, experts)
        return layout, fullest.beside(sum(everything) - sum(on_cards) + self.lookup, setup.host)

    def _span(self, start: int, stop: int, experts_in_ram: int) -> tuple[float, float]:
        """The weights and the cache of these layers, on a card."""
        end = min(stop, self.count)
        layers, with_experts = max(0, end - start), max(0, end - max(start, experts_in_ram))
        output = self.output if start <= self.count < stop else 0
        return layers * self.shared + with_experts * self.experts + output, layers * self.cache

    def _fill(
        self, devices: Sequence[Gpu], whole: int, experts: int, level: float
    ) -> list[tuple[Part, Memory]]:
        """The last device takes whatever is left."""
        staged = STAGED_SHARE * (self.shared + self.experts) if whole or experts else 0
        working, start, filled = self.working + staged, whole, []
        for later, gpu in zip(reversed(range(len(devices))), devices, strict=True):
            stop = self.count + 1
            if later:
                stop = self._reach(start, experts, usable_gib(gpu) * level - working)
            weights, cache = self._span(start, stop, experts)
            need = Need(weights_gib=weights, kv_cache_gib=cache, working_gib=working)
            without_experts = max(0, min(stop, experts) - start)
            part = Part(gpu.id, stop - start, without_experts, need.total_gib)
            filled.append((part, need.on(gpu)))
            start = stop
        return filled

    def _reach(self, start: int, experts: int, room_gib: float) -> int:
        stops = range(start + 1, self.count + 2)
        return start + bisect_right(
            stops, room_gib, key=lambda stop: sum(self._span(start, stop, experts))
        )


def _devices(setup: Setup) -> list[Gpu]:
    """The fastest first, so that it takes the most."""
    cards = sorted(setup.cards, key=lambda gpu: (-gpu.numbers[BANDWIDTH], gpu.id))
    return [gpu for gpu in cards for _ in range(devices_per_card(gpu))]


def _hold(filled: Sequence[tuple[Part, Memory]], level: float = 1) -> bool:
    return all(memory.load <= level for _, memory in filled)
