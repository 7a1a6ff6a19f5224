"""The speed of a language-model job: a closed formula over each card's coefficients."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple, get_args

from gpuvs.analysis.speed import evidence
from gpuvs.analysis.speed.demand import Inference, seconds, sequence_flops
from gpuvs.analysis.speed.figure import Speed, rounded
from gpuvs.analysis.speed.fitting import CardFit, SpeedFit, fit
from gpuvs.analysis.speed.formulas import power_law, sum_of_times
from gpuvs.analysis.speed.hardware import hardware
from gpuvs.catalogue.catalogue import Catalogue
from gpuvs.catalogue.plan import resolve
from gpuvs.catalogue.records.benchmark import Measure
from gpuvs.catalogue.records.gpu import Gpu
from gpuvs.catalogue.records.job import Job
from gpuvs.catalogue.records.model import Model

GENERATION, PROMPT, SERVING, TRAINING = "generation", "prompt", "serving", "training"

#: Which fit gives which speed in which engine. Nothing measures inference in Transformers.
INFERENCE_FITS: Mapping[tuple[str, Measure], str] = {
    ("llama.cpp", "generation"): GENERATION,
    ("llama.cpp", "throughput"): GENERATION,
    ("llama.cpp", "prompt"): PROMPT,
    ("vllm", "generation"): SERVING,
    ("vllm", "throughput"): SERVING,
    ("vllm", "prompt"): SERVING,
}

#: A job this many times past the longest context or largest batch measured is outside the fit.
REACH = 4
#: So is a model under this share of the smallest measured, where fixed costs come to rule.
SMALLER = 0.5


class Run(NamedTuple):
    """What has to be the same for a measurement to stand for a job."""

    measure: Measure
    model: str
    task: str
    engine: str | None
    weights: str | None
    kv_cache: str | None
    context: int
    batch: int

    @classmethod
    def of(cls, measure: Measure, job: Job) -> "Run":
        run = cls(measure, job.model, job.task, None, None, None, job.context, job.batch)
        if job.task != "inference":
            return run
        return run._replace(engine=job.engine, weights=job.weights, kv_cache=job.kv_cache)


@dataclass(frozen=True)
class Scope:
    """The jobs that a fit speaks for without a wider range."""

    context: int
    batch: int
    least_params: float
    """The active parameters of the smallest model."""
    experts: bool
    """Some series ran a mixture of experts."""

    def holds(self, job: Job, model: Model) -> bool:
        return (
            job.context <= self.context
            and job.batch <= self.batch
            and model.active_params >= self.least_params
            and (self.experts or not model.experts)
        )


@dataclass(frozen=True)
class Coefficients:
    """All that the four speeds are worked out from, besides the model and the format."""

    fits: Mapping[str, SpeedFit]
    scopes: Mapping[str, Scope]
    training_scaling: float | None
    """Training on n cards is n to this power times as fast."""
    measured: Mapping[tuple[Run, str, int], Speed]
    """By run, GPU id and count. These stand in place of the formula."""


def coefficients(catalogue: Catalogue) -> Coefficients:
    gpus = catalogue.gpus.values()
    generation = list(evidence.steps(catalogue, "llama.cpp", "generation"))
    prompt = list(evidence.steps(catalogue, "llama.cpp", "prompt"))
    serving = list(evidence.steps(catalogue, "vllm", "generation", "throughput", "prompt"))
    training = list(evidence.training_tokens(catalogue))
    # llama.cpp unpacks weights on the vector units, and reads prompts with FP16 accumulate.
    generating = hardware(gpus, ("bandwidth", "fp32"), one_device=True)
    reading = hardware(gpus, ("tensor-fp16", "bandwidth"), one_device=True)
    attempts = (
        fit(GENERATION, sum_of_times, generating, generation),
        fit(PROMPT, power_law, reading, prompt),
        fit(SERVING, sum_of_times, hardware(gpus, ("bandwidth", "tensor-fp16")), serving),
        # Long runs of arithmetic hold a card at its power limit.
        fit(TRAINING, power_law, hardware(gpus, ("tensor", "bandwidth", "power")), training),
    )
    fits = {found.id: found for found in attempts if found}
    scaling = evidence.training_scaling(catalogue)
    return Coefficients(
        fits=fits,
        scopes={name: _scope(catalogue, found) for name, found in fits.items()},
        training_scaling=None if scaling is None else rounded(scaling, 3),
        measured={
            (Run.of(series.measures, series.job), gpu, count): Speed.measured(value, series.id)
            for series in reversed(evidence.measuring(catalogue, *get_args(Measure)))
            if series.measures and series.job and evidence.stands_for_job(series)
            for gpu, runs in evidence.speeds(catalogue, series).items()
            for count, value in runs.items()
        },
    )


def _scope(catalogue: Catalogue, found: SpeedFit) -> Scope:
    stated = [catalogue.series[name].job for name in found.series]
    jobs = [resolve(catalogue, job) for job in stated if job]
    models = [catalogue.models[job.model] for job in jobs]
    return Scope(
        context=REACH * max((job.context for job in jobs), default=0),
        batch=REACH * max((job.batch for job in jobs), default=0),
        least_params=SMALLER * min((model.active_params for model in models), default=0),
        experts=any(model.experts for model in models),
    )


@dataclass(frozen=True)
class JobFormulas:
    catalogue: Catalogue
    coefficients: Coefficients

    def speed(self, measure: Measure, job: Job, gpu: Gpu, count: int) -> Speed | None:
        measured = self.coefficients.measured.get((Run.of(measure, job), gpu.id, count))
        return measured or self.estimate(measure, job, gpu, count)

    def fit_for(self, measure: Measure, job: Job) -> SpeedFit | None:
        if job.task != "inference":
            return self.coefficients.fits.get(TRAINING) if measure == "training" else None
        return self.coefficients.fits.get(INFERENCE_FITS.get((job.engine or "", measure), ""))

    def estimate(self, measure: Measure, job: Job, gpu: Gpu, count: int) -> Speed | None:
        found, model = self.fit_for(measure, job), self.catalogue.models.get(job.model)
        if not (found and model and (card := found.cards.get(gpu.id))):
            return None
        scope = self.coefficients.scopes[found.id]
        if model.experts and not scope.experts and found.shape == "power-law":
            # Many tokens at once reach every expert, and arithmetic alone misses what that costs.
            return None
        unusual = not scope.holds(job, model)
        mid = None
        if measure == "training":
            scaling = self.coefficients.training_scaling if count > 1 else 1
            if job.task in found.factors and scaling is not None:
                time = sequence_flops(model, job.context) * card.costs.arithmetic
                mid = count**scaling / (time * found.factors[job.task])
                # The runs on several cards took large steps, which hide a slow link.
                unusual = unusual or count > 1
        else:
            run = evidence.inference(self.catalogue, job, gpu, count)
            mid = self._inference(measure, run, gpu, card, found.factors[""])
        return None if mid is None else card.speed(mid, unusual_job=unusual)

    def _inference(
        self, measure: Measure, run: Inference, gpu: Gpu, card: CardFit, factor: float
    ) -> float | None:
        context, users = run.job.context, run.job.batch
        if measure == "prompt":
            return context / (seconds(run.prompt(), card.costs) * factor)
        if measure == "generation":
            return 1 / seconds(run.step(context), card.costs)
        if run.engine == "vllm":
            return users / seconds(run.serving(context / 2), card.costs)
        # llama.cpp reads prompts with other kernels, which have a fit of their own.
        reading = self.estimate(
            "prompt", replace(run.job, context=-(-context // 2)), gpu, run.count
        )
        if reading is None:
            return None
        return users / (seconds(run.step(0.75 * context), card.costs) + users / reading.mid)
