"""A compute centre's site: its unit, its bookable options, its words and its choice of pages."""

import csv
import io
import json
import posixpath
import re
from dataclasses import replace

import pytest
import yaml
from typer.testing import CliRunner

import gpuvs
from gpuvs.bundle import BUNDLE
from gpuvs.catalogue.loading.loader import load
from gpuvs.cli.main import app
from gpuvs.errors import SettingsError
from gpuvs.pages.selection import select
from gpuvs.pages.settings import Settings
from tests.builders import faults, offer, pages, priced, purchase, visible

CENTRE = BUNDLE / "examples/centre"
SMALL = {"gpus": ["a40", "l4"], "models": ["qwen3-8b"], "workloads": ["small-local-llm"]}
PAIR = "compare/a40-vs-l4.md"


def in_nzd(gpu, price, rate=0.58, provider="Us", **fields):
    stated = {"currency": "NZD", "usd_rate": rate, "sheet": "own"}
    return offer(gpu, provider, round(price * rate, 6), **stated, **fields)


def prose(site):
    return {path: visible(text) for path, text in site.items() if path.endswith(".md")}


def downloaded(site):
    return list(csv.DictReader(io.StringIO(site["data/v1/offers.csv"])))


@pytest.fixture(scope="module")
def catalogue():
    return gpuvs.load(CENTRE)


@pytest.fixture(scope="module")
def site(catalogue):
    settings = yaml.safe_load((CENTRE / "mkdocs.yml").read_text())["plugins"][1]["gpuvs"]
    return pages(load(CENTRE), **settings | {"hide_pages": ["software", "models/qwen3-32b"]})


def test_pages_speak_of_booking_in_service_units(site):
    text = prose(site)
    assert "| Rate per hour" in text["compare/a100-sxm4-40gb-vs-l4.md"]
    assert "| 18 SU " in text["compare/a100-sxm4-40gb-vs-l4.md"]
    assert "Book the L4 while" in text["compare/a100-sxm4-40gb-vs-l4.md"]
    # A benchmark's own description may say that it ran on a rented host.
    market = re.compile(
        r"\brent|\bmedian r|(?<!US)\$\d|dollars|\| Lowest r|\brate the|to rate|cloud plan", re.I
    )
    ours = {path: page for path, page in text.items() if not path.startswith("benchmarks/")}
    assert {path: found for path, page in ours.items() if (found := market.findall(page))} == {}
    assert {path: faults(site[path]) for path in text if faults(site[path])} == {}


def test_what_is_switched_off_leaves_no_page_and_no_link(site):
    hidden = ("software/", "own-or-rent/", "instances/", "guides/checking", "models/qwen3-32b")
    assert not [path for path in site if path.startswith(hidden)]
    assert not any("What the differences mean" in text for text in prose(site).values())
    for path in prose(site):
        for target in re.findall(r"\]\((?!http)([^)#?]+)", site[path]):
            assert posixpath.normpath(f"{path}/../{target}") in site, (path, target)


def test_a_recommendation_names_its_partition_and_note(site):
    assert "partition short" in visible(site["index.md"])
    assert "Starts within minutes." in visible(site["workloads/small-local-llm.md"])
    pair = visible(site["compare/h100-sxm5-80gb-vs-l4.md"])
    assert "Use partition large, with up to four for a job. Needs an approved allocation." in pair


def test_a_note_on_a_sellers_quote_is_not_published(bundled):
    quotes = [offer(gpu, gpu, 1, sheet="own", note="Under NDA") for gpu in SMALL["gpus"]]
    site = pages(priced(bundled, quotes), **SMALL)
    assert "$1.00" in site["gpus/a40.md"]
    assert [path for path, text in site.items() if "Under NDA" in str(text)] == []


def test_a_job_gets_one_slice_with_its_share_of_the_card(catalogue):
    job = gpuvs.Job("llama-3.1-8b", weights="bf16")
    found = gpuvs.estimate(catalogue, job, "a100-sxm4-40gb-mig-1g.5gb", count=None)
    assert (found.count, found.fit) == (1, "too-big")
    # An eighth of 1,555 GB/s, and a seventh of 312 TFLOPS.
    figures = ("memory.size_gb", "memory.bandwidth_gb_s", "tensor_tflops.bf16")
    assert [found.gpu.numbers[key] for key in figures] == [5, 194, 44.6]


def test_a_node_limits_the_cards_and_a_larger_job_pays_its_own_partition(catalogue):
    def on_l4(model, weights):
        rows = gpuvs.rank(catalogue, gpuvs.Job(model, engine="vllm", weights=weights))
        row = next(row for row in (*rows, *rows.ruled_out) if row.gpu.id == "l4")
        option = row.prices.rent.option
        return row.count, row.estimate.obstacle, option.partition, option.price

    assert on_l4("llama-3.1-8b", "fp8") == (1, None, "short", 4)
    assert on_l4("qwen3-32b", "bf16") == (4, None, "long", 5)
    assert on_l4("llama-3.3-70b", "bf16")[:2] == (4, "memory")
    with pytest.raises(gpuvs.GpuvsError, match="at most 4 of the L4"):
        gpuvs.estimate(catalogue, gpuvs.Job("llama-3.3-70b"), "l4", count=8)


def test_no_key_or_column_passes_service_units_off_as_dollars(site, catalogue, monkeypatch):
    rates = {(row["usd_per_gpu_hour"], row["currency"]) for row in downloaded(site)}
    assert rates == {("", "SU")}
    assert gpuvs.rank(catalogue, gpuvs.Job("qwen3-8b")).to_frame()["usd_per_hour"].isna().all()
    monkeypatch.chdir(CENTRE)
    printed = CliRunner().invoke(app, ["fit", "qwen3-8b", "--gpu", "h100", "--json"]).stdout
    assert set(re.findall(r'usd\w*": ([^,\n]*)', printed)) == {"null"}
    assert json.loads(printed)["gpus"][0]["price_per_hour"] == 40


def test_a_currency_is_shown_as_written_and_downloaded_in_dollars_too(bundled):
    rents = [in_nzd("a40", 1.80), in_nzd("l4", 0.70)]
    site = pages(priced(bundled, rents), **SMALL)
    assert "NZ$1.80" in site[PAIR]
    assert not re.search(r"(?<![A-Z])\$\d|US dollars", "".join(prose(site).values()))
    assert [(row["usd_per_gpu_hour"], row["price"]) for row in downloaded(site)] == [
        ("1.044", "1.8"),
        ("0.406", "0.7"),
    ]


def test_a_chosen_currency_converts_every_other_price(bundled):
    rents = [in_nzd("a40", 1.80, rate=0.5), offer("l4", "Cloud", 0.60)]
    mixed = priced(bundled, rents, [purchase("l4", 2000)])
    page = visible(pages(mixed, currency="NZD", **SMALL)[PAIR])
    assert {"NZ$1.80", "NZ$1.20", "NZ$4,000", "NZ$2,000"} <= {*re.findall(r"NZ\$[\d.,]*\d", page)}
    assert "NZ$" not in pages(mixed, **SMALL)[PAIR]


def test_a_launch_price_stands_in_only_in_the_sites_own_money(bundled):
    rents = [in_nzd("rtx-4090", 1, rate=0.5), in_nzd("rtx-3090", 1, rate=0.5)]
    cards = SMALL | {"gpus": ["rtx-3090", "rtx-4090"]}
    name = "compare/rtx-3090-vs-rtx-4090.md"
    page = pages(priced(bundled, rents), booking=False, **cards)[name]
    assert "NZ$3,198" in page
    assert "US$1,599" in page
    assert "NZ$3,198" not in pages(priced(bundled, rents), providers=["Us"], **cards)[name]


def test_an_older_exchange_rate_does_not_change_a_price(bundled):
    older = in_nzd("l4", 0.70, rate=0.5, last_seen=bundled.offers[0].first_seen.replace(year=2020))
    shown = select(priced(bundled, [in_nzd("a40", 1.80, rate=0.6), older]), Settings())
    assert [each.usd_per_gpu_hour for each in shown.offers] == [1.08, 0.42]


def test_a_providers_name_keeps_its_own_words(bundled):
    site = pages(priced(bundled, [in_nzd("a40", 1, provider="Rent a Rack")]), **SMALL)
    assert "Rent a Rack" in site["gpus/a40.md"]


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({}, "providers: Us charges in SU, which cannot be set against other money"),
        ({"providers": ["Us"], "currency": "USD"}, "providers: Us charges in SU"),
        ({"providers": [], "currency": "NZD"}, "currency: no price that is shown is in NZD"),
        ({"providers": [], "hide_pages": ["advisr"]}, "did you mean advisor"),
        ({"providers": [], "hide_sections": ["Sources"]}, "every site needs 'sources'"),
    ],
)
def test_a_setting_that_cannot_be_met_is_refused(bundled, settings, message):
    own = offer("a40", "Us", 18, currency="SU", usd_rate=None, sheet="own")
    with pytest.raises(SettingsError, match=message):
        pages(replace(bundled, offers=(*bundled.offers, own)), **SMALL | settings)


def test_a_sheet_is_told_which_slice_or_unit_cannot_be(write, tmp_path):
    rows = (
        "L4,1g.5gb,SU",
        "A100,1g.5gb,SU",
        "a100-sxm4-40gb,4g.80gb,SU",
        "L4,,NZD",
        "L4,,US cents",
    )
    lines = "".join(f"Us,{row},3,2026-01-02\n" for row in rows)
    write("data/prices/own.csv", f"provider,gpu,mig,currency,price,date\n{lines}")
    with pytest.raises(gpuvs.DataError) as raised:
        gpuvs.load(tmp_path)
    fields = [problem.field for problem in raised.value.problems]
    assert fields == ["mig", "gpu", "mig", "currency", "currency"]


def test_a_unit_is_one_however_it_is_spelt(write, tmp_path):
    lines = "".join(f"Us,L4,3,{unit},2026-01-02\n" for unit in ("SU", "su", "SU.", "\uff33\uff35"))
    write("data/prices/own.csv", f"provider,gpu,price,currency,date\n{lines}")
    assert {each.currency for each in load(tmp_path).offers if each.sheet == "own"} == {"SU"}


def test_an_imported_sheet_keeps_its_unit_and_options(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for _ in range(2):
        sheet = str(CENTRE / "data/prices/rates.csv")
        assert CliRunner().invoke(app, ["import", "prices", sheet]).exit_code == 0
    stored, written = ({o for o in load(at).offers if o.sheet == "rates"} for at in (".", CENTRE))
    assert stored == written
