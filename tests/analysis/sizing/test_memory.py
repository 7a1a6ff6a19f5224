from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gpuvs import Job, estimate
from gpuvs.analysis.sizing.capacity import usable_basis, usable_gib
from gpuvs.analysis.sizing.engines import engine_for
from gpuvs.analysis.sizing.engines.trainer import adapter_params
from gpuvs.analysis.sizing.memory import Memory
from gpuvs.analysis.sizing.setup import Setup
from gpuvs.catalogue.plan import plan_for

H100 = "h100-sxm5-80gb"
LLAMA_70B_Q4 = Job("llama-3.1-70b", weights="q4_k_m")


def engine(catalogue, job):
    return engine_for(plan_for(catalogue, job))


def layout_on(catalogue, job, gpu, count=1):
    return engine(catalogue, job).layout(Setup(gpu, count))


def memory_on(catalogue, job, gpu, count=1):
    return engine(catalogue, job).memory(gpu, layout_on(catalogue, job, gpu, count))


@pytest.mark.parametrize(("gpu", "gib"), [("l4", 22.161), ("rtx-4090", 23.635), ("l40s", 44.42)])
def test_the_label_is_not_the_capacity(bundled, gpu, gib):
    assert (usable_gib(bundled.gpus[gpu]), usable_basis(bundled.gpus[gpu])) == (gib, "measured")


@pytest.mark.parametrize("hidden", [["usable_gib"], ["usable_gib", "reported_mib"]])
def test_rules_for_capacity_err_a_little_low_on_every_measured_card(bundled, hidden):
    measured = [gpu for gpu in bundled.gpus.values() if gpu.memory.usable_gib]
    assert len(measured) > 10
    for gpu in measured:
        memory = gpu.memory.model_copy(update=dict.fromkeys(hidden))
        guess = usable_gib(gpu.model_copy(update={"memory": memory}))
        assert 0.97 <= guess / gpu.memory.usable_gib.value <= 1, gpu.id


@pytest.mark.parametrize(
    ("total", "high", "verdict"),
    [
        (85, None, "fits"),
        (85.1, None, "tight"),
        (100, None, "tight"),
        (100.1, None, "too-big"),
        (70, 101, "tight"),
    ],
)
def test_under_15_percent_headroom_is_tight(total, high, verdict):
    card = {"usable_gib": 100, "usable_basis": "label", "budget_gib": 100}
    assert Memory(weights_gib=total, working_gib=0, high_gib=high, **card).fit == verdict


def test_vllm_is_held_to_its_share_and_other_engines_are_not(bundled):
    card, job = bundled.gpus["rtx-4090"], Job("llama-3.1-8b", weights="bf16", utilization=0.6)
    assert memory_on(bundled, job, card).fit == "too-big"
    assert memory_on(bundled, replace(job, engine="llama.cpp"), card).fit == "fits"


def test_weights_that_fit_are_not_enough_for_the_full_context(bundled):
    found = memory_on(bundled, Job("llama-3.1-8b", context=131072), bundled.gpus["rtx-4090"])
    assert found.weights_gib < found.budget_gib
    assert (found.fit, found.kv_cache_gib) == ("too-big", 16)


def test_most_users_is_near_the_logged_pool(bundled):
    # vLLM 0.19 logged 476,016 tokens, or 58 contexts. Current releases also hold CUDA graphs.
    vllm = engine(bundled, Job("llama-3.1-8b", utilization=0.95))
    assert vllm.most_users(Setup(bundled.gpus[H100])) == 57


def test_llama_cpp_leaves_the_input_embedding_on_the_host(bundled):
    need = engine(bundled, Job("llama-3.1-8b", weights="q4_k_m")).need_alone()
    assert need.weights_gib == pytest.approx(4403.49 / 1024, rel=0.01)


@pytest.mark.parametrize(
    ("job", "gpu", "count"),
    [
        (LLAMA_70B_Q4, "rtx-4090", 2),
        (LLAMA_70B_Q4, "a40", 1),
        (replace(LLAMA_70B_Q4, context=32768), "rtx-3090", 3),  # layers divide among any number
        (Job("qwen2.5-72b", utilization=0.95), H100, 2),  # logged with 19,920 tokens of cache
        (Job("llama-3.1-70b", context=65536), H100, 4),  # three would hold it, but 64 heads
        (Job("llama-3.1-8b", task="qlora", context=2048), "rtx-3060-12gb", 1),
        (Job("llama-3.1-8b", task="full", context=2048), H100, 2),  # 16 bytes each is 120 GiB
        (Job("deepseek-r1"), H100, None),
        (Job("llama-3.1-70b"), "dgx-spark-gb10", None),
    ],
)
def test_the_smallest_set_up_is_the_fewest_cards_that_hold_the_job(bundled, job, gpu, count):
    found = estimate(bundled, job, gpu, count=None)
    assert (None if found.fit == "too-big" else found.count) == count


def test_a_machine_that_leaves_a_program_no_memory_is_too_small(bundled):
    spark = bundled.gpus["dgx-spark-gb10"]
    size = spark.memory.size_gb.model_copy(update={"value": 4})
    stated = dict.fromkeys(("usable_gib", "reported_mib", "gpu_limit_gib")) | {"size_gb": size}
    tiny = spark.model_copy(update={"memory": spark.memory.model_copy(update=stated)})
    found = estimate(bundled, Job("llama-3.2-3b"), tiny, count=None)
    assert (found.memory.usable_gib, found.count, found.fit) == (0, 1, "too-big")


@pytest.mark.parametrize(
    ("job", "count", "tensor_parallel", "stages"),
    [
        (Job("llama-3.1-8b"), 8, 8, 1),
        (Job("deepseek-r1"), 16, 8, 2),
        (Job("qwen3-235b-a22b"), 8, 8, 1),  # four KV heads, each held twice
        (Job("phi-4"), 4, 2, 2),  # ten KV heads
        (Job("qwen2.5-7b"), 8, 4, 2),  # 28 heads
        (Job("qwen2.5-72b", weights="awq4"), 2, 1, 2),  # half of 29,568 cuts a group of 128
    ],
)
def test_tensor_parallel_rules(bundled, job, count, tensor_parallel, stages):
    layout = layout_on(bundled, job, bundled.gpus[H100], count)
    assert (layout.tensor_parallel, layout.stages) == (tensor_parallel, stages)


def test_vllm_takes_only_counts_that_divide_the_model(bundled):
    job, card = Job("llama-3.1-8b"), bundled.gpus[H100]
    assert [n for n in range(1, 9) if layout_on(bundled, job, card, n)] == [1, 2, 4, 8]


def test_a_two_die_card_is_two_devices(bundled):
    job, card = Job("qwen3-32b"), bundled.gpus["mi250x"]
    found = memory_on(bundled, job, card)
    assert (layout_on(bundled, job, card).tensor_parallel, found.fit) == (2, "fits")
    assert 60 < found.usable_gib < 64
    assert found.weights_gib == pytest.approx(32.76e9 / 2**30, rel=0.001)


def test_unified_memory_is_shared_with_the_system(bundled):
    found = memory_on(
        bundled, Job("gpt-oss-120b", engine="llama.cpp"), bundled.gpus["dgx-spark-gb10"]
    )
    assert (found.fit, found.usable_basis) == ("fits", "unified")
    assert 100 < found.usable_gib < 120


def test_the_recipe_decides_a_training_peak(bundled):
    def need(recipe):
        job = Job("llama-3.2-3b", task="full", context=4096, batch=2, recipe=recipe)
        return engine(bundled, job).need_alone()

    # torchtune's published peaks for these two sets of options.
    for recipe, published in (("full-bf16", 24.9), ("full-8bit", 17.6)):
        assert need(recipe).low_gib < published < need(recipe).high_gib
    assert need("full").total_gib > 16 * 3.21e9 / 2**30


def test_adapter_sizes_match_those_that_trainers_print(bundled):
    assert adapter_params(bundled.models["llama-3.1-8b"], 16) == 41_943_040
    assert adapter_params(bundled.models["llama-3.3-70b"], 16) == 207_093_760


def test_limits_are_where_the_verdict_turns(bundled):
    @given(st.data())
    def check(data):
        check_limits(bundled, data)

    check()


def check_limits(bundled, data):
    model = data.draw(st.sampled_from(list(bundled.models)).map(bundled.models.get))
    gpu = data.draw(st.sampled_from(list(bundled.gpus)).map(bundled.gpus.get))
    ways = [{}, {"engine": "llama.cpp"}, {"engine": "transformers"}, {"task": "qlora"}]
    job = Job(
        model.id, context=data.draw(st.integers(256, 4096)), **data.draw(st.sampled_from(ways))
    )
    count = data.draw(st.sampled_from([n for n in range(1, 9) if layout_on(bundled, job, gpu, n)]))

    def holds(**change):
        return memory_on(bundled, replace(job, **change), gpu, count).fit != "too-big"

    found, setup = engine(bundled, job), Setup(gpu, count)
    context, users = found.longest_context(setup), found.most_users(setup)
    assert context == 0 or holds(context=context)
    assert context == model.max_context or not holds(context=context + 1)
    assert users == 0 or holds(batch=users)
    assert not holds(batch=users + 1)
    assert count >= found.fewest_cards(gpu) or not holds(context=1)
