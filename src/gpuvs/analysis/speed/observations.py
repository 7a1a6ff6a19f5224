"""Turns the catalogue's series and runs into observations for each formula."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache, partial
from typing import Literal, NamedTuple

from gpuvs.analysis.sizing.engines import language_engine
from gpuvs.analysis.sizing.footprint import GIB, weight_bytes
from gpuvs.analysis.sizing.setup import Layout, Setup
from gpuvs.analysis.speed.demand import Demand, Passes, acceleration
from gpuvs.analysis.speed.formulas import INFERENCE, TRAINING, Formula, variant
from gpuvs.catalogue.catalogue import Catalogue
from gpuvs.catalogue.plan import Plan, plan_for
from gpuvs.catalogue.records.benchmark import Measure, Series
from gpuvs.catalogue.records.gpu import Gpu
from gpuvs.catalogue.records.run import Run
from gpuvs.catalogue.records.workload import Workload

#: Chosen: builds from before the second year count less, and those from before the first also have
#: coefficients of their own. One Mac generates a third faster in 2026 than in 2023.
OLD_BEFORE, CURRENT_FROM = "2025", "2026"
Build = Literal["old", "earlier", "current"]
#: Chosen, as multiples of a formula's noise: a series that is the workload's own job, or decides
#: it; one of like work, or from an earlier build; and a proxy.
OWN_JOB, LIKE_WORK, PROXY = 0.5, 1.5, 2.0


class Observation(NamedTuple):
    """The time that one card took for some work."""

    gpu: str
    source: str
    """Who measured it: the publisher of its source, who counts once."""
    test: str
    """Results of one test may be divided."""
    demand: Demand
    seconds: float
    tokens: float = 1
    """What was done in that time, so that the speed is this over `seconds`."""
    variant: str = ""
    absolute: bool = True
    """Otherwise the work is known only up to a factor, which is the same throughout the test."""
    build: Build = "current"
    doubt: float = 1
    """Its noise, over the formula's."""
    series: str | None = None


def results(catalogue: Catalogue, series: Series) -> dict[str, dict[int, float]]:
    """The speeds that may be divided, by GPU id and rising count. Higher is better."""
    power = 1 if series.better == "higher" else -1
    usable = {
        gpu: {n: one.value**power for n, one in runs.items() if one.value and one.outcome == "ok"}
        for gpu, runs in catalogue.measured[series.id].items()
    }
    return {gpu: runs for gpu, runs in sorted(usable.items()) if runs and gpu in catalogue.gpus}


def listed(catalogue: Catalogue, workload: Workload) -> list[Series]:
    """The series that are evidence for a workload, with those that decide it first."""
    every, pace = catalogue.series, workload.pace
    own = [series.id for series in every.values() if workload.id in series.decides]
    paced = (pace.series, *pace.also_fitted_on) if pace and pace.series else ()
    ids = dict.fromkeys((*own, *workload.series, *paced, *workload.proxies))
    return [every[i] for i in ids if every[i].comparability != "context" and not every[i].mlperf]


def pace_measure(plan: Plan) -> Measure:
    """Which of a job's speeds it is ranked by."""
    return "training" if plan.recipe else "generation" if plan.job.batch == 1 else "throughput"


def formula_of(plan: Plan, measure: Measure) -> Formula | None:
    if plan.recipe:
        return TRAINING
    engine = INFERENCE.get(plan.engine.id)
    return engine and (engine.prompt if measure == "prompt" else engine.step)


def layout_of(plan: Plan, gpu: Gpu, count: int) -> Layout:
    return language_engine(plan).layout(Setup(gpu, count)) or Layout(stages=count)


def shards_of(plan: Plan, layout: Layout) -> int:
    """The devices that work at the same time. In inference, stages take turns."""
    return layout.devices if plan.recipe else layout.tensor_parallel


def of_workload(catalogue: Catalogue, workload: Workload) -> list[Observation]:
    """For a power law: each series has a scale of its own, and the pace's gives the unit."""
    pace, found = workload.pace, []
    for series in listed(catalogue, workload):
        # Without a pace, a workload's only series is what its speed means.
        paces = series.id == pace.series if pace else workload.series == (series.id,)
        unit = (pace.of(1, series) or 1) if pace and paces else 1
        own = paces or workload.id in series.decides
        doubt = OWN_JOB if own else PROXY if series.id in workload.proxies else 1
        found += [
            Observation(
                gpu,
                catalogue.sources[series.source].publisher,
                series.id,
                Demand(matrices=1),
                1 / (runs[1] * unit),
                absolute=paces,
                doubt=doubt,
                series=series.id,
            )
            for gpu, runs in results(catalogue, series).items()
            if 1 in runs
        ]
    return found


def of_formula(catalogue: Catalogue, formula: Formula) -> list[Observation]:
    """For a language formula: all that states its job, then the workloads' other series."""
    found, used = list(_of_runs(catalogue, formula)), set()
    for series in catalogue.series.values():
        if series.job and series.measures:
            plan = plan_for(catalogue, series.job)
            if (own := formula_of(plan, series.measures)) is formula:
                found += _of_series(catalogue, series, plan, series.measures)
            used |= {series.id} if own else set()
    for workload in catalogue.workloads.values():
        if workload.job is None:
            continue
        plan = plan_for(catalogue, workload.job)
        if formula_of(plan, pace_measure(plan)) is not formula:
            continue
        for series in listed(catalogue, workload):
            if series.id not in used:
                used.add(series.id)
                doubt = PROXY if series.id in workload.proxies else LIKE_WORK
                found += _as_like_work(catalogue, series, plan, doubt)
    return found


def _of_series(
    catalogue: Catalogue, series: Series, plan: Plan, measure: Measure
) -> Iterator[Observation]:
    build = _build(series.date)
    doubt = OWN_JOB if series.decides else 1 if build == "current" else LIKE_WORK
    for gpu, runs in results(catalogue, series).items():
        card = catalogue.gpus[gpu]
        for count, speed in runs.items():
            shards = shards_of(plan, layout_of(plan, card, count))
            # More cards that only take turns repeat the card's result.
            if shards >= count or count == min(runs):
                passes = Passes(plan, shards, acceleration(plan, card))
                demand, tokens = _work(passes, measure, series.prompt_tokens)
                yield Observation(
                    gpu,
                    catalogue.sources[series.source].publisher,
                    f"{series.id}/{shards}",
                    demand,
                    tokens / speed,
                    tokens,
                    variant(plan),
                    build=build,
                    doubt=doubt,
                    series=series.id,
                )


def _as_like_work(
    catalogue: Catalogue, series: Series, plan: Plan, doubt: float
) -> Iterator[Observation]:
    """As if it were the workload's job on one card, at the count that most cards ran with."""
    by_count: dict[int, dict[str, float]] = defaultdict(dict)
    for gpu, runs in results(catalogue, series).items():
        for count, speed in runs.items():
            by_count[count][gpu] = speed
    # Its format is unknown, but the same on every card, so no card is credited with a narrow one.
    demand, _ = _work(Passes(plan), pace_measure(plan), None)
    widest = max(sorted(by_count), key=lambda count: len(by_count[count]), default=1)
    for gpu, speed in by_count[widest].items():
        yield Observation(
            gpu,
            catalogue.sources[series.source].publisher,
            series.id,
            demand,
            1 / speed,
            variant=variant(plan),
            absolute=False,
            doubt=doubt,
            series=series.id,
        )


def _work(passes: Passes, measure: Measure, prompt_tokens: int | None) -> tuple[Demand, float]:
    """What a series timed, and the tokens that this counts for."""
    context, batch = passes.plan.job.context, passes.plan.job.batch
    if measure == "training":
        return passes.training(batch, context), batch * context * passes.shards
    engine = INFERENCE[passes.plan.engine.id]
    if measure == "prompt":
        return passes.prompt(context, engine.chunk), context
    prompt = context / 2 if prompt_tokens is None else prompt_tokens
    if measure == "generation":
        return passes.step(batch, (prompt + context) / 2), 1
    return passes.serving(batch, prompt, context - prompt), batch


def _of_runs(catalogue: Catalogue, formula: Formula) -> Iterator[Observation]:
    planned = cache(partial(plan_for, catalogue))
    for run in catalogue.runs:
        engine = INFERENCE.get(run.engine)
        if not (engine and formula in (engine.step, engine.prompt) and _is_modelled(run)):
            continue
        plan = planned(run.job)
        size = 1.0
        if run.file_gib:
            size = run.file_gib * GIB / weight_bytes(plan.model, plan.format, plan.engine.id)
        narrow = acceleration(plan, catalogue.gpus[run.gpu])
        passes, build = Passes(plan, run.tensor_parallel, narrow, size), _build(run.date)
        for timed, demand, seconds, tokens in _timings(run, passes):
            if timed is formula:
                yield Observation(
                    run.gpu,
                    catalogue.sources[run.source].publisher,
                    f"{run.test}/{bool(demand.sequences)}",
                    demand,
                    seconds,
                    tokens,
                    engine.variant,
                    build=build,
                    doubt=1 if build == "current" else LIKE_WORK,
                )


def _is_modelled(run: Run) -> bool:
    """All on like cards, in one of the engine's usual layouts, and not held back by its cache."""
    elsewhere = run.gpu_layers is not None or run.cpu_moe_layers or run.second_gpu
    return not elsewhere and not {"queued", "row-split"}.intersection(run.flags)


def _timings(run: Run, passes: Passes) -> Iterator[tuple[Formula, Demand, float, float]]:
    """Each formula that the run bears on, with the work, its seconds and its tokens."""
    engine, users = INFERENCE[run.engine], run.users
    length, output = run.input_tokens or 0, run.output_tokens or 1
    chunk = run.micro_batch or engine.chunk
    if speed := run.prompt_tokens_per_s:
        yield engine.prompt, passes.prompt(length, chunk, run.depth), length / speed, length
    if speed := run.decode_tokens_per_s:
        yield engine.step, passes.step(users, run.depth + output / 2), 1 / speed, 1
    total, token_s = run.total_tokens_per_s, (run.tpot_ms or 0) / 1000
    if "burst" in run.flags:
        # Most of its requests wait. Little's law gives how many were generating.
        if total and token_s:
            yield engine.step, passes.serving(total * token_s, length, output), token_s, 1
    elif token_s:
        yield engine.step, passes.among_others(users, length, output), token_s, 1
    elif total:
        yield engine.step, passes.serving(users, length, output), users / total, users
    # Under load, or for a short prompt, the wait is mostly the server's and not the card's.
    if run.ttft_ms and users == 1 and length >= chunk / 2 and "prefix-cache" not in run.flags:
        yield engine.prompt, passes.prompt(length, chunk), run.ttft_ms / 1000, length


def _build(date: str | None) -> Build:
    if date is None or date >= CURRENT_FROM:
        return "current"
    return "old" if date < OLD_BEFORE else "earlier"
