"""Money in a site's unit. theme/js/format.js prints it alike."""

from functools import cached_property, lru_cache

from markupsafe import Markup

from gpuvs.catalogue.records.currency import USD, Currency
from gpuvs.pages.jinja.escaping import escape
from gpuvs.pages.jinja.formatting import usd, whole_usd


class Money:
    def __init__(self, currency: Currency) -> None:
        self._currency = currency
        self.exact = lru_cache(maxsize=20_000)(self._exact)
        self.whole = lru_cache(maxsize=20_000)(self._whole)

    @cached_property
    def symbol(self) -> str:
        """NZ$ or €, and otherwise the unit as it is written."""
        if self._currency == USD:
            return "$"
        from babel.numbers import get_currency_symbol

        return get_currency_symbol(self._currency.code, "en")

    @property
    def name(self) -> str:
        return "US dollars" if self._currency == USD else self._currency.code

    @property
    def is_word(self) -> bool:
        return self.symbol == self._currency.code

    def us_dollars(self, usd: float) -> Markup:
        """For a figure that is stated in dollars, whatever the site's unit."""
        return whole_usd(usd) if self._currency == USD else Markup(f"US{whole_usd(usd)}")

    def _whole(self, amount: float) -> Markup:
        return self._in_unit(whole_usd(self._currency.from_usd(amount)))

    def _exact(self, amount: float) -> Markup:
        return self._in_unit(usd(self._currency.from_usd(amount)))

    def _in_unit(self, dollars: Markup) -> Markup:
        """A sign stands before the number, and a word after it."""
        if self.is_word:
            return Markup(f"{dollars[1:].removesuffix('.00')} {escape(self.symbol)}")
        return Markup(f"{self.symbol}{dollars[1:]}")
