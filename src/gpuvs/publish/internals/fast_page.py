"""Renders a MkDocs page with the fast renderer, leaving the judging of links to MkDocs."""

import html
import posixpath
from collections import defaultdict

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import Files
from mkdocs.structure.pages import Page, _RelativePathTreeprocessor
from mkdocs.structure.toc import get_toc

from gpuvs.publish.internals.fast_markdown import FastMarkdown


class FastRenderer:
    """Lives for one build."""

    def __init__(self, config: MkDocsConfig) -> None:
        self._markdown = FastMarkdown(config.mdx_configs.get("toc", {}))
        self._links: dict[str, dict[str, str]] = defaultdict(dict)

    def render(self, page: Page, config: MkDocsConfig, files: Files) -> None:
        """Stands in for `Page.render`."""
        resolver = _RelativePathTreeprocessor(page.file, files, config)
        # The pages of a folder resolve a link alike, so MkDocs resolves and checks it once. The
        # exceptions are an index, which lies a level higher, and links to the page itself.
        shared = {} if page.is_index else self._links[posixpath.dirname(page.file.src_uri)]
        own_name = page.file.name
        own_anchors = set()

        def rewrite(href: str) -> str:
            if href.startswith("#"):
                own_anchors.add(href)
                return href
            known = {} if own_name in href or href.startswith("?") else shared
            if href not in known:
                known[href] = _resolve(resolver, href)
            return known[href]

        rendered = self._markdown.render(page.markdown or "", rewrite)
        for href in sorted(own_anchors):
            if href[1:] not in rendered.ids:
                _resolve(resolver, href)
        page.content = rendered.html
        page.toc = get_toc(rendered.toc)
        page.present_anchor_ids = rendered.ids
        page.links_to_anchors = resolver.links_to_anchors
        if rendered.toc and rendered.html.startswith("<h1"):
            page._title_from_render = rendered.toc[0]["name"]


def _resolve(resolver: _RelativePathTreeprocessor, href: str) -> str:
    if href.startswith(("https://", "http://")):
        return href
    try:
        return html.escape(resolver.path_to_url(html.unescape(href)))
    except ValueError:
        # Not a URL that can be split, so not a link to one of the site's files.
        return href
