"""Accounts for every column of a sheet, since one that is overlooked may change the others."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from pydantic import BaseModel

from gpuvs.errors import DataError, Problem, suggest
from gpuvs.files.sheets import units
from gpuvs.files.sheets.grid import Grid, Line
from gpuvs.files.sheets.header import Column, Headers, SheetLayout, title_key


def read_columns(
    name: str, header: Line, body: Grid, model: type[BaseModel], layout: SheetLayout
) -> tuple[list[Column], list[Problem]]:
    """The columns, and the unknown ones. Raises `DataError` where no row can be trusted."""
    line, titles = header
    headers, skipped = Headers(model, layout), {title_key(title) for title in layout.skipped}
    columns, unplaced = [], []
    for index, title in enumerate(titles):
        column = headers.column(title or f"column {index + 1}")
        if title_key(column.title) in skipped:
            column = replace(column, field=None, implies=())
        elif not column.field:
            cells = [row[index] for _, row in body.lines if index < len(row) and row[index]]
            if not (layout.ignores(column.title, cells) or (not title and _is_margin(cells))):
                unplaced.append(column.title)
        columns.append(column)

    given = {column.field for column in (*columns, *map(headers.column, layout.filled))}
    given |= {field for column in columns for field, _ in column.implies}
    absent = [field for field in model.model_fields if field not in given]
    fatal = _clashes(columns) | {
        field: "missing; add this column"
        for field in absent
        if model.model_fields[field].is_required()
    }
    known = {title_key(column.title) for column in columns}
    for title in layout.retitled:
        if title_key(title) not in known:
            fatal[title] = f"no column has this title; the sheet's are {', '.join(titles)}"
    unknown = {}
    for title in unplaced:
        if guess := suggest(title, absent, ""):
            fatal[title] = f"unknown column; {guess}"
        else:
            unknown[title] = f"unknown column; remove it, as the columns here are {fields(model)}"
    if fatal:
        raise DataError(Problem(name, line, *fault) for fault in (fatal | unknown).items())
    return columns, [Problem(name, line, *fault) for fault in unknown.items()]


def fields(model: type[BaseModel]) -> str:
    return ", ".join(model.model_fields)


def _clashes(columns: Sequence[Column]) -> dict[str, str]:
    """Columns may share a field only if each title says what sets its figures apart."""
    plain = {column.field for column in columns if column.field and not column.implies}
    counts = Counter((column.field, column.implies) for column in columns if column.field)
    twice = {field for (field, _), count in counts.items() if count > 1}
    for column in columns:
        if column.implies:
            twice |= plain & {column.field, *dict(column.implies)}
    found = {}
    for field in twice:
        titles = [c.title for c in columns if field == c.field or field in dict(c.implies)]
        both = " and ".join(map(repr, titles[:2]))
        found[field] = f"two columns give this, {both}; keep one, or title each for what it holds"
    return found


def _is_margin(cells: Sequence[str]) -> bool:
    """Whether an untitled column holds only the rows' numbers, or remarks."""
    if all(cell.isdecimal() and len(cell) < 10 for cell in cells):
        numbers = [int(cell) for cell in cells]
        return numbers == sorted(set(numbers)) and (len(numbers) != 1 or numbers[0] <= 1)
    return not any(
        word[0].isdigit() or units.alters(word) or word in units.BILLING_WORDS
        for cell in cells
        for word in units.words(cell)
    )
