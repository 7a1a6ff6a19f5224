"""Whatever a file holds, an importer gives a plan that the catalogue accepts, or our own error."""

import json
import re
from contextlib import suppress
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import TypeAdapter

from gpuvs import bundle
from gpuvs.catalogue.loading.loader import load_files
from gpuvs.catalogue.loading.reader import DataFile
from gpuvs.catalogue.records.fields import Id, Url
from gpuvs.errors import GpuvsError
from gpuvs.files.csv_file import inert
from gpuvs.importers.benchmarks.importer import BenchmarkImporter
from gpuvs.importers.benchmarks.run import Given
from gpuvs.importers.document import InputDocument
from gpuvs.importers.models.importer import ModelImporter
from gpuvs.importers.output import slug, web_link
from gpuvs.importers.prices.importer import PriceImporter
from gpuvs.importers.project import ProjectData

TEXT = st.text(st.characters() | st.sampled_from("=+-@;,\"' \t\n./#\ud800"), max_size=12)
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | TEXT | st.just(10**400),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(TEXT, inner, max_size=2),
    max_leaves=3,
)
OFFER = """{"provider": "elm", "gpu": "h100", "vram_gb": 80, "usd_hr": 3, "kind": "spot",
    "fetched_at": "2025-03-02", "min_gpus": 1, "source_url": "https://a.example",
    "availability": null, "commitment": null}"""
LLAMA = """{"gpu_info": "A40", "cpu_info": "x", "build_number": 1, "model_type": "m", "n_gen": 1,
    "model_filename": "m", "model_size": 1, "model_n_params": 1, "n_prompt": 0, "avg_ts": 1,
    "test_time": "2025-01-01", "tensor_split": "0", "n_batch": 1}"""
VLLM = """{"date": "", "model_id": "m", "num_prompts": 1, "completed": 1, "request_rate": 1,
    "total_input_tokens": 1, "total_output_tokens": 1, "output_throughput": 1,
    "median_tpot_ms": 1}"""
MLPERF = """{"ID": "1", "Submitter": "s", "Availability": "available", "Category": "closed",
    "Suite": "edge", "System": "s", "Model": "m", "Scenario": "s", "Nodes": 1, "a#": 1,
    "Accelerator": "A40", "version": "v1.0", "Performance_Result": 1, "Performance_Units": "u"}"""
CONFIG = """{"model_type": "qwen3_moe", "hidden_size": 8, "num_hidden_layers": 2, "head_dim": 2,
    "num_attention_heads": 2, "num_key_value_heads": 1, "vocab_size": 9, "num_experts": 2,
    "max_position_embeddings": 9, "num_experts_per_tok": 1, "moe_intermediate_size": 4,
    "layer_types": null, "mlp_only_layers": [], "architectures": [], "text_config": null,
    "quantization_config": null, "decoder_sparse_step": 1}"""


@pytest.fixture(scope="module")
def project(small_bundle):
    paths = bundle.overlay([small_bundle / "data"])
    files = {name: DataFile(name, path) for name, path in paths.items()}
    return ProjectData(load_files(files), files, date(2025, 3, 2))


@pytest.mark.parametrize(
    ("importer", "sample", "wrapper"),
    [
        (PriceImporter(), OFFER, '{"date": "2025-03-02", "offers": [%s]}'),
        (BenchmarkImporter(), LLAMA, "[%s]"),
        (BenchmarkImporter(Given("a40", 1, "v1")), VLLM, "%s"),
        (BenchmarkImporter(), MLPERF, "[%s]"),
        (ModelImporter(), CONFIG, "%s"),
    ],
    ids=["feed", "llama-bench", "vllm", "mlperf", "config"],
)
@given(choices=st.data())
def test_any_value_in_any_field_gives_a_plan_or_our_error(
    project, importer, sample, wrapper, choices
):
    entry = json.loads(sample)
    entry[choices.draw(st.sampled_from(sorted(entry)))] = choices.draw(VALUES)
    with suppress(GpuvsError):
        plan = importer.plan(
            InputDocument("x.json", (wrapper % json.dumps(entry)).encode()), project
        )
        assert len(plan.records) + len(plan.skipped) == 1


@given(TEXT)
def test_inert_text_starts_no_formula_and_stays_as_it_is(text):
    assert not re.search(r"(^|;)[=+@-]", inert(text))
    assert inert(inert(text)) == inert(text)


@given(TEXT | st.sampled_from(["index", "a-vs-b", "x" * 200, "a." * 50]))
def test_any_text_makes_an_id(text):
    assert TypeAdapter(Id).validate_python(slug(text))


@given(TEXT)
def test_a_link_is_valid_free_of_markup_and_stays_as_it_is(text):
    if link := web_link(f"https://a{text}"):
        assert TypeAdapter(Url).validate_python(link) == web_link(link) == link
        assert not set(link) & set("<>\"'(){}[]|`\\")
