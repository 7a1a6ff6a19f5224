"""All that a site has to say, worked out once and handed to its templates."""

from functools import cache, cached_property, partial
from pathlib import Path
from typing import get_args

from gpuvs.analysis.accuracy.speed import SpeedAccuracy
from gpuvs.analysis.caveats import Caveat
from gpuvs.analysis.market.cost import HOURS_PER_MONTH
from gpuvs.analysis.pairs.comparison import Comparison, comparison
from gpuvs.analysis.pairs.difference import SAME
from gpuvs.analysis.pairs.rivals import Rivals, siblings
from gpuvs.analysis.rankings.advice import Advice, advice_by_audience
from gpuvs.analysis.rankings.strengths import Strength, strengths
from gpuvs.analysis.sizing.capacity import is_unified, memory_setting, usable_gib
from gpuvs.analysis.sizing.memory import TIGHT_HEADROOM
from gpuvs.analysis.survey import Survey
from gpuvs.catalogue.catalogue import Catalogue
from gpuvs.catalogue.own_terms import converted
from gpuvs.catalogue.records import gpu as gpu_module
from gpuvs.catalogue.records.benchmark import Series, Topic
from gpuvs.catalogue.records.currency import Currency
from gpuvs.catalogue.records.gpu import BANDWIDTH, SIZE, Gpu
from gpuvs.catalogue.records.job import ENGINES, Job
from gpuvs.catalogue.records.source import Source
from gpuvs.pages import selection
from gpuvs.pages.exports import structured_data
from gpuvs.pages.hiding import Hidden
from gpuvs.pages.jinja.money import Money
from gpuvs.pages.jinja.templates import Templates
from gpuvs.pages.links import PairLinks
from gpuvs.pages.settings import Settings
from gpuvs.pages.views import calculator, charts, citations, instances
from gpuvs.pages.views.pair import PairView, specification_groups

#: Enough to fill `max_pairs` with near rivals once a catalogue has outgrown it.
_RIVALS = 64
_SPEC_NAMES = ("SPECS", "SIZE", "BANDWIDTH", "TENSOR", "FP32", "FP64", "POWER", "LINK")


class Contents:
    def __init__(
        self, catalogue: Catalogue, settings: Settings, earlier: "Contents | None" = None
    ) -> None:
        """What `earlier` worked out without prices is kept, if nothing else has changed since."""
        if earlier:
            catalogue = catalogue.sharing_records_with(earlier.catalogue.whole)
        self.stated = selection.select(catalogue, settings)
        """With prices in dollars, where they have a worth in dollars. The downloads hold these."""
        self.catalogue: Catalogue = converted(self.stated)
        self.settings = settings = _in_unit(settings, self.stated.currency)
        self.hidden = Hidden(settings, self.stated)
        self.money = Money(self.catalogue.currency)
        self.survey: Survey = Survey(
            self.catalogue, settings.thresholds, earlier.survey.assessor if earlier else None
        )
        self.accuracy: SpeedAccuracy = SpeedAccuracy(self.survey.assessor.speeds)
        if earlier and earlier.survey.assessor is self.survey.assessor:
            self.accuracy = earlier.accuracy
        self.rivals = Rivals(self.catalogue.gpus.values(), _RIVALS)
        self.siblings = cache(partial(siblings, self.catalogue))
        self.featured = selection.featured_pairs(self.catalogue, settings)
        self.pairs = selection.pairs_to_build(self.catalogue, settings, self.featured, self.rivals)

    @cached_property
    def advice(self) -> dict[str, list[Advice]]:
        """For each workload's id, an answer for each of its audiences."""
        return {
            key: advice_by_audience(self.survey, work, self.catalogue.workloads[key].audiences)
            for key, work in self.survey.workloads.items()
        }

    @cached_property
    def strengths(self) -> dict[str, list[Strength]]:
        return strengths(each for every in self.advice.values() for each in every)

    @cached_property
    def largest_first(self) -> list[Gpu]:
        gpus = self.catalogue.gpus.values()
        return sorted(gpus, key=lambda gpu: (-gpu.numbers[SIZE], -gpu.numbers[BANDWIDTH]))

    @cached_property
    def series(self) -> list[Series]:
        """Those with a result for one of the site's GPUs."""
        measured = self.catalogue.measured
        return [series for series in self.catalogue.series.values() if measured[series.id]]

    @cached_property
    def sources(self) -> list[Source]:
        return citations.all_cited(self.catalogue, self.survey.profiles, self.series)

    def pair(self, a: Gpu, b: Gpu) -> dict[str, object]:
        return self.sections(comparison(self.survey, a, b))

    def sections(self, pair: Comparison) -> dict[str, object]:
        """What the sections of a pair's page are given."""
        view = PairView(pair, self.survey, self.rivals, self.siblings)
        return {"pair": pair, "a": pair.a, "b": pair.b, "p": view}

    def templates(self, root: Path) -> Templates:
        return Templates(root, self.shared(), self.money, self.catalogue.booking)

    def shared(self) -> dict[str, object]:
        """What every template is given."""
        return {
            **{name: getattr(gpu_module, name) for name in _SPEC_NAMES},
            "CAVEATS": tuple(Caveat),
            "ENGINES": ENGINES,
            "HOURS_PER_MONTH": HOURS_PER_MONTH,
            "SAME": SAME,
            "TIGHT_HEADROOM": TIGHT_HEADROOM,
            "UTILIZATION": Job.utilization,
            "TOPICS": get_args(Topic),
            "bar": charts.bar,
            "calculator_figures": calculator.payload,
            "catalogue": self.catalogue,
            "charts": charts,
            "faq_schema": structured_data.faq_schema,
            "instance_page": instances.family_id,
            "is_unified": is_unified,
            "market": self.survey.market,
            "money": self.money,
            "pairs": PairLinks(self.pairs),
            "profile_of": self.survey.profile,
            "settings": self.settings,
            "shows": self.hidden.shows,
            "site": self,
            "specification_groups": specification_groups,
            "thresholds": self.settings.thresholds,
            "usable_gib": usable_gib,
            "memory_setting": memory_setting,
        }


def _in_unit(settings: Settings, unit: Currency) -> Settings:
    limits = settings.thresholds
    amounts = {name: unit.from_usd(getattr(limits, name)) for name in ("host_usd", "usd_per_kwh")}
    return settings.model_copy(update={"thresholds": limits.model_copy(update=amounts)})
