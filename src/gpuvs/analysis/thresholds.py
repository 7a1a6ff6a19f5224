"""The margins that picks must clear. A site can change them under `thresholds` in mkdocs.yml."""

from typing import Annotated

from pydantic import Field

from gpuvs.catalogue.records.fields import Strict

_Margin = Annotated[float, Field(ge=1, le=10)]


class Thresholds(Strict):
    too_close: _Margin = 1.10
    """Repeats of one benchmark on different hosts differ by about this ratio."""
    better_value: _Margin = 1.10
    """How many times as much the same work must cost on the other card."""
    usable_tokens_per_s: Annotated[float, Field(ge=0, le=10_000)] = 10
    """Chosen: a user who gets fewer waits for the words, and far longer for a reasoning model."""
    min_providers: Annotated[int, Field(ge=1)] = 3
    """Fewer offers than this are too few for their median to stand for a market."""
    offer_max_age_days: Annotated[int, Field(ge=0, le=36_500)] = 30
    """An offer that goes unconfirmed for longer leaves the statistics."""
    purchase_max_age_months: Annotated[int, Field(ge=0, le=1200)] = 12
    max_cards_to_buy: Annotated[int, Field(ge=1)] = 2
    """More cards than this need a server, which `host_usd` does not cover."""
    host_usd: Annotated[float, Field(ge=0, le=1e7)] = 1000
    """An assumption, stated on pages: the computer that bought cards go into."""
    usd_per_kwh: Annotated[float, Field(ge=0, le=100)] = 0.20
    """An assumption, stated on pages. The calculator takes the reader's own tariff."""
