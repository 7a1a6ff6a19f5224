"""What each inference engine needs."""

from dataclasses import dataclass

from gpuvs.analysis.sizing import constants
from gpuvs.analysis.sizing.capacity import usable_gib
from gpuvs.analysis.sizing.footprint import (
    GIB,
    expanded_kv_bytes,
    kv_bytes,
    lookup_bytes,
    weight_bytes,
)
from gpuvs.analysis.sizing.layout import Layout
from gpuvs.analysis.sizing.need import Need
from gpuvs.catalogue.plan import Plan
from gpuvs.catalogue.records.gpu import LINK, Gpu
from gpuvs.catalogue.records.model import Model


@dataclass(frozen=True)
class Tuning:
    """The engine's own settings, and all that a need takes from the card."""

    prefill_tokens: int | None = None
    """Tokens processed in one pass, where that is not the engine's usual number."""
    flash_attention: bool = True
    sequences: int = constants.VLLM_SEQUENCES
    sampler_bytes: float = constants.VLLM_SAMPLER_BYTES
    graphs_gib: float = constants.VLLM_GRAPHS_GIB
    parallel_other_gib: float = constants.VLLM_OTHER_PCIE_GIB


def tuning_for(gpu: Gpu) -> Tuning:
    """The defaults of current releases on this card."""
    large = (
        usable_gib(gpu) >= constants.VLLM_LARGE_CARD_GIB
        and gpu.arch.compute_capability != constants.VLLM_LARGE_CARD_EXCEPT_CAPABILITY
    )
    linked = gpu.numbers.get(LINK, 0) >= constants.VLLM_FAST_LINK_GB_S
    return Tuning(
        sequences=constants.VLLM_SEQUENCES_LARGE_CARD if large else constants.VLLM_SEQUENCES,
        parallel_other_gib=(
            constants.VLLM_OTHER_LINKED_GIB if linked else constants.VLLM_OTHER_PCIE_GIB
        ),
    )


def inference_need(plan: Plan, layout: Layout, tuning: Tuning, context: int, batch: int) -> Need:
    """For `batch` users who each fill `context`."""
    return _ENGINES[plan.engine.id](plan, layout, tuning, context, batch)


def loaded_bytes(plan: Plan) -> float:
    """The weights on the cards. llama.cpp leaves the input embedding in the host's memory."""
    model, fmt, engine = plan.model, plan.format, plan.engine.id
    on_host = lookup_bytes(model, fmt, engine) if engine == "llama.cpp" else 0
    return weight_bytes(model, fmt, engine) - on_host


def pass_bytes_per_token(model: Model) -> int:
    """A layer's 16-bit intermediates: three of the MLP's width and four of the hidden one."""
    return 2 * (3 * model.active_intermediate + 4 * model.hidden)


def _vllm(plan: Plan, layout: Layout, tuning: Tuning, context: int, batch: int) -> Need:
    model, split = plan.model, layout.tensor_parallel
    chunk = tuning.prefill_tokens or constants.VLLM_PREFILL_TOKENS
    cache = kv_bytes(model, plan.job.kv_cache, context, prefill_chunk=chunk, tensor_parallel=split)
    # vLLM sets aside the peak of a trial run, which is in the sampler or in a layer.
    sampler = tuning.sampler_bytes * max(tuning.sequences, batch) * model.vocab
    trial = max(sampler, chunk * pass_bytes_per_token(model) / split)
    other_gib = tuning.parallel_other_gib if layout.devices > 1 else constants.VLLM_OTHER_GIB
    return Need(
        weights_gib=loaded_bytes(plan) / layout.devices / GIB,
        kv_cache_gib=cache * batch / layout.stages / GIB,
        working_gib=trial / GIB + other_gib + tuning.graphs_gib,
    )


def _llama_cpp(plan: Plan, layout: Layout, tuning: Tuning, context: int, batch: int) -> Need:
    model = plan.model
    chunk = tuning.prefill_tokens or constants.LLAMA_CPP_PREFILL_TOKENS
    cache = kv_bytes(model, plan.job.kv_cache, context, prefill_chunk=chunk)
    # One FP32 buffer serves the logits and attention: its mask or, unfused, every head's scores.
    scores = context * (1 if tuning.flash_attention else model.attention.heads)
    buffer = constants.LLAMA_CPP_BUFFER_BYTES * chunk * max(model.vocab, scores)
    return Need(
        weights_gib=loaded_bytes(plan) / layout.stages / GIB,
        kv_cache_gib=cache * batch / layout.stages / GIB,
        working_gib=buffer / GIB + constants.RUNTIME_GIB,
    )


def _transformers(plan: Plan, layout: Layout, tuning: Tuning, context: int, batch: int) -> Need:
    model = plan.model
    # A prompt is processed whole, and may fill the context.
    prompt = tuning.prefill_tokens or context
    cache = expanded_kv_bytes(model, plan.job.kv_cache, context)
    return Need(
        weights_gib=loaded_bytes(plan) / layout.stages / GIB,
        kv_cache_gib=cache * batch / layout.stages / GIB,
        working_gib=prompt * batch * pass_bytes_per_token(model) / GIB + constants.RUNTIME_GIB,
    )


_ENGINES = {"vllm": _vllm, "llama.cpp": _llama_cpp, "transformers": _transformers}
