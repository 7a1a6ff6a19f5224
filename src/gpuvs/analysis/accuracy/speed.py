"""How far each speed formula is from cards that it was not fitted on."""

from collections.abc import Iterator, Mapping
from math import expm1, log
from typing import Literal

import numpy as np

from gpuvs.analysis.accuracy.score import Score
from gpuvs.analysis.speed import Speeds
from gpuvs.analysis.speed.fitting import COVERAGE, SpeedFit, spread_of
from gpuvs.analysis.speed.jobs import GENERATION, TRAINING

_QUANTILES: Mapping[Literal["median", "p90"], float] = {"median": 0.5, "p90": 0.9}
#: The project's limits on the error of a ratio, in per cent.
_TARGETS = {
    (GENERATION, "median"): 12,
    (GENERATION, "p90"): 40,
    (TRAINING, "median"): 20,
    (TRAINING, "p90"): 50,
}
#: "About 80%", in points. With some fifteen cards to a fit, one card is seven.
_COVERAGE_TOLERANCE = 10


def speed_scores(speeds: Speeds) -> list[Score]:
    """For each formula in `speeds.fits`: `<id>-ratio` and `<id>-range`."""
    fits = speeds.fits.values()
    return [score for fit in fits for score in (*_ratios(fit), *_coverage(fit))]


def _ratios(fit: SpeedFit) -> Iterator[Score]:
    """A left-out card against each other card of a test. The simple rule is the first input."""
    gpus, rates = fit.hardware.gpus, fit.hardware.rates
    figure = {gpu.id: float(row[0]) for gpu, row in zip(gpus, rates, strict=True)}
    ours, simple = [], []
    for trial in fit.trials:
        own = trial.observation
        for rival, error in trial.rivals:
            ours.append(expm1(abs(trial.error - error)))
            on_paper, measured = figure[own.gpu] / figure[rival.gpu], rival.seconds / own.seconds
            simple.append(expm1(abs(log(on_paper / measured))))
    for statistic, level in _QUANTILES.items() if ours else ():
        value, rule = (round(100 * float(np.quantile(one, level)), 1) for one in (ours, simple))
        target = _TARGETS.get((fit.id, statistic))
        met = None if target is None else value <= target
        yield Score(f"{fit.id}-ratio", statistic, "%", len(ours), value, rule, target, met)


def _coverage(fit: SpeedFit) -> Iterator[Score]:
    """Each card's range comes from the errors of the other cards alone."""
    held = []
    for gpu in fit.gpus:
        if others := [trial for trial in fit.trials if trial.observation.gpu != gpu]:
            spread = spread_of(others)
            own = [trial for trial in fit.trials if trial.observation.gpu == gpu]
            held += [abs(trial.error) <= spread * trial.widening for trial in own]
    if held:
        share, target = round(100 * sum(held) / len(held), 1), 100 * COVERAGE
        met = abs(share - target) <= _COVERAGE_TOLERANCE
        yield Score(f"{fit.id}-range", "coverage", "%", len(held), share, None, target, met)
