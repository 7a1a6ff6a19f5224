"""Each model's coefficients: all of the formulas that does not depend on the reader's numbers."""

from gpuvs.analysis.sizing import footprint
from gpuvs.analysis.sizing.engines import trainer, vllm
from gpuvs.analysis.sizing.engines.base import pass_bytes_per_token
from gpuvs.analysis.sizing.engines.diffusers import documented_gib
from gpuvs.analysis.speed.images import image_speed
from gpuvs.analysis.survey import Survey
from gpuvs.analysis.work import image_work
from gpuvs.catalogue.catalogue import Catalogue
from gpuvs.catalogue.plan import ImagePlan
from gpuvs.catalogue.records.image_model import ImageModel
from gpuvs.catalogue.records.job import ENGINES
from gpuvs.catalogue.records.model import Model
from gpuvs.catalogue.records.weight_format import WeightFormat
from gpuvs.catalogue.service import served_weights
from gpuvs.pages.browser.advisor.columns import limits_on, plan_of
from gpuvs.pages.jinja.formatting import mid_sentence


def weight_format(fmt: WeightFormat) -> dict[str, object]:
    return {
        "id": fmt.id,
        "name": fmt.name,
        "order": fmt.order,
        "bits": fmt.bits_per_weight,
        "outputBits": fmt.output_bits,
        "covers": fmt.covers,
        "groupSize": fmt.group_size or 0,
        "engines": {
            key: {"restBits": loading.rest_bits, "overhead": loading.overhead}
            for key, loading in fmt.engines.items()
        },
    }


def language_model(catalogue: Catalogue, model: Model) -> dict[str, object]:
    attention, splits = model.attention, vllm.TENSOR_PARALLEL_SIZES
    usual = {engine: plan_of(catalogue, model, engine=engine) for engine in ENGINES}
    return {
        "id": model.id,
        "name": model.name,
        "aliases": model.aliases,
        "size": model.total_params,
        "maxContext": model.max_context,
        "layers": model.layers,
        "hidden": model.hidden,
        "vocab": model.vocab,
        "params": model.params.model_dump(),
        "lookupParams": model.lookup_params,
        "activeParams": model.active_params,
        "expertShare": model.experts.per_token / model.experts.count if model.experts else 0,
        "nativeFormat": model.native_format,
        "nativeBits": dict(model.native_bits),
        "usualWeights": {engine: plan.job.weights for engine, plan in usual.items() if plan},
        "servedWeights": served_weights(catalogue, model),
        "repositories": dict(model.repositories),
        "kernels": model.kernels,
        "limits": {engine: limits_on(catalogue, model, engine) for engine in ENGINES},
        "window": attention.sliding.window if attention.sliding else 0,
        "recurrentLayers": attention.linear.layers if attention.linear else 0,
        "cacheTerms": {size: footprint.cache_terms(model, size) for size in splits},
        "readTerms": {size: footprint.read_terms(model, size) for size in splits},
        "attentionTerms": _attention_terms(model),
        "expandedValues": footprint.expanded_values_per_token(model),
        "passBytes": pass_bytes_per_token(model),
        "layerBytes": trainer.layer_bytes(model),
        "tensorParallelSizes": _tensor_parallel_sizes(catalogue, model),
        "training": _training(catalogue, model),
    }


def _attention_terms(model: Model) -> list[tuple[float, int | None]]:
    """`attention_flops`, in the shape of `read_terms`."""
    attention = model.attention
    sparse, sliding = attention.sparse, attention.sliding
    seen: list[tuple[float, int | None]] = [
        (model.full_layers - (sparse.layers if sparse else 0), None),
        *([(sparse.layers, sparse.top_k)] if sparse else []),
        *([(sliding.layers, sliding.window)] if sliding else []),
        *((g.layers / g.ratio, g.top_k and g.top_k * g.ratio) for g in attention.compressed),
    ]
    return [(4 * attention.heads * attention.head_dim * layers, reach) for layers, reach in seen]


def _tensor_parallel_sizes(catalogue: Catalogue, model: Model) -> dict[int, tuple[int, ...]]:
    """By the format's group size."""
    found = {}
    for fmt in catalogue.formats.values():
        group = fmt.group_size or 0
        if group not in found and (
            plan := plan_of(catalogue, model, engine="vllm", weights=fmt.id)
        ):
            found[group] = vllm.Vllm(plan).tensor_parallel_sizes
    return found


def _training(catalogue: Catalogue, model: Model) -> dict[str, tuple[float, ...]]:
    """The bytes of the optimiser's state, of the gradients, and of a token's activations."""
    return {
        f"{task}/{recipe.id}": (
            *trainer.Trainer(plan).state_bytes,
            trainer.activation_bytes_per_token(model, recipe),
        )
        for recipe in catalogue.recipes.values()
        for task in recipe.tasks
        if (plan := plan_of(catalogue, model, task=task, recipe=recipe.id))
    }


def image_model(survey: Survey, model: ImageModel) -> dict[str, object]:
    workload = image_work(survey.catalogue, ImagePlan(model, model.default_setup)).workload
    return {
        "id": model.id,
        "name": model.name,
        "aliases": model.aliases,
        "kind": model.kind,
        "size": model.peak_gib(model.setups[model.default_setup]),
        "defaultSetup": model.default_setup,
        "leastGib": model.least and documented_gib(model.least),
        "workload": workload and workload.id,
        "isReference": workload is not None and workload.image_model == model.id,
        "timed": model.timed or (workload and mid_sentence(workload.reference or "")),
        "setups": [
            {
                "id": key,
                "name": one.name,
                "weights": one.weights,
                "loadedGib": one.loaded_gib,
                "peakGib": model.peak_gib(one),
                "parts": one.parts
                and {"denoiserGib": one.parts.denoiser_gib, "totalGib": one.parts.total_gib},
                "scale": _scale(survey, ImagePlan(model, key)),
            }
            for key, one in model.setups.items()
        ],
        "lora": [
            {
                "id": key,
                "name": run.name,
                "weights": run.weights,
                "peakGib": documented_gib(run),
                "offloads": run.offloads,
                "ramGb": run.ram_gb,
            }
            for key, run in model.lora.items()
        ],
    }


def _scale(survey: Survey, plan: ImagePlan) -> float | None:
    """Its speed over its workload's, which is the same on every card."""
    catalogue, speeds = survey.catalogue.whole, survey.assessor.speeds
    work = image_work(catalogue, plan)
    for gpu in survey.catalogue.gpus.values():
        if work.workload and (usual := speeds.in_workload(work.workload, gpu)):
            own = image_speed(catalogue, speeds, work, gpu, None)
            return own.mid / usual.mid if own else None
    return None
