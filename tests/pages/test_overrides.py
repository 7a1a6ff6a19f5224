"""A publisher's templates: what they may rely on, and how their faults are told."""

import re
from pathlib import Path

import pytest

import gpuvs
from gpuvs.bundle import BUNDLE
from gpuvs.pages.settings import Settings
from gpuvs.pages.site import Site
from tests.builders import offer, pages, priced, section, visible

SMALL = {
    "gpus": ["a40", "l4"],
    "models": [],
    "workloads": ["small-local-llm"],
    "hide_pages": ["method"],
}
MANUAL = (Path(__file__).parents[2] / "docs/templates.md").read_text("utf-8")


def test_every_example_in_the_manual_prints_what_it_says(write, tmp_path, bundled):
    examples = dict(re.findall(r"^\| `(\{\{.*\}\})` \| (.*?) \|", MANUAL.replace("\\|", "|"), re.M))
    assert len(examples) > 10
    write("templates/sections/faq.md.jinja", "\n".join(examples))
    catalogue = priced(bundled, [offer("a40", "Lab", 0.9), offer("l4", "Lab", 0.5)])
    printed = Site(catalogue, Settings(**SMALL), tmp_path).embed("faq", ["a40", "l4"], "../")
    assert visible(printed).splitlines() == list(examples.values())


def test_every_path_that_the_manual_names_is_a_template():
    named = re.findall(r"`((?:pages|sections)/[\w.-]+\.jinja)`", MANUAL)
    assert named
    assert all((BUNDLE / "templates" / name).is_file() for name in named)


def test_one_section_can_be_reworded_alone(write, tmp_path, bundled):
    write("templates/sections/verdict.md.jinja", "Book the {{ a.gpu.name }} early.\n")
    documents = {d.path: d for d in Site(bundled, Settings(**SMALL), tmp_path).documents()}
    page = documents["compare/a40-vs-l4.md"]
    assert section(page.text, "Verdict").strip().startswith("Book the A40 early.\n")
    assert "## Decision matrix" in page.text
    assert (page.written, documents["gpus/a40.md"].written) == (True, False)


def test_an_unchanged_copy_of_a_template_keeps_the_fast_renderer(write, tmp_path, bundled):
    name = "templates/sections/verdict.md.jinja"
    write(name, (BUNDLE / name).read_text("utf-8").replace("\n", "\r\n"))
    documents = {d.path: d for d in Site(bundled, Settings(**SMALL), tmp_path).documents()}
    assert not documents["compare/a40-vs-l4.md"].written


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("verdict", "Fine.\n{{ a.gpu.nmae }}", "verdict.md.jinja:2: .*nmae"),
        ("verdict", "Fine.\n{% if %}", "verdict.md.jinja:2: "),
        (
            "verdict",
            "{{ a.gpu.brand }}",
            "verdict.md.jinja:1: compare/a40-vs-l4.md: cannot print None",
        ),
        ("verdict", "{{ nothing() }}", "verdict.md.jinja:1: .*nothing"),
        ("verdikt", "Fine.", "replaces nothing; did you mean sections/verdict.md.jinja"),
    ],
)
def test_a_broken_override_names_the_publishers_file(write, tmp_path, bundled, name, text, message):
    write(f"templates/sections/{name}.md.jinja", text)
    with pytest.raises(gpuvs.DataError, match=message):
        pages(bundled, tmp_path, **SMALL)


def test_a_rehearsal_finds_a_fault_that_one_pair_alone_meets(write, tmp_path, bundled):
    fault = "{% if (a.gpu.id, b.gpu.id) == ('l4', 't4') %}{{ nothing }}{% endif %}"
    write("templates/sections/faq.md.jinja", fault)
    settings = Settings(**SMALL | {"gpus": ["a40", "l4", "t4"], "featured": ["a40 vs l4"]})
    with pytest.raises(gpuvs.DataError, match=r"faq.md.jinja:1: compare/l4-vs-t4.md: .*nothing"):
        Site(bundled, settings, tmp_path).rehearse()


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("macros/picks.jinja", "{% macro of_an_earlier_release() %}{% endmacro %}"),
        ("sections/glance.md.jinja", "{{ pair.matrix[0].rung }}"),
        ("reports/compare.md.jinja", "{{ pair.gone }}"),
        ("theme/js/format.js", "export function number() {}"),
        ("theme/js/main.js", 'import { mount } from "./gone.js";'),
    ],
)
def test_a_copy_from_an_earlier_release_is_named_with_the_upgrade_step(
    write, tmp_path, bundled, name, text
):
    write(f"templates/{name}", text)
    with pytest.raises(gpuvs.DataError, match=f"^templates/{name}:1: .*copy it again"):
        Site(bundled, Settings(**SMALL), tmp_path).rehearse()


def test_scripts_that_are_only_reworded_pass(write, tmp_path, bundled):
    for path in BUNDLE.glob("templates/theme/js/**/*.js"):
        write(path.relative_to(BUNDLE), path.read_text("utf-8") + "// Ours\n")
    assert "assets/gpuvs/js/main.js" in Site(bundled, Settings(**SMALL), tmp_path).paths


def test_a_navigation_that_is_no_list_is_refused(write, tmp_path, bundled):
    write("templates/pages/nav.yml.jinja", "- Home: [")
    with pytest.raises(gpuvs.DataError, match=r"nav\.yml\.jinja:1: does not give a YAML list"):
        Site(bundled, Settings(**SMALL), tmp_path).rehearse()
