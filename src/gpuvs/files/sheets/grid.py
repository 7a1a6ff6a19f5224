"""Cells as they stand in a file, and the limits on a sheet."""

from collections.abc import Sequence
from dataclasses import dataclass

from gpuvs.errors import DataError, Problem

# Five weeks of the price feed take 80 kB, 700 rows and 10 columns.
MAX_BYTES = 32_000_000
MAX_ROWS = 200_000
MAX_COLUMNS = 100
MAX_CELLS = 2_000_000

#: The number of the line on which a row starts, and its cells.
Line = tuple[int, Sequence[str]]


class Exact(str):
    """A number that a workbook stored as one, so that its point can only be a decimal point."""

    shown = ""
    """The words that its cell's format shows with it, such as a currency."""


class Unsaved(str):
    """A formula whose workbook was written by a program that did not work it out."""


@dataclass(frozen=True)
class Grid:
    """The rows of a sheet that are not empty."""

    lines: Sequence[Line]
    semicolons: bool = False
    """Semicolons part the cells, as in the locales that write decimal commas."""
    unterminated: bool = False
    """The text stops without a line break."""
    title: str = ""
    """The name of its worksheet."""


def unreadable(name: str, message: str, line: int = 1) -> DataError:
    return DataError([Problem(name, line, "", message)])


def check_size(name: str, line: int = 1, columns: int = 0, cells: int = 0) -> None:
    """Empty rows and cells count, since they take as long to read."""
    if cells > MAX_CELLS:
        raise unreadable(name, f"more than {MAX_CELLS:,} cells; split the file")
    if line > MAX_ROWS:
        raise unreadable(name, f"more than {MAX_ROWS:,} rows; delete empty ones, or split it", line)
    if columns > MAX_COLUMNS:
        raise unreadable(name, f"more than {MAX_COLUMNS} columns; remove the unused ones", line)
