"""Inference in Transformers."""

from dataclasses import dataclass
from functools import cached_property

from gpuvs.analysis.sizing.engines.base import RUNTIME_GIB, LanguageEngine, pass_bytes_per_token
from gpuvs.analysis.sizing.footprint import GIB, kv_bytes, text_bytes, weight_bytes
from gpuvs.analysis.sizing.memory import Need
from gpuvs.analysis.sizing.setup import Layout
from gpuvs.catalogue.plan import Plan
from gpuvs.catalogue.records.gpu import Gpu

#: It replaces `nn.Linear` modules alone (integrations/bitsandbytes.py), and routed experts are
#: bare parameters.
_SKIPS_EXPERTS = "bitsandbytes"


@dataclass(frozen=True)
class Transformers(LanguageEngine):
    prefill_tokens: int | None = None
    """A prompt is processed whole, and may fill the context."""

    @cached_property
    def loaded_bytes(self) -> float:
        return transformers_bytes(self.plan)

    def need(self, gpu: Gpu | None, layout: Layout, context: int, batch: int) -> Need:
        model, prompt = self.plan.model, self.prefill_tokens or context
        cache = kv_bytes(model, self.plan.job.kv_cache, context)
        return Need(
            weights_gib=self.loaded_bytes / layout.stages / GIB,
            kv_cache_gib=cache * batch / layout.stages / GIB,
            working_gib=prompt * batch * pass_bytes_per_token(model) / GIB + RUNTIME_GIB,
        )


def leaves_experts_unquantised(plan: Plan) -> bool:
    """Whether the model has routed experts that stay at 16 bits, in spite of the job's format."""
    skipped = plan.format.engines[plan.engine.id].software == _SKIPS_EXPERTS
    patched = plan.recipe is not None and plan.recipe.quantises_experts
    return plan.model.experts is not None and skipped and not patched


def transformers_bytes(plan: Plan) -> float:
    """The weights as Transformers loads them, to run or to train."""
    model, fmt, engine = plan.model, plan.format, plan.engine.id
    loaded = weight_bytes(model, fmt, engine)
    if leaves_experts_unquantised(plan):
        *_, quantised = text_bytes(model, fmt, engine)
        loaded += 2 * model.params.experts - quantised
    return loaded
