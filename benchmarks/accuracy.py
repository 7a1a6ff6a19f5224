"""Prints how far the memory and speed formulas are from measurements, against their targets.

Run it as `make accuracy`, or as `python benchmarks/accuracy.py [PROJECT] [--strict]`.
"""

import argparse
import sys

import gpuvs
from gpuvs.analysis.accuracy.memory import memory_scores
from gpuvs.analysis.accuracy.score import Score
from gpuvs.analysis.accuracy.speed import speed_scores
from gpuvs.analysis.speed import Speeds
from gpuvs.errors import GpuvsError

HEADER = ("Quantity", "Statistic", "Cases", "gpuvs", "Simple rule", "Target", "Result")


def figure(value: float | None, unit: str) -> str:
    if value is None:
        return ""
    return {"%": f"{value:.1f}%", "GiB": f"{value:.2f} GiB", "cases": f"{value:.0f}"}[unit]


def row(score: Score) -> tuple[str, ...]:
    target = ""
    if score.target is not None:
        bound = "about" if score.statistic == "coverage" else "at most"
        target = f"{bound} {score.target:g}" + {"%": "%", "GiB": " GiB", "cases": ""}[score.unit]
    return (
        score.quantity,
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
    memory, speed = memory_scores(catalogue), speed_scores(Speeds(catalogue))
    print(f"Memory, against data/validation/\n\n{table(memory)}\n")
    print(f"Speed, leaving out one GPU at a time\n\n{table(speed)}\n")
    judged = [score.met for score in (*memory, *speed) if score.met is not None]
    print(f"{sum(judged)} of {len(judged)} targets met.")
    return int(arguments.strict and not all(judged))


if __name__ == "__main__":
    sys.exit(main())
