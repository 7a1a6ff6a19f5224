"""What each of two GPUs is for. Every reason rests on a row of the matrix or a figure beside it."""

from collections.abc import Iterator, Sequence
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
from gpuvs.catalogue.records.gpu import FP64, POWER, SIZE, Gpu
from gpuvs.catalogue.records.price import Purchase
from gpuvs.catalogue.records.software import Software
from gpuvs.catalogue.records.workload import Trait, Workload

#: In order of weight. The first five can make a card the right one by themselves.
Topic = Literal[
    "runs", "memory", "speed", "value", "price", "software", "prompt", "fp64", "trait", "power"
]
#: `outright`: one card has the whole case. `until-full`: the cheaper one, while the job fits.
#: `split`: each has its work. `level`: nothing but price or small things part them.
Shape = Literal["outright", "until-full", "split", "level"]

MAX_REASONS = 3
# Chosen by reading generated pages: below these, a sentence about the gap reads as padding.
NOTABLE = 1.15
_NOTABLE_PROMPT = 2
_NOTABLE_FP64 = 2
_NOTABLE_POWER = 1.5
#: FP64 is a reason to choose only a card built for it; graphics cards stay under 2 TFLOPS.
_USEFUL_FP64_TFLOPS = 4

_TRAITS: dict[str, tuple[Trait, ...]] = {
    "desk": ("bf16",),
    "datacenter": ("bf16", "fp8", "datacenter-licence", "link", "mig"),
}


@dataclass(frozen=True, slots=True)
class Quote:
    """What this buyer pays for one card, or for a machine in the size of the first job."""

    gpu: Gpu
    mode: Mode
    usd: float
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
        """For "Choose it if". Better value already tells of a lower price."""
        told = (r for r in self.reasons if r.topic != "price" or not self.reason("value"))
        return tuple(told)[:MAX_REASONS]


@dataclass(frozen=True, slots=True)
class Aim:
    """What a card is for, in a headline."""

    topic: Topic
    workload: Workload | None


@dataclass(frozen=True, slots=True)
class Verdict:
    shape: Shape
    cases: tuple[Case, Case]
    """In the order of the headline."""
    aims: tuple[Aim, Aim]
    speeds: tuple[Decision, ...]
    """One or two rows, on equal numbers of cards, that show how their speeds compare."""
    cheaper: Case | None
    """The side with the lower price, by any margin, where both have one."""


def verdict(
    a: Profile, b: Profile, buyer: Buyer, main: Sequence[Decision], thresholds: Thresholds
) -> Verdict:
    a, b = sorted((a, b), key=lambda side: side.gpu.id)
    ours, theirs = _quotes(a, b, buyer.mode, main)
    cases = (
        _case(a, b, ours, theirs, buyer, main, thresholds),
        _case(b, a, theirs, ours, buyer, main, thresholds),
    )
    alike = ours and theirs and ours.mode == theirs.mode
    cheaper = min(cases, key=lambda case: case.quote.usd if case.quote else 0) if alike else None
    shape, first = _shape(*cases, cheaper)
    second = cases[cases[0] is first]
    return Verdict(shape, (first, second), _aims(first, second, main), _telling_rows(main), cheaper)


def _shape(one: Case, other: Case, cheaper: Case | None) -> tuple[Shape, Case]:
    """With the case that the headline names first: the safer, and then the cheaper."""
    first, second = sorted((one, other), key=lambda case: (bool(case.risk), case is not cheaper))
    if second.risk:
        return "split" if second.ability else "outright", first
    if bool(first.ability) == bool(second.ability):
        return "split" if first.ability else "level", first
    strong, weak = (first, second) if first.ability else (second, first)
    # A lower price is a reason only where it buys as much for the money, in some job.
    if not weak.reason("value"):
        return "outright", strong
    return "until-full" if strong.reason("memory") else "split", weak


def _aims(first: Case, second: Case, main: Sequence[Decision]) -> tuple[Aim, Aim]:
    """A workload is named where the lead is in some of them only, and never for both sides."""
    compared = sum(row.faster.ratio is not None for row in main)
    aims: list[Aim] = []
    for case in (second, first):
        reason = case.ability or case.reason("value") or Reason("software")
        taken = [aim.workload for aim in aims]
        rows = [row for row in reason.rows if row.workload not in taken]
        general = reason.topic != "runs" and len(reason.rows) == compared > 2
        aims.append(Aim(reason.topic, rows[0].workload if rows and not general else None))
    return aims[1], aims[0]


def _telling_rows(main: Sequence[Decision]) -> tuple[Decision, ...]:
    """The buyer's first job, and the one whose outcome differs from it most."""
    rows = [row for row in main if row.faster.ratio and row.same_count]
    if not rows:
        return ()
    first = rows[0]

    def contrast(row: Decision) -> tuple[bool, float]:
        agrees = row.faster.ahead.gpu.id == first.faster.ahead.gpu.id
        gap = row.faster.lead / first.faster.lead if agrees else row.faster.lead * first.faster.lead
        return row.workload.ai, max(gap, 1 / gap)

    return first, *sorted(rows[1:], key=contrast)[-1:]


def _quotes(
    a: Profile, b: Profile, mode: Mode, main: Sequence[Decision]
) -> tuple[Quote | None, Quote | None]:
    """Both in the buyer's mode and on one basis where that can be; else whatever each has."""
    rows = {row.gpu.id: row for decision in main[:1] for row in (decision.a, decision.b)}
    sides: list[Profile | Row] = [rows.get(side.gpu.id, side) for side in (a, b)]
    quotes = []
    for side, bought in zip(sides, purchases(*(side.prices for side in sides)), strict=True):
        rent = side.prices.rent
        options = {
            "rent": rent and Quote(side.gpu, "rent", rent.median, rent=rent),
            "buy": bought and Quote(side.gpu, "buy", bought.usd, purchase=bought),
        }
        quotes.append(options.pop(mode) or options.popitem()[1] or None)
    return quotes[0], quotes[1]


def _case(
    side: Profile,
    rival: Profile,
    quote: Quote | None,
    rival_quote: Quote | None,
    buyer: Buyer,
    main: Sequence[Decision],
    thresholds: Thresholds,
) -> Case:
    def won(pick: Pick | None) -> bool:
        return bool(pick and pick.winner and pick.winner.gpu.id == side.gpu.id)

    def no_more_cards(row: Decision) -> bool:
        return row.faster.ahead.count <= row.faster.behind.count

    cheaper = bool(
        quote
        and rival_quote
        and quote.mode == rival_quote.mode
        and _whole(quote, thresholds) * _margin(quote, thresholds)
        <= _whole(rival_quote, thresholds)
    )
    runs = [row for row in main if won(row.faster) and row.faster.basis == "support"]
    speed = [row for row in main if won(row.faster) and row.faster.ratio and no_more_cards(row)]
    # The cheaper card need only match the other's value; its price then speaks for it.
    value = [
        row
        for row in main
        if row.value
        and _practical(row.a if row.a.gpu.id == side.gpu.id else row.b)
        and (won(row.value) or (cheaper and row.value.outcome == "same"))
    ]
    reasons = [
        runs and Reason("runs", tuple(runs)),
        _roomier(side, rival) and Reason("memory", room=_room(side, rival, buyer)),
        speed and Reason("speed", _by_lead(speed, "faster", side)),
        value and Reason("value", _by_lead(value, "value", side)),
        cheaper and Reason("price"),
        *_lesser_reasons(side, rival, buyer, main),
    ]
    risk = None if _risk(rival, main) else _risk(side, main)
    return Case(side, rival, quote, tuple(reason for reason in reasons if reason), risk)


def _risk(side: Profile, main: Sequence[Decision]) -> Caveat | None:
    rows = [side.standings[row.workload.id] for row in main]
    working = [row for row in rows if not row.estimate.obstacle]
    for risk in (Caveat.SUPPORT_ENDING, Caveat.UNCONFIRMED_SUPPORT):
        if 2 * sum(risk in row.caveats for row in working) > len(working):
            return risk
    return None


def _whole(quote: Quote, thresholds: Thresholds) -> float:
    """A card bought alone needs a computer around it, and a Mac is one."""
    bare = quote.mode == "buy" and not quote.gpu.is_computer
    return quote.usd + thresholds.host_usd * bare


def _margin(quote: Quote, thresholds: Thresholds) -> float:
    """The lead in the price of the card itself that counts, as a share of `_whole`."""
    return 1 + (thresholds.better_value - 1) * quote.usd / _whole(quote, thresholds)


def _practical(row: Row) -> bool:
    return not IMPRACTICAL.intersection(row.caveats)


def _by_lead(rows: list[Decision], which: str, side: Profile) -> tuple[Decision, ...]:
    """AI work on one card first, then by the lead."""

    def weight(row: Decision) -> tuple[bool, bool, float]:
        pick: Pick = getattr(row, which)
        lead = pick.lead if pick.ahead.gpu.id == side.gpu.id else 1 / pick.lead
        return row.workload.ai, row.same_count, lead

    return tuple(sorted(rows, key=weight, reverse=True))


def _roomier(side: Profile, rival: Profile) -> bool:
    labelled = side.gpu.numbers[SIZE] > rival.gpu.numbers[SIZE]
    return labelled and usable_gib(side.gpu) >= usable_gib(rival.gpu) * NOTABLE


def _room(side: Profile, rival: Profile, buyer: Buyer) -> Room | None:
    """The largest of the buyer's jobs that takes fewer cards here; on one card if any does."""
    gains = [
        Room(example, ours, theirs)
        for example, ours in side.examples.items()
        if not ours.obstacle
        and ours.support != "unknown"
        and (theirs := rival.examples[example]).obstacle in (None, "memory")
        and (theirs.obstacle or theirs.count > ours.count)
    ]

    def appeal(room: Room) -> tuple[bool, bool, bool, float]:
        job, memory = room.ours.job, room.ours.memory
        own = buyer.audience in room.example.audiences
        # Readers know the sizes of language models in inference best.
        inference = job is not None and job.task == "inference"
        return room.ours.count == 1, own, inference, memory.weights_gib if memory else 0

    return max(gains, key=appeal, default=None)


def _lesser_reasons(
    side: Profile, rival: Profile, buyer: Buyer, main: Sequence[Decision]
) -> Iterator[Reason]:
    ours, theirs = side.gpu.numbers, rival.gpu.numbers
    programs = exclusive_programs(side, rival)
    if len(programs) > len(exclusive_programs(rival, side)):
        yield Reason("software", programs=programs)
    # A machine with shared memory can generate well and still keep its user waiting for a prompt.
    prompts = (row for row in main if row.prompt and row.prompt.ahead.gpu.id == side.gpu.id)
    row = next(prompts, None)
    if row and row.prompt and row.prompt.lead >= _NOTABLE_PROMPT and rival.gpu.is_computer:
        yield Reason("prompt", (row,))
    fp64 = ours.get(FP64, 0)
    if fp64 >= _USEFUL_FP64_TFLOPS and FP64 in theirs and fp64 >= theirs[FP64] * _NOTABLE_FP64:
        yield Reason("fp64")
    for trait in _TRAITS[buyer.audience]:
        if side.traits[trait] and rival.traits[trait] is False and not rival.gpu.is_computer:
            yield Reason("trait", trait=trait)
    known = POWER in ours and POWER in theirs
    if buyer.mode == "buy" and known and ours[POWER] * _NOTABLE_POWER <= theirs[POWER]:
        yield Reason("power")


def exclusive_programs(side: Profile, rival: Profile) -> tuple[Software, ...]:
    """Programs that only this side runs. One of a vendor's own products stands for them all."""
    only = [
        support.software
        for program, support in side.software.items()
        if support.status == "supported" and rival.software[program].status == "unsupported"
    ]
    foreign = [program for program in only if not program.applies_to(rival.gpu)]
    return tuple(program for program in only if program not in foreign[1:])
