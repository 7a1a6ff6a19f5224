"""A date that a source gives only roughly."""

import re
from datetime import date
from typing import Annotated

from pydantic import AfterValidator

_PERIOD = re.compile(r"\d{4}(-\d\d(-\d\d)?)?")


def first_day(period: str) -> date:
    """The day on which a `Period` starts."""
    return date.fromisoformat(f"{period}-01-01"[:10])


def _check(text: str) -> str:
    try:
        if _PERIOD.fullmatch(text) and first_day(text):
            return text
    except ValueError:
        pass
    raise ValueError(f"{text!r} is not a date; write 2026, 2026-08 or 2026-08-22")


#: A year, a month or a day.
Period = Annotated[str, AfterValidator(_check)]
