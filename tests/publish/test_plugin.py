"""Sites built as plain `mkdocs build --strict` builds them."""

import json
import re

import pytest
from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.exceptions import Abort

from gpuvs.bundle import BUNDLE

PAIR = "compare/a100-sxm4-80gb-vs-rtx-4090"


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
            theme={"name": "material", "features": ["content.action.edit"]},
            repo_url="https://git.example/repo",
            edit_uri="edit/main/docs/",
        )
    )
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
def test_a_link_to_a_missing_anchor_fails_a_strict_build(configure, write, caplog, renderer):
    write("docs/about.md", f"[gone]({PAIR}.md#gone)")
    with pytest.raises(Abort):
        mkdocs_build(configure({"renderer": renderer}))
    assert "does not contain an anchor '#gone'" in caplog.text


def test_only_pages_from_our_templates_skip_the_sites_extensions(configure, write):
    write("docs/about.md", "# About\n\nText")
    write("shout.py", SHOUT)
    shouted = {}
    for renderer in ("fast", "stock"):
        site = mkdocs_build(configure({"renderer": renderer}, hooks=["shout.py"]))
        pages = ("about", PAIR)
        shouted[renderer] = ["SHOUT" in (site / page / "index.html").read_text() for page in pages]
    assert shouted == {"fast": [True, False], "stock": [True, True]}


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


def test_a_faulty_embed_names_its_page_and_line(configure, write, caplog):
    write("docs/pick.md", "---\ntitle: Pick\n---\n\nText\n<!-- gpuvs: faq a100 vs rtx-4009 -->\n")
    with pytest.raises(Abort):
        mkdocs_build(configure())
    assert "docs/pick.md:6: embed:" in caplog.text


def test_an_edited_page_is_published_with_a_notice(configure, write, caplog):
    write("docs/index.md", "# By hand")
    with caplog.at_level("INFO"):
        site = mkdocs_build(configure())
    assert "By hand" in (site / "index.html").read_text()
    assert "docs/index.md: written or edited by hand" in caplog.text
