"""`gpuvs compare --json`."""

import json

from markupsafe import Markup

from gpuvs.analysis.pairs.comparison import Comparison
from gpuvs.analysis.pairs.difference import Difference
from gpuvs.analysis.pairs.matrix import Decision
from gpuvs.analysis.pairs.pick import Pick
from gpuvs.analysis.profile import Profile
from gpuvs.catalogue.records.currency import Currency
from gpuvs.catalogue.records.gpu import SPECS
from gpuvs.cli.fit_json import rent_of
from gpuvs.pages.jinja.escaping import plain

Json = dict[str, object]


def answer(pair: Comparison, verdict_markdown: str, currency: Currency) -> str:
    gaps = (gap for gap in pair.differences.values() if gap.a or gap.b)
    whole = {
        "a": _side(pair.a, currency),
        "b": _side(pair.b, currency),
        "currency": currency.code,
        "assumed": {name: gpu.id for name, gpu in pair.assumed.items()},
        "verdict": [plain(Markup(line)) for line in verdict_markdown.splitlines() if line],
        "matrix": [_decision(row) for row in pair.matrix],
        "specifications": {gap.key: _difference(gap) for gap in gaps},
    }
    return json.dumps(whole, indent=2, default=str)


def _side(side: Profile, currency: Currency) -> Json:
    rent, purchase = side.prices.rent, side.prices.purchase
    return {
        "id": side.gpu.id,
        "name": side.gpu.name,
        "rent": rent_of(rent, currency),
        "purchase": purchase and {"usd": purchase.usd, "date": purchase.date},
        "software": {program: support.status for program, support in side.software.items()},
    }


def _decision(row: Decision) -> Json:
    return {
        "workload": row.workload.id,
        "cards": {s.gpu.id: None if s.estimate.obstacle else s.count for s in (row.a, row.b)},
        "faster": _pick(row.faster),
        "rent": row.rent and _pick(row.rent),
        "buy": row.buy and _pick(row.buy),
    }


def _pick(pick: Pick) -> Json:
    return {
        "outcome": pick.outcome,
        "gpu": pick.winner and pick.winner.gpu.id,
        "basis": pick.basis,
        "ahead": pick.ahead.gpu.id,
        "ratio": pick.ratio and pick.ratio._asdict(),
    }


def _difference(gap: Difference) -> Json:
    return {
        "unit": SPECS[gap.key].unit,
        "a": gap.a and gap.a.value,
        "b": gap.b and gap.b.value,
        "ratio": gap.ratio,
        "better": gap.better and gap.better.id,
    }
