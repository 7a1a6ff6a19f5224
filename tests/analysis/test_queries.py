import math
import pickle

import pytest

import gpuvs
from gpuvs import GpuvsError, Job

LLAMA = Job("llama-3.1-8b")


def test_the_documented_example(bundled):
    job = Job("llama-3.1-8b", "inference", "vllm", "bf16", "fp16", 8192, 1, 0.9)
    result = gpuvs.estimate(bundled, job, gpu="rtx-4090", count=1)
    memory, speed = result.memory, result.decode_tokens_per_s
    assert (result.support, result.fit) == ("supported", "fits")
    assert memory.weights_gib == pytest.approx(14.99, rel=0.01)
    assert (memory.kv_cache_gib, memory.usable_gib) == (1, 23.635)
    assert memory.weights_gib + 1 < memory.total_gib < memory.usable_gib
    # 1,008 GB/s cannot read 15 GB of weights more than 67 times a second.
    assert 20 < speed.low <= speed.mid <= speed.high
    assert speed.mid < 67
    assert result.engine_version == "vLLM 0.35.0"


def test_an_unsupported_job_has_a_fit_and_no_speed(bundled):
    result = gpuvs.estimate(bundled, Job("llama-3.2-3b"), "p40")
    assert (result.support, result.fit, result.decode_tokens_per_s) == ("unsupported", "fits", None)


def test_a_job_that_is_too_big_has_no_speed(bundled):
    result = gpuvs.estimate(bundled, Job("llama-3.1-70b"), "rtx-4090")
    assert (result.fit, result.longest_context, result.most_users) == ("too-big", 0, 0)
    assert result.decode_tokens_per_s is result.prompt_tokens_per_s is None


def test_a_family_name_says_which_variant_it_took(bundled):
    result = gpuvs.estimate(bundled, Job("llama-3.2-3b"), "V100")
    assert (result.gpu.id, result.assumed_variant) == ("v100-sxm2-16gb", True)
    assert (result.support, result.last_version) == ("legacy", "0.19.1")
    assert not gpuvs.estimate(bundled, LLAMA, "RTX 4090").assumed_variant


def test_training_has_a_range_and_no_generation(bundled):
    result = gpuvs.estimate(bundled, Job("llama 8b", task="qlora", context=2048), "rtx-4090")
    assert result.memory.low_gib < result.memory.total_gib < result.memory.high_gib
    assert result.decode_tokens_per_s is None
    assert result.training_tokens_per_s.mid > 100


@pytest.mark.parametrize(
    ("job", "fewer"), [(Job("llama-3.1-8b", engine="llama.cpp"), 1), (Job("phi-4"), 2)]
)
def test_splitting_by_layer_adds_memory_and_not_speed(bundled, job, fewer):
    few, many = (gpuvs.estimate(bundled, job, "a40", count) for count in (fewer, 2 * fewer))
    assert many.most_users > few.most_users
    assert many.decode_tokens_per_s.mid <= few.decode_tokens_per_s.mid * 1.01


@pytest.mark.parametrize(
    ("gpu", "count", "message"),
    [
        ("l4", 3, "use one of 1, 2, 4, 8, 16"),
        ("dgx-spark-gb10", 2, "computer of its own"),
        *(("l4", count, "count: ") for count in (0, -1, 1.5, True, "2", math.nan, 10**9)),
        ("rtx-4009", 1, "did you mean"),
        (None, 1, "id or name"),
    ],
)
def test_impossible_hardware_is_a_clear_error(bundled, gpu, count, message):
    with pytest.raises(GpuvsError, match=message):
        gpuvs.estimate(bundled, LLAMA, gpu, count)


def test_gpus_may_be_given_as_numbers_or_records(bundled):
    pair = gpuvs.compare(bundled, 4090, bundled.gpus["rtx-3090"])
    assert (pair.a.gpu.id, pair.b.gpu.id, pair.assumed.keys() - {"4090"}) == (
        "rtx-4090",
        "rtx-3090",
        set(),
    )


def test_a_unified_machine_is_judged_in_the_size_asked_for(bundled):
    job = Job("llama-3.1-70b", engine="llama.cpp")
    fits = [gpuvs.estimate(bundled, job, "apple-m4-max-40c", memory_gb=gb).fit for gb in (48, 128)]
    assert fits == ["too-big", "fits"]
    with pytest.raises(GpuvsError, match="not sold with 50 GB"):
        gpuvs.estimate(bundled, job, "apple-m4-max-40c", memory_gb=50)


def test_a_catalogue_that_has_answered_can_be_pickled(bundled):
    before = gpuvs.estimate(bundled, LLAMA, "l4")
    assert gpuvs.estimate(pickle.loads(pickle.dumps(bundled)), LLAMA, "l4").speed == before.speed
