"""Numbers and sums of money as people write them. Each fault is a `ValueError` with a remedy."""

import math
import re
import unicodedata
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field

from gpuvs.files.sheets import units
from gpuvs.files.sheets.grid import Exact
from gpuvs.files.sheets.units import DOLLARS

_MAX_LENGTH = 80
_PARTS = re.compile(
    r"(?P<before>[^\d.,+-]*)(?P<sign>[-+]?)(?P<digits>[.,]?\d(?:[\d.,]|[ '’](?=\d))*)"
    r"(?P<exponent>[eE][-+]?\d+)?(?P<after>\D*)",
    re.ASCII,
)
#: What most cells hold.
_PLAIN = re.compile(r"\d{1,20}(\.\d{1,20})?", re.ASCII)
_EITHER = re.compile(r"[1-9]\d{0,2}([.,])\d{3}")
_GROUPED = {
    # The decimal mark, and the numbers that may be written with it. Lakhs come in twos.
    ".": re.compile(r"(\d*|[1-9]\d{0,2}([, '’]\d{3})+|[1-9]\d?(,\d\d)+,\d{3})(\.\d*)?"),
    ",": re.compile(r"(\d*|[1-9]\d{0,2}([. '’]\d{3})+)(,\d*)?"),
}


@dataclass(frozen=True)
class MoneyCell:
    """A price as a cell, its format and its column's title state it."""

    amount: float
    currency: str | None = None
    per_gpu: bool = False
    span: str | None = None
    """A key of `units.HOURS`."""
    words: tuple[str, ...] = field(default=(), compare=False)

    def in_unit(self, unit: str) -> "MoneyCell":
        """With what more words say of it. Raises `ValueError` if they are unclear or clash."""
        words = (*self.words, *units.words(unit))
        spans = {span for word in words if (span := units.span(word))}
        rest = {word for word in words if not (units.span(word) or word in units.JOINING)}
        currencies = {units.currency_code(word) for word in rest}
        if "$" in rest and currencies & units.DOLLAR_SIGNED:
            currencies.discard(DOLLARS)
        if None in currencies or len(currencies) > 1 or len(spans) > 1:
            raise ValueError(
                f"found {self.amount:g} with {' '.join(words).lower()!r:.60}; write the price "
                "of one hour in one currency, as $2.49, and title or format it with nothing else"
            )
        currency = None if rest == {"$"} else next(iter(currencies), None)
        return MoneyCell(self.amount, currency, "GPU" in words, next(iter(spans), None), words)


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


def number(cell: str, mark: str | None, unit: str = "", own: Collection[str] = ()) -> float:
    """`mark` is the sheet's decimal mark; if empty, a point is trusted and a comma is not.

    `unit` is from the column's title, and `own` holds the words for the field's own unit.
    """
    value, words = _split(cell, mark)
    if not (words or unit or _shown(cell)):
        return value
    around = units.words(f"{unit} {_shown(cell)}")
    odd = [word for word in words if units.currency_code(word) != DOLLARS]
    odd += filter(units.alters, around)
    if any(word not in own for word in odd):
        found = f"{cell!r:.60} ({' '.join(around).lower()})" if around else f"{cell!r:.60}"
        raise ValueError(f"found {found}; write the number alone, and money in US dollars")
    return value


def money(cell: str, mark: str | None, unit: str = "") -> MoneyCell:
    """A price such as `$2.49/hr`, in a column whose title may add a `unit`."""
    amount, words = _split(cell, mark)
    return MoneyCell(amount, words=tuple(words)).in_unit(f"{unit} {_shown(cell)}")


def _shown(cell: str) -> str:
    return cell.shown if isinstance(cell, Exact) else ""


def _split(cell: str, mark: str | None) -> tuple[float, list[str]]:
    """The number in a cell, and the words around it."""
    if _PLAIN.fullmatch(cell) and not _EITHER.fullmatch(cell):
        return float(cell), []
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
            # Accountants write a negative number in brackets, and `#DIV/0!` is an error.
            if math.isfinite(value) and not set("()#") & set(cell):
                return value, units.words(f"{parts['before']} {parts['after']}")
    raise ValueError(f"found {cell!r:.60}; write one number, such as 2.49")


def _tidy(cell: str) -> str:
    # A leading apostrophe is how a spreadsheet marks a number that is kept as text.
    text = cell if len(cell) <= _MAX_LENGTH else ""
    return unicodedata.normalize("NFKC", text).replace("−", "-").lstrip("'")
