"""The later feeds' real files, against figures that were worked out apart from the importers."""

import csv
import json
import re
from dataclasses import replace
from datetime import date
from statistics import median

import pytest

from gpuvs.importers.document import InputDocument
from gpuvs.importers.prices import gpu_price_feed
from gpuvs.importers.prices.importer import PriceImporter
from gpuvs.importers.prices.listings import to_offers
from gpuvs.importers.project import ProjectData


@pytest.fixture
def upstream(reference, bundled):
    """A file's worked cases, and the plan of importing it into a catalogue without prices."""
    folder = reference / "more-prices"
    cases = list(csv.DictReader((folder / "expected.csv").read_text("utf-8").splitlines()))

    def upstream(name, edit=lambda content: content):
        theirs = [case for case in cases if name in case["file"]]
        document = InputDocument(name, edit((folder / theirs[0]["file"]).read_bytes()))
        project = ProjectData(replace(bundled, offers=()), {}, date(2026, 12, 19))
        expected = {case["case"]: case["expected"] for case in theirs}
        return expected, PriceImporter(force=True).plan(document, project)

    return upstream


def on_demand_median(plan, *gpus):
    lowest = {}
    for offer in sorted(plan.records, key=lambda offer: offer["usd_per_gpu_hour"]):
        if offer["gpu"] in gpus and offer["billing"] == "on-demand":
            lowest.setdefault(offer["provider"], offer["usd_per_gpu_hour"])
    return median(lowest.values())


def ignoring_stock(content):
    snapshot = json.loads(content)
    for offer in snapshot["offers"]:
        offer.update(availability=None, rate_basis=None)
    return json.dumps(snapshot).encode()


def test_novembers_medians(upstream, bundled):
    expected, everything = upstream("gpurentalprices", ignoring_stock)
    _, plan = upstream("gpurentalprices")
    h100s = ("h100", *bundled.families["h100"].variants)
    gpus = (["h100-sxm5-80gb"], h100s, ["l40s"], ["rtx-4090"], ["b200-sxm-180gb"])
    found = [on_demand_median(everything, *each) for each in gpus]
    found.append(on_demand_median(plan, "l40s"))
    rows = csv.DictReader(plan.files["prices/gpurentalprices.csv"].decode().splitlines())
    aws = ("aws", "h100-sxm5-80gb", "on-demand")
    [p5] = [row for row in rows if (row["provider"], row["gpu"], row["billing"]) == aws]
    found.append(float(p5["usd_per_gpu_hour"]) * int(p5["min_gpus"]))
    assert found == pytest.approx(list(map(float, expected.values())), abs=1e-4)


def test_the_second_feeds_prices(upstream):
    expected, plan = upstream("gpu-price-feed")
    found = {f"{o['provider']} {o['gpu']}": o["usd_per_gpu_hour"] for o in plan.records}
    assert {case: found[case] for case in expected} == {
        c: float(usd) for c, usd in expected.items()
    }


def test_the_second_feeds_names(reference, bundled):
    folder = reference / "more-prices"
    names = csv.DictReader((folder / "gpu-names.csv").read_text("utf-8").splitlines())
    ids = {r["name"]: r["gpu_id"] for r in names if r["note"] != "no record"}
    run = json.loads((folder / "upstream/gpu-price-feed/2026-11.jsonl").read_bytes())
    offers, _ = to_offers(gpu_price_feed.read(run, "run"), bundled)
    keys = [key for prices in run["cheapest"].values() for key in prices]
    found = {key: offers[row].gpu for row, key in enumerate(keys, 1) if row in offers}
    assert {key: found.get(key, "") for key in keys if key in ids} == {
        key: ids[key] for key in keys if key in ids
    }


def test_googles_prices(upstream):
    expected, plan = upstream("cyclenerd-gcp")
    rows = {(row["instance"], row["region"]): row for row in plan.records}
    for case, usd in expected.items():
        instance, region, billing = re.split("[ ,]", case)[:3]
        row, column = rows[instance, region], "reserved_1y" if "1y" in billing else "on_demand"
        assert row[column] / row["gpu_count"] == pytest.approx(float(usd), abs=1e-5)


def test_hosted_prices(upstream):
    expected, plan = upstream("litellm")
    found = {row["api_model"]: row["usd_per_million_output"] for row in plan.records}
    for case, usd in expected.items():
        assert str(found.get(case.split(",")[0], "leave out")) == usd
