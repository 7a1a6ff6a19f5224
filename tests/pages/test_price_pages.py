"""The pages of prices and instances, and the downloads."""

import csv
import html
import io
import re
import tomllib
from dataclasses import replace
from pathlib import Path

import pandas as pd
import pytest

import gpuvs
from gpuvs.catalogue.records.instance import Instance, InstancePrice
from gpuvs.pages.views.instances import family_id
from tests.builders import DAY, faults, offer, pages, priced, purchase, section, visible

H100 = "h100-sxm5-80gb"
MACHINE = Instance(
    *("aws", "p9.48xlarge", "p9", H100, None, 8, 192, 2048, "karpenter-aws"),
    prices=(
        InstancePrice("home", "on-demand", None, 40, DAY, "karpenter-aws"),
        InstancePrice("away", "reserved", 12, 24, DAY, "sparecores"),
    ),
)


@pytest.fixture(scope="module")
def catalogue(bundled):
    rents = [
        offer(H100, "p", 3, min_gpus=8, url="https://p.example/api/prices"),
        offer("h100", "q", 1.99, memory_gb=80, url="https://q.example/pricing"),
        offer("p40", "ZZ6;=1+1", 0.1, billing="marketplace"),
    ]
    return priced(bundled, rents, [purchase(H100, 250_000, gpu_count=8)], [MACHINE])


@pytest.fixture(scope="module")
def site(catalogue):
    return pages(catalogue, gpus=[H100, "p40"], models=["llama-3.1-8b"], pairs="featured")


def test_the_page_of_prices_says_what_each_price_is(site):
    page = site["prices/index.md"]
    rents = section(page, "On-demand rents")
    assert re.search(r"Any H100 80GB.*variant not stated.*\$1.99", rents)
    assert re.search(r"\$3.00 +at least 8 GPUs", rents)
    assert re.search(r"\$0.10 +marketplace price", rents)
    assert "Marketplace: the lowest that an independent host asks" in visible(page)
    assert "whole server with 8 GPUs" in section(page, "Purchase prices")
    assert "q.example/pricing" in page
    assert "p.example/api" not in page


def test_an_instance_is_on_its_familys_page_the_list_and_its_gpus_page(site):
    family = site["instances/aws-p9.md"]
    assert "8× H100 SXM5 80GB" in visible(family)
    assert re.search(r"\$40.00 +home, 22 August 2026 +\| \$5.00", section(family, "Sizes"))
    assert re.search(
        r"away.*Unknown \| \$24.00", section(family, "By region and billing"), re.DOTALL
    )
    assert "Spare Cores" in section(family, "Sources")
    for path in ("instances/index.md", f"gpus/{H100}.md"):
        assert "instances/aws-p9.md" in site[path]
    for path in ("instances/aws-p9.md", "instances/index.md", "prices/index.md"):
        assert faults(site[path]) == []


@pytest.mark.parametrize(
    ("provider", "family", "page"),
    [("Our Lab", "../A 1", "our-lab-a-1"), ("?", "index", "index-family"), ("é", "x", "c3a9-x")],
)
def test_any_name_makes_a_safe_page(provider, family, page):
    assert family_id(replace(MACHINE, provider=provider, family=family)) == page


def test_every_download_loads_with_its_numbers_as_numbers(site, catalogue):
    for name, table in gpuvs.tables(catalogue).items():
        loaded = pd.read_csv(io.StringIO(site[f"data/v1/{name}.csv"]))
        assert list(loaded.columns) == list(table.columns)
        numeric = set(table.select_dtypes("number"))
        assert loaded.empty or numeric <= set(loaded.select_dtypes("number"))
    p40 = pd.read_csv(io.StringIO(site["data/v1/gpus.csv"]), index_col="id").loc["p40"]
    assert pd.isna(p40["tensor_tflops.headline"])
    assert "tensor_tflops.headline" in p40["unsupported"].split()
    results = pd.read_csv(io.StringIO(site["data/v1/results.csv"]))
    assert results[["unit", "better", "source"]].notna().all(axis=None)


def test_the_example_on_the_page_of_downloads_runs(site, write, tmp_path, monkeypatch):
    for name in ("gpus.csv", "offers.csv"):
        write(name, site[f"data/v1/{name}"])
    monkeypatch.chdir(tmp_path)
    names = {}
    exec(html.unescape(re.search("(?s)<code>(import.*?)</code>", site["data/index.md"])[1]), names)
    assert names["per_gb"].to_dict() == {H100: 3 / 80}


@pytest.mark.parametrize("separator", ",;")
def test_text_in_a_download_is_no_formula(site, separator):
    rows = csv.reader(io.StringIO(site["data/v1/offers.csv"]), delimiter=separator)
    assert not [cell for row in rows for cell in row if cell.startswith("=")]


def test_the_wheel_declares_each_creative_commons_licence_and_the_site_links_it(bundled):
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text())["project"]
    for source in bundled.sources.values():
        if (source.licence or "").startswith("CC BY"):
            assert source.licence.replace(" ", "-") in project["license"].split(), source.id
            assert source.licence_url, source.id
