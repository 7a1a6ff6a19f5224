"""The JSON that the site's scripts load. Rules stay in Python; the browser gets their results."""

import json
from collections.abc import Iterator

from gpuvs.pages.browser import advisor, names, own_or_rent, side_by_side
from gpuvs.pages.contents import Contents
from gpuvs.pages.document import Document


def browser_data(site: Contents) -> Iterator[Document]:
    for name, module in (
        ("advisor", advisor),
        ("names", names),
        ("own-or-rent", own_or_rent),
        ("side-by-side", side_by_side),
    ):
        text = json.dumps(
            module.payload(site), ensure_ascii=False, separators=(",", ":"), allow_nan=False
        )
        yield Document(f"assets/gpuvs/data/{name}.json", text)
