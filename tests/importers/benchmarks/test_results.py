import gzip
import json

import pytest

import gpuvs

LLAMA = {
    "build_commit": "abc1234",
    "build_number": 6000,
    "cpu_info": "Some CPU",
    "gpu_info": "NVIDIA GeForce RTX 4090",
    "backends": "CUDA",
    "model_filename": "/home/someone/tiny.gguf",
    "model_type": "llama 8B Q4_0",
    "model_size": 4_000_000_000,
    "model_n_params": 8_000_000_000,
    "n_gpu_layers": 99,
    "flash_attn": False,
    "n_prompt": 0,
    "n_gen": 128,
    "test_time": "2025-06-01T10:00:00Z",
    "avg_ts": 120.5,
}
PROMPT = {"n_prompt": 512, "n_gen": 0, "avg_ts": 9000}
VLLM = {
    "date": "20250601-101500",
    "model_id": "maker/Tiny-8B",
    "num_prompts": 100,
    "completed": 100,
    "request_rate": "inf",
    "max_concurrency": 16,
    "total_input_tokens": 51_200,
    "total_output_tokens": 12_800,
    "output_throughput": 800.0,
    "total_token_throughput": 4000.0,
    "median_tpot_ms": 15.0,
}
VLLM_FLAGS = ("--gpu-count", 1, "--software", "vLLM 0.9")
MLPERF = {
    "ID": "9.0-0001",
    "Submitter": "Maker",
    "Availability": "available",
    "Category": "closed",
    "Suite": "datacenter",
    "System": "Big box",
    "Model": "llama2-70b-99",
    "Scenario": "Offline",
    "Nodes": 1,
    "Accelerator": "NVIDIA H100-SXM-80GB",
    "a#": 8.0,
    "Software": "Runtime 1",
    "version": "v9.0",
    "Performance_Result": 24000.0,
    "Performance_Units": "Tokens/s",
}
SHEET = "Benchmark;GPU;Result;Unit;Software\n"


def measured():
    """By series' title, each GPU's value at each count."""
    catalogue = gpuvs.load()
    return {
        catalogue.series[series].title: {
            (gpu, count): result.value for gpu in gpus for count, result in gpus[gpu].items()
        }
        for series, gpus in catalogue.measured.items()
        if gpus
    }


def test_llama_bench_runs_of_one_test_on_two_machines_join_one_series(bring, data):
    assert bring([LLAMA, LLAMA | PROMPT]).ok
    other = {"gpu_info": "NVIDIA A40", "avg_ts": 80, "model_filename": "C:\\m\\x.gguf"}
    assert bring([LLAMA | other | {"build_number": 6100, "flash_attn": 0}]).ok
    assert measured() == {
        "tiny, generation (tg128), llama.cpp": {("rtx-4090", 1): 120.5, ("a40", 1): 80},
        "tiny, prompt processing (pp512), llama.cpp": {("rtx-4090", 1): 9000},
    }
    assert b"someone" not in b"".join(data().values())


@pytest.mark.parametrize(
    "setting",
    [
        {"n_gen": 256},
        {"n_depth": 4096},
        {"flash_attn": True},
        {"n_gpu_layers": 20},
        {"type_k": "q8_0"},
        {"model_type": "llama 8B Q8_0"},
    ],
)
def test_another_setting_is_another_series(bring, setting):
    results = bring([LLAMA, LLAMA | setting], "--dry-run", "--json").json["results"]
    assert len({result["series"] for result in results}) == 2


@pytest.mark.parametrize(
    ("split", "count"), [({}, 2), ({"split_mode": "none"}, 1), ({"tensor_split": "0.00/1.00"}, 1)]
)
def test_only_the_cards_that_took_part_are_counted(bring, split, count):
    run = LLAMA | {"gpu_info": "NVIDIA A40, NVIDIA A40"} | split
    assert bring([run], "--json").json["results"][0]["gpu_count"] == count


@pytest.mark.parametrize(
    ("change", "remedy"),
    [
        ({"gpu_info": ""}, "--gpu"),
        ({"gpu_info": "NVIDIA H100"}, "does not state the variant"),
        ({"gpu_info": "NVIDIA GeForce RTX 4090 Laptop GPU"}, "unknown GPU"),
        ({"gpu_info": "NVIDIA A40, NVIDIA L40S"}, "mixed"),
        ({"build_number": 0}, "--software"),
        ({"n_gpu_layers": 0}, "CPU"),
        ({"n_prompt": 512}, "mixes"),
        ({"avg_ts": -1}, "avg_ts"),
    ],
)
def test_a_run_that_cannot_be_placed_names_the_remedy(bring, data, change, remedy):
    outcome = bring([LLAMA | change])
    assert not outcome.ok
    assert remedy in outcome.text
    assert data() == {}


def test_a_rerun_replaces_a_result_unless_it_is_older(bring):
    bring([LLAMA])
    assert bring([LLAMA | {"avg_ts": 130, "test_time": "2025-07-01"}]).ok
    assert "a newer result" in bring([LLAMA]).text
    assert list(measured().values()) == [{("rtx-4090", 1): 130}]


def test_json_lines_are_read_and_the_middle_of_repeated_runs_is_kept(bring):
    lines = "\n".join(json.dumps(LLAMA | {"avg_ts": speed}) for speed in (300, 100, 110))
    report = bring(lines, "--json").json
    assert [result["value"] for result in report["results"]] == [110]
    assert [entry["row"] for entry in report["skipped"]] == [1, 2]


def test_decides_marks_only_the_series_that_measure_the_workload(bring, data):
    bring([LLAMA, LLAMA | PROMPT])
    assert bring([LLAMA, LLAMA | PROMPT], "--decides", "chat").ok
    own = {one.topic: one.decides for one in gpuvs.load().series.values() if one.source == "own"}
    assert own == {"llm-generation": ("chat",), "llm-prompt": ()}
    before = data()
    assert bring([LLAMA, LLAMA | PROMPT]).ok
    assert data() == before


def test_decides_refuses_an_unknown_or_unsuited_workload(bring):
    assert "did you mean chat" in bring([LLAMA], "--decides", "chats").text
    assert "decided by llm-generation" in bring([LLAMA | PROMPT], "--decides", "chat").text


def test_a_maintainers_edits_to_a_series_survive_later_imports(bring, write, data):
    bring([LLAMA])
    edited = b"# Ours.\n" + data()["benchmarks/own-llama-bench.yaml"].replace(b"tiny,", b"Small,")
    write("data/benchmarks/own-llama-bench.yaml", edited)
    assert bring([LLAMA, LLAMA | PROMPT]).ok
    assert data()["benchmarks/own-llama-bench.yaml"].startswith(edited)


def test_vllm_asks_at_once_for_all_that_its_file_lacks(bring):
    text = bring(VLLM).text
    assert all(f"({flag})" in text for flag in ("--gpu", "--gpu-count", "--software"))
    assert "(--gpu)" not in bring(VLLM, "--gpu", "a40").text


def test_vllm_gives_output_tokens_and_joins_runs_whose_answers_differ_a_little(bring):
    assert bring(VLLM, "--gpu", "A40", *VLLM_FLAGS).ok
    other = {"date": "2025-06-02T08:00:00Z", "total_output_tokens": 12_345}
    assert bring(VLLM | other | {"output_throughput": 950}, "--gpu", "l40s", *VLLM_FLAGS).ok
    assert measured() == {
        "Tiny-8B, 16 at once, 512 tokens in and 128 out, vLLM": {("a40", 1): 800, ("l40s", 1): 950}
    }
    assert [result.date for result in gpuvs.load().results] == ["2025-06-01", "2025-06-02"]


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"median_tpot": 0.015}, "another tool"),
        ({"completed": 60}, "60 of"),
        ({"request_rate": "fast"}, "request_rate"),
    ],
)
def test_a_lookalike_or_failed_vllm_run_is_refused(bring, change, reason):
    assert reason in bring(VLLM | change, "--gpu", "a40", *VLLM_FLAGS).text


def test_mlperf_is_stored_with_what_mlcommons_requires(bring, data):
    packed = gzip.compress(json.dumps([MLPERF]).encode())
    assert bring(packed).ok
    catalogue = gpuvs.load()
    [result] = catalogue.results
    series = catalogue.series[result.series]
    assert (result.gpu, result.gpu_count, result.result_id) == ("h100-sxm5-80gb", 8, "9.0-0001")
    assert (series.mlperf.version, series.mlperf.scenario) == ("v9.0", "Offline")
    assert "trademarks of MLCommons" in catalogue.sources[series.source].credit
    assert "Nothing to change" in bring(packed).text


@pytest.mark.parametrize(
    ("model", "scenario", "stated", "unit", "better"),
    [
        ("whisper", "Offline", "Samples/s", "tokens/s", "higher"),
        ("llama3.1-8b", "Interactive", "Queries/s", "tokens/s", "higher"),
        ("resnet", "Server", "Queries/s", "queries/s", "higher"),
        ("gptj-99", "SingleStream", "Latency (ms)", "ms", "lower"),
    ],
)
def test_mlperfs_wrong_units_are_corrected(bring, model, scenario, stated, unit, better):
    bring([MLPERF | {"Model": model, "Scenario": scenario, "Performance_Units": stated}])
    [series] = [one for one in gpuvs.load().series.values() if one.mlperf]
    assert (series.unit, series.better) == (unit, better)


def test_mlperf_rows_that_are_not_one_measured_system_are_listed(bring):
    changes = [
        {"Category": "open"},
        {"a#": ""},
        {"Nodes": 2},
        {"Total Accelerators": 7},
        {"inferred": 1},
        {"has_power": True},
        {"Accelerator": "NVIDIA H100"},
        {"Accelerator": "NVIDIA A40 (x4), NVIDIA L40S (x4)"},
        {"version": "../../v1"},
    ]
    rows = [MLPERF | change | {"Scenario": f"S{index}"} for index, change in enumerate(changes)]
    report = bring([MLPERF, MLPERF | {"Model": "llama2-70b-99.9"}, *rows], "--json").json
    assert len(report["results"]) == 1
    assert [entry["row"] for entry in report["skipped"]] == list(range(2, 12))


def test_only_chooses_among_a_rounds_series(bring):
    rows = [MLPERF, MLPERF | {"Model": "resnet"}]
    [result] = bring(rows, "--only", "resnet", "--json").json["results"]
    assert result["series"] == "mlperf-v9.0-resnet-offline"


def test_a_sheets_tests_become_series_and_a_time_is_better_lower(bring):
    assert bring(SHEET + "Solver;NVIDIA A40;12,5;s;v1\n", "--decides", "chat").ok
    assert bring(SHEET + "solver;RTX 4090;9,25;s;\n", "--software", "v2").ok
    series = gpuvs.load().series["own-solver"]
    assert (series.better, series.decides) == ("lower", ("chat",))
    assert measured() == {"Solver": {("a40", 1): 12.5, ("rtx-4090", 1): 9.25}}
    assert "is in s" in bring(SHEET + "Solver;L40S;3;min;v1\n").text
    assert "--software" in bring(SHEET + "Solver;L40S;3;s;\n").text


def test_a_tests_name_is_neither_a_path_nor_a_formula(bring, data):
    assert bring(SHEET + "../../{{x}}: <b>;A40;1;s;=cmd()\n").ok
    assert all(name.count("/") == 1 for name in data())
    assert b",a40,1,1,ok,'=cmd()" in data()["benchmarks/own-sheets.csv"]
