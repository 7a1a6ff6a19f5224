"""Reads CSV and TSV, whatever parts the cells."""

import csv
import io
import unicodedata
from collections.abc import Callable, Sequence
from itertools import islice

from gpuvs.files.csv_file import unguarded
from gpuvs.files.sheets.grid import MAX_ROWS, Grid, Line, check_size, unreadable
from gpuvs.files.sheets.header import SEARCHED_ROWS
from gpuvs.files.text import decode

_DELIMITERS = ",;\t|"
_HEAD_LENGTH = 50_000


def read_delimited(content: bytes, name: str, score: Callable[[Sequence[str]], int]) -> Grid:
    """The delimiter is the one that yields the best header, which a title cannot mislead."""
    text = unicodedata.normalize("NFC", decode(content))
    if "\0" in text:
        raise unreadable(name, "not a text file or an .xlsx workbook; save it as CSV (UTF-8)")
    check_size(name, min(text.count("\n"), MAX_ROWS + 1), cells=max(map(text.count, _DELIMITERS)))
    head = list(islice(filter(str.strip, text[:_HEAD_LENGTH].splitlines()), SEARCHED_ROWS))

    def best_score(delimiter: str) -> int:
        rows = (line.split(delimiter) for line in head if delimiter in line)
        return max(map(score, rows), default=0)

    delimiter = max(_DELIMITERS, key=best_score)
    reader = csv.reader(
        io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True, strict=True
    )
    lines: list[Line] = []
    start = 1
    try:
        for row in reader:
            while row and not row[-1].strip():
                row.pop()
            check_size(name, start, len(row))
            if row:
                lines.append((start, [unguarded(cell.strip()) for cell in row]))
            start = reader.line_num + 1
    except csv.Error as error:
        message = f"broken row ({error}); close its quotes, and double any quote inside a cell"
        raise unreadable(name, message, start) from None
    return Grid(lines, semicolons=delimiter == ";", unterminated=not text.endswith(("\n", "\r")))
