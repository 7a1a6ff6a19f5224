"""Scores the memory formulas on data/validation/, beside the simple rules that they replace.

Each row is predicted with the settings that its source states, such as vLLM's version.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, fields, replace
from typing import Any, Literal

import numpy as np

from gpuvs.analysis.accuracy.offload import outcome_scores
from gpuvs.analysis.accuracy.score import QUANTILES, Quantile, Score, coverage
from gpuvs.analysis.sizing.capacity import usable_gib
from gpuvs.analysis.sizing.engines import LanguageEngine, language_engine, vllm
from gpuvs.analysis.sizing.engines.base import RUNTIME_GIB
from gpuvs.analysis.sizing.engines.trainer import adapter_params
from gpuvs.analysis.sizing.footprint import GIB, expanded_kv_bytes, kv_bytes, weight_bytes
from gpuvs.analysis.sizing.memory import Need
from gpuvs.analysis.sizing.setup import Layout, Setup
from gpuvs.catalogue.catalogue import Catalogue
from gpuvs.catalogue.plan import Plan, plan_for
from gpuvs.catalogue.records.gpu import Gpu
from gpuvs.catalogue.records.job import KV_BYTES_PER_VALUE
from gpuvs.catalogue.records.measurement import Measurement

_Statistic = Literal[Quantile, "worst"]

_LEVELS = QUANTILES | {"worst": 1.0}
#: The rule of thumb that a model needs a fifth more than its weights.
_SIMPLE_MARGIN = 1.2
#: The rule of thumb for a parameter trained with mixed-precision AdamW.
_SIMPLE_TRAINED_BYTES = 16


@dataclass(frozen=True)
class _Case:
    """A measurement with its records looked up."""

    row: Measurement
    plan: Plan
    gpu: Gpu | None

    @property
    def engine(self) -> LanguageEngine:
        """With those of the row's settings that it has."""
        row, plan = self.row, self.plan
        if plan.recipe:
            options = {"optimizer", "checkpointing", "loss", "step_in_backward"}
            stated = row.model_dump(include=options, exclude_none=True)
            plan = replace(plan, recipe=plan.recipe.model_copy(update=stated))
        settings: dict[str, Any] = {
            "prefill_tokens": row.prefill_tokens,
            "flash_attention": row.flash_attention,
            "sequences": row.max_sequences,
            "trained_params": row.trained_params,
        }
        release = tuple(map(int, row.version.split("."))) if row.version else None
        if release and release < vllm.NEW_SAMPLER_FROM:
            settings["sampler_bytes"] = vllm.OLD_SAMPLER_BYTES
        if release and release < vllm.GRAPHS_IN_BUDGET_FROM:
            settings["graphs_gib"] = 0
        engine = language_engine(plan)
        names = (field.name for field in fields(engine) if settings.get(field.name) is not None)
        return replace(engine, **{name: settings[name] for name in names})

    @property
    def layout(self) -> Layout:
        engine, count = self.engine, self.row.count
        found = engine.layout(Setup(self.gpu, count)) if self.gpu else None
        if found is None and isinstance(engine, vllm.Vllm):
            split = min(count, vllm.TENSOR_PARALLEL_SIZES[-1])
            return Layout(split, count // split)
        return found or Layout(stages=count)

    @property
    def need(self) -> Need:
        return self.engine.need(self.gpu, self.layout, self.row.context, self.row.batch)

    @property
    def simple_weights_gib(self) -> float:
        """Parameters times the whole bits in the format's name, over all the cards."""
        return self.plan.model.total_params * int(self.plan.format.bits_per_weight) / 8 / GIB

    @property
    def measured_gib(self) -> float:
        if self.row.unit != "tokens":
            return self.row.size_bytes / GIB
        one_token = self.engine.need(self.gpu, self.layout, context=1, batch=1)
        return (self.row.value or 0) * one_token.kv_cache_gib


def memory_scores(catalogue: Catalogue) -> list[Score]:
    """A quantity that has no measurements has no score."""
    whole = catalogue.whole
    runs = [
        _Case(row, plan_for(whole, row.job), whole.gpus[row.gpu] if row.gpu else None)
        for row in whole.measurements
        if not row.setup
    ]

    def of(*quantities: str) -> list[_Case]:
        return [run for run in runs if run.row.quantity in quantities]

    weights, trained = of("weights", "weights-file"), of("training-peak")
    return [
        *_errors("weights", "%", weights, _weights, {"median": 2, "p90": 10}),
        *_errors("kv-cache", "%", of("kv-cache", "linear-state"), _kv_cache, {"worst": 1}),
        *_errors("kv-pool", "GiB", of("kv-pool"), _kv_pool, {"median": None, "worst": 2}),
        *_errors("inference-peak", "%", of("inference-peak"), _inference_peak, {"median": None}),
        *_errors("fine-tuning-peak", "%", trained, _training_peak, {"median": 15, "p90": None}),
        *_coverage(trained),
        *_false_fits(of("out-of-memory")),
        *_false_refusals(of("ran")),
        *outcome_scores(whole),
    ]


def _errors(
    quantity: str,
    unit: Literal["%", "GiB"],
    runs: Sequence[_Case],
    predict: Callable[[_Case], tuple[float, float]],
    targets: dict[_Statistic, float | None],
) -> Iterator[Score]:
    """`predict` gives our figure and the simple rule's, in GiB."""
    if not runs:
        return
    measured = np.array([[run.measured_gib] for run in runs])
    errors = np.abs(np.array([predict(run) for run in runs]) - measured)
    if unit == "%":
        errors *= 100 / measured
    for statistic, target in targets.items():
        ours, simple = map(float, np.quantile(errors, _LEVELS[statistic], axis=0))
        yield Score(quantity, statistic, unit, len(runs), ours, simple).against(target)


def _weights(run: _Case) -> tuple[float, float]:
    plan = run.plan
    if run.row.quantity == "weights-file":
        return weight_bytes(plan.model, plan.format, plan.engine.id) / GIB, run.simple_weights_gib
    return run.need.weights_gib, run.simple_weights_gib / run.layout.devices


def _kv_cache(run: _Case) -> tuple[float, float]:
    """The simple rule keeps a key and a value of the hidden size for every layer and token."""
    row, model, kv_cache = run.row, run.plan.model, run.plan.job.kv_cache
    if row.quantity == "linear-state":
        return kv_bytes(model, kv_cache, 0) * row.batch / GIB, 0
    if row.cache_savings:
        ours = run.need.kv_cache_gib
    elif model.attention.latent:
        ours = expanded_kv_bytes(model, kv_cache, row.context) * row.batch / GIB
    else:
        ours = kv_bytes(model, kv_cache, row.context, prefill_chunk=row.context) * row.batch / GIB
    values = 2 * model.layers * model.hidden * row.context * row.batch / run.layout.devices
    return ours, values * KV_BYTES_PER_VALUE[kv_cache] / GIB


def _kv_pool(run: _Case) -> tuple[float, float]:
    """The simple rule takes the weights from a share of the label."""
    need, gpu, share = run.need, _card(run), run.row.utilization
    simple = gpu.memory.size_gb.value * share - run.simple_weights_gib / run.layout.devices
    return usable_gib(gpu) * share - need.weights_gib - need.working_gib, simple


def _inference_peak(run: _Case) -> tuple[float, float]:
    """Over all the cards, as PyTorch's allocator counts it."""
    allocated = (run.need.total_gib - RUNTIME_GIB) * run.layout.devices
    return allocated, run.simple_weights_gib * _SIMPLE_MARGIN


def _training_peak(run: _Case) -> tuple[float, float]:
    """The simple rule counts weights and trained parameters, whatever the recipe."""
    model, recipe = run.plan.model, run.plan.recipe
    if recipe and run.plan.job.task != "full":
        trained = run.row.trained_params or adapter_params(model, recipe.rank or 0)
        simple = run.simple_weights_gib + trained * _SIMPLE_TRAINED_BYTES / GIB
    else:
        simple = model.total_params * _SIMPLE_TRAINED_BYTES / GIB
    return run.need.total_gib, simple * _SIMPLE_MARGIN / run.layout.devices


def _coverage(runs: Sequence[_Case]) -> Iterator[Score]:
    if runs:
        held = sum(
            (run.need.low_gib or 0) <= run.measured_gib <= (run.need.high_gib or 0) for run in runs
        )
        yield coverage("fine-tuning-peak", len(runs), 100 * held / len(runs))


def _false_fits(runs: Sequence[_Case]) -> Iterator[Score]:
    if runs:
        ours = sum(run.need.on(_card(run), run.engine.share).fit == "fits" for run in runs)
        simple = sum(
            run.simple_weights_gib * _SIMPLE_MARGIN
            <= _card(run).memory.size_gb.value * run.row.count
            for run in runs
        )
        yield Score("out-of-memory", "false-fits", "cases", len(runs), ours, simple).against(0)


def _false_refusals(runs: Sequence[_Case]) -> Iterator[Score]:
    if runs:
        ours = sum(run.need.on(_card(run), run.engine.share).fit == "too-big" for run in runs)
        yield Score("ran", "false-refusals", "cases", len(runs), ours).against(0)


def _card(run: _Case) -> Gpu:
    assert run.gpu, "the schema requires a GPU for this quantity"
    return run.gpu
