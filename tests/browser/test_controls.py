"""The shared pieces under the tools: printing figures, and reading what people type."""

import random

import pytest

from gpuvs.pages.jinja import formatting


@pytest.fixture
def call(page, site):
    """Calls a module's function once for each value or list of arguments, in the browser."""
    page.goto("assets/gpuvs/js/dom.js")
    script = """async ([url, name, values]) => {
      const module = await import(url);
      return values.map((value) => module[name](...[value].flat()));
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


UNDERSTOOD = {
    "usd": {"$1,000": 1000, "1 000": 1000, "1,000.50": 1000.5, "1.000,50": 1000.5, "2k": 2000}
    | {"0,350": 0.35, ".5": 0.5, " 3 $": 3, "USD 1.2m": 1.2e6, "1.800.000": 1.8e6, "1.8000": 1.8},
    "usd/h": {"$1.89/hr": 1.89, "1.795": 1.795, "2 per GPU-hour": 2, "$0.001/s": 3.6, "40c": 0.4},
    "usd/kwh": {"15c": 0.15, "0,30": 0.3, "12.5 ¢/kWh": 0.125, "$80/MWh": 0.08},
    "usd/month": {"$50 a month": 50, "1,200/yr": 100},
    "usd/mtok": {"$0.60/1M tokens": 0.6, "0.002/1k": 2},
    "hours": {"90 min": 1.5, "90m": 1.5, "1:30": 1.5, "2h30": 2.5, "3 days": 72, "2.5h": 2.5}
    | {"1 day, 6 hours and 15 minutes": 30.25, "0:00:36": 0.01, "8 h/day": 8},
    "months": {"3 years": 36, "1y 6m": 18},
    "seconds": {"500 ms": 0.5},
    "watts": {"350W": 350, "1.2 kW": 1200},
    "share": {"95%": 0.95},
    "tokens": {"1.1k": 1100, "500M": 5e8, "2 billion tokens": 2e9, "\uff11\uff12": 12},
}
REFUSED = {
    "usd": {"1.800": "1800 or 1.8", "1.795": "1795 or 1.7950", "1-2k": "range", "$2/hr": "dollars"}
    | {"1,2,3": "not a number", "NaN": "not a number", "1e999": "dollars", "C$5": "US dollars"},
    "usd/kwh": {"€0.30": "US dollars", "0.30 EUR": "US dollars", "15p": "per kWh"},
    "hours": {"2 to 3 h": "range", "1:75": "hours", "3 days 4": "hours", "5 min 2 h": "hours"}
    | {"2h3": "hours", "$5": "not a number", "1 2": "hours"},
    "tokens": {"8.000": "8000 or 8", "0x10": "tokens"},
    "watts": {"350 V": "watts"},
}


def read(call, unit, texts):
    arguments = [[text, {"unit": unit}] for text in texts]
    return dict(zip(texts, call("quantities", "readQuantity", arguments), strict=True))


def test_a_quantity_is_read_whole_or_refused_with_the_reason(call):
    for unit, values in UNDERSTOOD.items():
        assert read(call, unit, values) == {text: {"value": v} for text, v in values.items()}
    for unit, reasons in REFUSED.items():
        for text, found in read(call, unit, reasons).items():
            assert reasons[text] in found.get("problem", ""), (text, found)
