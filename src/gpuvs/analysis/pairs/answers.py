"""The questions that people type about a pair, each answered from the matrix and the verdict."""

from collections.abc import Iterator
from dataclasses import dataclass
from statistics import geometric_mean
from typing import Literal

from gpuvs.analysis.pairs.case import NOTABLE, Case, leading_rows
from gpuvs.analysis.pairs.comparison import Comparison
from gpuvs.analysis.pairs.matrix import Decision
from gpuvs.catalogue.records.gpu import BANDWIDTH, TENSOR

Question = Literal[
    "ai", "workload", "upgrade", "two-for-one", "tflops", "memory", "cheaper", "rent-or-buy"
]

#: Chosen: a typical lead that a user feels all day, and one that only a stopwatch shows.
_WORTH_UPGRADING, _NOT_WORTH_UPGRADING = 1.8, 1.25
#: A lead in tensor rate that a buyer would expect to feel in everything.
_MANY_MORE_TFLOPS = 1.8
_MAX_WORKLOADS = 3


@dataclass(frozen=True, slots=True)
class Answer:
    question: Question
    kind: str = ""
    """Which of the question's answers it is. A template has a wording for each."""
    case: Case | None = None
    """The side that the answer is about."""
    rows: tuple[Decision, ...] = ()
    rival_rows: tuple[Decision, ...] = ()
    """Those that speak for the other side."""


def answers(pair: Comparison) -> list[Answer]:
    asked = [row for row in pair.matrix if row.workload.asked_as]
    own = [row for row in asked if pair.buyer.audience in row.workload.audiences]
    return [
        *_ai(pair),
        *(Answer("workload", rows=(row,)) for row in own[:_MAX_WORKLOADS]),
        *_upgrade(pair),
        *_two_for_one(pair),
        *_tflops(pair),
        _memory(pair),
        *_prices(pair),
    ]


def _wins(case: Case, rows: list[Decision]) -> tuple[Decision, ...]:
    """Those in which it alone runs, or is faster on no more cards."""
    return tuple(
        row
        for row in rows
        if (winner := row.faster.winner)
        and winner.gpu.id == case.side.gpu.id
        and (row.faster.outcome == "only" or row.comparable)
    )


def _ai(pair: Comparison) -> Iterator[Answer]:
    if rows := [row for row in pair.main if row.workload.ai]:
        wins = [(case, _wins(case, rows)) for case in pair.verdict.cases]
        (ahead, won), (_, lost) = sorted(wins, key=lambda each: -len(each[1]))
        yield Answer("ai", "split" if lost else "one" if won else "level", ahead, won, lost)


def _upgrade(pair: Comparison) -> Iterator[Answer]:
    """From the card that does less to the one that does more, by its typical lead."""
    rows = [row for row in leading_rows(pair.main) if row.faster.ratio and row.same_count]
    if not (rows and pair.verdict.speeds):
        return

    def lead(case: Case) -> float:
        signs = (1 if row.faster.ahead.gpu.id == case.side.gpu.id else -1 for row in rows)
        return geometric_mean(r.faster.lead**sign for r, sign in zip(rows, signs, strict=True))

    case = max(pair.verdict.cases, key=lead)
    typical = lead(case)
    rival = pair.verdict.against(case)
    if rival.reason("memory") or rival.reason("runs"):
        kind = "trade"
    elif typical >= _WORTH_UPGRADING:
        kind = "yes"
    elif case.reason("memory"):
        kind = "for-memory"
    else:
        kind = "no" if typical < _NOT_WORTH_UPGRADING else "if-waiting"
    yield Answer("upgrade", kind, case)


def _two_for_one(pair: Comparison) -> Iterator[Answer]:
    if two := pair.two_for_one:
        yield Answer("two-for-one", "two" if two.only_doubled else "one")


def _tflops(pair: Comparison) -> Iterator[Answer]:
    """Asked only where the matrix shows that more arithmetic did not speed up generation."""
    tensor, bandwidth = pair.differences[TENSOR], pair.differences[BANDWIDTH]
    limited = (row for row in pair.main if row.workload.limits[:1] == (BANDWIDTH,))
    row = next((r for r in limited if r.a.estimate.job and r.faster.ratio and r.same_count), None)
    if not (row and tensor.higher and tensor.ratio and bandwidth.ratio):
        return
    stronger = next(case for case in pair.verdict.cases if case.side.gpu is tensor.higher)
    winner, wider = row.faster.winner, bandwidth.ratio >= NOTABLE
    if winner and winner.gpu.id != tensor.higher.id:
        if tensor.ratio >= NOTABLE and wider and bandwidth.higher is not tensor.higher:
            yield Answer("tflops", "slower", stronger, (row,))
    elif tensor.ratio >= _MANY_MORE_TFLOPS and not wider and row.faster.lead < tensor.ratio**0.5:
        yield Answer("tflops", "little-faster", stronger, (row,))


def _memory(pair: Comparison) -> Answer:
    roomier = next((case for case in pair.verdict.cases if case.reason("memory")), None)
    return Answer("memory", "more" if roomier else "same", roomier)


def _prices(pair: Comparison) -> Iterator[Answer]:
    cases, cheaper = pair.verdict.cases, pair.verdict.cheaper
    if any(case.quote for case in cases):
        lower = next((case for case in cases if case.reason("price")), None)
        yield Answer(
            "cheaper", "one" if lower else "same" if cheaper else "unlike", lower or cheaper
        )
    if pair.a.payback or pair.b.payback:
        yield Answer("rent-or-buy")
