"""Reads .xlsx workbooks."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from datetime import date
from functools import lru_cache
from itertools import repeat
from typing import Any
from xml.etree import ElementTree

from gpuvs.errors import DataError
from gpuvs.files.sheets.grid import (
    MAX_BYTES,
    MAX_COLUMNS,
    Exact,
    Grid,
    Line,
    Unsaved,
    check_size,
    unreadable,
)

MAGIC = b"PK\x03\x04"

_FORMULA = re.compile(rb"<(?:\w+:)?f[ >/]")
# A number format shows text as `[$€-407]`, in quotes, escaped or bare. `[$-409]` is only a locale.
_FORMAT_PART = re.compile(
    r'\[\$([^-\]]*)[^\]]*\]|"([^"]*)"|\\(.)|\[[^\]]*\]|[_*].|General|[eE][-+]|[0#?.,%@]|(.)'
)


def read_workbook(content: bytes, name: str) -> list[Grid]:
    """The visible worksheets. Formulas give the value that was saved with them."""
    # Imported here because it takes longer than loading a catalogue that has no workbook.
    from openpyxl import load_workbook  # type: ignore[import-untyped]

    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            if sum(member.file_size for member in archive.infolist()) > MAX_BYTES:
                message = f"unpacks to more than {MAX_BYTES:,} bytes; save the table alone, as CSV"
                raise unreadable(name, message)
            parts = {p: archive.read(p) for p in archive.namelist() if "worksheets/" in p}
        for part in parts.values():
            check_size(name, cells=part.count(b"<c"))
        with warnings.catch_warnings(action="ignore"):
            values = load_workbook(io.BytesIO(content), read_only=True, data_only=True)
            computed = any(map(_FORMULA.search, parts.values()))
            formulas = load_workbook(io.BytesIO(content), read_only=True) if computed else None
            grids = []
            for sheet in values.worksheets:
                if sheet.sheet_state == "visible":
                    # In read-only mode openpyxl leaves merged cells out.
                    merges = _merges(parts.get(sheet._worksheet_path, b""))
                    lines = _lines(sheet, formulas and formulas[sheet.title], merges, name)
                    grids.append(Grid(list(lines), title=sheet.title))
            return grids
    except DataError:
        raise
    except Exception:  # A damaged archive or its XML can make openpyxl raise anything.
        raise unreadable(name, "not a whole .xlsx workbook; save it again, or as CSV") from None


def _merges(part: bytes) -> dict[tuple[int, int], int]:
    """By its first line and column index, the last line of each cell that is merged downwards."""
    from openpyxl.utils import range_boundaries  # type: ignore[import-untyped]

    if b"mergeCell" not in part:
        return {}
    merged = ElementTree.fromstring(part).iterfind(".//{*}mergeCell")
    ranges = (range_boundaries(each.get("ref")) for each in merged)
    return {(top, left - 1): bottom for left, top, _, bottom in ranges if bottom > top}


def _lines(
    sheet: Any, formulas: Any, merges: dict[tuple[int, int], int], name: str
) -> Iterator[Line]:
    carried: dict[int, tuple[int, str]] = {}
    sources = _rows(formulas) if formulas else repeat(())
    for line, (row, source) in enumerate(zip(_rows(sheet), sources, strict=False), 1):
        found = {index: _text(cell) for index, cell in enumerate(row) if cell.value is not None}
        for index, cell in enumerate(source):
            # A formula whose value is empty text is marked as text.
            if cell.data_type == "f" and index not in found and row[index].data_type != "str":
                found[index] = Unsaved("=")
        carried |= {i: (merges[line, i], text) for i, text in found.items() if (line, i) in merges}
        if found:
            found = {i: text for i, (last, text) in carried.items() if line <= last} | found
        cells = [found.get(index, "") for index in range(max(found, default=-1) + 1)]
        check_size(name, line, len(cells))
        if any(cells):
            yield line, cells


def _rows(sheet: Any) -> Iterator[Any]:
    # Some programs record a wrong extent, which would hide rows.
    sheet.reset_dimensions()
    yield from sheet.iter_rows(max_col=MAX_COLUMNS + 1)


def _text(cell: Any) -> str:
    value = cell.value
    if isinstance(value, date):
        return value.isoformat()[:10]
    if type(value) not in (int, float):
        return str(value).strip()
    number = Exact(f"{value:.15g}")
    number.shown = _shown(cell.number_format or "")
    return number


@lru_cache(maxsize=256)
def _shown(number_format: str) -> str:
    """The words that a format puts around a positive number."""
    positive = number_format.partition(";")[0]
    # A comma after the digits shows thousands as `12k`, while the cell holds the whole number.
    positive = re.sub(r'(?<=[0#]),+ ?"?\\?[kKM]"?', "", positive)
    text = "".join("".join(parts) for parts in _FORMAT_PART.findall(positive))
    # The dollar sign is every spreadsheet's default, whatever a currency column says.
    return re.sub(r"(?<![A-Z])\$|[-+]", " ", text).strip()
