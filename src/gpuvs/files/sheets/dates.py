"""Dates as people write them. Each fault is a `ValueError` with a remedy."""

import re
import unicodedata
from collections.abc import Iterable
from datetime import date, timedelta
from typing import Literal

DateOrder = Literal["dmy", "mdy", "ymd"]

# Spelt out, because the standard library's month names follow the machine's locale.
_MONTHS = (
    *("january", "february", "march", "april", "may", "june"),
    *("july", "august", "september", "october", "november", "december"),
)
_MAX_LENGTH = 80
_TIME = re.compile(r"(?:t|,? (?:at )?)\d\d?:\d\d.*$")
_NOISE = re.compile(r"^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*|(?<=\d)(?:st|nd|rd|th)\b|\bof\b")
_YEAR_FIRST = re.compile(r"(\d{4})[-/. 年]+(\d\d?)[-/. 月]+(\d\d?)[.日]?|(\d{4})(\d\d)(\d\d)")
_YEAR_LAST = re.compile(r"(\d\d?)([-/. ]) ?(\d\d?)\2 ?(\d{4}|\d\d)")
_MONTH = re.compile(r"(?P<year>\d{4})[-/.](?P<month>\d\d?)|(\d\d?)[-/.](\d{4})")
#: Spreadsheets count days from here. Only five-digit counts from 1982 to 2064 are read as dates.
_SERIAL_EPOCH = date(1899, 12, 30)
_SERIAL = re.compile(r"([345]\d{4})(?:[.,]\d+)?")


def date_order(cells: Iterable[str], unit: str = "") -> DateOrder | None:
    """The order that a column's title states, or that all its unmistakable dates share."""
    if re.match(r"yy\Wm{1,3}\Wd", unit.lower()):
        return "ymd"
    if stated := re.match(r"([dm])\1?\W[dm]{1,2}\Wy", unit.lower()):
        return "dmy" if stated[1] == "d" else "mdy"
    orders: set[DateOrder] = set()
    for cell in cells:
        if found := _YEAR_LAST.fullmatch(_tidy(cell)):
            first, second = int(found[1]), int(found[3])
            if (first > 12) != (second > 12):
                orders.add("dmy" if first > 12 else "mdy")
    return orders.pop() if len(orders) == 1 else None


def day(cell: str, order: DateOrder | None = None, unit: str = "") -> date:
    text = _tidy(cell)
    # Under such a title, 26/08/22 may have been typed year first, or saved anew year last.
    if unit.lower().startswith("yyyy") and not re.search(r"\d{4}", text):
        raise ValueError(f"{cell!r:.60} lacks the whole year of its title; write it as 2026-08-22")
    if serial := _SERIAL.fullmatch(text):
        return _SERIAL_EPOCH + timedelta(days=int(serial[1]))
    if found := _YEAR_FIRST.fullmatch(text):
        parts = [int(part) for part in found.groups() if part]
    elif found := _YEAR_LAST.fullmatch(text):
        parts = _ordered(found, order, cell)
    else:
        parts = _with_month_name(text, order)
    try:
        year, month, day_of_month = parts
        return date(year + 2000 if year < 100 else year, month, day_of_month)
    except ValueError:
        raise ValueError(f"{cell!r:.60} is not a day; write it as 2026-08-22") from None


def period(cell: str, order: DateOrder | None = None, unit: str = "") -> str:
    """A year, a month or a day, in the form of a `Period`."""
    text = _tidy(cell)
    if re.fullmatch(r"\d{4}", text):
        return text
    if found := _MONTH.fullmatch(text):
        return f"{found['year'] or found[4]}-{int(found['month'] or found[3]):02}"
    if len(parts := _with_month_name(text, order)) == 2:
        return f"{parts[0]}-{parts[1]:02}"
    return day(cell, order, unit).isoformat()


def _ordered(found: re.Match[str], order: DateOrder | None, cell: str) -> list[int]:
    if order == "ymd":
        return [int(found[1]), int(found[3]), int(found[4])]
    first, second, year = int(found[1]), int(found[3]), int(found[4])
    if first > 12 or second > 12 or first == second:
        order = "mdy" if second > 12 else "dmy"
    elif order is None and found[2] == ".":
        # No locale that writes dates with dots puts the month first.
        order = "dmy"
    elif order is None:
        year += 2000 if year < 100 else 0
        raise ValueError(
            f"{cell!r} is ambiguous; write {year}-{second:02}-{first:02} or "
            f"{year}-{first:02}-{second:02}, or title the column 'date (dd/mm/yyyy)' or "
            "'date (mm/dd/yyyy)'"
        )
    return [year, second, first] if order == "dmy" else [year, first, second]


def _with_month_name(text: str, order: DateOrder | None) -> list[int]:
    """The year, month and perhaps day of `22 Aug 2026`, `August 22, 2026` or `Aug 2026`."""
    words, numbers = re.findall(r"[^\W\d]+", text), re.findall(r"[0-9]+", text)
    if len(words) != 1 or len(words[0]) < 3 or not numbers:
        return []
    months = [number for number, name in enumerate(_MONTHS, 1) if name.startswith(words[0])]
    is_year_first = len(numbers[0]) == 4 or (order == "ymd" and len(numbers[-1]) < 4)
    year = numbers.pop(0 if is_year_first else -1)
    whole_year = len(year) == 4 or (len(year) == 2 and numbers)
    short_days = all(len(number) <= 2 for number in numbers)
    return [int(year), *months, *map(int, numbers)] if months and whole_year and short_days else []


def _tidy(cell: str) -> str:
    text = unicodedata.normalize("NFKC", cell).lower() if len(cell) <= _MAX_LENGTH else ""
    return _NOISE.sub("", _TIME.sub("", text)).strip("', ")
