"""Keeps the full-text index small: every reader's browser downloads it and indexes it anew."""

import re

_LISTINGS = re.compile(r'<(?:table|svg|div(?= class="gv-links))(?=[ >])')


def without_listings(html: str) -> str:
    """Marks tables, charts and lists of links for Material's search to skip.

    They repeat names, which the search box resolves by itself, among numbers that nobody seeks.
    """
    return _LISTINGS.sub(r'\g<0> data-search-exclude="true"', html)
