"""A user's own sheet of results."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, Literal

from gpuvs.catalogue.catalogue import Catalogue
from gpuvs.catalogue.loading.price_rows import (
    COUNT_TITLES,
    GPU_TITLES,
    CellError,
    titled,
    with_count,
)
from gpuvs.catalogue.records.benchmark import Series, Topic
from gpuvs.catalogue.records.fields import Better, Count, Name, Positive, Strict, Text
from gpuvs.catalogue.result_units import direction, same_unit
from gpuvs.files.period import Period
from gpuvs.files.plain import one_line
from gpuvs.files.sheets import units
from gpuvs.importers.benchmarks.run import (
    OWN,
    OWN_SOURCE,
    Given,
    ImportedRun,
    ImportedRuns,
    own_id,
    own_series,
)
from gpuvs.importers.document import InputDocument
from gpuvs.importers.output import slug
from gpuvs.importers.plan import Skipped, skipped_rows
from gpuvs.importers.sheets import ignored_columns, read_own_sheet, refuse_if_cut_short

_RESULT_FIELDS = {"value", "outcome", "date", "software", "host", "note"}
_WHICH_IS_BETTER = re.compile(r"\b(higher|lower) is better", re.IGNORECASE)
_NUMBERS_AND_WORDS = re.compile(r"\d+(?:\.\d+)*|[a-z]+|[^\s\da-z]")


class _Row(Strict):
    test: Annotated[Name, titled("test", "benchmark", "series")]
    gpu: Annotated[Name | None, titled(*GPU_TITLES)] = None
    value: Annotated[Positive | None, titled("value", "result", "score", "time")] = None
    unit: Annotated[Name | None, titled("unit", "units")] = None
    gpu_count: Annotated[Count | None, titled(*COUNT_TITLES)] = None
    better: Better | None = None
    outcome: Literal["ok", "out-of-memory", "memory-limited"] = "ok"
    topic: Topic = "other"
    date: Period | None = None
    software: Text | None = None
    host: Text | None = None
    method: Text | None = None
    note: Annotated[Text | None, titled("note", "notes", "comment")] = None


def read(document: InputDocument, given: Given, catalogue: Catalogue) -> ImportedRuns:
    sheet = read_own_sheet(document, _Row, replace(given.layout, any_unit=["value"]))
    title_unit = next((each.unit for each in sheet.columns if each.field == "value"), "")
    said = [*sheet.captions, title_unit]
    title_unit = _WHICH_IS_BETTER.sub("", title_unit).strip(" ,;")
    stored = [one for one in catalogue.series.values() if one.id.startswith(f"{OWN}-")]
    ids: dict[tuple[str, ...], str] = {}
    methods: dict[str, str] = {}
    runs, skipped = [], skipped_rows(sheet.problems)
    for line, row in sheet.rows:
        test = one_line(row.test)
        if (key := _key(test)) not in ids:
            ids[key] = _series_id(test, stored)
        try:
            _refuse_incomplete(row, given)
            if row.method and methods.setdefault(ids[key], row.method) != row.method:
                raise CellError("method", "differs from this test's above; give it another name")
            unit = _unit(row.unit, title_unit)
            better = row.better or _better(unit, said, catalogue.series.get(ids[key]))
            count, gpu = with_count(row.gpu or "", row.gpu_count, catalogue.names)
        except CellError as error:
            skipped.append(Skipped(line, str(error)))
            continue
        series = own_series(test, row.topic, unit, row.method or "Measured by this site.")
        result = row.model_dump(include=_RESULT_FIELDS) | {"gpu": gpu, "gpu_count": count}
        runs.append(ImportedRun(line, ids[key], series | {"better": better}, result))
    refuse_if_cut_short(document.name, sheet, skipped)
    return ImportedRuns("own-sheets", OWN_SOURCE, runs, skipped, ignored_columns(sheet))


def _refuse_incomplete(row: _Row, given: Given) -> None:
    if not (row.gpu or given.gpu):
        raise CellError("gpu", "empty; fill in this column, or give --gpu")
    if not (row.software or given.software):
        remedy = "fill in this column with a name and version, or give --software"
        raise CellError("software", f"empty; {remedy}")
    if (row.value is None) != (row.outcome == "out-of-memory"):
        remedy = "give one, or else leave it empty and set `outcome` to out-of-memory"
        raise CellError("value", remedy)


def _unit(cell: str | None, title_unit: str) -> str:
    says_unit = direction(title_unit) or any(map(units.alters, units.words(title_unit)))
    if cell and says_unit and not same_unit(cell, title_unit):
        raise CellError("unit", f"{cell}, but the values' title says {title_unit}; correct one")
    if not (unit := cell or title_unit):
        raise CellError("unit", "empty; fill in this column, or give --fill unit=s or the like")
    return unit


def _better(unit: str, captions: Sequence[str], known: Series | None) -> str:
    """By the unit or, where that is silent, by the series as it is stored."""
    by_unit = direction(unit)
    said = {found.lower() for text in captions for found in _WHICH_IS_BETTER.findall(text)}
    remedy = "write higher or lower in this column, or give --fill better=lower or the like"
    if len(said) == 1 and by_unit and by_unit not in said:
        raise CellError("better", f"the title and the unit {unit!r} disagree; {remedy}")
    if not (better := by_unit or (said.pop() if len(said) == 1 else known and known.better)):
        raise CellError("better", f"the unit {unit!r} does not say which way is better; {remedy}")
    return better


def _key(name: str) -> tuple[str, ...]:
    """A name without its case, spacing and punctuation. Letters, numbers and signs stay."""
    parts = _NUMBERS_AND_WORDS.findall(unicodedata.normalize("NFKC", name).casefold())
    return tuple(p for p in parts if p in "#%*" or not unicodedata.category(p[0]).startswith("P"))


def _series_id(test: str, stored: Sequence[Series]) -> str:
    """A stored series with this title, or the name's slug, with a digest if that loses a sign."""
    name = slug(test)
    plain = f"{OWN}-{name.removeprefix(f'{OWN}-')}"
    if same := [one.id for one in stored if _key(one.title) == _key(test)]:
        return plain if plain in same else same[0]
    # A title that was edited no longer gives its series' id. One that still does is another test's.
    taken = any(one.id == plain and slug(one.title) == name for one in stored)
    bare = "".join(c for c in unicodedata.normalize("NFKD", test) if not unicodedata.combining(c))
    whole = all(part.isascii() and part[0].isalnum() for part in _key(bare))
    return plain if whole and not taken else own_id(name[:60], _key(test))
