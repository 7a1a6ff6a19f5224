import errno
import itertools
import multiprocessing
import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import gpuvs
from gpuvs.importers import runner, store
from gpuvs.importers.prices.importer import PriceImporter

RESULTS = "test,gpu,value,unit,software\nSolver,a40,12,jobs/h,v1\n"
THREE_FILES = ["benchmarks/own-sheets.csv", "benchmarks/own-sheets.yaml", "sources/own.yaml"]


def die_at_a_rename(imp, renames):
    count, replace = itertools.count(), Path.replace
    Path.replace = lambda *paths: os._exit(9) if next(count) == renames else replace(*paths)
    imp("benchmarks", "results.csv")


@pytest.mark.parametrize("renames", [0, 1, 2])
def test_a_killed_import_leaves_a_sound_catalogue_and_the_next_one_finishes(
    imp, write, data, renames
):
    write("results.csv", RESULTS)
    killed = multiprocessing.get_context("fork").Process(
        target=die_at_a_rename, args=(imp, renames)
    )
    killed.start()
    killed.join()
    assert killed.exitcode == 9
    assert gpuvs.load().results == ()
    assert imp("benchmarks", "results.csv").ok
    assert [result.value for result in gpuvs.load().results] == [12]
    assert sorted(data()) == THREE_FILES


def test_a_disk_that_fills_at_the_last_file_changes_none(imp, write, data, monkeypatch):
    room = iter(range(2))

    def fsync(descriptor):
        if next(room, None) is None:
            raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", fsync)
        outcome = imp("benchmarks", write("results.csv", RESULTS))
    assert "No space left on device; free some space" in outcome.text
    assert data() == {}
    assert imp("benchmarks", "results.csv").ok


def test_imports_at_the_same_time_lose_none_of_each_others_rows(imp, write, tmp_path):
    def add(lab):
        sheet = write(f"{lab}.csv", f"provider,gpu,price,date\n{lab},a40,1,2025-01-01\n")
        runner.run(PriceImporter(name="labs"), str(sheet), tmp_path)

    with ThreadPoolExecutor() as pool:
        list(pool.map(add, "wxyz"))
    assert [o.provider for o in gpuvs.load().offers if o.sheet == "labs"] == list("wxyz")


def test_an_import_that_cannot_get_its_turn_says_so(imp, feed, data, tmp_path, monkeypatch):
    monkeypatch.setattr(store, "LOCK_WAIT_S", 0)
    with store.locked(tmp_path):
        assert "another import is running" in imp("prices", feed.file()).text
    assert data() == {}


def test_an_import_that_would_break_the_catalogue_is_refused(imp, write, data):
    # The new series would land in a file that is written in YAML's flow style.
    write("data/benchmarks/own-sheets.yaml", "{}")
    outcome = imp("benchmarks", write("results.csv", RESULTS))
    assert "would leave these problems" in outcome.text
    assert data() == {"benchmarks/own-sheets.yaml": b"{}"}


def test_nothing_is_written_through_a_link_out_of_data(imp, feed, tmp_path):
    (tmp_path / "elsewhere").mkdir()
    (tmp_path / "data").mkdir()
    (tmp_path / "data/prices").symlink_to(tmp_path / "elsewhere")
    assert "lies outside" in imp("prices", feed.file()).text
    assert list((tmp_path / "elsewhere").iterdir()) == []


def test_an_import_from_inside_a_site_writes_nothing(imp, write, monkeypatch):
    write("mkdocs.yml", "plugins: [gpuvs]")
    folder = write("data/results.csv", RESULTS).parent
    monkeypatch.chdir(folder)
    assert "run `cd ..`" in imp("benchmarks", "results.csv").text
    assert [path.name for path in folder.iterdir()] == ["results.csv"]
