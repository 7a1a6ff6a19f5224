"""Numbers and sums of money as people write them. Each fault is a `ValueError` with a remedy."""

import math
import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass

from gpuvs.files.sheets.grid import Exact

DOLLARS = "USD"

_MAX_LENGTH = 80
_PARTS = re.compile(
    r"(?P<before>[^\d.,+-]*)(?P<sign>[-+]?)(?P<digits>[.,]?\d(?:[\d.,]|[ '’](?=\d))*)"
    r"(?P<exponent>[eE][-+]?\d+)?(?P<after>\D*)",
    re.ASCII,
)
_EITHER = re.compile(r"[1-9]\d{0,2}([.,])\d{3}")
_GROUPED = {
    # The decimal mark, and the numbers that may be written with it. Lakhs come in twos.
    ".": re.compile(r"(\d*|[1-9]\d{0,2}([, '’]\d{3})+|[1-9]\d?(,\d\d)+,\d{3})(\.\d*)?"),
    ",": re.compile(r"(\d*|[1-9]\d{0,2}([. '’]\d{3})+)(,\d*)?"),
}
_CURRENCIES = {"$": DOLLARS, "US$": DOLLARS, "$US": DOLLARS, "DOLLAR": DOLLARS, "DOLLARS": DOLLARS}
_CURRENCIES |= {"€": "EUR", "EURO": "EUR", "EUROS": "EUR", "£": "GBP"}
_HOURLY = frozenset({"PER", "AN", "H", "HR", "HRS", "HOUR", "HOURLY"})
_NOT_CURRENCIES = frozenset({"DAY", "MIN", "SEC", "MON", "MTH", "VAT"})


@dataclass(frozen=True)
class Money:
    """An hourly price as a cell and its column's title state it."""

    amount: float
    currency: str | None = None
    per_gpu: bool = False


def decimal_mark(cells: Iterable[str], *, semicolons: bool) -> str | None:
    """The mark that a sheet's unmistakable numbers use. `None` if they differ or may not tell."""
    marks: set[str] = set()
    for cell in cells:
        if not isinstance(cell, Exact) and (parts := _PARTS.fullmatch(_tidy(cell))):
            readings = [mark for mark, form in _GROUPED.items() if form.fullmatch(parts["digits"])]
            marks.update(readings if len(readings) == 1 else ())
    if marks:
        return marks.pop() if len(marks) == 1 else None
    return None if semicolons else ""


def number(cell: str, mark: str | None) -> float:
    """`mark` is the sheet's decimal mark; if empty, a point is trusted and a comma is not."""
    value, words = _split(cell, mark)
    if any(currency_code(word) != DOLLARS for word in words):
        raise ValueError(f"found {cell!r:.60}; write the number alone, and money in US dollars")
    return value


def money(cell: str, mark: str | None, unit: str = "") -> Money:
    """A price such as `$2.49/hr`, in a column whose title may add a `unit`."""
    amount, words = _split(cell, mark)
    words += _words(unit)
    rest = [word for word in words if word not in _HOURLY and word != "GPU"]
    currencies = {currency_code(word) for word in rest}
    if len(currencies) > 1 and "$" in rest:
        # Many currencies are written with a dollar sign, and a code beside it says which.
        currencies.discard(DOLLARS)
    if None in currencies or len(currencies) > 1:
        found = f"{cell!r:.60} ({unit})" if unit else f"{cell!r:.60}"
        raise ValueError(f"found {found}; write the price of one hour in one currency, as $2.49")
    dollar_sign_only = set(rest) == {"$"}
    return Money(amount, None if dollar_sign_only else next(iter(currencies), None), "GPU" in words)


def currency_code(word: str) -> str | None:
    """The code of a currency's sign or name, if it is one."""
    word = word.upper()
    if word in _CURRENCIES:
        return _CURRENCIES[word]
    sign = any(unicodedata.category(character) == "Sc" for character in word)
    code = re.fullmatch(r"[A-Z]{3}", word) and word not in _NOT_CURRENCIES
    return word if sign or code else None


def _split(cell: str, mark: str | None) -> tuple[float, list[str]]:
    """The number in a cell, and the words around it."""
    parts = _PARTS.fullmatch(_tidy(cell))
    if parts:
        digits = parts["digits"]
        marks = [each for each, form in _GROUPED.items() if form.fullmatch(digits)]
        if either := _EITHER.fullmatch(digits):
            trusted = isinstance(cell, Exact) or (mark == "" and either[1] == ".")
            if not (mark or trusted):
                whole, decimal = digits.replace(either[1], ""), digits.replace(",", ".")
                raise ValueError(f"{cell!r} is ambiguous; write {whole} or {decimal}0")
            marks = ["." if trusted or not mark else mark]
        if marks:
            plain = re.sub(rf"[^\d{marks[0]}]", "", digits).replace(",", ".")
            value = float(parts["sign"] + plain + (parts["exponent"] or ""))
            if math.isfinite(value) and not {"(", ")"} & set(cell):
                return value, _words(f"{parts['before']} {parts['after']}")
    raise ValueError(f"found {cell!r:.60}; write one number, such as 2.49")


def _tidy(cell: str) -> str:
    # A leading apostrophe is how a spreadsheet marks a number that is kept as text.
    text = cell if len(cell) <= _MAX_LENGTH else ""
    return unicodedata.normalize("NFKC", text).replace("−", "-").lstrip("'")


def _words(text: str) -> list[str]:
    return re.sub(r"(?<=\w)-(?=\w)|[/.,]", " ", text).upper().split()
