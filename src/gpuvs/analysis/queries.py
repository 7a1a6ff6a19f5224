"""The door: what a caller asks is checked here, once, and then takes the one path."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, TypeVar, get_args
from weakref import WeakKeyDictionary

from gpuvs.analysis.assessment import Assessment
from gpuvs.analysis.caveats import Order
from gpuvs.analysis.market.cost import Mode, Row
from gpuvs.analysis.pairs.comparison import Comparison, comparison
from gpuvs.analysis.rankings import rank as ranking
from gpuvs.analysis.rankings.rank import Ranking
from gpuvs.analysis.rankings.search import options
from gpuvs.analysis.site_catalogue import SiteCatalogue
from gpuvs.analysis.sizing.capacity import is_unified
from gpuvs.analysis.sizing.host import Host, amount
from gpuvs.analysis.sizing.setup import HOST_CARDS, MAX_CARDS, Setup
from gpuvs.analysis.survey import Survey
from gpuvs.analysis.thresholds import Thresholds
from gpuvs.analysis.work import Work, job_work
from gpuvs.catalogue.catalogue import Catalogue
from gpuvs.catalogue.plan import TRAINING_CONTEXT, Plan, check_count, plan_for
from gpuvs.catalogue.records.gpu import SIZE, Audience, Gpu
from gpuvs.catalogue.records.image_model import ImageModel
from gpuvs.catalogue.records.job import Job
from gpuvs.errors import GpuvsError, SettingError

Choice = TypeVar("Choice")
#: An id, a name, a model number such as 4090, or a record.
GpuName = str | int | Gpu

_COUNTS_SUGGESTED_UP_TO = 16
_ORDERS: tuple[Order, ...] = ("value", "price", "speed")

_SURVEYS: WeakKeyDictionary[Catalogue, Survey] = WeakKeyDictionary()


@dataclass(frozen=True)
class Machine:
    """What a caller says of the set-up, besides its GPU."""

    count: int | None = None
    """`None` means the fewest cards that hold the work."""
    host: Host | None = None
    memory_gb: float | None = None
    beside: Sequence[GpuName] = ()
    cards_only: bool = False
    replicas: int | None = None


_ANY_MACHINE = Machine()


def estimate(
    catalogue: Catalogue,
    job: Job,
    gpu: GpuName,
    count: int | None = 1,
    *,
    host: Host | None = None,
    memory_gb: float | None = None,
    beside: Sequence[GpuName] = (),
    replicas: int | None = None,
) -> Assessment:
    """Assess `job` on `count` cards, with the cards `beside` them and the RAM of `host`.

    `memory_gb` chooses among the sizes of a unified machine. `replicas` of it share the users.
    """
    if not isinstance(beside, list | tuple):
        raise SettingError("beside", f"found {beside!r:.60}; give a list of GPUs")
    survey = survey_for(catalogue, gpu, *beside)
    machine = Machine(count, host, memory_gb, beside, replicas=replicas)
    return row_named(survey, job_work(catalogue, job), gpu, machine).estimate


def rank(
    catalogue: Catalogue,
    job: Job,
    mode: Mode = "rent",
    by: Order = "value",
    budget: float | None = None,
    host: Host | None = None,
    *,
    audience: Audience | None = None,
    cards_only: bool = False,
) -> Ranking:
    """Every GPU's smallest set-up for `job` or, if that states a load, its best. The pick is first.

    With `cards_only`, the outlay and the budget leave out the computer around the cards.
    """
    survey = survey_for(catalogue)
    machine = Machine(host=host, cards_only=cards_only)
    return rank_work(survey, job_work(catalogue, job), mode, by, budget, audience, machine)


def compare(catalogue: Catalogue, a: GpuName, b: GpuName) -> Comparison:
    """Compare two GPUs. A family's name means its default variant."""
    return compare_named(survey_for(catalogue, a, b), a, b)


def usual_work(
    catalogue: Catalogue, model: str, recipe: str | None, fields: Mapping[str, Any]
) -> Work:
    """A model with these fields of a `Job`. The context defaults to what suits model and task."""
    found = catalogue.find_model(model)
    if isinstance(found, ImageModel):
        return job_work(catalogue, Job(found.id, recipe=recipe, **fields))
    trains = fields.get("task", Job.task).lower() != Job.task
    context = min(TRAINING_CONTEXT if trains else Job.context, found.max_context)
    if not fields.keys() & {"input_tokens", "output_tokens"}:
        fields = {"context": context, **fields}
    return Work(plan_for(catalogue, Job(found.id, recipe=recipe, **fields)))


def row_named(
    survey: Survey,
    work: Work,
    name: GpuName,
    machine: Machine,
    mode: object = "rent",
    by: object = "value",
) -> Row:
    gpu, variants = _find(survey.catalogue, name)
    _check(work, machine, gpu)
    if machine.memory_gb is not None:
        gpu = gpu.with_memory(amount("memory_gb", machine.memory_gb))
    others = [_find(survey.catalogue, each) for each in machine.beside]
    paying: Mode = _choice("mode", mode, get_args(Mode))
    if machine.count is None and machine.replicas is None and not others:
        setup = survey.assessor.smallest(work, gpu, machine.host).setup
        if work.service:
            rows = options(survey, work, gpu, paying, machine.host)
            rows = [row for row in rows if machine.memory_gb in (None, row.gpu.numbers[SIZE])]
            ranked = ranking.rank(rows, _choice("by", by, _ORDERS))
            setup = next((row.estimate.setup for row in (*ranked, *ranked.off_target)), setup)
    else:
        unlike = tuple(each for each, _ in others if each.id != gpu.id)
        count = int(machine.count or 1) + len(others) - len(unlike)
        setup = Setup(gpu, count, unlike, machine.host, int(machine.replicas or 1))
        if not survey.assessor.divides(work, setup):
            raise SettingError("beside" if others else "count", _why_not(survey, work, setup))
    assumed = any(count > 1 for _, count in ((gpu, variants), *others))
    found = replace(survey.assessor.assess(work, setup), assumed_variant=assumed)
    return survey.priced(found, paying, machine.cards_only)


def rank_work(
    survey: Survey,
    work: Work,
    mode: object,
    by: object,
    budget: float | None = None,
    audience: object = None,
    machine: Machine = _ANY_MACHINE,
) -> Ranking:
    """With a count, the GPUs that can use exactly that many cards."""
    paying: Mode = _choice("mode", mode, get_args(Mode))
    order: Order = _choice("by", by, _ORDERS)
    asking = None if audience is None else _choice("audience", audience, get_args(Audience))
    limit = None if budget is None else amount("budget", budget)
    _check(work, machine)
    assessor, gpus = survey.assessor, ranking.advised(survey, asking)
    if machine.count is not None:
        setups = [Setup(gpu, machine.count, host=machine.host) for gpu in gpus]
        gpus = [each.gpu for each in setups if assessor.divides(work, each)]
        if setups and not gpus:
            cards = min(setups, key=lambda setup: setup.gpu.is_computer)
            raise SettingError("count", _why_not(survey, work, cards))
    rows = (
        survey.priced(row.estimate, paying, machine.cards_only)
        for gpu in gpus
        for row in options(survey, work, gpu, paying, machine.host, machine.count)
    )
    return ranking.rank(rows, order, limit)


def compare_named(survey: Survey, a: GpuName, b: GpuName) -> Comparison:
    (first, _), (second, _) = found = [_find(survey.catalogue, name) for name in (a, b)]
    if first.id == second.id:
        raise GpuvsError(f"{a!r} and {b!r} both mean {first.id}; name two different GPUs")
    assumed = {
        str(name): gpu
        for name, (gpu, _) in zip((a, b), found, strict=True)
        if not isinstance(name, Gpu) and not survey.catalogue.find(str(name)).exact
    }
    return comparison(survey, first, second, assumed)


def survey_for(catalogue: Catalogue, *gpus: GpuName) -> Survey:
    """That of the site's pages, unless the question names a GPU that they leave out."""
    if not isinstance(catalogue, Catalogue):
        raise GpuvsError(f"found {catalogue!r:.60} for a catalogue; give gpuvs.load()")
    thresholds = Thresholds()
    if isinstance(catalogue, SiteCatalogue):
        thresholds = catalogue.thresholds
        catalogue = catalogue.shown if catalogue.shows(*gpus) else catalogue
    if catalogue not in _SURVEYS:
        # The survey gets a copy, so that it does not keep its own key alive.
        _SURVEYS[catalogue] = Survey(replace(catalogue), thresholds)
    return _SURVEYS[catalogue]


def _find(catalogue: Catalogue, name: GpuName) -> tuple[Gpu, int]:
    """The GPU in the size that the name states, and how many variants the name could mean."""
    if isinstance(name, Gpu):
        return name, 1
    if isinstance(name, bool) or not isinstance(name, str | int):
        raise SettingError("gpu", f"found {name!r:.60}; give a GPU's id or name")
    match = catalogue.find(str(name))
    return match.sized, len(match.candidates)


def _choice(field: str, given: object, choices: tuple[Choice, ...]) -> Choice:
    if given not in choices:
        raise SettingError(field, f"found {given!r:.60}; use {' or '.join(map(str, choices))}")
    return choices[choices.index(given)]


def _check(work: Work, machine: Machine, gpu: Gpu | None = None) -> None:
    if machine.count is not None:
        check_count("count", machine.count, MAX_CARDS)
    if machine.replicas is not None:
        serves = isinstance(work.plan, Plan) and not work.plan.recipe
        users = work.plan.job.batch if work.plan and serves else 1
        check_count("replicas", machine.replicas)
        if machine.replicas > users:
            raise SettingError("replicas", f"each serves at least one user; give {users} or fewer")
    if len(machine.beside) >= HOST_CARDS:
        raise SettingError("beside", f"a machine holds up to {HOST_CARDS} cards; give fewer")
    if not isinstance(machine.host, Host | None):
        raise SettingError("host", f"found {machine.host!r:.60}; give gpuvs.Host(ram_gb=64)")
    if isinstance(plan := work.plan, Plan) and plan.split not in (None, (0, 0)):
        field = "cpu_moe_layers" if plan.job.cpu_moe_layers else "gpu_layers"
        if gpu and is_unified(gpu):
            raise SettingError(field, f"the {gpu.name} has one pool of memory; leave it out")
        if machine.host is None:
            remedy = "give its size, as host=gpuvs.Host(ram_gb=64) or --ram-gb 64"
            raise SettingError(field, f"it puts layers in the host's RAM; {remedy}")


def _why_not(survey: Survey, work: Work, setup: Setup) -> str:
    plan = work.plan
    if computer := next((gpu for gpu in setup.kinds if gpu.is_computer), None):
        return (
            f"each {computer.name} is a computer of its own, and clusters are not modelled; use 1"
        )
    if not isinstance(plan, Plan):
        if plan and plan.trains:
            return "the trainers' figures are for one card; use 1"
        return "one image is made on one card, and a second holds only the encoders; use 1 or 2"
    if not (gpu := setup.gpu).can_be(setup.count):
        return f"one job can get at most {gpu.max_per_job} of the {gpu.name} here; use no more"
    counts = survey.assessor.counts(work, setup.gpu, _COUNTS_SUGGESTED_UP_TO)
    return (
        f"{plan.engine.name} cannot divide {plan.model.name} evenly among "
        f"{len(setup.cards)} cards; use one of {', '.join(map(str, counts))}"
    )
