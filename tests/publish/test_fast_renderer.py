"""The fast renderer against MkDocs' own, which is the reference for every case."""

import logging
import re
from html.parser import HTMLParser
from urllib.parse import unquote

import pytest
from hypothesis import given
from hypothesis import strategies as st
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page
from mkdocs.utils.meta import get_data

from gpuvs.pages.jinja.escaping import escape
from gpuvs.pages.settings import Settings
from gpuvs.pages.site import Site
from gpuvs.publish.internals.fast_markdown import FastMarkdown
from gpuvs.publish.internals.fast_page import FastRenderer

BLOCK = re.compile(r"p|div|section|details|summary|h\d|[ou]l|li|t[rhd]|table|thead|tbody|form|br")


class Dom(HTMLParser):
    """Tags, attributes and text, without the white space that a browser would not show."""

    def __init__(self, text):
        super().__init__()
        self.nodes = [""]
        self.feed(text)
        self.close()
        for index in range(0, len(self.nodes), 2):
            text = re.sub(r"[ \n]+", " ", self.nodes[index])
            if index == 0 or BLOCK.fullmatch(self.nodes[index - 1][0].lstrip("/")):
                text = text.lstrip(" ")
            if index + 1 == len(self.nodes) or BLOCK.fullmatch(
                self.nodes[index + 1][0].lstrip("/")
            ):
                text = text.rstrip(" ")
            self.nodes[index] = text

    def handle_starttag(self, tag, attrs):
        # `open` and `open="open"` are one thing, as are a URL's quoted and unquoted spellings.
        values = {key: unquote(value) if key == "href" else value or key for key, value in attrs}
        self.nodes += [(tag, values), ""]

    handle_startendtag = handle_starttag

    def handle_endtag(self, tag):
        self.nodes += [(f"/{tag}",), ""]

    def handle_data(self, data):
        self.nodes[-1] += data


class Bench:
    def __init__(self, folder, paths, toc=None, **options):
        self.config = config = MkDocsConfig()
        extensions = ["md_in_html", {"toc": toc or {"permalink": True}}]
        config.load_dict(
            {
                "site_name": "x",
                "docs_dir": str(folder),
                "markdown_extensions": extensions,
                **options,
            }
        )
        assert config.validate() == ([], [])
        self.files = Files(File(path, "docs", "site", config.use_directory_urls) for path in paths)
        self.fast = FastRenderer(config)

    def page(self, path, text, *, fast):
        page = Page(None, self.files.get_file_from_path(path), self.config)
        page.markdown, page.meta = get_data(text)
        if fast:
            self.fast.render(page, self.config, self.files)
        else:
            page.render(self.config, self.files)
        return page

    def assert_alike(self, path, text):
        fast, stock = self.page(path, text, fast=True), self.page(path, text, fast=False)
        assert Dom(fast.content).nodes == Dom(stock.content).nodes, path
        assert contents(fast.toc) == contents(stock.toc), path
        assert fast.present_anchor_ids == stock.present_anchor_ids, path


def contents(toc):
    return [(Dom(item.title).nodes, item.id, item.level, contents(item.children)) for item in toc]


PATHS = ["index.md", "gpus/index.md", "gpus/a.md", "gpus/b.md", "gpus/a/deep.md", "data/all.csv"]


@pytest.fixture(scope="module")
def bench(tmp_path_factory):
    return Bench(tmp_path_factory.mktemp("docs"), PATHS)


def test_every_kind_of_page_has_the_same_dom(bundled, tmp_path):
    gpus = ["a100-sxm4-80gb", "a100-pcie-40gb", "rtx-4090", "gaudi-2"]
    settings = Settings(gpus=gpus, models=["llama-3.1-70b", "gpt-oss-20b"])
    documents = list(Site(bundled, settings, tmp_path).documents())
    bench = Bench(tmp_path, [document.path for document in documents])
    pages = [page for page in documents if page.path.endswith(".md") and not page.written]
    assert {"index.md", "compare/a100-sxm4-80gb-vs-rtx-4090.md"} <= {page.path for page in pages}
    for page in pages:
        bench.assert_alike(page.path, page.text)


AWKWARD = [
    "# Twice\n\n## Twice\n\n## Twice\n\n### Twice_1\n\n## ?\n\n## ?",
    "# Größe × 2 &#38; **more** `a<b`\n\n#### [Linked](b.md) <small>small</small>\n\n## 日本語",
    '<div class="a markdown b" markdown>\n\n<details open markdown>\n'
    '<summary>More</summary>\n\n- **one**\n- two\n\n</details>\n\n</div>\n\n<i id="x"></i>A',
    'Code `<a href="b.md">`, `<h2>` and `<div markdown>`, and the words id="x".',
    "[q](b.md?x=1&amp;y=2#top) [self](a.md) [in](a/deep.md) [up](../index.md) [i](index.md)",
    "[csv](../data/all.csv) [far](<https://example.org/a_(b)?c=1&amp;d>) <https://example.org/é>",
    "| L | C | R | N |\n|:--|:-:|--:|---|\n| a&#124;b<br>c | | <sup>[1](b.md)</sup> | "
    "<details><summary>**Why**</summary>See [b](b.md)</details> |",
    'Chart\n\n<svg viewBox="0 0 1 1">\n<text x="1">a</text>\n</svg>\n\nAfter',
    '<script type="application/ld+json">\n{"a": "*b* [c](d.md)"}\n</script>\n\n1. one\n2. two',
]


@pytest.mark.parametrize("text", AWKWARD)
def test_awkward_markup_has_the_same_dom_on_every_page_of_a_folder(bench, text):
    for path in ("gpus/b.md", "gpus/a.md", "gpus/index.md"):
        bench.assert_alike(path, text)


@pytest.mark.parametrize(
    "toc",
    [
        {"permalink": "#", "permalink_title": "", "permalink_leading": True},
        {"anchorlink": True, "baselevel": 2, "separator": "_", "toc_depth": "3-3"},
    ],
)
def test_the_sites_options_for_headings_and_urls_apply(tmp_path, toc):
    bench = Bench(tmp_path, PATHS, toc, use_directory_urls=False)
    bench.assert_alike("gpus/a.md", f"# A b\n\n## C d\n\n### E\n\n{AWKWARD[4]}")


@pytest.mark.parametrize("link", ["gone.md", "b.md#gone", "#gone", "a.md#gone"])
def test_a_broken_link_or_anchor_is_a_warning(tmp_path, caplog, link):
    bench = Bench(tmp_path, PATHS)
    bench.page("gpus/b.md", "# B", fast=True)
    page = bench.page("gpus/a.md", f"# A\n\n[x]({link}) [y](b.md#b) [z](#a)", fast=True)
    page.validate_anchor_links(files=bench.files, log_level=logging.WARNING)
    (warning,) = caplog.records
    assert warning.levelno == logging.WARNING
    assert f"'{link}'" in warning.message


PIECES = [*"\\`*_[]()<>&|#{}~!-+=:.\"' \n1aZé×", "<a ", "<h2>", "&amp;", " markdown", "http://x.y"]
text_of_pieces = st.lists(st.sampled_from(PIECES), min_size=1, max_size=12).map("".join)


@given(text_of_pieces.map(escape).filter(bool))
def test_any_data_text_has_the_same_dom(bench, text):
    bench.assert_alike(
        "gpus/a.md",
        f"# {text}\n\n## {text}\n\n{text}\n\n- **{text}** and [{text}](b.md)\n\n"
        f'<div markdown>\n\n| {text} |\n|--:|\n| <span title="{text}">{text}</span> |\n\n</div>',
    )


@given(st.lists(text_of_pieces | st.sampled_from(["\n# ", "\n\n<svg>\n", "[a](", "<div"])))
def test_any_text_renders_with_distinct_heading_ids(pieces):
    rendered = FastMarkdown({}).render("# A\n\n" + "".join(pieces), lambda href: href)
    ids = re.findall(r'<h\d id="([^"]*)"', rendered.html)
    assert ids[0] == "a"
    assert len(ids) == len(set(ids))
