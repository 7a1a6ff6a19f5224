"""Each GPU's profile, for the side-by-side page. The types are in js/side-by-side/sides.js."""

from dataclasses import asdict

from gpuvs.analysis.assessment import Assessment
from gpuvs.analysis.caveats import Caveat
from gpuvs.analysis.market.cost import HOURS_PER_MONTH, Row
from gpuvs.analysis.profile import Profile
from gpuvs.analysis.sizing.support import Support
from gpuvs.analysis.speed.figure import rounded
from gpuvs.catalogue.records.figure import Figure
from gpuvs.catalogue.records.gpu import BANDWIDTH, FP64, POWER, SIZE, SPECS, TENSOR
from gpuvs.pages.contents import Contents

Json = dict[str, object]


class _Pool:
    """Records that many GPUs share, each written once and referred to by its place."""

    def __init__(self) -> None:
        self._places: dict[tuple[tuple[str, object], ...], int] = {}

    def place(self, **fields: object) -> int:
        return self._places.setdefault(tuple(_stated(**fields).items()), len(self._places))

    @property
    def records(self) -> list[Json]:
        return [dict(fields) for fields in self._places]


def payload(site: Contents) -> Json:
    profiles, thresholds = site.survey.profiles, site.settings.thresholds
    citations, supports = _Pool(), _Pool()
    # MLPerf® results need their notice, and context series may not be compared at all.
    series = [s for s in site.series if not s.mlperf and s.comparability != "context"]
    gpus = {
        profile.gpu.id: {
            "name": profile.gpu.name,
            "about": f"{profile.gpu.vendor} {profile.gpu.arch.name}",
            "figures": [_figure(profile.gpu.figures.get(key), citations) for key in SPECS],
            **_prices(profile),
            "standings": [_standing(each, supports) for each in profile.standings.values()],
            "placements": [_placement(each, supports) for each in profile.examples.values()],
            "software": [
                [_support(each, supports) for each in (whole, *profile.features[program])]
                for program, whole in profile.software.items()
            ],
            "results": {
                each.id: run.value
                for each in series
                if (run := profile.results.get(each.id, {}).get(1)) and run.outcome == "ok"
            },
        }
        for profile in profiles
    }
    opening = site.featured[0] if site.featured else [profile.gpu for profile in profiles[:2]]
    return {
        "opening": [gpu.id for gpu in opening],
        "gpus": gpus,
        "specs": [_stated(key=key, **asdict(spec)) for key, spec in SPECS.items()],
        "headline": [SIZE, BANDWIDTH, TENSOR, FP64, POWER],
        "workloads": [
            _stated(
                id=workload.id,
                name=workload.name,
                phrase=workload.phrase,
                unit=workload.pace and workload.pace.label,
                work=workload.pace and workload.pace.work_label,
                estimatesDecide=workload.pace and workload.pace.estimates == "decide",
                limit=next(iter(workload.limits), None),
                tests=[s.id for s in site.survey.assessor.speeds.evidence(workload) if s in series],
            )
            for workload in site.catalogue.workloads.values()
        ],
        "examples": [
            {
                "name": example.name,
                "detail": example.detail,
                "model": example.model,
            }
            for example in site.survey.examples
        ],
        "series": [s.model_dump(include={"id", "title", "unit", "better"}) for s in series],
        "citations": citations.records,
        "supports": supports.records,
        "sources": {
            source.id: {"title": source.title, "publisher": source.publisher}
            for source in site.sources
        },
        "tooClose": thresholds.too_close,
        "hostUsd": thresholds.host_usd,
        "usdPerKwh": thresholds.usd_per_kwh,
        "hoursPerMonth": HOURS_PER_MONTH,
    }


def _stated(**fields: object) -> Json:
    """Leaves out what is absent or false, which is most of the size. Zero stays."""
    return {
        name: value
        for name, value in fields.items()
        if value is not False and value not in (None, "", ())
    }


def _figure(figure: Figure | None, citations: _Pool) -> tuple[object, int] | None:
    if figure is None:
        return None
    basis = figure.basis != "published" and figure.basis
    return figure.value, citations.place(source=figure.source, basis=basis, note=figure.note)


def _prices(profile: Profile) -> Json:
    prices, payback = profile.prices, profile.payback
    rent, bought = prices.shown_rent, prices.shown_purchase
    return _stated(
        rent=rent
        and _stated(
            median=rounded(rent.median, 12),
            lowest=rent.lowest,
            providers=len(rent.offers),
            broad=rent.broad,
            oldest=rent.oldest.isoformat(),
            newest=rent.newest.isoformat(),
            standIn=prices.rent is None,
            billing=rent.billing,
            family=rent.family and rent.family.name,
            assumption=rent.assumption and rent.assumption.reason,
        ),
        purchase=bought
        and _stated(
            usd=bought.usd,
            date=bought.date,
            basis=bought.basis,
            standIn=prices.purchase is None,
            family=bought.gpu != profile.gpu.id,
        ),
        payback=payback and _stated(hours=payback.hours and rounded(payback.hours)),
    )


def _support(support: Support | None, supports: _Pool) -> int | None:
    if support is None:
        return None
    return supports.place(
        status=support.status,
        software=support.software.name,
        feature=support.feature,
        last=support.last_version,
        note=support.status != "supported" and support.note,
        source=support.source and support.source.id,
    )


def _placement(found: Assessment, supports: _Pool) -> Json:
    held = found.memory is not None and found.fit != "too-big"
    return _stated(
        cards=held and found.count,
        tight=found.fit == "tight",
        support=_support(found.support_detail, supports),
    )


def _standing(row: Row, supports: _Pool) -> Json:
    found, speed, usd = row.estimate, row.speed, row.usd_per_work
    return _stated(
        **_placement(found, supports),
        obstacle=found.obstacle,
        lacks=found.lacks,
        unconfirmed=Caveat.UNCONFIRMED_SUPPORT in row.caveats,
        ending=Caveat.SUPPORT_ENDING in row.caveats,
        speed=speed and [rounded(value) for value in (speed.low, speed.mid, speed.high)],
        series=speed and speed.basis == "measured" and speed.series,
        speedCards=speed and row.count,
        usd=usd and rounded(usd),
        traits=found.traits or None,
    )
