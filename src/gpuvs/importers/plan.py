"""What an importer hands to the runner."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field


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
    """New contents, by path inside `data/`."""
    skipped: Sequence[Skipped] = ()
    notes: Sequence[str] = ()
    refusal: str | None = None
    """Why nothing may be written, although the input could be read."""
