"""A speed with its range, and the ratio of two."""

from dataclasses import dataclass
from math import exp, hypot, log
from typing import Literal, NamedTuple


@dataclass(frozen=True, slots=True)
class Speed:
    """Higher is better. A range is meant to hold four measurements in five."""

    low: float
    mid: float
    high: float
    basis: Literal["measured", "estimated"]
    series: str | None = None
    """The series that it was measured in, or that `anchor` was."""
    anchor: str | None = None
    """The card that an estimate was scaled from: itself, if it was measured in another test.

    A site that shows a selection of the cards may not hold it.
    """
    extrapolated: bool = False
    """The card or the job lies outside what was measured, so the range is wider."""
    fitted_vendor: bool = True
    """False where the formula was fitted on other vendors' cards. No pick may rest on it."""

    @property
    def card_was_measured(self) -> bool:
        """In this kind of work, if not in this very job."""
        return self.basis == "measured"

    @classmethod
    def measured(cls, value: float, series: str) -> "Speed":
        return cls(value, value, value, "measured", series)


class JobSpeeds(NamedTuple):
    """Tokens a second. Each is `None` where it does not apply, or no honest figure exists."""

    generation: Speed | None = None
    """For each user, once the context is full."""
    throughput: Speed | None = None
    """Output for all users together, where each request is half prompt."""
    prompt: Speed | None = None
    training: Speed | None = None
    """Over all the cards."""


class Ratio(NamedTuple):
    """One figure over another, with the range that should hold four measurements in five."""

    low: float
    mid: float
    high: float

    def inverse(self) -> "Ratio":
        return Ratio(1 / self.high, 1 / self.mid, 1 / self.low)

    def times(self, factor: float) -> "Ratio":
        return Ratio(self.low * factor, self.mid * factor, self.high * factor)


def ratio(a: Speed, b: Speed) -> tuple[float, float, float]:
    """The low, middle and high of `a` over `b`, taking their errors to be independent."""
    swapped = (a.mid, a.high) > (b.mid, b.high)
    slower, faster = (b, a) if swapped else (a, b)
    mid = faster.mid / slower.mid
    width = exp(hypot(log(slower.high / slower.mid), log(faster.high / faster.mid)))
    # 1 / (1 / x) is not always x, but it is for an x that is itself a reciprocal.
    high = 1 / (mid / width)
    low = 1 / high if mid == 1 else 1 / (mid * width)
    return (1 / high, 1 / (1 / mid), 1 / low) if swapped else (low, 1 / mid, high)


def rounded(value: float, digits: int = 6) -> float:
    """To significant digits, so that noise in the linear algebra never reaches a page."""
    return float(f"{value:.{digits}g}")
