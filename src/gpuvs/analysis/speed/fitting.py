"""Fits a formula, scales it to each card, and finds its error by leaving each card out."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from math import ceil, exp

import numpy as np

from gpuvs.analysis.speed.demand import Terms
from gpuvs.analysis.speed.figure import Speed, rounded
from gpuvs.analysis.speed.formulas import Formula, Sample, Shape, power_law
from gpuvs.analysis.speed.hardware import Floats, Hardware, Mask
from gpuvs.analysis.speed.ordering import in_order

#: The share of left-out measurements that a range is to hold.
COVERAGE = 0.8
#: Chosen, not fitted: nothing measured can say how wrong a formula is where nothing was measured.
WIDER_OUTSIDE_FIT = 1.5
WIDER_FOR_OTHER_VENDOR = 2.5
#: Fewer of a vendor's cards than this cannot show how its speed follows its specifications.
MIN_CARDS = 3
#: Two hosts with the same card differ by this much, so no range is narrower.
MIN_SPREAD = 0.05
#: Each card that is left out costs a refit. A sample of this many shows the error well enough.
_MAX_LEFT_OUT = 64


@dataclass(frozen=True)
class Observation:
    gpu: str
    series: str
    count: int
    group: str
    """Observations of one group are on one scale. Those of different groups are not compared."""
    demand: Terms
    seconds: float


@dataclass(frozen=True)
class CardFit:
    """All that an estimate needs to know of one card."""

    costs: Terms
    spread: float
    """The natural logarithm of high over mid, and of mid over low."""
    anchor: str | None
    series: str | None
    extrapolated: bool
    fitted_vendor: bool

    def speed(self, mid: float, *, unusual_job: bool = False) -> Speed:
        width = exp(self.spread * (WIDER_OUTSIDE_FIT if unusual_job else 1))
        outside = self.extrapolated or unusual_job
        return Speed(
            mid / width,
            mid,
            mid * width,
            "estimated",
            self.series,
            self.anchor,
            outside,
            self.fitted_vendor,
        )


@dataclass(frozen=True)
class Trial:
    """One measurement, against a fit that never saw its card. Errors are natural logarithms."""

    observation: Observation
    error: float
    widening: float
    rivals: tuple[tuple[Observation, float], ...]
    """The other cards' results in the same test, each with its error in that fit."""


@dataclass(frozen=True)
class SpeedFit:
    """A fitted formula, with what stands behind it."""

    id: str
    shape: str
    """`sum-of-times` or `power-law`."""
    parameters: Mapping[str, float]
    factors: Mapping[str, float]
    """By group: what the time from a card's costs is multiplied by."""
    series: tuple[str, ...]
    gpus: tuple[str, ...]
    """The cards that it was fitted on."""
    spread: float
    cards: Mapping[str, CardFit] = field(repr=False)
    hardware: Hardware = field(repr=False, compare=False)
    trials: tuple[Trial, ...] = field(repr=False)


@dataclass(frozen=True)
class _Scaled:
    formula: Formula
    anchors: Sequence[int | None]
    fitted_vendor: Mask
    extrapolated: Mask

    @property
    def widening(self) -> Floats:
        own_vendor = np.where(self.extrapolated, WIDER_OUTSIDE_FIT, 1)
        return np.where(self.fitted_vendor, own_vendor, WIDER_FOR_OTHER_VENDOR)


def fit(
    name: str, shape: Shape, hardware: Hardware, seen: Sequence[Observation]
) -> SpeedFit | None:
    """`None` where too few cards were measured to fit the formula and also to test it."""
    ids = [gpu.id for gpu in hardware.gpus]
    vendors = np.array([gpu.vendor for gpu in hardware.gpus])
    measured = np.isin(ids, [one.gpu for one in seen])
    enough = [vendor for vendor, n in Counter(vendors[measured]).items() if n >= MIN_CARDS]
    trusted = np.isin(vendors, enough)
    if (measured & trusted).sum() < len(hardware.inputs) + 2:
        return None
    groups = list(dict.fromkeys(one.group for one in seen))
    sample = Sample(
        cards=np.array([one.gpu for one in seen])[:, None] == np.array(ids),
        groups=np.array([one.group for one in seen])[:, None] == np.array(groups),
        demand=np.array([one.demand for one in seen], dtype=float),
        seconds=np.array([one.seconds for one in seen]),
    )
    trials = tuple(_trials(shape, hardware, sample, trusted, seen))
    if not trials:
        return None
    scaled = _scale(shape, hardware, sample, trusted)
    spread = spread_of(trials)
    first_series = {one.gpu: one.series for one in reversed(seen)}
    cards = {}
    for row, (anchor, widening) in enumerate(zip(scaled.anchors, scaled.widening, strict=True)):
        # Peak arithmetic rates carry over neither to another vendor nor from a guess. Bandwidth
        # does, roughly, and every card states it.
        baseless = hardware.guessed[row, 0] or (not trusted[row] and anchor is None)
        if not (baseless and shape is power_law):
            cards[ids[row]] = CardFit(
                costs=Terms(*map(rounded, scaled.formula.costs[row])),
                spread=rounded(spread * widening, 3),
                anchor=None if anchor is None else ids[anchor],
                series=None if anchor is None else first_series[ids[anchor]],
                extrapolated=bool(scaled.extrapolated[row]),
                fitted_vendor=bool(trusted[row]),
            )
    placed = np.count_nonzero(sample.groups[sample.cards @ trusted], axis=0)
    levels = zip(groups, scaled.formula.levels, placed, strict=True)
    return SpeedFit(
        id=name,
        shape=shape.__name__.replace("_", "-"),
        parameters={key: rounded(value, 3) for key, value in scaled.formula.parameters.items()},
        factors={group: rounded(exp(level)) for group, level, known in levels if known},
        series=tuple(dict.fromkeys(one.series for one in seen)),
        gpus=tuple(ids[row] for row in np.flatnonzero(measured & trusted)),
        spread=rounded(spread, 3),
        cards=cards,
        hardware=hardware,
        trials=trials,
    )


def spread_of(trials: Sequence[Trial]) -> float:
    """The error that a new card stays within, `COVERAGE` of the time."""
    cards = len({trial.observation.gpu for trial in trials})
    # A quantile of few cards understates the next card's error, hence (n + 1) / n.
    level = min(1, COVERAGE * (cards + 1) / cards)
    errors = [abs(trial.error) / trial.widening for trial in trials]
    return max(MIN_SPREAD, float(np.quantile(errors, level)))


def _scale(shape: Shape, hardware: Hardware, sample: Sample, trusted: Mask) -> _Scaled:
    """Fit the formula, then scale each card by how its nearest measured kin departs from it."""
    fitted_on = sample.only(sample.cards @ trusted)
    formula = shape(hardware, fitted_on)
    sample = sample.only(sample.groups @ fitted_on.groups.any(axis=0))
    runs = sample.cards.sum(axis=0)
    measured = runs > 0
    departure = formula.surprise(sample) @ sample.cards / np.maximum(runs, 1)

    remoteness = np.where(measured, hardware.remoteness, np.inf)
    nearest = np.where(measured, np.arange(len(runs)), remoteness.argmin(axis=1))
    anchored = np.isfinite(remoteness.min(axis=1))
    # Order is enforced for a typical run on one card. A sum of times can stray a little on others.
    exchanged = sample.demand[:, Terms._fields.index("link")]
    typical = sample.demand[exchanged == exchanged.min()]
    plain = -np.log(formula.costs @ np.median(typical, axis=0))
    levels = in_order(
        plain + np.where(anchored, departure[nearest], 0),
        hardware.no_worse,
        fixed=np.zeros_like(measured),
        tiers=(measured, anchored & ~measured, ~anchored),
    )
    span = hardware.rates[measured & trusted]
    outside = (hardware.rates < span.min(axis=0)) | (hardware.rates > span.max(axis=0))
    costs = formula.costs * np.exp(plain - levels)[:, None]
    return _Scaled(
        Formula(costs, formula.levels, formula.parameters),
        anchors=[int(row) if kin else None for row, kin in zip(nearest, anchored, strict=True)],
        fitted_vendor=trusted,
        extrapolated=~trusted | ~anchored | (~measured & (outside | hardware.guessed).any(axis=1)),
    )


def _trials(
    shape: Shape, hardware: Hardware, sample: Sample, trusted: Mask, seen: Sequence[Observation]
) -> Iterator[Trial]:
    fitted = sample.cards @ trusted
    tests: dict[tuple[str, int], list[int]] = {}
    for row in np.flatnonzero(fitted).tolist():
        tests.setdefault((seen[row].series, seen[row].count), []).append(row)
    tested = np.flatnonzero(sample.cards[fitted].any(axis=0))
    for card in tested[:: ceil(len(tested) / _MAX_LEFT_OUT)]:
        own = sample.cards[:, card]
        scaled = _scale(shape, hardware, sample.only(~own), trusted)
        errors = scaled.formula.surprise(sample).tolist()
        widening = float(scaled.widening[card])
        # A group that held this card alone has lost its scale with it.
        placed = sample.groups @ sample.groups[fitted & ~own].any(axis=0)
        for row in np.flatnonzero(own & placed).tolist():
            rows = tests[seen[row].series, seen[row].count]
            rivals = tuple((seen[other], errors[other]) for other in rows if other != row)
            yield Trial(seen[row], errors[row], widening, rivals)
