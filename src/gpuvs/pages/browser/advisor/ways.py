"""The ways to run a job. Python's own checks say which a model allows."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from gpuvs.catalogue.catalogue import Catalogue
from gpuvs.catalogue.plan import TRAINED_FORMATS, TRAINER, Plan, plan_for
from gpuvs.catalogue.records.job import Job
from gpuvs.catalogue.records.model import Model
from gpuvs.errors import GpuvsError


class Way(NamedTuple):
    """The part of a job that software support depends on."""

    task: str
    engine: str
    weights: str
    recipe: str | None


def possible_plans(catalogue: Catalogue, model: Model) -> dict[Way, Plan]:
    plans = {way: plan_of(catalogue, model, **way._asdict()) for way in _ways(catalogue)}
    return {way: plan for way, plan in plans.items() if plan}


def plan_of(catalogue: Catalogue, model: Model, **choices: Any) -> Plan | None:
    """`None` where the model cannot be run so. What is left open takes its usual value."""
    try:
        job = Job(model.id, context=1, batch=1, utilization=Job.utilization, **choices)
        return plan_for(catalogue, job)
    except GpuvsError:
        return None


def _ways(catalogue: Catalogue) -> Iterator[Way]:
    for fmt in sorted(catalogue.formats.values(), key=lambda fmt: fmt.order):
        for engine in fmt.engines:
            yield Way("inference", engine, fmt.id, None)
    for task, formats in TRAINED_FORMATS.items():
        recipes = [recipe.id for recipe in catalogue.recipes.values() if task in recipe.tasks]
        # The usual recipe comes first, as the usual format does.
        for recipe in sorted(recipes, key=task.__ne__):
            for weights in formats:
                yield Way(task, TRAINER, weights, recipe)
