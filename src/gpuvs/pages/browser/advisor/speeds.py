"""The fitted coefficients of every card, and the speeds that are looked up."""

from math import log

from gpuvs.analysis.sizing.setup import HOST_CARDS, Layout, Setup
from gpuvs.analysis.speed import Speed, Wait
from gpuvs.analysis.speed.demand import Demand
from gpuvs.analysis.speed.figure import rounded
from gpuvs.analysis.speed.fit import PooledFit
from gpuvs.analysis.speed.formulas import INFERENCE, JOB_FORMULAS, TRAINING
from gpuvs.analysis.speed.observations import shards_of
from gpuvs.analysis.survey import Survey
from gpuvs.analysis.work import Work, image_work
from gpuvs.catalogue.plan import TRAINED_FORMATS, ImagePlan, Plan
from gpuvs.pages.browser.advisor.columns import SupportColumns

#: Enough to drop only the noise of the arithmetic.
_DIGITS = 12


def inference(engine: str) -> dict[str, object] | None:
    if (found := INFERENCE.get(engine)) is None:
        return None
    return found._asdict() | {"step": found.step.id, "prompt": found.prompt.id}


def coefficients(survey: Survey) -> dict[str, object]:
    assessor, timed = survey.assessor, JOB_FORMULAS if survey.catalogue.models else ()
    placed = assessor.placed_speeds
    return {
        "fits": {formula.id: _fit(survey, assessor.speeds.fit(formula)) for formula in timed},
        "ram": {"costs": placed.costs, "measuredBandwidths": sorted(placed.measured_bandwidths)},
        "decided": [
            {"job": vars(work.plan.job), "speeds": _decided(survey, work, work.plan)}
            for key, work in survey.workloads.items()
            if isinstance(work.plan, Plan) and work.plan.model.id in survey.catalogue.models
            if any(key in series.decides for series in survey.catalogue.whole.series.values())
        ],
    }


def image_workloads(survey: Survey, columns: SupportColumns) -> dict[str, object]:
    """Those whose speeds the image models' are scaled from, on each card."""
    catalogue, found = survey.catalogue, dict[str, object]()
    for model in catalogue.image_models.values():
        workload = image_work(catalogue, ImagePlan(model, model.default_setup)).workload
        if workload is None or workload.id in found:
            continue
        work, pace = Work(None, workload), workload.pace
        each = (survey.assessor.assess(work, Setup(gpu)) for gpu in catalogue.gpus.values())
        found[workload.id] = {
            "pace": pace and {"label": pace.label, "work": pace.work_label, "hours": pace.hours(1)},
            "cards": [
                {
                    "support": one.support_detail and columns.place(one.support_detail),
                    "lacks": one.lacks,
                    "caveats": one.caveats,
                    "speed": one.speed and _compact(one.speed),
                }
                for one in each
            ],
        }
    return found


def _fit(survey: Survey, fit: PooledFit) -> dict[str, object]:
    amounts, gpus = [term.amount for term in fit.formula.terms], survey.catalogue.gpus.values()

    def costs(variant: str) -> list[tuple[float, ...] | None]:
        """An engine's own are left out for the cards that it has no speed on."""
        shared = fit.formula is TRAINING or not variant
        return [
            fit.costs(gpu.id, variant) if shared or fit.times(gpu.id, variant) else None
            for gpu in gpus
        ]

    variants = list(fit.pooled.log_costs)
    if fit.formula is TRAINING and TRAINED_FORMATS.keys() <= set(variants):
        variants.remove("")
    return {
        "amounts": amounts,
        "untried": [name for name in amounts if fit.is_untried(Demand(**{name: 1}))],
        "spreads": [fit.spreads.get(gpu.id) for gpu in gpus],
        "unmeasuredVendors": sorted(
            {gpu.vendor for gpu in gpus if gpu.id in fit.spreads.keys() - fit.of_measured_vendors}
        ),
        "costs": {variant: costs(variant) for variant in variants},
    }


def _decided(survey: Survey, work: Work, plan: Plan) -> dict[str, object]:
    """By card and shards. A series has fixed the ratios of this one job."""
    assessor, found = survey.assessor, dict[str, object]()
    for gpu in survey.catalogue.gpus.values():
        setups = (Setup(gpu, count) for count in assessor.counts(work, gpu, HOST_CARDS))
        for layout in filter(None, (Layout(), *map(assessor.engine(plan).layout, setups))):
            speeds = assessor.speeds.of_job(plan, Setup(gpu), layout)._asdict()
            key = f"{gpu.id}/{shards_of(plan, layout)}"
            found[key] = {name: _speed(speed) for name, speed in speeds.items()}
    return found


def _speed(speed: Speed | Wait | None) -> dict[str, object] | None:
    if not isinstance(speed, Speed):
        return speed._asdict() if speed else None
    doubt = {} if speed.vendor_was_measured else {"ofUnmeasuredVendor": True}
    return {"low": speed.low, "mid": speed.mid, "high": speed.high, "basis": speed.basis, **doubt}


def _compact(speed: Speed) -> tuple[float, float, str]:
    """A time and the logarithm of the range: these have few digits, where the speed has all."""
    spread = log(speed.high / speed.mid)
    return rounded(1 / speed.mid, _DIGITS), rounded(spread, _DIGITS), speed.basis
