"""Writes CSV in which text stays text, whichever spreadsheet opens it."""

import csv
import io
import re
from collections.abc import Collection, Mapping, Sequence
from datetime import date

from gpuvs.files.plain import one_line

# A spreadsheet set to semicolons starts a new cell after one, whatever the quoting.
_FORMULA = re.compile(r'(^|;)(?=[" ]*[=+@]|"*-)')
_GUARD = re.compile(r"""(^|;)'(?=[" ]*[=+@]|"*-)""")


def inert(text: str) -> str:
    """One line of printable text that no spreadsheet runs. Applying it again changes nothing."""
    return _FORMULA.sub(r"\1'", one_line(text))


def unguarded(cell: str) -> str:
    """The text that `inert` made this cell from."""
    return _GUARD.sub(r"\1", cell) if "'" in cell else cell


def csv_file(
    rows: Sequence[Mapping[str, object]], columns: Sequence[str], optional: Collection[str] = ()
) -> bytes:
    """A sheet with these columns, less the optional ones that no row fills."""
    kept = [name for name in columns if name not in optional or any(row[name] for row in rows)]
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(kept)
    writer.writerows([_cell(row[name]) for name in kept] for row in rows)
    return text.getvalue().encode()


def _cell(value: object) -> str:
    match value:
        case None:
            return ""
        case bool():
            return str(value).lower()
        case int() | float():
            return f"{value:.12g}"
        case date():
            return value.isoformat()[:10]
        case _:
            return inert(str(value))
