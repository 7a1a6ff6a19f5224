"""One line of the accuracy report."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Score:
    """One statistic of one quantity, for our formula and for the simple rule that it replaces."""

    quantity: str
    """An id, such as `weights` or `generation-ratio`."""
    statistic: Literal["median", "p90", "worst", "false-fits", "coverage"]
    unit: Literal["%", "GiB", "cases"]
    cases: int
    value: float
    simple_rule: float | None
    target: float | None
    """An upper limit; for `coverage`, the share to come near."""
    met: bool | None
