"""The Python API and the answering commands follow mkdocs.yml, as the pages do."""

import json

import pytest
from typer.testing import CliRunner

import gpuvs
from gpuvs.cli.main import app

CONFIG = """\
markdown_extensions:
  - pymdownx.emoji: {emoji_index: !!python/name:not.installed.here }
plugins:
  - gpuvs:
      gpus: [a100-pcie-40gb, l40s]
      providers: [Lab]
      thresholds: {usable_tokens_per_s: 10000}
"""
SHEET = "provider,gpu,price,date\nLab,a100-pcie-40gb,0.90,2026-01-02\nLab,L40S,0.70,2026-01-02\n"
JOB = gpuvs.Job("llama-3.1-8b")


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    root = tmp_path_factory.mktemp("site")
    (root / "data/prices").mkdir(parents=True)
    (root / "data/prices/lab.csv").write_text(SHEET)
    (root / "mkdocs.yml").write_text(CONFIG)
    return root


@pytest.fixture(scope="module")
def catalogue(root):
    return gpuvs.load(root)


def test_a_comparison_has_the_sites_variant_and_its_own_price(catalogue):
    pair = gpuvs.compare(catalogue, "a100", "l40s")
    assert (pair.a.gpu.id, pair.a.prices.shown_rent.median) == ("a100-pcie-40gb", 0.90)


def test_a_ranking_lists_the_sites_gpus_as_the_command_does(catalogue, root, monkeypatch):
    rows = gpuvs.rank(catalogue, JOB, by="price")
    assert [(row.gpu.id, row.usd_per_hour) for row in rows] == [
        ("l40s", 0.70),
        ("a100-pcie-40gb", 0.90),
    ]
    monkeypatch.chdir(root)
    printed = CliRunner().invoke(app, ["fit", JOB.model, "--by", "price", "--json"]).stdout
    assert len(json.loads(printed)["gpus"]) == 2


@pytest.mark.parametrize("gpu", ["l40s", "h100"], ids=["shown", "left out"])
def test_an_estimate_for_any_gpu_follows_the_sites_thresholds(catalogue, bundled, gpu):
    ours, usual = (set(gpuvs.estimate(each, JOB, gpu).caveats) for each in (catalogue, bundled))
    assert len(ours - usual) == 1


@pytest.mark.parametrize("root", [None, 3, b"."])
def test_what_is_no_path_is_our_own_error(root):
    with pytest.raises(gpuvs.GpuvsError, match="for a folder"):
        gpuvs.load(root)
