import csv

import pytest

from gpuvs.bundle import BUNDLE
from gpuvs.catalogue.loading.gpus import load_gpus
from gpuvs.catalogue.loading.loader import data_files
from gpuvs.catalogue.loading.reader import DataFile, Reader

FILES = data_files(BUNDLE)
A40 = (BUNDLE / "data/gpus/a40.yaml").read_text()


def findings(text):
    files = {
        key: file for key, file in FILES.items() if key.startswith(("architectures", "sources"))
    }
    reader = Reader(files | {"gpus/a40.yaml": DataFile("a40.yaml", text.encode())})
    for folder in ("architectures", "gpus", "sources"):
        reader.index(folder, grouped=folder == "sources")
    load_gpus(reader, families={})
    return [(problem.field, problem.message) for problem in reader.problems]


@pytest.mark.parametrize(
    ("right", "wrong", "field", "words"),
    [
        ("value: 37.4,", "value: 74.8,", "vector_tflops.fp32", "rule fp32-rate"),
        ("gb_s: 696", "gb_s: 1392", "memory.bandwidth_gb_s", "rule memory-bandwidth"),
        ("size_gb: 48", "size_gb: 96", "memory.reported_mib", "rule memory-size"),
        ("bf16: 149.7", "bf16: 299.4", "tensor_tflops.bf16", "looks like the sparse"),
        ("bf16: 149.7", "bf16: 37.4", "tensor_tflops.bf16", "looks like a vector rate"),
        ("bf16: 149.7", "bf16: 74.85", "tensor_tflops.bf16", "rule dense-tensor-rate"),
        ("fp8: unsupported", "fp8: 300", "tensor_tflops.fp8", "rule tensor-format"),
        ('"8.6"', '"8.9"', "apis.compute_capability", "ampere-ga10x-pro has 8.6"),
        ("  size_gb:", "  gpu_limit_gib: 49\n  size_gb:", "memory.gpu_limit_gib", "rule gpu-limit"),
    ],
)
def test_a_figure_with_the_wrong_meaning_is_caught(right, wrong, field, words):
    ((found_field, message),) = findings(A40.replace(right, wrong))
    assert found_field == field
    assert words in message


def test_a_waiver_admits_a_figure_and_fails_once_it_is_not_needed():
    waived = A40 + "waivers:\n  memory-bandwidth: Overclocked.\n"
    assert findings(waived.replace("gb_s: 696", "gb_s: 800")) == []
    assert findings(waived) == [("waivers.memory-bandwidth", "no longer needed; remove the waiver")]


def test_a_waiver_must_name_a_rule():
    ((_, message),) = findings(A40 + "waivers: {fp32-rat: Because.}\n")
    assert "did you mean fp32-rate?" in message


@pytest.mark.parametrize("folder", ["gpus", "more-gpus"])
def test_the_main_figures_are_those_of_the_reference(bundled, reference, folder):
    keys = {
        "memory_gb": "memory.size_gb",
        "memory_bandwidth": "memory.bandwidth_gb_s",
        "fp32_vector": "vector_tflops.fp32",
        "fp64_vector": "vector_tflops.fp64",
        "bf16_tensor": "tensor_tflops.bf16",
        "fp16_tensor_fp32acc": "tensor_tflops.fp16",
        "fp8_tensor_fp32acc": "tensor_tflops.fp8",
        "tdp": "board.power_w",
    }
    with (reference / folder / "gpu-facts.csv").open() as file:
        rows = csv.DictReader(file)
        facts = [row for row in rows if row["field"] in keys and row["gpu_id"] in bundled.gpus]
    with (reference / folder / "sources.csv").open() as file:
        urls = {row["source_id"]: row["url"] for row in csv.DictReader(file)}
    assert len(facts) > 500
    for fact in facts:
        figure = bundled.gpus[fact["gpu_id"]].figures[keys[fact["field"]]]
        expected = "unsupported" if fact["value"] == "none" else float(fact["value"])
        assert figure.value == expected
        if figure.source != fact["source_id"]:
            assert urls[fact["source_id"]].startswith(bundled.sources[figure.source].url)
