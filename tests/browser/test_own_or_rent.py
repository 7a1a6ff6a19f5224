"""Owning one set-up, against renting it and against a hosted API."""

import json
import re
from urllib.parse import urlencode

from playwright.sync_api import expect

from gpuvs.pages.jinja.formatting import roughly
from tests.browser.tabs import query_of
from tests.builders import survey

SERVER = {
    **{"gpu": "h100-sxm5-80gb", "count": 8, "model": "llama-3.3-70b", "price": "240k"},
    **{"host": 20_000, "watts": 700, "host-watts": 2400, "tariff": 0.15, "hosting": 1000},
    **{"resale": 10, "idle": 20, "rent": 3, "reserved": 2, "api-input": 0.5, "api-output": 2},
    **{"input": "13140M", "output": "2628M", "prefill": 20_000, "throughput": 4000},
}
#: A month of 730 hours: $73 of power against $365 of rent.
CARD = {"gpu": "rtx-4090", "price": 2000, "host": 920, "watts": 500, "tariff": 0.2, "rent": 0.5}


def ask(page, figures):
    page.goto(f"own-or-rent/?{urlencode(figures)}")
    return page.locator(".gv-break-even")


def field(page, name):
    return page.locator(f".gv-ownership [name={name}]")


def test_a_server_worked_by_hand(page):
    # Busy: 13,140M / 20,000 + 2,628M / 4,000 = 1,314,000 s = 365 h, or half of 730.
    # Power: (8 x 700 + 2,400) W x (0.2 + 0.8 x 0.5) x 730 h x $0.15 = $525.60 a month.
    # Owning: 260,000 + 36 x 1,525.60 - 26,000 = $288,921.60.
    # Reserved: 8 x 2 x 730 = 11,680 a month, and 260,000 / (11,680 - 1,525.60) = 25.6 months.
    # API: 13,140 x 0.5 + 2,628 x 2 = 11,826, so 25.2 months. On demand: 17,520, so 16.3.
    # Idle, owning costs 234,000 + 36 x 1,175.20 = 276,307. The volume saves 36 x (11,826 - 350.40)
    # = 413,122, so the two are level at 0.669 of its 15.768 billion tokens: 10.5 billion.
    answer = ask(page, SERVER)
    expect(answer).to_have_text(
        "Owning 8 × H100 SXM5 80GB pays for itself in 26 months, against a reserved rent."
        "Over 3 years, always on, it costs $288,922 after resale, against $420,480. "
        "Owning beats the API above 11 billion tokens a month. "
        "Your volume keeps it busy 50% of the time."
    )
    expect(page.locator(".gv-outcome tbody tr")).to_have_text(
        [
            "Own$260,000 up front$1,526$526 is power$288,922after $26,000 resale–",
            "Reserved$11,680every hour$420,480In 26 months",
            "Hosted API$11,826your tokens$425,736In 25 months",
            "On demand$17,520hours in use$630,720In 16 months",
        ]
    )
    expect(page.locator(".gv-outcome circle")).to_have_count(3)

    # 10,000M / 4,000 adds 694 h to the 182.5 h of prompts: 1.2 months of work.
    field(page, "output").fill("10 billion")
    expect(answer).to_contain_text("It is 1.2 times what the set-up can serve")
    expect(page.locator(".gv-outcome")).to_have_text("")


def test_the_answer_turns_with_the_hours_the_term_and_resale(page):
    # 2,920 / 292 = 10 months always on, so 36 months need 24 x 10 / 36 hours a day.
    answer = ask(page, CARD)
    expect(answer).to_contain_text(re.compile(r"in 10 months.*above 6\.7 h of use a day"))
    for name, text, said in (
        ("use", "4h", "does not pay within your term: it takes 60 months"),
        ("term", "5 years 1 month", "pays for itself in 60 months"),
        ("use", "90 min", "never pays for itself"),
        ("resale", "90%", "only once you sell it"),
    ):
        field(page, name).fill(text)
        expect(answer).to_contain_text(said)
    said = answer.text_content()
    page.reload()
    expect(answer).to_have_text(said)


def test_untouched_it_agrees_with_the_analysis(page, published):
    answer, analysis = ask(page, {}), survey(published)
    paybacks = {p.gpu.id: p.payback for p in analysis.profiles if p.payback}
    assert paybacks
    on_demand = page.locator(".gv-outcome tr", has_text="On demand").locator("td").last
    for gpu, payback in paybacks.items():
        field(page, "gpu").select_option(gpu)
        months = payback.months_always_on
        expect(on_demand).to_contain_text(f"In {roughly(months)} month" if months else "Never")
    expect(answer).to_be_visible()


def test_an_unknown_price_is_asked_for_and_never_zero(page, host_site):
    page.goto(f"{host_site.url}gpus/own-or-rent/?gpu=l40s&count=4&price=30k")
    answer = page.locator(".gv-break-even")
    expect(answer).to_contain_text("Give the server's price")
    field(page, "host").fill("8,000")
    expect(answer).to_contain_text("Give a rent")
    # A quote for four cards is no price for five.
    field(page, "count").fill("5")
    expect(page).not_to_have_url(re.compile("price="))


def test_a_module_starts_at_the_size_of_the_server_that_is_sold(page):
    answer = ask(page, {"gpu": "h100-sxm5-80gb", "rent": 1, "reserved": 5})
    # 8 x $1 x 730 h x 36 months.
    expect(answer).to_contain_text(re.compile(r"Owning 8 × H100.*against \$210,240"))
    expect(field(page, "count")).to_have_attribute("placeholder", "8")
    field(page, "gpu").select_option("rtx-4090")
    expect(answer).to_contain_text("Owning one RTX 4090")


def test_what_is_known_is_said_while_a_cost_is_missing(page):
    # Renting is 36 x 730 x $1 = $26,280, which leaves $6,280 over the price.
    free = {"tariff": 0, "hosting": 0, "rent": 1, "reserved": 5}
    answer = ask(page, {"gpu": "mi300x", "count": 1, "price": "20k", **free})
    expect(answer).to_contain_text("if the server's price adds less than $6,280")
    field(page, "price").fill("30k")
    expect(answer).to_contain_text("costs more than renting on demand, even before the server's")


def test_an_assumed_volume_is_stated_and_one_that_the_set_up_can_serve(page):
    # 2 h a day at 50 tokens/s is 10.95 million tokens a month: not 20 million, but 2.
    answer = ask(page, {**CARD, "model": "qwen3-32b", "use": 2, "throughput": 50})
    expect(answer).to_contain_text(
        "An assumed volume of 10 million tokens in and 2 million out a month keeps it busy 18%"
    )


def test_a_reserved_rent_above_the_on_demand_one_is_explained(page, site):
    path = "assets/gpuvs/data/own-or-rent.json"
    data = json.loads((site.folder / path).read_text("utf-8"))
    [size] = next(gpu["sizes"] for gpu in data["gpus"] if gpu["id"] == "rtx-4090")
    rent = {"kind": "on-demand", "months": None, "providers": 1, "minGpus": 1, "date": "2026-08-22"}
    size.update(rent={**rent, "usd": 1}, reserved=[{**rent, "usd": 2}])
    page.route(f"**/{path}", lambda route: route.fulfill(json=data))
    answer = ask(page, {"gpu": "rtx-4090"})
    expect(answer).to_contain_text("they come from different providers")
    field(page, "reserved").fill("3")
    expect(answer).not_to_contain_text("different providers")


def test_no_beginning_of_a_typed_number_is_used(new_page):
    page = new_page()
    answer = ask(page, {**CARD, "use": 8})
    expect(answer).to_be_visible()
    page.clock.install()
    page.clock.pause_at("2100-01-01")
    field(page, "use").select_text()
    for key in "25":
        page.keyboard.press(key)
        assert query_of(page.url)["use"] == "8"
    page.clock.run_for(1000)
    expect(page.get_by_text("“25” is more than 24.")).to_be_visible()
    expect(page.get_by_text("No result until you correct “Hours a day”.")).to_be_visible()
    expect(answer).to_be_hidden()
    assert "use" not in query_of(page.url)

    # What a link holds is read back, though the same digits would be ambiguous if typed.
    field(page, "use").fill("1.2340")
    page.reload()
    expect(answer).to_contain_text("at 1.23 h a day")
