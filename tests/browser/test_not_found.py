from playwright.sync_api import expect

PAIR = "compare/a100-sxm4-80gb-vs-rtx-4090/"
FORWARDS = {
    "compare/rtx-4090-vs-a100/": PAIR,
    "compare/rtx-4090-vs-a100-sxm4-80gb/?from=forum#cost": f"{PAIR}?from=forum#cost",
    "COMPARE/A100-VS-RTX-4090": PAIR,
    "compare/4090%20vs%20a100.html": PAIR,
    "compare/hgx-h200-vs-h100-sxm/": "compare/h100-sxm5-80gb-vs-h200-sxm-141gb/",
    "compare/t4-vs-l4/": "compare/?gpus=t4,l4",
    "compare/rtx-4090-vs-a100/?a-rent=0.30&use=8": f"{PAIR}?b-rent=0.30&use=8",
    "compare/a100-vs-4090/?a-rent=0.30": f"{PAIR}?a-rent=0.30",
    "Families/A100/": "families/a100/",
    "Workloads/Lora/": "workloads/lora/",
    "Compare/": "compare/",
    "gpus/a100/": "gpus/a100-sxm4-80gb/",
    "families/4090/": "gpus/rtx-4090/",
    "models/llama-70b/": "models/llama-3.3-70b/",
}


def test_an_address_that_names_a_page_is_forwarded(page, site):
    for address, wanted in FORWARDS.items():
        page.goto(address, wait_until="commit")
        expect(page).to_have_url(site.url + wanted)
    # An address in capitals is first tried in lower case, which may be missing too.
    page.problems[:] = [each for each in page.problems if "status of 404" not in each]


def test_a_near_name_is_offered_and_never_forwarded(page, site):
    address = f"{site.url}compare/rtx-4050-vs-t4/"
    assert page.goto(address).status == 404
    expect(page.get_by_label("First GPU")).to_have_value("T4")
    expect(page.get_by_text("We do not list “rtx 4050”")).to_be_visible()
    assert page.url == address


def test_a_forwarded_reader_is_spared_the_search_index(new_page, site):
    page, asked = new_page(), []
    page.on("request", lambda request: asked.append(request.url))
    page.goto("compare/rtx-4090-vs-a100/", wait_until="commit")
    expect(page).to_have_url(site.url + PAIR)
    assert not [url for url in asked if "search_index" in url]


def test_any_other_address_gets_the_picker(page, site):
    for address in ("gpus/rtx-5090-laptop/", "a/b/%E0%A4%A/%3Cb%3E"):
        page.goto(address)
        page.get_by_label("First GPU").fill("3090")
        assert page.url == site.url + address
    page.get_by_label("Second GPU").fill("4090")
    page.keyboard.press("Enter")
    expect(page).to_have_url(f"{site.url}compare/rtx-3090-vs-rtx-4090/")


def test_a_missing_page_does_not_forward_to_itself(page, site):
    missing = site.folder / "404.html"
    page.route("**/gpus/t4/", lambda route: route.fulfill(status=404, path=missing))
    page.goto("gpus/t4/")
    expect(page.get_by_label("First GPU")).to_have_value("T4")


def test_a_host_keeps_its_own_404_page(page, host_site):
    page.goto(f"{host_site.url}gpus/compare/4090-vs-a100/", wait_until="commit")
    expect(page).to_have_url(f"{host_site.url}gpus/{PAIR}")
    page.goto(f"{host_site.url}gpus/nothing/")
    expect(page.get_by_role("heading", name="Lost in our cloud")).to_be_visible()
    expect(page.locator(".gv-picker input")).to_have_count(2)
    page.goto(f"{host_site.url}rtx-4090/", wait_until="networkidle")
    expect(page.locator("article")).to_have_text("Lost in our cloud")


def test_links_work_where_pages_are_files(page, publish):
    settings = {
        "gpus": ["rtx-3090", "rtx-4090", "t4"],
        "workloads": ["small-local-llm"],
        "models": ["llama-3.1-8b"],
        "pairs": "featured",
        "featured": ["rtx-3090 vs rtx-4090"],
    }
    site = publish("files", settings, use_directory_urls=False)
    page.goto(f"{site.url}compare/4090-vs-3090/", wait_until="commit")
    expect(page).to_have_url(f"{site.url}compare/rtx-3090-vs-rtx-4090.html")
    page.get_by_label("Second GPU").fill("t4")
    page.keyboard.press("Enter")
    expect(page).to_have_url(f"{site.url}compare/index.html?gpus=rtx-3090,t4")
    expect(page.locator("[data-gv] a[href$='gpus/t4.html']").first).to_be_visible()
