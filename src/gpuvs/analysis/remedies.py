"""The nearest "yes" to a "no". Every candidate is assessed, and offered only if it works."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace

from gpuvs.analysis.assessment import Assessment, Change, Remedy
from gpuvs.analysis.caveats import Caveat
from gpuvs.analysis.sizing.capacity import is_unified
from gpuvs.analysis.sizing.engines import engine_for
from gpuvs.analysis.sizing.footprint import weight_bytes
from gpuvs.analysis.sizing.host import RAM_SIZES_GB, Host
from gpuvs.analysis.sizing.setup import HOST_CARDS, Setup
from gpuvs.analysis.work import Work, job_work
from gpuvs.catalogue.catalogue import Catalogue
from gpuvs.catalogue.plan import ImagePlan, Plan
from gpuvs.catalogue.records.gpu import SIZE
from gpuvs.catalogue.records.image_model import ImageModel
from gpuvs.catalogue.records.job import ENGINES, LOAD_FIELDS, Job
from gpuvs.catalogue.records.model import Model
from gpuvs.errors import SettingError

#: Chosen: a shorter sequence than this is of little use, to run or to train.
SHORTEST_CONTEXT = 512
#: The methods that can stand in for each, the nearest first.
_LIGHTER_TASKS = {"full": ("full", "lora", "qlora"), "lora": ("lora", "qlora")}

Assess = Callable[[Work, Setup], Assessment]
_Candidate = tuple[Job, Setup]


def remedies(catalogue: Catalogue, assess: Assess, found: Assessment) -> tuple[Remedy, ...]:
    """At most one for each kind of change, the smallest kind first."""
    plan = found.work.plan
    # No change to a job gives a card the feature that its workload needs.
    if plan is None or found.lacks:
        return ()
    search = _Search(catalogue, assess, found, plan.job, found.setup)
    jobs = search.image_jobs(plan) if isinstance(plan, ImagePlan) else search.language_jobs(plan)
    options: dict[Change, Iterable[_Candidate]] = {
        **jobs,
        "memory": search.larger_sizes(),
        "count": search.more_cards(),
        "model": search.smaller_models(plan.model),
    }
    nearest = (search.first(change, candidates) for change, candidates in options.items())
    return tuple(filter(None, nearest))


@dataclass(frozen=True)
class _Search:
    """Each method gives the candidates of one kind of change, the nearest first."""

    catalogue: Catalogue
    assess: Assess
    found: Assessment
    job: Job
    setup: Setup

    def first(self, change: Change, candidates: Iterable[_Candidate]) -> Remedy | None:
        for job, setup in candidates:
            result = self._assess(job, setup)
            if result and result.work.plan and self._works(result):
                return Remedy(change, result.work.plan.job, result)
        return None

    def _works(self, result: Assessment) -> bool:
        """A job that lacked only memory is not sent to software that works in part."""
        worse = self.found.support == "supported" and Caveat.PARTIAL_SUPPORT in result.caveats
        return not (result.obstacle or result.support == "unknown" or worse)

    def image_jobs(self, plan: ImagePlan) -> dict[Change, Iterable[_Candidate]]:
        def size_gib(name: str) -> float:
            memory = engine_for(replace(plan, setup=name)).place(Setup(self.setup.gpu))[1]
            return memory.total_gib + memory.host_gib

        names = sorted(plan.choices, key=size_gib, reverse=True)
        return {
            "recipe": ((replace(self.job, recipe=name), self.setup) for name in names),
            "offload": self._with_ram(self.job) if self.setup.host else (),
        }

    def language_jobs(self, plan: Plan) -> dict[Change, Iterable[_Candidate]]:
        job, found = self.job, self.found
        longest, users = found.longest_context or 0, found.most_users or 0
        # The power of two below, which leaves some room and is what people type.
        contexts = [2 ** (longest.bit_length() - 1)] if longest >= SHORTEST_CONTEXT else []
        jobs: dict[Change, Iterable[Job]] = {
            "cache": (replace(job, kv_cache=name) for name in plan.engine.kv_caches),
            "context": (replace(job, context=n) for n in contexts if n < job.context),
            "batch": [replace(job, batch=users)] if 0 < users < job.batch else [],
            "weights": self._formats(plan),
            "recipe": self._recipes() if plan.recipe else (),
        }
        return {
            **{change: ((each, self.setup) for each in jobs[change]) for change in jobs},
            "offload": self._with_ram(replace(job, gpu_layers=None, cpu_moe_layers=None)),
            "engine": () if plan.recipe else self._engines(),
        }

    def larger_sizes(self) -> Iterator[_Candidate]:
        gpu = self.setup.gpu
        for size in gpu.memory_options:
            if size > gpu.numbers[SIZE]:
                yield self.job, replace(self.setup, gpu=gpu.with_memory(size))

    def more_cards(self) -> Iterator[_Candidate]:
        for count in range(self.setup.count + 1, max(HOST_CARDS, 4 * self.setup.count) + 1):
            yield self.job, replace(self.setup, count=count)

    def smaller_models(self, model: Model | ImageModel) -> Iterator[_Candidate]:
        """Of its family: those of its own generation first, and then the largest."""
        every = self.catalogue.models if isinstance(model, Model) else self.catalogue.image_models
        smaller = [
            other
            for other in every.values()
            if _family(other) == _family(model) and _size(other) < _size(model)
        ]

        def distance(other: Model | ImageModel) -> tuple[bool, float]:
            return other.id.split("-")[0] != model.id.split("-")[0], -_size(other)

        for other in sorted(smaller, key=distance):
            recipe = self.job.recipe if isinstance(other, Model) else None
            yield replace(self.job, model=other.id, recipe=recipe), self.setup

    def _formats(self, plan: Plan) -> Iterator[Job]:
        """The largest first, as it keeps the most of the model's quality."""
        engine = plan.engine.id
        loaded = (fmt for fmt in self.catalogue.formats.values() if engine in fmt.engines)
        sizes = {fmt.id: weight_bytes(plan.model, fmt, engine) for fmt in loaded}
        own = sizes[plan.format.id]
        for name in sorted(sizes, key=lambda name: (sizes[name] > own, abs(sizes[name] - own))):
            yield replace(self.job, weights=name)

    def _recipes(self) -> Iterator[Job]:
        for task in _LIGHTER_TASKS.get(self.job.task, (self.job.task,)):
            weights = self.job.weights if task == self.job.task else None
            for name in self.catalogue.recipes:
                yield replace(self.job, task=task, weights=weights, recipe=name)

    def _engines(self) -> Iterator[_Candidate]:
        """With the same weights, then with its usual ones, then with offloading as well."""
        job = self.job
        load = {field: getattr(job, field) for field in LOAD_FIELDS}
        plain = Job(job.model, context=job.context, batch=job.batch, **load)
        others = (each for each in ENGINES.values() if each.serves and each.id != job.engine)
        served = [replace(plain, engine=each.id) for each in others]
        yield from ((replace(each, weights=job.weights), self.setup) for each in served)
        yield from ((each, self.setup) for each in served)
        for each in served:
            yield from self._with_ram(each)

    def _with_ram(self, job: Job) -> Iterator[_Candidate]:
        """With the host's own RAM if that will do, or else with the least that will."""
        own = self.setup.host
        bandwidth = own.ram_bandwidth_gb_s if own else None
        ample = replace(self.setup, host=Host(RAM_SIZES_GB[-1], bandwidth))
        trial = None if is_unified(self.setup.gpu) else self._assess(job, ample)
        if trial and not trial.obstacle:
            ram_gb = max(trial.ram_gb or RAM_SIZES_GB[0], own.ram_gb if own else 0)
            yield job, replace(ample, host=Host(ram_gb, bandwidth))

    def _assess(self, job: Job, setup: Setup) -> Assessment | None:
        """`None` if there is no such job, or no way to divide it among these cards."""
        with suppress(SettingError):
            work = job_work(self.catalogue, job)
            if work.plan and engine_for(work.plan).layout(setup):
                return self.assess(work, setup)
        return None


def _family(model: Model | ImageModel) -> str:
    return re.split(r"[^a-z]", model.id)[0]


def _size(model: Model | ImageModel) -> float:
    if isinstance(model, Model):
        return model.total_params
    return model.peak_gib(model.setups[model.default_setup])
