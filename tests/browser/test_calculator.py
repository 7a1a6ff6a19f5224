"""The cost calculator on a pair's page."""

import re
from urllib.parse import quote, urlencode

import pytest
from playwright.sync_api import expect

import gpuvs
from gpuvs.pages.jinja.formatting import roughly, usd, whole_usd

PAIR = "compare/rtx-3090-vs-rtx-4090/"


def results(page, label):
    return page.locator(".gv-calculator tbody tr", has_text=label).locator("td + td")


def unfold(page, address):
    page.goto(f"{address}#calculator")


def field(page, side, label):
    return page.locator(f".gv-inputs.gv-side-{side}").get_by_label(label)


@pytest.mark.parametrize("gpus", [("rtx-3090", "rtx-4090"), ("a100-sxm4-80gb", "l40s")])
def test_untouched_it_agrees_with_the_analysis(page, bundled, gpus):
    pair = gpuvs.compare(bundled, *gpus)
    unfold(page, f"compare/{'-vs-'.join(gpus)}/")
    for place, side in enumerate((pair.a, pair.b)):
        pays = results(page, "Buying pays").nth(place)
        if side.payback and side.payback.hours:
            expect(pays).to_contain_text(f"After {roughly(side.payback.hours)} hours")
            expect(pays).to_contain_text(f"{roughly(side.payback.months_always_on)} month")
            outlay = str(whole_usd(side.payback.outlay_usd))
            expect(results(page, "Outlay").nth(place)).to_contain_text(outlay)
        else:
            expect(pays).to_contain_text("Never" if side.payback else "Needs")
    costed = [row for row in pair.matrix if row.a.usd_per_work and row.b.usd_per_work]
    assert costed
    for row in costed:
        page.get_by_label("Job", exact=True).select_option(row.workload.id)
        costs = [str(usd(side.usd_per_work)) for side in (row.a, row.b)]
        expect(results(page, "Rented").locator("strong")).to_have_text(costs)


def test_the_readers_own_figures_give_the_cost_and_survive_a_round_trip(page):
    unfold(page, PAIR)
    page.get_by_label("Job", exact=True).select_option("own")
    expect(results(page, "Rented")).to_contain_text(["a run time", "a run time"])
    labels = ("Rent", "Cards", "Run time", "Storage", "Network", "To buy", "Power")
    typed = {
        "a": ("0,35", "2", "10h", "$24.3333333/month", "1", "$1,000", "500"),
        "b": ("$2", "1", "360 min", "", "", "2k", "400"),
    }
    for side, texts in typed.items():
        for label, text in zip(labels, texts, strict=True):
            field(page, side, label).fill(text)
    for label, text in (("Hours of use", "8"), ("per kWh", "30c"), ("Host computer", "400")):
        page.get_by_label(label).fill(text)
    for _ in ("as typed", "from the link"):
        # A month has 730 / 3 hours of use, so storage adds 0.10 to each.
        # (2 × 0.35 + 0.10) × 10 + 1 = 9, against 2 × 6 = 12.
        expect(page.locator(".gv-answer")).to_contain_text(
            "the RTX 3090 costs 25% less: $9.00 against $12.00 per job. "
            "The RTX 4090 would match it at $1.50"
        )
        expect(results(page, "Owned")).to_have_text(["$3.00", "$0.72"])
        # 2,400 / (0.90 - 0.30) and 2,400 / (2 - 0.12), in months of 730 / 3 hours.
        expect(results(page, "Buying pays")).to_contain_text(
            ["After 4,000 hours16 months at 8 h a day", "After 1,300 hours5.2 months"]
        )
        page.reload()
    page.get_by_label("per kWh").fill("1")
    expect(results(page, "Buying pays").first).to_contain_text("Never")
    page.locator(".gv-calculator").get_by_role("button", name="Reset").click()
    assert page.url.endswith(f"{PAIR}#calculator")


def test_no_speed_is_invented_for_another_card_count(page):
    page.goto(f"{PAIR}?job=small-local-llm&a-rent=1&b-rent=1&a-cards=4")
    expect(results(page, "Rented").first).to_have_text("Needs a run time")
    expect(results(page, "Outlay").first).to_contain_text("a server price")
    page.get_by_label("Host computer").fill("1000")
    field(page, "a", "To buy").fill("500")
    expect(results(page, "Outlay").first).to_contain_text("$3,000")
    field(page, "b", "Rent").fill("")
    page.reload()
    expect(results(page, "Rented").last).to_have_text("Needs a rent")


def test_it_loads_when_opened_and_keeps_typed_times_for_the_readers_own_job(page):
    page.goto(PAIR)
    assert page.locator(".gv-calculator").count() == 0
    page.locator("summary", has_text="Calculator").click()
    field(page, "a", "Run time").fill("1:30")
    page.get_by_label("Job", exact=True).select_option("own")
    assert "a-hours=1.5" in page.url


def test_nonsense_is_said_and_never_reaches_a_result(page):
    query = "job=toString&use=25&tariff=1e999&a-cards=1.5&a-hours=0&b-rent=-1&host="
    page.goto(f"{PAIR}?{query}{quote('<img src=x>')}")
    tool = page.locator(".gv-calculator")
    expect(tool.get_by_text("That part of the link was ignored")).to_have_count(7)
    assert tool.locator("img").count() == 0
    field(page, "a", "Rent").fill("2")
    field(page, "a", "Rent").fill("two")
    expect(tool).to_contain_text("“two” is not a number.")
    expect(tool.locator("table")).to_be_hidden()

    amounts = [f"{side}-{key}" for side in "ab" for key in ("rent", "price", "watts", "network")]
    for amount, hours in (("0", "0.000001"), ("1000000000", "1000000000")):
        extremes = {**dict.fromkeys([*amounts, "host"], amount), "a-hours": hours, "b-hours": hours}
        page.goto(f"{PAIR}?{urlencode(extremes)}")
        expect(tool).to_contain_text("The two cost the same")
        assert not re.search("NaN|Infinity|undefined|unknown|∞", tool.inner_html())


def test_without_prices_the_readers_rents_price_a_measured_job(page, host_site):
    unfold(page, f"{host_site.url}gpus/{PAIR}")
    expect(results(page, "Rented")).to_have_text(["Needs a rent", "Needs a rent"])
    for side in "ab":
        field(page, side, "Rent").fill("1")
    expect(page.locator(".gv-answer")).to_contain_text(
        re.compile("RTX 4090 costs .* million tokens")
    )


def test_it_adds_little_to_each_page(site):
    pages = [path.read_text("utf-8") for path in site.folder.glob("compare/*-vs-*/index.html")]
    parts = [re.search(r'<div data-gv="calculator".*?</div>', html, re.S)[0] for html in pages]
    assert max(len(part.encode()) for part in parts) < 1500
