"""Inference in Transformers."""

from dataclasses import dataclass

from gpuvs.analysis.sizing.engines.base import RUNTIME_GIB, LanguageEngine, pass_bytes_per_token
from gpuvs.analysis.sizing.footprint import (
    GIB,
    expanded_kv_bytes,
)
from gpuvs.analysis.sizing.memory import Need
from gpuvs.analysis.sizing.setup import Layout
from gpuvs.catalogue.records.gpu import Gpu


@dataclass(frozen=True)
class Transformers(LanguageEngine):
    prefill_tokens: int | None = None
    """A prompt is processed whole, and may fill the context."""

    def need(self, gpu: Gpu | None, layout: Layout, context: int, batch: int) -> Need:
        model, prompt = self.plan.model, self.prefill_tokens or context
        cache = expanded_kv_bytes(model, self.plan.job.kv_cache, context)
        return Need(
            weights_gib=self.loaded_bytes / layout.stages / GIB,
            kv_cache_gib=cache * batch / layout.stages / GIB,
            working_gib=prompt * batch * pass_bytes_per_token(model) / GIB + RUNTIME_GIB,
        )
