"""The speeds of one catalogue."""

from collections.abc import Mapping
from functools import cached_property

from gpuvs.analysis.speed.figure import Speed, ratio
from gpuvs.analysis.speed.fitting import SpeedFit
from gpuvs.analysis.speed.jobs import Coefficients, JobSpeeds, coefficients
from gpuvs.analysis.speed.workloads import WorkloadSpeeds, workload_speeds
from gpuvs.catalogue.catalogue import Catalogue
from gpuvs.catalogue.memo import memoised
from gpuvs.catalogue.records.gpu import Gpu
from gpuvs.catalogue.records.job import Job
from gpuvs.catalogue.records.workload import Workload


class SpeedModels:
    """Each method gives `None` where no honest figure exists.

    Jobs must be resolved. Whether a job fits, and whether its software runs, is not asked here.
    """

    ratio = staticmethod(ratio)

    def __init__(self, catalogue: Catalogue) -> None:
        self.coefficients: Coefficients = coefficients(catalogue)
        self._jobs = JobSpeeds(catalogue, self.coefficients)
        self._workloads: dict[Workload, WorkloadSpeeds] = {}

    def generation(self, job: Job, gpu: Gpu, count: int = 1) -> Speed | None:
        """Tokens a second for each user, once the context is full."""
        return self._jobs.speed("generation", job, gpu, count)

    def throughput(self, job: Job, gpu: Gpu, count: int = 1) -> Speed | None:
        """Output tokens a second for all users, where each request is half prompt, half output."""
        return self._jobs.speed("throughput", job, gpu, count)

    def prompt(self, job: Job, gpu: Gpu, count: int = 1) -> Speed | None:
        """Tokens a second in reading a prompt that fills the context."""
        return self._jobs.speed("prompt", job, gpu, count)

    def training(self, job: Job, gpu: Gpu, count: int = 1) -> Speed | None:
        """Tokens a second over all the cards."""
        return self._jobs.speed("training", job, gpu, count)

    def in_workload(self, workload: Workload, gpu: Gpu, cards: int = 1) -> Speed | None:
        """The speed in the units of the workload's pace, for a card that needs `cards`."""
        speeds = self._of(workload)
        return speeds.speed(gpu, cards) if speeds else None

    @cached_property
    def fits(self) -> Mapping[str, SpeedFit]:
        """Every formula by id: those for jobs, then those that are one workload's own."""
        every = map(self._of, self._jobs.catalogue.workloads.values())
        used = [speeds.estimates.fit for speeds in every if speeds and speeds.estimates]
        for_jobs = self.coefficients.fits
        return {**for_jobs, **{fit.id: fit for fit in used if fit.id not in for_jobs}}

    def _of(self, workload: Workload) -> WorkloadSpeeds | None:
        if workload.pace and workload not in self._workloads:
            self._workloads[workload] = workload_speeds(self._jobs, workload, workload.pace)
        return self._workloads.get(workload)


def speed_models(catalogue: Catalogue) -> SpeedModels:
    """Fitted on the whole catalogue, so that a site's choice of cards changes no estimate."""
    return _fitted(catalogue.whole)


@memoised
def _fitted(catalogue: Catalogue) -> SpeedModels:
    return SpeedModels(catalogue)
