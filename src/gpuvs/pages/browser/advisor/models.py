"""Each model's coefficients: all of the formulas that does not depend on the reader's numbers."""

from collections.abc import Mapping

from gpuvs.catalogue.catalogue import Catalogue
from gpuvs.catalogue.plan import Plan
from gpuvs.catalogue.records.image_model import ImageModel
from gpuvs.catalogue.records.job import ENGINES
from gpuvs.catalogue.records.model import Model
from gpuvs.pages.browser.advisor.ways import Way, plan_of
from gpuvs.pages.contents import Contents


def language_model(
    catalogue: Catalogue, model: Model, plans: Mapping[Way, Plan]
) -> dict[str, object]:
    usual = {engine: plan_of(catalogue, model, engine=engine) for engine in ENGINES}
    loads = {f"{way.engine}/{way.weights}": plan for way, plan in plans.items()}
    return {
        "id": model.id,
        "name": model.name,
        "aliases": model.aliases,
        "maxContext": model.max_context,
        "nativeFormat": model.native_format,
        "usualWeights": {engine: plan.job.weights for engine, plan in usual.items() if plan},
        "loads": list(loads),
    }


def image_model(site: Contents, model: ImageModel) -> dict[str, object]:
    return {
        "id": model.id,
        "name": model.name,
        "aliases": model.aliases,
        "usualSetup": model.default_setup,
        "setups": [
            {
                "id": key,
                "name": one.name,
                "peakGib": model.peak_gib(one),
                "weightsGib": one.loaded_gib,
            }
            for key, one in model.setups.items()
        ],
        "pace": _pace(site, model),
    }


def _pace(site: Contents, model: ImageModel) -> dict[str, object] | None:
    """No formula covers image models, so one has speeds only where a workload runs it."""
    for workload in site.catalogue.workloads.values():
        if workload.image_model == model.id and (pace := workload.pace):
            speeds = {p.gpu.id: p.standings[workload.id].speed for p in site.survey.profiles}
            return {
                "label": pace.label,
                "workLabel": pace.work_label,
                "hoursAtUnitSpeed": pace.hours(1),
                "reference": workload.reference,
                "speeds": {
                    gpu: [
                        one.low,
                        one.mid,
                        one.high,
                        one.series if one.basis == "measured" else None,
                    ]
                    for gpu, one in speeds.items()
                    if one
                },
            }
    return None
