"""Prints how far the memory and speed formulas are from measurements, against their targets.

Run it as `make accuracy`, or as `python benchmarks/accuracy.py [PROJECT] [--strict]`.
"""

import argparse
import sys

import gpuvs
from gpuvs.analysis.accuracy.memory import memory_scores
from gpuvs.analysis.accuracy.score import Score
from gpuvs.analysis.accuracy.speed import SpeedAccuracy
from gpuvs.analysis.speed import Speeds
from gpuvs.errors import GpuvsError

HEADER = ("Quantity", "Statistic", "Cases", "gpuvs", "Simple rule", "Target", "Result")
FORMATS = {"%": "{:.1f}%", "GiB": "{:.2f} GiB", "cases": "{:.0f}", "×": "{:.2f}×"}
BOUNDS = {"coverage": "about", "share": "at least"}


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
    speed = SpeedAccuracy(Speeds(catalogue))
    tables = {
        "Memory, against data/validation/": memory_scores(catalogue),
        "Absolute speed, leaving out one source at a time": list(speed.absolute()),
        "Speed ratios, leaving out one source at a time": list(speed.ratios()),
    }
    for title, scores in tables.items():
        print(f"{title}\n\n{table(scores)}\n")
    judged = [one.met for scores in tables.values() for one in scores if one.met is not None]
    print(f"{sum(judged)} of {len(judged)} targets met.")
    return int(arguments.strict and not all(judged))


if __name__ == "__main__":
    sys.exit(main())
