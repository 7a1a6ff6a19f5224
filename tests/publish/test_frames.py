"""Pages that share a frame against the same pages from the theme, one by one."""

import pytest
from mkdocs.commands.build import build
from mkdocs.config import load_config

from gpuvs.publish import frames

SITE = {"gpus": ["a40", "l4", "l40s", "t4"], "hide_pages": ["method"]}
FEATURES = ["content.action.edit", "navigation.footer", "navigation.path", "navigation.tabs"]
SHORT_TOC = [{"toc": {"toc_depth": 2}}]
RATING = {"icon": "material/heart", "name": "Good", "data": 1, "note": "{title} at {url}"}
#: With each, whether some of the six pairs can share a frame.
OPTIONS = {
    "listed in the nav": ({"nav": ["index.md", "compare/l4-vs-t4.md"]}, True),
    "as files": ({"use_directory_urls": False, "site_url": None}, True),
    "with feedback": ({"extra": {"analytics": {"feedback": {"ratings": [RATING]}}}}, False),
}


@pytest.mark.parametrize(("options", "shared"), OPTIONS.values(), ids=OPTIONS)
def test_a_site_is_the_same_with_frames_as_without(
    tmp_path, configure, snapshot, monkeypatch, options, shared
):
    theme = {"name": "material", "features": FEATURES}
    config_file = configure(SITE, theme=theme, markdown_extensions=SHORT_TOC, **options)
    themed, by_theme = frames._themed, set()

    def spy(context, page):
        by_theme.add(page.file.name)
        return themed(context, page)

    monkeypatch.setattr(frames, "_themed", spy)
    build(load_config(str(config_file), strict=True))
    framed = snapshot(tmp_path / "site")
    assert (sum("-vs-" in name for name in by_theme) < 6) == shared

    monkeypatch.setattr(frames, "can_share", lambda config: False)
    build(load_config(str(config_file), strict=True))
    assert snapshot(tmp_path / "site") == framed


def test_what_a_hook_gives_the_theme_stays_on_its_page(tmp_path, configure, write):
    hook = "def on_page_context(context, page, **_):\n"
    write("hook.py", hook + "    context['tags'] = [{'name': 'Ahoy'}] * ('l4-vs-t4' in page.url)")
    build(load_config(str(configure(SITE, hooks=["hook.py"], markdown_extensions=SHORT_TOC))))
    pages = (tmp_path / "site/compare").glob("*/index.html")
    assert [page.parent.name for page in pages if "Ahoy" in page.read_text()] == ["l4-vs-t4"]


def test_a_publishers_theme_can_single_out_a_page(tmp_path, configure, write):
    block = '{% block announce %}{% if "l40s-vs-t4" in page.url %}Ahoy{% endif %}{% endblock %}'
    write("overrides/main.html", '{% extends "base.html" %}' + block)
    write("overrides/404.html", "Gone")
    theme = {"name": "material", "custom_dir": "overrides"}
    build(load_config(str(configure(SITE, theme=theme, markdown_extensions=SHORT_TOC))))
    pages = (tmp_path / "site/compare").glob("*/index.html")
    assert [page.parent.name for page in pages if "Ahoy" in page.read_text()] == ["l40s-vs-t4"]
