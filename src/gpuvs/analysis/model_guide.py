"""What runs one model: its memory by format and context, and the GPUs ranked for three jobs."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from gpuvs.analysis.ranking import Ranking
from gpuvs.analysis.sizing import Need, memory_needed
from gpuvs.analysis.sizing.constants import HOST_CARDS
from gpuvs.analysis.standing import Standing, standing
from gpuvs.analysis.survey import Survey
from gpuvs.catalogue.catalogue import Catalogue
from gpuvs.catalogue.plan import resolve
from gpuvs.catalogue.records.gpu import BANDWIDTH, TENSOR
from gpuvs.catalogue.records.job import Job
from gpuvs.catalogue.records.model import Model
from gpuvs.catalogue.records.workload import Pace, Workload
from gpuvs.errors import GpuvsError

#: The context of the "what do I need" answer, which is the length that people ask about.
LONG_CONTEXT = 32_768

_CONTEXTS = (4096, LONG_CONTEXT, 131_072)
_USERS = 16
_TOKENS = Pace(unit="tokens", work=1e6, work_label="million tokens")


@dataclass(frozen=True)
class FormatRow:
    job: Job
    needs: tuple[Need, ...]
    """One for each of the guide's contexts."""


@dataclass(frozen=True)
class ModelGuide:
    model: Model
    contexts: tuple[int, ...]
    formats: tuple[FormatRow, ...]
    recipes: tuple[tuple[Job, Need], ...]
    rankings: Mapping[str, Ranking]
    """For `local`, `long`, `serving` and `tuning`, as far as the model allows them."""
    standings: Mapping[str, Mapping[str, Standing]]
    """By the same keys, then by GPU id."""
    needs: Mapping[str, Need]
    """By the same keys: what the job needs on one device."""


def model_guide(survey: Survey, model: Model) -> ModelGuide:
    catalogue = survey.catalogue
    contexts = tuple(sorted({min(context, model.max_context) for context in _CONTEXTS}))
    shortest = contexts[0]
    by_format = (Job(model.id, weights=name, context=shortest) for name in catalogue.formats)
    by_recipe = (
        Job(model.id, task=task, recipe=recipe.id, context=min(2048, shortest))
        for recipe in catalogue.recipes.values()
        for task in recipe.tasks
    )
    recipes = [(job, memory_needed(catalogue, job)) for job in _possible(catalogue, *by_recipe)]
    workloads = _workloads(catalogue, model, shortest)
    standings = {
        name: {
            p.gpu.id: standing(catalogue, workload, p.gpu, p.prices, survey.thresholds)
            for p in survey.profiles
        }
        for name, workload in workloads.items()
    }
    return ModelGuide(
        model=model,
        contexts=contexts,
        formats=tuple(
            FormatRow(
                job, tuple(memory_needed(catalogue, replace(job, context=n)) for n in contexts)
            )
            for job in _possible(catalogue, *by_format)
        ),
        recipes=tuple(sorted(recipes, key=lambda recipe: recipe[1].total_gib)),
        rankings={
            name: Ranking(survey, workload, list(standings[name].values()))
            for name, workload in workloads.items()
        },
        standings=standings,
        needs={name: memory_needed(catalogue, w.job) for name, w in workloads.items() if w.job},
    )


def _possible(catalogue: Catalogue, *jobs: Job) -> list[Job]:
    """Those that the model can be run as, with their defaults filled in."""
    possible = []
    for job in jobs:
        try:
            possible.append(resolve(catalogue, job))
        except GpuvsError:
            continue
    return possible


def _workloads(catalogue: Catalogue, model: Model, context: int) -> dict[str, Workload]:
    """Each job as a workload, so that the rules of every other ranking apply."""

    def forms(job: Job, usual: str) -> list[Job]:
        # A model that was released quantised is run as it was released.
        native = catalogue.formats[model.native_format].bits_per_weight < 16
        names = (model.native_format, usual) if native else (usual,)
        return [replace(job, weights=name) for name in names]

    local = Job(model.id, engine="llama.cpp", context=context)
    candidates = {
        "local": forms(local, "q4_k_m"),
        "long": forms(replace(local, context=LONG_CONTEXT), "q4_k_m"),
        "serving": forms(Job(model.id, engine="vllm", context=context, batch=_USERS), "fp8"),
        "tuning": [Job(model.id, task="qlora", context=min(2048, context))],
    }
    return {
        name: Workload.model_construct(
            id=f"{model.id}/{name}",
            name=model.name,
            phrase=model.name,
            summary="",
            verify="",
            job=jobs[0],
            needs=("bf16",) if name == "tuning" else (),
            max_cards=HOST_CARDS,
            limits=(TENSOR, BANDWIDTH) if name == "tuning" else (BANDWIDTH, TENSOR),
            pace=_TOKENS if name != "tuning" else None,
        )
        for name, options in candidates.items()
        if (jobs := _possible(catalogue, *options))
    }
