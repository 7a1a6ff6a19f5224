"""Chooses how a column's cells are read, by the type of the field that it fills."""

from collections.abc import Callable, Collection, Iterator, Sequence
from datetime import date
from functools import cache, partial
from typing import Any, Literal, get_args, get_origin

from pydantic import BaseModel

from gpuvs.files.period import Period
from gpuvs.files.sheets import dates, numbers
from gpuvs.files.sheets.grid import Exact, Grid
from gpuvs.files.sheets.header import Column, letters

#: Gives a cell's value, or `None` for one that says it has none. Raises `ValueError`.
Converter = Callable[[str], object]

_PERIOD_CHECK = get_args(Period)[1]
_NOTHING = frozenset({"-", "–", "—", "n/a", "na", "#n/a", "null", "none"})


def converters(
    model: type[BaseModel], columns: Sequence[Column], body: Grid, order: dates.DateOrder | None
) -> dict[int, Converter]:
    """By column index. The sheet's clear numbers and dates settle those that are not."""
    kinds = {
        index: _kinds(model, column.field) for index, column in enumerate(columns) if column.field
    }

    def cells(*wanted: object) -> set[str]:
        chosen = [index for index in kinds if any(kind in kinds[index] for kind in wanted)]
        return {row[index] for _, row in body.lines for index in chosen if index < len(row)}

    mark = numbers.decimal_mark(cells(float, numbers.MoneyCell), semicolons=body.semicolons)
    found_order = order or dates.date_order(cells(date, _PERIOD_CHECK))
    return {index: _converter(kinds[index], columns[index], mark, found_order) for index in kinds}


def _converter(
    kinds: Sequence[object], column: Column, mark: str | None, order: dates.DateOrder | None
) -> Converter:
    unit, own = column.unit, _own_words(column.field or "")
    order = dates.date_order((), unit) or order
    readers: list[tuple[object, Converter]] = [
        (numbers.MoneyCell, partial(numbers.money, mark=mark, unit=unit)),
        (_PERIOD_CHECK, partial(dates.period, order=order, unit=unit)),
        (date, partial(dates.day, order=order, unit=unit)),
        (str, _text),
        (float, partial(numbers.number, mark=mark, unit=unit, own=own)),
        (int, partial(_whole, mark=mark, unit=unit, own=own)),
    ]
    read = next((reader for kind, reader in readers if kind in kinds), None)
    if read is None:
        choices = {letters(kind): kind for kind in kinds if isinstance(kind, str)}
        return cache(lambda cell: choices.get(letters(cell), cell))
    if read is _text:
        return read

    def convert(cell: str) -> object:
        return None if cell.casefold() in _NOTHING else read(cell)

    # A column repeats its dates and counts. A workbook's number is more than its text.
    cached = cache(convert)
    return lambda cell: convert(cell) if isinstance(cell, Exact) else cached(cell)


def _text(cell: str) -> str:
    """A name that was pasted from a web page is the same name."""
    return cell.replace("\N{NO-BREAK SPACE}", " ")


def _own_words(field: str) -> set[str]:
    """A cell may repeat the unit in its field's name: `80 GB` under `memory_gb`."""
    words = {word.removesuffix("S") for word in field.upper().split("_")}
    words |= {"G", "GB", "GIB"} if words & {"GB", "GIB"} else set()
    return words | {f"{word}S" for word in words}


def _whole(cell: str, mark: str | None, unit: str, own: Collection[str]) -> int:
    # In a count, a comma before three digits can only group thousands.
    value = numbers.number(cell, mark or ".", unit, {*own, "X", "×"})
    if not value.is_integer():
        raise ValueError(f"found {cell!r:.60}; write a whole number")
    return int(value)


def _kinds(model: type[BaseModel], field: str) -> list[object]:
    """Every type, constraint and literal value in a field's annotation."""
    info = model.model_fields[field]
    return [*_flatten(info.annotation), *info.metadata]


def _flatten(annotation: Any) -> Iterator[object]:
    if get_origin(annotation) is Literal:
        yield from get_args(annotation)
    elif get_origin(annotation) in (tuple, list, dict):
        yield str
    elif arguments := get_args(annotation):
        for argument in arguments:
            yield from _flatten(argument)
    else:
        yield annotation
