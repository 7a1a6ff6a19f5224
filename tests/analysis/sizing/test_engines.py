"""Each engine's memory, against figures worked out from the models' dimensions."""

import pytest

import gpuvs
from gpuvs import Job
from gpuvs.analysis.sizing.engines import language_engine
from gpuvs.analysis.sizing.setup import Layout
from gpuvs.catalogue.plan import plan_for

GIB = 2**30
H100, A100, B200 = "h100-sxm5-80gb", "a100-sxm4-80gb", "b200-sxm-180gb"
#: Gemma 4 31B, a token at 16 bits: 50 sliding layers of 16 x 256, and 10 full ones of 4 x 512.
SLIDING, FULL, WINDOW = 50 * 16 * 256 * 4, 10 * 4 * 512 * 4, 1024


def engine(catalogue, model, **options):
    return language_engine(plan_for(catalogue, Job(model, **options)))


def memory(catalogue, gpu, model, stages=1, **options):
    return engine(catalogue, model, **options).memory(catalogue.gpus[gpu], Layout(stages=stages))


@pytest.mark.parametrize(
    ("gpu", "batched"),
    [("l40s", 2048), (A100, 2048), ("dgx-spark-gb10", 2048), (H100, 8192), (B200, 16384)],
)
def test_vllm_keeps_the_window_and_twice_the_cards_batched_tokens(bundled, gpu, batched):
    found = memory(bundled, gpu, "gemma-4-31b", context=65536)
    assert found.kv_cache_gib * GIB == FULL * 65536 + SLIDING * (WINDOW + 2 * batched)


def test_vllm_keeps_the_tokens_in_flight_once_for_all_users(bundled):
    found = memory(bundled, H100, "gemma-4-31b", context=65536, batch=8)
    assert found.kv_cache_gib * GIB == FULL * 65536 * 8 + SLIDING * (WINDOW * 8 + 2 * 8192)


def test_each_pipeline_stage_adds_a_step_in_flight(bundled):
    found = memory(bundled, "l40s", "gemma-4-31b", stages=2, context=65536)
    assert found.kv_cache_gib * GIB == (FULL * 65536 + SLIDING * (WINDOW + 3 * 2048)) / 2


def test_a_sliding_cache_never_outgrows_the_context(bundled):
    found = memory(bundled, H100, "gemma-4-31b", context=4096)
    assert found.kv_cache_gib * GIB == (FULL + SLIDING) * 4096


def test_fp32_doubles_the_weights_and_cache_only_where_fp16_is_refused(bundled):
    for model, factor in (("gemma-3-12b", 2), ("llama-3.1-8b", 1)):
        old, new = (memory(bundled, gpu, model) for gpu in ("quadro-rtx-8000", "rtx-a6000"))
        assert old.weights_gib == factor * new.weights_gib
        assert old.kv_cache_gib == factor * new.kv_cache_gib


@pytest.mark.parametrize(("gpu", "margin_gib"), [(H100, 1), ("mi300x", 3)])
def test_vllms_own_default_takes_all_but_a_margin(bundled, gpu, margin_gib):
    found = memory(bundled, gpu, "llama-3.1-8b")
    share = engine(bundled, "llama-3.1-8b").default_share(bundled.gpus[gpu])
    assert found.usable_gib * share == pytest.approx(found.usable_gib - margin_gib)
    assert found.budget_gib == pytest.approx(0.9 * found.usable_gib)


def test_the_margin_holds_whatever_share_is_asked_for(bundled):
    found = memory(bundled, "rx-7900-xtx", "llama-3.1-8b")
    assert found.budget_gib == pytest.approx(found.usable_gib - 3)


def test_a_card_without_a_margin_defaults_to_a_share_and_may_be_given_more(bundled):
    assert engine(bundled, "llama-3.1-8b").default_share(bundled.gpus["gaudi-3"]) == 0.92
    found = memory(bundled, "gaudi-3", "llama-3.1-8b", utilization=0.98)
    assert found.budget_gib == pytest.approx(0.98 * found.usable_gib)


@pytest.mark.parametrize(
    ("options", "expert_bits"),
    [
        ({"task": "qlora"}, 16),
        ({"engine": "transformers", "weights": "nf4"}, 16),
        ({"task": "qlora", "recipe": "unsloth"}, 4.127),
    ],
)
def test_transformers_leaves_experts_at_16_bits_and_unsloth_does_not(bundled, options, expert_bits):
    experts = 48 * 128 * 3 * 2048 * 768
    found = memory(bundled, H100, "qwen3-30b-a3b", **options)
    # The embeddings and attention come to 1.6 GiB.
    assert found.weights_gib == pytest.approx(experts * expert_bits / 8 / GIB + 1.6, abs=0.1)


@pytest.mark.parametrize(
    ("name", "values"), [("transformers", 512 + 64), ("mlx", 16 * (192 + 128))]
)
def test_the_latent_vector_is_cached_unless_the_record_says_not(tmp_path, write, name, values):
    both = "engines: {transformers: {}, mlx: {}}"
    write(
        "data/formats/own.yaml",
        f"name: Own\nsummary: Own.\nbits_per_weight: 16\ncovers: linear\n{both}",
    )
    found = memory(gpuvs.load(tmp_path), H100, "deepseek-v2-lite", engine=name, weights="own")
    assert found.kv_cache_gib * GIB == 27 * values * 2 * 8192
