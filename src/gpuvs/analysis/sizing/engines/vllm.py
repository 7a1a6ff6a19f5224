"""vLLM. "Fitted" means on the rows of data/validation/."""

from dataclasses import dataclass
from functools import cached_property

from gpuvs.analysis.sizing.capacity import usable_gib
from gpuvs.analysis.sizing.engines.base import LanguageEngine, pass_bytes_per_token
from gpuvs.analysis.sizing.footprint import GIB, kv_bytes
from gpuvs.analysis.sizing.memory import Need
from gpuvs.analysis.sizing.setup import Layout
from gpuvs.catalogue.records.gpu import LINK, Gpu

TENSOR_PARALLEL_SIZES = (1, 2, 4, 8)
#: Assumed for --max-num-batched-tokens.
PREFILL_TOKENS = 2048
#: The default --max-num-seqs, which the logs show to be larger on large cards after Ampere.
SEQUENCES = 256
SEQUENCES_LARGE_CARD = 1024
LARGE_CARD_GIB = 70
LARGE_CARD_EXCEPT_CAPABILITY = "8.0"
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
    prefill_tokens: int = PREFILL_TOKENS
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

    def need(self, gpu: Gpu | None, layout: Layout, context: int, batch: int) -> Need:
        model, split, chunk = self.plan.model, layout.tensor_parallel, self.prefill_tokens
        cache = kv_bytes(
            model, self.plan.job.kv_cache, context, prefill_chunk=chunk, tensor_parallel=split
        )
        # vLLM sets aside the peak of a trial run, which is in the sampler or in a layer.
        sequences = self.sequences or default_sequences(gpu)
        sampler = self.sampler_bytes * max(sequences, batch) * model.vocab
        trial = max(sampler, chunk * pass_bytes_per_token(model) / split)
        other_gib = parallel_other_gib(gpu) if layout.devices > 1 else OTHER_GIB
        return Need(
            weights_gib=self.loaded_bytes / layout.devices / GIB,
            kv_cache_gib=cache * batch / layout.stages / GIB,
            working_gib=trial / GIB + other_gib + self.graphs_gib,
        )

    def _divide(self, devices: int) -> Layout | None:
        sizes = self.tensor_parallel_sizes
        if devices in sizes:
            return Layout(tensor_parallel=devices)
        return None if devices % sizes[-1] else Layout(sizes[-1], devices // sizes[-1])


def default_sequences(gpu: Gpu | None) -> int:
    large = (
        gpu is not None
        and usable_gib(gpu) >= LARGE_CARD_GIB
        and gpu.arch.compute_capability != LARGE_CARD_EXCEPT_CAPABILITY
    )
    return SEQUENCES_LARGE_CARD if large else SEQUENCES


def parallel_other_gib(gpu: Gpu | None) -> float:
    linked = gpu is not None and gpu.numbers.get(LINK, 0) >= FAST_LINK_GB_S
    return OTHER_LINKED_GIB if linked else OTHER_PCIE_GIB
