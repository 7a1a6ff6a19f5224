"""A user's own sheet of results."""

from typing import Annotated, Literal

from gpuvs.catalogue.loading.price_rows import titled
from gpuvs.catalogue.records.benchmark import Topic
from gpuvs.catalogue.records.fields import Count, Name, Period, Positive, Strict, Text
from gpuvs.files.sheets import read_sheet
from gpuvs.importers.benchmarks.run import OWN, OWN_SOURCE, Given, Run, Runs, own_series
from gpuvs.importers.document import Document
from gpuvs.importers.output import slug
from gpuvs.importers.plan import Skipped, ignored_columns, refuse_if_cut_short, skipped_rows

_RESULT_FIELDS = {"gpu", "gpu_count", "value", "outcome", "date", "software", "host", "note"}
_TIMES = frozenset({"ms", "s", "sec", "seconds", "min", "minutes", "h", "hours"})


class _Row(Strict):
    test: Annotated[Name, titled("test", "benchmark", "series")]
    gpu: Annotated[Name | None, titled("gpu", "gpu model", "gpu name", "card")] = None
    value: Annotated[Positive | None, titled("value", "result", "score")] = None
    unit: Annotated[Name, titled("unit", "units")]
    gpu_count: Annotated[Count, titled("gpu_count", "gpus", "count")] = 1
    better: Literal["higher", "lower"] | None = None
    outcome: Literal["ok", "out-of-memory", "memory-limited"] = "ok"
    topic: Topic = "other"
    date: Period | None = None
    software: Text | None = None
    host: Text | None = None
    method: Text | None = None
    note: Annotated[Text | None, titled("note", "notes", "comment")] = None


def read(document: Document, given: Given) -> Runs:
    sheet = read_sheet(document.content, document.name, _Row, date_order=given.date_order)
    runs, skipped = [], skipped_rows(sheet.problems)
    for line, row in sheet.rows:
        if fault := _fault(row, given):
            skipped.append(Skipped(line, fault))
            continue
        series = own_series(row.test, row.topic, row.unit, row.method or "Measured by this site.")
        is_time = row.unit.lower().partition("/")[0].strip() in _TIMES
        series["better"] = row.better or ("lower" if is_time else "higher")
        series_id = f"{OWN}-{slug(row.test).removeprefix(f'{OWN}-')}"
        runs.append(Run(line, series_id, series, row.model_dump(include=_RESULT_FIELDS)))
    refuse_if_cut_short(document.name, sheet, skipped)
    return Runs("own-sheets", OWN_SOURCE, runs, skipped, ignored_columns(sheet.unread_columns))


def _fault(row: _Row, given: Given) -> str | None:
    if not (row.gpu or given.gpu):
        return "gpu: empty; fill in this column, or give --gpu"
    if not (row.software or given.software):
        return "software: empty; fill in this column with a name and version, or give --software"
    if (row.value is None) != (row.outcome == "out-of-memory"):
        return "value: give one, or else leave it empty and set `outcome` to out-of-memory"
    return None
