import re
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.tabs import PHONE

PAIR = "compare/a100-sxm4-80gb-vs-rtx-4090/"
WARNING = ".gv-price-age"


def open_at_age(page, site, path, days):
    """Opens a page late on the day when its oldest price is `days` old."""
    text = (site.folder / path / "index.html").read_text("utf-8")
    oldest = datetime.fromisoformat(min(re.findall(r'data-price-date="(.*?)"', text)))
    page.clock.set_fixed_time(oldest.replace(tzinfo=UTC) + timedelta(days=days, hours=23))
    page.goto(path)


@pytest.fixture
def page(new_page):
    """A tab keeps a clock that was set, so these tests have their own."""
    page = new_page(timezone_id="UTC")
    page.clock.set_fixed_time(datetime(2100, 1, 1, tzinfo=UTC))
    return page


def test_one_warning_comes_after_thirty_days(page, site):
    for path in (PAIR, "gpus/rtx-4090/", "prices/"):
        open_at_age(page, site, path, 30)
        expect(page.locator(WARNING)).to_have_count(0)
        open_at_age(page, site, path, 31)
        expect(page.locator(WARNING)).to_contain_text("31 days old")


def test_the_warning_does_not_move_the_verdict(page, site):
    page.set_viewport_size(PHONE)
    boxes = []
    for days in (0, 400):
        open_at_age(page, site, PAIR, days)
        boxes.append(page.locator(".gv-verdict").bounding_box())
    expect(page.locator(WARNING)).to_contain_text(re.compile(r"^Prices .* 400 days old"))
    assert boxes[0] == boxes[1]
    assert boxes[0]["y"] < PHONE["height"]


def test_prices_that_a_tool_shows_are_warned_of_too(page):
    page.goto("compare/?gpus=t4,l4")
    expect(page.locator(WARNING)).to_have_count(1)


def test_the_warning_comes_after_the_advisors_pick(page):
    page.goto("advisor/")
    expect(page.locator(WARNING)).to_be_visible()
    pick, warning = (page.locator(each).bounding_box() for each in (".gv-pick", WARNING))
    assert warning["y"] > pick["y"]


def test_a_site_without_prices_has_no_warning(page, host_site):
    page.goto(f"{host_site.url}gpus/{PAIR}")
    expect(page.locator(".gv-picker")).to_be_visible()
    expect(page.locator(WARNING)).to_have_count(0)
