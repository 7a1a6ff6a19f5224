"""Software support, as columns that give each card's place in a table of distinct answers."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from gpuvs.analysis.sizing.engines.transformers import leaves_experts_unquantised
from gpuvs.analysis.sizing.engines.vllm import Vllm
from gpuvs.analysis.sizing.support import Support
from gpuvs.analysis.speed.demand import acceleration
from gpuvs.analysis.survey import Survey
from gpuvs.catalogue.catalogue import Catalogue
from gpuvs.catalogue.plan import TRAINED_FORMATS, TRAINER, Plan, plan_for
from gpuvs.catalogue.records.attention import Attention
from gpuvs.catalogue.records.gpu import Gpu
from gpuvs.catalogue.records.job import ENGINES, KV_BYTES_PER_VALUE, Job
from gpuvs.catalogue.records.model import Model
from gpuvs.errors import GpuvsError

_DRIVER = "nvidia-driver"
_SUPPORT = ("status", "software", "feature", "lastVersion", "note", "accelerated")
_ON_CARD = ("support", "acceleration", "dtype")


class SupportColumns:
    """A job's support is the weakest of its way's and that of each feature of its model's design.

    A way is a task, an engine, a format and a recipe, under an engine's limits on some models.
    """

    def __init__(self, survey: Survey) -> None:
        self._catalogue, self._table = survey.catalogue, survey.assessor.support
        self._gpus = survey.catalogue.gpus.values()
        self._supports: dict[tuple[object, ...], int] = {}
        self._on_cards: dict[tuple[object, ...], int] = {}
        self._plans = dict(_ways(survey.catalogue))

    def ways(self) -> dict[str, object]:
        return {
            key: {
                "software": _software(plan),
                "skipsExperts": leaves_experts_unquantised(plan),
                "cards": [self._on_card(plan, gpu) for gpu in self._gpus],
            }
            for key, plan in self._plans.items()
        }

    def features(self) -> dict[str, dict[str, list[int]]]:
        """By software: the kernels, the quantised caches, and any rule on the two together."""
        kernels = sorted({kernel for m in self._catalogue.models.values() for kernel in m.kernels})
        caches = [f"{name}-cache" for name in KV_BYTES_PER_VALUE if name != Job.kv_cache]
        together = [f"{kernel}-{cache}" for kernel in kernels for cache in caches]
        found = {}
        for key in dict.fromkeys(map(_software, self._plans.values())):
            ruled = filter(self._catalogue.whole.software[key].feature, together)
            found[key] = {
                feature: [self.place(self._table.of(key, gpu, feature)) for gpu in self._gpus]
                for feature in (*kernels, *caches, *ruled)
            }
        return found

    def of_card(self, gpu: Gpu) -> dict[str, int | None]:
        driver = self._catalogue.whole.software.get(_DRIVER)
        driven = driver is not None and driver.applies_to(gpu)
        return {
            "forImages": self.place(self._table.for_images(gpu)),
            "driver": self.place(self._table.of(_DRIVER, gpu)) if driven else None,
        }

    def place(self, found: Support) -> int:
        note = None if found.status == "supported" else found.note
        where = found.status, found.software.name, found.feature, found.last_version
        return self._supports.setdefault((*where, note, found.accelerated), len(self._supports))

    def tables(self) -> dict[str, object]:
        """Those that the columns made so far refer to."""
        return {
            "supports": [dict(zip(_SUPPORT, each, strict=True)) for each in self._supports],
            "onCards": [dict(zip(_ON_CARD, each, strict=True)) for each in self._on_cards],
        }

    def _on_card(self, plan: Plan, gpu: Gpu) -> int:
        dtype = Vllm(plan).dtype(gpu) if plan.engine.id == "vllm" else None
        answer = self.place(self._table.for_job(plan, gpu)), acceleration(plan, gpu), dtype
        return self._on_cards.setdefault(answer, len(self._on_cards))


def plan_of(catalogue: Catalogue, model: Model, **choices: Any) -> Plan | None:
    """`None` where the model cannot be run so. What is left open takes its usual value."""
    try:
        return plan_for(catalogue, Job(model.id, context=1, **choices))
    except GpuvsError:
        return None


def limits_on(catalogue: Catalogue, model: Model, engine: str) -> list[str]:
    software = catalogue.whole.software[ENGINES[engine].software]
    return [name for name in software.model_limits if software.limit_on(model.model_type, name)]


def _software(plan: Plan) -> str:
    """Whose kernels run the model."""
    return (plan.recipe and plan.recipe.software) or plan.engine.software


def _ways(catalogue: Catalogue) -> Iterator[tuple[str, Plan]]:
    """Each with a plan whose model needs no kernels of its own."""
    # A model with experts allows every format, so it stands for the others where there is one.
    models = sorted(catalogue.models.values(), key=lambda model: model.experts is not None)
    for engine in ENGINES:
        for limits, model in {tuple(limits_on(catalogue, m, engine)): m for m in models}.items():
            plain = model.model_copy(
                update={"attention": Attention(heads=1, kv_heads=1, head_dim=1)}
            )
            for task, weights, recipe in _choices(catalogue, engine):
                choices = {"task": task, "engine": engine, "weights": weights, "recipe": recipe}
                if plan := plan_of(catalogue, model, **choices):
                    key = "/".join((task, engine, weights, recipe or "", *limits))
                    yield key, replace(plan, model=plain)


def _choices(catalogue: Catalogue, engine: str) -> Iterator[tuple[str, str, str | None]]:
    yield from ((Job.task, weights, None) for weights in catalogue.formats)
    for recipe in catalogue.recipes.values() if engine == TRAINER else ():
        for task in recipe.tasks:
            yield from ((task, weights, recipe.id) for weights in TRAINED_FORMATS[task])
