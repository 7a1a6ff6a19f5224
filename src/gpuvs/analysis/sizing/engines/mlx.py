"""MLX, on Apple machines."""

from dataclasses import dataclass

from gpuvs.analysis.sizing.engines.base import (
    RUNTIME_GIB,
    LanguageEngine,
    pass_bytes_per_token,
    placeholder,
    repository,
    shell_line,
)
from gpuvs.analysis.sizing.footprint import GIB, expanded_kv_bytes, kv_bytes
from gpuvs.analysis.sizing.memory import Need
from gpuvs.analysis.sizing.setup import Layout
from gpuvs.catalogue.records.gpu import Gpu

#: The default --prefill-step-size.
PREFILL_TOKENS = 2048


@dataclass(frozen=True)
class Mlx(LanguageEngine):
    def need(self, gpu: Gpu | None, layout: Layout, context: int, batch: int) -> Need:
        model, kv_cache = self.plan.model, self.plan.job.kv_cache
        chunk = min(context, PREFILL_TOKENS)
        if self.plan.software.limit_on(model.model_type, "expanded-cache"):
            cache = expanded_kv_bytes(model, kv_cache, context)
        else:
            cache = kv_bytes(model, kv_cache, context, prefill_chunk=chunk)
        return Need(
            weights_gib=self.loaded_bytes / GIB,
            kv_cache_gib=cache * batch / GIB,
            working_gib=chunk * pass_bytes_per_token(model) / GIB + RUNTIME_GIB,
        )

    def command(self, gpu: Gpu, layout: Layout) -> str:
        """The server has no flag for the context: its cache grows with each request."""
        flags = {
            "--model": repository(self.plan) or placeholder(self.plan),
            "--decode-concurrency": self.plan.job.batch,
            "--prompt-concurrency": 1,
            "--prefill-step-size": PREFILL_TOKENS,
            # It would keep the caches of ten finished requests beside those in use.
            "--prompt-cache-size": 0,
        }
        return shell_line(["mlx_lm.server"], flags)

    def _divide(self, devices: int) -> Layout | None:
        return None
