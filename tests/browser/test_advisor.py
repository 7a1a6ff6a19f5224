"""The advisor as a reader uses it. Where prices decide, the test sets them."""

from playwright.sync_api import expect

from tests.browser.tabs import query_of, sideways_px

SHORT_PHONE = {"width": 360, "height": 640}
SERVICE = "model=llama-3.3-70b&batch=200&input_tokens=1000&output_tokens=300"


def visit(page, query="", folder=""):
    page.goto(f"{folder}advisor/?{query}")
    expect(page.locator(".gv-pick")).to_be_visible()


def pick(page):
    return page.locator(".gv-pick > p").first


def own(page):
    """The headline on the reader's own card."""
    return page.locator(".gv-checked > p").first


def field(page, name):
    return page.locator(f".gv-advisor [name={name}]")


def press(page, label):
    page.get_by_role("button", name=label).first.click()


def shown(page):
    """The value of every visible control."""
    fields = page.locator(".gv-advisor :is(input, select):visible")
    return dict(fields.evaluate_all("all => all.map((one) => [one.name, one.value])"))


def test_a_pick_names_its_caveats_and_each_row_its_reason(page, prices):
    prices({"rtx-3090": 0.1, "l40s": 1, "rtx-a6000": 2})
    visit(page, "model=qwen3-32b&engine=llama.cpp")
    # The RTX 3090 is far the cheapest, but 18.7 GiB of weights and 2 of cache nearly fill it.
    expect(pick(page)).to_have_text("For most people: L40S")
    rows = page.locator(".gv-setup")
    expect(rows.nth(1)).to_contain_text("the cost for the speed of #1")
    expect(rows.nth(2)).to_contain_text("better value than #1, with a catch: tight fit")
    expect(rows.nth(3)).to_contain_text("Its price is unknown")
    press(page, "Cheapest that works")
    expect(pick(page)).to_have_text("Cheapest that works: RTX 3090 (tight fit)")
    expect(rows.first.locator(".gv-command")).to_contain_text("llama-server")
    expect(rows.first.get_by_role("button", name="Copy")).to_be_visible()


def test_one_card_that_fails_says_so_and_every_remedy_works(page, prices):
    prices({"l40s": 1})
    for query, count in (
        ("model=qwen3-32b&task=qlora&context=8192&gpu=rtx-3090&budget=0.01", 3),
        ("model=llama-3.3-70b&engine=llama.cpp&gpu=rtx-4090", 4),
        ("model=llama-3.1-8b&engine=vllm&gpu=p40", 1),
    ):
        visit(page, query)
        offers = page.locator(".gv-checked .gv-offers button")
        assert offers.count() >= count
        for at in range(offers.count()):
            expect(own(page)).to_contain_text("No: it does not")
            expect(own(page)).to_contain_text("on one ")
            offers.nth(at).click()
            expect(own(page)).to_contain_text("Yes: it runs on")
            expect(page.locator(".gv-advice [role=status] .gv-message")).to_have_count(0)
            back = (
                "q => { history.replaceState(null, '', q); dispatchEvent(new Event('popstate')) }"
            )
            page.evaluate(back, f"?{query}")


def test_our_own_default_weights_are_no_reason_for_a_no(page):
    visit(page, "model=qwen3-32b&gpu=l40s")
    expect(own(page)).to_have_text("With a change, it runs on one L40S (not as BF16 in vLLM)")
    expect(page.locator(".gv-checked")).not_to_contain_text("only in part")
    press(page, "Use llama.cpp and Q4_K_M weights")
    expect(own(page)).to_contain_text("Yes: it runs on one L40S")


def test_one_user_at_a_desk_gets_the_engine_that_people_use_there(page):
    visit(page, "model=qwen3-32b&gpu=rtx-3090")
    expect(own(page)).to_contain_text("Yes: it runs on one RTX 3090")
    expect(page.locator(".gv-checked")).to_contain_text("Q4_K_M in llama.cpp")


def test_a_budget_is_for_the_whole_machine_unless_the_reader_has_the_rest(page, prices):
    prices(used={"rtx-3090": 800})
    visit(page, "model=qwen3-32b&engine=llama.cpp&mode=buy&budget=1500")
    expect(pick(page)).to_have_text("Nothing that runs this job is within $1,500.")
    expect(page.get_by_role("button", name="Spend $1,800")).to_be_visible()
    press(page, "Buy the cards alone")
    expect(pick(page)).to_contain_text("within $1,500: RTX 3090")
    expect(page.locator(".gv-pick")).to_contain_text("$800 without the computer")


def test_a_better_card_that_the_computers_price_keeps_out_is_offered(page, prices):
    query = "model=flux.1-dev&mode=buy&order=speed&budget=2000"
    prices(used={"rtx-3090": 800, "rtx-4090": 1900})
    visit(page, query)
    expect(pick(page)).to_contain_text("within $2,000: RTX 3090")
    expect(page.locator(".gv-pick")).to_contain_text("The budget includes $1,000 for a computer")
    press(page, "Buy the cards alone")
    expect(pick(page)).to_contain_text("within $2,000: RTX 4090")

    prices(used={"rtx-3090": 1900, "rtx-4090": 800})
    visit(page, query)
    expect(page.locator(".gv-pick")).not_to_contain_text("cards alone")


def test_unified_memory_is_never_said_to_offload_to_ram(page):
    visit(page, "model=flux.1-dev&setup=bf16&gpu=apple-m4-max-40c&memory_gb=48")
    expect(own(page)).to_contain_text("spills out of the GPU's share of memory")
    expect(page.locator(".gv-checked")).not_to_contain_text("RAM")


def test_a_service_is_sized_and_a_faster_answer_is_priced(page, prices):
    prices({"h100-sxm5-80gb": 2})
    visit(page, f"{SERVICE}&min_tokens_per_s=30&order=price")
    expect(page.locator(".gv-job")).to_contain_text("as FP8 in vLLM, for 200 users")
    link = page.get_by_role("link", name="Own or rent it?").first.get_attribute("href")
    asked = query_of(link)
    expect(page.locator(".gv-pick")).to_contain_text(f"${2 * int(asked['count'])}.00 an hour")
    # A user who is waiting for a first token gets none, so all of them get a little less.
    assert float(asked["throughput"]) > 0.7 * 200 * 30
    expect(page.locator(".gv-price-of-speed svg")).to_be_visible()
    last = page.locator(".gv-price-of-speed button").last
    promised = last.locator("small").inner_text().partition(",")[0]
    last.click()
    expect(pick(page)).to_contain_text(f"Cheapest that works: {promised}")
    field(page, "min_tokens_per_s").fill("5000")
    expect(pick(page)).to_have_text("Nothing meets that target.")
    press(page, "Ask for")
    expect(pick(page)).to_contain_text("Cheapest that works")


def test_no_choice_is_lost_by_changing_another_and_coming_back(page):
    visit(page, "model=qwen3-32b&engine=llama.cpp&weights=q8_0&kv_cache=q8_0&batch=9&budget=2")
    before = query_of(page.url)
    for name, away, back in (
        ("mode", "buy", "rent"),
        ("task", "qlora", "inference"),
        ("model", "flux.1-dev", "qwen3-32b"),
        ("engine", "vllm", "llama.cpp"),
    ):
        field(page, name).select_option(away)
        expect(page.locator(".gv-advice [role=status] .gv-message")).to_have_count(0)
        assert name != "mode" or "budget" not in query_of(page.url)
        field(page, name).select_option(back)
        assert before.items() <= query_of(page.url).items()


def test_every_control_survives_the_url(page):
    visit(page, "model=gpt-oss-120b")
    chosen = {"engine": "llama.cpp", "kv_cache": "q8_0", "audience": "desk", "order": "speed"}
    chosen |= {"gpu": "rtx-3090", "beside": "p40", "ram_gb": "96", "ram": "quad-channel DDR4"}
    typed = {"context": "32k", "batch": "2", "budget": "$5,000", "cpu_moe_layers": "30"}
    for name, value in chosen.items():
        field(page, name).select_option(value)
    for name, value in (typed | {"max_ttft_s": "5 min"}).items():
        field(page, name).fill(value)
    read = {"context": "32768", "budget": "5000", "max_ttft_s": "300"}
    assert query_of(page.url) == {"model": "gpt-oss-120b", **chosen, **typed, **read}
    expect(page.locator(".gv-checked code")).to_contain_text("--n-cpu-moe 30")
    before, answer = shown(page), page.locator(".gv-checked").inner_text()
    page.reload()
    expect(page.locator(".gv-checked")).to_have_text(answer, use_inner_text=True)
    assert shown(page) == before | read


def test_nonsense_in_a_link_gets_messages_and_in_a_field_stops_the_answer(page):
    visit(page, "model=<b>x&engine=llama.cpp&weights=fp8&context=8.000&gpu=rtx-9999")
    messages = page.locator(".gv-advice [role=status] .gv-message")
    expect(messages).to_contain_text(["“8.000”", "no model “<b>x”", "Using Q8_0", "“rtx-9999”"])
    field(page, "batch").fill("2-3")
    expect(page.locator(".gv-pick")).to_be_hidden()
    field(page, "batch").fill("3 users")
    expect(page.locator(".gv-job")).to_contain_text("for 3 users")


def test_it_works_with_five_cards_no_prices_and_a_model_left_out(page, host_site):
    visit(page, "model=llama-3.1-70b&weights=q4_k_m&budget=5", f"{host_site.url}gpus/")
    messages = page.locator(".gv-advice .gv-message")
    expect(messages).to_contain_text(["no model “llama-3.1-70b”", "no prices"])
    expect(pick(page)).to_contain_text("Fastest: H100 SXM")
    expect(page.locator(".gv-setup")).to_have_count(5)
    assert not {"mode", "order"} & shown(page).keys()
    assert "$" not in page.locator(".gv-advisor").inner_text()
    pick(page).get_by_role("link").click()
    expect(page.locator("h1")).to_contain_text("H100 SXM")


def test_on_a_phone_the_answer_starts_on_the_first_screen_and_every_fold_fits(phone):
    phone.set_viewport_size(SHORT_PHONE)
    visit(phone, f"{SERVICE}&min_tokens_per_s=30&budget=30")
    box = pick(phone).bounding_box()
    assert box["y"] + box["height"] < SHORT_PHONE["height"]
    for fold in phone.locator(".gv-advisor summary").element_handles():
        fold.click()
    expect(phone.locator("[data-group=software]")).to_contain_text("P40 Cannot run vLLM")
    assert sideways_px(phone) <= 0
    controls = phone.locator(".gv-advisor :is(select, button, input[type=text]):visible")
    assert min(controls.evaluate_all("all => all.map((one) => one.offsetHeight)")) >= 44


def test_a_tool_that_cannot_start_says_so_and_logs_why(page):
    page.route("**/advisor.json", lambda route: route.fulfill(json={}))
    page.goto("advisor/")
    expect(page.get_by_text("This tool could not be loaded")).to_be_visible()
    assert "TypeError" in page.problems.pop()


def test_only_a_reader_without_scripts_is_told_that_it_needs_them(page, new_page):
    page.route("**/advisor.json", lambda route: None)
    page.goto("advisor/")
    assert "JavaScript" not in page.locator("article").inner_text()
    plain = new_page(java_script_enabled=False)
    plain.goto("advisor/")
    assert "needs JavaScript" in plain.locator("article").inner_text()
    expect(
        plain.locator("article").locator("a[href$='models/'], a[href$='workloads/']")
    ).to_have_count(2)
