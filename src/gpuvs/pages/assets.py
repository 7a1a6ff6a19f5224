"""The stylesheet, the scripts and the written guides."""

import html
import json
from collections.abc import Iterator

from gpuvs import bundle
from gpuvs.files.text import decode
from gpuvs.pages.contents import Contents
from gpuvs.pages.document import Document
from gpuvs.pages.jinja.templates import Templates

STYLESHEET = "assets/gpuvs/gpuvs.css"
SCRIPT = "assets/gpuvs/js/main.js"

#: It colours the header and links, which a site that has its own pages has chosen already.
_FRAME = "theme/css/frame.css"
_CHOICES = "theme/js/settings.js"


def theme(templates: Templates, site: Contents) -> Iterator[Document]:
    """One stylesheet from all of `theme/css/`, a publisher's own last; and the ES modules."""
    settings = site.settings
    names = [name for name in templates.files if name.startswith("theme/css/")]
    if settings.path:
        names.remove(_FRAME)
    sheets = [templates.text(name) for name in sorted(names, key=templates.is_overridden)]
    colours = {"a": settings.branding.colour_a, "b": settings.branding.colour_b}
    sheets += [f":root {{ --gv-brand-{side}: {rgb}; }}\n" for side, rgb in colours.items() if rgb]
    yield Document(STYLESHEET, "\n".join(sheets))
    for name in templates.files:
        if name.startswith("theme/js/") and name.endswith(".js"):
            text = _choices(templates, site) if name == _CHOICES else templates.text(name)
            yield Document(name.replace("theme/", "assets/gpuvs/", 1), text)


def _choices(templates: Templates, site: Contents) -> str:
    chosen = {
        "symbol": site.money.symbol,
        "name": site.money.name,
        "isWord": site.money.is_word,
        "perDollar": site.stated.currency.from_usd(1),
        "phrases": {old: html.unescape(new) for old, new in templates.wording.phrases.items()},
        "soleProvider": site.catalogue.sole_provider,
        "hidden": sorted(site.hidden.pages),
    }
    return f"export const SITE = {json.dumps(chosen)};\n"


def guides() -> list[Document]:
    """The bundled guides, which a publisher's file of the same name replaces."""
    files = bundle.overlay([bundle.BUNDLE / "content" / "guides"])
    return [
        Document(f"guides/{name}", decode(path.read_bytes()), written=True)
        for name, path in files.items()
    ]
