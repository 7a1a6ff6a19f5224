import json
import re

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

import gpuvs
from gpuvs.bundle import BUNDLE
from gpuvs.catalogue.loading.loader import data_files, load_files
from gpuvs.catalogue.loading.reader import DataFile
from tests.builders import faults, minimal_gpu, offers, pages, pair_page, priced, purchase, section

A100, RTX = "a100-sxm4-80gb", "rtx-4090"
RENTS = [*offers(A100, 1.6, 1.79, 1.8, 2.3), *offers(RTX, 0.35, 0.74, 0.77)]


@pytest.fixture(scope="module")
def page(bundled):
    return pair_page(priced(bundled, RENTS), A100, RTX)


def test_the_answer_comes_first_and_every_section_follows(page):
    assert re.findall(r"^## (.*)", page, flags=re.MULTILINE) == [
        "Verdict",
        "At a glance",
        "Decision matrix",
        "What fits",
        "Measured results",
        "Cost",
        "What the differences mean",
        "Software support",
        "Full specifications",
        "Frequently asked questions",
        "Before you rent",
        "Sources",
    ]


def test_the_verdict_gives_its_figures_and_their_date(page):
    verdict = section(page, "Verdict")
    assert "If your job fits in 24 GB, the RTX 4090 is the better value" in verdict
    assert "128 against 133 tokens/s, measured" in verdict
    assert "$0.74 an hour against $1.80 (medians, 22 August 2026)" in verdict
    assert "a 70B model at 4 bits on one card, where the RTX 4090 needs two" in verdict


def test_the_page_explains_the_datasheets_doubled_figure(page):
    assert "A datasheet may show double" in section(page, "At a glance")
    assert "330.3 TFLOPS" in section(page, "What the differences mean")


def test_the_faq_and_its_json_ld_hold_the_same_questions(page):
    faq = page.split("## Frequently asked questions")[1]
    schema = json.loads(re.search(r'ld\+json">(.*)</script>', faq)[1])
    shown = section(page, "Frequently asked questions")
    assert 6 <= len(schema["mainEntity"]) <= 8
    for entry in schema["mainEntity"]:
        assert f"### {entry['name']}\n\n{entry['acceptedAnswer']['text']}" in shown


def test_a_card_at_the_end_of_its_support_is_warned_of_first(bundled):
    rents = [*offers("a100-sxm4-40gb", 1, 1, 1), *offers("v100-sxm2-16gb", 0.17)]
    verdict = section(
        pair_page(priced(bundled, rents), "a100-sxm4-40gb", "v100-sxm2-16gb"), "Verdict"
    )
    assert verdict.strip().startswith("The V100 SXM2 16GB is at the end of its software support")
    assert "better value" not in verdict


def test_mlperf_stands_apart_with_its_notices(bundled):
    measured = pair_page(bundled, "h200-sxm-141gb", "b200-sxm-180gb").split("## Measured results")[
        1
    ]
    others, mlperf = measured.split("\n## ")[0].split("### MLPerf®")
    assert "mlperf" not in others.lower()
    assert "not verified by MLCommons" in mlperf
    assert re.search(r"ID \S*\d\.\d-\d+", mlperf)


def test_changing_one_figure_changes_the_table_the_verdict_and_the_faq(write, tmp_path, page):
    record = (BUNDLE / f"data/gpus/{RTX}.yaml").read_text()
    smaller = re.sub(r"  (reported_mib|usable_gib).*\n", "", record).replace("gb: 24", "gb: 20")
    write(f"data/gpus/{RTX}.yaml", smaller)
    edited = pair_page(priced(gpuvs.load(tmp_path), RENTS), A100, RTX)
    for heading in ("At a glance", "Verdict", "Frequently asked questions"):
        before, after = section(page, heading), section(edited, heading)
        assert ("24 GB" in before, "20 GB" in before) == (True, False)
        assert ("24 GB" in after, "20 GB" in after) == (False, True)


@settings(max_examples=12, phases=[Phase.generate])
@given(data=st.data(), size_gb=st.integers(1, 2000), bandwidth=st.floats(1, 50_000))
def test_a_gpu_with_only_the_required_fields_gives_sound_pages(bundled, data, size_gb, bandwidth):
    rival = data.draw(st.sampled_from(sorted(bundled.gpus)))
    architecture = data.draw(
        st.sampled_from(sorted({g.architecture for g in bundled.gpus.values()}))
    )
    record = minimal_gpu("Lab One", architecture, size_gb, bandwidth).encode()
    files = {**data_files(BUNDLE), "gpus/lab-one.yaml": DataFile("lab-one.yaml", record)}
    site = pages(load_files(files), gpus=["lab-one", rival], models=["qwen3-8b", "sdxl"])
    (pair,) = [text for path, text in site.items() if "-vs-" in path]
    assert 6 <= section(pair, "Frequently asked questions").count("### ") <= 8
    assert {
        path: found
        for path, text in site.items()
        if path.endswith(".md") and (found := faults(text))
    } == {}


def test_a_rival_that_cannot_run_a_job_is_not_said_to_need_more_cards_for_it(bundled):
    page = pair_page(bundled, "h200-sxm-141gb", "v100-sxm2-16gb")
    assert re.search(r"70B model in FP8.*1 card.*Does not run", section(page, "What fits"))
    assert "a 70B model at 4 bits on one card, where the V100 needs" in section(page, "Verdict")


def test_a_missing_feature_counts_against_a_card_once(bundled):
    verdict = section(pair_page(bundled, "rtx-2080-ti", "rtx-a4000"), "Verdict")
    assert verdict.split("Choose the RTX A4000 if")[1].count("BF16") == 1


def test_a_twin_that_only_costs_more_is_worth_the_same_price(bundled):
    prices = [purchase("rtx-4080", 700), purchase("rtx-4080-super", 900)]
    page = pair_page(priced(bundled, purchases=prices), "rtx-4080", "rtx-4080-super")
    verdict = section(page, "Verdict")
    assert "Take the RTX 4080 SUPER if you find it for about the same price" in verdict
    assert "much less" not in verdict
