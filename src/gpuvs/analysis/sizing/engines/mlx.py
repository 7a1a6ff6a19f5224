"""MLX, on Apple machines."""

from dataclasses import dataclass

from gpuvs.analysis.sizing.engines.base import RUNTIME_GIB, LanguageEngine, pass_bytes_per_token
from gpuvs.analysis.sizing.footprint import (
    GIB,
    kv_bytes,
)
from gpuvs.analysis.sizing.memory import Need
from gpuvs.analysis.sizing.setup import Layout
from gpuvs.catalogue.records.gpu import Gpu

#: Assumed: the prompt tokens processed in one pass.
PREFILL_TOKENS = 2048


@dataclass(frozen=True)
class Mlx(LanguageEngine):
    def need(self, gpu: Gpu | None, layout: Layout, context: int, batch: int) -> Need:
        model, chunk = self.plan.model, min(context, PREFILL_TOKENS)
        cache = kv_bytes(model, self.plan.job.kv_cache, context, prefill_chunk=chunk)
        return Need(
            weights_gib=self.loaded_bytes / GIB,
            kv_cache_gib=cache * batch / GIB,
            working_gib=chunk * pass_bytes_per_token(model) / GIB + RUNTIME_GIB,
        )

    def _divide(self, devices: int) -> Layout | None:
        return None
