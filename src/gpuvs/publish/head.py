"""What a finished page tells link previews, search engines and our scripts."""

import html
import re
from urllib.parse import urljoin

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.pages import Page

from gpuvs.pages.jinja.escaping import script_json

_DOWNLOAD = re.compile(r'(?<="contentUrl":)"([^"\\]*)"')
_STRUCTURED_DATA = re.compile(r'<script type="application/ld\+json">[^<]*</script>')


def described(output: str, page: Page, config: MkDocsConfig) -> str:
    """Adds Open Graph and Twitter tags, and gives a data set's files their whole addresses."""
    if (address := page.canonical_url) and '"contentUrl":' in output:
        output = _DOWNLOAD.sub(lambda file: script_json(urljoin(address, file[1])), output)
    if 'property="og:title"' in output:
        # The site's own theme, or its social plugin, has seen to it.
        return output
    properties = {
        "og:type": "website",
        "og:site_name": config.site_name,
        "og:title": page.meta.get("title") or page.title,
        "og:description": page.meta.get("description") or config.site_description,
        "og:url": address,
    }
    # Material prints titles as they are, so ours are escaped already and others may not be.
    tags = "".join(
        f'<meta property="{name}" content="{html.escape(html.unescape(str(value)))}">'
        for name, value in properties.items()
        if value
    )
    # X takes the rest of its card from the Open Graph tags.
    return in_head(output, f'{tags}<meta name="twitter:card" content="summary">')


def with_url_style(output: str, config: MkDocsConfig) -> str:
    """Tells the scripts when pages are files, and not folders, so that their links work."""
    if config.use_directory_urls:
        return output
    return in_head(output, '<meta name="gpuvs-file-urls" content="true">')


def for_instant_navigation(output: str) -> str:
    """Material runs each script of a body that it swaps in as JavaScript, whatever its type."""
    data = "".join(_STRUCTURED_DATA.findall(output))
    return in_head(_STRUCTURED_DATA.sub("", output), data) if data else output


def in_head(output: str, tags: str) -> str:
    return output.replace("</head>", f"{tags}</head>", 1)
