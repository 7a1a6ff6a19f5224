"""What an importer hands to the runner."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from gpuvs.errors import GpuvsError, Problem
from gpuvs.files.sheets import Sheet


@dataclass(frozen=True, order=True)
class Skipped:
    """A row of the input that was not imported."""

    row: int
    """The line of a sheet, or the place in a JSON list counted from 1."""
    reason: str


@dataclass(frozen=True)
class Plan:
    """What an import read, and what it would write."""

    kind: str
    """What the records are called in a report: offers, results or models."""
    records: Sequence[Mapping[str, object]]
    files: Mapping[str, bytes] = field(default_factory=dict)
    """New contents by path inside `data/`, each valid without those that follow it."""
    skipped: Sequence[Skipped] = ()
    notes: Sequence[str] = ()
    refusal: str | None = None
    """Why nothing may be written, although the input could be read."""
    held: Mapping[str, bytes] = field(default_factory=dict)
    """Files for `Project.held`. They are no data, and are written even on a refusal."""


def skipped_rows(problems: Iterable[Problem]) -> list[Skipped]:
    """One entry for each row of a sheet, however many of its cells are at fault."""
    reasons = defaultdict(list)
    for problem in problems:
        field = f"{problem.field}: " if problem.field else ""
        reasons[problem.line].append(field + problem.message)
    return [Skipped(row, ". ".join(faults)) for row, faults in reasons.items()]


def refuse_if_cut_short(name: str, sheet: Sheet[Any], skipped: Iterable[Skipped]) -> None:
    for each in skipped:
        if each.row == sheet.short_last_line:
            raise GpuvsError(
                f"{name}:{each.row}: the file seems cut short; save or fetch it again, or put "
                f"this row right ({each.reason})"
            )


def ignored_columns(problems: Iterable[Problem]) -> list[str]:
    return [f"Ignored the column {problem.field!r}." for problem in problems]
