"""Scores offloading, unlike cards and image models on the runs in data/validation/."""

from collections.abc import Iterator

import numpy as np

from gpuvs.analysis.accuracy.score import Score
from gpuvs.analysis.sizing.engines import engine_for
from gpuvs.analysis.speed.offload import Phase, PlacedSpeeds, fitted, setup_of
from gpuvs.catalogue.catalogue import Catalogue
from gpuvs.catalogue.plan import any_plan
from gpuvs.catalogue.records.measurement import Measurement

#: For the median and the 90th percentile of the error, in per cent.
_GENERATION_TARGETS = 20, 50


def offload_scores(placed: PlacedSpeeds) -> list[Score]:
    """RAM's costs are fitted again without each source. The cards' own speeds are not."""
    return [score for phase in ("generation", "prompt") for score in _speed_scores(placed, phase)]


def outcome_scores(catalogue: Catalogue) -> list[Score]:
    """Runs of image models and with offloading, against the outcome that they are given."""
    whole = catalogue.whole

    def fit(row: Measurement) -> str:
        return engine_for(any_plan(whole, row.job)).place(setup_of(whole, row))[1].fit

    images = [
        row
        for row in whole.measurements
        if (model := whole.image_models.get(row.model))
        and row.setup in (*model.setups, *model.lora)
    ]
    ran = {
        "image-runs": [row for row in images if row.quantity == "ran"],
        "offloaded-runs": [row for row in whole.measurements if row.quantity.endswith("-speed")],
    }
    scores = [
        Score(name, "false-refusals", "cases", len(rows), wrong, None, 0, wrong == 0)
        for name, rows in ran.items()
        if rows
        for wrong in [sum(fit(row) == "too-big" for row in rows)]
    ]
    if failed := [row for row in images if row.quantity == "out-of-memory"]:
        wrong = sum(fit(row) == "fits" for row in failed)
        scores.append(
            Score("image-runs", "false-fits", "cases", len(failed), wrong, None, 0, not wrong)
        )
    return scores


def _speed_scores(placed: PlacedSpeeds, phase: Phase) -> Iterator[Score]:
    runs = placed.runs(phase)
    errors: dict[str, list[tuple[float, bool]]] = {"offloaded": [], "unlike-cards": []}
    for source in dict.fromkeys(run.row.url for run in runs):
        costs = fitted([run for run in runs if run.row.url != source])
        for run in (run for run in runs if run.row.url == source):
            offloaded = any(run.times.in_ram)
            if costs or not offloaded:
                speed, measured = (
                    placed.estimate(phase, run.times, costs or (0, 0)),
                    1 / run.seconds,
                )
                error = max(speed.mid / measured, measured / speed.mid) - 1
                held = speed.low <= measured <= speed.high
                errors["offloaded" if offloaded else "unlike-cards"].append((100 * error, held))
    for kind, found in errors.items():
        if not found:
            continue
        name, cases = f"{kind}-{phase}", len(found)
        targeted = (kind, phase) == ("offloaded", "generation")
        median, p90 = map(float, np.percentile([error for error, _ in found], (50, 90)))
        low, high = _GENERATION_TARGETS if targeted else (None, None)
        yield Score(name, "median", "%", cases, median, None, low, median <= low if low else None)
        yield Score(name, "p90", "%", cases, p90, None, high, p90 <= high if high else None)
        yield Score(
            name,
            "coverage",
            "%",
            cases,
            100 * sum(held for _, held in found) / cases,
            None,
            None,
            None,
        )
