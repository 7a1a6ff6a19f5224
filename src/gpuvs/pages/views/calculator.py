"""A pair page's own figures for its calculator. theme/js/calculator/index.js reads the layout."""

from gpuvs.analysis.market.ownership import form
from gpuvs.analysis.pairs.matrix import Decision
from gpuvs.analysis.profile import Profile
from gpuvs.analysis.thresholds import Thresholds
from gpuvs.catalogue.records.gpu import POWER
from gpuvs.pages.jinja.escaping import plain
from gpuvs.pages.views.pair import PairView

Row = tuple[object, ...]


def payload(view: PairView, thresholds: Thresholds) -> Row:
    """Tuples and not named fields, since each of thousands of pages carries one."""
    pair = view.pair
    sides = [_side(side, plain(view.name(side))) for side in (pair.a, pair.b)]
    jobs = [job for row in pair.matrix if (job := _job(row))]
    assumed = (
        thresholds.host_usd,
        thresholds.usd_per_kwh,
        thresholds.max_cards_to_buy,
        thresholds.better_value,
    )
    return sides, jobs, assumed


def _side(side: Profile, name: str) -> Row:
    rent, bought = side.prices.rent, side.prices.purchase
    return (
        name,
        form(side.gpu),
        side.gpu.numbers.get(POWER),
        rent and (round(rent.median, 8), rent.oldest.isoformat(), rent.kind),
        bought and (bought.usd, bought.date, bought.condition),
    )


def _job(row: Decision) -> Row | None:
    """The cards and hours that the workload's priced work takes on each side."""
    workload, pace, sides = row.workload, row.a.estimate.work.pace, (row.a, row.b)
    speeds = [side.speed for side in sides if side.speed]
    if pace is None or len(speeds) < len(sides):
        return None
    runs = [(s.count, round(pace.hours(v.mid), 7)) for s, v in zip(sides, speeds, strict=True)]
    measured = all(speed.basis == "measured" for speed in speeds)
    return workload.id, workload.name, pace.work_label, int(measured), runs
