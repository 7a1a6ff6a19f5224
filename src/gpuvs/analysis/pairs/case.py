"""The case for each of two GPUs. Every reason rests on a row of the matrix or a figure by it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, get_args

from gpuvs.analysis.assessment import Assessment
from gpuvs.analysis.caveats import Caveat
from gpuvs.analysis.pairs.matrix import IMPRACTICAL, Buyer, Decision
from gpuvs.analysis.pairs.pick import Pick
from gpuvs.analysis.pairs.quote import Quote, is_cheaper, quotes
from gpuvs.analysis.profile import Profile
from gpuvs.analysis.sizing.capacity import is_unified, usable_gib
from gpuvs.analysis.thresholds import Thresholds
from gpuvs.catalogue.records.example import Example
from gpuvs.catalogue.records.gpu import FP64, POWER, SIZE, Audience
from gpuvs.catalogue.records.software import Software
from gpuvs.catalogue.records.workload import Trait

#: These can make a card the right one whatever it costs.
Ability = Literal["support", "runs", "memory", "speed", "laptop", "software"]
Topic = Literal[Ability, "value", "price", "prompt", "trait", "fp64", "power"]

_ABILITIES = get_args(Ability)
_FIRST_ROWS = 4
MAX_CONDITIONS = 3
# Chosen by reading generated pages: below these, a sentence about the gap reads as padding.
NOTABLE = 1.15
_NOTABLE_PROMPT = 2
_NOTABLE_FP64 = 2
_NOTABLE_POWER = 1.5
#: FP64 is a reason to choose only a card built for it; graphics cards stay under 2 TFLOPS.
_USEFUL_FP64_TFLOPS = 4

_TRAITS: dict[Audience, tuple[Trait, ...]] = {
    "desk": ("bf16",),
    "datacenter": ("bf16", "datacenter-licence", "fp8", "link", "mig"),
}


@dataclass(frozen=True, slots=True)
class Room:
    """A job that fits on one card of one side, and not on one of the other."""

    example: Example
    ours: Assessment
    theirs: Assessment


@dataclass(frozen=True, slots=True)
class Reason:
    topic: Topic
    rows: tuple[Decision, ...] = ()
    """The workloads that it rests on, the strongest first."""
    room: Room | None = None
    trait: Trait | None = None
    programs: tuple[Software, ...] = ()


@dataclass(frozen=True, slots=True)
class Case:
    """Why one might choose `side` over `rival`."""

    side: Profile
    rival: Profile
    quote: Quote | None
    reasons: tuple[Reason, ...]
    """The weightiest first."""
    risk: Caveat | None
    """Its software is ending or unconfirmed for most of the buyer's work, and the rival's not."""

    def reason(self, topic: Topic) -> Reason | None:
        for reason in self.reasons:
            if reason.topic == topic:
                return reason
        return None

    @property
    def ability(self) -> Reason | None:
        """The weightiest way in which it does more, whatever it costs."""
        return next((reason for reason in self.reasons if reason.topic in _ABILITIES), None)

    @property
    def conditions(self) -> tuple[Reason, ...]:
        """For "Choose it if". Value follows from speed and price, so two of the three suffice."""
        value = self.reason("value")
        wins = value and (pick := value.rows[0].value) and pick.winner
        implied = "price" if wins and not self.reason("speed") else "value"
        return tuple(reason for reason in self.reasons if reason.topic != implied)[:MAX_CONDITIONS]


def cases(
    a: Profile, b: Profile, buyer: Buyer, rows: Sequence[Decision], thresholds: Thresholds
) -> tuple[Case, Case]:
    """In the order of the ids, so that swapping the two changes nothing."""
    a, b = sorted((a, b), key=lambda side: side.gpu.id)
    ours, theirs = quotes(a, b, buyer.mode, rows, thresholds)
    risks = _risk(a, rows), _risk(b, rows)

    def case(side: Profile, rival: Profile, own: Quote | None, other: Quote | None) -> Case:
        cheaper = is_cheaper(own, other, thresholds.better_value)
        safer = risks[side is a] and not risks[side is b]
        reasons = (
            *([Reason("support")] if safer else []),
            *_abilities(side, rival, buyer, rows),
            *_savings(side, buyer, rows, cheaper),
            *_lesser_reasons(side, rival, buyer, rows),
        )
        return Case(side, rival, own, reasons, None if all(risks) else risks[side is b])

    return case(a, b, ours, theirs), case(b, a, theirs, ours)


def leading_rows(rows: Sequence[Decision]) -> Sequence[Decision]:
    """Of the buyer's first workloads, those that people ask about. They are quoted first."""
    return [row for row in rows[:_FIRST_ROWS] if row.workload.asked_as] or rows[:_FIRST_ROWS]


def _risk(side: Profile, rows: Sequence[Decision]) -> Caveat | None:
    standings = (side.standings[row.workload.id] for row in rows)
    working = [row for row in standings if not row.estimate.obstacle]
    for risk in (Caveat.SUPPORT_ENDING, Caveat.UNCONFIRMED_SUPPORT):
        if 2 * sum(risk in row.caveats for row in working) > len(working):
            return risk
    return None


def _abilities(
    side: Profile, rival: Profile, buyer: Buyer, rows: Sequence[Decision]
) -> Iterator[Reason]:
    won = [row for row in rows if _wins(side, row.faster)]
    if runs := [row for row in won if _barred(row.faster.behind.estimate)]:
        yield Reason("runs", tuple(runs))
    roomier = usable_gib(side.gpu) >= usable_gib(rival.gpu) * NOTABLE
    if roomier and side.gpu.numbers[SIZE] > rival.gpu.numbers[SIZE]:
        yield Reason("memory", room=_room(side, rival, buyer))
    # Where each side leads in some job, only a sure lead says what a card is for.
    contested = any(row.comparable and _wins(rival, row.faster) for row in rows)
    sure = [row for row in won if row.faster.outcome == "clear" or not contested]
    if faster := {row: row.faster for row in sure if row.comparable}:
        yield Reason("speed", _strongest(side, faster, rows))
    if side.gpu.segment == "laptop" != rival.gpu.segment:
        yield Reason("laptop")
    programs = _exclusive(side, rival) if side.gpu.vendor != rival.gpu.vendor else ()
    if len(programs) > len(_exclusive(rival, side)):
        yield Reason("software", programs=programs)


def _savings(
    side: Profile, buyer: Buyer, rows: Sequence[Decision], cheaper: bool
) -> Iterator[Reason]:
    """Value counts in the leading jobs, and in others where it is beyond doubt."""
    leading, valued = leading_rows(rows), {}
    for row in rows:
        own = row.a if row.a.gpu.id == side.gpu.id else row.b
        if (pick := row.value) is None or IMPRACTICAL.intersection(own.caveats):
            continue
        # At equal value a renter takes the faster card, but a buyer may well keep the money.
        thrifty = cheaper and buyer.mode == "buy" and pick.outcome == "same"
        if (_wins(side, pick) or thrifty) and (row in leading or pick.outcome == "clear"):
            valued[row] = pick
    if valued:
        yield Reason("value", _strongest(side, valued, rows))
    if cheaper:
        yield Reason("price")


def _wins(side: Profile, pick: Pick) -> bool:
    """A lead that is both uncertain and small is no reason."""
    ahead = pick.winner is not None and pick.winner.gpu.id == side.gpu.id
    return ahead and (pick.outcome != "probable" or pick.lead >= NOTABLE)


def _strongest(
    side: Profile, picks: Mapping[Decision, Pick], rows: Sequence[Decision]
) -> tuple[Decision, ...]:
    leading = leading_rows(rows)

    def weight(row: Decision) -> tuple[bool, bool, bool, float]:
        pick = picks[row]
        lead = pick.lead if pick.ahead.gpu.id == side.gpu.id else 1 / pick.lead
        return row in leading, pick.outcome == "clear", row.same_count, lead

    return tuple(sorted(picks, key=weight, reverse=True))


def _barred(found: Assessment) -> bool:
    """From the work itself, and not only from the weight format of its reference job."""
    detail = found.support_detail
    return found.obstacle == "feature" or (
        found.obstacle == "software" and not (detail and detail.feature)
    )


def _room(side: Profile, rival: Profile, buyer: Buyer) -> Room | None:
    """The largest of the buyer's jobs that one card holds here, and the rival's does not."""
    gains = [
        Room(example, ours, theirs)
        for example, ours in side.examples.items()
        if ours.job and ours.count == 1 and not ours.obstacle and ours.support != "unknown"
        if (theirs := rival.examples[example]).obstacle in (None, "memory")
        if theirs.obstacle or theirs.count > ours.count
    ]

    def appeal(room: Room) -> tuple[bool, bool, float]:
        job, memory = room.ours.job, room.ours.memory
        # Readers know the sizes of models in inference best.
        inference = job is not None and job.task == "inference"
        own = buyer.audience in room.example.audiences
        return own, inference, memory.weights_gib if memory else 0

    return max(gains, key=appeal, default=None)


def _lesser_reasons(
    side: Profile, rival: Profile, buyer: Buyer, rows: Sequence[Decision]
) -> Iterator[Reason]:
    ours, theirs = side.gpu.numbers, rival.gpu.numbers
    # A machine with shared memory can generate well and still keep its user waiting for a prompt.
    row = next((row for row in rows if row.prompt), None)
    leads = row and row.prompt and row.prompt.ahead.gpu.id == side.gpu.id and row.prompt.lead
    if row and (leads or 1) >= _NOTABLE_PROMPT and is_unified(rival.gpu):
        yield Reason("prompt", (row,))
    for trait in _TRAITS[buyer.audience]:
        if side.traits[trait] and rival.traits[trait] is False and not rival.gpu.is_computer:
            yield Reason("trait", trait=trait)
    fp64 = ours.get(FP64, 0)
    if fp64 >= _USEFUL_FP64_TFLOPS and FP64 in theirs and fp64 >= theirs[FP64] * _NOTABLE_FP64:
        yield Reason("fp64")
    known = POWER in ours and POWER in theirs
    if buyer.mode == "buy" and known and ours[POWER] * _NOTABLE_POWER <= theirs[POWER]:
        yield Reason("power")


def _exclusive(side: Profile, rival: Profile) -> tuple[Software, ...]:
    """The programs that only this side runs."""
    return tuple(
        support.software
        for program, support in side.software.items()
        if support.runs and rival.software[program].status == "unsupported"
    )
