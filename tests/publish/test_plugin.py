"""Sites built as plain `mkdocs build --strict` builds them."""

import json
import re

import pytest
from bs4 import BeautifulSoup
from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.exceptions import Abort

from gpuvs.bundle import BUNDLE
from tests.publish.conftest import SMALL

PAIR = "compare/a100-sxm4-80gb-vs-rtx-4090"
SIDEBAR_HIDDEN = r'data-md-type="navigation"\s+hidden'


def mkdocs_build(config_file):
    build(load_config(str(config_file), strict=True))
    return config_file.parent / "site"


def test_an_existing_site_keeps_what_is_its_own(configure, write, broken_links):
    write("docs/index.md", "# Our home\n\n!!! note\n    Zebras.\n")
    write("docs/use/pick.md", "# Pick\n\n<!-- gpuvs: specs a100 vs RTX 4090 -->\n")
    write("docs/own.css", "")
    write("overrides/main.html", '{% extends "base.html" %}{% block announce %}Ahoy{% endblock %}')
    write("data/notes/rtx-4090.md", "!!! tip\n    Book early.\n")
    site = mkdocs_build(
        configure(
            {"path": "hw/gpus"},
            theme={"name": "material", "custom_dir": "overrides"},
            extra_css=["own.css"],
            markdown_extensions=["admonition"],
        )
    )
    home, pair = (
        (site / "index.html").read_text(),
        (site / f"hw/gpus/{PAIR}/index.html").read_text(),
    )
    assert "Our home" in home
    assert 'href="use/pick/"' in home
    assert 'href="hw/gpus/"' in home
    assert PAIR not in home
    assert not re.search(SIDEBAR_HIDDEN, pair)
    assert home.index("hw/gpus/assets/gpuvs/gpuvs.css") < home.index("own.css")
    assert "Ahoy" in pair
    assert re.search(r'<script src="[^"]*gpuvs/js/main.js" type="module">', pair)
    assert "1,008" in (site / "use/pick/index.html").read_text()
    assert 'class="admonition tip"' in (site / "hw/gpus/gpus/rtx-4090/index.html").read_text()
    index = json.loads((site / "search/search_index.json").read_text())["docs"]
    assert any("Zebras" in entry["text"] for entry in index)
    assert any(entry["location"] == "hw/gpus/gpus/rtx-4090/" for entry in index)
    assert not any(PAIR in entry["location"] for entry in index)
    assert broken_links(site) == []


def test_edit_links_lead_to_the_projects_own_files(configure, write):
    write("data/gpus/rtx-4090.yaml", (BUNDLE / "data/gpus/rtx-4090.yaml").read_bytes())
    write("docs/about.md", "# About")
    site = mkdocs_build(
        configure(
            theme={"name": "material", "features": ["content.action.edit", "navigation.tabs"]},
            repo_url="https://git.example/repo",
            edit_uri="edit/main/docs/",
        )
    )
    assert re.search(SIDEBAR_HIDDEN, (site / PAIR / "index.html").read_text())
    links = {
        page.parent.name: link
        for page in site.rglob("index.html")
        for link in re.findall(r'href="([^"]*)"[^>]*rel="edit"', page.read_text())
    }
    assert links == {
        "about": "https://git.example/repo/edit/main/docs/about.md",
        "rtx-4090": "https://git.example/repo/edit/main/data/gpus/rtx-4090.yaml",
    }


@pytest.mark.parametrize("renderer", ["fast", "stock"])
def test_only_the_fast_renderer_skips_extensions_and_both_miss_an_anchor(
    tmp_path, configure, write, caplog, renderer
):
    write("docs/about.md", f"[gone]({PAIR}.md#gone)")
    write("shout.py", SHOUT)
    with pytest.raises(Abort):
        mkdocs_build(configure({"renderer": renderer}, hooks=["shout.py"]))
    assert "does not contain an anchor '#gone'" in caplog.text
    pages = (tmp_path / "site" / page / "index.html" for page in ("about", PAIR))
    assert ["SHOUT" in page.read_text() for page in pages] == [True, renderer == "stock"]


SHOUT = """
from markdown import Extension
from markdown.postprocessors import Postprocessor

class Shout(Extension, Postprocessor):
    def extendMarkdown(self, md):
        md.postprocessors.register(self, "shout", 0)
    def run(self, text):
        return text + "SHOUT" if "<p>" in text else text

def on_config(config):
    config.markdown_extensions.append(Shout())
"""


def test_a_faulty_embed_is_named_before_the_last_site_is_emptied(configure, write, caplog):
    last = write("site/index.html", "last")
    write("docs/pick.md", "---\ntitle: Pick\n---\n\nText\n<!-- gpuvs: faq a100 vs rtx-4009 -->\n")
    with pytest.raises(Abort):
        mkdocs_build(configure())
    assert "docs/pick.md:6: embed:" in caplog.text
    assert last.read_text() == "last"


def test_a_page_of_ones_own_is_published_with_a_notice(configure, write, caplog):
    write("docs/index.md", "# By hand")
    with caplog.at_level("INFO"):
        site = mkdocs_build(configure())
    assert "By hand" in (site / "index.html").read_text()
    assert "docs/index.md: your own page stands in" in caplog.text


@pytest.mark.parametrize(
    ("nav", "titles"),
    [
        ("nav: ['*']", ["Ours", "Pick", "GPUs"]),
        ("nav: [pick.md, index.md]", ["Pick", "Ours", "GPUs"]),
        ("nav: [{Cards: gpus}, '*']", ["Cards", "Ours", "Pick"]),
    ],
    ids=["by folder", "not named", "named"],
)
def test_a_site_with_awesome_nav_and_macros_gains_one_section(configure, write, nav, titles):
    pytest.importorskip("mkdocs_awesome_nav")
    write("docs/index.md", "# Ours")
    write("docs/pick.md", "# Pick\n\n(( 6 * 7 )) cards\n\n<!-- gpuvs: specs a100 vs 4090 -->")
    write("data/prices/own.csv", "provider,gpu,price,date\n(( 6 * 7 )) Ltd,4090,0.4,2026-01-02\n")
    write("docs/.nav.yml", nav)
    macros = {"j2_variable_start_string": "((", "j2_variable_end_string": "))"}
    ours = SMALL | {"path": "gpus", "providers": ["(( 6 * 7 )) Ltd"]}
    plugins = ["awesome-nav", {"macros": macros}, {"gpuvs": ours}]
    site = mkdocs_build(configure(plugins=plugins))
    menu = BeautifulSoup((site / "pick/index.html").read_text(), "html.parser").select_one(
        ".md-nav--primary > ul"
    )
    items = menu.find_all("li", recursive=False)
    assert [item.select_one(".md-ellipsis").text.strip() for item in items] == titles
    assert menu.select_one('[href="../gpus/method/"]').text.strip() == "Method"
    assert "42 cards" in (site / "pick/index.html").read_text()
    assert "42 Ltd" not in (site / "gpus/prices/index.html").read_text()
