"""What the advisor needs to do the last arithmetic of `estimate`. js/advisor/types.js reads it."""

from gpuvs.analysis.sizing.footprint import GIB
from gpuvs.analysis.sizing.setup import HOST_CARDS, MAX_UNLINKED_CARDS
from gpuvs.catalogue.catalogue import Catalogue
from gpuvs.catalogue.checks.specifications import TOLERANCE
from gpuvs.catalogue.plan import MAX_COUNT, Plan, resolve
from gpuvs.catalogue.records.job import ENGINES, KV_BYTES_PER_VALUE, Job
from gpuvs.pages.browser.advisor.cards import Answers, card
from gpuvs.pages.browser.advisor.models import image_model, language_model
from gpuvs.pages.browser.advisor.ways import Way, possible_plans
from gpuvs.pages.contents import Contents


def payload(site: Contents) -> dict[str, object]:
    catalogue = site.catalogue
    plans = {model.id: possible_plans(catalogue, model) for model in catalogue.models.values()}
    # Support does not depend on the model, so any one that allows a way can stand for it.
    ways = {way: plan for by_way in _widest_first(plans) for way, plan in by_way.items()}
    answers = Answers(site.survey.assessor.support, list(ways.values()))
    cards = [card(site.survey, profile, answers) for profile in site.survey.profiles]
    return {
        "constants": {
            "GIB": GIB,
            "HOST_CARDS": HOST_CARDS,
            "MAX_COUNT": MAX_COUNT,
            "MAX_UNLINKED_CARDS": MAX_UNLINKED_CARDS,
            "TOLERANCE": TOLERANCE,
        },
        "thresholds": site.settings.thresholds.model_dump(),
        "usual": vars(Job("")),
        "opening": _opening(catalogue),
        "kvBytes": dict(KV_BYTES_PER_VALUE),
        "engines": {
            key: {"name": engine.name, "release": engine.release, "kvCaches": engine.kv_caches}
            for key, engine in ENGINES.items()
        },
        "formats": {
            key: {"name": fmt.name, "bits": fmt.bits_per_weight, "engine": next(iter(fmt.engines))}
            for key, fmt in catalogue.formats.items()
        },
        "recipes": {
            key: {"name": recipe.name, "summary": recipe.summary}
            for key, recipe in catalogue.recipes.items()
        },
        "ways": [
            {**way._asdict(), "tensorFormat": plan.format.engines[plan.engine.id].tensor_format}
            for way, plan in ways.items()
        ],
        "answers": answers.table(),
        "cards": cards,
        "models": [language_model(catalogue, m, plans[m.id]) for m in catalogue.models.values()],
        "imageModels": [image_model(site, model) for model in catalogue.image_models.values()],
    }


def _widest_first(plans: dict[str, dict[Way, Plan]]) -> list[dict[Way, Plan]]:
    """The model that allows most sets the order in which formats are offered."""
    return sorted(plans.values(), key=len, reverse=True)


def _opening(catalogue: Catalogue) -> dict[str, object] | None:
    """The job of the first workload whose model the site shows."""
    workloads = sorted(catalogue.workloads.values(), key=lambda workload: workload.order)
    jobs = (resolve(catalogue, workload.job) for workload in workloads if workload.job)
    return next((vars(job) for job in jobs if job.model in catalogue.models), None)
