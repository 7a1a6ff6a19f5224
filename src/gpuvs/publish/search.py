"""Keeps the full-text index small, and away from readers who do not search."""

import re

from gpuvs.publish.head import in_head

_LISTINGS = re.compile(r'<(table|svg)[ >].*?</\1>|<div class="gv-links.*?</div>', re.DOTALL)
_SEARCH_BOX = 'data-md-component="search"'
# Material asks for its index as each page loads, and has no setting to put that off. It needs it
# at once only where the address holds a query (`q`) or words to highlight (`h`).
_HOLD_INDEX = """<script>if (!/[?&][qh]=/.test(location.search)) {
  const request = XMLHttpRequest.prototype, { open, send } = request;
  request.open = function (method, url) {
    if (String(url).endsWith("/search_index.json")) {
      request.open = open;
      this.send = () => {
        const box = document.querySelector("[data-md-component=search]");
        if (box.contains(document.activeElement)) send.call(this);
        else box.addEventListener("focusin", () => send.call(this), { once: true });
      };
    }
    return open.apply(this, arguments);
  };
}</script>"""


def without_listings(html: str) -> str:
    """What Material's search should read of a page: no tables, charts or lists of links.

    They repeat names, which the search box resolves by itself, among numbers that nobody seeks.
    """
    return _LISTINGS.sub("", html)


def with_index_on_demand(output: str) -> str:
    """Holds Material's request for the index until the reader enters the search box."""
    return in_head(output, _HOLD_INDEX) if _SEARCH_BOX in output else output
