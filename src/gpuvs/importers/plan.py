"""What an importer hands to the runner."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from gpuvs.errors import Problem


@dataclass(frozen=True, order=True)
class Skipped:
    """A row of the input that was not imported."""

    row: int
    """The line of a sheet, or the place in a JSON list counted from 1."""
    reason: str


@dataclass(frozen=True)
class ImportPlan:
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
    """Files for `ProjectData.held`. They are no data, and are written even on a refusal."""


def skipped_rows(problems: Iterable[Problem]) -> list[Skipped]:
    """One entry for each row of a sheet, however many of its cells are at fault."""
    reasons = defaultdict(list)
    for problem in problems:
        field = f"{problem.field}: " if problem.field else ""
        reasons[problem.line].append(field + problem.message)
    return [Skipped(row, ". ".join(dict.fromkeys(faults))) for row, faults in reasons.items()]
