import json
from dataclasses import replace

import pytest
from typer.testing import CliRunner

import gpuvs
from gpuvs import GpuvsError
from gpuvs.catalogue.records.price import Provider
from gpuvs.cli.main import app
from tests.builders import offer, priced


@pytest.fixture
def run(bundled, monkeypatch):
    monkeypatch.setattr("gpuvs.catalogue.loading.loader.load", lambda root: bundled)

    def run(*arguments):
        result = CliRunner().invoke(app, ["fit", *arguments], catch_exceptions=False)
        assert result.exit_code == 0, result.output
        return result.output

    return run


def test_support_comes_before_speed(run):
    refused = run("llama-3.1-8b", "--gpu", "p40")
    assert "unsupported" in refused
    reasons, remedies = refused.split("Any one of these works")
    assert "tokens/s" not in reasons
    assert "--engine llama.cpp" in remedies
    working = run("llama-3.1-8b", "--gpu", "p40", "--engine", "llama.cpp")
    assert working.index("supported") < working.index("Driver") < working.index("tokens/s")


def test_a_named_card_gets_its_smallest_count_and_its_variant(run):
    output = run("llama 70b", "--weights", "q4_k_m", "--gpu", "4090", "--gpu", "a100")
    assert "2 × RTX 4090" in output
    assert "1 × A100 SXM4 80GB (taken for 'a100')" in output


def test_every_card_is_listed_with_those_that_work_first(run, bundled):
    cards = json.loads(run("qwen 32b", "--batch", "16", "--weights", "fp8", "--json"))["gpus"]
    assert {card["gpu"] for card in cards} == set(bundled.gpus)
    works = [card["support"] != "unsupported" and card["fit"] != "too-big" for card in cards]
    assert works == sorted(works, reverse=True)
    assert cards[0]["most_users"] >= 16
    for card, runs in zip(cards, works, strict=True):
        if (cost := card["usd_per_million_tokens"]) is not None:
            hourly = card["rent"]["median_usd_per_gpu_hour"] * card["count"]
            assert runs
            assert cost == pytest.approx(hourly / card["total_tokens_per_s"]["mid"] / 0.0036)


@pytest.mark.parametrize("options", [[], ["--task", "qlora"], ["--count", "4"]])
def test_the_table_cuts_nothing_off(run, options):
    output = run("llama-3.1-8b", *options)
    assert "RTX 4090" in output
    assert "…" not in output


def test_people_get_a_providers_name_and_programs_its_id(run, bundled, monkeypatch):
    rents = [offer("l40s", "elm-id", 1), offer("l40s", "fir", 2)]
    providers = {"elm-id": Provider(id="elm-id", name="Elm")}
    catalogue = replace(priced(bundled, rents), providers=providers)
    monkeypatch.setattr("gpuvs.catalogue.loading.loader.load", lambda root: catalogue)
    asked = ("llama-3.1-8b", "--min-tokens-per-s", "5")
    table = " ".join(run(*asked).split())
    assert "L40S (Elm)" in table
    assert "The provider in brackets is the cheapest" in table
    assert "$1.00 an hour, at Elm" in run(*asked, "--gpu", "l40s")
    assert json.loads(run(*asked, "--gpu", "l40s", "--json"))["gpus"][0]["provider"] == "elm-id"


def test_the_usual_context_yields_to_the_models_limit(run):
    assert json.loads(run("llama-2-7b", "--gpu", "l4", "--json"))["job"]["context"] == 4096


def test_a_second_card_takes_only_the_encoders_of_an_image_model(run):
    asked = ("flux", "--recipe", "bf16", "--gpu", "4090", "--json")
    one, two = (json.loads(run(*asked, "--count", count))["gpus"][0] for count in "12")
    assert (one["fit"], one["layout"]["encoders"]) == ("offloaded", "ram")
    assert two["layout"]["encoders"] == "second-card"
    assert two["memory"]["total_gib"] == one["memory"]["total_gib"]
    with pytest.raises(GpuvsError, match="made on one card"):
        run(*asked, "--count", "3")


def test_one_card_that_fails_says_so_before_the_answer_for_two(run):
    asked = ("llama 70b", "--weights", "q4_k_m", "--gpu", "3090")
    output = run(*asked)
    assert output.index("One RTX 3090 is too small") < output.index("2 × RTX 3090")
    assert "--ram-gb 32" in output
    alone = json.loads(run(*asked, "--json"))["gpus"][0]["one_card"]
    assert alone["fit"] == "too-big"
    assert {"weights", "offload", "count"} <= {each["change"] for each in alone["remedies"]}


def test_ram_is_given_by_size_and_kind(run):
    asked = ("gpt-oss-120b", "--engine", "llama.cpp", "--gpu", "4070", "--ram", "DDR4-3200")
    answer = json.loads(run(*asked, "--ram-gb", "96", "--json"))["gpus"][0]
    assert answer["host"] == {"ram_gb": 96, "ram_bandwidth_gb_s": 51.2}
    assert f"--n-cpu-moe {answer['layout']['cpu_moe_layers']} " in answer["command"]
    with pytest.raises(GpuvsError, match="add --ram-gb"):
        run(*asked)


@pytest.mark.parametrize(
    "options", [["--batch", "0"], ["--count", "0"], ["--utilization", "nan"], ["--gpu", "[red]"]]
)
def test_bad_options_are_errors_of_ours(run, options):
    with pytest.raises(GpuvsError):
        run("phi-4", *options)


def test_a_service_gets_the_set_up_of_rank_or_the_nearest(run, bundled):
    load = {"batch": 200, "input_tokens": 1000, "output_tokens": 300, "max_ttft_s": 2}
    flags = [f"--{name.replace('_', '-')}={value}" for name, value in load.items()]
    asked = ("llama-3.3-70b", "--audience=datacenter", *flags)
    first = json.loads(run(*asked, "--min-tokens-per-s=30", "--json"))["gpus"][0]
    job = gpuvs.Job("llama-3.3-70b", **load, min_tokens_per_s=30)
    pick = gpuvs.rank(bundled, job, audience="datacenter")[0]
    assert (first["gpu"], first["count"], first["replicas"]) == (
        pick.gpu.id,
        pick.count,
        pick.replicas,
    )
    assert (first["provider"], first["ttft_s"]["mid"]) == (
        pick.offer.provider,
        pick.estimate.ttft_s.mid,
    )
    assert "Nothing meets the target. The nearest is" in run(*asked, "--min-tokens-per-s=9000")
