"""vLLM. "Fitted" means on the rows of data/validation/."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from gpuvs.analysis.sizing.capacity import usable_gib
from gpuvs.analysis.sizing.engines.base import (
    LanguageEngine,
    largest,
    pass_bytes_per_token,
    placeholder,
    repository,
    shell_line,
)
from gpuvs.analysis.sizing.footprint import GIB, cache_terms
from gpuvs.analysis.sizing.memory import Memory, Need
from gpuvs.analysis.sizing.setup import Layout
from gpuvs.analysis.sizing.support import computes_in_fp16, falls_to_fp32
from gpuvs.catalogue.records.gpu import LINK, Gpu
from gpuvs.catalogue.records.job import KV_BYTES_PER_VALUE
from gpuvs.catalogue.records.software import Setting

TENSOR_PARALLEL_SIZES = (1, 2, 4, 8)
#: The defaults of a small card, which also stand where the software record has none.
BATCHED_TOKENS = 2048
SEQUENCES = 256
#: The default --gpu-memory-utilization, on cards for which it does not keep a margin instead.
DEFAULT_SHARE = 0.92
#: Fitted: the sampler's bytes for each sequence and vocabulary entry.
SAMPLER_BYTES = 15.3
OLD_SAMPLER_BYTES = 39.0
NEW_SAMPLER_FROM = (0, 17)
#: Fitted: memory outside PyTorch's allocator. Fast links get large NCCL buffers.
OTHER_GIB = 0.25
OTHER_PCIE_GIB = 0.35
OTHER_LINKED_GIB = 2.1
#: Chosen: between the two-card bridges and the switched links on which that was measured.
FAST_LINK_GB_S = 400
#: Logs show 0.5 to 1.9 GiB of CUDA graphs. Older releases kept them outside the budget.
GRAPHS_GIB = 1.0
GRAPHS_IN_BUDGET_FROM = (0, 21)


@dataclass(frozen=True)
class Vllm(LanguageEngine):
    prefill_tokens: int | None = None
    """--max-num-batched-tokens, where that is not the card's default."""
    sequences: int | None = None
    """--max-num-seqs, where that is not the card's default."""
    sampler_bytes: float = SAMPLER_BYTES
    graphs_gib: float = GRAPHS_GIB

    takes_turns = False

    @property
    def share(self) -> float:
        return self.plan.job.utilization

    @cached_property
    def tensor_parallel_sizes(self) -> tuple[int, ...]:
        """The numbers of devices among which it can split each layer of this model."""
        model, group = self.plan.model, self.plan.format.group_size
        attention = model.attention
        kv_heads = () if attention.latent else (attention.kv_heads, attention.full_kv_heads or 1)
        width = model.experts.intermediate if model.experts else model.active_intermediate
        return tuple(
            size
            for size in TENSOR_PARALLEL_SIZES
            if attention.heads % size == 0
            and all(heads % size == 0 or size % heads == 0 for heads in kv_heads)
            and (size == 1 or group is None or width % (size * group) == 0)
        )

    def share_on(self, gpu: Gpu) -> float:
        """It keeps its margin whatever share it is given."""
        return min(self.share, self.default_share(gpu)) if self.margin_gib(gpu) else self.share

    def default_share(self, gpu: Gpu) -> float:
        margin = self.margin_gib(gpu)
        return 1 - margin / max(usable_gib(gpu), margin) if margin else DEFAULT_SHARE

    def margin_gib(self, gpu: Gpu) -> float | None:
        """The least that it leaves free, on cards where it sizes its cache by measuring."""
        return self.plan.software.default("memory-margin-gib", gpu, usable_gib(gpu))

    def batched_tokens(self, gpu: Gpu | None, batch: int) -> int:
        """--max-num-batched-tokens, which may not be below the number of users."""
        usual = self.prefill_tokens or self._default("batched-tokens", gpu) or BATCHED_TOKENS
        return max(usual, batch)

    def sampled_sequences(self, gpu: Gpu | None, batch: int) -> int:
        """Those of the trial run. A server started without --max-num-seqs must fit too."""
        return max(self.sequences or self._default("sequences", gpu) or SEQUENCES, batch)

    def dtype(self, gpu: Gpu | None) -> Literal["bfloat16", "float16", "float32"]:
        if gpu and falls_to_fp32(self.plan, gpu):
            return "float32"
        return "float16" if computes_in_fp16(self.plan, gpu) else "bfloat16"

    def need(self, gpu: Gpu | None, layout: Layout, context: int, batch: int) -> Need:
        model, split = self.plan.model, layout.tensor_parallel
        chunk = self.batched_tokens(gpu, batch)
        widening = 2 if self.dtype(gpu) == "float32" else 1
        # Sliding layers hold each user's window and, once for all users, the steps in flight:
        # one for each stage and one scheduled ahead (`max_in_flight_tokens` in config/vllm.py).
        in_flight = (layout.stages + 1) * chunk
        full, sliding, state_bytes = cache_terms(model, split)
        window = model.attention.sliding.window if model.attention.sliding else 0
        values = full * context * batch + sliding * min(context * batch, window * batch + in_flight)
        cache = values * KV_BYTES_PER_VALUE[self.plan.job.kv_cache] * widening + state_bytes * batch
        # vLLM sets aside the peak of a trial run, which is in the sampler or in a layer.
        sampler = self.sampler_bytes * self.sampled_sequences(gpu, batch) * model.vocab
        trial = max(sampler, chunk * pass_bytes_per_token(model) * widening / split)
        other_gib = parallel_other_gib(gpu) if layout.devices > 1 else OTHER_GIB
        return Need(
            weights_gib=self.loaded_bytes * widening / layout.devices / GIB,
            kv_cache_gib=cache / layout.stages / GIB,
            working_gib=trial / GIB + other_gib + self.graphs_gib,
        )

    def memory(self, gpu: Gpu, layout: Layout) -> Memory:
        """Its users share one pool, which must also hold one sequence of the whole context."""
        job = self.plan.job
        request = (job.input_tokens or 0) + (job.output_tokens or 0) or job.context
        need = self.need(gpu, layout, request, job.batch)
        if request < job.context:
            need = max(need, self.need(gpu, layout, job.context, 1), key=lambda n: n.total_gib)
        return need.on(gpu, self.share_on(gpu))

    def running_users(self, gpu: Gpu, layout: Layout, depth: float) -> int:
        """As many as the pool holds with `depth` tokens each, as it fills a block at a time."""
        job, budget = self.plan.job, usable_gib(gpu) * self.share_on(gpu)
        if self.need(gpu, layout, job.context, 1).total_gib > budget:
            return 0
        return largest(
            job.batch,
            lambda users: self.need(gpu, layout, int(depth), users).total_gib <= budget,
        )

    def command(self, gpu: Gpu, layout: Layout) -> str:
        """vLLM reads the quantisation from the weights, and refuses a flag that differs from it."""
        plan, job = self.plan, self.plan.job
        # A GGUF repository holds many builds, so the reader must name the file.
        gguf = plan.format.covers == "text"
        weights = placeholder(plan, ".gguf") if gguf else repository(plan) or placeholder(plan)
        flags = {
            "--max-model-len": job.context,
            "--max-num-seqs": job.batch,
            "--max-num-batched-tokens": self.batched_tokens(gpu, job.batch),
            "--tensor-parallel-size": layout.tensor_parallel,
            "--pipeline-parallel-size": layout.stages if layout.stages > 1 else None,
            "--gpu-memory-utilization": job.utilization,
            "--dtype": self.dtype(gpu),
            "--kv-cache-dtype": "auto" if job.kv_cache == "fp16" else job.kv_cache,
            # The estimate has no room for encoding images.
            "--language-model-only": plan.model.params.vision > 0,
        }
        return shell_line(["vllm", "serve", weights], flags)

    def _default(self, setting: Setting, gpu: Gpu | None) -> int | None:
        value = self.plan.software.default(setting, gpu, usable_gib(gpu)) if gpu else None
        return int(value) if value else None

    def _divide(self, devices: int) -> Layout | None:
        sizes = self.tensor_parallel_sizes
        if devices in sizes:
            return Layout(tensor_parallel=devices)
        return None if devices % sizes[-1] else Layout(sizes[-1], devices // sizes[-1])


def parallel_other_gib(gpu: Gpu | None) -> float:
    linked = gpu is not None and gpu.numbers.get(LINK, 0) >= FAST_LINK_GB_S
    return OTHER_LINKED_GIB if linked else OTHER_PCIE_GIB
