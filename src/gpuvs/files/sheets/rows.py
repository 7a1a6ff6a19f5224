"""Reads a sheet into rows of a pydantic model, collecting the problems of the rest."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Generic, TypeVar

from pydantic import BaseModel, ValidationError

from gpuvs.errors import DataError, Problem
from gpuvs.files.sheets.cells import Converter, converters
from gpuvs.files.sheets.columns import fields, read_columns
from gpuvs.files.sheets.delimited import read_delimited
from gpuvs.files.sheets.grid import MAX_BYTES, MAX_ROWS, Grid, Line, Unsaved, unreadable
from gpuvs.files.sheets.header import Column, Headers, SheetLayout
from gpuvs.files.sheets.workbook import MAGIC, read_workbook
from gpuvs.files.validation import explain

Row = TypeVar("Row", bound=BaseModel)
Faults = list[tuple[str, str]]

#: A row that starts thus is a comment.
COMMENT = "# "
_FENCE = "```"
_RULE = re.compile(r":?--[-:]+")
#: A row of units may happen to hold two fields' names.
_TITLES_OF_A_TABLE = 3

_DIGIT = re.compile(r"\d")
_FIGURE = re.compile(r"\W*\d[\W\d]*")
_PLAIN = SheetLayout()


@dataclass(frozen=True)
class Sheet(Generic[Row]):
    rows: list[tuple[int, Row]] = field(default_factory=list)
    """The valid rows, with their line numbers. A line of a wide sheet gives several."""
    problems: list[Problem] = field(default_factory=list)
    """What is wrong with each of the others."""
    columns: Sequence[Column] = ()
    unread_columns: list[Problem] = field(default_factory=list)
    """Columns whose titles are like no field's."""
    captions: Sequence[str] = ()
    """What is written around the table: its titles, its worksheet's name, units and footnotes."""
    short_last_line: int | None = None
    """The last row, if it lacks both cells and a line break, as in a file that was cut short."""


def read_sheet(
    content: bytes,
    name: str,
    model: type[Row],
    context: object = None,
    layout: SheetLayout = _PLAIN,
) -> Sheet[Row]:
    """Raises `DataError` where the file or its header leaves no row readable.

    `context` is passed to the model's validators.
    """
    headers = Headers(model, layout)
    grid = _table(content, name, headers)
    if not grid.lines:
        return Sheet()
    start = headers.find(grid)
    if start is None:
        message = f"no header row found; add one that names the columns ({fields(model)})"
        raise unreadable(name, message)
    header = grid.lines[start]
    titles = header[1]
    _refuse_second_table(name, grid, start, headers)
    below = [(line, cells) for line, cells in grid.lines[start + 1 :] if cells != titles]
    body = replace(grid, lines=[(line, cells) for line, cells in below if _is_row(cells)])
    columns, unread = read_columns(name, header, body, model, layout)
    last_line, last_cells = grid.lines[-1]
    sheet: Sheet[Row] = Sheet(
        columns=columns,
        unread_columns=unread,
        captions=_captions(grid, start, body),
        short_last_line=last_line if grid.unterminated and len(last_cells) < len(titles) else None,
    )
    filled = _filled(name, model, layout)
    bare = [replace(each, unit="") if each.field in layout.any_unit else each for each in columns]
    readers = converters(model, bare, body, layout.date_order)
    wide = [index for index, column in enumerate(columns) if column.implies]
    if len(body.lines) * len(wide) > MAX_ROWS:
        raise unreadable(name, f"more than {MAX_ROWS:,} figures; split the file")
    for line, cells in body.lines:
        for values, faults in _unpivot(cells, columns, readers, wide):
            try:
                if not faults:
                    sheet.rows.append(
                        (line, model.model_validate(filled | values, context=context))
                    )
            except ValidationError as error:
                faults.extend(_explained(error, model))
            sheet.problems.extend(Problem(name, line, *fault) for fault in faults)
    return sheet


def _table(content: bytes, name: str, headers: Headers) -> Grid:
    if len(content) > MAX_BYTES:
        raise unreadable(name, f"larger than {MAX_BYTES:,} bytes; split the file")
    if not content.startswith(MAGIC):
        return read_delimited(content, name, headers.score)
    grids = [grid for grid in read_workbook(content, name) if grid.lines]
    tables = [grid for grid in grids if headers.find(grid) is not None]
    if len(tables) > 1:
        titles = " and ".join(repr(grid.title) for grid in tables)
        raise unreadable(name, f"worksheets {titles} each hold a table; keep one a file")
    return next(iter(tables or grids), Grid([]))


def _refuse_second_table(name: str, grid: Grid, start: int, headers: Headers) -> None:
    """Its rows would be read under the wrong titles or, above the header, not at all."""

    def meanings(cells: Sequence[str]) -> list[Column]:
        return [replace(headers.column(cell), title="") for cell in cells]

    def known(cells: Sequence[str]) -> int:
        return sum(column.field is not None for column in meanings(cells))

    header_line, titles = grid.lines[start]
    enough = min(_TITLES_OF_A_TABLE, known(titles))
    for index, (line, cells) in enumerate(grid.lines):
        if (
            abs(index - start) > 1
            and not any(map(_FIGURE.fullmatch, cells))
            and _is_row(cells)
            # A GPU's name or `spot` is a title only beside a field's own name.
            and headers.score(cells)
            and known(cells) >= enough
            and meanings(cells) != meanings(titles)
        ):
            message = f"a header unlike that of line {header_line}; keep one table in a file"
            raise unreadable(name, message, line)


def _is_row(cells: Sequence[str]) -> bool:
    """A Markdown table has a rule under its header, and a chat puts it in a code fence."""
    return not (cells[0].startswith((COMMENT, _FENCE)) or _RULE.fullmatch("".join(cells)))


def _captions(grid: Grid, start: int, body: Grid) -> list[str]:
    lines = (*grid.lines[:start], *filter(_is_prose, body.lines))
    return [*filter(None, [grid.title]), *(" ".join(filter(None, cells)) for _, cells in lines)]


def _is_prose(line: Line) -> bool:
    """A heading or a footnote fills one cell, and a row of units has no figure."""
    cells = line[1]
    return len(cells) - cells.count("") == 1 or not any(map(_DIGIT.search, cells))


def _filled(name: str, model: type[BaseModel], layout: SheetLayout) -> dict[str, object]:
    cells = list(layout.filled.values())
    columns = [Headers(model, _PLAIN).column(title) for title in layout.filled]
    readers = converters(model, columns, Grid([(1, cells)]), layout.date_order)
    values, faults = _values(cells, columns, readers, range(len(cells)))
    faults += [(c.title, f"no such column; use {fields(model)}") for c in columns if not c.field]
    if faults:
        raise DataError(Problem(name, 1, *fault) for fault in faults)
    return values


def _unpivot(
    cells: Sequence[str],
    columns: Sequence[Column],
    readers: Mapping[int, Converter],
    wide: Sequence[int],
) -> list[tuple[dict[str, object], Faults]]:
    """The values and faults of a line's row, or of one row for each `wide` column that it fills."""
    if any(cells[len(columns) :]):
        return [
            ({}, [("", "more cells than the header has; put quotes round a cell with a comma")])
        ]
    shared, faults = _values(cells, columns, readers, [i for i in readers if i not in wide])
    rows = []
    for index in () if faults else wide:
        own, own_faults = _values(cells, columns, readers, [index])
        if own or own_faults:
            named = [(columns[index].title, message) for _, message in own_faults]
            rows.append((shared | own | dict(columns[index].implies), named))
    return rows or [(shared, faults)]


def _values(
    cells: Sequence[str],
    columns: Sequence[Column],
    readers: Mapping[int, Converter],
    indexes: Sequence[int],
) -> tuple[dict[str, object], Faults]:
    """The values by field, and the field and message of each cell that has none."""
    values, faults = {}, []
    for index in indexes:
        if index < len(cells) and (cell := cells[index]) and (name := columns[index].field):
            try:
                if isinstance(cell, Unsaved):
                    raise ValueError(
                        "its formula has no saved value; open the workbook in a spreadsheet "
                        "and save it, or type the value"
                    )
                if (value := readers[index](cell)) is not None:
                    values[name] = value
            except ValueError as error:
                faults.append((name, str(error)))
    return values, faults


def _explained(error: ValidationError, model: type[BaseModel]) -> Iterator[tuple[str, str]]:
    for details, (location, message) in zip(error.errors(), explain(error, model), strict=True):
        empty = details["type"] == "missing"
        yield ".".join(map(str, location)), "empty; fill in this cell" if empty else message
