"""The speeds of one catalogue."""

from collections.abc import Mapping
from functools import cached_property

from gpuvs.analysis.sizing.setup import Layout, Setup
from gpuvs.analysis.speed.figure import JobSpeeds, Ratio, Speed, ratio
from gpuvs.analysis.speed.fitting import SpeedFit
from gpuvs.analysis.speed.jobs import Coefficients, JobFormulas, coefficients
from gpuvs.analysis.speed.workloads import WorkloadSpeeds, workload_speeds
from gpuvs.catalogue.catalogue import Catalogue
from gpuvs.catalogue.plan import Plan
from gpuvs.catalogue.records.benchmark import Series
from gpuvs.catalogue.records.gpu import Gpu
from gpuvs.catalogue.records.workload import Workload


class Speeds:
    """Fitted on the whole catalogue, so that a site's choice of cards changes no estimate.

    Whether a job fits, and whether its software runs, is not asked here.
    """

    def __init__(self, catalogue: Catalogue) -> None:
        self._catalogue = catalogue.whole
        self.coefficients: Coefficients = coefficients(self._catalogue)
        self._jobs = JobFormulas(self._catalogue, self.coefficients)
        self._workloads: dict[Workload, WorkloadSpeeds] = {}

    def of_job(self, plan: Plan, setup: Setup, layout: Layout) -> JobSpeeds:
        job, gpu, speed = plan.job, setup.gpu, self._jobs.speed
        if plan.recipe:
            return JobSpeeds(training=speed("training", job, gpu, setup.count))
        # vLLM's pipeline stages take turns, so they add only memory.
        cards = max(1, setup.count // layout.stages) if job.engine == "vllm" else setup.count
        return JobSpeeds(
            generation=speed("generation", job, gpu, cards),
            throughput=speed("throughput", job, gpu, cards),
            prompt=speed("prompt", job, gpu, cards),
        )

    def in_workload(self, workload: Workload, gpu: Gpu) -> Speed | None:
        """On one card, for a workload whose reference job is not a language model's.

        It is in the unit of the workload's pace. Without a pace, only its ratios mean anything.
        """
        speeds = self._of(workload)
        return speeds.speed(gpu, 1) if speeds else None

    def ratio(self, one: Speed, other: Speed) -> Ratio:
        """Of two speeds in the same work."""
        return Ratio(*ratio(one, other))

    def evidence(self, workload: Workload) -> tuple[Series, ...]:
        """The series that pages show as the measurements behind the workload's speeds."""
        every = self._catalogue.series
        own = [series.id for series in every.values() if workload.id in series.decides]
        listed = (every[i] for i in dict.fromkeys((*own, *workload.series, *workload.proxies)))
        return tuple(s for s in listed if s.comparability != "context" and not s.mlperf)

    @cached_property
    def fits(self) -> Mapping[str, SpeedFit]:
        """Every formula by id: those for jobs, then those that are one workload's own."""
        every = map(self._of, self._catalogue.workloads.values())
        used = [speeds.estimates.fit for speeds in every if speeds and speeds.estimates]
        for_jobs = self.coefficients.fits
        return {**for_jobs, **{fit.id: fit for fit in used if fit.id not in for_jobs}}

    def _of(self, workload: Workload) -> WorkloadSpeeds | None:
        if workload.pace and workload not in self._workloads:
            self._workloads[workload] = workload_speeds(self._jobs, workload, workload.pace)
        return self._workloads.get(workload)
