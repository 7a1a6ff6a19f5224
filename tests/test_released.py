"""What release 0acf1bc stored or published is still there."""

import csv
import io
import subprocess
import tarfile
from itertools import combinations
from pathlib import Path

import pytest

import gpuvs
from gpuvs.pages.settings import Settings
from gpuvs.pages.site import Site

RELEASED = Path(__file__).parent / "released"


def rows(folder):
    return [row for path in folder.glob("*.csv") for row in csv.DictReader(path.open())]


def test_what_the_importers_and_the_example_wrote_loads_whole():
    catalogue = gpuvs.load(RELEASED)
    own = [offer for offer in catalogue.offers if offer.sheet in ("internal", "our-rates")]
    assert sorted(offer.usd_per_gpu_hour for offer in own) == [0.25, 0.3, 0.47, 0.8, 0.9, 1.7, 3]
    stored = rows(RELEASED / "data/benchmarks")
    assert len(stored) == 9
    for row in stored:
        runs = catalogue.measured[row["series"]][row["gpu"]]
        assert runs[int(row.get("gpu_count", 1))].value == float(row["value"])
    assert catalogue.models["example-32b"].total_params == 32_762_123_264
    assert "harbour-48" in catalogue.notes
    assert gpuvs.compare(catalogue, "harbour-48", "a40").matrix


def test_a_source_keeps_an_id_that_was_bundled_later(bundled, tmp_path, write):
    taken = max(bundled.sources)
    write("data/sources/ours.yaml", f"{taken}: {{title: Our tests, publisher: Us}}\n")
    assert gpuvs.load(tmp_path).sources[taken].publisher == "Us"


def test_a_whole_copy_of_the_released_data_loads_over_the_bundled_catalogue(tmp_path):
    archive = subprocess.run(
        ["git", "archive", "0acf1bc", "data"], cwd=RELEASED.parents[1], capture_output=True
    )
    if archive.returncode:
        pytest.skip("this checkout does not hold the released commit")
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extractall(tmp_path, filter="data")
    catalogue = gpuvs.load(tmp_path)
    stored = rows(tmp_path / "data/benchmarks")
    series = {row["series"] for row in stored}
    assert sum(result.series in series for result in catalogue.results) >= len(stored)
    feed = [offer for offer in catalogue.offers if offer.sheet == "gpurentalprices"]
    assert len(feed) == len(rows(tmp_path / "data/prices"))
    assert gpuvs.compare(catalogue, "a100", "rtx-4090").matrix


def test_every_released_page_is_still_published(bundled, tmp_path):
    pages = set((RELEASED / "pages.txt").read_text().split())
    gpus = sorted(Path(page).stem for page in pages - {"gpus/index.md"} if page.startswith("gpus/"))
    pages |= {f"compare/{a}-vs-{b}.md" for a, b in combinations(gpus, 2)}
    assert len(gpus) == 69
    assert pages - Site(bundled, Settings(), tmp_path).paths == set()
