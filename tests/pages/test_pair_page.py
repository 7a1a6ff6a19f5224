import json
import random
import re

import pytest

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
        "Frequently asked questions",
        "Cost",
        "Measured results",
        "What the differences mean",
        "Software support",
        "Full specifications",
        "Before you rent",
        "Sources",
    ]


def test_the_verdict_picks_and_gives_the_price_that_this_buyer_pays(page):
    verdict = section(page, "Verdict")
    assert "Rent the RTX 4090 while your model fits in 24 GB, and the A100 once it" in verdict
    assert "rents for $1.80 an hour against $0.74" in verdict
    assert "With 80 GB of VRAM against 24" in verdict
    assert "fine-tuning" in verdict
    assert "22 August 2026" in section(page, "At a glance")


def test_gaming_cards_are_compared_as_purchases_for_work_at_a_desk(bundled):
    prices = [purchase("rtx-4060-ti-16gb", 400), purchase("rtx-5060-ti-16gb", 500)]
    page = pair_page(priced(bundled, purchases=prices), "rtx-4060-ti-16gb", "rtx-5060-ti-16gb")
    assert "costs $500 against $400, both used" in section(page, "Verdict")
    assert (
        "70B" not in section(page, "Verdict") + section(page, "Decision matrix").split("other")[0]
    )
    assert "Stable Diffusion" in section(page, "Frequently asked questions")
    assert ("## Before you buy" in page, "## Before you rent" in page) == (True, False)


def test_a_change_of_software_comes_first(bundled):
    body = section(pair_page(bundled, RTX, "rx-7900-xtx"), "Verdict").strip().split("\n\n")[1]
    assert body.startswith("The RX 7900 XTX does not run CUDA")


def test_the_page_explains_the_datasheets_doubled_figure(page):
    assert "A datasheet may show double" in section(page, "At a glance")
    assert "330.3 TFLOPS" in section(page, "What the differences mean")


def test_the_faq_and_its_json_ld_hold_the_same_questions(page):
    faq = page.split("## Frequently asked questions")[1]
    schema = json.loads(re.search(r'ld\+json">(.*)</script>', faq)[1])
    shown = section(page, "Frequently asked questions")
    assert len(schema["mainEntity"]) == shown.count("### ") >= 6
    for entry in schema["mainEntity"]:
        assert f"### {entry['name']}\n\n{entry['acceptedAnswer']['text']}" in shown


def test_a_card_at_the_end_of_its_support_is_warned_of(bundled):
    rents = [*offers("a100-sxm4-40gb", 1, 1, 1), *offers("v100-sxm2-16gb", 0.17)]
    verdict = section(
        pair_page(priced(bundled, rents), "a100-sxm4-40gb", "v100-sxm2-16gb"), "Verdict"
    )
    assert verdict.strip().startswith("Rent the A100, and the V100 only if old software will do")
    assert "The V100 SXM2 16GB is at the end of its software support" in verdict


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
        sizes = (re.findall(r"\b2[04](?= GB|, the)", section(x, heading)) for x in (page, edited))
        assert [set(found) for found in sizes] == [{"24"}, {"20"}]


def test_gpus_with_only_the_required_fields_give_sound_pages(bundled):
    draw, files = random.Random(1), data_files(BUNDLE)
    architectures = sorted({gpu.architecture for gpu in bundled.gpus.values()})
    for name in architectures:
        record = minimal_gpu(f"Lab {name}", name, draw.randint(1, 2000), draw.uniform(1, 50_000))
        files[f"gpus/lab-{name}.yaml"] = DataFile(f"lab-{name}.yaml", record.encode())
    own = [f"lab-{name}" for name in draw.sample(architectures, 6)]
    gpus = [*own, *draw.sample(sorted(bundled.gpus), 6)]
    site = pages(load_files(files), gpus=gpus, models=["qwen3-8b", "sdxl"], pairs="all")
    pairs = [text for path, text in site.items() if "-vs-" in path]
    assert len(pairs) == 66
    assert min(section(pair, "Frequently asked questions").count("### ") for pair in pairs) >= 3
    assert {
        path: found
        for path, text in site.items()
        if path.endswith(".md") and (found := faults(text))
    } == {}


def test_a_rival_that_cannot_run_a_job_is_not_said_to_need_more_cards_for_it(bundled):
    page = pair_page(bundled, "h200-sxm-141gb", "v100-sxm2-16gb")
    assert re.search(r"70B model in FP8.*1 card.*Does not run", section(page, "What fits"))
    assert "FP8" not in re.search(r"holds .*?\. ", section(page, "Verdict"))[0]


def test_a_twin_that_only_costs_more_is_worth_the_same_price(bundled):
    prices = [purchase("rtx-4080", 700), purchase("rtx-4080-super", 900)]
    page = pair_page(priced(bundled, purchases=prices), "rtx-4080", "rtx-4080-super")
    verdict = section(page, "Verdict")
    assert "Buy the RTX 4080: it does the same work, and costs less" in verdict
    assert "much less" not in verdict
