"""What set-ups are assessed for."""

from dataclasses import dataclass
from functools import cached_property

from gpuvs.analysis.sizing.setup import HOST_CARDS
from gpuvs.catalogue.catalogue import Catalogue
from gpuvs.catalogue.plan import ImagePlan, Plan, any_plan, image_plan, plan_for
from gpuvs.catalogue.records.example import Example
from gpuvs.catalogue.records.job import Job
from gpuvs.catalogue.records.workload import Pace, Workload

#: The pace of every language job.
TOKENS = Pace(unit="tokens", work=1e6, work_label="million tokens")


@dataclass(frozen=True)
class Work:
    """A plan, a workload, or a workload with the plan of its reference job."""

    plan: Plan | ImagePlan | None
    workload: Workload | None = None
    max_cards: int = HOST_CARDS

    @property
    def service(self) -> Plan | None:
        """The plan, if it states a load. Its set-ups are then searched for."""
        return self.plan if isinstance(self.plan, Plan) and self.plan.job.states_load else None

    @cached_property
    def pace(self) -> Pace | None:
        """The unit of its speed, and the amount of it that a cost is given for."""
        stated = self.workload.pace if self.workload else None
        if isinstance(self.plan, Plan) and not (stated and stated.label == TOKENS.label):
            return TOKENS
        return stated


def work_of(catalogue: Catalogue, record: Workload | Example) -> Work:
    plan: Plan | ImagePlan | None = None
    if record.job:
        plan = plan_for(catalogue, record.job)
    elif record.image_model:
        plan = image_plan(catalogue.whole.image_models[record.image_model], record.image_setup)
    most = 1 if isinstance(plan, ImagePlan) else record.max_cards
    return Work(plan, record if isinstance(record, Workload) else None, most)


def job_work(catalogue: Catalogue, job: Job) -> Work:
    plan = any_plan(catalogue, job)
    return image_work(catalogue, plan) if isinstance(plan, ImagePlan) else Work(plan)


def image_work(catalogue: Catalogue, plan: ImagePlan) -> Work:
    """Its speed is scaled from the workload that runs this model, or else one of its kind."""
    whole = catalogue.whole
    alike = [
        workload
        for workload in (() if plan.trains else whole.workloads.values())
        if workload.image_model and whole.image_models[workload.image_model].kind == plan.model.kind
    ]
    nearest = min(alike, key=lambda workload: workload.image_model != plan.model.id, default=None)
    return Work(plan, nearest, max_cards=1)
