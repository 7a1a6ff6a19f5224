"""Two to four GPUs side by side."""

import json
from itertools import combinations
from urllib.parse import quote

from gpuvs.analysis.pick import pick
from playwright.sync_api import expect

from gpuvs.analysis.survey import survey_of
from gpuvs.pages.jinja.formatting import number, roughly, usd

MARKUP = '<img src=x onerror="document.title=1">'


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


def test_a_pair_without_a_page_gets_a_whole_answer(page, bundled):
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
    expect(cells(page, "Workloads", "LLM serving").first).to_contain_text("Does not run")
    expect(cells(page, "Software support", "vLLM")).to_contain_text(["No", "Yes"])
    expect(cells(page, "What fits", "A 32B model in FP8 for 16 users").last).to_contain_text("card")

    profile = survey_of(bundled).profile(bundled.gpus["l40s"])
    for standing in profile.standings.values():
        name, speed = standing.workload.name, standing.speed
        if speed:
            measured = speed.basis == "measured"
            text = number(speed.mid) if measured else f"{roughly(speed.low)}–{roughly(speed.high)}"
            expect(cells(page, "Workloads", name).last).to_contain_text(str(text))
        if standing.usd_per_work:
            cost = str(usd(standing.usd_per_work))
            expect(cells(page, "Cost of the work", name).last).to_contain_text(cost)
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
        "No GPU here is called “rtx-5090-laptop”",
        "No GPU here is called “<img src=x",
        "the rest are left out",
        "“perhaps” is neither",
    ):
        expect(tool).to_contain_text(said)
    assert tool.locator("img").count() == 0


def test_four_columns_stay_side_by_side_on_a_phone(new_page):
    page = new_page(viewport={"width": 360, "height": 740})
    page.goto("compare/?gpus=h100,rtx-4090,v100,mi300x")
    row = cells(page, "At a glance", "Memory bandwidth")
    expect(row).to_have_count(4)
    boxes = [cell.bounding_box() for cell in row.all()]
    assert len({box["y"] for box in boxes}) == 1
    assert boxes[-1]["x"] + boxes[-1]["width"] <= 360
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_no_pair_shows_a_broken_value_or_a_lead_that_its_own_page_denies(page, site, bundled):
    page.goto("compare/")
    broken, claims = page.evaluate(
        """async (assets) => {
          const data = await (await fetch(`${assets}data/side-by-side.json`)).json();
          const { sections } = await import(`${assets}js/side-by-side/sections.js`);
          const { fastestFor, summary } = await import(`${assets}js/side-by-side/summary.js`);
          const { sources, table } = await import(`${assets}js/side-by-side/table.js`);
          const all = Object.entries(data.gpus).map(([id, gpu]) => ({ ...gpu, id, colour: "a" }));
          const broken = all.flatMap((gpu, at) => {
            const sides = [gpu, all.at(at - 7)];
            const rows = sections(data, sides);
            const parts = [summary(data, sides), table(rows, sides), sources(rows, data.sources)];
            const html = parts.map((part) => part.outerHTML).join();
            return html.match(/.{30}(NaN|undefined|Infinity(?! [A-Z])|\\[object)/)?.[0] ?? [];
          });
          const claims = all.flatMap((one) => all.flatMap((other) =>
            fastestFor(data, one, [other]).map(({ id }) => `${one.id} ${other.id} ${id}`)));
          return [broken, claims.join()];
        }""",
        f"{site.url}assets/gpuvs/",
    )
    assert broken == []
    survey, claims = survey_of(bundled), [claim.split() for claim in claims.split(",")]
    assert len(claims) > len(list(combinations(bundled.gpus, 2)))
    denied = []
    for *gpus, workload in claims:
        ours, theirs = (survey.profile(bundled.gpus[gpu]).standings[workload] for gpu in gpus)
        if pick(bundled, ours, theirs, survey.thresholds).winner is not ours:
            denied.append((*gpus, workload))
    assert denied == []


def test_a_small_site_shows_only_its_own_cards(page, host_site, bundled):
    page.goto(f"{host_site.url}gpus/compare/?gpus=a100,t4,l40s")
    expect_columns(page, "A100 SXM4 80GB", "L40S")
    expect(page.get_by_text("No GPU here is called “t4”")).to_be_visible()
    expect(cells(page, "Prices", "Median rent per hour")).to_have_count(0)
    text = (host_site.folder / "gpus/assets/gpuvs/data/side-by-side.json").read_text("utf-8")
    others = bundled.gpus.keys() - json.loads(text)["gpus"].keys()
    assert len(others) == len(bundled.gpus) - 5
    assert [gpu for gpu in others if f'"{gpu}"' in text] == []
