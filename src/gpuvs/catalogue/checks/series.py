"""Rules for series and workloads whose fields are each valid but contradict one another."""

from collections.abc import Iterator, Mapping

from gpuvs.catalogue.records.benchmark import Series
from gpuvs.catalogue.records.workload import Pace, Workload
from gpuvs.files.yaml_file import Location

Fault = tuple[Location, str]


def series_faults(series: Series) -> Iterator[Fault]:
    if series.date is None and series.unknowns is None:
        yield (), "no `date`; add it, or say under `unknowns` that the source gives none"
    if series.decides and series.comparability == "context":
        yield ("decides",), "a context series decides nothing; remove this or change its kind"
    if series.measures:
        yield from _measure_faults(series)


def _measure_faults(series: Series) -> Iterator[Fault]:
    job = series.job
    if reason := _feeds_nothing(series):
        yield ("measures",), f"{reason}; remove this"
    elif series.better == "lower":
        yield ("measures",), "needs a rate, where higher is better; convert the results"
    elif job is None:
        if series.measures != "training":
            yield ("measures",), "needs the `job` that was run; add it or remove this"
    elif (series.measures == "training") == (job.task == "inference"):
        yield ("measures",), f"does not suit a job whose task is {job.task}; correct one of them"
    elif series.unit != "tokens/s":
        yield ("unit",), "the speed of a job is in tokens/s; convert it or remove `measures`"
    elif (series.prompt_tokens or 0) >= job.context:
        yield ("prompt_tokens",), "leaves nothing to generate; the job's context must be longer"


def workload_faults(workload: Workload, series: Mapping[str, Series]) -> Iterator[Fault]:
    yield from _list_faults(workload, series)
    if workload.job and workload.image_model:
        yield ("image_model",), "a workload has one reference job; keep this or `job`"
    if workload.image_setup and not workload.image_model:
        yield ("image_setup",), "names a set-up of no model; add `image_model`"
    if workload.traits:
        for field in ("series", "proxies", "limits", "favours", "pace"):
            if getattr(workload, field):
                yield (field,), "`traits` decide this workload, not speed; remove one or the other"
    elif workload.pace:
        yield from _pace_faults(workload, workload.pace, series)


def _list_faults(workload: Workload, series: Mapping[str, Series]) -> Iterator[Fault]:
    seen = set()
    for field, ids in (("series", workload.series), ("proxies", workload.proxies)):
        for index, name in enumerate(ids):
            if name in seen:
                yield (field, index), f"{name} is listed twice; remove one"
            elif name in series and series[name].comparability == "context":
                yield (field, index), f"{name} is a context series and decides nothing; remove it"
            seen.add(name)


def _pace_faults(workload: Workload, pace: Pace, series: Mapping[str, Series]) -> Iterator[Fault]:
    for index, name in enumerate(pace.also_fitted_on):
        if name in series and (reason := _feeds_nothing(series[name])):
            yield ("pace", "also_fitted_on", index), f"{reason}; remove it"
    if pace.series is None:
        if workload.job is None:
            yield ("pace",), "nothing gives this speed; add `series` here, or a `job`"
        elif pace.label != "tokens/s":
            yield ("pace",), f"a job's speed is in tokens/s, not {pace.label}; add `series` here"
        if pace.also_fitted_on:
            yield ("pace", "also_fitted_on"), "has no series to add to; add `series` here"
    elif pace.series in series and (message := _unfit_for(pace, series[pace.series])):
        yield ("pace", "series"), message


def _unfit_for(pace: Pace, series: Series) -> str | None:
    if reason := _feeds_nothing(series):
        return f"{reason}; name another series"
    if series.better == "higher" and series.unit != pace.label:
        return f"is in {series.unit}, not {pace.label}; correct `unit` or `per`"
    if pace.of(1, series) is None:
        return f"{series.unit} is no speed; use a rate, or a time in s or min"
    return None


def _feeds_nothing(series: Series) -> str | None:
    if series.mlperf:
        return "MLPerf results may feed no estimate or cost"
    if series.comparability == "context":
        return "a context series feeds no estimate or cost"
    return None
