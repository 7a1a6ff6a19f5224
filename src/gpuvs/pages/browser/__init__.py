"""The JSON that the site's scripts load. Rules stay in Python; the browser gets their results."""

import json
from collections.abc import Iterator
from typing import Any, get_args

import yaml

from gpuvs.analysis.caveats import Caveat
from gpuvs.catalogue.records.workload import Trait
from gpuvs.pages.browser import advisor, machine, names, own_or_rent, side_by_side
from gpuvs.pages.contents import Contents
from gpuvs.pages.document import Document
from gpuvs.pages.jinja.templates import Templates


def browser_data(site: Contents, templates: Templates) -> Iterator[Document]:
    words = wording(templates)
    payloads = {
        "advisor": advisor.payload(site),
        "machine": machine.payload(site),
        "names": names.payload(site, words),
        "own-or-rent": own_or_rent.payload(site),
        "side-by-side": side_by_side.payload(site, words),
        **{f"gpus/{gpu}": side for gpu, side in side_by_side.sides(site, words)},
    }
    for name, payload in payloads.items():
        text = json.dumps(payload, ensure_ascii=False, separators=(",", ":"), allow_nan=False)
        yield Document(f"assets/gpuvs/data/{name}.json", text)


def wording(templates: Templates) -> dict[str, Any]:
    text = templates.render("pages/words.yml.jinja", "", caveats=Caveat, traits=get_args(Trait))
    words: dict[str, Any] = yaml.safe_load(text)
    return words
