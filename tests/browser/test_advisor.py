"""The advisor as a reader uses it. Where prices decide, the test sets them."""

import json
import re
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

import gpuvs

DATA = "assets/gpuvs/data/advisor.json"
SMALL = "model=llama-3.1-8b&engine=llama.cpp&context=4096"


def visit(page, query="", folder=""):
    page.goto(f"{folder}advisor/?{query}")
    expect(page.locator(".gv-verdict strong")).to_be_visible()


def verdict(page):
    return page.locator(".gv-verdict > p")


def messages(page):
    return page.locator(".gv-advice .gv-message")


def field(page, name):
    return page.locator(f".gv-advisor [name={name}]")


def offered(page, name):
    return field(page, name).locator("option").evaluate_all("all => all.map((o) => o.value)")


def shown(page):
    """The value of every visible control."""
    fields = page.locator(".gv-advisor :is(input, select):visible")
    return dict(fields.evaluate_all("all => all.map((one) => [one.name, one.value])"))


def group(page, key):
    fold = page.locator(f"details[data-group={key}]")
    if fold.get_attribute("open") is None:
        fold.locator("summary").click()
    expect(fold.locator("a").first).to_be_visible()
    return fold


def ranked(page):
    """The cards that stand outside any fold."""
    cards = page.locator(".gv-advice > div:not(.gv-verdict) > .gv-setup")
    return cards.evaluate_all("all => all.map((one) => one.dataset.gpu)")


def rent(usd, providers=3, stand_in=None):
    return {
        "usd": usd,
        "byProvider": {f"cloud-{n}": usd for n in range(providers)},
        "broad": providers >= 3,
        "date": "2026-08-22",
        "newest": "2026-08-22",
        "standIn": stand_in,
    }


@pytest.fixture
def prices(page, site):
    """Replaces every price that the advisor knows."""

    def prices(rents=None, purchases=None):
        data = json.loads((site.folder / DATA).read_text("utf-8"))
        for card in data["cards"]:
            card["rent"] = (rents or {}).get(card["id"])
            usd = (purchases or {}).get(card["id"])
            dated = {"date": "2026-07-01", "period": "2026-07", "standIn": False}
            card["purchase"] = usd and {"usd": usd, **dated}
        page.route(f"**/{DATA}", lambda route: route.fulfill(json=data))

    return prices


def test_it_opens_with_an_answer(page):
    visit(page)
    expect(verdict(page)).to_contain_text("tokens/s")
    expect(messages(page)).to_have_count(0)
    first = page.locator(".gv-setup").first
    for part in ("Weights", "Cache", "Reserve", "per million tokens", "Holds up to"):
        expect(first).to_contain_text(part)
    expect(first.locator("[data-price-date]")).to_have_count(1)
    expect(page.locator(".gv-advice")).to_contain_text("Assumes llama.cpp")


def test_the_cheapest_way_to_serve_a_32b_model_to_16_users(page, prices, bundled):
    prices({"h100-sxm5-80gb": rent(3), "a100-sxm4-80gb": rent(9), "rtx-4090": rent(5)})
    visit(page)
    field(page, "model").select_option("qwen3-32b")
    field(page, "engine").select_option("vllm")
    field(page, "weights").select_option("fp8")
    page.get_by_label("Users at once").fill("16")
    job = gpuvs.Job("qwen3-32b", engine="vllm", weights="fp8", context=4096, batch=16)
    speed = gpuvs.estimate(bundled, job, "h100-sxm5-80gb").total_tokens_per_s.mid
    expect(verdict(page)).to_contain_text("Best value to rent: H100 SXM")
    cost = f"$3.00 an hour, or about ${3 / (speed * 3600) * 1e6:.2f} per million tokens"
    expect(verdict(page)).to_contain_text(cost)
    # 32 GiB of weights and 16 GiB of cache are past two 24 GB cards, and vLLM cannot use three.
    page.locator("[data-group=unranked] summary").click()
    four = page.locator("[data-gpu=rtx-4090]")
    expect(four).to_contain_text("without a fast link")
    expect(four).to_contain_text("4 × RTX 4090")
    expect(four).to_contain_text("$20.00 an hour")


def test_llama_70b_at_32k(page, prices):
    prices({name: rent(1) for name in ("a100-sxm4-80gb", "rtx-3090", "rtx-5090")})
    visit(page, "model=llama-3.3-70b&engine=llama.cpp")
    page.get_by_label("Context").fill("32k")
    # 80 layers of 8 heads of 128 values, keys and values at 2 bytes, for 32,768 tokens.
    expect(page.locator("[data-gpu=a100-sxm4-80gb]")).to_contain_text("Cache 10 ")
    expect(page.locator("[data-gpu=rtx-3090]")).to_contain_text("3 × RTX 3090")
    field(page, "kv_cache").select_option("q8_0")
    expect(page.locator("[data-gpu=a100-sxm4-80gb]")).to_contain_text("Cache 5.3 ")


def test_the_best_card_under_1000_dollars(page, prices):
    prices({"l4": rent(1)}, {"rtx-4090": 2400, "rtx-3090": 900, "rtx-3060-12gb": 250, "p40": 200})
    visit(page)
    page.get_by_label("Rent or buy").select_option("buy")
    page.get_by_label("Budget").fill("$1,000")
    page.get_by_label("Rank by").select_option("speed")
    expect(verdict(page)).to_contain_text("Fastest within $1,000: RTX 3090.")
    assert ranked(page) == ["rtx-3090", "rtx-3060-12gb"]
    expect(page.locator("[data-gpu=rtx-3090]")).to_contain_text("$1,900 with a $1,000 host")
    expect(verdict(page).locator("[data-price-date='2026-07-01']")).to_have_text("July 2026")
    expect(group(page, "budget")).to_contain_text("RTX 4090 $2,400 for 1 card")
    page.get_by_label("Budget").fill("100")
    expect(verdict(page)).to_contain_text("within $100. The nearest is RTX 3060")
    page.get_by_label("Budget").fill("")
    expect(verdict(page)).to_contain_text(re.compile("^Fastest: .* no current price to buy"))
    expect(page.locator("[data-group=budget]")).to_have_count(0)


def test_a_p40_in_vllm_is_told_before_any_speed(page):
    visit(page)
    field(page, "engine").select_option("vllm")
    expect(group(page, "software")).to_contain_text("P40")
    page.get_by_label("Check one card").select_option("p40")
    card = page.locator("[data-gpu=p40]")
    expect(card).to_contain_text("Cannot run vLLM")
    expect(card).to_contain_text("It does run llama.cpp")
    expect(card).not_to_contain_text("tokens/s")


def test_no_bargain_is_crowned_against_the_rules(page, prices):
    bargains = {
        "v100-sxm2-32gb": rent(0.01),
        "rtx-3090": rent(0.01, providers=1),
        "rx-7900-xtx": rent(0.01),
        "a100-sxm4-80gb": rent(0.01, stand_in="spot"),
    }
    prices({**bargains, "rtx-4090": rent(1), "l4": rent(1)})
    visit(page, SMALL)
    assert ranked(page) == ["rtx-4090", "l4"]
    listed = group(page, "unranked")
    expect(listed.locator("[data-gpu=v100-sxm2-32gb]")).to_contain_text("end of its software")
    expect(listed.locator("[data-gpu=rtx-3090]")).to_contain_text("1 provider, too few")
    expect(listed.locator("[data-gpu=rx-7900-xtx]")).to_contain_text("ranks nothing")
    expect(group(page, "no-price")).to_contain_text("$0.010 an hour a card (spot price")


def test_buying_stops_at_two_cards_and_training_needs_bf16(page, prices):
    prices(purchases={"rtx-3090": 900, "rtx-3060-12gb": 250})
    visit(page, "model=llama-3.3-70b&weights=q4_k_m&context=4096")
    expect(verdict(page)).to_contain_text("The only set-up that ranks: 2 × RTX 3090")
    expect(verdict(page)).to_contain_text("tight")
    expect(group(page, "too-many")).to_contain_text("RTX 3060")
    visit(page, "model=llama-3.2-3b&task=lora&weights=fp16&gpu=t4")
    expect(page.locator("[data-gpu=t4]")).to_contain_text("BF16, which training needs")


def test_an_image_model_must_fit_on_one_card(page):
    visit(page, "model=flux.1-dev&gpu=rtx-4090")
    assert not {"task", "engine", "context", "batch"} & shown(page).keys()
    expect(page.locator(".gv-verdict [data-gpu=rtx-4090]")).to_contain_text("images/min")
    field(page, "setup").select_option("bf16")
    expect(page.locator("[data-gpu=rtx-4090]")).to_contain_text("On 1 card it needs 36.2 GiB")
    field(page, "model").select_option("qwen3-8b")
    assert shown(page)["context"] == "8192"
    expect(messages(page)).to_have_count(0)


def test_a_measurement_is_marked_and_linked(page):
    visit(page, "model=llama-3.1-8b&weights=q4_k_m&context=1024&order=speed&gpu=rtx-4090")
    card = page.locator(".gv-verdict [data-gpu=rtx-4090]")
    expect(card).to_contain_text("128 tokens/s")
    card.get_by_role("link", name="Measured").click()
    expect(page).to_have_url(re.compile("/benchmarks/llama-cpp-8b-q4-generation/"))


def test_only_valid_choices_are_offered_and_the_rest_follow(page):
    visit(page, "model=llama-3.1-8b&weights=fp8&kv_cache=fp8&context=100000")
    assert "mxfp4" not in offered(page, "weights")
    field(page, "engine").select_option("llama.cpp")
    assert (shown(page)["weights"], shown(page)["kv_cache"]) == ("q8_0", "q8_0")
    assert "fp8" not in offered(page, "weights") + offered(page, "kv_cache")
    expect(messages(page).first).to_contain_text("as FP8. Using Q8_0.")
    field(page, "model").select_option("llama-2-7b")
    assert shown(page)["context"] == "4096"
    field(page, "task").select_option("full")
    assert offered(page, "recipe") == ["full", "full-8bit", "full-bf16"]
    assert not {"engine", "kv_cache", "utilization"} & shown(page).keys()
    expect(messages(page)).to_have_count(0)


@pytest.mark.parametrize(
    "choices",
    [
        {"model": "gemma-3-27b", "engine": "vllm", "weights": "awq4", "kv_cache": "fp8"}
        | {"context": "9000", "batch": "7", "utilization": "0.8", "mode": "buy"}
        | {"budget": "2500", "order": "speed", "gpu": "rtx-3090"},
        {"model": "qwen3-8b", "task": "lora", "recipe": "unsloth", "batch": "2", "budget": "1.5"},
        {"model": "flux.1-dev", "setup": "int8", "order": "speed"},
    ],
)
def test_every_control_survives_the_url(page, choices):
    visit(page)
    for name, value in choices.items():
        typed = name in ("context", "batch", "utilization", "budget")
        (field(page, name).fill if typed else field(page, name).select_option)(value)
    assert (
        parse_qs(urlsplit(page.url).query).items() >= {k: [v] for k, v in choices.items()}.items()
    )
    before = shown(page), page.locator(".gv-advice").inner_text()
    page.reload()
    expect(verdict(page)).to_be_visible()
    assert (shown(page), page.locator(".gv-advice").inner_text()) == before


def test_pages_link_in_with_their_own_job(page):
    page.goto("workloads/llm-serving/")
    page.locator("article a[href*='advisor/?']").first.click()
    expect(verdict(page)).to_be_visible()
    expected = {"model": "llama-3.1-8b", "engine": "vllm", "weights": "fp8", "batch": "32"}
    assert shown(page).items() >= expected.items()
    expect(messages(page)).to_have_count(0)


def test_nonsense_in_a_link_gets_a_message_and_an_answer(page):
    told = {
        "model=<img src=x onerror=alert(1)>": "no model “<img src=x",
        "model=__proto__&task=constructor&engine=toString&weights=valueOf&gpu=x": "no job",
        "model=llama-2-7b&context=99999": "at most 4,096 tokens",
        "engine=llama-cpp&weights=awq4": "llama.cpp does not take Llama 3.1 8B as AWQ 4-bit",
        "task=qlora&engine=vllm&recipe=full&kv_cache=fp8": "QLoRA has no recipe “full”",
        "context=NaN&batch=-1&utilization=9&budget=1e999&mode=steal&order=%00": "“NaN” is not",
        "model=sdxl&task=lora&setup=huge": "no set-up “huge”",
    }
    for query, text in told.items():
        visit(page, query)
        expect(messages(page).filter(has_text=text)).to_have_count(1)
        expect(page.locator(".gv-advisor img")).to_have_count(0)
        results = page.locator(".gv-advice > :not(:first-child)").all_inner_texts()
        assert not re.search("NaN|undefined|null|Infinity", " ".join(results))


def test_nonsense_in_a_field_keeps_the_last_answer(page):
    visit(page, SMALL)
    before = verdict(page).inner_text()
    for name, text in {"context": "lots", "batch": "1.5", "budget": "-3"}.items():
        field(page, name).fill(text)
        expect(field(page, name)).to_have_attribute("aria-invalid", "true")
        assert verdict(page).inner_text() == before
    field(page, "batch").fill("1000000")
    expect(verdict(page)).to_contain_text("No card here holds this job")


def test_it_works_with_five_cards_no_prices_and_a_model_left_out(page, host_site):
    visit(page, "model=llama-3.1-70b&weights=q4_k_m&budget=5", f"{host_site.url}gpus/")
    expect(messages(page)).to_contain_text(["no model “llama-3.1-70b”", "no prices"])
    expect(verdict(page)).to_contain_text("Fastest: H100 SXM")
    assert len(ranked(page)) == 5
    assert not {"mode", "budget", "order"} & shown(page).keys()
    assert "$" not in page.locator(".gv-advisor").inner_text()
    verdict(page).get_by_role("link").first.click()
    expect(page.locator("h1")).to_contain_text("H100 SXM")


def test_it_fits_a_phone_with_every_fold_open(new_page):
    page = new_page(viewport={"width": 360, "height": 740})
    visit(page, "model=qwen3-32b&weights=fp8&batch=16&budget=4&gpu=mi250x")
    for fold in page.locator(".gv-advice details").all():
        group(page, fold.get_attribute("data-group"))
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_without_scripts_it_explains_itself(new_page):
    page = new_page(java_script_enabled=False)
    page.goto("advisor/")
    article = page.locator("article")
    expect(article).to_contain_text("needs JavaScript")
    expect(article.locator("select, input")).to_have_count(0)
    expect(article.locator("a[href$='models/'], a[href$='workloads/']")).to_have_count(2)
