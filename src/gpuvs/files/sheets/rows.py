"""Reads a sheet into rows of a pydantic model, collecting the problems of the rest."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Generic, TypeVar

from pydantic import BaseModel, ValidationError

from gpuvs.catalogue.records.fields import KnownIds
from gpuvs.errors import DataError, Problem, suggest
from gpuvs.files.sheets.cells import Converter, converters
from gpuvs.files.sheets.dates import DateOrder
from gpuvs.files.sheets.delimited import read_delimited
from gpuvs.files.sheets.grid import MAX_BYTES, Grid, unreadable
from gpuvs.files.sheets.header import Column, Headers
from gpuvs.files.sheets.workbook import MAGIC, read_workbook
from gpuvs.files.validation import explain

Row = TypeVar("Row", bound=BaseModel)


@dataclass(frozen=True)
class Sheet(Generic[Row]):
    rows: list[tuple[int, Row]] = field(default_factory=list)
    """The valid rows, with their line numbers."""
    problems: list[Problem] = field(default_factory=list)
    """What is wrong with each of the others."""
    unread_columns: list[Problem] = field(default_factory=list)
    """Columns whose titles are like no field's."""
    short_last_line: int | None = None
    """The last row, if it lacks both cells and a line break, as in a file that was cut short."""


def read_rows(
    content: bytes, name: str, model: type[Row], known: KnownIds
) -> tuple[list[tuple[int, Row]], list[Problem]]:
    """The valid rows with their line numbers, and every problem, unknown columns included."""
    try:
        sheet = read_sheet(content, name, model, known)
    except DataError as error:
        return [], list(error.problems)
    return sheet.rows, sheet.unread_columns + sheet.problems


def read_sheet(
    content: bytes,
    name: str,
    model: type[Row],
    known: KnownIds | None = None,
    date_order: DateOrder | None = None,
) -> Sheet[Row]:
    """Raises `DataError` where the file or its header leaves no row readable."""
    headers = Headers(model)
    grid = _table(content, name, headers)
    if not grid.lines:
        return Sheet()
    start = headers.find(grid)
    if start is None:
        message = f"no header row found; add one that names the columns ({_fields(model)})"
        raise unreadable(name, message)
    header_line, titles = grid.lines[start]
    columns = headers.columns(titles)
    last_line, last_cells = grid.lines[-1]
    sheet: Sheet[Row] = Sheet(
        unread_columns=_check_header(name, header_line, columns, model),
        short_last_line=last_line if grid.unterminated and len(last_cells) < len(titles) else None,
    )
    body = replace(
        grid,
        lines=[
            (line, cells)
            for line, cells in grid.lines[start + 1 :]
            if cells != titles and not cells[0].startswith("# ")
        ],
    )
    readers = converters(model, columns, body, date_order)
    for line, cells in body.lines:
        values, faults = _values(cells, columns, readers)
        try:
            if not faults:
                sheet.rows.append((line, model.model_validate(values, context=known)))
        except ValidationError as error:
            faults = list(_explained(error, model))
        sheet.problems.extend(Problem(name, line, *fault) for fault in faults)
    return sheet


def _table(content: bytes, name: str, headers: Headers) -> Grid:
    if len(content) > MAX_BYTES:
        raise unreadable(name, f"larger than {MAX_BYTES:,} bytes; split the file")
    if not content.startswith(MAGIC):
        return read_delimited(content, name, headers.score)
    grids = {title: grid for title, grid in read_workbook(content, name).items() if grid.lines}
    tables = [title for title, grid in grids.items() if headers.find(grid) is not None]
    if len(tables) > 1:
        message = f"worksheets {' and '.join(map(repr, tables))} each hold a table; keep one a file"
        raise unreadable(name, message)
    return grids[tables[0]] if tables else next(iter(grids.values()), Grid([]))


def _check_header(
    name: str, line: int, columns: Sequence[Column], model: type[BaseModel]
) -> list[Problem]:
    """The unknown columns. A misspelt one raises, since its rows would be misread without it."""
    named = [column.field for column in columns if column.field]
    absent = [name for name in model.model_fields if name not in named]
    fatal = {name: "two columns give this; keep one" for name in named if named.count(name) > 1}
    fatal |= {
        name: "missing; add this column"
        for name in absent
        if model.model_fields[name].is_required()
    }
    unknown = {}
    for column in columns:
        if column.title and not column.field:
            if guess := suggest(column.title, absent, ""):
                fatal[column.title] = f"unknown column; {guess}"
            else:
                remedy = f"remove it, as the columns here are {_fields(model)}"
                unknown[column.title] = f"unknown column; {remedy}"
    if fatal:
        raise DataError(Problem(name, line, *fault) for fault in (fatal | unknown).items())
    return [Problem(name, line, *fault) for fault in unknown.items()]


def _values(
    cells: Sequence[str], columns: Sequence[Column], readers: Mapping[int, Converter]
) -> tuple[dict[str, object], list[tuple[str, str]]]:
    """A row's values by field, and the field and message of each cell that has none."""
    if any(cells[len(columns) :]):
        return {}, [("", "more cells than the header has; put quotes round a cell with a comma")]
    values, faults = {}, []
    for index, (cell, column) in enumerate(zip(cells, columns, strict=False)):
        if cell and column.field:
            try:
                if (value := readers[index](cell)) is not None:
                    values[column.field] = value
            except ValueError as error:
                faults.append((column.field, str(error)))
    return values, faults


def _explained(error: ValidationError, model: type[BaseModel]) -> Iterator[tuple[str, str]]:
    for details, (location, message) in zip(error.errors(), explain(error, model), strict=True):
        empty = details["type"] == "missing"
        yield ".".join(map(str, location)), "empty; fill in this cell" if empty else message


def _fields(model: type[BaseModel]) -> str:
    return ", ".join(model.model_fields)
