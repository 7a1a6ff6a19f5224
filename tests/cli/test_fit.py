import json

import pytest
from typer.testing import CliRunner

from gpuvs import GpuvsError
from gpuvs.cli.main import app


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
    assert "tokens/s" not in refused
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


@pytest.mark.parametrize("options", [[], ["--task", "qlora"], ["--count", "3"]])
def test_the_table_cuts_nothing_off(run, options):
    output = run("llama-3.1-8b", *options)
    assert "RTX 4090" in output
    assert "…" not in output


def test_the_usual_context_yields_to_the_models_limit(run):
    assert json.loads(run("llama-2-7b", "--gpu", "l4", "--json"))["job"]["context"] == 4096


def test_memory_does_not_add_up_for_an_image_model(run):
    answer = json.loads(run("flux", "--recipe", "bf16", "--gpu", "4090", "--json"))
    assert answer["gpus"][0]["fit"] == "too-big"
    assert "17.3 GiB" in run("flux")
    with pytest.raises(GpuvsError, match="runs on one card"):
        run("flux", "--gpu", "4090", "--count", "2")


@pytest.mark.parametrize(
    "options", [["--batch", "0"], ["--count", "0"], ["--utilization", "nan"], ["--gpu", "[red]"]]
)
def test_bad_options_are_errors_of_ours(run, options):
    with pytest.raises(GpuvsError):
        run("phi-4", *options)
