"""Measures whole builds against the project's targets. Needs Linux or macOS.

Every figure comes from the real command, run in a scratch folder on the bundled catalogue.
"""

import argparse
import os
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean, median
from urllib.request import urlopen

from synthetic import add_copies

from gpuvs.bundle import BUNDLE

GPUVS = (sys.executable, "-m", "gpuvs")
MB = 1e6
_PATIENCE_S = 120
_POLL_S = 0.05
#: Timings of a few seconds are the median of this many.
_REPEATS = 5

#: The measure, the result, the target, and whether it was met.
Row = tuple[str, str, str, bool]


@dataclass(frozen=True)
class Run:
    seconds: float
    peak_mb: float


def project(folder: Path, *settings: str) -> Path:
    """This repository's own configuration, with more lines in the plugin's block."""
    block = "".join(f"      {line}\n" for line in settings)
    config = (BUNDLE / "mkdocs.yml").read_text(encoding="utf-8")
    (folder / "content").mkdir(parents=True)
    (folder / "mkdocs.yml").write_text(config.replace("  - gpuvs:\n", f"  - gpuvs:\n{block}"))
    return folder


def run(folder: Path, *arguments: str) -> Run:
    print(f"gpuvs {' '.join(arguments)} in {folder.name}...", file=sys.stderr)
    with tempfile.TemporaryFile() as log:
        start = time.perf_counter()
        process = subprocess.Popen([*GPUVS, *arguments], cwd=folder, stdout=log, stderr=log)
        together = 0
        while not (ended := os.wait4(process.pid, os.WNOHANG))[0]:
            together = max(together, _resident_bytes(process.pid))
            time.sleep(_POLL_S)
        _, status, usage = ended
        seconds = time.perf_counter() - start
        if status:
            log.seek(0)
            sys.exit(log.read().decode())
    alone = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return Run(seconds, max(alone, together) / MB)


def _resident_bytes(pid: int) -> int:
    """Of a process and its helpers, which only Linux has. Pages that they share count in each."""
    try:
        pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
        helpers = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
    except OSError:
        return 0
    return pages * os.sysconf("SC_PAGE_SIZE") + sum(_resident_bytes(int(each)) for each in helpers)


def pair_pages(folder: Path) -> list[Path]:
    return list(folder.glob("site/compare/*-vs-*/index.html"))


class Baseline:
    """The whole build, repeated around each long one, since a machine's speed drifts."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.runs = [self._build()]

    def against(self, folder: Path) -> tuple[Run, float]:
        """Another project's build, and its time over that of ours before and after it."""
        other = run(folder, "build")
        self.runs.append(self._build())
        return other, other.seconds / fmean(each.seconds for each in self.runs[-2:])

    def _build(self) -> Run:
        shutil.rmtree(self.folder, ignore_errors=True)
        return run(project(self.folder), "build")


def whole_build(baseline: Baseline) -> Iterator[Row]:
    sizes = [page.stat().st_size for page in pair_pages(baseline.folder)]
    mean_kb = fmean(sizes) / 1000
    times = [each.seconds for each in baseline.runs]
    seconds, peak_mb = median(times), max(each.peak_mb for each in baseline.runs)
    result = f"{seconds:.1f} s ({min(times):.0f} to {max(times):.0f})"
    yield f"Whole build, {len(sizes):,} pairs", result, "about 30 s or less", seconds <= 33
    yield "Its peak memory", f"{peak_mb:.0f} MB", "under 600 MB", peak_mb < 600
    yield "Pair page, mean", f"{mean_kb:.0f} kB", "under 100 kB", mean_kb < 100


def against_stock(scratch: Path, baseline: Baseline) -> Iterator[Row]:
    stock, ratio = baseline.against(project(scratch / "stock", "renderer: stock"))
    result = f"{ratio:.1f}× faster ({stock.seconds:.0f} s)"
    yield "Against `renderer: stock`", result, "at least 4×", ratio >= 4


def more_pairs(scratch: Path, baseline: Baseline) -> Iterator[Row]:
    folder = project(scratch / "more-pairs", "max_pairs: 100000")
    add_copies(folder, 220, with_evidence=False)
    # A site this large draws the warning about GitHub Pages' limit, which fails no build.
    large, ratio = baseline.against(folder)
    measure = f"220 GPUs, {len(pair_pages(folder)):,} pairs"
    result = f"{ratio:.1f}× the time, {large.peak_mb:.0f} MB"
    yield measure, result, "at most 12×, under 3 GB", ratio <= 12 and large.peak_mb < 3000


def more_data(scratch: Path, baseline: Baseline) -> Iterator[Row]:
    folder = project(scratch / "more-data")
    add_copies(folder, 10 * len(list(BUNDLE.glob("data/gpus/*.yaml"))), with_evidence=True)
    _, ratio = baseline.against(folder)
    site_mb = sum(file.stat().st_size for file in folder.glob("site/**/*") if file.is_file()) / MB
    measure = "Ten times the GPUs, prices and results"
    result = f"{ratio:.1f}× the time, site of {site_mb:.0f} MB"
    yield measure, result, "at most 10×, under 1 GB", ratio <= 10 and site_mb < 1000


def live_edit(scratch: Path, _: Baseline) -> Iterator[Row]:
    folder = project(scratch / "serve")
    sheet = folder / "data/prices/own.csv"
    sheet.parent.mkdir(parents=True)
    with socket.create_server(("127.0.0.1", 0)) as probe:
        address = f"127.0.0.1:{probe.getsockname()[1]}"

    def show(price: str) -> float:
        start = time.perf_counter()
        sheet.write_text(f"provider,gpu,price,date\nBenchmark,rtx-4090,{price},2026-08-22\n")
        while time.perf_counter() - start < _PATIENCE_S:
            if f"${price}" in _fetch(f"http://{address}/gpus/rtx-4090/"):
                return time.perf_counter() - start
            time.sleep(_POLL_S)
        sys.exit(f"The served page never showed ${price}.")

    command = [*GPUVS, "serve", "--pairs", "featured", "--address", address]
    log = scratch / "serve.log"
    sheet.write_text("provider,gpu,price,date\nBenchmark,rtx-4090,0.61,2026-08-22\n")
    with log.open("w") as output:
        server = subprocess.Popen(command, cwd=folder, stdout=output, stderr=output)
        try:
            while server.poll() is None and not _fetch(f"http://{address}/"):
                time.sleep(_POLL_S)
            seconds = median(show(f"0.{62 + edit}") for edit in range(_REPEATS))
            time.sleep(seconds)  # Long enough for a second rebuild to have started.
        finally:
            server.terminate()
            server.wait()
    rebuilds = log.read_text().count("Detected file changes") / _REPEATS
    result = f"{seconds:.1f} s, {rebuilds:g} rebuild"
    met = seconds <= 5.5 and rebuilds == 1
    yield "A price edit under `serve --pairs featured`", result, "about 5 s, one rebuild", met


def _fetch(url: str) -> str:
    try:
        with urlopen(url, timeout=_PATIENCE_S) as response:
            return str(response.read().decode())
    except OSError:
        return ""


def commands(scratch: Path, _: Baseline) -> Iterator[Row]:
    folder = project(scratch / "commands")
    for arguments in (("--help",), ("compare", "a100", "rtx-4090")):
        seconds = median(run(folder, *arguments).seconds for _ in range(_REPEATS))
        yield f"`gpuvs {arguments[0]}`", f"{seconds:.1f} s", "about 2 s or less", seconds <= 2.2


MEASURES = {
    "stock": against_stock,
    "serve": live_edit,
    "pairs": more_pairs,
    "data": more_data,
    "commands": commands,
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="*", choices=MEASURES, help="besides the whole build")
    chosen = parser.parse_args().only
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        baseline = Baseline(scratch / "fast")
        measures = MEASURES if chosen is None else chosen
        rows = [row for measure in measures for row in MEASURES[measure](scratch, baseline)]
        rows = [*whole_build(baseline), *rows]
    print("| Measure | Result | Target | |\n|---|---|---|---|")
    for *cells, met in rows:
        print(f"| {' | '.join(cells)} | {'met' if met else 'missed'} |")
    return not all(met for *_, met in rows)


if __name__ == "__main__":
    sys.exit(main())
