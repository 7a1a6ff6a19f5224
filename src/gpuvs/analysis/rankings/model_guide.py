"""What runs one model: its memory by format and context, and the advice for its usual jobs."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from math import floor
from typing import get_args

from gpuvs.analysis.assessment import Assessment
from gpuvs.analysis.rankings.advice import Advice, advice_by_audience
from gpuvs.analysis.rankings.rank import advised
from gpuvs.analysis.sizing.engines import language_engine
from gpuvs.analysis.sizing.engines.transformers import leaves_experts_unquantised
from gpuvs.analysis.sizing.memory import Need
from gpuvs.analysis.sizing.setup import Setup
from gpuvs.analysis.survey import Survey
from gpuvs.analysis.work import Work, image_work
from gpuvs.catalogue.catalogue import Catalogue
from gpuvs.catalogue.plan import TRAINING_CONTEXT, ImagePlan, Plan, plan_for
from gpuvs.catalogue.records.gpu import BANDWIDTH, SIZE, Audience, Gpu
from gpuvs.catalogue.records.image_model import ImageModel
from gpuvs.catalogue.records.job import Job
from gpuvs.catalogue.records.model import Model
from gpuvs.errors import GpuvsError

#: The context of the "what do I need" answer, which is the length that people ask about.
LONG_CONTEXT = 32_768

_CONTEXTS = (4096, LONG_CONTEXT, 131_072)
#: The light load is a team that sends long requests, and the heavy one a busy chat service.
_LIGHT_USERS = 16
_HEAVY = Job("", batch=200, input_tokens=1000, output_tokens=300, min_tokens_per_s=30, max_ttft_s=2)
#: The rows of a ranking that a page prints.
_LISTED = 10
#: The sizes of card that most readers own.
_DESK_SIZES_GB = (8, 12, 16, 24, 32)


@dataclass(frozen=True)
class ModelGuide:
    model: Model
    contexts: tuple[int, ...]
    formats: tuple[tuple[Plan, tuple[Need, ...]], ...]
    """For each format, one user's need at each of the contexts."""
    recipes: tuple[tuple[Plan, Need], ...]
    advice: Mapping[str, Advice]
    """For `local`, `long`, `serving`, `heavy` and `tuning`, as far as the model allows them."""
    on_one_card: tuple[Assessment, ...]
    """The `local` job on each of `desk_cards`."""
    at_default_share: Assessment | None
    """The first set-up for `serving` that needs fewer cards where vLLM takes its usual share."""
    quantising_recipe: tuple[Plan, Need] | None
    """One that quantises the experts, where the `tuning` job leaves them at 16 bits."""


@dataclass(frozen=True)
class ImageGuide:
    advice: list[Advice]
    """For the default set-up."""
    on_one_card: Mapping[Gpu, Mapping[str, Assessment]]
    """Each set-up on each of `desk_cards`."""
    usual_on_one_card: list[Assessment]


def model_guide(survey: Survey, model: Model) -> ModelGuide:
    catalogue = survey.catalogue
    contexts = tuple(sorted({min(context, model.max_context) for context in _CONTEXTS}))
    by_format = (Job(model.id, weights=name, context=contexts[0]) for name in catalogue.formats)
    by_recipe = (
        Job(model.id, task=task, recipe=recipe.id, context=min(TRAINING_CONTEXT, contexts[0]))
        for recipe in catalogue.recipes.values()
        for task in recipe.tasks
    )
    recipes = [
        (plan, language_engine(plan).need_alone()) for plan in _possible(catalogue, *by_recipe)
    ]
    usual = usual_jobs(catalogue, model)
    advice = {
        name: advice_by_audience(survey, Work(plan), (audience,))[0]
        for name, (audience, plan) in usual.items()
    }
    quantising = (
        each
        for each in recipes
        if each[0].job.task == "qlora" and not leaves_experts_unquantised(each[0])
    )
    skips_experts = "tuning" in usual and leaves_experts_unquantised(usual["tuning"][1])
    return ModelGuide(
        model=model,
        contexts=contexts,
        formats=tuple(
            (plan, tuple(map(language_engine(plan).need_alone, contexts)))
            for plan in _possible(catalogue, *by_format)
        ),
        recipes=tuple(sorted(recipes, key=lambda recipe: recipe[1].total_gib)),
        advice=advice,
        at_default_share=_at_default_share(survey, advice["serving"])
        if "serving" in advice
        else None,
        quantising_recipe=next(quantising, None) if skips_experts else None,
        on_one_card=tuple(
            survey.assessor.assess(Work(usual["local"][1]), Setup(gpu))
            for gpu in desk_cards(survey)
            if "local" in usual
        ),
    )


def image_guide(survey: Survey, model: ImageModel) -> ImageGuide:
    works = {name: image_work(survey.catalogue, ImagePlan(model, name)) for name in model.setups}
    on_one_card = {
        gpu: {name: survey.assessor.assess(work, Setup(gpu)) for name, work in works.items()}
        for gpu in desk_cards(survey)
    }
    return ImageGuide(
        advice_by_audience(survey, works[model.default_setup], get_args(Audience)),
        on_one_card,
        [found[model.default_setup] for found in on_one_card.values()],
    )


def desk_cards(survey: Survey) -> list[Gpu]:
    """Of each usual size, the supported gaming card with the middle bandwidth."""
    support = survey.assessor.support
    cards = [
        gpu
        for gpu in sorted(advised(survey, "desk"), key=lambda gpu: (gpu.numbers[BANDWIDTH], gpu.id))
        if gpu.segment == "consumer" and support.for_images(gpu).status == "supported"
    ]
    by_size = ([gpu for gpu in cards if gpu.numbers[SIZE] == size] for size in _DESK_SIZES_GB)
    return [alike[len(alike) // 2] for alike in by_size if alike]


def usual_jobs(catalogue: Catalogue, model: Model) -> dict[str, tuple[Audience, Plan]]:
    """The jobs that people ask about, each with the audience that asks."""
    context = min(_CONTEXTS[0], model.max_context)
    local = Job(model.id, engine="llama.cpp", context=context)
    answer = context // 4
    light = Job(model.id, batch=_LIGHT_USERS, input_tokens=context - answer, output_tokens=answer)
    tuning = Job(model.id, task="qlora", context=min(TRAINING_CONTEXT, context))
    jobs: dict[str, tuple[Audience, Job]] = {
        "local": ("desk", local),
        "long": ("desk", replace(local, context=LONG_CONTEXT)),
        "serving": ("datacenter", light),
        "heavy": ("datacenter", replace(_HEAVY, model=model.id)),
        "tuning": ("datacenter", tuning),
    }
    return {
        name: (audience, plan)
        for name, (audience, job) in jobs.items()
        for plan in _possible(catalogue, job)
    }


def _at_default_share(survey: Survey, advice: Advice) -> Assessment | None:
    assessor, plan = survey.assessor, advice.work.service
    assert plan, "it is the advice for a load"
    for row in advice.rankings["value"][:_LISTED]:
        # Down to a hundredth, which is how the command states it.
        share = floor(100 * language_engine(plan).default_share(row.gpu) + 1e-9) / 100
        work = Work(replace(plan, job=replace(plan.job, utilization=share)))
        found = assessor.smallest(work, row.gpu)
        if found.count < assessor.smallest(advice.work, row.gpu).count:
            return found
    return None


def _possible(catalogue: Catalogue, *jobs: Job) -> Iterator[Plan]:
    for job in jobs:
        with suppress(GpuvsError):
            yield plan_for(catalogue, job)
