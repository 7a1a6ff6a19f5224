"""Turns the catalogue's series into observations for each formula."""

from collections.abc import Iterable, Iterator
from math import log
from statistics import median

from gpuvs.analysis.speed.demand import NARROW_FORMATS, Inference, Terms, sequence_flops
from gpuvs.analysis.speed.fitting import Observation
from gpuvs.catalogue.catalogue import Catalogue
from gpuvs.catalogue.plan import plan_for, resolve
from gpuvs.catalogue.records.benchmark import Measure, Series
from gpuvs.catalogue.records.gpu import Gpu
from gpuvs.catalogue.records.job import Job


def speeds(catalogue: Catalogue, series: Series) -> dict[str, dict[int, float]]:
    """The results that may be divided, by GPU id and rising count."""
    usable = {
        gpu: {count: one.value for count, one in runs.items() if one.value and one.outcome == "ok"}
        for gpu, runs in catalogue.measured[series.id].items()
    }
    return {gpu: runs for gpu, runs in sorted(usable.items()) if runs and gpu in catalogue.gpus}


def inference(catalogue: Catalogue, job: Job, gpu: Gpu, count: int) -> Inference:
    plan = plan_for(catalogue, job)
    needed = plan.format.engines[plan.engine.id].tensor_format
    accelerated = needed in NARROW_FORMATS and bool(needed and gpu.features[needed])
    return Inference(plan.job, plan.model, plan.format, plan.engine.id, count, accelerated)


def measuring(catalogue: Catalogue, *measures: Measure) -> list[Series]:
    """With their jobs resolved, and the widest first: estimates are said to be scaled from it."""
    found = [
        series.model_copy(update={"job": series.job and resolve(catalogue, series.job)})
        for series in catalogue.series.values()
        if series.measures in measures
    ]
    return sorted(found, key=lambda series: -len(speeds(catalogue, series)))


def stands_for_job(series: Series) -> bool:
    """A job's throughput is stated for requests that are half prompt. Other mixes only fit it."""
    if series.job is None:
        return False
    return series.measures != "throughput" or series.prompt_tokens in (None, series.job.context / 2)


def steps(catalogue: Catalogue, engine: str, *measures: Measure) -> Iterator[Observation]:
    """The time of one pass through the model."""
    for series in measuring(catalogue, *measures):
        if not series.job or series.job.engine != engine:
            continue
        for gpu, runs in speeds(catalogue, series).items():
            for count, speed in runs.items():
                run = inference(catalogue, series.job, catalogue.gpus[gpu], count)
                # More cards that only take turns repeat the card's result, and would outvote it.
                if run.shards == count or count == min(runs):
                    demand, tokens = _pass(series, run)
                    yield Observation(gpu, series.id, run.shards, "", demand, tokens / speed)


def _pass(series: Series, run: Inference) -> tuple[Terms, int]:
    context = run.job.context
    prompt = context / 2 if series.prompt_tokens is None else series.prompt_tokens
    if series.measures == "prompt":
        return run.prompt(), context
    if series.measures == "generation":
        return run.step((prompt + context) / 2), 1
    return run.serving(prompt), run.job.batch


def training_tokens(catalogue: Catalogue) -> Iterator[Observation]:
    """The time for one token on one card. Series of one task share a scale."""
    for series in measuring(catalogue, "training"):
        if job := series.job:
            flops = sequence_flops(catalogue.models[job.model], job.context)
            yield from _single(catalogue, series, job.task, flops)
        else:
            yield from _single(catalogue, series, f"series {series.id}")


def training_scaling(catalogue: Catalogue) -> float | None:
    """The power of the card count by which training speeds up, where any run shows it."""
    powers = [
        log(speed / runs[1]) / log(count)
        for series in measuring(catalogue, "training")
        for runs in speeds(catalogue, series).values()
        for count, speed in runs.items()
        if count > 1 and 1 in runs
    ]
    return min(1, max(0, median(powers))) if powers else None


def relative(catalogue: Catalogue, series_ids: Iterable[str]) -> Iterator[Observation]:
    """Single-card results, each series on a scale of its own."""
    for series_id in dict.fromkeys(series_ids):
        if series := catalogue.series.get(series_id):
            yield from _single(catalogue, series, series_id)


def _single(
    catalogue: Catalogue, series: Series, group: str, flops: float = 1
) -> Iterator[Observation]:
    for gpu, runs in speeds(catalogue, series).items():
        if value := runs.get(1):
            time = 1 / value if series.better == "higher" else value
            yield Observation(gpu, series.id, 1, group, Terms(arithmetic=flops), time)
