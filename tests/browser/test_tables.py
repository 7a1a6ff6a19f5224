"""The catalogue and the price tables: sorting, filtering, ticking and price history."""

import re
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from gpuvs.catalogue.records.gpu import SIZE, TENSOR
from gpuvs.pages.jinja.formatting import day, usd
from tests.browser.tabs import MARKUP
from tests.builders import survey


@pytest.fixture(scope="module")
def profiles(published):
    return {profile.gpu.id: profile for profile in survey(published).profiles}


def visit(page, address, table=0):
    page.goto(address)
    tools = page.locator(".gv-table-tools").nth(table)
    expect(tools.locator(".gv-toolbar strong")).to_be_visible()
    return tools


def shown(tools):
    marks = tools.locator("tbody tr:not([hidden]) [data-gpu]")
    return marks.evaluate_all("marks => marks.map((mark) => mark.dataset.gpu)")


def column(tools, place):
    return tools.locator(f"tbody tr:not([hidden]) td:nth-child({place})").all_inner_texts()


def test_columns_sort_by_value_with_unsupported_then_unknown_last_both_ways(page, profiles):
    tools = visit(page, "gpus/")
    sizes = [profiles[gpu].gpu.numbers[SIZE] for gpu in shown(tools)]
    assert sizes == sorted(sizes, reverse=True)
    assert len(sizes) == len(profiles)

    header = tools.locator("th", has_text="16-bit tensor")
    for way, sign in (("descending", -1), ("ascending", 1)):
        header.get_by_role("button").press("Enter")
        expect(header).to_have_attribute("aria-sort", way)
        gpus = [profiles[gpu].gpu for gpu in shown(tools)]
        places = [
            (0, sign * gpu.numbers[TENSOR])
            if TENSOR in gpu.numbers
            else (2 - (TENSOR in gpu.figures), 0)
            for gpu in gpus
        ]
        assert places == sorted(places)
        assert {kind for kind, _ in places} == {0, 1, 2}
    assert tools.locator("[aria-sort]").count() == 1


def test_a_stand_in_price_sorts_after_own_prices_and_passes_no_price_filter(page, profiles):
    tools = visit(page, "gpus/?sort=rent")
    prices = [profiles[gpu].prices for gpu in shown(tools)]
    places = [(not p.rent, not p.shown_rent, p.rent.median if p.rent else 0) for p in prices]
    assert places == sorted(places)

    tools.get_by_label("Max. rent").fill("1000")
    assert set(shown(tools)) == {gpu for gpu, p in profiles.items() if p.prices.rent}
    expect(tools.locator(".gv-toolbar")).to_contain_text("only a stand-in")
    tools.get_by_label("Max. rent").fill("")
    tools.get_by_label("Max. to buy").fill("$1,000")
    bought = {gpu: p.prices.purchase for gpu, p in profiles.items() if p.prices.purchase}
    assert set(shown(tools)) == {gpu for gpu, price in bought.items() if price.usd <= 1000}


def test_filters_and_order_survive_a_round_trip_and_can_be_cleared(page, profiles):
    tools = visit(page, "gpus/?from=mail#gpu-catalogue")
    tools.get_by_label("Vendor").select_option("NVIDIA")
    tools.get_by_label("Segment").select_option("datacenter")
    tools.get_by_label("Min. memory").fill("48")
    tools.get_by_label("FP8", exact=True).check()
    tools.get_by_label("ECC", exact=True).check()
    tools.get_by_role("button", name="Maximum power").click()
    before = shown(tools)
    assert set(before) == {
        gpu.id
        for gpu in (profile.gpu for profile in profiles.values())
        if (gpu.vendor, gpu.segment) == ("NVIDIA", "datacenter")
        and gpu.numbers[SIZE] >= 48
        and gpu.features["fp8"]
        and gpu.features["ecc"]
    }
    assert "l40s" in before
    assert "from=mail" in page.url
    assert page.url.endswith("#gpu-catalogue")

    page.reload()
    expect(tools.locator(".gv-toolbar")).to_contain_text(f"{len(before)} of {len(profiles)} GPUs")
    assert shown(tools) == before
    expect(tools.get_by_label("ECC", exact=True)).to_be_checked()

    tools.get_by_label("Min. memory").fill("")
    assert "l4" in set(shown(tools)) - set(before)
    assert "memory=" not in page.url
    tools.get_by_role("button", name="Reset").click()
    assert len(shown(tools)) == len(profiles)
    assert page.url.endswith("gpus/?from=mail#gpu-catalogue")

    tools.get_by_label("Name", exact=True).fill("3090ti")
    assert shown(tools) == ["rtx-3090-ti"]
    tools.get_by_label("Name", exact=True).fill(MARKUP)
    expect(tools.get_by_text("No GPU passes")).to_be_visible()


def test_nonsense_in_a_link_or_a_field_is_said_and_ignored(page, profiles):
    query = f"memory={quote(MARKUP)}&rent=-1&sort=__proto__&vendor=constructor&features=x&compare=y"
    tools = visit(page, f"gpus/?{query}")
    expect(tools.get_by_text("That part of the link was ignored")).to_have_count(6)
    assert len(shown(tools)) == len(profiles)
    assert tools.locator("img").count() == 0

    tools.get_by_label("Min. memory").fill("lots")
    expect(tools.get_by_text("“lots” is not a number")).to_be_visible()
    expect(tools.locator("table")).to_be_hidden()
    tools.get_by_role("button", name="Reset").click()
    expect(tools.get_by_label("Min. memory")).to_have_value("")
    expect(tools.locator("table")).to_be_visible()


def test_two_to_four_ticked_rows_lead_to_their_comparison(page):
    tools = visit(page, "gpus/")
    go = tools.get_by_role("link", name="Compare", exact=True)
    tools.get_by_label("Compare T4", exact=True).check()
    expect(go).to_be_hidden()
    for name in ("L4", "A40", "L40S"):
        tools.get_by_label(f"Compare {name}", exact=True).check()
    expect(tools.get_by_label("Compare A10", exact=True)).to_be_disabled()
    page.reload()
    go.click()
    expect(page.locator(".gv-versus thead th")).to_have_text(["GPU", "T4", "L4", "A40", "L40S"])


def test_offers_filter_by_provider_and_billing_apart_from_the_other_tables(page, published):
    current = survey(published).market.current
    provider, billing = current[0].provider, current[0].billing
    offers = visit(page, "prices/", table=1)
    rents = page.locator(".gv-table-tools").first
    every_rent = shown(rents)
    offers.get_by_label("Provider").select_option(published.provider_name(provider))
    offers.get_by_label("Billing").select_option(billing)
    offers.get_by_role("button", name="Per GPU-hour").click()
    page.reload()
    expect(offers.locator(".gv-toolbar")).to_contain_text(f"of {len(current)} offers")
    theirs = [o.usd_per_gpu_hour for o in current if (o.provider, o.billing) == (provider, billing)]
    assert [cell.split()[0] for cell in column(offers, 2)] == [
        usd(price) for price in sorted(theirs)
    ]
    assert shown(rents) == every_rent


def test_a_name_finds_offers_by_what_their_rows_print(page, published):
    offers = visit(page, "prices/", table=1)
    listed = {offer.gpu for offer in survey(published).market.current}
    for typed, found in (
        ("H100 80GB", {"h100", "h100-pcie-80gb", "h100-sxm5-80gb"}),
        ("H200 SXM", {"h200", "h200-sxm-141gb"}),
        ("H20", {"h20"}),
    ):
        offers.get_by_label("Name", exact=True).fill(typed)
        assert set(shown(offers)) == found & listed
    assert shown(visit(page, "instances/?name=p4d.24xlarge")) == ["a100-sxm4-40gb"]
    assert shown(visit(page, "software/?name=A10")) == ["a10", "a10g"]


def test_a_filter_says_what_it_hides(page, profiles):
    tools = visit(page, "gpus/?features=ecc")
    unknown = sum(profile.gpu.features["ecc"] is None for profile in profiles.values())
    expect(tools).to_contain_text(f"Left out: {unknown} where no source says whether it has ECC")
    visit(page, "gpus/?memory=80&rent=1.5").get_by_role("link", name="single offers").click()
    offers = page.locator(".gv-table-tools").nth(1)
    expect(offers.get_by_label("Max. rent")).to_have_value("1.5")
    expect(offers.get_by_label("Min. memory")).to_have_value("80")


def test_price_history_shows_the_chosen_gpu_and_day(page, published):
    market = survey(published).market
    histories = {gpu.id: market.history(gpu) for gpu in published.gpus.values()}
    gpu, points = next((gpu, points) for gpu, points in histories.items() if len(points) > 2)
    page.goto("prices/?history=nothing&day=soon")
    history = page.locator("[data-history]")
    expect(history.locator(".gv-message")).to_have_count(2)
    history.get_by_label("Price history of").select_option(gpu)
    reading = history.locator(".gv-reading")
    expect(reading).to_contain_text(f"{day(points[-1].day)}: median {usd(points[-1].median)}")
    history.get_by_role("slider").press("Home")
    page.reload()
    expect(reading).to_contain_text(f"{day(points[0].day)}: median {usd(points[0].median)}")
    expect(history.locator("svg")).to_have_count(1)
    expect(history.locator("tbody tr")).to_have_count(len(points))


def test_a_site_without_prices_offers_no_price_filter(page, host_site):
    tools = visit(page, f"{host_site.url}gpus/gpus/?memory=48")
    assert sorted(shown(tools)) == ["a100-sxm4-80gb", "h100-sxm5-80gb", "l40s"]
    expect(tools.get_by_label(re.compile("Max. rent|Vendor"))).to_have_count(0)


def test_without_scripts_the_pages_read_whole_and_hold_no_controls(new_page, profiles):
    page = new_page(java_script_enabled=False)
    for address, content in (
        ("gpus/", f"tbody tr:nth-child({len(profiles)})"),
        ("prices/", "details .gv-history svg"),
        ("compare/", ".gv-featured a[href*='-vs-']"),
        ("compare/rtx-3090-vs-rtx-4090/", "#cost"),
    ):
        page.goto(address)
        assert page.locator(f"article {content}").count()
        assert not page.locator("article :is(input, select, button):visible").count()
