"""Chooses, from a file's runs, one result for each series, GPU and count."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, timedelta
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from gpuvs.catalogue.catalogue import Catalogue
from gpuvs.catalogue.records.benchmark import Result, Series
from gpuvs.catalogue.result_units import same_unit
from gpuvs.errors import GpuvsError
from gpuvs.files.period import first_day
from gpuvs.files.plain import one_line
from gpuvs.importers.benchmarks.run import JOB_FIELDS, Given, ImportedRun, ImportedRuns, variant
from gpuvs.importers.plan import Skipped
from gpuvs.importers.schema import faults

Shape = TypeVar("Shape", bound=BaseModel)
Slot = tuple[str, str, int]


def slot(result: Result) -> Slot:
    return result.series, result.gpu, result.gpu_count


def is_future(result: Result, today: date) -> bool:
    """Tomorrow has begun in some time zones."""
    return result.date is not None and first_day(result.date) > today + timedelta(days=1)


@dataclass(frozen=True)
class Selection:
    series: dict[str, Series] = field(default_factory=dict)
    results: dict[int, Result] = field(default_factory=dict)
    """By row."""
    skipped: list[Skipped] = field(default_factory=list)


def select(
    runs: ImportedRuns, given: Given, only: str | None, catalogue: Catalogue, today: date
) -> Selection:
    """Of several runs in one slot the middle one is kept, as the best would flatter a card."""
    chosen = Selection(skipped=list(runs.skipped))
    rivals: dict[Slot, list[tuple[int, Result]]] = defaultdict(list)
    renamed = _renamed(runs.runs, given, catalogue)
    for run in runs.runs:
        try:
            if only and only.lower() not in run.series_id:
                raise ValueError(f"in the series {run.series_id}, which --only leaves out")
            result = _result(run, given, renamed, catalogue)
            if is_future(result, today):
                raise ValueError(f"date: {result.date} is in the future; correct it")
            series = _series(run, chosen.series, catalogue)
        except ValueError as error:
            chosen.skipped.append(Skipped(run.row, str(error)))
        else:
            chosen.series[series.id] = series
            rivals[slot(result)].append((run.row, result))
    for entries in rivals.values():
        sound = [entry for entry in entries if entry[1].outcome == "ok"] or entries
        row, result = sorted(sound, key=lambda entry: entry[1].value or 0)[len(sound) // 2]
        chosen.results[row] = result
        reason = f"row {row} has the middle result of {len(entries)} for this test, GPU and count"
        chosen.skipped.extend(Skipped(other, reason) for other, _ in entries if other != row)
    return chosen


def _renamed(runs: Sequence[ImportedRun], given: Given, catalogue: Catalogue) -> set[object]:
    """The names that --gpu stands for. No flag may put the results of two set-ups in one slot."""
    if given.gpu_count and len({run.result.get("gpu_count") for run in runs}) > 1:
        raise GpuvsError("--gpu-count: the runs used different counts; leave it out, or split them")
    names = {run.result.get("gpu") for run in runs}
    if given.gpu and len(names) > 1:
        names = {n for n in names if not ((m := catalogue.names.match(str(n))) and m.exact)}
        if len(names) != 1:
            raise GpuvsError("--gpu: the file has several GPUs; name each one there, or split it")
    return names


def _result(run: ImportedRun, given: Given, renamed: set[object], catalogue: Catalogue) -> Result:
    fields = {**run.result, **given.result_fields, "series": run.series_id}
    if run.result.get("gpu") not in renamed:
        fields["gpu"] = run.result["gpu"]
    return _valid(Result, {**fields, "gpu": variant(str(fields["gpu"]), catalogue.names)})


def _series(run: ImportedRun, chosen: Mapping[str, Series], catalogue: Catalogue) -> Series:
    """A series that exists keeps its record, with whatever a maintainer has edited in it."""
    new = _valid(Series, {"id": run.series_id, **run.series})
    known = chosen.get(new.id) or catalogue.series.get(new.id) or new
    if not same_unit(known.unit, new.unit):
        remedy = "convert this result, or give its test another name"
        raise ValueError(f"unit: {known.id} is in {known.unit}; {remedy}")
    if known.better != new.better:
        raise ValueError(
            f"better: {new.better} here, but {known.better} in the series {known.id}; correct "
            "`better` in its record under data/benchmarks/, or in a column of the sheet"
        )
    if new.job and not (known.job or known.measures) and known.comparability != "context":
        return known.model_copy(update={name: getattr(new, name) for name in JOB_FIELDS})
    return known


def _valid(shape: type[Shape], fields: Mapping[str, object]) -> Shape:
    plain = {
        name: one_line(text) if isinstance(text, str) else text for name, text in fields.items()
    }
    try:
        return shape.model_validate(plain)
    except ValidationError as error:
        raise ValueError(faults(error, shape)) from None
