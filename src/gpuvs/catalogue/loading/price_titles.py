"""What a price sheet says in words: in its columns' titles, above its table and in GPUs' names."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from gpuvs.catalogue.names import Names
from gpuvs.files.sheets import Column, SheetLayout, units
from gpuvs.files.sheets.header import letters

_BILLING = {
    "on-demand": r"on[ _-]?demand|pay[ _-]as[ _-]you[ _-]go|payg",
    "spot": r"spot|pre-?emptible|interruptible",
    "reserved": r"reserved|committed",
    "community": r"community(?: cloud)?",
    "marketplace": r"marketplace",
    "serverless": r"serverless",
}
_KINDS = {
    kind: re.compile(rf"(?<![a-z])(?:{words})(?![a-z])", re.IGNORECASE)
    for kind, words in _BILLING.items()
}
_TERM = re.compile(r"(?<!\d)(\d\d?)[ _-]?(y|yr|year|mo|month)s?(?![a-z])", re.IGNORECASE)
_PRICE_WORDS = frozenset({"PRICE", "PRICES", "COST", "RATE", "RENT", "RENTAL"})
_COUNT = re.compile(
    r"(?P<before>[1-9]\d{0,3}) ?[x×*] ?(?P<name>.+)"
    r"|(?P<first>.+?)(?: \(?[x*]|\s?\(?×) ?(?P<after>[1-9]\d{0,3})\)?"
    r"|(?P<second>.+?) \((?P<bracketed>[1-9]\d{0,3}) ?[x×]\)",
    re.IGNORECASE,
)
_MAX_CAPTION_LENGTH = 500
#: How often a list is updated or billed says nothing of its prices.
_HOW_OFTEN = re.compile(
    r"\b(?:once|twice|times|updated|reviewed|billed|billing|charged|metered|invoiced)"
    r" (?:by the |per |a )?\w+|per-\w+ billing",
    re.IGNORECASE,
)
#: A span counts only after a word for prices, with no figure but a year in between.
#: So "GB/s" and a quota of "500 hours per month" do not.
_PER = re.compile(
    r"(?:^|[$€£]|\b(?:price|rate|cost|rent|usd|eur|gbp|dollar|euro)s?\b"
    r"(?:(?!\b(?!20\d\d\b)\d)[^\n;/]){0,40}?) ?"
    r"(?:\bper[ -]|/ ?)(?:gpu[ /-](?:per )?)?([a-z]+)\b"
    r"|\b(hourly)\b"
    r"|\b(monthly|weekly|yearly|annual|daily) (?:gpu )?(?:prices|rates?|costs?|rents?)\b",
    re.IGNORECASE | re.MULTILINE,
)
#: Only beside a word for prices, since "all rights reserved" and a community college are no offers.
_DISCOUNT = re.compile(
    rf"\b(?:{_BILLING['spot']})\b|^reserved$|\b(?:reserved|community|serverless|marketplace) "
    r"(?:cloud |gpu )?(?:pric|rate|instance)",
    re.IGNORECASE | re.MULTILINE,
)
#: Names a discount only to say that the prices are not such.
_DENIAL = re.compile(
    r"\b(?:no|not|without|except|excluding|excludes) \w+(?: or \w+)?"
    r"|\w+ (?:prices |rates )?(?:are |is )?(?:not included|not listed|not shown|excluded)",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Heading:
    """What the text around a table says of all its prices, where that is not the usual."""

    currencies: tuple[str, ...] = ()
    span: str | None = None
    billing: str | None = None
    in_cents: bool = False

    @classmethod
    def of(cls, captions: Sequence[str], *, billed: bool) -> "Heading":
        """`billed`: some rows state their billing, so a discount in the text is not for all."""
        whole = "\n".join(caption[:_MAX_CAPTION_LENGTH] for caption in captions)
        currencies = units.currencies_in(whole)
        if "$" in whole and currencies & units.DOLLAR_SIGNED:
            currencies.discard(units.DOLLARS)
        found = _PER.findall(_HOW_OFTEN.sub("", whole))
        spans = {span for parts in found if (span := units.span("".join(parts).upper()))}
        discount = None if billed else _DISCOUNT.search(_DENIAL.sub("", whole))
        return cls(
            currencies=() if currencies == {units.DOLLARS} else tuple(sorted(currencies)),
            span=None if units.HOUR in spans else min(spans, default=None),
            billing=discount[0].split()[0].lower() if discount else None,
            in_cents=bool(re.search(r"\bcents\b", whole, re.IGNORECASE)),
        )


def price_layout(names: Names) -> SheetLayout:
    return SheetLayout(understands=partial(_price_column, names=names))


def billing_kind(cell: object) -> object:
    """The catalogue's word for a kind of billing that clouds also call otherwise."""
    kinds = (kind for kind, words in _KINDS.items() if words.fullmatch(str(cell)))
    return next(kinds, cell)


def counted(name: str, names: Names) -> tuple[int | None, str]:
    """The count and the GPU in a name such as `2x A100 (40GB)`."""
    if not (found := _COUNT.fullmatch(name)) or names.match(name):
        return None, name
    count = found["before"] or found["after"] or found["bracketed"]
    return int(count), found["name"] or found["first"] or found["second"]


def _price_column(title: str, names: Names) -> Column | None:
    """Reads titles such as `USD/hour`, `Spot price` and `H100 SXM (EUR)`."""
    implies: dict[str, object] = {}
    rest = title
    for kind, words in _KINDS.items():
        if "billing" not in implies and words.search(rest):
            implies["billing"], rest = kind, words.sub(" ", rest)
    if implies.get("billing") == "reserved" and (term := _TERM.search(rest)):
        implies["term_months"] = int(term[1]) * (12 if letters(term[2])[0] == "y" else 1)
        rest = _TERM.sub(" ", rest)
    words_left = units.words(rest)
    unit = []
    while words_left and (units.is_unit(words_left[-1]) or words_left[-1] in _PRICE_WORDS):
        unit.append(words_left.pop())
    if words_left:
        gpu = " ".join(words_left)
        if not names.match(counted(gpu, names)[1]):
            return None
        implies["gpu"] = gpu
    priced = any(word in _PRICE_WORDS or units.currency_code(word) for word in unit)
    if not (implies or priced):
        return None
    kept = " ".join(word for word in reversed(unit) if word not in _PRICE_WORDS)
    return Column(title, "price", kept, tuple(implies.items()))
