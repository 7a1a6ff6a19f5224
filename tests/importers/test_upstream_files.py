"""The importers on real upstream files, against figures that were worked out apart from them."""

import csv
import gzip
import json
from datetime import date
from statistics import median

import pytest

import gpuvs
from gpuvs.errors import GpuvsError
from gpuvs.importers.benchmarks.importer import BenchmarkImporter
from gpuvs.importers.document import Address, fetch
from gpuvs.importers.models.importer import ModelImporter
from gpuvs.importers.prices import gpurentalprices
from gpuvs.importers.prices.history import extend
from gpuvs.importers.prices.listings import to_offers
from gpuvs.importers.project import ProjectData
from tests.small_bundle import files_of

EXPECTED_IDS = {"h100-sxm": "h100-sxm5-80gb"}


def table(path):
    return list(csv.DictReader(path.read_text(encoding="utf-8").splitlines()))


def opened(path):
    return fetch(Address(str(path)), timeout_s=1)


def offers_in(path, catalogue):
    snapshot = gpurentalprices.read(opened(path).json, path.name)
    return snapshot, *to_offers(snapshot, catalogue)


def complaint(path, project):
    try:
        return BenchmarkImporter().plan(opened(path), project).skipped[0].reason
    except GpuvsError as error:
        return str(error)


@pytest.fixture
def project(bundled):
    return ProjectData(bundled, {}, date(2026, 12, 1))


def test_the_feeds_nine_worked_cases(reference, bundled):
    cases = [row for row in table(reference / "prices/expected.csv") if "gpurental" in row["file"]]
    assert len(cases) == 9
    for case in cases:
        path = reference / "prices/upstream" / case["file"]
        raw = opened(path).json["offers"]
        _, offers, skipped = offers_in(path, bundled)
        assert sorted([*offers, *(each.row for each in skipped)]) == list(range(1, len(raw) + 1))
        price = pytest.approx(float(case["usd_per_gpu_hour"]), abs=1e-5)
        wanted = [case["cloud"], case["instance_type"], case["billing"], price]
        keys = ("provider", "gpu", "kind", "usd_hr")
        [row] = [row for row, entry in enumerate(raw, 1) if [entry[k] for k in keys] == wanted]
        assert (row not in offers) == (case["action"] == "exclude"), case
        if offer := offers.get(row):
            assert offer.usd_per_gpu_hour == price
            assert offer.gpu == EXPECTED_IDS.get(case["instance_type"], case["instance_type"])
            assert (offer.billing == "on-demand") == (case["action"] == "keep")
            assert str(offer.min_gpus or "") == case["gpu_count"]
            assert str(offer.last_seen) == ("2026-07-08" if "G6" in case["trap"] else "2026-08-22")


def test_five_weeks_of_snapshots_end_at_the_known_medians(reference, bundled):
    history = []
    for path in sorted((reference / "prices/upstream/gpurentalprices/snapshots").iterdir())[15:]:
        snapshot, offers, _ = offers_in(path, bundled)
        history = extend(history, offers.values(), snapshot.reporting, ())
    live = [offer for offer in history if not offer.ended and offer.billing == "on-demand"]
    for gpu, expected in (("a100-sxm4-80gb", 1.795), ("rtx-4090", 0.74), ("a40", 1.076)):
        assert median(o.usd_per_gpu_hour for o in live if o.gpu == gpu) == pytest.approx(expected)


def test_the_32_configs_give_the_known_counts_and_layout(reference, project):
    rows = [row for row in table(reference / "models/models.csv") if row["config_file"]]
    assert len(rows) == 32
    for row in rows:
        document = opened(reference / "models/upstream/hf-configs" / row["config_file"])
        plan = ModelImporter().plan(document, project)
        [model] = plan.records
        attention, experts = model["attention"], model.get("experts", {})
        found = {
            **{key: model[key] for key in ("total_params", "active_params", "layers", "vocab")},
            **{key: attention[key] for key in ("heads", "kv_heads", "head_dim")},
            **{f"params_{part}": count for part, count in model["params"].items()},
            "full_kv_heads": attention.get("full_kv_heads", attention["kv_heads"]),
            "full_head_dim": attention.get("full_head_dim", attention["head_dim"]),
            "sliding_layers": attention.get("sliding", {}).get("layers", 0),
            "window": attention.get("sliding", {}).get("window", 0),
            "linear_layers": attention.get("linear", {}).get("layers", 0),
            "linear_state_bytes_per_seq": attention.get("linear", {}).get("state_bytes", 0),
            "kv_lora_rank": attention.get("latent", {}).get("kv_lora_rank", 0),
            "qk_rope_dim": attention.get("latent", {}).get("rope_dim", 0),
            "experts": experts.get("count", 0),
            "shared_intermediate": experts.get("shared_intermediate", 0),
        }
        assert found == {key: int(row[key] or 0) for key in found}, row["model"]
        assert (plan.files, plan.refusal) == ({}, None), "the bundled record must agree"


def test_the_43_newer_configs_give_the_known_counts(reference, project):
    rows = [row for row in table(reference / "more-models/models.csv") if row["config_file"]]
    assert len(rows) == 43
    for row in rows:
        document = opened(reference / "more-models/upstream/hf-configs" / row["config_file"])
        plan = ModelImporter().plan(document, project)
        [model] = plan.records
        left_out = model["params"].get("vision", 0) if "without vision" in row["note"] else 0
        if counted := int(row["counted_params"] or 0):
            # The known count of GLM-4.7-Flash lacks the norms of its latent vectors.
            slack = 47 * (512 + 768) if row["model"] == "glm-4.7-flash" else 0
            assert model["total_params"] - left_out == counted + slack, row["model"]
        assert (plan.files, plan.refusal) == ({}, None), "the bundled record must agree"


@pytest.mark.parametrize("version", ["v4.1", "v5.1", "v6.0"])
def test_an_mlperf_round_agrees_with_the_results_checked_against_its_logs(
    reference, project, version
):
    checked = {
        (
            row["run_ref"].partition(" ")[0],
            row["gpu_id"],
            row["gpu_count"],
            float(row["value"]),
            row["unit"].lower(),
        )
        for row in table(reference / "benchmarks/results.csv")
        if row["source_id"] == f"mlperf-inference-{version}"
    }
    path = reference / f"benchmarks/upstream/mlperf-inference/{version}/summary_results.json.gz"
    plan = BenchmarkImporter().plan(opened(path), project)
    assert len(plan.records) + len(plan.skipped) == len(
        json.loads(gzip.decompress(path.read_bytes()))
    )
    known = {(result_id, value) for result_id, _, _, value, _ in checked}
    found = {
        (row["result_id"], row["gpu"], str(row["gpu_count"]), row["value"], row["unit"])
        for row in plan.records
        if (row["result_id"], row["value"]) in known
    }
    assert len(found) > 50
    assert found <= checked


def test_real_llama_bench_and_vllm_files_import_or_say_why_not(reference, imp, write, project):
    folder = reference / "benchmarks/upstream"
    for name, text in files_of("gpus/h200-nvl-*", "gpus/rtx-pro-6000-*-server.yaml").items():
        write(f"data/{name}".replace("cited", "more"), text)
    assert imp("benchmarks", folder / "llama-bench/rtx4090-2025.json").ok
    flags = ("--gpu-count", 1, "--software", "vLLM")
    for part, gpu in (("h200_nvl", "H200 NVL"), ("pro_6000", "RTX PRO 6000 Server")):
        [path] = folder.glob(f"vllm-bench-serve/*{part}*")
        assert imp("benchmarks", path, "--gpu", gpu, *flags).ok
    own = [gpus for name, gpus in gpuvs.load().measured.items() if name.startswith("own-")]
    values = sorted(sorted(round(gpus[gpu][1].value, 1) for gpu in gpus) for gpus in own)
    assert values == [[85.5], [537.4, 882.0], [3024.4]]
    table = imp("benchmarks", folder / "llama-bench/rtx4090-2024.stdout.txt", "--json").json
    assert [(each["gpu"], each["value"]) for each in table["results"]][::4] == [
        ("rtx-4090", 7138.99),
        ("rtx-4090", 130.58),
    ]
    whole = BenchmarkImporter().plan(opened(folder / "llama-bench/rtx4090-2025.json"), project)
    assert [round(each["value"], 1) for each in whole.records] == [3024.4, 85.5]
    for name, reason in (
        ("vllm-bench-serve/dstack-2025.json", "--gpu"),
        ("vllm-bench-serve/inferencex-lookalike.json", "another tool"),
        ("mlperf-inference/cm4mlperf/language-processing-offline.json.gz", "no result IDs"),
    ):
        assert reason in complaint(folder / name, project)
