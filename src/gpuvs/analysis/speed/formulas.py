"""The table of formulas. Each is a sum of times; a power law is a sum of one."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from gpuvs.analysis.sizing.engines import llama_cpp, mlx, vllm
from gpuvs.catalogue.plan import Plan
from gpuvs.catalogue.records.gpu import FEATURES
from gpuvs.catalogue.records.workload import Workload

#: Seconds for one byte at 1 GB/s, for one operation at 1 TFLOPS, and in a microsecond.
BYTE, FLOP, MICROSECOND = 1e-9, 1e-12, 1e-6
#: Chosen: the limiting figure's share of a power law's exponents, which add up to 1.
LIMITING_EXPONENT = 0.7
#: Chosen: a feature that a workload favours doubles its speed, until results say otherwise.
FAVOURED_LOG_GAIN = 0.7


class Term(NamedTuple):
    """A time: an amount of work, times a coefficient, over a rate of the card's."""

    amount: str
    """A field of `Demand`."""
    coefficient: float
    """What is expected before any result is seen, in seconds."""
    rate: Mapping[str, float]
    """The inputs whose product is the rate, each with its exponent."""


@dataclass(frozen=True, eq=False)
class Formula:
    id: str
    terms: tuple[Term, ...]
    noise: float
    """The standard deviation of the logarithm of one card's result, between sources."""
    offset: float = 0
    """That of what all a source's results share, such as its build, where it states its job."""
    is_power_law: bool = False
    """Its scale and exponents are not known beforehand, and it reads the whole card's figures."""

    @cached_property
    def inputs(self) -> tuple[str, ...]:
        """The first limits the speed, and a card must state it or have a result."""
        return tuple(dict.fromkeys(name for term in self.terms for name in term.rate))


_MEMORY = {"bandwidth": 1}
#: Long runs of arithmetic hold a card at its power limit, below its rated clock.
_SUSTAINED = {"tensor": 0.75, "power": 0.25}
_SUSTAINED_FP16 = {"tensor-fp16": 0.75, "power": 0.25}

#: llama.cpp and MLX unpack weights on the vector units.
GENERATION = Formula(
    "generation",
    (
        Term("weights", 1.15 * BYTE, _MEMORY),
        Term("cache", 1.15 * BYTE, _MEMORY),
        Term("layers", 40 * MICROSECOND, {}),
        Term("routed_layers", 40 * MICROSECOND, {}),
        Term("recurrent_layers", 30 * MICROSECOND, {}),
        Term("generating", 0.7 * FLOP, {"fp32": 1}),
        Term("unpacking", 2 * FLOP, {"fp32": 1}),
        Term("attending", 1 * FLOP, {"fp32": 1}),
    ),
    noise=0.07,
    offset=0.07,
)
PROMPT = Formula(
    "prompt",
    (
        Term("matrices", 1.5 * FLOP, _SUSTAINED_FP16),
        Term("experts", 1.5 * FLOP, _SUSTAINED_FP16),
        Term("attention", 3 * FLOP, _SUSTAINED_FP16),
        Term("weights", 2 * BYTE, _MEMORY),
        Term("activations", 4 * BYTE, _MEMORY),
        Term("recurrence", 0.3 * BYTE, _MEMORY),
        Term("layers", 200 * MICROSECOND, {}),
    ),
    noise=0.12,
    offset=0.2,
)
SERVING = Formula(
    "serving",
    (
        Term("weights", 1.2 * BYTE, _MEMORY),
        Term("narrow_weights", 0.15 * BYTE, _MEMORY),
        Term("cache", 1.2 * BYTE, _MEMORY),
        Term("passes", 500 * MICROSECOND, {}),
        Term("layers", 30 * MICROSECOND, {}),
        Term("routed_layers", 30 * MICROSECOND, {}),
        Term("sequences", 10 * MICROSECOND, {}),
        Term("generating", 0.7 * FLOP, _SUSTAINED),
        Term("matrices", 1.4 * FLOP, _SUSTAINED),
        Term("experts", 1 * FLOP, _SUSTAINED),
        Term("attention", 1.7 * FLOP, _SUSTAINED),
        Term("exchanges", 20 * MICROSECOND, {}),
        Term("link", 1.5 * BYTE, {"interconnect": 1}),
    ),
    noise=0.1,
    offset=0.08,
)
TRAINING = Formula(
    "training",
    (
        Term("matrices", 1.4 * FLOP, _SUSTAINED),
        Term("experts", 3 * FLOP, _SUSTAINED),
        Term("attention", 2 * FLOP, _SUSTAINED),
        Term("activations", 5 * BYTE, _MEMORY),
        Term("weights", 1.5 * BYTE, _MEMORY),
        Term("link", 0.5 * BYTE, {"interconnect": 1}),
    ),
    noise=0.12,
    offset=0.35,
)
JOB_FORMULAS = (GENERATION, PROMPT, SERVING, TRAINING)


class Inference(NamedTuple):
    """How an engine's speed is worked out."""

    step: Formula
    prompt: Formula
    """Where this is not `step`, prompts have kernels of their own and wait for the steps."""
    chunk: int
    """The tokens of a prompt that are read in one pass."""
    variant: str = ""
    """An engine that shares another's formulas has its own departures from their coefficients."""


#: Nothing measures inference in Transformers.
INFERENCE: Mapping[str, Inference] = {
    "llama.cpp": Inference(GENERATION, PROMPT, llama_cpp.PREFILL_TOKENS),
    "mlx": Inference(GENERATION, PROMPT, mlx.PREFILL_TOKENS, "mlx"),
    "vllm": Inference(SERVING, SERVING, vllm.BATCHED_TOKENS),
}


def variant(plan: Plan) -> str:
    """The task of a training job, or an engine's variant."""
    return plan.job.task if plan.recipe else INFERENCE[plan.engine.id].variant


def power_law(workload: Workload) -> Formula:
    """For a workload without a language job."""
    pace = workload.pace
    stated = pace.inputs if pace and "inputs" in pace.model_fields_set else workload.limits
    names = (*(stated or ("tensor", "bandwidth")), *filter(None, [workload.favours]))
    figures = [name for name in dict.fromkeys(names) if name not in FEATURES]
    rate = {name: (1 - LIMITING_EXPONENT) / (len(figures) - 1) for name in figures[1:]}
    limiting = dict.fromkeys(figures[:1], LIMITING_EXPONENT if rate else 1)
    features = {name: FAVOURED_LOG_GAIN for name in names if name in FEATURES}
    term = Term("matrices", 1, limiting | rate | features)
    return Formula(f"workloads/{workload.id}", (term,), noise=0.14, is_power_law=True)
