"""The bundled templates' own compiler against Jinja's, and what their caches keep."""

import gc

import pytest
from jinja2.compiler import CodeGenerator

from gpuvs import GpuvsError
from gpuvs.analysis.pairs.comparison import Comparison
from gpuvs.pages.settings import Settings
from gpuvs.pages.site import Site
from tests.builders import pages

SMALL = {
    "gpus": ["a100-sxm4-80gb", "rtx-4090", "apple-m4-max-40c"],
    "models": ["llama-3.1-8b", "flux.1-dev"],
    "hide_pages": ["method"],
}


def test_pages_are_those_that_jinja_itself_gives(bundled, monkeypatch):
    ours = pages(bundled, **SMALL)
    monkeypatch.setattr("gpuvs.pages.jinja.compiler._PlainPython", CodeGenerator)
    monkeypatch.setattr("gpuvs.pages.jinja.templates.COMPILED", None)
    assert pages(bundled, **SMALL) == ours


def test_a_publishers_template_has_all_of_jinja_and_can_call_our_macros(write, tmp_path, bundled):
    write(
        "templates/sections/faq.md.jinja",
        '{% import "macros/figures.jinja" as figures %}'
        '{{ {"key": "found"}.key }}, {{ a["gpu"].nothing | default("missing") }}, '
        '{{ figures.traits(["ecc", "fp8"], last="or") }}',
    )
    text = Site(bundled, Settings(**SMALL), tmp_path).embed("faq", ["a100", "rtx-4090"], "")
    assert text == "found, missing, ECC memory or FP8 tensor units\n"


@pytest.mark.parametrize(
    ("call", "message"),
    [
        ("page.ask(nonsense=1)", r"ask\(\).*nonsense"),
        ("page.ask([], 'Why?')", "needs a call block"),
    ],
)
def test_a_wrong_call_of_our_macro_is_explained(write, tmp_path, bundled, call, message):
    importing = '{% import "macros/page.jinja" as page %}\n'
    write("templates/sections/faq.md.jinja", importing + "{{ " + call + " }}")
    with pytest.raises(GpuvsError, match=rf"templates/sections/faq.md.jinja:2:.*{message}"):
        Site(bundled, Settings(**SMALL), tmp_path).embed("faq", ["a100", "rtx-4090"], "")


def test_no_cache_keeps_a_pair_after_its_page(bundled, tmp_path):
    """`once` would, if it were given a macro of the page's own template."""

    def alive():
        gc.collect()
        return sum(type(each) is Comparison for each in gc.get_objects())

    site, before = Site(bundled, Settings(**SMALL), tmp_path), alive()
    assert "## Decision matrix" in site.text_of("compare/a100-sxm4-80gb-vs-rtx-4090.md")
    assert alive() == before
