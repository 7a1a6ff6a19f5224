"""The page for a reader's own machine. Where prices decide, the test sets them."""

import re
from urllib.parse import urlsplit

from playwright.sync_api import expect

import gpuvs
from tests.browser.tabs import query_of


def visit(page, query, folder=""):
    page.goto(f"{folder}machine/?{query}")
    expect(page.locator(".gv-machine")).to_be_visible()
    expect(page.locator(".gv-machine [aria-busy]")).to_have_count(0)


def row(page, level, model):
    return page.locator(f"[data-level={level}] [data-model='{model}']")


def proposed(page, kind):
    """The titles of all the upgrades of a kind, with those in its fold last."""
    section = page.locator(".gv-suggestions section").filter(has=page.locator("h3", has_text=kind))
    for fold in section.locator("details").all():
        fold.locator("summary").click()
        expect(fold.locator("h4").first).to_be_visible()
    return section.locator("h4").all_inner_texts()


def test_models_are_grouped_by_where_they_run_each_in_its_best_format(page):
    # Of 11.8 GiB: 8B takes 8 at 8.5 bits, 32B takes 18.4 at 4.9, and 70B would put over 28 in RAM.
    visit(page, "gpu=rtx-3060-12gb")
    expect(row(page, "whole", "llama-3.1-8b")).to_contain_text("Q8_0")
    expect(row(page, "offloaded", "qwen3-32b")).to_contain_text(re.compile("Q4_K_M.*GiB in RAM"))
    expect(row(page, "whole", "flux.1-dev")).to_contain_text(re.compile("4-bit.*offloaded, as FP8"))
    page.get_by_label("Find a model").fill("GPT OSS")
    expect(page.locator("[data-model]")).to_have_count(1)
    expect(row(page, "no", "gpt-oss-120b")).to_contain_text("Offload to 64 GB of RAM")
    page.get_by_label("System RAM").select_option("64")
    expect(row(page, "offloaded", "gpt-oss-120b")).to_contain_text("the experts of")


def test_a_row_has_pythons_speed_and_leads_to_the_same_answer_in_the_advisor(page, published):
    job = gpuvs.Job("llama-3.3-70b", engine="llama.cpp", context=16384)
    host = gpuvs.Host(48, ram="dual-channel DDR4")
    found = gpuvs.estimate(published, job, "rtx-4080", host=host, beside=["rtx-3070"] * 2)
    machine = "gpu=rtx-4080&beside=rtx-3070&beside_count=2&ram_gb=48&ram=dual-channel+DDR4"
    visit(page, f"{machine}&context=16k&name=llama+3.3")
    listed = row(page, "offloaded", "llama-3.3-70b")
    speed = f"{found.speed.low:.2g}–{found.speed.high:.2g} tokens/s"
    expect(listed).to_contain_text(speed)
    listed.get_by_role("link").first.click()
    expect(page.locator(".gv-checked")).to_contain_text(re.compile(f"^Yes.*{speed}.*llama-server"))


def test_the_end_of_support_comes_first_and_unlike_cards_share_a_driver(page):
    visit(page, "gpu=rtx-3090&beside=p40")
    text = page.locator(".gv-advice").inner_text()
    assert text.startswith("The P40 is at the end of its software support")
    assert "must stay on NVIDIA driver R580" in text
    assert re.search(r"Not on every card: [^.]*vLLM", text)
    visit(page, "gpu=rtx-3090&beside=rx-7900-xtx")
    expect(page.locator(".gv-verdict")).to_contain_text("Vulkan")


def test_a_mac_has_a_size_and_no_ram_or_second_card(page):
    visit(page, "gpu=rtx-3090&count=2&beside=p40")
    page.get_by_label("Your card").fill("m4 max")
    page.keyboard.press("Enter")
    page.get_by_label("Memory").first.select_option("48")
    assert query_of(page.url) == {"gpu": "apple-m4-max-40c", "memory_gb": "48"}
    expect(page.get_by_label("System RAM")).to_be_hidden()
    expect(page.get_by_label("Another card")).to_be_hidden()
    page.get_by_label("Find a model").fill("gpt")
    expect(row(page, "no", "gpt-oss-120b")).to_contain_text("128 GB")


def test_only_upgrades_that_no_cheaper_one_beats_are_proposed(page, prices):
    prices(
        used={
            "rtx-3070": 100,  # It has less memory.
            "p40": 200,  # Its support is ending.
            "rx-7900-xtx": 600,  # It is cheaper than its match, but of another maker.
            "rtx-3090": 700,
            "rtx-4080": 800,  # It is dearer, no faster and smaller.
            "rtx-5090": 2000,
        },
        launch={"rtx-3090-ti": 300},
    )
    visit(page, "gpu=rtx-3060-12gb")
    replacements = ["RTX 3090", "RTX 5090", "RX 7900 XTX"]
    assert proposed(page, "A replacement") == [f"Switch to {name}" for name in replacements]
    beside = ["RTX 3070", "RTX 3090", "RTX 5090"]
    assert proposed(page, "beside") == [f"Add one {name}" for name in beside]
    # 48 GB adds the 70B models, 64 GB adds gpt-oss-120b, and nothing here needs more.
    assert proposed(page, "More RAM") == ["48 GB of RAM", "64 GB of RAM"]
    expect(page.locator("[data-upgrade=rtx-3060-12gb]")).to_contain_text("No known price")
    radeon = page.locator("[data-upgrade=rx-7900-xtx]")
    expect(radeon).to_contain_text(re.compile(r"\$600 used, July 2026.*leave CUDA for ROCm"))
    expect(radeon).to_contain_text("Now wholly on the card: Qwen3 32B")


def test_a_named_upgrade_tells_what_is_lost_and_a_macs_owner_pays_for_a_computer(page, prices):
    prices(used={"rtx-3070": 150})
    visit(page, "gpu=apple-m4-max-40c&memory_gb=128&upgrade=rtx-3070&upgrade_count=2")
    named = page.locator("[data-upgrade=rtx-3070]")
    expect(named).to_contain_text(re.compile(r"\$1,300 used.*including \$1,000 for a computer"))
    expect(named).to_contain_text(re.compile("Now needs offloading: .*Qwen3 32B"))


def test_every_control_survives_a_round_trip_through_the_link(page):
    chosen = {
        **{"gpu": "rtx-3090", "count": "2", "beside": "p40", "beside_count": "3", "ram_gb": "96"},
        **{"ram": "quad-channel DDR4", "context": "32768", "name": "qwen", "model": "qwen3-32b"},
        **{"upgrade": "rtx-5090", "upgrade_as": "add", "upgrade_count": "2"},
    }
    labels = {"gpu": "Your card", "beside": "Another card", "upgrade": "An upgrade", "name": "Find"}
    visit(page, "")
    for key, value in chosen.items():
        if key in labels:
            page.get_by_label(labels[key]).fill(value)
            page.keyboard.press("Enter")
        else:
            page.locator(f"select[name={key}]").select_option(value)
    assert query_of(page.url) == chosen
    fields = page.locator(".gv-machine :is(input, select)")
    values = "all => all.map((field) => field.value)"
    expect(page.locator(".gv-machine [aria-busy]")).to_have_count(0)
    before = fields.evaluate_all(values), page.locator(".gv-advice").inner_text()
    visit(page, urlsplit(page.url).query)
    assert (fields.evaluate_all(values), page.locator(".gv-advice").inner_text()) == before


def test_a_machine_that_cannot_be_gets_a_message_and_no_other_machines_answer(page):
    for query, message in {
        "gpu=rtx-4090-laptop": "no GPU “rtx-4090-laptop”",
        "gpu=rtx-4090&beside=<b>x</b>": "no GPU “<b>x</b>”",
        "gpu=apple-m4-max-40c&memory_gb=50": "not 50",
        "gpu=rtx-4090&beside=apple-m4-max-40c": "cannot share a machine",
        "gpu=rtx-4090&count=8&beside=p40": "up to 8 cards",
    }.items():
        visit(page, query)
        expect(page.locator("p.gv-message")).to_contain_text(message)
        expect(page.locator("[data-model], .gv-upgrade")).to_have_count(0)


def test_a_typed_name_that_is_no_gpu_takes_the_last_answer_away(page):
    visit(page, "gpu=rtx-4090")
    page.get_by_label("Your card").fill("voodoo")
    page.get_by_label("Your card").blur()
    expect(page.locator(".gv-message").first).to_contain_text("no GPU “voodoo”")
    expect(page.locator("[data-model]")).to_have_count(0)


def test_a_site_without_prices_lists_what_runs_and_weighs_a_named_card(page, host_site):
    visit(page, "gpu=rtx-3090&upgrade=rtx-4090", f"{host_site.url}gpus/")
    expect(row(page, "whole", "llama-3.1-8b")).to_contain_text("tokens/s")
    expect(page.locator("[data-upgrade=rtx-4090]")).to_contain_text("Llama 3.1 8B: about")
    expect(page.locator(".gv-machine")).not_to_contain_text("$")
