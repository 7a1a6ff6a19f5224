"""Inside a site with Material's instant navigation, which swaps pages in without loading them."""

import pytest
from playwright.sync_api import expect

SETTINGS = {
    "path": "gpus",
    "gpus": ["l40s", "rtx-3090", "rtx-4090"],
    "workloads": ["small-local-llm"],
    "models": ["llama-3.1-8b"],
    "providers": ["Us"],
    "booking": False,
    "hide_pages": ["workloads"],
}
RATES = """provider,gpu,price,currency,usd_rate,date
Us,L40S,1.80,NZD,0.58,2026-01-02
Us,RTX 3090,0.50,NZD,0.58,2026-01-02
"""
HOME = """# Ours

[A pair](gpus/compare/rtx-3090-vs-rtx-4090.md#calculator)
[Two cards](gpus/compare/index.md?gpus=l40s,rtx-3090)
[My own](gpus/machine/index.md)
"""


@pytest.fixture
def home(publish, page):
    """Opens the host's home page."""
    theme = {"features": ["navigation.instant"]}
    config = {"theme": theme, "extra_css": [], "extra_javascript": []}
    files = {"content/index.md": HOME, "data/prices/own.csv": RATES}
    site = publish("instant", SETTINGS, files, **config)
    # Material swaps in only the pages of the sitemap, which has the address that was configured.
    sitemap = (site.folder / "sitemap.xml").read_text()
    served = sitemap.replace("https://example.org/sub/site/", site.url)
    page.route("**/sitemap.xml", lambda route: route.fulfill(body=served, content_type="text/xml"))
    page.goto(site.url, wait_until="networkidle")
    return site


@pytest.fixture
def follow(page, home):
    """Follows a link of the home page, with no page load."""
    page.evaluate("window.unloaded = false")

    def follow(name):
        page.get_by_role("link", name=name).click()
        expect(page.locator("h1").first).not_to_contain_text("Ours")
        assert page.evaluate("window.unloaded") is False

    return follow


def test_tools_start_once_on_each_page_that_is_swapped_in(page, follow):
    follow("A pair")
    expect(page.locator(".gv-inputs.gv-side-a")).to_be_visible()
    page.go_back()
    follow("Two cards")
    columns = page.locator(".gv-versus thead th")
    expect(columns).to_have_text(["GPU", "L40S", "RTX 3090"])
    page.locator("h1").evaluate("h => h.innerHTML = '<a href=?gpus=l40s,rtx-4090>Other</a>'")
    page.get_by_role("link", name="Other", exact=True).click()
    expect(columns).to_have_text(["GPU", "L40S", "RTX 4090"])


def test_tools_print_and_read_the_sites_currency_and_link_to_no_hidden_page(page, follow):
    follow("Two cards")
    expect(page.locator(".gv-versus")).to_contain_text("NZ$1.80")
    expect(page.locator(".gv-versus")).not_to_contain_text("Rents are US dollars")
    expect(page.locator(".gv-versus a[href*='workloads/']")).to_have_count(0)
    page.go_back()
    follow("A pair")
    side = page.locator(".gv-inputs.gv-side-a")
    rent = side.get_by_label("Rent, NZ$ per GPU-hour")
    for typed, invalid in (("US$2", 1), ("NZ$2", 0)):
        rent.fill(typed)
        rent.blur()
        expect(side.locator("[aria-invalid=true]")).to_have_count(invalid)


def test_search_gives_a_budget_in_the_sites_currency(page, home):
    page.get_by_role("textbox", name="Search").fill("under 1500")
    expect(page.locator(".gv-named h1")).to_have_text("GPUs up to NZ$1,500")


def test_the_limit_on_a_typed_rent_is_in_the_sites_currency(page, home):
    # US$1,000 at 0.58.
    page.goto(f"{home.url}gpus/own-or-rent/?rent=2000")
    expect(page.get_by_text("“2000” is more than 1,724")).to_be_visible()


def test_the_machine_page_starts_when_it_is_swapped_in(page, follow):
    follow("My own")
    page.get_by_label("Your card").fill("3090")
    page.keyboard.press("Enter")
    expect(page.locator("[data-model='llama-3.1-8b']")).to_contain_text("tokens/s")
    expect(page.locator(".gv-suggestions")).to_contain_text("Add one RTX 3090")
