from playwright.sync_api import expect

IDLE_SCRIPT = {"body": "export function mount() {}", "content_type": "text/javascript"}


def field(page, which):
    return page.get_by_label(f"{which} GPU")


def test_two_names_typed_on_the_home_page_lead_to_their_pair(page, site):
    page.goto("")
    field(page, "First").press_sequentially("rtx4090")
    expect(page.get_by_role("option").first).to_be_visible()
    page.keyboard.press("Enter")
    expect(field(page, "Second")).to_be_focused()
    page.keyboard.type("a100")
    expect(page.get_by_role("option").first).to_contain_text("A100 SXM4 80GB")
    page.keyboard.press("Enter")
    expect(page).to_have_url(f"{site.url}compare/a100-sxm4-80gb-vs-rtx-4090/")


def test_arrows_choose_a_variant_and_a_pair_without_a_page_goes_side_by_side(page, site):
    page.goto("gpus/t4/")
    expect(field(page, "First")).to_have_value("T4")
    field(page, "Second").press_sequentially("a10")
    expect(page.get_by_role("option").first).to_be_visible()
    page.keyboard.press("Escape")
    expect(page.get_by_role("option")).to_have_count(0)
    page.keyboard.press("ArrowDown")
    page.keyboard.press("ArrowDown")
    expect(page.get_by_role("option", selected=True)).to_contain_text("A10G")
    page.keyboard.press("Enter")
    expect(page).to_have_url(f"{site.url}compare/?gpus=t4,a10g")


def test_a_thumb_swaps_one_side_of_a_pair(phone, site):
    phone.goto("compare/a100-sxm4-80gb-vs-rtx-4090/")
    expect(field(phone, "Second")).to_have_value("RTX 4090")
    field(phone, "Second").tap()
    option = phone.get_by_role("listbox").get_by_role("option", name="L40S")
    assert option.bounding_box()["height"] >= 44
    option.tap()
    phone.get_by_role("button", name="Compare", exact=True).tap()
    expect(phone).to_have_url(f"{site.url}compare/a100-sxm4-80gb-vs-l40s/")


def test_nonsense_and_one_gpu_twice_get_a_message(page, site):
    page.goto("")
    message, button = page.locator(".gv-picker-message"), page.locator(".gv-picker button")
    button.click()
    expect(message).to_have_text("Choose two GPUs.")
    field(page, "First").fill("4090")
    for typed in ("<img src=x>", "rtx 5090 laptop", "rtx 4050"):
        field(page, "Second").fill(typed)
        button.click()
        expect(message).to_contain_text(f"We do not list “{typed}”")
    field(page, "Second").fill("GeForce RTX 4090")
    button.click()
    expect(message).to_have_text("Choose two different GPUs.")
    assert page.url == site.url


def test_the_picker_of_a_host_site_offers_its_five_cards(page, host_site):
    page.goto(f"{host_site.url}gpus/gpus/l40s/")
    field(page, "Second").click()
    expect(page.get_by_role("listbox").get_by_role("option")).to_have_count(5)
    field(page, "Second").fill("h100")
    page.keyboard.press("Enter")
    expect(page).to_have_url(f"{host_site.url}gpus/compare/h100-sxm5-80gb-vs-l40s/")


def test_tab_takes_a_completion_but_never_another_product(page):
    page.goto("")
    field(page, "First").fill("mi300")
    expect(page.get_by_role("option", selected=True)).to_contain_text("MI300X")
    page.keyboard.press("Tab")
    expect(field(page, "First")).to_have_value("MI300X")
    field(page, "Second").fill("b100")
    expect(page.get_by_role("option").first).to_contain_text("B200")
    expect(page.get_by_text("We do not list “b100”")).to_be_visible()
    page.keyboard.press("Tab")
    expect(field(page, "Second")).to_have_value("b100")


def test_a_form_sent_before_its_script_arrives_still_leads_to_the_pair(page, site):
    page.route("**/picker/index.js", lambda route: route.fulfill(**IDLE_SCRIPT), times=1)
    page.goto("compare/a100-sxm4-80gb-vs-rtx-4090/", wait_until="networkidle")
    field(page, "First").fill("3090")
    page.keyboard.press("Enter")
    expect(page).to_have_url(f"{site.url}compare/rtx-3090-vs-rtx-4090/")


def test_above_a_verdict_it_is_one_row_on_a_phone(phone):
    phone.goto("compare/a100-sxm4-80gb-vs-rtx-4090/")
    assert phone.locator("[data-gv=picker]").bounding_box()["height"] <= 70
    field(phone, "First").fill("h100")
    expect(phone.get_by_role("option", name="H100 SXM5 80GB")).to_be_in_viewport(ratio=1)
