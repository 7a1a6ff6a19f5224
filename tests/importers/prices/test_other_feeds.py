"""The second feed of rents, Google's machines, hosted APIs, and refreshing them all."""

import json
from datetime import UTC, datetime, timedelta

import pytest
import yaml

import gpuvs

FEEDS = {
    "gpu-price-feed": "{providers: {alderlabs: alder}, gpus: {H100 80GB: h100}}",
    "cyclenerd-gcp": "{gpus: {big: h100-sxm5-80gb}, regions: [home, away]}",
    "litellm": "{providers: {river_api: river}, exclusions: [{provider: mall, reason: Resold.}]}",
}


@pytest.fixture(autouse=True)
def feeds(write):
    def feeds(name, **more):
        record = yaml.safe_load(FEEDS.get(name, "{}")) | {"source": "gpurentalprices", **more}
        write(f"data/feeds/{name}.yaml", yaml.safe_dump(record))

    for name in FEEDS:
        feeds(name)
    return feeds


def run(day, **cheapest):
    return json.dumps({"cheapest": cheapest, "collected_at": f"{day}T13:00:00+00:00"}) + "\n"


def machines(hour=80.0, when=1_740_000_000):
    cost = {
        "away": {"hour": 90},
        "far": {"hour": 1},
        "home": {"hour": hour, "hour_spot": 20, "month_1y": 36_500},
    }
    instance = {
        "a9-huge-8g": {"big": 8, "cpu": 200, "ram": 1800, "cost": cost},
        "a9-huge-half": {"big": 0.5, "cpu": 12, "ram": 100, "cost": cost},
        "g9-new-1g": {"novel": 1, "cpu": 4, "ram": 16, "cost": cost},
        "n9-plain-4": {"cpu": 4, "ram": 16, "cost": cost},
    }
    return f"about:\n  timestamp: {when}\ncompute:\n  instance: {json.dumps(instance)}\n"


def test_the_second_feed_reads_its_last_run_and_labels_marketplaces(imp, write):
    last = run(
        "2025-03-02",
        alderlabs={"H100 80GB (form unstated)": 2.5},
        vastai={"RTX 4090 24GB": 0.3, "RTX 4090 48GB": 0.2, "A40 48GB": "free"},
        runpod={"A40 48GB": 0.4},
    )
    file = write("month.jsonl", run("2025-03-01", vastai={"RTX 4090 24GB": 9}) + last)
    report = imp("prices", file, "--json").json
    assert [tuple(offer.values()) for offer in report["offers"]] == [
        ("alder", "h100", "on-demand", 2.5, "2025-03-02"),
        ("vastai", "rtx-4090", "marketplace", 0.3, "2025-03-02"),
        ("runpod", "a40", "community", 0.4, "2025-03-02"),
    ]
    assert [each["row"] for each in report["skipped"]] == [3, 4]


def test_a_price_that_is_a_known_machines_takes_its_minimum_order(imp, write):
    write(
        "data/instances/alder.csv",
        "provider,instance,family,gpu,gpu_count,on_demand,date\nalder,big,big,a40,8,7.2,2025-03-01\n",
    )
    assert imp("prices", write("run.json", run("2025-03-02", alder={"A40 48GB": 0.9}))).ok
    assert [o.min_gpus for o in gpuvs.load().offers if o.sheet == "gpu-price-feed"] == [8]


def test_googles_whole_gpu_machines_are_priced_in_the_chosen_regions(imp, write):
    text = imp("prices", write("pricing.yml", machines())).text
    assert "a9-huge-half: a fraction" in text
    assert "unknown GPU 'novel'" in text
    [instance] = gpuvs.load().instances
    assert (instance.family, instance.gpu, instance.gpu_count) == ("a9-huge", "h100-sxm5-80gb", 8)
    assert [(p.region, p.billing, p.term_months, p.usd_per_hour) for p in instance.prices] == [
        ("home", "on-demand", None, 80),
        ("home", "spot", None, 20),
        ("home", "reserved", 12, 50),
        ("away", "on-demand", None, 90),
    ]
    assert "Nothing to change" in imp("prices", "pricing.yml").text


def test_a_machines_wild_price_is_believed_once_it_has_lasted(imp, write):
    published = []
    for day, hour in ((0, 80), (1, 8), (4, 8), (7, 8)):
        assert imp("prices", write("pricing.yml", machines(hour, 1_740_000_000 + day * 86_400))).ok
        published.append(gpuvs.load().instances[0].price().usd_per_hour)
    assert published == [80, 80, 80, 8]


def test_hosted_prices_are_each_providers_lowest_for_a_model_of_the_catalogue(imp, write, bundled):
    record = bundled.models["llama-3.1-8b"].model_dump(mode="json", exclude_defaults=True)
    for cited in ("id", "source", "repositories"):
        record.pop(cited, None)
    write("data/models/llama-3.1-8b.yaml", yaml.safe_dump(record))

    def entry(provider, usd, **more):
        costs = {"input_cost_per_token": usd / 2e6, "output_cost_per_token": usd / 1e6}
        return {"litellm_provider": provider, "mode": "chat", **costs, **more}

    entries = {
        "river/meta/Llama-3.1-8B-Instruct-Turbo": entry("river", 0.3),
        "meta.llama3-1-8b-instruct-v1:0": entry("river_api", 0.2),
        "lake/llama-3p1-8b": entry("lake", 0.4),
        "lake/eu-west-1/llama-3.1-8b": entry("lake", 0.1),
        "lake/llama-3.1-80b": entry("lake", 0.1),
        "old/llama-3.1-8b": entry("old", 0.3, deprecation_date="2025-01-01"),
        "free/llama-3.1-8b": entry("free", 0),
        "typo/llama-3.1-8b": entry("typo", 300),
        "mall/llama-3.1-8b": entry("mall", 0.3),
    }
    report = imp("prices", write("prices.json", json.dumps(entries)), "--json").json
    assert [each["row"] for each in report["skipped"]] == [1, 4, 6, 7, 8, 9]
    stored = [(p.provider, p.usd_per_million_output) for p in gpuvs.load().api_prices]
    assert stored == [("lake", 0.4), ("river", 0.2)]


def test_a_feed_that_fails_stops_no_other(imp, feeds, feed, server, data):
    feeds("cyclenerd-gcp", url=f"{server.url}/gone")
    feeds("gpu-price-feed", url=f"{server.url}/{{month}}.jsonl")
    feeds("gpurentalprices", url=f"{server.url}/latest.json")
    second = run("2025-03-02", vastai={"A40 48GB": 0.4})
    server.answers += [(404, ""), (200, second), (200, feed.text())]
    outcome = imp("prices", "--all")
    assert not outcome.ok
    assert "cyclenerd-gcp was not refreshed" in outcome.text
    assert {"prices/gpu-price-feed.csv", "prices/gpurentalprices.csv"} <= data().keys()
    assert server.requests[1][0] == f"/{datetime.now(UTC) - timedelta(days=1):%Y-%m}.jsonl"
