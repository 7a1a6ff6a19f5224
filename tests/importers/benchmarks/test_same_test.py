"""Runs join a series only when they are the same test, and always when they are."""

import shutil
from pathlib import Path

import pytest

import gpuvs
from gpuvs.catalogue.records.job import Job
from gpuvs.catalogue.result_units import direction
from tests.small_bundle import DATA

RELEASED = Path(__file__).parents[2] / "released/data"
LLAMA = {
    "build_number": 9000,
    "gpu_info": "NVIDIA A40",
    "backends": "CUDA",
    "model_type": "llama 8B Q4_K - Medium",
    "model_size": 4_900_000_000,
    "model_n_params": 8_030_000_000,
    "n_prompt": 0,
    "n_gen": 128,
    "test_time": "2025-06-01T10:00:00Z",
    "avg_ts": 120,
}
TABLE = """ggml_cuda_init: found 1 CUDA devices:
  Device 0: NVIDIA L40S, compute capability 8.9, VMM: yes
| model                  |     size | params | backend | ngl |  test |           t/s |
| ---------------------- | -------: | -----: | ------- | --: | ----: | ------------: |
| llama 8B Q4_K - Medium | 4.58 GiB | 8.03 B | CUDA    |  99 | tg128 | 110.00 ± 0.50 |

build: abc1234 (9000)
"""
VLLM = {
    "model_id": "example/chat-8b",
    "num_prompts": 100,
    "completed": 100,
    "max_concurrency": 8,
    "total_input_tokens": 12_800,
    "total_output_tokens": 12_800,
    "output_throughput": 400,
}
ON_A40 = ("--gpu", "a40", "--gpu-count", 1, "--software", "vLLM")
SOFTWARE = """
name: Engine
rules:
- {cards: {vendor: [NVIDIA]}, status: supported, source: gpu-specs, as_of: 2025, basis: code}
"""
GGUF = "{name: Q4_K_M, summary: It., bits_per_weight: 4.9, covers: text, engines: {llama.cpp: {}}}"
SHEET = "test,gpu,value,unit,software\n"


@pytest.fixture
def results(bring):
    return lambda content, *flags: bring(content, *flags, "--json").json["results"]


@pytest.fixture
def series_of(results):
    return lambda content, *flags: results(content, *flags)[0]["series"]


@pytest.fixture
def with_model(write):
    write("data/models/llama-3.1-8b.yaml", (DATA / "models/llama-3.1-8b.yaml").read_bytes())
    write("data/formats/q4_k_m.yaml", GGUF)
    for name in ("vllm", "llama-cpp"):
        write(f"data/software/{name}.yaml", SOFTWARE)


@pytest.mark.parametrize(
    ("change", "gpu", "count"),
    [
        ({"devices": "CUDA1"}, "l40s", 1),
        ({"devices": "CUDA0/CUDA2"}, "a40", 2),
        ({"devices": "CUDA0/CUDA1", "split_mode": "none", "main_gpu": 1}, "l40s", 1),
    ],
)
def test_the_devices_that_ran_are_those_that_dev_names(results, change, gpu, count):
    [result] = results([LLAMA | {"gpu_info": "NVIDIA A40, NVIDIA L40S, NVIDIA A40"} | change])
    assert (result["gpu"], result["gpu_count"]) == (gpu, count)


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"devices": "none"}, "CPU"),
        ({"fit_target": 1024, "n_gpu_layers": -1}, "--fit-target"),
        ({"devices": "CUDA0/RPC0"}, "other machines"),
        ({"backends": "CUDA,Vulkan", "gpu_info": "NVIDIA A40, NVIDIA A40"}, "--gpu-count"),
        ({"test_time": "2962-01-01T00:00:00Z"}, "future"),
    ],
)
def test_a_run_whose_hardware_or_day_is_in_doubt_is_refused(bring, data, change, reason):
    assert reason in bring([LLAMA | change]).text
    assert data() == {}


def test_each_way_of_offloading_is_another_test(results):
    changes = [{}, {"tensor_buft_overrides": "exps=CPU"}, {"n_cpu_moe": 9}, {"no_kv_offload": 1}]
    assert len({each["series"] for each in results([LLAMA | each for each in changes])}) == 4


def test_json_csv_and_the_table_give_one_series(results):
    csv = f"{','.join(LLAMA)}\n" + ",".join(f'"{cell}"' for cell in LLAMA.values()) + "\n"
    spelt_out = LLAMA | {"n_batch": 2048, "n_ubatch": 512, "n_gpu_layers": -1, "avg_ts": 130}
    read = [*results(TABLE.replace(" - M", " – M")), *results(csv), *results([spelt_out])]
    assert [(each["gpu"], each["value"]) for each in read] == [
        ("l40s", 110),
        ("a40", 120),
        ("a40", 130),
    ]
    assert len({each["series"] for each in read}) == 1


def test_a_table_is_read_through_a_terminals_colours(results):
    coloured = "".join(f"\x1b[32m{line}\x1b[0m\n" for line in TABLE.splitlines())
    assert [(each["gpu"], each["value"]) for each in results(coloured)] == [("l40s", 110)]


def test_each_pasted_table_keeps_its_own_card_and_settings(bring):
    tuned = TABLE.replace("L40S", "A40").replace("ngl |", "ngl | fa |").replace("99 |", "99 | 1 |")
    report = bring(TABLE + tuned + TABLE.split("\n", 2)[2], "--json").json
    assert [each["gpu"] for each in report["results"]] == ["l40s", "a40"]
    assert len({each["series"] for each in report["results"]}) == 2
    assert "names no GPU" in report["skipped"][0]["reason"]
    assert "'novel'" in bring(tuned.replace("| fa |", "| novel |")).text


@pytest.mark.parametrize(
    ("change", "same"),
    [
        ({"total_input_tokens": 12_700}, True),
        ({"model_id": "/models/Chat-8B/", "burstiness": 0.5}, True),
        ({"total_input_tokens": 16_000}, False),
        ({"total_output_tokens": 17_000}, False),
        ({"ramp_up_strategy": "linear", "ramp_up_start_rps": 1, "ramp_up_end_rps": 9}, False),
    ],
)
def test_vllm_runs_join_by_their_lengths_and_load(series_of, change, same):
    assert (series_of(VLLM, *ON_A40) == series_of(VLLM | change, *ON_A40)) is same


def test_bursts_matter_where_requests_are_paced(series_of):
    paced = VLLM | {"request_rate": 4.0}
    assert series_of(paced, *ON_A40) != series_of(paced | {"burstiness": 0.5}, *ON_A40)


def test_runs_join_the_series_that_the_release_stored(series_of, write, tmp_path):
    shutil.copytree(RELEASED / "sources", tmp_path / "data/sources")
    for path in RELEASED.glob("benchmarks/own-*.yaml"):
        write(f"data/benchmarks/{path.name}", path.read_text().replace("- llm-serving", "- chat"))
    assert series_of([LLAMA]) == series_of(TABLE) == "own-llama-8b-q4_k-medium-tg128-0f5c54"
    assert series_of(VLLM | {"total_input_tokens": 12_700}, *ON_A40) == "own-vllm-chat-8b-f43e07"
    assert series_of(SHEET + "SOLVER,a40,9,seconds,v1\n") == "own-solver"


@pytest.mark.parametrize(
    ("first", "second", "same"),
    [
        ("Solver C++", "Solver C#", False),
        ("Solver C++", "Solver C", False),
        ("Обучение ResNet", "Инференс ResNet", False),
        ("Solver C++", "solver  c++", True),
        ("ResNet-50 (train)", "resnet50 train", True),
    ],
)
def test_a_tests_name_counts_but_for_case_and_punctuation(series_of, first, second, same):
    one, other = (series_of(f"{SHEET}{name},a40,1,s,v1\n") for name in (first, second))
    assert (one == other) is same


def test_a_stored_series_whose_id_lost_a_sign_goes_by_its_title(series_of, write, data):
    series_of(SHEET + "Solver C,a40,1,s,v1\n")
    path = "benchmarks/own-sheets.yaml"
    write(f"data/{path}", data()[path].replace(b"title: Solver C", b"title: Solver C++"))
    assert series_of(SHEET + "Solver C++,l40s,1,s,v1\n") == "own-solver-c"
    assert series_of(SHEET + "Solver C,l40s,1,s,v1\n") != "own-solver-c"


@pytest.mark.parametrize(
    ("better", "units"),
    [
        ("lower", ["seconds per epoch", "ms/token", "s/it", "hours/ns", "J/image", "$/1M tokens"]),
        ("higher", ["it/s", "ns/day", "images per second", "TFLOPS", "fps", "tokens/J", "score"]),
        (None, ["GB", "%", "loss", "epochs", "$/hour"]),
    ],
)
def test_a_unit_settles_the_direction_or_nothing(better, units):
    assert {unit: direction(unit) for unit in units} == dict.fromkeys(units, better)


def test_the_direction_is_printed_or_asked_for(bring):
    assert "s/epoch, lower is better" in bring(SHEET + "CNN,a40,100,s/epoch,v1\n").text
    assert "which way is better" in bring(SHEET + "Loss,a40,2,nats,v1\n").text
    assert bring(SHEET + "Loss,a40,2,nats,v1\n", "--fill", "better=lower").ok


@pytest.mark.parametrize("unit", ["s", "min", "tokens/sec", "ns/day", "MB/s"])
def test_the_unit_may_stand_in_the_title(results, unit):
    [result] = results(f"test,gpu,value ({unit}),software\nCNN,a40,4,v1\n")
    assert (result["value"], result["unit"]) == (4, unit)


@pytest.mark.parametrize("titled", ["min", "thousands"])
def test_a_title_and_a_cell_that_differ_on_the_unit_are_refused(bring, titled):
    rows = SHEET.replace("value", f"value ({titled})") + "CNN,a40,4,s,v1\n"
    assert f"the values' title says {titled}" in bring(rows).text


def test_a_column_that_may_part_two_tests_stops_the_import(bring):
    assert "precision: unknown" in bring(f"precision,{SHEET}fp8,CNN,a40,1,s,v1\n").text


def test_a_flag_never_puts_two_cards_in_one_slot(bring, results):
    rows = SHEET + "CNN,H100,1,s,v1\nCNN,L40S,2,s,v1\n"
    read = results(rows, "--gpu", "H100 SXM")
    assert [(each["gpu"], each["value"]) for each in read] == [("h100-sxm5-80gb", 1), ("l40s", 2)]
    assert "several GPUs" in bring(rows + "CNN,A100,3,s,v1\n", "--gpu", "H100 SXM").text
    assert "different counts" in bring(rows + "CNN,2x A40,3,s,v1\n", "--gpu-count", 1).text


def test_a_replaced_result_is_named_and_a_future_one_can_be_corrected(bring, write, data):
    bring(SHEET + "CNN,a40,100,s,v1\n", "--date", "2025-01-01")
    path = "benchmarks/own-sheets.csv"
    write(f"data/{path}", data()[path].replace(b"2025", b"2925"))
    text = bring(SHEET + "CNN,a40,300,s,v2\n", "--date", "2025-02-01").text
    assert "Replaced 100 s (v1, 2925-01-01) with 300 s (v2, 2025-02-01)" in text
    assert gpuvs.load().series["own-cnn"].date == "2025-02-01"


def test_names_and_notes_are_kept_as_their_words(bring):
    name = "-ZZ9 क्\N{ZERO WIDTH JOINER}ष"
    assert bring(f"note,{SHEET}\x1b[32mfirst run\x1b[0m,{name},a40,1,s,-v\n").ok
    catalogue = gpuvs.load()
    [result] = catalogue.results
    assert (catalogue.series[result.series].title, result.note) == (name, "first run")
    assert result.software == "-v"


@pytest.mark.usefixtures("with_model")
def test_a_run_of_a_known_model_states_its_job(series_of):
    deep = series_of([LLAMA | {"n_depth": 1000}])
    served = series_of(VLLM | {"model_id": "meta-llama/Llama-3.1-8B-Instruct"}, *ON_A40)
    unsure = [
        series_of([LLAMA | change])
        for change in ({"n_gpu_layers": 20}, {"model_size": 6 * 10**9}, {"model_type": "new Q4_0"})
    ]
    series = gpuvs.load().series
    assert [
        (series[s].job, series[s].measures, series[s].prompt_tokens) for s in (deep, served)
    ] == [
        (
            Job("llama-3.1-8b", engine="llama.cpp", weights="q4_k_m", context=1128),
            "generation",
            1000,
        ),
        (
            Job("llama-3.1-8b", engine="vllm", weights="bf16", context=256, batch=8),
            "throughput",
            128,
        ),
    ]
    assert [series[name].job for name in unsure] == [None] * 3


@pytest.mark.usefixtures("with_model")
def test_the_model_flag_gives_a_stored_series_its_job(bring, series_of):
    run = LLAMA | {"model_n_params": 8_100_000_000}
    name = series_of([run])
    assert series_of([run], "--model", "Llama 3.1 8B") == name
    assert gpuvs.load().series[name].job.model == "llama-3.1-8b"
    assert "so it is not" in bring([LLAMA | {"model_n_params": 7e10}], "--model", "llama 8b").text
