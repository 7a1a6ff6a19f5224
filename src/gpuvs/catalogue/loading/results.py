"""Loads the sheets of `data/benchmarks/` and `data/runs/`."""

import csv
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, partial

from gpuvs.catalogue.catalogue import Catalogue
from gpuvs.catalogue.checks.series import series_faults, workload_faults
from gpuvs.catalogue.loading.jobs import job_fault
from gpuvs.catalogue.loading.reader import Reader
from gpuvs.catalogue.names import Names
from gpuvs.catalogue.records.benchmark import Result, Series
from gpuvs.catalogue.records.run import Run
from gpuvs.catalogue.records.workload import Workload
from gpuvs.catalogue.result_units import direction, same_unit
from gpuvs.errors import Problem
from gpuvs.files.sheets import SheetLayout


def load_results(
    reader: Reader, series: Mapping[str, Series], workloads: Sequence[Workload], names: Names
) -> tuple[Result, ...]:
    """Every sound result, with its GPU as an id. Also checks how workloads use the series."""
    for one in series.values():
        for location, message in series_faults(one):
            reader.report("benchmarks", one.id, location, message)
    for workload in workloads:
        for location, message in workload_faults(workload, series):
            reader.report("workloads", workload.id, location, message)

    results = []
    places: dict[tuple[str, str, int], str] = {}
    for file, line, row, unit in _rows_with_units(reader):
        faults = list(_row_faults(row, unit, series.get(row.series)))
        match = names.match(row.gpu)
        if match and match.exact:
            result = row.model_copy(update={"gpu": match.candidates[0].id})
            key = (result.series, result.gpu, result.gpu_count)
            if key in places:
                repeat = f"{result.gpu} at this count is already at {places[key]}"
                faults.append(("gpu", f"{repeat}; keep one result, or start another series"))
            elif not faults:
                results.append(result)
            places.setdefault(key, f"{file}:{line}")
        elif match or not reader.is_broken_gpu(row.gpu):
            # A GPU whose own file is broken has been reported there.
            faults.append(("gpu", _not_one_variant(row.gpu, names)))
        reader.problems += [Problem(file, line, field, message) for field, message in faults]
    return tuple(results)


def with_dates(series: Mapping[str, Series], results: Sequence[Result]) -> dict[str, Series]:
    """A series that states no date grows with each import, so it takes its newest result's."""
    newest: dict[str, str] = {}
    for result in results:
        if result.date:
            newest[result.series] = max(result.date, newest.get(result.series, ""))
    return {
        name: one if one.date else one.model_copy(update={"date": newest.get(name)})
        for name, one in series.items()
    }


def load_runs(reader: Reader, catalogue: Catalogue) -> tuple[Run, ...]:
    """A bundled run is dropped where the publisher has removed something that it names."""
    runs, fault_of = [], cache(partial(job_fault, catalogue))
    for file, line, run in (*_bundled_runs(reader), *reader.rows("runs", Run)):
        faults = [
            (field, _not_one_variant(gpu, catalogue.names))
            for field, gpu in (("gpu", run.gpu), ("second_gpu", run.second_gpu))
            if gpu and gpu not in catalogue.gpus
        ]
        if fault := fault_of(run.job):
            faults.append((fault.setting, fault.message))
        if not faults:
            runs.append(run)
        elif not reader.is_bundled_file(file):
            reader.problems += [Problem(file, line, field, message) for field, message in faults]
    return tuple(runs)


def _bundled_runs(reader: Reader) -> Iterator[tuple[str, int, Run]]:
    """These are many, and plain CSV, so they skip the search for a sheet's locale and layout."""
    for _, name, content in reader.take("runs", (".csv",), only_bundled=True):
        known = reader.ids_for(name)
        for line, row in enumerate(csv.DictReader(content.decode().splitlines()), 2):
            cells = {column: cell for column, cell in row.items() if cell}
            if cells["source"] in known["sources"]:
                yield name, line, Run.model_validate(cells, context=known)


def _rows_with_units(reader: Reader) -> Iterator[tuple[str, int, Result, str]]:
    """The unit is the one in the title of the values, if it has one."""
    for file, sheet in reader.sheets("benchmarks", Result, SheetLayout()):
        unit = next((column.unit for column in sheet.columns if column.field == "value"), "")
        yield from ((file, line, row, unit) for line, row in sheet.rows)


def _row_faults(row: Result, unit: str, series: Series | None) -> Iterator[tuple[str, str]]:
    if series and direction(unit) and not same_unit(unit, series.unit):
        yield "value", f"its title says {unit}, but {series.id} is in {series.unit}; convert it"
    if row.outcome == "out-of-memory" and row.value is not None:
        yield "value", "a run that was out of memory has no value; remove it or change `outcome`"
    if row.outcome != "out-of-memory" and row.value is None:
        yield "value", "missing; give the result, or set `outcome` to out-of-memory"
    if series and series.mlperf:
        for field in ("result_id", "submitter", "host"):
            if getattr(row, field) is None:
                yield field, "missing; MLCommons requires it beside every MLPerf result, so add it"


def _not_one_variant(name: str, names: Names) -> str:
    if match := names.match(name):
        ids = " or ".join(gpu.id for gpu in match.candidates)
        return f"{name!r} does not name one exact variant; write {ids}, or drop the row if unsure"
    return names.unknown(name)
