"""Reads a sheet that a user brings, with what they say of its columns."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from gpuvs.errors import DataError, GpuvsError
from gpuvs.files.sheets import Sheet, SheetLayout, read_sheet, units
from gpuvs.files.sheets.rows import Row
from gpuvs.importers.document import InputDocument
from gpuvs.importers.plan import Skipped

#: Titles of columns that describe the machine or keep the books. Any other may alter a figure.
_HARMLESS = re.compile(
    r"(?:num |number of |system |host |local )?"
    r"(?:v?cpus?(?: cores| count)?|cores|ram|disk|storage|ssd|nvme|network|bandwidth)(?: [gt]i?b)?"
    r"|(?:row |record |internal |run )?(?:id|no|nr|index)|#|unnamed 0"
    r"|owner|contact|e ?mail|author|user|team|department|(?:\w+ )?by|source(?: url)?|website"
    r"|vendor|manufacturer|architecture|availability|available|in stock|remarks?|comments"
)
_HOW = (
    "A column may change what the figures mean, so none is passed over unasked. Say what it holds "
    "with --column 'TITLE=COLUMN', leave it out with --ignore-column 'TITLE', or give every row "
    "a cell that the sheet lacks with --fill 'COLUMN=VALUE'."
)


def read_own_sheet(document: InputDocument, model: type[Row], layout: SheetLayout) -> Sheet[Row]:
    """Raises `GpuvsError` for a column that is neither understood nor harmless."""
    try:
        sheet = read_sheet(
            document.content, document.name, model, layout=replace(layout, ignores=_is_harmless)
        )
        if sheet.unread_columns:
            raise DataError(sheet.unread_columns)
    except DataError as error:
        if any("column" in problem.message for problem in error.problems):
            raise GpuvsError(f"{error}\n{_HOW}") from None
        raise
    return sheet


def ignored_columns(sheet: Sheet[Any]) -> list[str]:
    return [f"Ignored the column {each.title!r}." for each in sheet.columns if not each.field]


def refuse_if_cut_short(name: str, sheet: Sheet[Any], skipped: Iterable[Skipped]) -> None:
    for each in skipped:
        if each.row == sheet.short_last_line:
            raise GpuvsError(
                f"{name}:{each.row}: the file seems cut short; save or fetch it again, or put "
                f"this row right ({each.reason})"
            )


def _is_harmless(title: str, cells: Sequence[str]) -> bool:
    name = " ".join(units.words(re.sub(r"\(.*\)|\[.*\]", "", title))).lower()
    discounted = any(units.BILLING_WORDS.intersection(units.words(cell)) for cell in set(cells))
    return not cells or (bool(_HARMLESS.fullmatch(name)) and not discounted)
