"""What must hold on every kind of page. The fixtures watch for errors and foreign requests."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.tabs import DESKTOP, PHONE, sideways_px

PAIR = "compare/a100-sxm4-80gb-vs-rtx-4090/"
SIDE_BY_SIDE = "compare/?gpus=t4,l4"
PAGES = {
    "home": "",
    "pair": PAIR,
    "compare": SIDE_BY_SIDE,
    "advisor": "advisor/",
    "machine": "machine/?gpu=p40&beside=rtx-3090&name=l&upgrade=rx-7900-xtx",
    "own-or-rent": "own-or-rent/?model=llama-3.3-70b",
    "gpus": "gpus/",
    "gpu": "gpus/v100-sxm2-16gb/",
    "families": "families/",
    "family": "families/a100/",
    "workloads": "workloads/",
    "workload": "workloads/small-local-llm/",
    "models": "models/",
    "model": "models/llama-3.3-70b/",
    "image-model": "models/flux.1-dev/",
    "prices": "prices/",
    "instances": "instances/",
    "instance": "instances/aws-g5/",
    "benchmarks": "benchmarks/",
    "series": "benchmarks/blender-4.5/",
    "software": "software/",
    "guides": "guides/",
    "guide": "guides/reading-a-spec-sheet/",
    "method": "method/",
    "data": "data/",
    "sources": "sources/",
    "404": "compare/rtx-4050-vs-t4/",
}
#: Axe's options for a narrow screen and for another colour scheme: the rules that each can affect.
LAYOUT = {"runOnly": ["scrollable-region-focusable", "link-name", "button-name"]}
COLOURS = {"runOnly": ["link-in-text-block"]}
#: Contrast takes most of axe's time, so `_LOW_CONTRAST` checks it apart.
ALL_BUT_CONTRAST = {"rules": {"color-contrast": {"enabled": False}}}
AXE = Axe().axe_script

_FINDINGS = """async (options, context = document) => {
  await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
  const settings = { ...options, resultTypes: ["violations"], preload: false };
  const { violations } = await axe.run(context, settings);
  return violations
    .filter(({ impact }) => ["serious", "critical"].includes(impact))
    .flatMap(({ id, nodes }) => nodes.map((n) => `${id}: ${n.html} ${n.failureSummary}`));
}"""

#: Texts that are styled alike, as are all their ancestors, have the same contrast.
_LOW_CONTRAST = f"""() => {{
  const looks = new Map(), texts = new Map();
  for (const element of document.querySelectorAll("body, body *")) {{
    const {{ color, background, opacity, font }} = getComputedStyle(element);
    const own = [element.tagName, element.getAttribute("class"), color, background, opacity, font];
    looks.set(element, [looks.get(element.parentElement), own].join());
    const nodes = [...element.childNodes].filter((node) => node instanceof Text);
    const text =
      element.matches("input, select") ? "field" : nodes.map((n) => n.data).join("").trim();
    // Axe passes over a lone character, which may be an icon.
    const kind = [looks.get(element), text.length > 1].join();
    if (text && !texts.has(kind) && element.checkVisibility()) texts.set(kind, element);
  }}
  return ({_FINDINGS})({{ runOnly: ["color-contrast"] }}, [...texts.values()]);
}}"""

#: Axe takes 20 s over a thousand rows, and rows with the same markup get the same findings.
_THIN_OUT = """() => {
  for (const list of document.querySelectorAll("article :is(tbody, ul, ol)")) {
    const seen = new Set();
    for (const row of [...list.children]) {
      const parts = [row, ...row.querySelectorAll("*")];
      const shapes = parts.map((part) => [
        part.parentElement.tagName, part.tagName, part.getAttribute("class"),
        part.getAttributeNames(), part.textContent.trim() === "",
      ].join());
      if (shapes.every((shape) => seen.has(shape))) row.remove();
      for (const shape of shapes) seen.add(shape);
    }
  }
}"""


def open_settled(page, path):
    page.goto(path)
    # Colours are judged at rest.
    page.add_style_tag(content="*, ::before, ::after { transition: none !important; }")
    folds = page.locator("article details:not([data-gv] details)")
    folds.evaluate_all("folds => folds.forEach((fold) => { fold.open = true; })")
    for tool in page.locator("[data-gv]").all():
        expect(tool.locator("input, select, button").first).to_be_attached()
    expect(page.locator("article [aria-busy=true]")).to_have_count(0)
    page.evaluate(AXE)


def findings_in_light(page):
    return page.evaluate(_FINDINGS, ALL_BUT_CONTRAST) + page.evaluate(_LOW_CONTRAST)


def findings_in_dark(page):
    page.emulate_media(color_scheme="dark")
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", "slate")
    return page.evaluate(_FINDINGS, COLOURS) + page.evaluate(_LOW_CONTRAST)


@pytest.mark.parametrize("path", PAGES.values(), ids=PAGES)
def test_a_page_fits_a_phone_and_is_accessible_in_both_schemes(page, path):
    page.set_viewport_size(PHONE)
    open_settled(page, path)
    assert sideways_px(page) <= 0
    page.evaluate(_THIN_OUT)
    findings = page.evaluate(_FINDINGS, LAYOUT)
    page.set_viewport_size(DESKTOP)
    findings += findings_in_light(page)
    findings += findings_in_dark(page)
    assert not findings, "\n".join(findings)


def test_open_search_results_and_picker_lists_are_accessible(page):
    open_settled(page, "")
    page.get_by_label("First GPU").fill("rtx")
    findings = findings_in_light(page)
    page.get_by_role("textbox", name="Search").press_sequentially("a100")
    expect(page.locator(".gv-named + ol > li").first).to_be_visible()
    findings += findings_in_light(page)
    findings += findings_in_dark(page)
    assert not findings, "\n".join(findings)


@pytest.mark.parametrize(
    ("path", "rows"), [(PAIR, ".gv-duel tr, .gv-matrix tr"), (SIDE_BY_SIDE, "[data-gv] tr")]
)
def test_both_gpus_stay_side_by_side_on_a_phone(phone, path, rows):
    phone.goto(path)
    expect(phone.locator(rows).first).to_be_attached()
    boxes = phone.locator(rows).evaluate_all(
        """(rows) => rows
          .filter((row) => row.cells.length > 2 && row.checkVisibility())
          .map((row) => [1, 2].map((at) => row.cells[at].getBoundingClientRect().toJSON()))"""
    )
    assert len(boxes) > 10
    for a, b in boxes:
        assert a["top"] == b["top"]
        assert 0 <= a["left"] < a["right"] <= b["left"] + 1 < b["right"] <= PHONE["width"]


def test_every_page_reads_whole_without_scripts(new_page):
    page = new_page(java_script_enabled=False, viewport=PHONE)
    for path in PAGES.values():
        page.goto(path)
        article = page.locator("article")
        expect(article.locator("h1")).to_be_visible()
        assert article.locator(":is(input, select, button):visible").count() == 0, path
        assert sideways_px(page) <= 0, path
        hidden = article.locator("h2, p, tr, li").evaluate_all(
            "all => all.filter(e => !e.checkVisibility() && !e.closest('details')).length"
        )
        assert hidden == 0, path
        if path != PAGES["404"]:
            assert len(article.inner_text()) > 150, path
