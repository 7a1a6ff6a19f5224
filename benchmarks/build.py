"""Measures builds, commands and pages against the project's targets. Needs Linux or macOS.

Every figure comes from the real command, run in a scratch folder on the bundled catalogue.
"""

import argparse
import hashlib
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from statistics import median

from first_load import first_load
from live_edit import edit_times
from running import GPUVS, MB, Run, environment, project, run
from synthetic import multiply

from gpuvs.bundle import BUNDLE

BUILD = (*GPUVS, "build")
#: The first release.
BASELINE = "0acf1bc"
#: Timings of a few seconds are the median of this many.
_REPEATS = 5
_COMMANDS = (("compare", "a100", "rtx-4090"), ("fit", "llama-3.3-70b"))
#: A page, and the most kilobytes that it may take.
_PAGES = {
    "a pair page": ("compare/a100-sxm4-80gb-vs-rtx-4090/", 150),
    "the advisor": ("advisor/", 300),
}

#: The measure, the result, the target, and whether it was met.
Row = tuple[str, str, str, bool]


@dataclass(frozen=True)
class Built:
    """A cold build, and what it made."""

    run: Run
    pages: int
    pairs: int
    site_mb: float
    digest: str

    @property
    def cpu_ms_a_page(self) -> float:
        return 1000 * self.run.cpu_seconds / self.pages


def build(folder: Path, source: Path = BUNDLE) -> Built:
    took, site = run(folder, BUILD, source), folder / "site"
    files = sorted(file for file in site.rglob("*") if file.is_file())
    digest = hashlib.sha256()
    for file in files:
        digest.update(bytes(file.relative_to(site)) + file.read_bytes())
    pages = [file for file in files if file.name == "index.html"]
    pairs = sum("-vs-" in page.parent.name for page in pages)
    site_mb = sum(file.stat().st_size for file in files) / MB
    return Built(took, len(pages), pairs, site_mb, digest.hexdigest())


@dataclass
class Benchmark:
    scratch: Path
    max_pairs: int | None
    """For both sides of the comparisons with other renderers."""

    @cached_property
    def default(self) -> Built:
        return build(project(self.scratch / "default"))

    @cached_property
    def compared(self) -> Built:
        """Our side of the comparisons with other renderers."""
        return build(self._compared_project()) if self.max_pairs else self.default

    def commands(self) -> Iterator[Row]:
        folder = project(self._empty())
        for arguments in _COMMANDS:
            seconds = median(run(folder, (*GPUVS, *arguments)).seconds for _ in range(_REPEATS))
            yield f"`gpuvs {arguments[0]}`", f"{seconds:.1f} s", "≤ 2 s", seconds <= 2

    def site(self) -> Iterator[Row]:
        built, took = self.default, self.default.run
        measure = f"The default site, {built.pairs:,} pairs"
        yield measure, f"{took.seconds:.0f} s", "about 60 s", took.seconds <= 66
        yield "Its peak memory", f"{took.peak_mb:.0f} MB", "under 800 MB", took.peak_mb < 800
        yield "Its size", f"{built.site_mb:.0f} MB", "under 500 MB", built.site_mb < 500

    def cpu(self) -> Iterator[Row]:
        source = self._empty()
        source.mkdir()
        archive = subprocess.check_output(["git", "archive", BASELINE], cwd=BUNDLE)
        subprocess.run(["tar", "-x"], input=archive, cwd=source, check=True)
        compiling = [sys.executable, "-m", "compileall", "-q", "src"]
        subprocess.run(compiling, cwd=source, env=environment(source), check=True)
        then = build(project(source / "project", source=source), source).cpu_ms_a_page
        now = self.default.cpu_ms_a_page
        result = f"{now / then:.2f} ({now:.1f} ms against {then:.1f})"
        yield f"CPU time for each page, against {BASELINE}", result, "≤ 0.67", now / then <= 0.67

    def phone(self) -> Iterator[Row]:
        assert self.default.pages, "the site is built"
        for name, (page, most_kb) in _PAGES.items():
            kb = sum(first_load(self.scratch / "default/site", page).values()) / 1000
            yield (
                f"A phone's first load of {name}",
                f"{kb:.0f} kB",
                f"≤ {most_kb} kB",
                kb <= most_kb,
            )

    def serve(self) -> Iterator[Row]:
        seconds = median(edit_times(project(self._empty()), edits=3))
        measure = "A price edit under `serve --pairs featured`"
        yield measure, f"{seconds:.1f} s", "≤ 2 s", seconds <= 2

    def repeat(self) -> Iterator[Row]:
        same = self.compared.digest == build(self._compared_project()).digest
        measure = f"A second cold build, {self.compared.pairs:,} pairs"
        yield measure, "identical" if same else "different", "byte-identical", same

    def stock(self) -> Iterator[Row]:
        seconds = run(self._compared_project("renderer: stock"), BUILD).seconds
        yield self._against("`renderer: stock`", seconds)

    def zensical(self) -> Iterator[Row]:
        folder = self._compared_project()
        steps = (*GPUVS, "generate"), (sys.executable, "-m", "zensical", "build")
        seconds = sum(run(folder, step).seconds for step in steps)
        yield self._against("`gpuvs generate && zensical build`", seconds)

    def tenfold(self) -> Iterator[Row]:
        folder = project(self._empty())
        multiply(folder, 10)
        large = run(folder, BUILD)
        ratio = large.seconds / self.default.run.seconds
        result = f"{ratio:.1f}× ({large.seconds:.0f} s, {large.peak_mb:,.0f} MB)"
        yield "Ten times the GPUs, prices and results", result, "≤ 10× the time", ratio <= 10

    def _against(self, other: str, seconds: float) -> Row:
        ours = self.compared.run.seconds
        result = f"{seconds / ours:.1f}× ({ours:.0f} s against {seconds:.0f})"
        measure = f"Against {other}, {self.compared.pairs:,} pairs"
        return measure, result, "≥ 10×", seconds / ours >= 10

    def _compared_project(self, *settings: str) -> Path:
        limit = [f"max_pairs: {self.max_pairs}"] if self.max_pairs else []
        return project(self._empty(), *limit, *settings)

    def _empty(self) -> Path:
        """One folder serves each measure in turn, as a site takes most of a gigabyte."""
        shutil.rmtree(self.scratch / "other", ignore_errors=True)
        return self.scratch / "other"


#: The quickest first.
MEASURES = ("commands", "site", "cpu", "phone", "serve", "repeat", "tenfold", "stock", "zensical")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=MEASURES, default=MEASURES)
    parser.add_argument("--max-pairs", type=int, help="a smaller site for repeat, stock, zensical")
    arguments = parser.parse_args()
    missed = False
    print("| Measure | Result | Target | |\n|---|---|---|---|", flush=True)
    with tempfile.TemporaryDirectory() as scratch:
        benchmark = Benchmark(Path(scratch), arguments.max_pairs)
        for measure in arguments.only:
            for *cells, met in getattr(benchmark, measure)():
                print(f"| {' | '.join(cells)} | {'met' if met else 'missed'} |", flush=True)
                missed |= not met
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
