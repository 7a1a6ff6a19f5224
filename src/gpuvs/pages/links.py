"""Where each page is, and links between them."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Protocol
from urllib.parse import urlencode

from markupsafe import Markup

from gpuvs.analysis.caveats import Order
from gpuvs.analysis.rankings.advice import Advice
from gpuvs.catalogue.plan import ImagePlan
from gpuvs.catalogue.records.gpu import Gpu
from gpuvs.catalogue.records.job import Job
from gpuvs.pages.jinja.escaping import as_markup, escape

#: Stands for the way back to the site's top folder until a page knows its own depth. Data
#: cannot forge it, since escaping removes control characters.
ROOT = Markup("\x00")


class Named(Protocol):
    @property
    def id(self) -> str: ...
    @property
    def name(self) -> str: ...


def pair_id(one: str, other: str) -> str:
    return "-vs-".join(sorted((one, other)))


def link(record: Named, folder: str, text: str | None = None) -> Markup:
    """A Markdown link to a record's page."""
    label = record.name if text is None else text
    safe = label if isinstance(label, Markup) else escape(label)
    return as_markup(f"[{safe}]({ROOT}{folder}/{record.id}.md)")


def advisor_link(advice: Advice, by: Order = "value") -> Markup:
    """The advisor, opened on this very ranking."""
    plan = advice.work.plan
    assert plan, "the advisor asks about a model"
    if isinstance(plan, ImagePlan):
        asked: dict[str, object] = {"model": plan.model.id, "setup": plan.setup}
    else:
        usual = vars(Job(""))
        stated = {key: value for key, value in vars(plan.job).items() if value != usual[key]}
        asked = {**stated, "context": plan.job.context, "batch": plan.job.batch}
    query = urlencode({**asked, "mode": advice.mode, "order": by, "audience": advice.audience})
    return Markup(f"{ROOT}advisor/index.md?{query.replace('&', '&amp;')}")


class PairLinks:
    """Links to a pair's page or, where it has none, to the side-by-side page."""

    def __init__(self, built: Iterable[tuple[Gpu, Gpu]]) -> None:
        self._opponents: dict[str, dict[str, Gpu]] = defaultdict(dict)
        for a, b in built:
            self._opponents[a.id][b.id], self._opponents[b.id][a.id] = b, a

    def opponents(self, gpu: Gpu) -> list[Gpu]:
        """Those that it shares a page with."""
        return list(self._opponents[gpu.id].values())

    def target(self, one: Gpu, other: Gpu) -> Markup:
        if other.id in self._opponents[one.id]:
            return Markup(f"{ROOT}compare/{pair_id(one.id, other.id)}.md")
        return Markup(f"{ROOT}compare/index.md?gpus={one.id},{other.id}")
