"""Larger catalogues for the build benchmark, made of renamed and rescaled copies of real GPUs."""

import csv
import random
from itertools import cycle, islice
from pathlib import Path

import yaml

from gpuvs.bundle import BUNDLE

_DATA = BUNDLE / "data"
#: Figures that the plausibility rules would hold against a rescaled bandwidth.
_TIED_TO_BANDWIDTH = ("bus_bits", "data_rate_gbit_s")
_SPREAD = (0.85, 1.15)
#: The folders whose rows are copied, each with the column that is rescaled.
_SCALED = {"prices": "usd_per_gpu_hour", "purchases": "usd", "benchmarks": "value"}


def multiply(project: Path, factor: int) -> None:
    """Give the project `factor` times the bundled GPUs, prices and results."""
    chance = random.Random(0)
    originals = sorted((_DATA / "gpus").glob("*.yaml"))
    copies: dict[str, list[tuple[str, float]]] = {}
    for number, path in enumerate(islice(cycle(originals), (factor - 1) * len(originals))):
        gpu, scale = f"synthetic-{number:04}", chance.uniform(*_SPREAD)
        copies.setdefault(path.stem, []).append((gpu, scale))
        _write(project / f"data/gpus/{gpu}.yaml", _copy_of(path, f"Synthetic {number:04}", scale))
    for folder, column in _SCALED.items():
        for sheet in sorted((_DATA / folder).glob("*.csv")):
            _extend(sheet, project / "data" / folder / sheet.name, column, copies)


def _copy_of(path: Path, name: str, scale: float) -> str:
    record = yaml.load(path.read_text(encoding="utf-8"), yaml.BaseLoader)
    record.pop("aliases", None)
    memory = {
        key: value for key, value in record["memory"].items() if key not in _TIED_TO_BANDWIDTH
    }
    stated = memory["bandwidth_gb_s"]
    bandwidth = float(stated["value"] if isinstance(stated, dict) else stated)
    memory["bandwidth_gb_s"] = round(bandwidth * scale)
    return yaml.safe_dump({**record, "name": name, "memory": memory})


def _extend(sheet: Path, to: Path, column: str, copies: dict[str, list[tuple[str, float]]]) -> None:
    with sheet.open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file))
    rows += [
        {**row, "gpu": gpu, column: row[column] and f"{float(row[column]) * scale:.4f}"}
        for row in rows
        for gpu, scale in copies.get(row["gpu"], [])
    ]
    to.parent.mkdir(parents=True, exist_ok=True)
    with to.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, rows[0])
        writer.writeheader()
        writer.writerows(rows)


def _write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
