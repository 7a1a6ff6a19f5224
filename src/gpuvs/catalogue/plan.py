"""Checks a job against the catalogue and fills in what it leaves open."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from numbers import Integral, Real
from types import UnionType

from gpuvs.catalogue.catalogue import Catalogue
from gpuvs.catalogue.records.image_model import ImageModel, ImageSetup, LoraRun, Parts
from gpuvs.catalogue.records.job import ENGINES, KV_BYTES_PER_VALUE, TASKS, EngineRelease, Job
from gpuvs.catalogue.records.model import Model
from gpuvs.catalogue.records.recipe import Recipe
from gpuvs.catalogue.records.software import Software
from gpuvs.catalogue.records.weight_format import WeightFormat
from gpuvs.catalogue.service import check_targets, request_lengths, served_weights
from gpuvs.errors import GpuvsError, SettingError, suggest

#: Far above any real batch or cluster; it keeps the arithmetic finite.
MAX_COUNT = 1_000_000

#: The usual length of a sequence in training, where `Job.context` is that of inference.
TRAINING_CONTEXT = 2048

TRAINER = "transformers"
TRAINED_FORMATS = {"lora": ("bf16", "fp16"), "qlora": ("nf4",), "full": ("bf16", "fp16")}
#: A job's fields that hold names, and the types that each may have.
_TEXT_FIELDS: dict[str, type | UnionType] = {
    **dict.fromkeys(("model", "task", "kv_cache"), str),
    **dict.fromkeys(("engine", "weights", "recipe"), str | None),
}
#: For the engines in which people seldom run a model as it was released.
_USUAL_WEIGHTS: dict[str | None, str] = {"llama.cpp": "q4_k_m", "mlx": "mlx4"}
#: The only engine that can keep layers in RAM.
_OFFLOADER = "llama.cpp"
#: The usual engine for many users.
_SERVER = "vllm"
_SPELLINGS = {"llama-cpp": "llama.cpp", "llamacpp": "llama.cpp", "f16": "fp16"}


@dataclass(frozen=True)
class Plan:
    """A job that has been checked, with nothing left open and the records that it names."""

    job: Job
    model: Model
    engine: EngineRelease
    software: Software
    """The engine's record."""
    format: WeightFormat
    recipe: Recipe | None
    """Set for training, and only then."""

    @property
    def release(self) -> str:
        """Of the engine, or of the trainer that the recipe puts on top of it."""
        return (self.recipe.release if self.recipe else None) or self.engine.release

    def with_users(self, users: int) -> "Plan":
        return (
            self if users == self.job.batch else replace(self, job=replace(self.job, batch=users))
        )

    @property
    def split(self) -> tuple[int, int] | None:
        """The whole layers, and the layers' experts, that the job keeps in RAM, if it says."""
        job, layers = self.job, self.model.layers
        if not _split(job):
            return None
        whole = 0 if job.gpu_layers is None else max(0, layers + 1 - job.gpu_layers)
        return whole, min(job.cpu_moe_layers or 0, layers)

    def __hash__(self) -> int:
        return hash(self.job)


@dataclass(frozen=True)
class ImagePlan:
    """An image or video model in one of its set-ups, or in one of its LoRA runs."""

    model: ImageModel
    setup: str
    trains: bool = False

    @property
    def job(self) -> Job:
        return Job(self.model.id, "lora" if self.trains else "inference", recipe=self.setup)

    @property
    def choices(self) -> Mapping[str, ImageSetup | LoraRun]:
        return self.model.lora if self.trains else self.model.setups

    @property
    def chosen(self) -> ImageSetup | LoraRun:
        return self.choices[self.setup]

    @property
    def parts(self) -> Parts | None:
        return None if self.trains else self.model.setups[self.setup].parts


def image_plan(model: ImageModel, setup: str | None) -> ImagePlan:
    return _image_plan(model, Job(model.id, recipe=setup))


def any_plan(catalogue: Catalogue, job: Job) -> Plan | ImagePlan:
    """For a job that may name a model of any kind."""
    _check_types(job)
    model = catalogue.whole.find_model(job.model)
    return _image_plan(model, job) if isinstance(model, ImageModel) else _plan(catalogue.whole, job)


def resolve(catalogue: Catalogue, job: Job) -> Job:
    """The job with ids for names and nothing left open. Raises `GpuvsError` if it is impossible."""
    return plan_for(catalogue, job).job


def plan_for(catalogue: Catalogue, job: Job) -> Plan:
    """`resolve`, with the records looked up."""
    _check_types(job)
    return _plan(catalogue.whole, job)


def _check_types(job: Job) -> None:
    if not isinstance(job, Job):
        raise GpuvsError(f"found {job!r:.60} for a job; give gpuvs.Job(model=...)")
    for field, kinds in _TEXT_FIELDS.items():
        if not isinstance(value := getattr(job, field), kinds):
            raise SettingError(field, f"found {value!r:.60}; give a name, as text")
    for field in ("input_tokens", "output_tokens"):
        if (tokens := getattr(job, field)) is not None:
            check_count(field, tokens, limit=10**7)
    check_targets(job)
    check_count("context", job.context, limit=10**8)
    check_count("batch", job.batch)
    share: object = job.utilization
    if isinstance(share, bool) or not isinstance(share, (float, Real)) or not 0 < float(share) <= 1:
        message = f"found {share!r:.60}; give a share above 0 and up to 1, such as 0.9"
        raise SettingError("utilization", message)
    for field, layers in _split(job).items():
        check_count(field, layers, least=0)


def _split(job: Job) -> dict[str, int]:
    """The fields that place layers, where they are set."""
    fields = {"gpu_layers": job.gpu_layers, "cpu_moe_layers": job.cpu_moe_layers}
    return {field: layers for field, layers in fields.items() if layers is not None}


def check_count(field: str, value: object, limit: int = MAX_COUNT, least: int = 1) -> None:
    """Require a whole number in this range."""
    if isinstance(value, bool) or not isinstance(value, (int, Integral)):
        raise SettingError(field, f"found {value!r:.60}; give a whole number")
    if not least <= int(value) <= limit:
        raise SettingError(field, f"out of range; give a whole number from {least} to {limit:,}")


def _image_plan(model: ImageModel, job: Job) -> ImagePlan:
    usual = Job(job.model, job.task, weights=job.weights, recipe=job.recipe)
    for field, value in vars(job).items():
        if value != getattr(usual, field):
            remedy = f"leave it out, and choose a recipe among {', '.join(model.setups)}"
            raise SettingError(field, f"{model.name} has no such setting; {remedy}")
    trains = _choice("task", job.task, ("inference", "lora")) == "lora"
    if trains and not model.lora:
        raise SettingError("task", f"no trainer's memory is on record for {model.name}")
    plan = ImagePlan(model, next(iter(model.lora)) if trains else model.default_setup, trains)
    choices = plan.choices
    if job.recipe is not None:
        plan = replace(plan, setup=_choice("recipe", job.recipe, choices))
        choices = {plan.setup: plan.chosen}
    if job.weights is not None:
        named = [(name, key) for key, each in choices.items() for name in each.weights or (key,)]
        weights = _choice("weights", job.weights, dict(named))
        plan = replace(plan, setup=next(key for name, key in named if name == weights))
    return plan


def _check_context(model: Model, job: Job) -> None:
    if job.context > model.max_context:
        limit = f"{model.name}'s limit of {model.max_context} tokens"
        if job.input_tokens and job.output_tokens and not job.states_context:
            message = f"a request of {job.context} is past {limit}; shorten its input or output"
            raise SettingError("input_tokens", message)
        raise SettingError("context", f"{job.context} is past {limit}; give that or less")


def _plan(catalogue: Catalogue, job: Job) -> Plan:
    model = catalogue.find_model(job.model)
    if not isinstance(model, Model):
        remedy = "this job takes a language model"
        raise SettingError("model", f"{model.name} is an image model, and {remedy}")
    _check_context(model, job)
    task = _choice("task", job.task, TASKS)
    engine = None if job.engine is None else _choice("engine", job.engine, ENGINES)
    weights = None if job.weights is None else _choice("weights", job.weights, catalogue.formats)
    lengths = request_lengths(job, task)
    if _split(job) and task == "inference" and not (engine or weights):
        engine = _OFFLOADER
    if not (engine or weights) and job.states_load and job.batch > 1:
        engine, weights = _SERVER, served_weights(catalogue, model)
    if task == "inference":
        if job.recipe is not None:
            raise SettingError("recipe", "only training has one; set the task, or leave it out")
        recipe, (engine, weights) = None, _serving(catalogue, model, engine, weights)
    else:
        recipe, (engine, weights) = _recipe(catalogue, task, job), _training(task, engine, weights)
    fmt = catalogue.formats[_choice("weights", weights, catalogue.formats)]
    _check_format(catalogue, model, ENGINES[engine], fmt)
    if _split(job) and engine != _OFFLOADER:
        message = f"only {_OFFLOADER} has it; use that engine, or leave it out"
        raise SettingError(next(iter(_split(job))), message)
    if job.cpu_moe_layers and not model.experts:
        raise SettingError("cpu_moe_layers", f"{model.name} has no experts; set gpu_layers")
    kv_cache = _choice("kv_cache", job.kv_cache, KV_BYTES_PER_VALUE)
    if kv_cache not in (offered := ENGINES[engine].kv_caches):
        message = f"{ENGINES[engine].name} has no {kv_cache} cache; use {' or '.join(offered)}"
        raise SettingError("kv_cache", message)
    filled = replace(
        job,
        model=model.id,
        task=task,
        engine=engine,
        weights=weights,
        kv_cache=kv_cache,
        context=int(job.context),
        batch=int(job.batch),
        utilization=float(job.utilization),
        recipe=recipe.id if recipe else None,
        input_tokens=lengths[0],
        output_tokens=lengths[1],
        min_tokens_per_s=job.min_tokens_per_s and float(job.min_tokens_per_s),
        max_ttft_s=job.max_ttft_s and float(job.max_ttft_s),
        gpu_layers=None if job.gpu_layers is None else int(job.gpu_layers),
        cpu_moe_layers=None if job.cpu_moe_layers is None else int(job.cpu_moe_layers),
    )
    software = catalogue.software[ENGINES[engine].software]
    return Plan(filled, model, ENGINES[engine], software, fmt, recipe)


def _choice(field: str, given: str, choices: Collection[str]) -> str:
    name = given.strip().lower()
    if name in choices or (name := _SPELLINGS.get(name, name)) in choices:
        return name
    remedy = suggest(name, choices, f"use one of {', '.join(choices)}")
    raise SettingError(field, f"unknown name {given!r:.60}; {remedy}")


def _serving(
    catalogue: Catalogue, model: Model, engine: str | None, weights: str | None
) -> tuple[str, str]:
    """The engine and the format, each the usual one for the other."""
    if weights is None:
        native = catalogue.formats[model.native_format]
        weights = native.id if native.covers == "experts" else _USUAL_WEIGHTS.get(engine, native.id)
    fmt = catalogue.formats[_choice("weights", weights, catalogue.formats)]
    return engine or next(iter(fmt.engines)), weights


def _training(task: str, engine: str | None, weights: str | None) -> tuple[str, str]:
    if engine not in (None, TRAINER):
        raise SettingError("engine", f"{engine} does not train; use {TRAINER}, or leave it out")
    formats = TRAINED_FORMATS[task]
    if weights not in (None, *formats):
        message = f"{task} does not train on {weights}; use {' or '.join(formats)}, or leave it out"
        raise SettingError("weights", message)
    return TRAINER, weights or formats[0]


def _recipe(catalogue: Catalogue, task: str, job: Job) -> Recipe:
    name = _choice("recipe", task if job.recipe is None else job.recipe, catalogue.recipes)
    if task not in catalogue.recipes[name].tasks:
        suited = [recipe.id for recipe in catalogue.recipes.values() if task in recipe.tasks]
        raise SettingError("recipe", f"{name} is not for {task}; use one of {', '.join(suited)}")
    return catalogue.recipes[name]


def _check_format(
    catalogue: Catalogue, model: Model, engine: EngineRelease, fmt: WeightFormat
) -> None:
    if engine.id not in fmt.engines:
        fault = f"{engine.name} does not load {fmt.id}"
    elif fmt.covers == "experts" and not model.experts:
        fault = f"{fmt.id} quantises experts, and {model.name} has none"
    else:
        return
    usable = [
        other.id
        for other in catalogue.formats.values()
        if engine.id in other.engines and (model.experts or other.covers != "experts")
    ]
    raise SettingError("weights", f"{fault}; use one of {', '.join(usable)}")
