"""Each model's coefficients: all of the formulas that does not depend on the reader's numbers."""

from collections.abc import Mapping

from gpuvs.analysis.sizing import constants, training
from gpuvs.analysis.sizing.footprint import cache_terms, expanded_values_per_token, text_bytes
from gpuvs.analysis.sizing.inference import loaded_bytes, pass_bytes_per_token
from gpuvs.analysis.sizing.layout import tensor_parallel_sizes
from gpuvs.analysis.speed.demand import attention_flops, forward_flops, link_bytes_per_token
from gpuvs.catalogue.catalogue import Catalogue
from gpuvs.catalogue.plan import Plan
from gpuvs.catalogue.records.job import ENGINES
from gpuvs.catalogue.records.model import ImageModel, Model
from gpuvs.pages.browser.advisor.ways import Way, plan_of
from gpuvs.pages.contents import Contents


def language_model(
    catalogue: Catalogue, model: Model, plans: Mapping[Way, Plan]
) -> dict[str, object]:
    sliding, experts = model.attention.sliding, model.experts
    usual = {engine: plan_of(catalogue, model, engine=engine) for engine in ENGINES}
    loads = {f"{way.engine}/{way.weights}": plan for way, plan in plans.items()}
    return {
        "id": model.id,
        "name": model.name,
        "aliases": model.aliases,
        "maxContext": model.max_context,
        "nativeFormat": model.native_format,
        "usualWeights": {engine: plan.job.weights for engine, plan in usual.items() if plan},
        "layers": model.layers,
        "fullLayers": model.full_layers,
        "slidingLayers": sliding.layers if sliding else 0,
        "window": sliding.window if sliding else 0,
        "vocab": model.vocab,
        "activeParams": model.active_params,
        "idleExpertShare": 1 - experts.per_token / experts.count if experts else None,
        "cache": {
            size: _short(*cache_terms(model, size)) for size in constants.VLLM_TENSOR_PARALLEL_SIZES
        },
        "expandedValues": expanded_values_per_token(model),
        "passBytes": pass_bytes_per_token(model),
        "gatheredBytes": constants.GATHERED_LAYERS * training.layer_bytes(model),
        "matrixFlops": forward_flops(model, 0)[0],
        "attentionFlops": attention_flops(model),
        "linkBytes": link_bytes_per_token(model),
        "loads": {key: _load(plan) for key, plan in loads.items()},
        "training": {
            f"{way.task}/{way.recipe}": _short(
                training.activation_bytes_per_token(model, plan.recipe),
                *training.state_bytes(plan, plan.recipe),
            )
            for way, plan in plans.items()
            if plan.recipe
        },
    }


def image_model(site: Contents, model: ImageModel) -> dict[str, object]:
    return {
        "id": model.id,
        "name": model.name,
        "aliases": model.aliases,
        "usualSetup": model.default_setup,
        "setups": [
            {"id": key, "name": one.name, "peakGib": one.peak_gib, "weightsGib": one.weights_gib}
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


def _load(plan: Plan) -> list[object]:
    _, shared, experts = text_bytes(plan.model, plan.format, plan.engine.id)
    splits = tensor_parallel_sizes(plan) if plan.engine.id == "vllm" else ()
    return [*_short(loaded_bytes(plan), shared, experts), splits]


def _short(*values: float) -> list[float]:
    """Most are whole numbers, and JSON would write each with a needless ".0"."""
    return [int(value) if value == int(value) else value for value in values]
