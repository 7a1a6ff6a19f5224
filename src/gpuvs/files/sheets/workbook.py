"""Reads .xlsx workbooks."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from datetime import date
from typing import Any

from gpuvs.errors import DataError
from gpuvs.files.sheets.grid import (
    MAX_BYTES,
    MAX_COLUMNS,
    Exact,
    Grid,
    Line,
    check_size,
    unreadable,
)

MAGIC = b"PK\x03\x04"

# A number format shows a currency as `[$€-407]`, in quotes or bare. `[$-409]` is only a locale.
_FORMAT_CURRENCY = re.compile(r'\[\$([^-\]]+)|"\s*([A-Z]{3}|[A-Z]+\$)\s*"|([€£¥₹₩])')


def read_workbook(content: bytes, name: str) -> dict[str, Grid]:
    """The visible worksheets by title. Formulas give the value that was saved with them."""
    # Imported here because it takes longer than loading a catalogue that has no workbook.
    import openpyxl  # type: ignore[import-untyped]

    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            if sum(member.file_size for member in archive.infolist()) > MAX_BYTES:
                message = f"unpacks to more than {MAX_BYTES:,} bytes; save the table alone, as CSV"
                raise unreadable(name, message)
            for member in archive.infolist():
                if "worksheets/" in member.filename:
                    with archive.open(member) as part:
                        check_size(name, cells=part.read(MAX_BYTES).count(b"<c"))
        with warnings.catch_warnings(action="ignore"):
            book = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True)
            return {
                sheet.title: Grid(list(_lines(sheet, name)))
                for sheet in book.worksheets
                if sheet.sheet_state == "visible"
            }
    except DataError:
        raise
    except Exception:  # A damaged archive or its XML can make openpyxl raise anything.
        raise unreadable(name, "not a whole .xlsx workbook; save it again, or as CSV") from None


def _lines(sheet: Any, name: str) -> Iterator[Line]:
    # Some programs record a wrong extent, which would hide rows.
    sheet.reset_dimensions()
    for line, row in enumerate(sheet.iter_rows(max_col=MAX_COLUMNS + 1), 1):
        filled = [index for index, cell in enumerate(row) if cell.value is not None]
        cells = [_text(cell) for cell in row[: filled[-1] + 1]] if filled else []
        check_size(name, line, len(cells))
        if any(cells):
            yield line, cells


def _text(cell: Any) -> str:
    value = cell.value
    if isinstance(value, date):
        return value.isoformat()[:10]
    if type(value) not in (int, float):
        return "" if value is None else str(value).strip()
    shown = _FORMAT_CURRENCY.search(cell.number_format or "")
    currency = "".join(shown.groups("")) if shown else ""
    return Exact(f"{value:.15g} {currency}".strip())
