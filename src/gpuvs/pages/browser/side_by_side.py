"""What the side-by-side page shows: one file for all, and one for each GPU.

Picks for every pair would take many seconds, so js/side-by-side/pick.js makes them from the same
rows. The types are in js/side-by-side/sides.js.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict
from typing import Any, get_args

from gpuvs.analysis.assessment import Assessment
from gpuvs.analysis.caveats import Caveat, gravity
from gpuvs.analysis.market import purchases
from gpuvs.analysis.market.cost import HOURS_PER_MONTH, Mode, Row, outlay_usd
from gpuvs.analysis.pairs.pick import SAME_MARKET_DAYS
from gpuvs.analysis.profile import Profile
from gpuvs.analysis.sizing.support import Support
from gpuvs.analysis.speed import Speed
from gpuvs.analysis.survey import Survey
from gpuvs.analysis.work import Work
from gpuvs.catalogue.records.benchmark import Series
from gpuvs.catalogue.records.figure import Figure
from gpuvs.catalogue.records.gpu import BANDWIDTH, FP64, POWER, SIZE, SPECS, TENSOR, Gpu
from gpuvs.files.period import first_day
from gpuvs.pages.contents import Contents

Json = dict[str, object]


def payload(site: Contents, words: Mapping[str, Any]) -> Json:
    thresholds = site.settings.thresholds
    opening = site.featured[0] if site.featured else list(site.catalogue.gpus.values())[:2]
    return {
        "opening": [gpu.id for gpu in opening],
        "specs": [_stated(key=key, **asdict(spec)) for key, spec in SPECS.items()],
        "headline": [SIZE, BANDWIDTH, TENSOR, FP64, POWER],
        "workloads": [
            _stated(
                id=workload.id,
                name=workload.name,
                phrase=workload.phrase,
                activity=workload.activity,
                audiences=workload.audiences,
                unit=workload.pace and workload.pace.label,
                work=workload.pace and workload.pace.work_label,
            )
            for workload in site.catalogue.workloads.values()
        ],
        "examples": [
            {"name": example.name, "detail": example.detail, "model": example.model}
            for example in site.survey.examples
        ],
        "series": [s.model_dump(include={"id", "title", "unit", "better"}) for s in _series(site)],
        "sources": {
            source.id: {"title": source.title, "publisher": source.publisher}
            for source in site.sources
        },
        "caveats": words["caveats"],
        "traits": words["traits"],
        "tooClose": thresholds.too_close,
        "betterValue": thresholds.better_value,
        "sameMarketDays": SAME_MARKET_DAYS,
        "hostUsd": thresholds.host_usd,
        "usdPerKwh": thresholds.usd_per_kwh,
        "hoursPerMonth": HOURS_PER_MONTH,
    }


def sides(site: Contents, words: Mapping[str, Any]) -> Iterator[tuple[str, Json]]:
    survey, series = site.survey, _series(site)
    standings = [_standings(survey, work) for work in survey.workloads.values()]
    for place, profile in enumerate(survey.profiles):
        gpu = profile.gpu
        side = {
            "id": gpu.id,
            "place": place,
            "name": gpu.name,
            "about": f"{gpu.vendor} {gpu.arch.name.removeprefix(gpu.vendor).strip()}",
            "audience": gpu.audiences[0],
            "figures": [_figure(gpu.figures.get(key)) for key in SPECS],
            **_prices(profile, *words["prices"][gpu.id]),
            "standings": [each[place] for each in standings],
            "placements": [_placement(each) for each in profile.examples.values()],
            "software": [
                [_support(each) for each in (whole, *profile.features[program])]
                for program, whole in profile.software.items()
            ],
            "results": {
                each.id: run.value
                for each in series
                if (run := profile.results.get(each.id, {}).get(1)) and run.outcome == "ok"
            },
        }
        yield gpu.id, side


def _series(site: Contents) -> list[Series]:
    """MLPerf® results need their notice, and context series may not be compared at all."""
    return [s for s in site.series if not s.mlperf and s.comparability != "context"]


def _stated(**fields: object) -> Json:
    """Leaves out what is absent or false, which is most of the size. Zero stays."""
    return {
        name: value
        for name, value in fields.items()
        if value is not False and value not in (None, "", ())
    }


def _rounded(value: float | None) -> float | None:
    """So that noise in the linear algebra never reaches a file."""
    return value and float(f"{value:.7g}")


def _figure(figure: Figure | None) -> Json | None:
    if figure is None:
        return None
    basis = figure.basis != "published" and figure.basis
    return {"value": figure.value, **_stated(source=figure.source, basis=basis, note=figure.note)}


def _prices(profile: Profile, rent_terms: str, purchase_terms: str) -> Json:
    prices, payback = profile.prices, profile.payback
    rent, bought = prices.shown_rent, prices.shown_purchase
    return _stated(
        rent=rent
        and _stated(
            median=_rounded(rent.median),
            lowest=rent.lowest,
            providers=len(rent.offers),
            broad=rent.broad,
            oldest=rent.oldest.isoformat(),
            newest=rent.newest.isoformat(),
            standIn=prices.rent is None,
            terms=rent_terms,
            assumption=rent.assumption and rent.assumption.reason,
        ),
        purchase=bought
        and _stated(usd=bought.usd, standIn=prices.purchase is None, terms=purchase_terms),
        payback=payback and _stated(hours=_rounded(payback.hours)),
    )


def _support(support: Support) -> Json:
    return _stated(
        status=support.status,
        software=support.software.name,
        feature=support.feature,
        last=support.last_version,
        note=support.status != "supported" and support.note,
        source=support.source and support.source.id,
    )


def _placement(found: Assessment) -> Json:
    gpu, support = found.gpu, found.support_detail
    return _stated(
        count=found.count,
        sizeGb=len(gpu.memory_options) > 1 and gpu.numbers[SIZE],
        isComputer=gpu.is_computer,
        obstacle=found.obstacle,
        lacks=found.lacks,
        support=support and found.obstacle == "software" and _support(support),
        caveats=found.caveats,
    )


def _standings(survey: Survey, work: Work) -> list[Json]:
    """Each GPU's row for the work."""
    gpus = list(survey.catalogue.gpus.values())
    found = [survey.row(work, gpu, "rent").estimate for gpu in gpus]
    speeds = [each.speed for each in found]
    prompts = [
        each.prompt_tokens_per_s if each.job and each.job.batch == 1 else None for each in found
    ]
    return [
        _stated(
            **_placement(each),
            traits=each.traits or None,
            catches=tuple(name for name in each.caveats if name.tier > Caveat.TIGHT_FIT.tier),
            speed=_speed(survey, speeds, place),
            prompt=_speed(survey, prompts, place),
            **{mode: _priced(survey, work, gpu, mode) for mode in get_args(Mode)},
        )
        for place, (gpu, each) in enumerate(zip(gpus, found, strict=True))
    ]


def _speed(survey: Survey, speeds: Sequence[Speed | None], place: int) -> Json | None:
    """With the width of the range of its ratio to each earlier GPU's speed."""
    if (speed := speeds[place]) is None:
        return None
    width = survey.assessor.speeds.ratio_width
    return _stated(
        low=_rounded(speed.low),
        mid=_rounded(speed.mid),
        high=_rounded(speed.high),
        series=speed.basis == "measured" and speed.series,
        widths=[round(width(speed, other), 4) if other else 0 for other in speeds[:place]],
    )


def _priced(survey: Survey, work: Work, gpu: Gpu, mode: Mode) -> Json:
    row = survey.row(work, gpu, mode)
    return _stated(
        usd=_rounded(row.usd),
        usdPerWork=mode == "rent" and _rounded(row.usd_per_work),
        purchases=mode == "buy" and _purchases(survey, row),
        caveats=row.caveats,
        gravity={order: gravity(row.caveats, order) for order in ("speed", "price")},
    )


def _purchases(survey: Survey, row: Row) -> list[Json]:
    return [
        _stated(
            outlay=outlay_usd(row.estimate.setup, bought, survey.thresholds),
            condition=bought.condition,
            basis=purchases.footing(bought)[1],
            preference=purchases.preference(bought),
            day=first_day(bought.date).toordinal(),
        )
        for bought in row.prices.purchases
    ]
