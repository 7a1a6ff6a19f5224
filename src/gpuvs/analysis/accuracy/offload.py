"""Scores offloading, unlike cards and image models on the runs in data/validation/."""

from collections.abc import Iterator

import numpy as np

from gpuvs.analysis.accuracy.score import QUANTILES, Score
from gpuvs.analysis.sizing.engines import engine_for
from gpuvs.analysis.sizing.memory import Fit
from gpuvs.analysis.sizing.placement import place
from gpuvs.analysis.speed.offload import Phase, PlacedSpeeds, fitted, setup_of
from gpuvs.catalogue.catalogue import Catalogue
from gpuvs.catalogue.plan import any_plan
from gpuvs.catalogue.records.measurement import Measurement

#: The project's limits on the error, in per cent.
_TARGETS = {("offloaded-generation", "median"): 20, ("offloaded-generation", "p90"): 50}


def offload_scores(placed: PlacedSpeeds) -> list[Score]:
    """RAM's costs are fitted again without each source. The cards' own speeds are not."""
    return [score for phase in ("generation", "prompt") for score in _speed_scores(placed, phase)]


def outcome_scores(catalogue: Catalogue) -> list[Score]:
    """Runs of image models and with offloading, against the outcome that they are given."""
    whole = catalogue.whole

    def count(rows: list[Measurement], fit: Fit) -> int:
        placed = (place(engine_for(any_plan(whole, row.job)), setup_of(whole, row)) for row in rows)
        return sum(each.fit == fit for each in placed)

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
    failed = [row for row in images if row.quantity == "out-of-memory"]
    scores = [
        *(
            Score(name, "false-refusals", "cases", len(rows), count(rows, "too-big"))
            for name, rows in ran.items()
        ),
        Score("image-runs", "false-fits", "cases", len(failed), count(failed, "fits")),
    ]
    return [score.against(0) for score in scores if score.cases]


def _speed_scores(placed: PlacedSpeeds, phase: Phase) -> Iterator[Score]:
    runs = placed.runs(phase)
    errors: dict[str, list[tuple[float, bool]]] = {"offloaded": [], "unlike-cards": []}
    for source in dict.fromkeys(run.row.url for run in runs):
        costs = fitted([run for run in runs if run.row.url != source])
        for run in (run for run in runs if run.row.url == source):
            offloaded = any(run.times.in_ram)
            if costs or not offloaded:
                speed = placed.estimate(phase, run.times, costs or (0, 0))
                measured = 1 / run.seconds
                error = max(speed.mid / measured, measured / speed.mid) - 1
                held = speed.low <= measured <= speed.high
                errors["offloaded" if offloaded else "unlike-cards"].append((100 * error, held))
    for kind, found in errors.items():
        if found:
            name, (percents, inside) = f"{kind}-{phase}", zip(*found, strict=True)
            for statistic, level in QUANTILES.items():
                score = Score(name, statistic, "%", len(found), float(np.quantile(percents, level)))
                yield score.against(_TARGETS.get((name, statistic)))
            yield Score(name, "coverage", "%", len(found), 100 * sum(inside) / len(found))
