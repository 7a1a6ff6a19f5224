"""What runs one model: its memory by format and context, and the advice for its usual jobs."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import get_args

from gpuvs.analysis.assessment import Assessment
from gpuvs.analysis.rankings.advice import Advice, advice_by_audience
from gpuvs.analysis.rankings.rank import advised
from gpuvs.analysis.sizing.engines import language_engine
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
_USERS = 16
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
    """For `local`, `long`, `serving` and `tuning`, as far as the model allows them."""
    on_one_card: tuple[Assessment, ...]
    """The `local` job on each of `desk_cards`."""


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
    recipes = [(plan, _need(plan)) for plan in _possible(catalogue, *by_recipe)]
    usual = usual_jobs(catalogue, model)
    return ModelGuide(
        model=model,
        contexts=contexts,
        formats=tuple(
            (plan, tuple(_need(plan, context=context) for context in contexts))
            for plan in _possible(catalogue, *by_format)
        ),
        recipes=tuple(sorted(recipes, key=lambda recipe: recipe[1].total_gib)),
        advice={
            name: advice_by_audience(survey, Work(plan), (audience,))[0]
            for name, (audience, plan) in usual.items()
        },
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
    served = Job(model.id, engine="vllm", context=context, batch=_USERS)
    # A model that was released quantised is served as it was released.
    quantised = catalogue.formats[model.native_format].bits_per_weight < 16
    options: dict[str, tuple[Audience, list[Job]]] = {
        "local": ("desk", [local]),
        "long": ("desk", [replace(local, context=LONG_CONTEXT)]),
        "serving": ("datacenter", [served] * quantised + [replace(served, weights="fp8")]),
        "tuning": (
            "datacenter",
            [Job(model.id, task="qlora", context=min(TRAINING_CONTEXT, context))],
        ),
    }
    return {
        name: (audience, plan)
        for name, (audience, jobs) in options.items()
        if (plan := next(_possible(catalogue, *jobs), None))
    }


def _possible(catalogue: Catalogue, *jobs: Job) -> Iterator[Plan]:
    for job in jobs:
        with suppress(GpuvsError):
            yield plan_for(catalogue, job)


def _need(plan: Plan, context: int | None = None) -> Need:
    job = replace(plan.job, context=context or plan.job.context)
    return language_engine(replace(plan, job=job)).need_alone()
