"""Prints how far the memory and speed formulas are from measurements, against their targets.

Run it as `make accuracy`, or as `python benchmarks/accuracy.py [PROJECT] [--strict]`.
"""

import argparse
import sys
from itertools import combinations

import gpuvs
from gpuvs.analysis.accuracy.memory import memory_scores
from gpuvs.analysis.accuracy.offload import offload_scores
from gpuvs.analysis.accuracy.score import Score
from gpuvs.analysis.accuracy.serving import serving_scores
from gpuvs.analysis.accuracy.speed import SpeedAccuracy
from gpuvs.analysis.pairs.pick import better_value, faster
from gpuvs.analysis.survey import Survey
from gpuvs.analysis.thresholds import Thresholds
from gpuvs.errors import GpuvsError

HEADER = ("Quantity", "Statistic", "Cases", "gpuvs", "Simple rule", "Target", "Result")
FORMATS = {"%": "{:.1f}%", "GiB": "{:.2f} GiB", "cases": "{:.0f}", "×": "{:.2f}×"}
BOUNDS = {"coverage": "about", "share": "at least"}
#: The cards that people compare most.
POPULAR = (
    *("a100-sxm4-80gb", "h100-sxm5-80gb", "h200-sxm-141gb", "b200-sxm-180gb", "mi300x", "l40s"),
    *("l4", "a10", "t4", "v100-sxm2-16gb", "a40", "rtx-a6000", "rtx-6000-ada", "dgx-spark-gb10"),
    *("rtx-pro-6000-blackwell-workstation", "rtx-3090", "rtx-4090", "rtx-5090", "rtx-5070-ti"),
    *("rtx-3060-12gb", "rx-7900-xtx"),
)
#: The least share of cells, in per cent, that give the size of the gap and a cost.
CELL_TARGETS = {"size": 90, "cost": 70}


def cell_scores(survey: Survey) -> list[Score]:
    """Over the workloads that speed decides. A cost is a rent for the same work on both cards."""
    gpus = [gpu for gpu in survey.catalogue.gpus.values() if gpu.id in POPULAR]
    cells: list[dict[str, bool]] = []
    for work in survey.workloads.values():
        rows = (survey.row(work, gpu, "rent") for gpu in gpus)
        running = [row for row in rows if not (row.estimate.obstacle or row.estimate.traits)]
        cells += [
            {
                "size": faster(survey, a, b).ratio is not None,
                "cost": work.pace is not None and better_value(survey, a, b) is not None,
            }
            for a, b in combinations(running, 2)
        ]
    scores = []
    for name, target in CELL_TARGETS.items() if cells else ():
        share = round(100 * sum(cell[name] for cell in cells) / len(cells), 1)
        scores.append(Score(name, "share", "%", len(cells), share, None, target, share >= target))
    return scores


def figure(value: float | None, unit: str) -> str:
    if value is None:
        return ""
    return FORMATS[unit].format(value)


def row(score: Score) -> tuple[str, ...]:
    bound = BOUNDS.get(score.statistic, "at most")
    target = "" if score.target is None else f"{bound} {figure(score.target, score.unit)}"
    return (
        ", ".join(filter(None, (score.quantity, score.vendor))),
        score.statistic,
        str(score.cases),
        figure(score.value, score.unit),
        figure(score.simple_rule, score.unit),
        target,
        {True: "met", False: "MISSED", None: ""}[score.met],
    )


def table(scores: list[Score]) -> str:
    """Markdown with padded columns, which reads in a terminal and pastes into the docs."""
    rows = [HEADER, *map(row, scores)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    rows.insert(1, tuple("-" * width for width in widths))
    return "\n".join(f"| {' | '.join(map(str.ljust, cells, widths))} |" for cells in rows)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("project", nargs="?", default=".", help="the folder that holds data/")
    parser.add_argument("--strict", action="store_true", help="fail if a target is missed")
    arguments = parser.parse_args()
    try:
        catalogue = gpuvs.load(arguments.project)
    except GpuvsError as error:
        print(error, file=sys.stderr)
        return 2
    survey = Survey(catalogue, Thresholds())
    speed = SpeedAccuracy(survey.assessor.speeds)
    tables = {
        "Memory, against data/validation/": memory_scores(catalogue),
        "Absolute speed, leaving out one source at a time": list(speed.absolute()),
        "vLLM under steady load, likewise": serving_scores(survey.assessor.speeds),
        "Speed ratios, leaving out one source at a time": list(speed.ratios()),
        "Offloading and unlike cards, leaving out one source at a time": offload_scores(
            survey.assessor.placed_speeds
        ),
        "Matrix cells in which both of two popular GPUs run": cell_scores(survey),
    }
    for title, scores in tables.items():
        print(f"{title}\n\n{table(scores)}\n")
    judged = [one.met for scores in tables.values() for one in scores if one.met is not None]
    print(f"{sum(judged)} of {len(judged)} targets met.")
    return int(arguments.strict and not all(judged))


if __name__ == "__main__":
    sys.exit(main())
