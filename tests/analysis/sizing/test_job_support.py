"""Support as a property of the model, the engine and the card together."""

from pathlib import Path
from typing import get_args

import pytest
import yaml

import gpuvs
from gpuvs import Job
from gpuvs.analysis.queries import survey_for
from gpuvs.analysis.sizing.support import SupportTable
from gpuvs.catalogue.plan import plan_for
from gpuvs.catalogue.records.job import ENGINES
from gpuvs.catalogue.records.model import Kernel

H100, A100, TURING = "h100-sxm5-80gb", "a100-sxm4-80gb", "quadro-rtx-8000"
VLLM = Path(__file__).parents[3] / "data/software/vllm.yaml"


def support(catalogue, gpu, model, **options):
    """The tests share a table, so that one job cannot be given another's answer unnoticed."""
    plan = plan_for(catalogue, Job(model, **options))
    return survey_for(catalogue).assessor.support.for_job(plan, catalogue.gpus[gpu])


@pytest.mark.parametrize(
    ("gpu", "model", "options", "status"),
    [
        ("t4", "llama-3.1-8b", {"weights": "awq4"}, "supported"),
        ("t4", "llama-3.1-8b", {"weights": "awq4", "kv_cache": "fp8"}, "unsupported"),
        (A100, "llama-3.1-8b", {"kv_cache": "fp8"}, "supported"),
        ("gaudi-3", "llama-3.1-8b", {"kv_cache": "fp8"}, "unknown"),
        (A100, "deepseek-v2-lite", {}, "supported"),
        (A100, "deepseek-v2-lite", {"kv_cache": "fp8"}, "unsupported"),
        ("l40s", "deepseek-v2-lite", {"kv_cache": "fp8"}, "supported"),
        ("t4", "deepseek-v2-lite", {}, "unsupported"),
        ("gaudi-3", "deepseek-v2-lite", {}, "unknown"),
        (A100, "gpt-oss-20b", {"kv_cache": "fp8"}, "unsupported"),
        (A100, "deepseek-v3.2", {}, "unsupported"),
        (H100, "deepseek-v3.2", {}, "supported"),
        ("p40", "deepseek-v3.2", {"engine": "llama.cpp", "kv_cache": "q8_0"}, "supported"),
        (TURING, "llama-3.1-8b", {"weights": "awq4"}, "supported"),
        (TURING, "gemma-3-12b", {"weights": "awq4"}, "unsupported"),
        (H100, "gemma-3-12b", {"weights": "fp16"}, "unsupported"),
        (H100, "gemma-3-12b", {}, "supported"),
        (TURING, "gemma-3-12b", {"engine": "llama.cpp"}, "supported"),
        ("p100-pcie-16gb", "llama-3.1-8b", {"task": "qlora"}, "legacy"),
        ("p100-pcie-16gb", "llama-3.1-8b", {"task": "qlora", "recipe": "unsloth"}, "unsupported"),
        ("apple-m4-max-40c", "llama-3.1-8b", {"task": "lora"}, "supported"),
        (H100, "gpt-oss-20b", {"task": "qlora"}, "partial"),
        (H100, "gpt-oss-20b", {"task": "qlora", "recipe": "unsloth"}, "supported"),
    ],
)
def test_support_depends_on_model_engine_and_card(bundled, gpu, model, options, status):
    assert support(bundled, gpu, model, **options).status == status


def test_the_fall_to_fp32_is_not_said_to_take_the_same_memory(bundled):
    found = support(bundled, TURING, "gemma-3-12b")
    assert found.status == "partial"
    assert "FP32" in found.note
    assert "same memory" not in found.note


@pytest.mark.parametrize("task", ["lora", "qlora"])
def test_a_card_without_bf16_trains_adapters_in_fp16(bundled, task):
    found = support(bundled, TURING, "llama-3.1-8b", task=task)
    assert found.status == "partial"
    assert "FP16" in found.note


def test_a_record_older_than_a_feature_leaves_it_unknown(tmp_path, write):
    record = yaml.safe_load(VLLM.read_text())
    del record["features"]["latent-attention"], record["defaults"], record["model_limits"]
    write("data/software/vllm.yaml", yaml.safe_dump(record))
    catalogue = gpuvs.load(tmp_path)
    assert support(catalogue, H100, "deepseek-v2-lite").status == "unknown"
    assert support(catalogue, H100, "llama-3.1-8b").status == "supported"


def test_the_engines_records_spell_each_kernel_as_the_models_do(bundled):
    missing = {
        (engine.id, kernel)
        for engine in ENGINES.values()
        for kernel in get_args(Kernel)
        if not bundled.software[engine.software].feature(kernel)
    }
    assert missing == {("mlx", "compressed-attention")}


@pytest.mark.parametrize(
    ("software", "gpu", "status"),
    [
        ("pytorch", "jetson-agx-orin-64gb", "unknown"),
        ("triton", "mi50-32gb", "unknown"),
        ("vllm", "jetson-agx-orin-64gb", "partial"),
        ("vllm", "arc-b580", "partial"),
        ("vllm", "arc-pro-b60", "supported"),
        ("vllm", "rx-7800-xt", "supported"),
        ("vllm", "rx-7600-xt", "partial"),
    ],
)
def test_a_broad_rule_claims_no_card_that_it_was_not_checked_for(bundled, software, gpu, status):
    assert SupportTable(bundled).of(software, bundled.gpus[gpu]).status == status
