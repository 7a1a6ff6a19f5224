"""Which picks change between two versions of a catalogue, and the edits behind each."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from gpuvs.analysis.changes import Edit
from gpuvs.analysis.market.cost import Row
from gpuvs.analysis.pairs.matrix import decide
from gpuvs.analysis.pairs.pick import Pick
from gpuvs.analysis.rankings.advice import Advice, advice_by_audience
from gpuvs.analysis.speed.hardware import figure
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
    """The edits to its own GPUs that bear on it."""
    refits: tuple[Edit, ...]
    """The edits, to any GPU, that the workload's speeds are fitted on."""

    @property
    def reversed(self) -> bool:
        """One GPU has taken the pick from another."""
        return isinstance(self.old, Gpu) and isinstance(self.new, Gpu)


def in_rankings(before: Survey, after: Survey, edits: Sequence[Edit]) -> Iterator[ChangedPick]:
    earlier = _advice(before)
    for key, new in _advice(after).items():
        if key not in earlier:
            continue
        workload = after.catalogue.workloads[key[0]]
        blame = _Blame(before, after, workload, edits)
        for by in _ORDERS:
            rows = earlier[key].picks.get(by), new.picks.get(by)
            was, now = (row.gpu if row else "unknown" for row in rows)
            if _key(was) != _key(now):
                causes = blame.causes(list(filter(None, rows)), priced=by != "speed")
                yield ChangedPick(workload, by, new.audience, was, now, causes, blame.refits)


def in_pairs(
    before: Survey,
    after: Survey,
    edits: Sequence[Edit],
    pairs: Sequence[tuple[Gpu, Gpu]],
    featured: Collection[tuple[Gpu, Gpu]],
) -> list[ChangedPick]:
    """Those on featured pages first, then outright reversals."""
    found = []
    kept = [pair for pair in pairs if all(gpu.id in before.catalogue.gpus for gpu in pair)]
    for key, workload in after.catalogue.workloads.items():
        if key not in before.workloads:
            continue
        blame = _Blame(before, after, workload, edits)
        for pair in kept:
            old, new = _picks(before, key, pair), _picks(after, key, pair)
            for question, pick in new.items():
                was, now = _choice(old[question]), _choice(pick)
                if _key(was) != _key(now) and (changed := pick or old[question]):
                    causes = blame.causes((changed.ahead, changed.behind), question != "faster")
                    change = ChangedPick(workload, question, pair, was, now, causes, blame.refits)
                    found.append(change)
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


class _Blame:
    """The edits that can bear on the picks of a workload that both versions have."""

    def __init__(
        self, before: Survey, after: Survey, workload: Workload, edits: Sequence[Edit]
    ) -> None:
        self._workload = workload.id
        self.refits = tuple(
            edit for edit in edits if any(_feeds(edit, s, workload.id) for s in (before, after))
        )
        self._by_gpu: dict[str, list[Edit]] = defaultdict(list)
        for edit in edits:
            self._by_gpu[edit.after.gpu.id].append(edit)

    def causes(self, rows: Sequence[Row], priced: bool) -> tuple[Edit, ...]:
        return tuple(
            edit
            for row in rows
            for edit in self._by_gpu[row.gpu.id]
            if self._bears(edit) or (priced and edit.kind == _PRICE_EDITS[row.mode])
        )

    def _bears(self, edit: Edit) -> bool:
        if edit.kind == "software":
            old, new = (each.standings[self._workload] for each in (edit.before, edit.after))
            return _support(old) != _support(new)
        return edit.kind == "figure" or edit in self.refits


def _support(row: Row) -> tuple[object, ...]:
    """All that a change of software can change."""
    return row.estimate.support, row.estimate.caveats, row.estimate.traits


def _feeds(edit: Edit, survey: Survey, workload_id: str) -> bool:
    """Whether it changes a result behind the workload's speeds, or an input of a card with one."""
    if edit.kind not in ("result", "figure"):
        return False
    fit = survey.assessor.speeds.fit_for(survey.catalogue.workloads[workload_id])
    if edit.kind == "result":
        series = survey.catalogue.series.get(edit.key)
        return bool((series and workload_id in series.decides) or (fit and edit.key in fit.series))
    if not (fit and edit.after.gpu.id in fit.measured):
        return False
    gpus = edit.before.gpu, edit.after.gpu
    inputs = (tuple(figure(gpu, name) for gpu in gpus) for name in fit.formula.inputs)
    return edit.old != edit.new and (edit.old, edit.new) in inputs
