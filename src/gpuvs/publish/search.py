"""Keeps the full-text index small: every reader's browser downloads it and indexes it anew."""

import re

_LISTINGS = re.compile(r'<(table|svg)[ >].*?</\1>|<div class="gv-links.*?</div>', re.DOTALL)


def without_listings(html: str) -> str:
    """What Material's search should read of a page: no tables, charts or lists of links.

    They repeat names, which the search box resolves by itself, among numbers that nobody seeks.
    """
    return _LISTINGS.sub("", html)
