"""The speeds of one catalogue."""

from collections.abc import Mapping
from functools import cache, cached_property, lru_cache, partial
from math import exp, hypot, log
from typing import Any, NamedTuple

from gpuvs.analysis.sizing.setup import Layout, Setup
from gpuvs.analysis.speed import observations
from gpuvs.analysis.speed.decided import Correction, corrections
from gpuvs.analysis.speed.demand import Demand, Passes, acceleration
from gpuvs.analysis.speed.figure import JobSpeeds, Ratio, Speed
from gpuvs.analysis.speed.fit import PooledFit
from gpuvs.analysis.speed.formulas import INFERENCE, TRAINING, Formula, power_law, variant
from gpuvs.analysis.speed.load import Load, steady
from gpuvs.analysis.speed.observations import formula_of, layout_of, pace_measure, shards_of
from gpuvs.catalogue.catalogue import Catalogue
from gpuvs.catalogue.plan import Plan, plan_for, resolve
from gpuvs.catalogue.records.benchmark import Series
from gpuvs.catalogue.records.gpu import Gpu
from gpuvs.catalogue.records.job import Job
from gpuvs.catalogue.records.workload import Workload

#: Enough for one load's shares among its replicas, in each layout.
_MAX_JOBS = 2**9


class _Demands(NamedTuple):
    """What an inference job's speeds are timed on."""

    load: Load
    step: Demand
    mixed: Demand
    """That step with one request's prompt in it."""
    alone: Demand
    """Reading a request's prompt."""
    context: Demand | None
    """Reading the whole context, which stands for the prompt of a job without lengths."""


class Speeds:
    """Fitted on the whole catalogue, so that a site's choice of cards changes no estimate.

    Whether a job fits, and whether its software runs, is not asked here. Each formula is fitted
    when it is first needed.
    """

    def __init__(self, catalogue: Catalogue) -> None:
        self.catalogue = catalogue.whole
        self._fits: dict[str, PooledFit] = {}
        self._corrections: dict[str, Mapping[str, Correction]] = {}
        self._demands = lru_cache(_MAX_JOBS)(_demands)
        self.evidence = cache(self._evidence)
        self.fit_for = cache(self._fit_for)

    def of_job(self, plan: Plan, setup: Setup, layout: Layout) -> JobSpeeds:
        found = self._pooled_job(plan, setup.gpu, layout)
        workload = self._decided_jobs.get(plan.job) if self._decided_jobs else None
        if workload and (fixed := self._corrections_of(workload).get(setup.gpu.id)):
            paced = pace_measure(plan)
            ways = dict.fromkeys(("generation", "throughput", "decoding"), fixed.of)
            ways[paced] = fixed.of_pace
            speeds: dict[str, Any] = {
                name: way(old) for name, way in ways.items() if (old := getattr(found, name))
            }
            return found._replace(**speeds)
        return found

    def in_workload(self, workload: Workload, gpu: Gpu) -> Speed | None:
        """On one card, for a workload whose reference job is not a language model's.

        It is in the unit of the workload's pace. Without a pace, only its ratios mean anything.
        """
        speed = self._pooled_workload(workload, gpu, 1)
        fixed = self._corrections_of(workload).get(gpu.id)
        return fixed.of(speed) if fixed and speed else speed

    def ratio(self, one: Speed, other: Speed) -> Ratio:
        """Of two speeds in the same work."""
        return Ratio.of(one.mid, other.mid, self.ratio_width(one, other))

    def ratio_width(self, one: Speed, other: Speed) -> float:
        """The high of their ratio over its middle."""
        if one.series and one.series == other.series:
            return 1.0
        if one.formula == other.formula and (fit := self._fits.get(one.formula)):
            return fit.ratio_width(one.gpu, other.gpu)
        return exp(hypot(*sorted(log(each.high / each.mid) for each in (one, other))))

    def _evidence(self, workload: Workload) -> tuple[Series, ...]:
        """The series that pages show as the measurements behind the workload's speeds."""
        every = observations.listed(self.catalogue, workload)
        return tuple(s for s in every if s.on_pair_pages or workload.id in s.decides)

    def fit(self, formula: Formula) -> PooledFit:
        """One of `JOB_FORMULAS`."""
        if formula.id not in self._fits:
            seen = observations.of_formula(self.catalogue, formula)
            self._fits[formula.id] = PooledFit.of(formula, self.catalogue.gpus.values(), seen)
        return self._fits[formula.id]

    def without(self, source: str, formula: Formula) -> "Speeds":
        """With that formula fitted as if the source had published nothing."""
        others = Speeds(self.catalogue)
        others._fits[formula.id] = self.fit(formula).without(source)
        return others

    def _fit_for(self, workload: Workload) -> PooledFit | None:
        """That which ranks the workload. `None` where nothing says what its speed rests on."""
        if workload.job:
            plan = plan_for(self.catalogue, workload.job)
            formula = formula_of(plan, pace_measure(plan))
            return self.fit(formula) if formula else None
        formula, seen = power_law(workload), observations.of_workload(self.catalogue, workload)
        has_unit = workload.pace is None or any(one.absolute for one in seen)
        if not (has_unit and (seen or workload.limits)):
            return None
        self._fits[formula.id] = PooledFit.of(formula, self.catalogue.gpus.values(), seen)
        return self._fits[formula.id]

    def _pooled_workload(self, workload: Workload, gpu: Gpu, count: int) -> Speed | None:
        if workload.job:
            plan = plan_for(self.catalogue, workload.job)
            found = self._pooled_job(plan, gpu, layout_of(plan, gpu, count))
            speed: Speed | None = getattr(found, pace_measure(plan))
            return speed
        fit = self.fit_for(workload)
        if fit is None or gpu.id not in fit.spreads:
            return None
        return fit.speed(gpu.id, count / fit.costs(gpu.id)[0])

    def _pooled_job(self, plan: Plan, gpu: Gpu, layout: Layout) -> JobSpeeds:
        if plan.recipe:
            return JobSpeeds(training=self._training(plan, gpu.id, shards_of(plan, layout)))
        if plan.engine.id not in INFERENCE:
            return JobSpeeds()
        engine, card = INFERENCE[plan.engine.id], gpu.id
        stepping, reading = self.fit(engine.step), self.fit(engine.prompt)
        if not stepping.times(card, engine.variant):
            return JobSpeeds()
        demands = self._demands(plan, shards_of(plan, layout), acceleration(plan, gpu))
        job, mixes = plan.job, reading is stepping
        step_s = stepping.seconds(card, demands.step, engine.variant)
        alone_s = prompt_s = reading.seconds(card, demands.alone, engine.variant)
        if demands.context:
            prompt_s = reading.seconds(card, demands.context, engine.variant)
        prompt = (job.input_tokens or job.context) / prompt_s
        return steady(
            demands.load,
            stepping.speed(card, 1 / step_s, untried=not mixes and job.batch > 1),
            reading.speed(card, prompt) if card in reading.spreads else None,
            alone_s,
            stepping.seconds(card, demands.mixed, engine.variant) - step_s if mixes else alone_s,
        )

    def _training(self, plan: Plan, gpu: str, devices: int) -> Speed | None:
        fit, job = self.fit(TRAINING), plan.job
        if gpu not in fit.spreads:
            return None
        demand = Passes(plan, devices).training(job.batch, job.context)
        mid = devices * job.batch * job.context / fit.seconds(gpu, demand, variant(plan))
        # The runs on several cards took large steps, which hide a slow link.
        return fit.speed(gpu, mid, untried=devices > 1 or fit.is_untried(demand))

    @cached_property
    def _decided_jobs(self) -> Mapping[Job, Workload]:
        catalogue = self.catalogue
        decided = {name for series in catalogue.series.values() for name in series.decides}
        workloads = (w for w in catalogue.workloads.values() if w.id in decided)
        return {resolve(catalogue, w.job): w for w in workloads if w.job}

    def _corrections_of(self, workload: Workload) -> Mapping[str, Correction]:
        if workload.id not in self._corrections:
            pooled = partial(self._pooled_workload, workload)
            self._corrections[workload.id] = corrections(self.catalogue, workload, pooled)
        return self._corrections[workload.id]


def _demands(plan: Plan, shards: int, narrow: float) -> _Demands:
    passes, engine = Passes(plan, shards, narrow), INFERENCE[plan.engine.id]
    users, length, _, depth = load = Load.of(plan.job)
    return _Demands(
        load,
        step=passes.step(users, depth),
        mixed=passes.step(users, depth, length, length),
        alone=passes.prompt(length, engine.chunk),
        context=None if plan.job.input_tokens else passes.prompt(plan.job.context, engine.chunk),
    )
