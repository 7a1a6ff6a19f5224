"""Runs an import: fetch, translate, check against the whole catalogue, write."""

from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from pathlib import Path
from typing import Protocol

from gpuvs.catalogue.loading.loader import data_files, load_files
from gpuvs.catalogue.loading.reader import DataFile
from gpuvs.catalogue.loading.root import refuse_subfolder
from gpuvs.errors import DataError, GpuvsError
from gpuvs.importers import store
from gpuvs.importers.document import Address, InputDocument, fetch
from gpuvs.importers.plan import ImportPlan
from gpuvs.importers.project import ProjectData

_REASONS_SHOWN = 20
_HELD = "held"


class Importer(Protocol):
    """Translates one kind of data. It neither fetches nor writes."""

    def locate(self, source: str | None, project: ProjectData) -> Address:
        """Where the thing that the user named is."""

    def plan(self, document: InputDocument, project: ProjectData) -> ImportPlan:
        """What the document holds, and the files that would store it."""


@dataclass(frozen=True)
class Report:
    source: str
    plan: ImportPlan
    changed: Sequence[str]
    """The files inside `data/` that were written, or that a dry run would have written."""


def run(
    importer: Importer,
    source: str | None,
    root: Path = Path(),
    *,
    dry_run: bool = False,
    timeout_s: float = 15,
    encoding: str | None = None,
) -> Report:
    """Raises `GpuvsError`, with `root/data` untouched, unless the whole import is sound.

    A dry run reports a plan's `refusal` instead of raising it, so that any file can be inspected.
    """
    refuse_subfolder(root)
    with nullcontext() if dry_run else store.locked(root):
        files = data_files(root)
        project = ProjectData(
            load_files(files), files, datetime.now(UTC).date(), root / store.STATE / _HELD
        )
        document = fetch(importer.locate(source, project), timeout_s, encoding)
        plan = importer.plan(document, project)
        if assumed := document.assumed_encoding:
            note = f"Not UTF-8, so it was read as {assumed}. If names look wrong, give --encoding."
            plan = replace(plan, notes=[note, *plan.notes])
        if not dry_run:
            store.write(root / store.STATE, {f"{_HELD}/{n}": new for n, new in plan.held.items()})
        if not plan.records:
            raise GpuvsError(_nothing_usable(document.name, plan))
        if plan.refusal:
            if not dry_run:
                raise GpuvsError(f"{document.name}: {plan.refusal}. Nothing was changed.")
            return Report(document.name, plan, ())
        changed = {name: new for name, new in plan.files.items() if new != project.content(name)}
        if changed:
            _check(project, changed)
        if not dry_run:
            store.write(root / "data", changed)
        return Report(document.name, plan, tuple(changed))


def _check(project: ProjectData, changed: dict[str, bytes]) -> None:
    new = {name: DataFile(f"data/{name}", content) for name, content in changed.items()}
    try:
        load_files(dict(sorted({**project.files, **new}.items())))
    except DataError as error:
        message = "The import would leave these problems, so nothing was changed:"
        raise GpuvsError(f"{message}\n{error}") from None


def _nothing_usable(name: str, plan: ImportPlan) -> str:
    if not plan.skipped:
        return f"{name}: holds no {plan.kind}; check that it is the whole file"
    lines = [f"{name}:{skipped.row}: {skipped.reason}" for skipped in plan.skipped]
    lines = list(dict.fromkeys(lines))
    if len(lines) > _REASONS_SHOWN:
        lines[_REASONS_SHOWN:] = [f"and {len(lines) - _REASONS_SHOWN:,} more"]
    return "\n".join([*lines, f"{name}: no row could be imported, so nothing was changed"])
