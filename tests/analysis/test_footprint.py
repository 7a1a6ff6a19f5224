import csv

import pytest

from gpuvs.analysis.sizing.footprint import (
    GIB,
    expanded_kv_bytes,
    kv_bytes,
    read_bytes_per_token,
    weight_bytes,
)

MIB = 2**20


@pytest.mark.parametrize(
    ("model", "fmt", "engine", "logged_gib"),
    [
        ("llama-3.1-8b", "bf16", "vllm", 14.99),
        ("llama-3.1-8b", "fp8", "vllm", 8.49),
        ("llama-3.1-8b", "gptq4", "vllm", 5.38),  # half a byte each would be 3.74
        ("llama-3.1-8b", "q4_k_m", "llama.cpp", 4.58),
        ("llama-2-7b", "q4_0", "llama.cpp", 3.56),
        ("qwen3-30b-a3b", "bf16", "vllm", 56.88),  # every expert is resident
        ("gemma-3-27b", "bf16", "vllm", 51.45),  # with the vision tower
        ("gemma-3-27b", "q4_k_m", "llama.cpp", 15.404),  # without it
        ("gpt-oss-20b", "mxfp4", "vllm", 13.72),
        ("gpt-oss-20b", "mxfp4", "llama.cpp", 11.266),
    ],
)
def test_weights_match_published_sizes(bundled, model, fmt, engine, logged_gib):
    size = weight_bytes(bundled.models[model], bundled.formats[fmt], engine)
    assert size / GIB == pytest.approx(logged_gib, rel=0.012)


@pytest.mark.parametrize(
    ("model", "kv_cache", "context", "expected"),
    [
        ("llama-2-7b", "fp16", 512, 256 * MIB),
        ("llama-3.1-8b", "fp16", 8192, 1024 * MIB),
        ("llama-3.1-8b", "fp8", 8192, 512 * MIB),
        ("qwen3-235b-a22b", "q8_0", 16384, 1598 * MIB),
        ("deepseek-r1", "fp16", 163840, 10980 * MIB),
        # Its heads are 128 wide, although hidden / heads is 80.
        ("qwen3-32b", "fp16", 1000, 2 * 64 * 8 * 128 * 2 * 1000),
        # Its configuration names a window that is switched off.
        ("qwen2.5-7b", "fp16", 32768, 2 * 28 * 4 * 128 * 2 * 32768),
        ("mistral-7b-v0.1", "fp16", 32768, 2 * 32 * 8 * 128 * 2 * 4096),
        ("gemma-3-27b", "fp16", 131072, 2 * 16 * 128 * 2 * (10 * 131072 + 52 * 1024)),
        ("gemma-4-31b", "fp16", 8192, 4 * (10 * 4 * 512 * 8192 + 50 * 16 * 256 * 1024)),
        ("qwen3.5-27b", "fp16", 4096, 2 * 16 * 4 * 256 * 2 * 4096 + 448.88 * MIB / 3),
    ],
)
def test_each_attention_kind_has_its_own_cache(bundled, model, kv_cache, context, expected):
    assert kv_bytes(bundled.models[model], kv_cache, context) == pytest.approx(expected, rel=1e-4)


def test_latent_cache_is_71_times_larger_when_expanded(bundled):
    model = bundled.models["deepseek-r1"]
    assert expanded_kv_bytes(model, "fp16", 2048) == 9760 * MIB
    assert round(9760 * MIB / kv_bytes(model, "fp16", 2048)) == 71


@pytest.mark.parametrize(
    ("model", "share"), [("llama-3.1-70b", 1 / 8), ("qwen3-235b-a22b", 1 / 4), ("kimi-k2", 1)]
)
def test_eight_devices_split_only_whole_kv_heads(bundled, model, share):
    model = bundled.models[model]
    assert kv_bytes(model, "fp16", 99, tensor_parallel=8) == share * kv_bytes(model, "fp16", 99)


def test_a_step_reads_only_the_experts_that_its_batch_uses(bundled):
    model, bf16 = bundled.models["mixtral-8x7b"], bundled.formats["bf16"]
    table = 32000 * 4096
    assert read_bytes_per_token(model, bf16) == pytest.approx(2 * (12.88e9 - table), rel=1e-3)
    assert read_bytes_per_token(model, bf16, 256) == pytest.approx(2 * (46.7e9 - table), rel=1e-3)


def test_a_tied_embedding_is_read_as_the_output_matrix(bundled):
    read = read_bytes_per_token(bundled.models["llama-3.2-3b"], bundled.formats["bf16"], 16)
    assert read == 2 * 3_212_749_824


def test_models_agree_with_the_reference(bundled, reference):
    with (reference / "models" / "models.csv").open() as file:
        rows = list(csv.DictReader(file))
    assert len(rows) == 34
    for row in rows:
        model = bundled.models[row["model"]]
        growth = kv_bytes(model, "fp16", 10_001) - kv_bytes(model, "fp16", 10_000)
        assert growth == int(row["kv_bytes_per_token_full_layers_16bit"])
        assert model.attention.kind == row["attention"].lower()
        assert model.total_params == int(row["total_params"])
        assert model.active_params == int(row["active_params"])
