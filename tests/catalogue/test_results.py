import re

import pytest

import gpuvs
from gpuvs.errors import DataError

SERIES = """\
ours:
  title: Our test
  source: openmm
  topic: other
  comparability: matched
  unit: tokens/s
  date: 2026-08
  method: One script.
"""
WORKLOAD = "name: Ours\nphrase: our work\nsummary: Our work.\nverify: Everything.\n"
PACE = "pace: {work: 1, work_label: run, %s}\n"
JOB = "  job: {model: llama-3.1-8b, engine: vllm, context: 2048}\n"
HEADER = "series,gpu,gpu_count,value,outcome\n"


def problems(folder):
    with pytest.raises(DataError) as caught:
        gpuvs.load(folder)
    return caught.value.problems


def assert_reported(found, file, expected):
    """`expected` maps each faulty line to its field and some words of its message."""
    found = {problem.line: problem for problem in found if problem.file == file}
    assert found.keys() == expected.keys()
    for line, (field, words) in expected.items():
        assert found[line].field == field
        assert words in found[line].message


def test_a_gpu_may_be_named_as_people_type_it(tmp_path, write):
    write("data/benchmarks/ours.yaml", SERIES)
    write("data/benchmarks/ours.csv", HEADER + "ours,NVIDIA GeForce RTX 4090,2,12.5,ok\n")
    assert gpuvs.load(tmp_path).measured["ours"]["rtx-4090"][2].value == 12.5


def test_values_titled_in_another_unit_than_their_series_are_refused(tmp_path, write):
    write("data/benchmarks/ours.yaml", SERIES)
    write("data/benchmarks/ours.csv", "series,gpu,value (tok/s)\nours,l4,12\n")
    assert gpuvs.load(tmp_path).measured["ours"]["l4"][1].value == 12
    write("data/benchmarks/ours.csv", "series,gpu,value (ms)\nours,l4,12\n")
    assert_reported(problems(tmp_path), "data/benchmarks/ours.csv", {2: ("value", "tokens/s")})


def test_every_faulty_row_is_reported_with_its_line(tmp_path, write):
    write("data/benchmarks/ours.yaml", SERIES)
    rows = [
        "ours,rtx-4090,1,10,ok",
        "ours,RTX 4090,1,11,ok",
        "ours,A100,1,10,ok",
        "ours,rtx-4099,1,10,ok",
        "ours,a40,1,,ok",
        "ours,l4,1,10,out-of-memory",
        "mlperf-v5.1-sdxl,t4,1,10,ok",
    ]
    write("data/benchmarks/ours.csv", HEADER + "\n".join(rows))
    found = problems(tmp_path)
    assert {p.field for p in found if p.line == 8} == {"result_id", "submitter", "host"}
    expected = {
        3: ("gpu", "already at data/benchmarks/ours.csv:2"),
        4: ("gpu", "a100-sxm4-80gb"),
        5: ("gpu", "did you mean"),
        6: ("value", "give the result"),
        7: ("value", "remove it"),
    }
    assert_reported([p for p in found if p.line != 8], "data/benchmarks/ours.csv", expected)


def test_contradictory_workloads_are_refused(tmp_path, write):
    cases = [
        ("series: [bizon-blender]\n", "series.0", "context series"),
        ("proxies: [mfc-flow, mfc-flow]\n", "proxies.1", "twice"),
        ("limits: [vector_tflops.fp32]\ntraits: [ecc]\n", "limits", "traits"),
        (PACE % "unit: tokens", "pace", "nothing gives this speed"),
        (PACE % "unit: tokens, series: mlperf-v5.1-llama2-70b", "pace.series", "MLPerf"),
        (PACE % "unit: points, series: bizon-blender", "pace.series", "context"),
        (PACE % "unit: samples, series: blender-4.5", "pace.series", "samples/min"),
        (PACE % "unit: points, series: mfc-flow", "pace.series", "no speed"),
        (
            PACE % "unit: images, series: onediff-sdxl, also_fitted_on: [mlperf-v5.1-sdxl]",
            "pace.also_fitted_on.0",
            "MLPerf",
        ),
    ]
    for number, (text, _, _) in enumerate(cases):
        write(f"data/workloads/ours-{number}.yaml", WORKLOAD + text)
    found = problems(tmp_path)
    for number, (_, field, words) in enumerate(cases):
        assert_reported(found, f"data/workloads/ours-{number}.yaml", {5: (field, words)})


def test_contradictory_series_are_refused(tmp_path, write):
    context = SERIES.replace("matched", "context")
    cases = [
        (context + "  decides: [lora]\n", "decides", "decides nothing"),
        (context + "  measures: training\n", "measures", "feeds no estimate"),
        (SERIES + "  measures: generation\n", "measures", "needs the `job`"),
        (SERIES + "  measures: training\n  better: lower\n", "measures", "needs a rate"),
        (SERIES + "  measures: training\n" + JOB, "measures", "task is inference"),
        (SERIES + "  prompt_tokens: 2048\n  measures: throughput\n" + JOB, "prompt_tokens", "long"),
    ]
    for number, (text, _, _) in enumerate(cases):
        write(f"data/benchmarks/s{number}.yaml", text.replace("ours:", f"s{number}:"))
    found = problems(tmp_path)
    for number, (_, field, words) in enumerate(cases):
        expected = {9: (f"s{number}.{field}", words)}
        assert_reported(found, f"data/benchmarks/s{number}.yaml", expected)


def test_relion_is_a_time_at_both_counts(bundled):
    series, results = bundled.series["bizon-relion"], bundled.measured["bizon-relion"]
    assert (series.comparability, series.better) == ("best-effort", "lower")
    minutes = {gpu: {n: one.value for n, one in runs.items()} for gpu, runs in results.items()}
    assert minutes == {"a100-pcie-40gb": {1: 178.9, 4: 50.3}, "rtx-4090": {1: 105.2, 4: 53.2}}


def test_blender_scores_of_different_versions_are_context(bundled):
    results = bundled.measured["bizon-blender"]
    assert results["a100-pcie-40gb"][1].software == "Blender 2.90"
    assert results["rtx-4090"][1].software is None
    assert bundled.series["bizon-blender"].comparability == "context"


def test_runs_that_lacked_memory_are_kept_as_such(bundled):
    assert bundled.measured["llama-cpp-70b-q4-generation"]["rtx-4090"][1].outcome == "out-of-memory"
    assert bundled.measured["visionatrix-2025-06-flux"]["rtx-4090"][1].outcome == "memory-limited"


def test_the_outlier_among_the_prompt_runs_is_left_out(bundled):
    results = bundled.measured["llama-cpp-8b-f16-prompt"]
    assert "a100-pcie-80gb" in results
    assert "a100-sxm4-80gb" not in results


def test_every_series_has_results_and_names_no_card(bundled):
    cards = "|".join(
        re.escape(one.name) for one in (*bundled.gpus.values(), *bundled.families.values())
    )
    for series in bundled.series.values():
        assert bundled.measured[series.id], series.id
        source = bundled.sources[series.source]
        prose = f"{series.title} {series.method} {series.unknowns} {source.title}"
        assert not re.search(rf"(?<!-)\b({cards})\b", prose), series.id
