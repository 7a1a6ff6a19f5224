"""Numbers, money and dates as pages print them. Halves round up."""

from collections.abc import Iterable
from datetime import date
from decimal import ROUND_HALF_UP, Context, Decimal
from functools import lru_cache
from math import floor, log10

from markupsafe import Markup

from gpuvs.files.period import first_day
from gpuvs.pages.jinja.escaping import as_markup, escape

# Not the calendar module's, which follow the machine's locale.
_MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)
_WORDS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_WIDE = Context(prec=60, rounding=ROUND_HALF_UP)


def _fixed(value: float, places: int) -> str:
    if places >= 0 and abs(scaled := value * 10**places) < 1e6 and abs(scaled % 1 - 0.5) > 1e-4:
        # Far from a half, every way of rounding agrees, and this one is the quickest.
        return f"{value:,.{places}f}"
    # Twelve digits drop binary noise first: the mean of 1.79 and 1.80 must count as 1.795.
    exact = Decimal(f"{value:.12g}")
    return f"{exact.quantize(Decimal(1).scaleb(-places), context=_WIDE):,f}"


def _places(value: float, digits: int) -> int:
    return digits - 1 - floor(log10(abs(value))) if value else 0


def _trimmed(text: str) -> str:
    return text.rstrip("0").rstrip(".") if "." in text else text


@lru_cache(maxsize=20_000)
def number(value: float, digits: int = 3) -> Markup:
    """At least `digits` significant digits, and every digit before the point."""
    return as_markup(_trimmed(_fixed(value, max(0, _places(value, digits)))))


@lru_cache(maxsize=20_000)
def roughly(value: float) -> Markup:
    """Two significant digits, for estimates."""
    return as_markup(_trimmed(_fixed(value, _places(value, 2))))


@lru_cache(maxsize=20_000)
def exactly(value: float) -> Markup:
    """As a datasheet would print it."""
    return number(value, 6 if value >= 10 else 4)


def usd(value: float) -> Markup:
    """Cents under $100, with two significant digits under 10 cents."""
    places = 0 if value >= 99.995 else max(2, _places(value, 2))
    return as_markup(f"${_fixed(value, places)}")


def whole_usd(value: float) -> Markup:
    return as_markup(f"${_fixed(value, 0)}") if value >= 10 else usd(value)


def times(ratio: float) -> Markup:
    """2.1×. Small leads keep a second decimal, so that 1.14 is not told as 1.1."""
    return as_markup(f"{_fixed(ratio, 0 if ratio >= 9.95 else 1 if ratio >= 1.495 else 2)}×")


def percent(share: float) -> Markup:
    return as_markup(f"{_fixed(share * 100, 0)}%")


def rough_percent(share: float) -> Markup:
    """To the nearest five points, for estimates."""
    return percent(max(1, round(share * 20)) / 20)


def word(count: int) -> Markup:
    return as_markup(_WORDS[count] if count < len(_WORDS) else f"{count:,}")


@lru_cache(maxsize=5000, typed=True)
def plural(count: int, noun: str) -> Markup:
    return as_markup(f"{count:,} {escape(noun)}{'' if count == 1 else 's'}")


@lru_cache(maxsize=5000)
def day(when: date | str) -> Markup:
    """A date, or a month or year where the source gives no more."""
    text = str(when)
    start = first_day(text)
    parts = [str(start.year), _MONTHS[start.month - 1], str(start.day)]
    return as_markup(" ".join(reversed(parts[: text.count("-") + 1])))


def listing(items: Iterable[str], last: str = "and") -> Markup:
    """a, b and c. A comma keeps items apart that hold the same conjunction themselves."""
    *rest, final = [item if isinstance(item, Markup) else escape(item) for item in items]
    if not rest:
        return final
    comma = "," if any(f" {last} " in item for item in (*rest, final)) else ""
    return as_markup(f"{', '.join(rest)}{comma} {last} {final}")


def sentence_case(text: str) -> Markup:
    safe = str(text if isinstance(text, Markup) else escape(text)).lstrip()
    return as_markup(safe[:1].upper() + safe[1:])


def mid_sentence(text: str) -> Markup:
    """A label inside a sentence: "Memory" loses its capital, "FP32 vector" keeps its own."""
    first = text.split(" ", 1)[0]
    return escape(text[:1].lower() + text[1:] if first[1:].islower() else text)


def rule(header: str) -> Markup:
    """The line under a table's header: the first column to the left, the rest to the right."""
    return as_markup("|---|" + "--:|" * (header.count("|") - 2))
