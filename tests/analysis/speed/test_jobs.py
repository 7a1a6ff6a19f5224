from dataclasses import replace

import pytest

import gpuvs
from gpuvs import Job
from gpuvs.analysis.sizing.setup import Layout, Setup
from gpuvs.analysis.speed import Speeds
from gpuvs.catalogue.plan import plan_for
from gpuvs.catalogue.records.run import Run

CHAT = Job("llama-3.1-8b", engine="llama.cpp", weights="fp16", context=128)
SERVE = Job("llama-3.1-8b", engine="vllm", weights="bf16", context=2048, batch=32)
BANDWIDTHS = {"green-1": 250, "green-2": 500, "green-4": 2000}
#: The weights that a token reads at 16 bits, and a token's cache, in GB. Both have 32 layers.
MODELS = {"llama-3.1-8b": (15.01, 0.000131), "llama-2-7b": (13.21, 0.000524)}


def true_speed(bandwidth, model="llama-3.1-8b", depth=128):
    """Memory is read at 70% of its rate, and each layer takes 100 µs."""
    weights, cache = MODELS[model]
    return 1 / ((weights + cache * depth) / (0.7 * bandwidth) + 32 * 100e-6)


def run(gpu, speed, source="a", model="llama-3.1-8b", **fields):
    usual = {"engine": "llama.cpp", "weights": "fp16", "decode_tokens_per_s": speed}
    return Run.model_construct(source=source, gpu=gpu, model=model, **usual | fields)


RUNS = [
    run(gpu, true_speed(bandwidth, model, depth), source, model, depth=depth)
    for source in "ab"
    for gpu, bandwidth in BANDWIDTHS.items()
    for model in MODELS
    for depth in (0, 4000)
]


def speeds(catalogue, job, gpu, **layout):
    layout = Layout(**layout)
    setup = Setup(catalogue.gpus[gpu], layout.devices)
    return Speeds(catalogue).of_job(plan_for(catalogue, job), setup, layout)


@pytest.mark.parametrize("depth", [128, 32768])
def test_the_true_law_is_found_for_a_card_and_a_depth_without_results(world, depth):
    found = speeds(world(runs=RUNS), replace(CHAT, context=depth), "green-3").generation
    assert found.mid == pytest.approx(true_speed(1000, depth=depth), rel=0.07)
    assert found.low < true_speed(1000, depth=depth) < found.high


@pytest.mark.parametrize("factor", [0.5, 1.3])
def test_one_imported_run_moves_the_cards_other_jobs_towards_it(world, factor):
    result = {"green-3": factor * true_speed(1000), "job": CHAT, "measures": "generation"}
    other = Job("qwen3-32b", engine="llama.cpp", context=4096)
    before = speeds(world(runs=RUNS), other, "green-3").generation
    after = speeds(world({"ours": result}, RUNS), other, "green-3").generation
    low, high = sorted((factor**0.2, factor))
    assert low < after.mid / before.mid < high
    assert after.card_was_measured


def test_an_old_build_counts_less(world):
    def after(date):
        slow = run("green-3", 0.8 * true_speed(1000), "c", date=date)
        return speeds(world(runs=[*RUNS, slow]), CHAT, "green-3").generation.mid

    assert after("2026-01") < after("2025-06") < after("2023-11")


@pytest.mark.parametrize("unlike", [{"gpu_layers": 10}, {"flags": ("queued",)}])
def test_a_run_that_no_formula_describes_changes_nothing(world, unlike):
    with_it = world(runs=[*RUNS, run("green-3", 1, "c", **unlike)])
    assert speeds(with_it, CHAT, "green-3") == speeds(world(runs=RUNS), CHAT, "green-3")


def test_cards_that_take_turns_add_no_speed_and_those_that_share_layers_do(world):
    catalogue = world(runs=RUNS)
    assert speeds(catalogue, CHAT, "green-3", stages=2) == speeds(catalogue, CHAT, "green-3")
    one, two = (speeds(catalogue, SERVE, "green-3", tensor_parallel=n) for n in (1, 2))
    assert 1.2 < two.throughput.mid / one.throughput.mid < 2


def test_more_users_get_less_each_and_more_together(world):
    few, many = (speeds(world(), replace(SERVE, batch=n), "green-3") for n in (2, 64))
    assert many.generation.mid < few.generation.mid
    assert few.throughput.mid < many.throughput.mid < 32 * few.throughput.mid


def test_a_mixture_of_experts_beats_a_dense_model_of_its_size_in_every_speed(world):
    for job in (Job("", engine="llama.cpp"), Job("", task="lora", context=2048)):
        sparse, dense = (
            speeds(world(), replace(job, model=model), "green-3")
            for model in ("qwen3-30b-a3b", "qwen3-32b")
        )
        gains = [a.mid / b.mid for a, b in zip(sparse[:4], dense[:4], strict=True) if b]
        assert 1.3 < min(gains) <= max(gains) < 11


def test_a_deciding_series_fixes_ratios_in_its_workloads_job_alone(world):
    ours = {"green-2": 7, "green-4": 14, "decides": ("work",)}
    catalogue = world({"ours": ours}, RUNS, job=CHAT)

    def lead(job):
        fast, slow = (speeds(catalogue, job, gpu).generation for gpu in ("green-4", "green-2"))
        return fast.mid / slow.mid

    assert lead(CHAT) == pytest.approx(2)
    assert lead(replace(CHAT, context=256)) > 2.5


def test_a_deciding_series_of_the_very_job_is_the_speed_and_carries_the_others_along(world):
    job = Job("llama-3.1-8b", task="qlora", context=2048)
    ours = {"green-2": 20, "green-4": 75, "decides": ("work",), "job": job, "measures": "training"}
    catalogue = world({"ours": ours}, job=job)
    two, three, four = (speeds(catalogue, job, f"green-{n}").training for n in (2, 3, 4))
    assert (two.mid, four.mid, four.basis, three.basis) == (20, 75, "measured", "estimated")
    assert 20 < three.mid < 75


SHEET = "source,gpu,engine,model,weights,decode_tokens_per_s,prompt_tokens_per_s\n"


def test_each_fault_in_a_sheet_of_runs_is_reported_with_its_line(write, tmp_path):
    rows = [
        "gpu-specs,rtx-4091,llama.cpp,llama-3.1-8b,q4_0,100,",
        "gpu-specs,rtx-4090,llama.cpp,llama-3.1-8b,awq4,100,",
        "gpu-specs,rtx-4090,llama.cpp,llama-3.1-8b,q4_0,,",
        "gpu-specs,rtx-4090,llama.cpp,llama-3.1-8b,q4_0,,9000",
    ]
    write("data/runs/ours.csv", SHEET + "\n".join(rows) + "\n")
    with pytest.raises(gpuvs.GpuvsError) as caught:
        gpuvs.load(tmp_path)
    lines = sorted(str(caught.value).splitlines())
    causes = ("did you mean", "does not load awq4", "nothing was timed", "add `input_tokens`")
    for number, (line, cause) in enumerate(zip(lines, causes, strict=True), 2):
        assert line.startswith(f"data/runs/ours.csv:{number}:")
        assert cause in line
