"""Which picks change between two versions of a catalogue, and the edits behind each."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from gpuvs.analysis.changes import Edit
from gpuvs.analysis.decision import Decision, decide
from gpuvs.analysis.ranking import Crown, rankings
from gpuvs.analysis.standing import Standing
from gpuvs.analysis.survey import Survey
from gpuvs.analysis.value import Value
from gpuvs.catalogue.records.gpu import Gpu
from gpuvs.catalogue.records.workload import Workload

Question = Literal["faster", "rent", "buy"]
#: The GPU that was picked, or else why none was: close, depends, neither or unknown.
Answer = Gpu | str

_PRICE_KINDS = {"faster": None, "rent": "rent", "buy": "purchase"}


@dataclass(frozen=True)
class Flip:
    workload: Workload
    question: Question
    pair: tuple[Gpu, Gpu] | None
    """`None` for a ranking's winner."""
    old: Answer
    new: Answer
    causes: tuple[Edit, ...]
    """Empty where the cause lies elsewhere: a refit, or a changed workload."""

    @property
    def reversed(self) -> bool:
        """One GPU has taken the pick from another."""
        return isinstance(self.old, Gpu) and isinstance(self.new, Gpu)


def crown_flips(before: Survey, after: Survey, edits: Sequence[Edit]) -> list[Flip]:
    old_rankings, by_gpu = rankings(before), _by_gpu(edits)
    found = []
    for workload_id, new in rankings(after).items():
        if old := old_rankings.get(workload_id):
            crowns: dict[Question, tuple[Crown | None, Crown | None]] = {
                "faster": (old.fastest, new.fastest),
                "rent": (old.best_to_rent, new.best_to_rent),
                "buy": (old.best_to_buy, new.best_to_buy),
            }
            for question, pair in crowns.items():
                was, now = (crown.winner.gpu if crown else "unknown" for crown in pair)
                if _key(was) != _key(now):
                    standings = [crown.winner for crown in pair if crown]
                    causes = _causes(question, standings, by_gpu)
                    found.append(Flip(new.workload, question, None, was, now, causes))
    return found


def pair_flips(
    before: Survey,
    after: Survey,
    edits: Sequence[Edit],
    pairs: Sequence[tuple[Gpu, Gpu]],
    featured: Collection[tuple[Gpu, Gpu]],
) -> list[Flip]:
    """Those on featured pages first, then outright reversals."""
    old_gpus, by_gpu = before.catalogue.gpus, _by_gpu(edits)
    workloads = [each for each in after.catalogue.workloads if each in before.catalogue.workloads]
    found = []
    for a, b in pairs:
        if a.id in old_gpus and b.id in old_gpus:
            for workload in workloads:
                old = _decide(before, old_gpus[a.id], old_gpus[b.id], workload)
                new = _decide(after, a, b, workload)
                for (question, was), (_, now) in zip(_answers(old), _answers(new), strict=True):
                    if _key(was) != _key(now):
                        causes = _causes(question, (new.a, new.b, old.a, old.b), by_gpu)
                        found.append(Flip(new.workload, question, (a, b), was, now, causes))
    return sorted(found, key=lambda flip: (flip.pair not in featured, not flip.reversed))


def _decide(survey: Survey, a: Gpu, b: Gpu, workload: str) -> Decision:
    one, other = (survey.profile(gpu).standings[workload] for gpu in (a, b))
    return decide(survey.catalogue, one, other, survey.thresholds)


def _answers(row: Decision) -> Iterator[tuple[Question, Answer]]:
    yield "faster", row.faster.winner.gpu if row.faster.winner else row.faster.outcome
    yield "rent", _value(row.rent)
    yield "buy", _value(row.buy)


def _value(value: Value | None) -> Answer:
    if value is None:
        return "unknown"
    return value.winner.gpu if value.winner else value.verdict


def _key(answer: Answer) -> tuple[bool, str]:
    return (True, answer.id) if isinstance(answer, Gpu) else (False, answer)


def _by_gpu(edits: Sequence[Edit]) -> dict[str, list[Edit]]:
    grouped = defaultdict(list)
    for edit in edits:
        grouped[edit.after.gpu.id].append(edit)
    return grouped


def _causes(
    question: Question, standings: Sequence[Standing], edits: Mapping[str, list[Edit]]
) -> tuple[Edit, ...]:
    """The edits to these GPUs that can bear on the question."""
    series = {series for standing in standings for series in standing.results}
    return tuple(
        edit
        for gpu in dict.fromkeys(standing.gpu.id for standing in standings)
        for edit in edits.get(gpu, [])
        if edit.kind in ("figure", "software", _PRICE_KINDS[question])
        or (edit.kind == "result" and edit.key in series)
    )
