from dataclasses import replace
from itertools import permutations

import pytest

import gpuvs
from gpuvs.analysis.speed import speed_models

ESTIMATED = (
    "small-local-llm",
    "large-local-llm",
    "llm-serving",
    "lora",
    "vision-training",
    "image-generation",
    "rendering",
)
FIGURES = (
    "memory.bandwidth_gb_s",
    "tensor_tflops.headline",
    "vector_tflops.fp32",
    "board.power_w",
)


def speeds(catalogue, workload, cards=1):
    models, work = speed_models(catalogue), catalogue.workloads[workload]
    found = {gpu.id: models.in_workload(work, gpu, cards) for gpu in catalogue.gpus.values()}
    return {gpu: speed for gpu, speed in found.items() if speed}


def no_worse(one, other, workload):
    def figures(gpu):
        tensor = gpu.numbers.get("tensor_tflops.headline")
        rates = [gpu.numbers.get(key) for key in FIGURES]
        rates.append(gpu.numbers.get("tensor_tflops.fp16_fp16acc", tensor))
        if workload == "rendering":
            rates += [gpu.features["ray-tracing"], float(gpu.arch.compute_capability or 0)]
        return rates

    pairs = list(zip(figures(one), figures(other), strict=True))
    known = all(None not in pair for pair in pairs)
    return known and one.vendor == other.vendor and all(a >= b for a, b in pairs)


@pytest.mark.parametrize("workload", ESTIMATED)
def test_a_card_no_worse_in_any_input_never_ranks_lower_by_estimate(bundled, workload):
    found = speeds(bundled, workload)
    if bundled.workloads[workload].fewest_cards:
        for cards in (2, 4):
            for gpu, speed in speeds(bundled, workload, cards).items():
                if speed.basis == "measured" and found[gpu].basis == "estimated":
                    found[gpu] = speed
    pairs = [
        (a, b)
        for a, b in permutations(found, 2)
        if "estimated" in (found[a].basis, found[b].basis)
        and no_worse(bundled.gpus[a], bundled.gpus[b], workload)
    ]
    assert len(pairs) > 100
    assert [(a, b) for a, b in pairs if found[a].mid < found[b].mid] == []


@pytest.mark.parametrize("workload", ESTIMATED)
def test_the_wrong_rankings_of_naive_rules_do_not_appear(bundled, workload):
    found = speeds(bundled, workload)
    assert found["h200-sxm-141gb"].mid >= found["h100-sxm5-80gb"].mid
    assert found["b200-sxm-180gb"].mid > 1.05 * found["h200-sxm-141gb"].mid
    assert found["rtx-4080-super"].mid >= found["rtx-4080"].mid
    assert {"dgx-spark-gb10", "titan-rtx"} <= found.keys()
    usable = {gpu: speed.mid for gpu, speed in found.items() if speed.fitted_vendor}
    assert max(usable, key=usable.get) != "mi355x"


def test_a_time_becomes_a_rate(bundled):
    speed = speeds(bundled, "image-generation")["rtx-4090"]
    assert (speed.basis, speed.mid) == ("measured", pytest.approx(60 / 19.038))


def test_a_run_that_spilled_to_the_host_is_not_a_speed(bundled):
    assert speeds(bundled, "image-generation")["rtx-4070-ti-super"].basis == "estimated"


def test_the_card_count_matters_only_where_the_fewest_cards_are_compared(bundled):
    assert speeds(bundled, "large-local-llm", 2)["rtx-4090"].mid == 19.06
    assert speeds(bundled, "small-local-llm", 2)["rtx-4090"].mid == 127.74


def test_a_count_that_was_not_run_is_estimated_from_one_that_was(bundled):
    speed = speeds(bundled, "large-local-llm", 2)["rtx-5000-ada"]
    assert (speed.basis, speed.anchor, speed.mid) == ("estimated", "rtx-5000-ada", 11.45)


def test_a_workload_that_allows_no_estimate_has_only_measurements(bundled):
    found = speeds(bundled, "mixed-precision-science")
    assert {speed.basis for speed in found.values()} == {"measured"}
    assert speeds(bundled, "multi-tenant") == {}


def test_a_selection_of_cards_changes_no_estimate(bundled):
    few = bundled.select(gpus=["l4", "t4"])
    assert speeds(few, "lora") == {gpu: speeds(bundled, "lora")[gpu] for gpu in ("l4", "t4")}


def test_the_order_of_the_results_changes_no_estimate(bundled):
    shuffled = replace(bundled, results=bundled.results[::-1])
    for workload in ESTIMATED:
        assert speeds(shuffled, workload) == speeds(bundled, workload)


@pytest.mark.parametrize("every", [2, 3, 7, 20])
def test_thinner_evidence_still_gives_sound_ranges(bundled, every):
    thin = replace(bundled, results=bundled.results[::every])
    found = [speed for workload in thin.workloads for speed in speeds(thin, workload).values()]
    assert found
    assert all(0 < speed.low <= speed.mid <= speed.high < 1e9 for speed in found)


def test_without_evidence_there_is_no_speed(bundled):
    for bare in (replace(bundled, results=()), replace(bundled, results=(), series={})):
        assert not any(speeds(bare, workload) for workload in bare.workloads)
        assert speed_models(bare).fits == {}


@pytest.fixture(scope="module")
def own_data(tmp_path_factory):
    root = tmp_path_factory.mktemp("own")
    files = {
        "gpus/bare.yaml": (
            "name: Bare\narchitecture: ada-pro\n"
            "memory: {source: gpu-specs, size_gb: 32, bandwidth_gb_s: 700}\n"
        ),
        "benchmarks/ours.yaml": (
            "ours:\n  title: Ours\n  source: openmm\n  topic: fine-tuning\n  unit: tokens/s\n"
            "  comparability: matched\n  date: 2026-08\n  method: One script.\n"
            "  job: {model: llama-3.1-8b, task: qlora, context: 2048}\n  measures: training\n"
        ),
        "benchmarks/ours.csv": "series,gpu,value\nours,rtx-4080,1900\n",
    }
    for name, text in files.items():
        (root / "data" / name).parent.mkdir(parents=True, exist_ok=True)
        (root / "data" / name).write_text(text)
    return gpuvs.load(root)


def test_a_card_with_only_size_and_bandwidth_gets_what_bandwidth_can_tell(own_data):
    speed = speeds(own_data, "small-local-llm")["bare"]
    # Its kin with 576 and 864 GB/s were measured at 89.87 and 113.6.
    assert 89.87 < speed.mid < 113.6
    assert speed.extrapolated
    assert "bare" not in speeds(own_data, "lora")


def test_a_series_that_ran_the_reference_job_is_the_speed(own_data):
    found = speeds(own_data, "lora")
    assert (found["rtx-4080"].basis, found["rtx-4080"].mid) == ("measured", 1900)
    assert (found["rtx-4080-super"].anchor, found["rtx-4080-super"].series) == ("rtx-4080", "ours")
    assert found["rtx-4080-super"].mid >= 1900
