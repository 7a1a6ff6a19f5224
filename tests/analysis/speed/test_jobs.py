import csv
import re
from dataclasses import replace
from statistics import median

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gpuvs.analysis.speed import Speed, speed_models
from gpuvs.analysis.speed.demand import forward_flops
from gpuvs.catalogue.plan import resolve
from gpuvs.catalogue.records.job import Job

LOCAL = {"engine": "llama.cpp", "weights": "q4_k_m", "context": 2048}
SERVED = {"engine": "vllm", "weights": "bf16", "context": 2048}


@pytest.fixture(scope="module")
def ask(bundled):
    def ask(measure, gpu, model="llama-3.1-8b", count=1, **settings):
        job = resolve(bundled, Job(model, **settings))
        return getattr(speed_models(bundled), measure)(job, bundled.gpus[gpu], count)

    return ask


def test_a_job_that_was_run_gives_its_measurement(ask):
    speed = ask("generation", "rtx-4090", **LOCAL | {"context": 1024})
    assert speed == Speed(127.74, 127.74, 127.74, "measured", "llama-cpp-8b-q4-generation")
    served = SERVED | {"weights": "fp8", "batch": 32}
    assert ask("throughput", "h100-sxm5-80gb", "llama-3.3-70b", 2, **served).mid == 1315.34


def test_a_run_with_longer_prompts_does_not_stand_for_the_job(ask):
    served = SERVED | {"weights": "fp8", "batch": 32, "context": 9216}
    assert ask("throughput", "h100-sxm5-80gb", "llama-3.3-70b", 2, **served).basis == "estimated"


def test_a_job_near_a_measured_one_comes_out_near_it(ask):
    speed = ask("generation", "rtx-4090", **LOCAL)
    assert (speed.basis, speed.anchor, speed.extrapolated) == ("estimated", "rtx-4090", False)
    assert speed.low < 127.74 < speed.high
    assert ask("prompt", "rtx-4090", **LOCAL).mid == pytest.approx(6898.71, rel=0.25)
    tuned = ask("training", "h100-sxm5-80gb", task="qlora", context=2048)
    assert tuned.mid == pytest.approx(8200, rel=0.1)


def test_an_unmeasured_card_is_scaled_from_its_nearest_kin(ask):
    assert ask("generation", "rtx-4080-super", **LOCAL).anchor == "rtx-4080"
    newer = ask("generation", "b200-sxm-180gb", **LOCAL)
    assert (newer.anchor, newer.extrapolated) == (None, True)
    known = ask("generation", "rtx-4080-super", **LOCAL)
    assert newer.high / newer.low > known.high / known.low


def test_a_token_takes_two_operations_for_each_weight_that_it_meets(bundled):
    # 8.03 billion weights less a table of 128,256 x 4,096; 32 layers, 4,096 wide.
    matrices, attention = forward_flops(bundled.models["llama-3.1-8b"], 1000)
    assert matrices == pytest.approx(2 * 7.505e9, rel=0.001)
    assert attention == 4 * 32 * 4096 * 1000


def test_a_mixture_of_experts_reads_only_its_active_weights(ask):
    mixture = ask("generation", "rtx-5090", "qwen3-30b-a3b", **LOCAL)
    assert mixture.mid > 2.5 * ask("generation", "rtx-5090", "qwen3-32b", **LOCAL).mid


def test_splitting_by_layer_adds_no_speed(ask):
    one, four = (ask("generation", "a40", "qwen3-32b", count, **LOCAL) for count in (1, 4))
    assert four.mid == one.mid


def test_a_card_of_two_dies_generates_at_the_pace_of_one(ask):
    two_dies, one_die = (ask("generation", gpu, **LOCAL).mid for gpu in ("mi250x", "mi210"))
    assert two_dies == pytest.approx(one_die, rel=0.05)


def test_tensor_parallelism_adds_speed_at_a_cost_that_a_link_lowers(ask):
    def gain(gpu):
        one, two = (ask("throughput", gpu, count=n, batch=32, **SERVED).mid for n in (1, 2))
        return two / one

    assert 1 < gain("rtx-pro-6000-blackwell-server") < gain("a100-pcie-40gb") < 2


def test_a_format_speeds_up_prompts_only_where_it_is_accelerated(ask):
    def gain(gpu, weights):
        quantised = ask("prompt", gpu, **SERVED | {"weights": weights})
        return quantised.mid / ask("prompt", gpu, **SERVED).mid

    assert gain("h100-sxm5-80gb", "fp8") > 1.6
    assert gain("a100-sxm4-80gb", "fp8") < 1.1
    assert gain("h100-sxm5-80gb", "awq4") < 1.2


def test_more_users_slow_each_and_speed_up_the_whole(ask):
    for measure, rises in (("generation", False), ("throughput", True)):
        few, many = (ask(measure, "l40s", batch=users, **SERVED).mid for users in (2, 16))
        assert (many > few) is rises


def test_another_vendor_is_marked_and_gets_no_figure_from_its_peak_rate(ask):
    assert not ask("generation", "mi355x", **LOCAL).fitted_vendor
    assert ask("training", "mi355x", task="lora") is None
    assert ask("throughput", "mi355x", **SERVED).fitted_vendor


def test_what_nothing_measures_has_no_figure(ask):
    assert ask("generation", "rtx-4090", engine="transformers") is None
    assert ask("generation", "rtx-4090", task="lora") is None
    assert ask("training", "rtx-4090", **LOCAL) is None
    assert ask("prompt", "rtx-4090", "qwen3-30b-a3b", **LOCAL) is None


@given(data=st.data())
def test_any_job_on_any_card_gives_an_ordered_range_or_nothing(bundled, data):
    model = bundled.models[data.draw(st.sampled_from(sorted(bundled.models)))]
    kind = data.draw(
        st.sampled_from([{"engine": "vllm"}, {"engine": "llama.cpp"}, {"task": "full"}])
    )
    context, batch = data.draw(st.integers(1, model.max_context)), data.draw(st.integers(1, 512))
    job = resolve(bundled, Job(model.id, context=context, batch=batch, **kind))
    count, models = data.draw(st.integers(1, 16)), speed_models(bundled)
    for gpu in bundled.gpus.values():
        for method in (models.generation, models.throughput, models.prompt, models.training):
            speed = method(job, gpu, count)
            assert speed is None or 0 < speed.low <= speed.mid <= speed.high < 1e9


speeds = st.builds(
    lambda mid, width: Speed(mid / width, mid, mid * width, "estimated"),
    st.floats(0.01, 1e6) | st.just(49.0),
    st.floats(1, 3),
)


@given(speeds, speeds)
def test_swapping_two_speeds_mirrors_their_ratio_exactly(bundled, a, b):
    low, mid, high = speed_models(bundled).ratio(a, b)
    assert speed_models(bundled).ratio(b, a) == (1 / high, 1 / mid, 1 / low)
    assert low <= mid <= high
    assert mid == pytest.approx(a.mid / b.mid)


def test_a_ratio_is_as_uncertain_as_its_estimates(bundled):
    ratio = speed_models(bundled).ratio
    measured, estimated = Speed.measured(50, "test"), Speed(80, 100, 125, "estimated")
    assert ratio(Speed.measured(100, "test"), measured) == (2, 2, 2)
    assert ratio(estimated, measured) == pytest.approx((1.6, 2, 2.5))
    assert ratio(estimated, estimated)[2] == pytest.approx(1.25 ** (2**0.5))


def test_generation_holds_on_long_contexts_and_experts_that_it_never_saw(bundled, reference):
    """These results may be used for checking only, so the catalogue does not hold them."""
    errors, held = [], []
    with (reference / "benchmarks/results.csv").open(encoding="utf-8") as file:
        rows = [row for row in csv.DictReader(file) if row["source_id"] == "hardware-corner"]
    for row in rows:
        depth = re.search(r"tg;context=(\d+)k", row["batch_or_scenario"])
        gpu, model = bundled.gpus.get(row["gpu_id"]), bundled.models[row["model"].lower()]
        if depth and gpu and int(depth[1]) * 1024 <= model.max_context:
            job = replace(Job(model.id, **LOCAL), context=int(depth[1]) * 1024)
            speed = speed_models(bundled).generation(resolve(bundled, job), gpu, 1)
            measured = float(row["value"])
            errors.append(max(speed.mid / measured, measured / speed.mid) - 1)
            held.append(speed.low <= measured <= speed.high)
    assert len(errors) == 13
    assert median(errors) < 0.15
    assert max(errors) < 0.4
    assert sum(held) >= 0.8 * len(held)
