"""Merges chosen results into the files of `data/` that hold them."""

from collections.abc import Iterable, Mapping
from pathlib import PurePosixPath
from typing import Any

from gpuvs.catalogue.loading.reader import YAML_SUFFIXES
from gpuvs.catalogue.records.benchmark import Result, Series
from gpuvs.files.csv_file import csv_file
from gpuvs.files.sheets import read_sheet
from gpuvs.files.text import decode
from gpuvs.files.yaml_file import parse_yaml
from gpuvs.importers.benchmarks.run import Runs, variant
from gpuvs.importers.benchmarks.selection import Slot, slot
from gpuvs.importers.output import yaml_file
from gpuvs.importers.project import Project

_OPTIONAL_COLUMNS = ("date", "software", "host", "note", "submitter", "result_id")


def filed_results(stem: str, project: Project) -> dict[Slot, Result]:
    """What earlier imports of this kind stored."""
    path = f"benchmarks/{stem}.csv"
    rows = read_sheet(project.content(path) or b"", path, Result).rows
    names = project.catalogue.names
    results = (row.model_copy(update={"gpu": variant(row.gpu, names)}) for _, row in rows)
    return {slot(result): result for result in results}


def files(
    runs: Runs, series: Mapping[str, Series], results: Iterable[Result], project: Project
) -> dict[str, bytes]:
    """Sources, series and then results, so that nothing refers to a file that is still to come."""
    catalogue = project.catalogue
    cited = {one.source for one in series.values()} - catalogue.sources.keys()
    written = {f"sources/{name}.yaml": yaml_file({name: runs.sources[name]}) for name in cited}
    written = dict(sorted(written.items()))
    for one in series.values():
        known = catalogue.series.get(one.id)
        if known is None:
            path = f"benchmarks/{runs.stem}.yaml"
            record = one.model_dump(mode="json", exclude={"id"}, exclude_defaults=True)
            # Appended, so that comments in the file survive.
            before = decode(written.get(path) or project.content(path) or b"").rstrip()
            written[path] = f"{before}\n\n".lstrip().encode() + yaml_file({one.id: record})
        elif known.decides != one.decides:
            path = _home(one.id, project)
            records = _records(written.get(path) or project.content(path))
            records[one.id]["decides"] = list(one.decides)
            written[path] = yaml_file(records)
    if rows := [dict(result) for result in sorted(results, key=slot)]:
        written[f"benchmarks/{runs.stem}.csv"] = csv_file(rows, [*rows[0]], _OPTIONAL_COLUMNS)
    return written


def _records(content: bytes | None) -> dict[str, Any]:
    return parse_yaml(content or b"", "").content or {}


def _home(series_id: str, project: Project) -> str:
    return next(
        name
        for name in project.files
        if name.startswith("benchmarks/")
        and PurePosixPath(name).suffix.lower() in YAML_SUFFIXES
        and series_id in _records(project.content(name))
    )
