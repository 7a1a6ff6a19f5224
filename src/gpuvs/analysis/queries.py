"""The door: what a caller asks is checked here, once, and then takes the one path."""

from collections.abc import Mapping
from dataclasses import replace
from math import inf
from numbers import Real
from typing import Any, TypeVar, get_args
from weakref import WeakKeyDictionary

from gpuvs.analysis.assessment import Assessment
from gpuvs.analysis.caveats import Order
from gpuvs.analysis.market.cost import Mode, Row
from gpuvs.analysis.pairs.comparison import Comparison, comparison
from gpuvs.analysis.rankings import rank as ranking
from gpuvs.analysis.rankings.rank import Ranking
from gpuvs.analysis.site_catalogue import SiteCatalogue
from gpuvs.analysis.sizing.setup import Setup
from gpuvs.analysis.survey import Survey
from gpuvs.analysis.thresholds import Thresholds
from gpuvs.analysis.work import Work, image_work
from gpuvs.catalogue.catalogue import Catalogue
from gpuvs.catalogue.plan import TRAINING_CONTEXT, Plan, check_count, image_plan, plan_for
from gpuvs.catalogue.records.gpu import Audience, Gpu
from gpuvs.catalogue.records.job import Job
from gpuvs.catalogue.records.model import ImageModel
from gpuvs.errors import GpuvsError, SettingError

Choice = TypeVar("Choice")
#: An id, a name, a model number such as 4090, or a record.
GpuName = str | int | Gpu

#: The most cards that one job may be spread over.
MAX_CARDS = 1024
_COUNTS_SUGGESTED_UP_TO = 16

_SURVEYS: WeakKeyDictionary[Catalogue, Survey] = WeakKeyDictionary()


def estimate(
    catalogue: Catalogue,
    job: Job,
    gpu: GpuName,
    count: int | None = 1,
    *,
    memory_gb: float | None = None,
) -> Assessment:
    """Assess `job` on `count` cards. `memory_gb` chooses among the sizes of a unified machine."""
    survey, work = survey_for(catalogue, gpu), Work(plan_for(catalogue, job))
    return row_named(survey, work, gpu, count=count, memory_gb=memory_gb).estimate


def rank(
    catalogue: Catalogue,
    job: Job,
    mode: Mode = "rent",
    by: Order = "value",
    budget: float | None = None,
    *,
    audience: Audience | None = None,
) -> Ranking:
    """Every GPU's smallest set-up for `job`, the pick first."""
    survey = survey_for(catalogue)
    return rank_work(survey, Work(plan_for(catalogue, job)), mode, by, budget, audience)


def compare(catalogue: Catalogue, a: GpuName, b: GpuName) -> Comparison:
    """Compare two GPUs. A family's name means its default variant."""
    return compare_named(survey_for(catalogue, a, b), a, b)


def usual_work(
    catalogue: Catalogue, model: str, recipe: str | None, fields: Mapping[str, Any]
) -> Work:
    """A model with these fields of a `Job`. The context defaults to what suits model and task."""
    found = catalogue.find_model(model)
    if isinstance(found, ImageModel):
        for field in fields:
            remedy = f"choose among {', '.join(found.setups)} with --recipe"
            raise SettingError(field, f"{found.name} runs as it was measured; {remedy}")
        return image_work(catalogue, image_plan(found, recipe))
    trains = fields.get("task", Job.task).lower() != Job.task
    context = min(TRAINING_CONTEXT if trains else Job.context, found.max_context)
    return Work(plan_for(catalogue, Job(found.id, recipe=recipe, **{"context": context, **fields})))


def row_named(
    survey: Survey,
    work: Work,
    name: GpuName,
    mode: object = "rent",
    count: int | None = None,
    memory_gb: float | None = None,
) -> Row:
    """Without a `count`, on the fewest cards that hold the work."""
    gpu, variants = _find(survey.catalogue, name)
    if memory_gb is not None:
        gpu = gpu.with_memory(_amount("memory_gb", memory_gb))
    if count is None:
        setup = survey.assessor.smallest(work, gpu)
    else:
        check_count("count", count, MAX_CARDS)
        setup = Setup(gpu, int(count))
        if count not in survey.assessor.counts(work, gpu, count):
            raise SettingError("count", _why_not(survey, work, setup))
    found = replace(survey.assessor.assess(work, setup), assumed_variant=variants > 1)
    return survey.priced(found, _choice("mode", mode, get_args(Mode)))


def rank_work(
    survey: Survey,
    work: Work,
    mode: object,
    by: object,
    budget: float | None = None,
    audience: object = None,
    count: int | None = None,
) -> Ranking:
    """With a `count`, the GPUs that can use exactly that many cards."""
    paying: Mode = _choice("mode", mode, get_args(Mode))
    order: Order = _choice("by", by, ("value", "price", "speed"))
    asking = None if audience is None else _choice("audience", audience, get_args(Audience))
    limit = None if budget is None else _amount("budget", budget)
    if count is None:
        return ranking.rank(ranking.rows_for(survey, work, paying, asking), order, limit)
    check_count("count", count, MAX_CARDS)
    assessor, gpus = survey.assessor, ranking.advised(survey, asking)
    setups = [Setup(gpu, count) for gpu in gpus if count in assessor.counts(work, gpu, count)]
    if gpus and not setups:
        card = min(gpus, key=lambda gpu: gpu.is_computer)
        raise SettingError("count", _why_not(survey, work, Setup(card, count)))
    rows = (survey.priced(assessor.assess(work, setup), paying) for setup in setups)
    return ranking.rank(rows, order, limit)


def compare_named(survey: Survey, a: GpuName, b: GpuName) -> Comparison:
    (first, _), (second, _) = found = [_find(survey.catalogue, name) for name in (a, b)]
    if first.id == second.id:
        raise GpuvsError(f"{a!r} and {b!r} both mean {first.id}; name two different GPUs")
    assumed = {
        str(name): gpu
        for name, (gpu, _) in zip((a, b), found, strict=True)
        if not isinstance(name, Gpu) and not survey.catalogue.find(str(name)).exact
    }
    return comparison(survey, first, second, assumed)


def survey_for(catalogue: Catalogue, *gpus: GpuName) -> Survey:
    """That of the site's pages, unless the question names a GPU that they leave out."""
    if not isinstance(catalogue, Catalogue):
        raise GpuvsError(f"found {catalogue!r:.60} for a catalogue; give gpuvs.load()")
    thresholds = Thresholds()
    if isinstance(catalogue, SiteCatalogue):
        thresholds = catalogue.thresholds
        catalogue = catalogue.shown if catalogue.shows(*gpus) else catalogue
    if catalogue not in _SURVEYS:
        # The survey gets a copy, so that it does not keep its own key alive.
        _SURVEYS[catalogue] = Survey(replace(catalogue), thresholds)
    return _SURVEYS[catalogue]


def _find(catalogue: Catalogue, name: GpuName) -> tuple[Gpu, int]:
    """The GPU in the size that the name states, and how many variants the name could mean."""
    if isinstance(name, Gpu):
        return name, 1
    if isinstance(name, bool) or not isinstance(name, str | int):
        raise SettingError("gpu", f"found {name!r:.60}; give a GPU's id or name")
    match = catalogue.find(str(name))
    return match.sized, len(match.candidates)


def _choice(field: str, given: object, choices: tuple[Choice, ...]) -> Choice:
    if given not in choices:
        raise SettingError(field, f"found {given!r:.60}; use {' or '.join(map(str, choices))}")
    return choices[choices.index(given)]


def _amount(field: str, given: object) -> float:
    if isinstance(given, bool) or not isinstance(given, float | Real) or not 0 < float(given) < inf:
        raise SettingError(field, f"found {given!r:.60}; give a number above 0")
    return float(given)


def _why_not(survey: Survey, work: Work, setup: Setup) -> str:
    gpu, plan = setup.gpu, work.plan
    if not isinstance(plan, Plan):
        return "one image is made on one card; use 1"
    if gpu.is_computer:
        return f"each {gpu.name} is a computer of its own, and clusters are not modelled; use 1"
    if not gpu.can_be(setup.count):
        return f"one job can get at most {gpu.max_per_job} of the {gpu.name} here; use no more"
    counts = survey.assessor.counts(work, gpu, _COUNTS_SUGGESTED_UP_TO)
    return (
        f"{plan.engine.name} cannot divide {plan.model.name} evenly among {setup.count} cards; "
        f"use one of {', '.join(map(str, counts))}"
    )
