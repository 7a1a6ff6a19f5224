"""Which picks change between two versions of a catalogue, and the edits behind each."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from gpuvs.analysis.changes import Edit
from gpuvs.analysis.market.cost import Row
from gpuvs.analysis.pairs.matrix import decide
from gpuvs.analysis.pairs.pick import Pick
from gpuvs.analysis.rankings.advice import Advice, advice_by_audience
from gpuvs.analysis.survey import Survey
from gpuvs.catalogue.records.gpu import Audience, Gpu
from gpuvs.catalogue.records.workload import Workload

#: A ranking's order, or a column of a pair's matrix.
Question = Literal["value", "price", "speed", "faster", "rent", "buy"]
#: The GPU that was picked, or else why none was: same, neither or unknown.
Choice = Gpu | str

_ORDERS: tuple[Literal["value", "price", "speed"], ...] = ("value", "price", "speed")
_PRICE_EDITS = {"rent": "rent", "buy": "purchase"}


@dataclass(frozen=True)
class ChangedPick:
    workload: Workload
    question: Question
    among: tuple[Gpu, Gpu] | Audience
    old: Choice
    new: Choice
    causes: tuple[Edit, ...]
    """Empty where the cause lies elsewhere: a refit, or a changed workload."""

    @property
    def reversed(self) -> bool:
        """One GPU has taken the pick from another."""
        return isinstance(self.old, Gpu) and isinstance(self.new, Gpu)


def in_rankings(before: Survey, after: Survey, edits: Sequence[Edit]) -> Iterator[ChangedPick]:
    earlier, by_gpu = _advice(before), _by_gpu(edits)
    for key, new in _advice(after).items():
        for by in _ORDERS if key in earlier else ():
            rows = earlier[key].picks.get(by), new.picks.get(by)
            was, now = (row.gpu if row else "unknown" for row in rows)
            if _key(was) != _key(now):
                workload = after.catalogue.workloads[key[0]]
                causes = _causes(after, workload, list(filter(None, rows)), by != "speed", by_gpu)
                yield ChangedPick(workload, by, new.audience, was, now, causes)


def in_pairs(
    before: Survey,
    after: Survey,
    edits: Sequence[Edit],
    pairs: Sequence[tuple[Gpu, Gpu]],
    featured: Collection[tuple[Gpu, Gpu]],
) -> list[ChangedPick]:
    """Those on featured pages first, then outright reversals."""
    by_gpu, found = _by_gpu(edits), []
    kept = [pair for pair in pairs if all(gpu.id in before.catalogue.gpus for gpu in pair)]
    for key, workload in after.catalogue.workloads.items():
        for pair in kept if key in before.workloads else ():
            old, new = _picks(before, key, pair), _picks(after, key, pair)
            for question, pick in new.items():
                was, now = _choice(old[question]), _choice(pick)
                if _key(was) != _key(now) and (changed := pick or old[question]):
                    rows = [changed.ahead, changed.behind]
                    causes = _causes(after, workload, rows, question != "faster", by_gpu)
                    found.append(ChangedPick(workload, question, pair, was, now, causes))
    return sorted(found, key=lambda change: (change.among not in featured, not change.reversed))


def _advice(survey: Survey) -> dict[tuple[str, Audience], Advice]:
    return {
        (key, advice.audience): advice
        for key, work in survey.workloads.items()
        for advice in advice_by_audience(survey, work, survey.catalogue.workloads[key].audiences)
    }


def _picks(survey: Survey, workload: str, pair: tuple[Gpu, Gpu]) -> dict[Question, Pick | None]:
    a, b = (survey.profile(survey.catalogue.gpus[gpu.id]) for gpu in pair)
    row = decide(survey, survey.workloads[workload], a, b, "rent")
    return {"faster": row.faster, "rent": row.rent, "buy": row.buy}


def _choice(pick: Pick | None) -> Choice:
    return "unknown" if pick is None else pick.winner.gpu if pick.winner else pick.outcome


def _key(choice: Choice) -> tuple[bool, str]:
    return (True, choice.id) if isinstance(choice, Gpu) else (False, choice)


def _by_gpu(edits: Sequence[Edit]) -> dict[str, list[Edit]]:
    grouped = defaultdict(list)
    for edit in edits:
        grouped[edit.after.gpu.id].append(edit)
    return grouped


def _causes(
    survey: Survey,
    workload: Workload,
    rows: Sequence[Row],
    priced: bool,
    edits: Mapping[str, list[Edit]],
) -> tuple[Edit, ...]:
    """The edits to these rows' GPUs that can bear on the pick."""
    series = {each.id for each in survey.assessor.speeds.evidence(workload)}
    return tuple(
        edit
        for row in rows
        for edit in edits.get(row.gpu.id, [])
        if edit.kind in ("figure", "software", priced and _PRICE_EDITS[row.mode])
        or (edit.kind == "result" and edit.key in series)
    )
