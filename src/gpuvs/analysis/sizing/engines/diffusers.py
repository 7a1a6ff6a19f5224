"""Image pipelines, whose memory is looked up from measurements."""

from dataclasses import dataclass

from gpuvs.analysis.sizing.engines.base import Engine
from gpuvs.analysis.sizing.memory import Memory, Need
from gpuvs.analysis.sizing.setup import Layout, Setup
from gpuvs.catalogue.plan import ImagePlan
from gpuvs.catalogue.records.gpu import Gpu


@dataclass(frozen=True)
class Diffusers(Engine):
    plan: ImagePlan

    def layout(self, setup: Setup) -> Layout | None:
        """One image is made on one device."""
        return Layout() if setup.count == 1 else None

    def memory(self, gpu: Gpu, layout: Layout) -> Memory:
        measured = self.plan.model.setups[self.plan.setup]
        weights_gib = measured.weights_gib or 0.0
        return Need(weights_gib=weights_gib, working_gib=measured.peak_gib - weights_gib).on(gpu)
