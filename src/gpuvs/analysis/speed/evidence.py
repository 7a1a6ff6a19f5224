"""Turns the catalogue's series into observations for each formula."""

from collections.abc import Iterable, Iterator
from math import log
from statistics import median

from gpuvs.analysis.speed.demand import Inference, Terms, sequence_flops
from gpuvs.analysis.speed.fitting import Observation
from gpuvs.catalogue.benchmark import Measure, Series
from gpuvs.catalogue.catalogue import Catalogue
from gpuvs.catalogue.gpu import Gpu
from gpuvs.catalogue.job import ENGINES, Job


def speeds(catalogue: Catalogue, series: Series) -> dict[str, dict[int, float]]:
    """The results that may be divided, by GPU id and rising count."""
    usable = {
        gpu: {count: one.value for count, one in runs.items() if one.value and one.outcome == "ok"}
        for gpu, runs in catalogue.measured[series.id].items()
    }
    return {gpu: runs for gpu, runs in sorted(usable.items()) if runs and gpu in catalogue.gpus}


def inference(catalogue: Catalogue, job: Job, gpu: Gpu, count: int) -> Inference | None:
    """`None` for a job that is not inference, or that its engine cannot load."""
    model, engine = catalogue.models.get(job.model), ENGINES.get(job.engine or "")
    format = catalogue.formats.get(job.weights or "")
    if (
        not (job.task == "inference" and model and engine and format)
        or engine.id not in format.engines
    ):
        return None
    needed = format.engines[engine.id].tensor_format
    return Inference(job, model, format, engine.id, count, bool(needed and gpu.features[needed]))


def measuring(catalogue: Catalogue, *measures: Measure) -> list[Series]:
    """The widest series first: it is the one that an estimate is said to be scaled from."""
    found = [series for series in catalogue.series.values() if series.measures in measures]
    return sorted(found, key=lambda series: -len(speeds(catalogue, series)))


def steps(catalogue: Catalogue, engine: str, *measures: Measure) -> Iterator[Observation]:
    """The time of one pass through the model."""
    for series in measuring(catalogue, *measures):
        if not series.job or series.job.engine != engine:
            continue
        for gpu, runs in speeds(catalogue, series).items():
            for count, speed in runs.items():
                run = inference(catalogue, series.job, catalogue.gpus[gpu], count)
                # More cards that only take turns repeat the card's result, and would outvote it.
                if run and (run.shards == count or count == min(runs)):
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
        job = series.job
        if job and (model := catalogue.models.get(job.model)):
            yield from _single(catalogue, series, job.task, sequence_flops(model, job.context))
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
        yield from _single(catalogue, catalogue.series[series_id], series_id)


def _single(
    catalogue: Catalogue, series: Series, group: str, flops: float = 1
) -> Iterator[Observation]:
    for gpu, runs in speeds(catalogue, series).items():
        if value := runs.get(1):
            time = 1 / value if series.better == "higher" else value
            yield Observation(gpu, series.id, 1, group, Terms(arithmetic=flops), time)
