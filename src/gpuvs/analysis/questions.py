"""The questions that suit a pair, and the facts that answer them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import inf

from gpuvs.analysis.comparison import Comparison
from gpuvs.analysis.decision import Decision
from gpuvs.analysis.pick import SPEED_RUNGS
from gpuvs.analysis.profile import Profile
from gpuvs.analysis.verdict import NOTABLE, Case
from gpuvs.catalogue.records.benchmark import Series
from gpuvs.catalogue.records.fields import first_day
from gpuvs.catalogue.records.gpu import BANDWIDTH, SIZE, TENSOR, Gpu
from gpuvs.catalogue.records.workload import Trait

ASKED_FEATURES: tuple[Trait, ...] = ("bf16", "fp8", "mig")

_HOLDERS: dict[tuple[bool | None, bool | None], str] = {
    (True, True): "both",
    (True, False): "a",
    (False, True): "b",
    (False, False): "neither",
}
_MAX_QUESTIONS = 8
#: A lead in tensor rate that a buyer would expect to feel in everything.
_MANY_MORE_TFLOPS = 1.8
_ENOUGH_MEASURED_WINS = 2
#: About one generation of GPUs.
_OLDER_BY_DAYS = 600


@dataclass(frozen=True, slots=True)
class Questions:
    asked: tuple[str, ...]
    ai: tuple[Case, Case]
    """The side with more wins in AI work first."""
    ai_rows: tuple[Decision, ...]
    speed: tuple[Case, Case]
    """The side with more speed picks first."""
    level: tuple[Decision, ...]
    """Workloads in which the two are too close to call."""
    undecided: tuple[Decision, ...]
    """Workloads in which speed decides, and the evidence does not."""
    ai_is_clear: bool
    """The leading side's wins in AI work are enough to name it the better one."""
    cheaper_to_buy: Case | None
    replaced: Case
    """The side that the reader hopes to do without: the dearer, or else the bigger."""
    older: Profile | None
    upset: Series | None
    """A test that the side with fewer speed picks won."""
    context_rows: tuple[Decision, ...]
    """The workload with the longest context, if both sides can run it and one holds more."""
    features: Mapping[str, list[Trait]]
    """The asked features by who has them: `both`, `a`, `b`, `neither` or `unknown`."""


def questions(pair: Comparison) -> Questions:
    cases = pair.verdict.cases
    sides = (pair.a, pair.b)
    older = None if pair.verdict.shape == "lopsided" else _older(*sides)
    tensor, bandwidth = pair.differences[TENSOR], pair.differences[BANDWIDTH]
    split = min(tensor.ratio or 1, bandwidth.ratio or 1) >= NOTABLE
    features_differ = any(pair.a.traits[t] != pair.b.traits[t] for t in ASKED_FEATURES)
    buyable = any(side.payback for side in sides)
    waits_on_memory = not _generates_faster(pair, tensor.higher)
    optional = {
        "tflops": waits_on_memory and split and tensor.higher is not bandwidth.higher,
        "no-faster": waits_on_memory and (tensor.ratio or 1) >= _MANY_MORE_TFLOPS and not split,
        "two-for-one": pair.two_for_one is not None,
        "older": older is not None and (older.traits["current-driver"] is False or not buyable),
        "rent-or-buy": buyable,
        "features": features_differ,
        "where": any(side.prices.shown_rent for side in sides),
    }
    ai_rows = tuple(row for row in pair.matrix if row.workload.ai)
    asked = ["ai"] if ai_rows else []
    asked += ["faster", "cheaper", "replace", "memory"]
    asked += [name for name, suits in optional.items() if suits]
    asked = asked[:_MAX_QUESTIONS]
    if len(asked) < _MAX_QUESTIONS and "features" not in asked:
        asked.append("features")
    bought = [case for case in cases if case.side.prices.purchase]
    by_ai = sorted(cases, key=lambda case: -len(case.ai_wins))
    by_speed = sorted(cases, key=lambda case: -len(case.faster))
    return Questions(
        asked=tuple(asked),
        ai=(by_ai[0], by_ai[1]),
        ai_rows=ai_rows,
        speed=(by_speed[0], by_speed[1]),
        level=tuple(
            row
            for row in pair.matrix
            if row.faster.outcome == "close" and row.faster.rung != "features"
        ),
        undecided=tuple(
            row for row in pair.matrix if row.faster.outcome == "unknown" and row.workload.limits
        ),
        ai_is_clear=_is_clear(by_ai[0].ai_wins, ai_rows),
        cheaper_to_buy=min(bought, key=_purchase_usd) if len(bought) == len(cases) else None,
        replaced=max(cases, key=_stature),
        older=older,
        upset=next(
            (
                matchup.series
                for matchup in pair.matchups
                if any(heat.winner is by_speed[1].side.gpu for heat in matchup.heats)
            ),
            None,
        ),
        context_rows=_context_rows(pair.matrix),
        features=_holders(*sides),
    )


def _purchase_usd(case: Case) -> float:
    return case.side.prices.purchase.usd if case.side.prices.purchase else inf


def _generates_faster(pair: Comparison, gpu: Gpu | None) -> bool:
    """Whether it is the pick in any work that bandwidth should decide."""
    rows = (row for row in pair.matrix if row.workload.job and BANDWIDTH in row.workload.limits[:1])
    return any(
        row.faster.winner and row.faster.winner.gpu is gpu and row.faster.rung in SPEED_RUNGS
        for row in rows
    )


def _is_clear(wins: Sequence[Decision], rows: Sequence[Decision]) -> bool:
    measured = sum(row.faster.rung == "measured" for row in wins)
    return 2 * len(wins) >= len(rows) or measured >= _ENOUGH_MEASURED_WINS


def _context_rows(matrix: Sequence[Decision]) -> tuple[Decision, ...]:
    inference = [row for row in matrix if row.a.longest_context is not None]
    inference.sort(key=lambda row: row.workload.job.context if row.workload.job else 0)
    return tuple(row for row in inference[-1:] if _contexts_differ(row))


def _contexts_differ(row: Decision) -> bool:
    shorter, longer = sorted(side.longest_context or 0 for side in (row.a, row.b))
    return longer > shorter * NOTABLE and "software" not in (row.a.obstacle, row.b.obstacle)


def _holders(a: Profile, b: Profile) -> dict[str, list[Trait]]:
    holders: dict[str, list[Trait]] = {name: [] for name in (*_HOLDERS.values(), "unknown")}
    for trait in ASKED_FEATURES:
        holders[_HOLDERS.get((a.traits[trait], b.traits[trait]), "unknown")].append(trait)
    return holders


def _stature(case: Case) -> tuple[bool, float, int, str]:
    undercut = case.rival.prices.rent and case.side.prices.rent
    dearer = bool(undercut) and _median(case.side) > _median(case.rival)
    return dearer, case.side.gpu.numbers[SIZE], len(case.faster), case.side.gpu.id


def _median(side: Profile) -> float:
    return side.prices.rent.median if side.prices.rent else 0


def _older(a: Profile, b: Profile) -> Profile | None:
    if a.gpu.release.date is None or b.gpu.release.date is None:
        return None
    days = (first_day(a.gpu.release.date.value) - first_day(b.gpu.release.date.value)).days
    if abs(days) < _OLDER_BY_DAYS or a.gpu.arch.name == b.gpu.arch.name:
        return None
    return a if days < 0 else b
