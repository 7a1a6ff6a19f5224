"""Two to four GPUs side by side."""

import json
from itertools import combinations
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

import gpuvs
from gpuvs.analysis.pairs.matrix import buyer_of, decide
from gpuvs.analysis.survey import Survey
from gpuvs.analysis.thresholds import Thresholds
from gpuvs.pages.jinja.formatting import times, usd
from tests.browser.tabs import MARKUP, sideways_px


def expect_columns(page, *names):
    expect(page.locator(".gv-versus thead th")).to_have_text(["GPU", *names])


def cells(page, section, label):
    body = page.locator(".gv-versus tbody", has=page.locator(f"h2:text-is('{section}')"))
    heading = page.locator(f"th:text-is('{label}'), th > a:text-is('{label}')")
    return body.locator("tr", has=heading).locator("td")


def test_it_opens_on_a_featured_pair_and_gpus_come_and_go(page, site):
    page.goto("compare/")
    expect_columns(page, "A100 SXM4 80GB", "RTX 4090")
    for name in ("rtx3090", "t4"):
        page.get_by_label("Add a GPU").locator("visible=true").fill(name)
        page.keyboard.press("Enter")
    expect_columns(page, "A100 SXM4 80GB", "RTX 4090", "RTX 3090", "T4")
    expect(page.get_by_label("Add a GPU")).to_have_count(0)
    colours = page.locator(".gv-versus thead th + th").evaluate_all(
        "heads => heads.map((head) => getComputedStyle(head).color)"
    )
    assert len(set(colours)) == 4
    links = page.locator(".gv-pair-links a").evaluate_all("links => links.map((a) => a.href)")
    built = ("a100-sxm4-80gb-vs-rtx-4090", "rtx-3090-vs-rtx-4090")
    assert links == [f"{site.url}compare/{pair}/" for pair in built]

    page.get_by_role("button", name="Remove RTX 4090").click()
    assert page.url.endswith("?gpus=a100-sxm4-80gb,rtx-3090,t4")
    page.reload()
    expect_columns(page, "A100 SXM4 80GB", "RTX 3090", "T4")
    for _ in range(3):
        page.get_by_role("button", name="Remove").first.click()
    expect(page.get_by_text("Choose 2 to 4 GPUs")).to_be_visible()
    expect(page.get_by_role("combobox", name="Add a GPU")).to_be_focused()


def test_a_pair_without_a_page_gets_a_whole_answer(page, published):
    page.goto("compare/?gpus=p40,l40s")
    expect_columns(page, "P40", "L40S")
    expect(page.locator(".gv-pair-links")).to_have_count(0)
    expect(page.locator(".gv-warning")).to_contain_text("P40 is at the end of its software support")
    expect(cells(page, "At a glance", "Memory")).to_have_text(["24 GB", "48 GB"])
    widths = (
        cells(page, "At a glance", "Memory")
        .locator(".gv-bar")
        .evaluate_all("bars => bars.map((bar) => bar.style.getPropertyValue('--w'))")
    )
    assert widths == ["50", "100"]
    expect(cells(page, "Decision matrix", "LLM serving").first).to_contain_text("Cannot run it")
    expect(cells(page, "Software support", "vLLM")).to_contain_text(["No", "Yes"])
    expect(cells(page, "What fits", "A 32B model in FP8 for 16 users").last).to_contain_text("card")

    profile = gpuvs.compare(published, "p40", "l40s").b
    serving = profile.standings["llm-serving"]
    cost = cells(page, "Better value to rent", "LLM serving").last
    expect(cost).to_contain_text(str(usd(serving.usd_per_work)))
    dated = cells(page, "Prices", "Median rent per hour").last.locator("[data-price-date]")
    expect(dated).to_have_attribute("data-price-date", str(profile.prices.shown_rent.oldest))

    cells(page, "At a glance", "Memory").last.get_by_role("link").click()
    expect(page.locator(":target")).to_have_id(profile.gpu.memory.size_gb.source)


def test_differences_only_hides_what_is_alike_and_is_kept_in_the_url(page):
    page.goto("compare/?gpus=rtx-3090,rtx-4090")
    memory = cells(page, "At a glance", "Memory")
    expect(memory).to_have_text(["24 GB", "24 GB"])
    page.get_by_label("Differences only").check()
    page.reload()
    expect(cells(page, "At a glance", "Memory bandwidth")).to_have_count(2)
    expect(memory).to_have_count(0)
    expect(page.get_by_text("rows hidden")).to_be_visible()


def test_loose_names_work_and_every_guess_or_fault_is_said(page):
    asked = f"A100,rtx4090,4090,rtx-5090-laptop,__proto__,{MARKUP},a10 vs t4,l4"
    page.goto(f"compare/?gpus={quote(asked)}&differences=perhaps")
    expect_columns(page, "A100 SXM4 80GB", "RTX 4090", "A10", "T4")
    tool = page.locator(".gv-side-by-side")
    for said in (
        "“A100” is taken to be the A100 SXM4 80GB",
        "RTX 4090 is named twice",
        "We do not list “rtx-5090-laptop”",
        "We do not list “<img src=x",
        "the rest are left out",
        "“perhaps” is neither",
    ):
        expect(tool).to_contain_text(said)
    assert tool.locator("img").count() == 0


def test_four_columns_stay_side_by_side_on_a_phone(phone):
    phone.goto("compare/?gpus=h100,rtx-4090,v100,mi300x")
    row = cells(phone, "At a glance", "Memory bandwidth")
    expect(row).to_have_count(4)
    boxes = [cell.bounding_box() for cell in row.all()]
    assert len({box["y"] for box in boxes}) == 1
    assert boxes[-1]["x"] + boxes[-1]["width"] <= 360
    assert sideways_px(phone) <= 0


def test_picks_are_those_of_the_pair_pages_and_no_value_is_broken(page, site, published):
    page.goto("compare/")
    broken, found = page.evaluate(
        """async ([assets, ids]) => {
          const load = async (name) => (await fetch(`${assets}data/${name}.json`)).json();
          const from = (name) => import(`${assets}js/side-by-side/${name}.js`);
          const [{ decide }, { sections }, { summary }, { sources, table }] = await Promise.all(
            ["matrix", "sections", "summary", "table"].map(from));
          const data = await load("side-by-side");
          const all = await Promise.all(ids.map((id) => load(`gpus/${id}`)));
          const broken = all.flatMap((gpu, at) => {
            const sides = [gpu, all.at(at - 7), all.at(at - 3)].slice(0, 1 + (at % 3));
            for (const side of sides) side.colour = "a";
            const matrix = decide(data, sides), rows = sections(data, sides, matrix);
            const parts = [
              summary(data, matrix, sides), table(rows, sides), sources(rows, data.sources)];
            const html = parts.map((part) => part.outerHTML).join();
            return html.match(/.{30}(NaN|undefined|Infinity(?! [A-Z])|\\[object)/)?.[0] ?? [];
          });
          const said = (pick) => pick &&
            [pick.outcome, pick.ahead.gpu.id, pick.ratio?.low, pick.ratio?.mid, pick.ratio?.high];
          const picks = all.flatMap((a, at) => all.slice(at + 1).flatMap((b) =>
            decide(data, [a, b]).map((row) => [
              `${a.id} ${b.id} ${row.workload.id}`, [row.faster, row.prompt, row.value].map(said)
            ])));
          return [broken, JSON.stringify(Object.fromEntries(picks))];
        }""",
        [f"{site.url}assets/gpuvs/", list(published.gpus)],
    )
    assert broken == []
    survey, found, outcomes = Survey(published, Thresholds()), json.loads(found), set()
    for a, b in combinations(survey.profiles, 2):
        for key, work in survey.workloads.items():
            row, case = (
                decide(survey, work, a, b, buyer_of(a, b).mode),
                f"{a.gpu.id} {b.gpu.id} {key}",
            )
            for ours, theirs in zip((row.faster, row.prompt, row.value), found[case], strict=True):
                assert (ours and ours.outcome) == (theirs and theirs[0]), case
                if ours and ours.winner:
                    outcomes.add(ours.outcome)
                    assert theirs[1] == ours.winner.gpu.id, case
                if ours and ours.winner and ours.ratio:
                    assert theirs[2:] == pytest.approx(list(ours.ratio), rel=1e-3), case
    assert outcomes == {"clear", "probable", "only"}


def test_among_three_a_row_gives_the_pick_between_the_two_that_lead(page, published):
    page.goto("compare/?gpus=rtx-3090,rtx-5090,rtx-4090")
    matrix = gpuvs.compare(published, "rtx-4090", "rtx-5090").matrix
    pick = next(row.faster for row in matrix if row.workload.id == "rendering")
    line = page.locator("th", has_text="3D rendering").locator(".gv-row-pick").first
    expect(line).to_contain_text(f"RTX 5090 {times(pick.lead)}")
    expect(line).to_contain_text("against the RTX 4090")


def test_a_minimum_order_stands_beside_every_rent(page, site):
    side = json.loads((site.folder / "assets/gpuvs/data/gpus/t4.json").read_bytes())
    side["rent"]["terms"] = "at least 8 GPUs"
    page.route("**/gpus/t4.json", lambda route: route.fulfill(json=side))
    page.goto("compare/?gpus=t4,l4")
    for label in ("Median rent per hour", "Lowest rent per hour", "A month, always on"):
        expect(cells(page, "Prices", label).first).to_contain_text("at least 8 GPUs")


def test_a_link_opens_its_section_and_a_reload_or_back_keeps_the_place(page):
    page.goto("compare/?gpus=t4,l4#what-fits")
    expect(page.locator("#what-fits")).to_be_in_viewport()
    page.locator("#full-specifications").scroll_into_view_if_needed()
    page.wait_for_function("history.state?.scrollY === scrollY")
    page.reload()
    expect(page.locator("#full-specifications")).to_be_in_viewport()
    page.goto("guides/")
    page.go_back()
    expect(page.locator("#full-specifications")).to_be_in_viewport()


def test_a_small_site_shows_only_its_own_cards(page, host_site):
    page.goto(f"{host_site.url}gpus/compare/?gpus=a100,t4,l40s")
    expect_columns(page, "A100 SXM4 80GB", "L40S")
    expect(page.get_by_text("We do not list “t4”")).to_be_visible()
    expect(cells(page, "Prices", "Median rent per hour")).to_have_count(0)
    assert len(list(host_site.folder.glob("gpus/assets/gpuvs/data/gpus/*.json"))) == 5
