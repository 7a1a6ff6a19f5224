import subprocess

import pytest
from typer.testing import CliRunner

from gpuvs import GpuvsError
from gpuvs.cli.main import app
from tests.builders import minimal_gpu

SETTINGS = """\
plugins:
  - gpuvs:
      gpus: [a100-sxm4-80gb, rtx-4090{more}]
      providers: [lab]
"""
SHEET = "provider,gpu,price,date\nlab,a100-sxm4-80gb,1.00,2026-12-01\nlab,rtx-4090,{},2026-12-01\n"


def diff(*arguments):
    return CliRunner().invoke(app, ["diff", *arguments], catch_exceptions=False).stdout


@pytest.fixture
def project(tmp_path, write, monkeypatch):
    """A publisher's site in a sub-folder of a repository."""
    write("site/mkdocs.yml", SETTINGS.format(more=""))
    write("site/data/prices/lab.csv", SHEET.format("0.50"))
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
    for command in (["init"], ["add", "."], [*identity, "commit", "-m", "Start"]):
        subprocess.run(["git", *command], cwd=tmp_path, check=True, capture_output=True)
    monkeypatch.chdir(tmp_path / "site")


pytestmark = pytest.mark.usefixtures("project")


def test_no_change_is_said_plainly():
    assert "Readers would see no change." in diff()


def test_a_flipped_pick_comes_first_with_its_cause(write):
    write("site/data/prices/lab.csv", SHEET.format("1.50"))
    report = diff("--markdown")
    assert (
        "A100 SXM4 80GB vs RTX 4090, running a small LLM locally, better value to rent: "
        "**RTX 4090** → **A100 SXM4 80GB**. Why: RTX 4090, median rent: $0.50 → $1.50 (up 200%)."
    ) in report
    headings = ["## Rankings with a new winner", "## Picks that flipped", "## Prices moved"]
    assert sorted(headings, key=report.index) == headings
    assert "**" not in diff()


def test_added_gpus_and_edited_figures_are_listed(write, tmp_path):
    write("site/mkdocs.yml", SETTINGS.format(more=", lab-one"))
    write("site/data/gpus/lab-one.yaml", minimal_gpu())
    write("site/data/gpus/rtx-4090.yaml", minimal_gpu("RTX 4090", "ada-geforce", 24, 900))
    report = diff("HEAD", "--markdown", "--all")
    assert "GPUs added: lab-one" in report
    assert "RTX 4090, memory bandwidth: 1,008 GB/s → 900 GB/s" in report


@pytest.mark.parametrize("revision", ["no-such-branch", "--output=x"])
def test_an_unknown_revision_is_our_own_error(revision):
    with pytest.raises(GpuvsError, match="git has no commit"):
        diff("--", revision)
