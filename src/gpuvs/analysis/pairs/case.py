"""The case for each of two GPUs. Every reason rests on a row of the matrix or a figure by it."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from gpuvs.analysis.assessment import Assessment
from gpuvs.analysis.caveats import Caveat
from gpuvs.analysis.market.cost import Mode, Row
from gpuvs.analysis.market.prices import Rent
from gpuvs.analysis.pairs.matrix import IMPRACTICAL, Buyer, Decision
from gpuvs.analysis.pairs.pick import Pick, purchases
from gpuvs.analysis.profile import Profile
from gpuvs.analysis.sizing.capacity import usable_gib
from gpuvs.analysis.thresholds import Thresholds
from gpuvs.catalogue.records.example import Example
from gpuvs.catalogue.records.gpu import FP64, POWER, SIZE, Audience, Gpu
from gpuvs.catalogue.records.price import Purchase
from gpuvs.catalogue.records.software import Software
from gpuvs.catalogue.records.workload import Trait

#: These can make a card the right one by themselves.
MainTopic = Literal["support", "runs", "memory", "speed", "value", "price"]
Topic = Literal[MainTopic, "software", "prompt", "trait", "fp64", "power"]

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
class Quote:
    """What this buyer pays for one card, or for a machine in one of its sizes."""

    gpu: Gpu
    mode: Mode
    usd: float
    whole_usd: float
    """With the computer that a bought card needs around it."""
    rent: Rent | None = None
    purchase: Purchase | None = None


@dataclass(frozen=True, slots=True)
class Room:
    """A job that takes fewer cards on one side than on the other, or fits on it alone."""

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
        return next((reason for reason in self.reasons if reason.topic == topic), None)

    @property
    def ability(self) -> Reason | None:
        """The weightiest way in which it does more, whatever it costs."""
        return self.reason("runs") or self.reason("memory") or self.reason("speed")

    @property
    def conditions(self) -> tuple[Reason, ...]:
        """For "Choose it if". Value follows from speed and price, so two of the three suffice."""
        implied = "value" if self.reason("speed") or not self.reason("value") else "price"
        return tuple(reason for reason in self.reasons if reason.topic != implied)[:MAX_CONDITIONS]


def cases(
    a: Profile, b: Profile, buyer: Buyer, rows: Sequence[Decision], thresholds: Thresholds
) -> tuple[Case, Case]:
    """In the order of the ids, so that swapping the two changes nothing."""
    a, b = sorted((a, b), key=lambda side: side.gpu.id)
    ours, theirs = _quotes(a, b, buyer.mode, rows, thresholds)
    risks = _risk(a, rows), _risk(b, rows)

    def case(side: Profile, rival: Profile, own: Quote | None, other: Quote | None) -> Case:
        cheaper = _is_cheaper(own, other, thresholds.better_value)
        safer = risks[side is a] and not risks[side is b]
        reasons = (
            *([Reason("support")] if safer else []),
            *_main_reasons(side, rival, buyer, rows, cheaper),
            *_lesser_reasons(side, rival, buyer, rows),
        )
        return Case(side, rival, own, reasons, None if all(risks) else risks[side is b])

    return case(a, b, ours, theirs), case(b, a, theirs, ours)


def leading_rows(rows: Sequence[Decision]) -> Sequence[Decision]:
    """Of the buyer's first workloads, those that people ask about. They are quoted first."""
    return [row for row in rows[:_FIRST_ROWS] if row.workload.asked_as] or rows[:_FIRST_ROWS]


def _quotes(
    a: Profile, b: Profile, mode: Mode, rows: Sequence[Decision], thresholds: Thresholds
) -> tuple[Quote | None, Quote | None]:
    """Both in the buyer's mode, in one size and on one basis where that can be."""
    ours, theirs = _sizes(a, rows), _sizes(b, rows)
    shared = max(ours.keys() & theirs.keys(), default=None)
    sides = [sizes[shared or next(iter(sizes))] for sizes in (ours, theirs)]
    quotes = []
    for side, bought in zip(sides, purchases(sides[0].prices, sides[1].prices), strict=True):
        gpu, rent = side.gpu, side.prices.rent
        host = 0 if gpu.is_computer else thresholds.host_usd
        rented = Quote(gpu, "rent", rent.median, rent.median, rent=rent) if rent else None
        owned = (
            Quote(gpu, "buy", bought.usd, bought.usd + host, purchase=bought) if bought else None
        )
        quotes.append((rented or owned) if mode == "rent" else (owned or rented))
    return quotes[0], quotes[1]


def _sizes(side: Profile, rows: Sequence[Decision]) -> dict[float, Row | Profile]:
    """The sizes that the buyer's jobs call for, the first job's first, as far as they are sold."""
    options: list[Row | Profile] = [*(side.standings[row.workload.id] for row in rows), side]
    sold = [option for option in options if option.prices.purchase] or options
    return {option.gpu.numbers[SIZE]: option for option in sold}


def _is_cheaper(ours: Quote | None, theirs: Quote | None, margin: float) -> bool:
    if not (ours and theirs and ours.mode == theirs.mode):
        return False
    return theirs.whole_usd - ours.whole_usd >= ours.usd * (margin - 1)


def _risk(side: Profile, rows: Sequence[Decision]) -> Caveat | None:
    standings = (side.standings[row.workload.id] for row in rows)
    working = [row for row in standings if not row.estimate.obstacle]
    for risk in (Caveat.SUPPORT_ENDING, Caveat.UNCONFIRMED_SUPPORT):
        if 2 * sum(risk in row.caveats for row in working) > len(working):
            return risk
    return None


def _main_reasons(
    side: Profile, rival: Profile, buyer: Buyer, rows: Sequence[Decision], cheaper: bool
) -> Iterator[Reason]:
    leading = leading_rows(rows)

    def own(row: Decision) -> Row:
        return row.a if row.a.gpu.id == side.gpu.id else row.b

    def strongest(found: list[Decision], of: Callable[[Decision], Pick | None]) -> list[Decision]:
        def weight(row: Decision) -> tuple[bool, bool, float]:
            pick = of(row) or row.faster
            lead = pick.lead if pick.ahead.gpu.id == side.gpu.id else 1 / pick.lead
            return row in leading, row.same_count, lead

        return sorted(found, key=weight, reverse=True)

    def wins(pick: Pick | None) -> bool:
        return bool(pick and pick.winner and pick.winner.gpu.id == side.gpu.id)

    won = [row for row in rows if wins(row.faster)]
    if runs := [row for row in won if _barred(row.faster.behind.estimate)]:
        yield Reason("runs", tuple(runs))
    roomier = usable_gib(side.gpu) >= usable_gib(rival.gpu) * NOTABLE
    if roomier and side.gpu.numbers[SIZE] > rival.gpu.numbers[SIZE]:
        yield Reason("memory", room=_room(side, rival, buyer))
    if faster := [r for r in won if r.faster.ratio and own(r).count <= r.faster.behind.count]:
        yield Reason("speed", tuple(strongest(faster, lambda row: row.faster)))
    # At equal value a renter takes the faster card, but a buyer may well keep the money.
    thrifty = cheaper and buyer.mode == "buy"
    if valued := [
        row
        for row in rows
        if row.value and not IMPRACTICAL.intersection(own(row).caveats)
        if wins(row.value) or (thrifty and row.value.outcome == "same")
    ]:
        yield Reason("value", tuple(strongest(valued, lambda row: row.value)))
    if cheaper:
        yield Reason("price")


def _barred(found: Assessment) -> bool:
    """From the work itself, and not only from the weight format of its reference job."""
    detail = found.support_detail
    return found.obstacle == "feature" or (
        found.obstacle == "software" and not (detail and detail.feature)
    )


def _room(side: Profile, rival: Profile, buyer: Buyer) -> Room | None:
    """The largest of the buyer's jobs that takes fewer cards here; on one card if any does."""
    gains = [
        Room(example, ours, theirs)
        for example, ours in side.examples.items()
        if ours.job and not ours.obstacle and ours.support != "unknown"
        if (theirs := rival.examples[example]).obstacle in (None, "memory")
        if theirs.obstacle or theirs.count > ours.count
    ]

    def appeal(room: Room) -> tuple[bool, bool, bool, float]:
        job, memory = room.ours.job, room.ours.memory
        # Readers know the sizes of models in inference best.
        inference = job is not None and job.task == "inference"
        own = buyer.audience in room.example.audiences
        return room.ours.count == 1, own, inference, memory.weights_gib if memory else 0

    return max(gains, key=appeal, default=None)


def _lesser_reasons(
    side: Profile, rival: Profile, buyer: Buyer, rows: Sequence[Decision]
) -> Iterator[Reason]:
    ours, theirs = side.gpu.numbers, rival.gpu.numbers
    if side.gpu.vendor != rival.gpu.vendor:
        programs = _exclusive(side, rival)
        if len(programs) > len(_exclusive(rival, side)):
            yield Reason("software", programs=programs)
    # A machine with shared memory can generate well and still keep its user waiting for a prompt.
    row = next((row for row in rows if row.prompt), None)
    leads = row and row.prompt and row.prompt.ahead.gpu.id == side.gpu.id and row.prompt.lead
    if row and (leads or 1) >= _NOTABLE_PROMPT and rival.gpu.is_computer:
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
        if support.status == "supported" and rival.software[program].status == "unsupported"
    )
