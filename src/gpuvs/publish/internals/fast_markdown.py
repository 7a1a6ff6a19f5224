"""Markdown to HTML with pyromark, plus what Python-Markdown and MkDocs would have added.

It covers the dialect that our own templates keep to (docs/architecture.md), and gives the same DOM
for it.
"""

import html
import re
import sys
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, cast

import markdown
import pyromark
from markdown.extensions import toc

_PARSER = pyromark.Markdown(options=pyromark.Options.ENABLE_TABLES)

# Python-Markdown takes `svg` for an inline element, and puts it in a paragraph.
_SVG_START = re.compile(r"\n\n(<svg\b[^<>\n]*>\n(?:.+\n?)*)")
_ALIGNMENT = re.compile(r'"text-align: (?:left|right|center)(?=">)')
_LINK = re.compile(r'<a href="([^"]*)"')
_HEADING = re.compile(r"<h([1-6])>(.*)</h\1>")
_ID = re.compile(r' id="([^"]*)"(?=[^<>]*>)')


@dataclass(frozen=True)
class Rendered:
    html: str
    toc: list[Any]
    """Nested headings, in the shape of Python-Markdown's `toc_tokens`."""
    ids: set[str]


class FastMarkdown:
    def __init__(self, toc_options: Mapping[str, Any]) -> None:
        """`toc_options` are the site's options for the `toc` extension."""
        stock = markdown.Markdown(extensions=[toc.TocExtension(**toc_options)])
        self._toc = cast(toc.TocTreeprocessor, stock.treeprocessors["toc"])
        # Most headings recur on every pair page.
        self._name_and_slug = lru_cache(maxsize=4096)(self._read_heading)
        self._heading_html = lru_cache(maxsize=4096)(self._write_heading)

    def render(self, source: str, rewrite: Callable[[str], str]) -> Rendered:
        """`rewrite` maps each link's destination, as it stands in HTML, to the final one."""
        text = _PARSER.html(_SVG_START.sub(lambda svg: f"\n\n<p>{svg[1].rstrip()}</p>\n", source))
        text = _ALIGNMENT.sub(r"\g<0>;", text.replace(" markdown>", ">"))
        parts = _LINK.split(text)
        links = {href: f'<a href="{rewrite(href)}"' for href in dict.fromkeys(parts[1::2])}
        parts[1::2] = map(links.__getitem__, parts[1::2])
        taken: set[str] = set()
        tokens: list[Any] = []
        text = _HEADING.sub(lambda match: self._heading(match, taken, tokens), "".join(parts))
        ids = {sys.intern(html.unescape(found)) for found in _ID.findall(text)}
        return Rendered(text.strip(), toc.nest_toc_tokens(tokens), ids)

    def _read_heading(self, inner: str) -> tuple[str, str]:
        name = toc.strip_tags(inner)
        return name, self._toc.slugify(html.unescape(name), self._toc.sep)

    def _heading(self, match: re.Match[str], taken: set[str], tokens: list[Any]) -> str:
        options, inner = self._toc, match[2]
        level = min(int(match[1]) + options.base_level, 6)
        name, slug = self._name_and_slug(inner)
        slug = toc.unique(slug, taken)
        if options.toc_top <= level <= options.toc_bottom:
            tokens.append({"level": level, "id": slug, "name": name})
        return self._heading_html(level, inner, slug)

    def _write_heading(self, level: int, inner: str, slug: str) -> str:
        options, anchor = self._toc, html.escape(slug)
        if options.use_anchors:
            inner = f'<a class="{options.anchorlink_class}" href="#{anchor}">{inner}</a>'
        if options.use_permalinks not in (False, None):
            link = self._permalink(anchor)
            inner = link + inner if options.permalink_leading else inner + link
        return f'<h{level} id="{anchor}">{inner}</h{level}>'

    def _permalink(self, anchor: str) -> str:
        options = self._toc
        sign = options.use_permalinks
        text = "&para;" if sign is True else toc.escape_cdata(str(sign))
        title = options.permalink_title and f' title="{html.escape(options.permalink_title)}"'
        return f'<a class="{options.permalink_class}" href="#{anchor}"{title}>{text}</a>'
