"""llama.cpp."""

from dataclasses import dataclass
from functools import cached_property

from gpuvs.analysis.sizing.capacity import is_unified
from gpuvs.analysis.sizing.engines.base import (
    RUNTIME_GIB,
    LanguageEngine,
    placeholder,
    repository,
    shell_line,
)
from gpuvs.analysis.sizing.engines.layer_split import Layers
from gpuvs.analysis.sizing.footprint import (
    GIB,
    kv_bytes,
    lookup_bytes,
    output_bytes,
    text_bytes,
    weight_bytes,
)
from gpuvs.analysis.sizing.memory import Memory, Need
from gpuvs.analysis.sizing.setup import Layout, Setup
from gpuvs.catalogue.records.gpu import Gpu

#: The default --ubatch-size.
PREFILL_TOKENS = 512
#: Its working buffer holds FP32 values.
BUFFER_BYTES = 4
#: LLAMA_MAX_SEQ. Further users wait for a slot.
MAX_SLOTS = 256


@dataclass(frozen=True)
class LlamaCpp(LanguageEngine):
    prefill_tokens: int = PREFILL_TOKENS
    flash_attention: bool = True

    # Its Vulkan build drives the cards of every maker.
    mixes_vendors = True

    @cached_property
    def loaded_bytes(self) -> float:
        """It leaves the input embedding in the host's memory."""
        model, fmt, engine = self.plan.model, self.plan.format, self.plan.engine.id
        return weight_bytes(model, fmt, engine) - lookup_bytes(model, fmt, engine)

    def need(self, gpu: Gpu | None, layout: Layout, context: int, batch: int) -> Need:
        model, chunk = self.plan.model, self.prefill_tokens
        cache = kv_bytes(model, self.plan.job.kv_cache, context, prefill_chunk=chunk)
        # One buffer serves the logits and attention: its mask or, unfused, every head's scores.
        scores = context * (1 if self.flash_attention else model.attention.heads)
        buffer = BUFFER_BYTES * chunk * max(model.vocab, scores)
        return Need(
            weights_gib=self.loaded_bytes / layout.stages / GIB,
            kv_cache_gib=cache * batch / layout.stages / GIB,
            working_gib=buffer / GIB + RUNTIME_GIB,
        )

    def place(self, setup: Setup) -> tuple[Layout, Memory]:
        even, whole, experts = super().place(setup), 0, 0
        offloads = setup.host and not is_unified(setup.gpu)
        if offloads and (self.plan.split or setup.beside or even[1].fit == "too-big"):
            whole, experts = self.plan.split or self._layers.best(setup)
        uneven = whole or experts or setup.beside
        return self._layers.place(setup, whole, experts) if uneven else even

    @cached_property
    def _layers(self) -> Layers:
        model, fmt, engine = self.plan.model, self.plan.format, self.plan.engine.id
        need, output = self.need_alone(), output_bytes(model, fmt, engine) / GIB
        lookup, _, experts = (part / GIB for part in text_bytes(model, fmt, engine))
        return Layers(
            count=model.layers,
            shared=(need.weights_gib - experts - output) / model.layers,
            experts=experts / model.layers,
            cache=need.kv_cache_gib / model.layers,
            output=output,
            lookup=lookup,
            working=need.working_gib,
        )

    def command(self, gpu: Gpu, layout: Layout) -> str:
        job, fmt = self.plan.job, self.plan.format
        # The repository of any other format holds safetensors, which llama.cpp cannot load.
        gguf = repository(self.plan) if fmt.covers == "text" else None
        cache = "f16" if job.kv_cache == "fp16" else job.kv_cache
        slots = min(job.batch, MAX_SLOTS)
        shares = [part.layers for part in layout.parts]
        flags = {
            "--hf-repo": gguf and f"{gguf}:{fmt.id.upper()}",
            "--model": None if gguf else placeholder(self.plan, ".gguf"),
            "--no-mmproj": bool(gguf and self.plan.model.params.vision),
            # The slots divide the context. Left to itself the server opens four, each with its
            # own sliding window and recurrent state (tools/server/server.cpp).
            "--ctx-size": job.context * slots,
            "--parallel": slots,
            "--n-gpu-layers": sum(shares) if layout.host_layers else "all",
            "--n-cpu-moe": layout.cpu_moe_layers or None,
            "--split-mode": "layer" if layout.devices > 1 else "none",
            "--tensor-split": ",".join(map(str, shares)) if shares[1:] else None,
            "--flash-attn": "on" if self.flash_attention else "off",
            "--cache-type-k": cache,
            "--cache-type-v": cache,
            "--ubatch-size": self.prefill_tokens,
        }
        return shell_line(["llama-server"], flags)
