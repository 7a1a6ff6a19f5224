"""The shared pieces under the tools: printing figures, and reading what people type."""

import random

import pytest

from gpuvs.pages.jinja import formatting


@pytest.fixture
def call(page, site):
    """Calls a module's function once for each value, in the browser."""
    page.route("**/favicon.ico", lambda route: route.fulfill(status=204))
    page.goto("assets/gpuvs/js/dom.js")
    script = """async ([url, name, values]) => {
      const module = await import(url);
      return values.map((value) => module[name](value));
    }"""

    def call(module, name, values):
        return page.evaluate(script, [f"{site.url}assets/gpuvs/js/{module}.js", name, list(values)])

    return call


def test_figures_print_as_the_pages_print_them(call):
    seeded = random.Random(4)
    halves = [0, 0.005, 0.125, 1.005, 1.495, (1.79 + 1.80) / 2, 2.5, 9.95, 99.995, 1250, 999.5]
    spread = [10 ** seeded.uniform(-6, 9) for _ in range(300)]
    values = halves + spread + [round(seeded.uniform(0, 200), 3) for _ in range(300)]
    for name in ("number", "roughly", "exactly", "usd", "whole_usd", "times", "percent"):
        expected = [str(getattr(formatting, name)(value)) for value in values]
        assert call("format", name.replace("_usd", "Usd"), values) == expected, name
    days = ["2026", "2026-01", "2024-02-29", "2026-12-31"]
    assert call("format", "day", days) == [str(formatting.day(day)) for day in days]


def test_numbers_are_read_as_people_type_them(call):
    read = {
        **{"$1,000": 1000, "1 000": 1000, "1,000.50": 1000.5, "1.000,50": 1000.5, "2k": 2000},
        **{"0,35": 0.35, "0,350": 0.35, ".5": 0.5, "1.795": 1.795, "12,": 12, " 3 $": 3, "-2": -2},
        **dict.fromkeys(["", "$", ".", "abc", "1,2,3", "1..2", "1e999", "NaN", "Infinity", "0x10"]),
    }
    assert dict(zip(read, call("url-state", "parseNumber", read), strict=True)) == read
