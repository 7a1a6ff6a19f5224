import json

import pytest
from typer.testing import CliRunner

from gpuvs import GpuvsError
from gpuvs.cli.main import app


@pytest.fixture
def compare(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def compare(*arguments):
        options = {"catch_exceptions": False, "env": {"COLUMNS": "200"}}
        return CliRunner().invoke(app, ["compare", *arguments], **options).stdout

    return compare


def test_it_prints_the_verdict_and_says_which_variant_it_took(compare):
    output = compare("a100", "RTX 4090")
    assert '"a100" is taken to mean the A100 SXM4 80GB' in output
    assert "Choose the RTX 4090 if" in output
    assert "Small local LLM" in output
    assert "<" not in output


def test_json_has_the_same_answers(compare):
    answer = json.loads(compare("a100", "a40", "--json"))
    assert answer["assumed"] == {"a100": "a100-sxm4-80gb"}
    assert round(answer["specifications"]["tensor_tflops.headline"]["ratio"], 1) == 2.1
    assert answer["matrix"][0]["faster"]["gpu"] == "a100-sxm4-80gb"
    assert any("Choose the A100 if" in line for line in answer["verdict"])


def test_it_follows_the_sites_providers_and_thresholds(compare, write):
    write("mkdocs.yml", "plugins:\n- gpuvs: {providers: [], thresholds: {too_close: 2}}\n")
    answer = json.loads(compare("a100", "a40", "--json"))
    assert answer["a"]["rent"] is None
    assert answer["matrix"][0]["faster"]["outcome"] == "same"


@pytest.mark.usefixtures("small_catalogue")
def test_a_publishers_own_result_decides(compare, write):
    series = "{title: Ours, source: gpu-specs, topic: other, comparability: matched, unit: tokens/s"
    rest = "date: 2026, method: Run twice., decides: [chat]}"
    write("data/benchmarks/own.yaml", f"ours: {series}, {rest}\n")
    write("data/benchmarks/own.csv", "series,gpu,value\nours,4090,300\nours,a100-sxm4-80gb,100\n")
    faster = json.loads(compare("a100-sxm4-80gb", "4090", "--json"))["matrix"][0]["faster"]
    assert (faster["gpu"], faster["ratio"]["mid"]) == ("rtx-4090", pytest.approx(3, rel=0.01))


def test_an_unknown_name_is_our_own_error(compare):
    with pytest.raises(GpuvsError, match="did you mean"):
        compare("a100", "rtx 40900")
