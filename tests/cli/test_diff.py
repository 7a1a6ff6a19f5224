import subprocess

import pytest
from typer.testing import CliRunner

from gpuvs import GpuvsError
from gpuvs.cli.main import app
from tests.builders import minimal_gpu, visible

SETTINGS = """\
plugins:
  - gpuvs:
      gpus: [a100-sxm4-80gb, rtx-4090{more}]
      providers: [lab]
"""
SHEET = "provider,gpu,price,date\nlab,a100-sxm4-80gb,1.00,2026-12-01\nlab,rtx-4090,{},2026-12-01\n"
SPOT = "provider,gpu,price,date,billing\nlab,rtx-4090,0.30,2026-12-01,spot\n"


def commit(folder):
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
    for command in (["init"], ["add", "."], [*identity, "commit", "-m", "Save"]):
        subprocess.run(["git", *command], cwd=folder, check=True, capture_output=True)


def diff(*arguments):
    return CliRunner().invoke(app, ["diff", *arguments], catch_exceptions=False).stdout


@pytest.fixture
def project(small_catalogue, tmp_path, write, monkeypatch):
    """A publisher's site in a sub-folder of a repository."""
    write("site/mkdocs.yml", SETTINGS.format(more=""))
    write("site/data/prices/lab.csv", SHEET.format("0.50"))
    commit(tmp_path)
    monkeypatch.chdir(tmp_path / "site")


pytestmark = pytest.mark.usefixtures("project")


def test_no_change_is_said_plainly():
    assert "Readers would see no change." in diff()


def test_a_flipped_pick_comes_first_with_its_cause(write):
    write("site/data/prices/lab.csv", SHEET.format("1.50"))
    report = diff("--markdown")
    assert (
        "A100 SXM4 80GB vs RTX 4090, chat, better value to book: "
        "**RTX 4090** → **A100 SXM4 80GB**. Why: RTX 4090, rate: $0.50 → $1.50 (up 200%)."
    ) in report
    headings = ["## Picks that flipped", "## Prices moved", "## Rows of tables"]
    assert sorted(headings, key=report.index) == headings
    assert "**" not in diff()


def test_added_gpus_and_edited_figures_are_listed(write, tmp_path):
    write("site/mkdocs.yml", SETTINGS.format(more=", lab-one"))
    write("site/data/gpus/lab-one.yaml", minimal_gpu(architecture="ada-geforce"))
    write("site/data/gpus/rtx-4090.yaml", minimal_gpu("RTX 4090", "ada-geforce", 24, 900))
    report = diff("HEAD", "--markdown", "--all")
    assert "GPUs added: lab-one" in report
    assert "RTX 4090, memory bandwidth: 1,008 GB/s → 900 GB/s" in report


def test_a_result_without_a_figure_and_the_last_rent_are_told_in_words(write, tmp_path):
    series = "title: Ours, source: dbgpu, topic: other, comparability: matched, method: Ours"
    write("site/data/benchmarks/ours.yaml", f"ours: {{{series}, unit: s, date: 2026}}")
    write("site/data/benchmarks/ours.csv", "series,gpu,outcome\nours,rtx-4090,out-of-memory\n")
    write("site/mkdocs.yml", "plugins: [gpuvs: {gpus: [rtx-4090], providers: [lab]}]")
    write("site/data/prices/lab.csv", SHEET.partition("lab,rtx")[0])
    report = diff("--markdown")
    assert "RTX 4090, Ours: a run changed, but no figure" in report
    assert "is left." in report


def test_a_changed_setting_is_listed_with_what_follows_from_it(write):
    changed = "providers: []\n      thresholds: {too_close: 3}"
    write("site/mkdocs.yml", SETTINGS.format(more="").replace("providers: [lab]", changed))
    report = visible(diff("--markdown"))
    assert 'providers: ["lab"] → []' in report
    assert "thresholds.too_close: not set → 3" in report
    assert "RTX 4090, median rent: $0.50 → none" in report


def test_each_side_is_told_in_its_own_unit(write):
    sheet = SHEET.format(9).replace("date\n", "date,currency\n").replace("-01\n", "-01,SU\n")
    write("site/data/prices/lab.csv", sheet)
    assert "RTX 4090, rate: $0.50 → 9 SU\n" in diff("--markdown")


def test_wording_and_rows_that_move_no_pick_are_changes_too(write):
    write("site/templates/sections/verdict.md.jinja", "Ours")
    write("site/docs/about.md", "Ours")
    write("site/data/prices/spot.csv", SPOT)
    report = diff("--markdown")
    assert "- docs/about.md\n- templates/sections/verdict.md.jinja" in report
    assert "Offers: 1 added, 0 removed" in report


def test_inherited_settings_count_and_one_that_was_since_removed_stops_nothing(write, tmp_path):
    write("site/mkdocs.yml", "INHERIT: ../base.yml")
    write("base.yml", SETTINGS.format(more="") + "      thresholds: {by_specification: 2}")
    commit(tmp_path)
    write("base.yml", SETTINGS.format(more=""))
    report = visible(diff("--markdown"))
    assert report.endswith("## Settings (1)\n\n- thresholds.by_specification: 2 → not set\n")


@pytest.mark.parametrize("revision", ["no-such-branch", "--output=x"])
def test_an_unknown_revision_is_our_own_error(revision):
    with pytest.raises(GpuvsError, match="git has no commit"):
        diff("--", revision)
