"""vLLM. "Fitted" means on the rows of data/validation/."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple

from gpuvs.analysis.sizing.capacity import usable_gib
from gpuvs.analysis.sizing.engines.base import (
    LanguageEngine,
    largest,
    pass_bytes_per_token,
    placeholder,
    repository,
    shell_line,
)
from gpuvs.analysis.sizing.footprint import GIB, CacheTerms, cache_terms
from gpuvs.analysis.sizing.memory import Memory, Need
from gpuvs.analysis.sizing.setup import Layout
from gpuvs.analysis.sizing.support import computes_in_fp16, falls_to_fp32
from gpuvs.catalogue.plan import Plan
from gpuvs.catalogue.records.gpu import LINK, SIZE, Gpu
from gpuvs.catalogue.records.job import KV_BYTES_PER_VALUE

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


Dtype = Literal["bfloat16", "float16", "float32"]


class _Defaults(NamedTuple):
    """What vLLM chooses by the card."""

    dtype: Dtype
    batched_tokens: int = BATCHED_TOKENS
    sequences: int = SEQUENCES
    share: float = DEFAULT_SHARE
    keeps_margin: bool = False
    """It leaves a margin free, whatever share it is given, and sizes its cache by measuring."""


@dataclass(frozen=True)
class Vllm(LanguageEngine):
    prefill_tokens: int | None = None
    """--max-num-batched-tokens, where that is not the card's default."""
    sequences: int | None = None
    """--max-num-seqs, where that is not the card's default."""
    sampler_bytes: float = SAMPLER_BYTES
    graphs_gib: float = GRAPHS_GIB
    _by_card: dict[object, _Defaults] = field(default_factory=dict, compare=False, repr=False)
    _by_split: dict[int, CacheTerms] = field(default_factory=dict, compare=False, repr=False)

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
        usual = self._defaults(gpu)
        return min(self.share, usual.share) if usual.keeps_margin else self.share

    def default_share(self, gpu: Gpu) -> float:
        return self._defaults(gpu).share

    def dtype(self, gpu: Gpu | None) -> Dtype:
        return self._defaults(gpu).dtype

    def need(self, gpu: Gpu | None, layout: Layout, context: int, batch: int) -> Need:
        model, split, usual = self.plan.model, layout.tensor_parallel, self._defaults(gpu)
        chunk = self._batched_tokens(usual, batch)
        widening = 2 if usual.dtype == "float32" else 1
        # Sliding layers hold each user's window and, once for all users, the steps in flight:
        # one for each stage and one scheduled ahead (`max_in_flight_tokens` in config/vllm.py).
        in_flight = (layout.stages + 1) * chunk
        full, sliding, state_bytes = self._cache_terms(split)
        window = model.attention.sliding.window if model.attention.sliding else 0
        values = full * context * batch + sliding * min(context * batch, window * batch + in_flight)
        cache = values * KV_BYTES_PER_VALUE[self.plan.job.kv_cache] * widening + state_bytes * batch
        # vLLM sets aside the peak of a trial run, which is in the sampler or in a layer.
        # A server that is started without --max-num-seqs must fit too.
        sampler = self.sampler_bytes * max(self.sequences or usual.sequences, batch) * model.vocab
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

    def running_users(self, gpu: Gpu, layout: Layout) -> int:
        """As many as the pool holds halfway through their answers, as it fills block by block."""
        job, budget = self.plan.job, usable_gib(gpu) * self.share_on(gpu)
        if not (job.input_tokens and job.output_tokens):
            return 0
        if self.need(gpu, layout, job.context, 1).total_gib > budget:
            return 0
        depth = job.input_tokens + job.output_tokens // 2
        return largest(
            job.batch, lambda users: self.need(gpu, layout, depth, users).total_gib <= budget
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
            "--max-num-batched-tokens": self._batched_tokens(self._defaults(gpu), job.batch),
            "--tensor-parallel-size": layout.tensor_parallel,
            "--pipeline-parallel-size": layout.stages if layout.stages > 1 else None,
            "--gpu-memory-utilization": job.utilization,
            "--dtype": self.dtype(gpu),
            "--kv-cache-dtype": "auto" if job.kv_cache == "fp16" else job.kv_cache,
            # The estimate has no room for encoding images.
            "--language-model-only": plan.model.params.vision > 0,
        }
        return shell_line(["vllm", "serve", weights], flags)

    def _batched_tokens(self, usual: _Defaults, batch: int) -> int:
        """--max-num-batched-tokens, which may not be below the number of users."""
        return max(self.prefill_tokens or usual.batched_tokens, batch)

    def _defaults(self, gpu: Gpu | None) -> _Defaults:
        key = gpu and (gpu.id, gpu.numbers[SIZE])
        if key not in self._by_card:
            self._by_card[key] = _look_up(self.plan, gpu)
        return self._by_card[key]

    def _cache_terms(self, split: int) -> CacheTerms:
        if split not in self._by_split:
            self._by_split[split] = cache_terms(self.plan.model, split)
        return self._by_split[split]

    def _divide(self, devices: int) -> Layout | None:
        sizes = self.tensor_parallel_sizes
        if devices in sizes:
            return Layout(tensor_parallel=devices)
        return None if devices % sizes[-1] else Layout(sizes[-1], devices // sizes[-1])


def _look_up(plan: Plan, gpu: Gpu | None) -> _Defaults:
    half: Dtype = "float16" if computes_in_fp16(plan, gpu) else "bfloat16"
    if gpu is None:
        return _Defaults(half)
    software, usable = plan.software, usable_gib(gpu)
    margin = software.default("memory-margin-gib", gpu, usable)
    return _Defaults(
        dtype="float32" if falls_to_fp32(plan, gpu) else half,
        batched_tokens=int(software.default("batched-tokens", gpu, usable) or BATCHED_TOKENS),
        sequences=int(software.default("sequences", gpu, usable) or SEQUENCES),
        share=1 - margin / max(usable, margin) if margin else DEFAULT_SHARE,
        keeps_margin=bool(margin),
    )


def parallel_other_gib(gpu: Gpu | None) -> float:
    linked = gpu is not None and gpu.numbers.get(LINK, 0) >= FAST_LINK_GB_S
    return OTHER_LINKED_GIB if linked else OTHER_PCIE_GIB
