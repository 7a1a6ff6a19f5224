"""A speed with its range, and the ratio of two."""

from math import exp, hypot, log
from typing import Literal, NamedTuple

#: The share of other people's measurements that a range should hold.
COVERAGE = 0.8
#: Half of such a range, in standard deviations.
DEVIATIONS = 1.2816


class Speed(NamedTuple):
    """Higher is better. A range is meant to hold four measurements in five."""

    low: float
    mid: float
    high: float
    basis: Literal["measured", "estimated"] = "estimated"
    """`measured` where a series that decides the workload ran this very job."""
    card_was_measured: bool = False
    """In this kind of work, if not in this very job."""
    vendor_was_measured: bool = True
    series: str | None = None
    """The series that fixed its ratio to other cards' speeds."""
    formula: str = ""
    gpu: str = ""
    """With `formula`, where `Speeds.ratio` finds the covariance."""

    def scaled(self, factor: float) -> "Speed":
        """By a factor that is the same for every card, and so leaves their ratios alone."""
        ends = factor * self.low, factor * self.mid, factor * self.high
        measured = self.card_was_measured, self.vendor_was_measured
        return Speed(*ends, "estimated", *measured, self.series, self.formula, self.gpu)

    def widened(self, spread: float) -> "Speed":
        """By an error of this set-up's own, given as the logarithm of its high over its middle."""
        width = exp(hypot(log(self.high / self.mid), spread))
        measured = self.card_was_measured, self.vendor_was_measured
        return Speed(self.mid / width, self.mid, self.mid * width, "estimated", *measured)


class Wait(NamedTuple):
    """Seconds, with the range that should hold four measurements in five."""

    low: float
    mid: float
    high: float


class JobSpeeds(NamedTuple):
    """Tokens a second. Each is `None` where it does not apply, or no honest figure exists."""

    generation: Speed | None = None
    """For each user, with the pauses for other users' prompts."""
    throughput: Speed | None = None
    """Output for all users together, over whole requests."""
    prompt: Speed | None = None
    """Reading one prompt of the job's length, or else one that fills the context."""
    training: Speed | None = None
    """Over all the cards."""
    decoding: Speed | None = None
    """`generation`, were there no prompts to read."""
    ttft: Wait | None = None
    """The time to a request's first token."""


class Ratio(NamedTuple):
    """One figure over another, with the range that should hold four measurements in five."""

    low: float
    mid: float
    high: float

    @classmethod
    def of(cls, one: float, other: float, width: float) -> "Ratio":
        """Swapping the two gives exactly the inverse. `width` is the high over the middle."""
        # 1 / (1 / x) is not always x, but it is for an x that is itself a reciprocal.
        mid = max(one, other) / min(one, other)
        high = 1 / (mid / width)
        low = 1 / high if mid == 1 else 1 / (mid * width)
        behind = cls(low, 1 / mid, high)
        return behind.inverse() if one > other else behind

    def inverse(self) -> "Ratio":
        return Ratio(1 / self.high, 1 / self.mid, 1 / self.low)

    def times(self, factor: float) -> "Ratio":
        return Ratio(self.low * factor, self.mid * factor, self.high * factor)


def rounded(value: float, digits: int = 6) -> float:
    """To significant digits, so that noise in the linear algebra never reaches a page."""
    return float(f"{value:.{digits}g}")
