"""Merges chosen results into the files of `data/` that hold them."""

from collections.abc import Iterable, Mapping
from pathlib import PurePosixPath

from gpuvs.catalogue.loading.reader import YAML_SUFFIXES
from gpuvs.catalogue.records.benchmark import Result, Series
from gpuvs.files.csv_file import csv_file
from gpuvs.files.sheets import read_sheet
from gpuvs.files.text import decode
from gpuvs.files.yaml_file import parse_yaml
from gpuvs.importers.benchmarks.run import JOB_FIELDS, ImportedRuns, variant
from gpuvs.importers.benchmarks.selection import Slot, slot
from gpuvs.importers.output import dump_yaml
from gpuvs.importers.project import ProjectData
from gpuvs.importers.rewriting import rewritten, with_field, with_items

_ALWAYS = ("series", "gpu", "gpu_count", "value", "outcome")


def filed_results(stem: str, project: ProjectData) -> dict[Slot, Result]:
    """What earlier imports of this kind stored."""
    path = f"benchmarks/{stem}.csv"
    rows = read_sheet(project.content(path) or b"", path, Result).rows
    names = project.catalogue.names
    results = (row.model_copy(update={"gpu": variant(row.gpu, names)}) for _, row in rows)
    return {slot(result): result for result in results}


def files(
    runs: ImportedRuns,
    series: Mapping[str, Series],
    results: Iterable[Result],
    project: ProjectData,
) -> dict[str, bytes]:
    """Sources, series and then results, so that nothing refers to a file that is still to come."""
    catalogue = project.catalogue
    texts: dict[str, str] = {}

    def text(path: str) -> str:
        return texts.get(path) or decode(project.content(path) or b"")

    def append(path: str, record_id: str, record: object) -> None:
        before = f"{text(path).rstrip()}\n\n".lstrip("\n")
        texts[path] = before + dump_yaml({record_id: record}).decode()

    for name in sorted({one.source for one in series.values()} - catalogue.sources.keys()):
        append(f"sources/{name}.yaml", name, runs.sources[name])
    for one in series.values():
        record = one.model_dump(mode="json", exclude={"id"}, exclude_defaults=True)
        if (known := catalogue.series.get(one.id)) is None:
            append(f"benchmarks/{runs.stem}.yaml", one.id, record)
            continue
        for field in JOB_FIELDS:
            if field in record and getattr(known, field) is None:
                path = _home(one.id, project)
                texts[path] = with_field(text(path), one.id, field, record[field])
        if added := [name for name in one.decides if name not in known.decides]:
            path = _home(one.id, project)
            texts[path] = with_items(text(path), one.id, "decides", added)
    written = {path: content.encode() for path, content in texts.items()}
    if rows := [dict(result) for result in sorted(results, key=slot)]:
        path, columns = f"benchmarks/{runs.stem}.csv", [*rows[0]]
        content = csv_file(rows, columns, optional=set(columns) - set(_ALWAYS))
        written[path] = rewritten(project, path, content, columns, _ALWAYS)
    return written


def _home(series_id: str, project: ProjectData) -> str:
    return next(
        name
        for name in project.files
        if name.startswith("benchmarks/")
        and PurePosixPath(name).suffix.lower() in YAML_SUFFIXES
        and series_id in (parse_yaml(project.content(name) or b"", name).content or {})
    )
