"""The words around a figure that say what it means: its currency, span of time and scale."""

import re
import unicodedata

DOLLARS = "USD"
HOUR = "hour"
#: A month is a twelfth of a year, as clouds count it.
HOURS = {
    "second": 1 / 3600,
    "minute": 1 / 60,
    HOUR: 1,
    "day": 24,
    "week": 168,
    "month": 730,
    "year": 8760,
}
#: Other currencies that are written with a bare dollar sign.
DOLLAR_SIGNED = frozenset({"AUD", "CAD", "HKD", "MXN", "NZD", "SGD", "TWD"})

#: Words that make a price other than the ordinary one.
BILLING_WORDS = frozenset(
    {"SPOT", "PREEMPTIBLE", "INTERRUPTIBLE", "RESERVED", "SERVERLESS", "COMMUNITY", "MARKETPLACE"}
)

_SPANS = {
    word: span
    for span, words in {
        "second": "S SEC SECS SECOND SECONDS",
        "minute": "MIN MINS MINUTE MINUTES",
        HOUR: "H HR HRS HOUR HOURS HOURLY",
        "day": "D DAY DAYS DAILY",
        "week": "WK WEEK WEEKS WEEKLY",
        "month": "MO MON MTH MONTH MONTHS MONTHLY",
        "year": "YR YEAR YEARS YEARLY ANNUAL ANNUM",
    }.items()
    for word in words.split()
}
_NAMED = {
    word: code
    for code, words in {
        DOLLARS: "$ US$ $US DOLLAR DOLLARS",
        "EUR": "€ EURO EUROS",
        "GBP": "£ POUNDS STERLING",
        "PLN": "ZŁ ZLOTY ZŁOTY",
        "CZK": "KČ",
        "HUF": "FT",
        "RUB": "₽ РУБ",
        "INR": "₹ RS RUPEES",
        "CNY": "元 RMB YUAN",
        "JPY": "円 YEN",
        "KR": "KR",
        "CHF": "FR FRANCS",
    }.items()
    for word in words.split()
}
#: Among other words, where "GPU" and "ALL" are no currencies, only these codes count.
_COMMON_CODES = {
    *_NAMED.values(),
    *DOLLAR_SIGNED,
    *("AED", "BRL", "DKK", "IDR", "ILS", "ISK", "KRW", "MYR", "NOK", "RON", "SAR", "SEK"),
    *("THB", "TRY", "UAH", "VND", "ZAR"),
}
_NOT_CURRENCIES = frozenset({"GPU", "PER", "VAT", *_SPANS})
_SCALES = frozenset({"K", "THOUSAND", "THOUSANDS", "CENT", "CENTS", "MB", "MIB", "TB", "TIB"})
#: Links, sums such as an exchange rate (but not years), and the currency before a conversion.
_ASIDES = re.compile(
    r"https?://\S+|\b[Ff]rom \S+|[$€£] ?\d[\d.,]*"
    r"|(?<![\d.,/-])(?!20\d\d\b)\d[\d.,]* ?(?:[$€£]|[A-Z]{3}\b)"
)
#: Words of a unit that name neither a currency nor a span.
JOINING = frozenset({"PER", "A", "AN", "IN", "GPU"})


def words(text: str) -> list[str]:
    return re.sub(r"(?<=\w)-(?=\w)|[/.,;:_()\[\]]", " ", text).upper().split()


def span(word: str) -> str | None:
    """The key of `HOURS` that a word means."""
    return _SPANS.get(word)


def currency_code(word: str) -> str | None:
    """The code of a currency's sign or name, if it is one. Any three letters may be a code."""
    word = word.upper()
    if word in _NAMED:
        return _NAMED[word]
    sign = any(unicodedata.category(character) == "Sc" for character in word)
    code = re.fullmatch(r"[A-Z]{3}", word) and word not in _NOT_CURRENCIES
    return word if sign or code else None


def unit_name(text: str) -> str:
    """One spelling for each currency or other unit: a code in capitals, a word in lower case."""
    name = unicodedata.normalize("NFKC", text).removesuffix(".")
    return currency_code(name) or (name.upper() if len(name) < 3 else name.lower())


def is_own_unit(text: str) -> bool:
    """Whether it names something other than money, as `SU` or `credits` does."""
    from babel.numbers import is_currency

    money = (word in _NAMED or word in _SCALES or is_currency(word) for word in words(text))
    return text.replace(" ", "").isalpha() and not any(money)


def currencies_in(text: str) -> set[str]:
    """Those that a title or a sentence gives prices in. "Sterling's lab" and "try" name none."""
    text = _ASIDES.sub(" ", text)
    codes = set(re.findall(r"\b[A-Z]{3}\b", text)) & _COMMON_CODES
    signs = re.findall(r"[A-Z]*\$|[^\w\s]", text)
    names = re.findall(r"(?:\bIN (?:US )?|[(\[])(\w+)", text.upper())
    names += [word for word in words(text) if not word.isascii() or word in ("EUR", DOLLARS)]
    codes |= {_NAMED.get(name, name) for name in names if name in _NAMED or name in _COMMON_CODES}
    return codes | {code for sign in signs if (code := currency_code(sign))}


def is_unit(word: str) -> bool:
    """Whether a word may be part of a price's unit, such as `EUR per GPU-hour`."""
    return word in JOINING or word in _SPANS or word in _NAMED or bool(currencies_in(word))


def alters(word: str) -> bool:
    """Whether a word makes a number other than a plain one, or than dollars an hour."""
    foreign = is_unit(word) and currency_code(word) not in (None, DOLLARS)
    return foreign or word in _SCALES or (len(word) > 1 and span(word) not in (None, HOUR))
