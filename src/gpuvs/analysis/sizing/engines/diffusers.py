"""Image and video pipelines, and the training of their LoRAs."""

from dataclasses import dataclass, replace

from gpuvs.analysis.sizing.capacity import is_unified, usable_gib
from gpuvs.analysis.sizing.engines.base import Engine
from gpuvs.analysis.sizing.host import Host
from gpuvs.analysis.sizing.memory import Memory, Need
from gpuvs.analysis.sizing.setup import Layout, Setup
from gpuvs.catalogue.plan import ImagePlan
from gpuvs.catalogue.records.gpu import SIZE, Gpu
from gpuvs.catalogue.records.image_model import Documented, Parts

#: The RAM of an offloaded pipeline over its weights: 1.06 to 1.28 for Z-Image in Diffusers, with
#: the parts taking turns (github.com/asomoza/diffusers-recipes).
RAM_PER_WEIGHT = 1.15
#: Chosen: a card size that a source calls enough is read as a peak of this share of it, which
#: the cards of that size just offer.
CARD_SHARE = 0.9


@dataclass(frozen=True)
class _OneDenoiser(Engine):
    plan: ImagePlan

    def layout(self, setup: Setup) -> Layout | None:
        return Layout() if len(setup.cards) == 1 else None


class Diffusers(_OneDenoiser):
    """Programs such as ComfyUI offload by themselves, so no host need be given."""

    @property
    def spills(self) -> bool:
        return self.plan.parts is not None

    def layout(self, setup: Setup) -> Layout | None:
        """The denoiser works on one device. A second card can hold only the other parts."""
        return Layout() if setup.is_possible and len(setup.cards) <= 2 else None

    def memory(self, gpu: Gpu, layout: Layout) -> Memory:
        model = self.plan.model
        chosen = model.setups[self.plan.setup]
        working_gib = model.peak_gib(chosen) - chosen.loaded_gib
        return Need(weights_gib=chosen.loaded_gib, working_gib=working_gib).on(gpu)

    def place(self, setup: Setup) -> tuple[Layout, Memory]:
        gpu, *others = sorted(setup.cards, key=usable_gib, reverse=True)
        whole, parts = self.memory(gpu, Layout()), self.plan.parts
        if whole.fit != "too-big" or parts is None:
            return Layout(), whole
        moved = any(parts.total_gib - parts.denoiser_gib <= usable_gib(each) for each in others)
        memory = self._denoising(whole, parts)
        layout = Layout(
            encoders="second-card" if moved else "ram",
            streamed=1 - memory.weights_gib / parts.denoiser_gib,
        )
        if moved and not layout.streamed:
            return layout, memory
        # Unified memory is its own host: the GPU's limit can be passed, and the machine's cannot.
        host = Host(gpu.numbers[SIZE]) if is_unified(gpu) else setup.host
        in_ram = parts.denoiser_gib if moved else parts.total_gib
        return layout, memory.beside(in_ram * RAM_PER_WEIGHT, host)

    def _denoising(self, whole: Memory, parts: Parts) -> Memory:
        """As much of the denoiser as fits. Programs that offload also decode in tiles, so their
        working memory shrinks to that of the least run on record."""
        least = self.plan.model.least
        working = min(whole.working_gib, documented_gib(least)) if least else whole.working_gib
        room = whole.budget_gib - working
        weights = min(parts.denoiser_gib, max(0.0, room))
        # The subtraction keeps the parts' sum from passing the budget by a rounding.
        working = whole.budget_gib - weights if 0 < room < parts.denoiser_gib else working
        return replace(whole, weights_gib=weights, working_gib=working)


class LoraTrainer(_OneDenoiser):
    def memory(self, gpu: Gpu, layout: Layout) -> Memory:
        run = self.plan.model.lora[self.plan.setup]
        return Need(weights_gib=0, working_gib=documented_gib(run)).on(gpu)

    def place(self, setup: Setup) -> tuple[Layout, Memory]:
        """Where the trainer states no RAM, it is that of the default set-up's denoiser."""
        model, (layout, memory) = self.plan.model, super().place(setup)
        run, parts = model.lora[self.plan.setup], model.setups[model.default_setup].parts
        if not run.offloads:
            return layout, memory
        swapped_gib = parts.denoiser_gib * RAM_PER_WEIGHT if parts else memory.total_gib
        host_gib = Host(run.ram_gb).usable_gib if run.ram_gb else swapped_gib
        return layout, memory.beside(host_gib, setup.host)


def documented_gib(run: Documented) -> float:
    return run.peak_gib or (run.card_gb or 0) * CARD_SHARE
