"""How far the estimates of a server under steady load are from sources that were left out."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import exp, log
from typing import NamedTuple

import numpy as np

from gpuvs.analysis.accuracy.score import QUANTILES, Score, coverage, in_percent
from gpuvs.analysis.assessment import Assessment
from gpuvs.analysis.assessor import Assessor
from gpuvs.analysis.sizing.footprint import weight_bytes
from gpuvs.analysis.sizing.setup import Setup
from gpuvs.analysis.speed import Speed, Speeds, Wait
from gpuvs.analysis.speed.formulas import INFERENCE, SERVING
from gpuvs.analysis.speed.hardware import figure
from gpuvs.analysis.thresholds import Thresholds
from gpuvs.analysis.work import Work
from gpuvs.catalogue.plan import Plan, plan_for
from gpuvs.catalogue.records.gpu import BANDWIDTH
from gpuvs.catalogue.records.run import Run

#: The project's limits on the error, in per cent.
_TARGETS: dict[str, dict[str, float]] = {
    "throughput": {"median": 15, "p90": 35},
    "each-user": {"median": 12},
    "first-token": {"median": 100},
}
#: The most that a range may span, high over low.
_WIDTH = 1.8


class _Case(NamedTuple):
    """The logarithms of two predictions over the measurement, and of the range's half-width."""

    ours: float
    simple: float
    width: float
    cell: tuple[str, str]
    """The source and the GPU. All of a cell's cases together count once."""
    vendor: str


def serving_scores(speeds: Speeds) -> list[Score]:
    """Each steady run is estimated as `gpuvs.estimate` would, by a fit without its source."""
    catalogue, assessors = speeds.catalogue, {}
    cases: dict[str, list[_Case]] = {quantity: [] for quantity in _TARGETS}
    for run in filter(_is_steady, catalogue.runs):
        source, gpu = catalogue.sources[run.source].publisher, catalogue.gpus[run.gpu]
        if source not in assessors:
            assessors[source] = Assessor(catalogue, Thresholds())
            assessors[source].speeds = speeds.without(source, SERVING)
        plan = plan_for(catalogue, run.load)
        work, setup = Work(plan), Setup(gpu, run.gpu_count)
        if assessors[source].divides(work, setup):
            found = assessors[source].assess(work, setup)
            for quantity, ours, simple, measured in _figures(run, plan, found):
                errors = log(ours.mid / measured), log(simple / measured)
                case = _Case(*errors, log(ours.high / ours.mid), (source, gpu.id), gpu.vendor)
                cases[quantity].append(case)
    return [score for quantity, own in cases.items() if own for score in _scores(quantity, own)]


def _is_steady(run: Run) -> bool:
    engine = INFERENCE.get(run.engine)
    timed = run.input_tokens and run.output_tokens and "burst" not in run.flags
    return bool(engine and engine.step is SERVING and timed)


def _figures(
    run: Run, plan: Plan, found: Assessment
) -> Iterator[tuple[str, Speed | Wait, float, float]]:
    """By the simple rule, a step reads all the weights, and a prompt takes its arithmetic."""
    gpu, model = found.gpu, plan.model
    steps = run.gpu_count * gpu.numbers[BANDWIDTH] / weight_bytes(model, plan.format)
    arithmetic = (run.input_tokens or 0) * model.active_params / (figure(gpu, "tensor") or 1)
    if found.total_tokens_per_s and run.total_tokens_per_s:
        yield "throughput", found.total_tokens_per_s, steps * run.users, run.total_tokens_per_s
    if found.decode_tokens_per_s and run.tpot_ms:
        yield "each-user", found.decode_tokens_per_s, steps, 1000 / run.tpot_ms
    if found.ttft_s and run.ttft_ms:
        yield "first-token", found.ttft_s, arithmetic / run.gpu_count, run.ttft_ms / 1000


def _scores(quantity: str, cases: Sequence[_Case]) -> Iterator[Score]:
    # The simple rule is given the one efficiency that suits these very results best.
    efficiency = _quantile(cases, [case.simple for case in cases], 0.5)
    cases = [case._replace(simple=case.simple - efficiency) for case in cases]
    for score in _errors(quantity, cases):
        yield score.against(_TARGETS[quantity].get(score.statistic))
    inside = [abs(case.ours) <= case.width for case in cases]
    share = round(100 * float(np.average(inside, weights=_weights(cases))), 1)
    yield coverage(quantity, len(cases), share)
    span = round(exp(2 * _quantile(cases, [case.width for case in cases], 0.5)), 2)
    yield Score(quantity, "width", "×", len(cases), span).against(_WIDTH)
    vendors = sorted({case.vendor for case in cases})
    for vendor in vendors if len(vendors) > 1 else ():
        own = [case for case in cases if case.vendor == vendor]
        yield from (replace(score, vendor=vendor) for score in _errors(quantity, own))


def _errors(quantity: str, cases: Sequence[_Case]) -> Iterator[Score]:
    for statistic, level in QUANTILES.items():
        ours = _quantile(cases, [abs(case.ours) for case in cases], level)
        simple = _quantile(cases, [abs(case.simple) for case in cases], level)
        yield Score(quantity, statistic, "%", len(cases), in_percent(ours), in_percent(simple))


def _weights(cases: Sequence[_Case]) -> list[float]:
    sizes = Counter(case.cell for case in cases)
    return [1 / sizes[case.cell] for case in cases]


def _quantile(cases: Sequence[_Case], values: Sequence[float], level: float) -> float:
    order = np.argsort(values, kind="stable")
    reached = np.cumsum(np.array(_weights(cases))[order])
    return values[int(order[np.searchsorted(reached, level * reached[-1])])]
