"""Lets a site's 404 page, whoever wrote it, forward addresses that name GPUs."""

import html
from pathlib import Path
from urllib.parse import urlsplit

from mkdocs.config.defaults import MkDocsConfig

from gpuvs.publish import head, search

_TOOL = '<div data-gv="not-found"></div>'


def equip(config: MkDocsConfig, script: str) -> None:
    """Adds our tool after the page's own content. `script` is relative to the site's top."""
    path = Path(config.site_dir, "404.html")
    if not path.is_file():
        return
    # A page of someone's own may be in any encoding, and must keep its bytes.
    text = path.read_bytes().decode(errors="surrogateescape")
    if _TOOL in text:
        return
    # The page is served at any depth, so a relative address would not do.
    top = urlsplit(config.site_url or "").path or "/"
    addition = _TOOL
    if f'"{top}{script}"' not in text:
        addition += f'<script type="module" src="{html.escape(top + script)}"></script>'
    ends = (text.rfind(tag) for tag in ("</article>", "</main>", "</body>"))
    end = next((end for end in ends if end >= 0), len(text))
    text = head.with_url_style(text[:end] + addition + text[end:], config)
    # Most readers are forwarded at once.
    text = search.with_index_on_demand(text)
    path.write_bytes(text.encode(errors="surrogateescape"))
