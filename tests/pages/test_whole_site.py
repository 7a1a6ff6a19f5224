"""Every page of the bundled catalogue, as Markdown."""

import posixpath
import re

import pytest

from tests.builders import faults, pages


@pytest.fixture(scope="module")
def site(bundled):
    return pages(bundled)


@pytest.fixture(scope="module")
def pairs(site):
    return {path: text for path, text in site.items() if "-vs-" in path}


def test_every_pair_has_one_page_with_its_ids_in_order(pairs, bundled):
    count = len(bundled.gpus)
    assert len(pairs) == count * (count - 1) // 2
    for path in pairs:
        a, b = path.removeprefix("compare/").removesuffix(".md").split("-vs-")
        assert a < b


def test_no_page_shows_a_template_gone_wrong(site):
    found = {path: faults(text) for path, text in site.items() if path.endswith(".md")}
    assert [(path, each[0]) for path, each in found.items() if each][:10] == []


def test_the_check_for_faults_can_fail():
    for broken in ("It costs None.", "Yes.Only one", "| a |\n|---|\n\n", "## A\n\n## B\n\nText"):
        assert faults(broken), broken


def test_every_link_leads_to_a_generated_file(site):
    links = {
        (posixpath.dirname(path), target)
        for path, text in site.items()
        if path.endswith(".md")
        for target in re.findall(r"\]\((?!https?:)([^)#?]+)", text)
    }
    assert {posixpath.normpath(posixpath.join(*link)) for link in links} <= site.keys()


def test_every_pair_page_has_a_verdict_and_six_to_eight_questions(pairs):
    for path, text in pairs.items():
        assert "**" in text.split('class="gv-verdict"')[1].split("</div>")[0], path
        faq = text.split("## Frequently asked questions")[1].split("\n## ")[0]
        assert 6 <= faq.count("\n### ") <= 8, path


def test_a_gpus_page_links_to_all_its_pairs(site, bundled):
    linked = set(re.findall(r"compare/([\w.-]+-vs-[\w.-]+)\.md", site["gpus/a40.md"]))
    assert len(linked) == len(bundled.gpus) - 1


def test_the_credits_that_the_licences_ask_for_are_shown(site):
    for words in ("gpu-specs by Debarshi Das, CC BY 4.0", "gpurentalprices.com", "TechPowerUp"):
        assert words in site["sources/index.md"]
        assert words in site["data/index.md"]
