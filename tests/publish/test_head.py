"""What built pages tell search engines and link previews, and what the 404 page is given."""

import json
import re
from html.parser import HTMLParser

from gpuvs.publish import commands
from gpuvs.publish.invocation import Invocation

SITE = "https://example.org/sub/"
PAIR = "compare/a100-sxm4-80gb-vs-rtx-4090/"


class Head(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags = {}
        self.feed(path.read_text("utf-8").partition("</head>")[0])

    def handle_starttag(self, tag, attrs):
        found = dict(attrs)
        name = found.get("property") or found.get("name") or found.get("rel")
        self.tags[name] = found.get("content") or found.get("href")


def test_pages_carry_their_address_title_and_description(configure, write, tmp_path):
    headline = 'Tom & "Jerry" <b>GPUs</b> &amp; more'
    write("docs/own.md", "# Our own page\n")
    write("docs/guides/choosing-a-gpu.md", "# A guide in our words\n")
    config = configure({"branding": {"headline": headline}}, site_name='A "shop" & co')
    commands.build(config, Invocation())
    site = tmp_path / "site"

    pair = Head(site / PAIR / "index.html").tags
    assert pair["canonical"] == pair["og:url"] == SITE + PAIR
    assert pair["og:title"] == "A100 SXM4 80GB vs RTX 4090"
    assert pair["og:description"] == pair["description"]
    assert "80 against 24 GB" in pair["description"]
    assert pair["og:site_name"] == 'A "shop" & co'
    assert pair["twitter:card"] == "summary"
    assert Head(site / "index.html").tags["og:title"] == headline
    guide = Head(site / "guides/choosing-a-gpu/index.html").tags
    assert guide["og:url"] == f"{SITE}guides/choosing-a-gpu/"
    assert "og:title" not in Head(site / "own/index.html").tags
    assert f"<loc>{SITE}{PAIR}</loc>" in (site / "sitemap.xml").read_text()

    script = re.search(r'ld\+json">(.*?)</script>', (site / "data/index.html").read_text("utf-8"))
    addresses = [file["contentUrl"] for file in json.loads(script[1])["distribution"]]
    assert f"{SITE}data/v1/gpus.csv" in addresses
    assert all((site / address.removeprefix(SITE)).is_file() for address in addresses)


def test_a_site_with_no_address_and_a_404_page_of_its_own(configure, write, tmp_path):
    write("overrides/404.html", "<html><body><p>Perdu, désolé</p></body></html>")
    theme = {"name": "material", "font": False, "custom_dir": "overrides"}
    commands.build(configure({"path": "gpus"}, site_url=None, theme=theme), Invocation())
    site = tmp_path / "site"
    assert "og:url" not in Head(site / "gpus/index.html").tags
    assert '"contentUrl":"v1/gpus.csv"' in (site / "gpus/data/index.html").read_text("utf-8")
    assert (site / "404.html").read_text("utf-8") == (
        '<html><body><p>Perdu, désolé</p><div data-gv="not-found"></div>'
        '<script type="module" src="/gpus/assets/gpuvs/js/main.js"></script></body></html>'
    )


def test_no_link_breaks_where_pages_are_files(configure, tmp_path, broken_links):
    commands.build(configure(use_directory_urls=False), Invocation())
    assert (tmp_path / "site/gpus/rtx-4090.html").is_file()
    # The fixture knows the anchors of index pages only, and the strict build has checked the rest.
    assert [link for link in broken_links(tmp_path / "site") if "#" not in link] == []
