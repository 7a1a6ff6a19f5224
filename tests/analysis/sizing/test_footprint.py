import csv

import pytest

from gpuvs.analysis.sizing.footprint import (
    GIB,
    expanded_kv_bytes,
    kv_bytes,
    kv_read_bytes,
    read_bytes_per_token,
    weight_bytes,
)
from gpuvs.catalogue.records.model import Model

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


def design(layers, **attention):
    return Model(
        id="made-up",
        name="Made up",
        credit="Nobody",
        max_context=10_000,
        layers=layers,
        hidden=8,
        intermediate=8,
        vocab=8,
        attention={"heads": 4, "kv_heads": 2, "head_dim": 10} | attention,
        params={"embedding": 64, "layer_embedding": 32, "attention": 100, "dense_mlp": 200},
    )


SPARSE = design(4, sparse={"layers": 3, "top_k": 100, "index_layers": 2, "index_dim": 5})
SHARED = design(
    5, sliding={"layers": 3, "window": 50}, shared={"full_layers": 1, "sliding_layers": 2}
)
COMPRESSED = design(
    3,
    kv_heads=1,
    sliding={"layers": 3, "window": 50},
    compressed=[
        {"layers": 1, "ratio": 4, "index_dim": 8, "top_k": 20},
        {"layers": 1, "ratio": 100},
    ],
)


@pytest.mark.parametrize(
    ("model", "kept", "read", "kernels"),
    [
        (SPARSE, 4 * 40_000 + 10_000, 40_000 + 3 * 4000 + 10_000, ("sparse-gqa",)),
        (SHARED, 40_000 + 2000, 2 * 40_000 + 3 * 2000, ()),
        (COMPRESSED, 1500 + 250 * 18 + 100, 1500 + 250 * 8 + 200 + 100, ("compressed-attention",)),
        (
            design(2, linear={"layers": 1, "state_bytes": 7, "design": "kda"}),
            40_007,
            40_007,
            ("kda",),
        ),
    ],
)
def test_what_a_design_keeps_and_reads_of_a_thousand_tokens(model, kept, read, kernels):
    assert kv_bytes(model, "fp8", 1000) == kept
    assert kv_read_bytes(model, "fp8", 1000) == read
    assert model.kernels == kernels


def test_every_device_holds_the_whole_index():
    assert kv_bytes(SPARSE, "fp8", 1, tensor_parallel=2) == 4 * 20 + 10


def test_a_releases_own_widths_apply_to_its_format_alone(bundled):
    model = SPARSE.model_copy(update={"native_format": "fp8", "native_bits": {"attention": 16}})
    assert weight_bytes(model, bundled.formats["fp8"]) == 2 * (64 + 32 + 100) + 200
    assert weight_bytes(model, bundled.formats["int8"]) == 2 * (64 + 32) + 100 + 200
    assert read_bytes_per_token(model, bundled.formats["int8"]) == 2 * 64 + 100 + 200


def test_newer_models_agree_with_the_reference(bundled, reference):
    with (reference / "more-models" / "models.csv").open() as file:
        rows = list(csv.DictReader(file))
    assert len(rows) == 55
    for row in rows:
        model = bundled.models[row["model"]]
        assert bundled.model_names.match(row["repository"]) is model
        assert (model.layers, model.max_context) == (int(row["layers"]), int(row["max_context"]))
        # A published count may hold a prediction layer, or a tied embedding for a second time.
        if published := int(row["published_params"] or 0):
            again = model.params.embedding * model.tied_embeddings
            assert 0.95 * (published - again) < model.total_params <= published, model.id
        if row["config_file"]:
            windowed = int(row["window_bytes_per_token"]) * int(row["window"] or 0)
            fixed = windowed + int(row["state_bytes_per_seq"])
            expected = 20_000 * int(row["cache_bytes_per_token"]) + fixed
            assert kv_bytes(model, "fp16", 20_000) == expected, model.id
        else:
            assert model.attention == bundled.models[row["same_shape_as"]].attention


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
