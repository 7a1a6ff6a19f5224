"""The case for each of two GPUs: which facts matter most to someone choosing between them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Literal

from gpuvs.analysis.decision import Decision
from gpuvs.analysis.difference import DISTINCT, Difference
from gpuvs.analysis.pick import SPEED_RUNGS
from gpuvs.analysis.profile import Placement, Profile
from gpuvs.analysis.thresholds import Thresholds
from gpuvs.catalogue.records.gpu import BANDWIDTH, FP64, LINK, POWER, SIZE, TENSOR
from gpuvs.catalogue.records.software import Software
from gpuvs.catalogue.records.workload import Trait

#: In order of weight: deal-breakers first, small change last.
Topic = Literal[
    "software",
    "value",
    "ecosystem",
    "memory",
    "speed",
    "fp64",
    "rent",
    "purchase",
    "trait",
    "slot",
    "power",
    "programs",
]
Shape = Literal["lopsided", "twins", "trade-off"]

MAX_REASONS = 3
_MAJOR = ("software", "value", "ecosystem", "memory", "speed", "fp64")
_PRICE = ("value", "rent", "purchase")

# Chosen by reading generated pages: below these, a sentence about the gap reads as padding.
NOTABLE = 1.15
_NOTABLE_FP64 = 2
_NOTABLE_POWER = 1.3
#: FP64 is a reason to choose only a card built for it; graphics cards stay under 2 TFLOPS.
_USEFUL_FP64_TFLOPS = 4
#: A lead this large in both bandwidth and tensor rate puts a card in another class.
_LOPSIDED = 3
#: Cards on one chip whose tensor rates are closer than this are the same card in two forms.
_TWINS = 1.35

_TRAITS_BY_WEIGHT: tuple[Trait, ...] = ("bf16", "datacenter-licence", "fp8", "mig", "link", "ecc")


@dataclass(frozen=True, slots=True)
class Reason:
    topic: Topic
    decisions: tuple[Decision, ...] = ()
    """The workloads that it rests on, the most telling first."""
    placements: tuple[Placement, Placement] | None = None
    """A job that takes fewer cards here than on the rival: ours, then theirs."""
    trait: Trait | None = None
    programs: tuple[Software, ...] = ()


@dataclass(frozen=True, slots=True)
class Case:
    """Why one might choose `side` over `rival`."""

    side: Profile
    rival: Profile
    reasons: tuple[Reason, ...]
    """All of them, weightiest first."""
    faster: tuple[Decision, ...]
    only: tuple[Decision, ...]
    """Workloads that the rival cannot run or hold."""
    better_value: tuple[Decision, ...]

    @property
    def main_reasons(self) -> tuple[Reason, ...]:
        return self.reasons[:MAX_REASONS]

    @property
    def told(self) -> tuple[Reason, ...]:
        """The one or two that the verdict's paragraph tells, without saying a thing twice."""
        if not self.reasons:
            return ()
        lead, *rest = self.reasons
        # The sentence on value already gives both the speed and the price.
        repeats = ("speed", "rent", "purchase") if lead.topic == "value" else ()
        major = (
            r
            for r in rest
            if r.topic not in repeats and (r.topic in _MAJOR or lead.topic not in _MAJOR)
        )
        return (lead, *islice(major, 1))

    @property
    def second_example(self) -> Decision | None:
        """Another clear lead in speed, where the paragraph has told the first."""
        rows = (row for told in self.told if told.topic == "speed" for row in told.decisions[1:2])
        return next((row for row in rows if row.faster.tellingness[-1] >= NOTABLE), None)

    @property
    def value_is_shaky(self) -> bool:
        """Its value rests on too few offers, or on a card whose support is ending."""
        row, rents = self.better_value[0], (self.side.prices.rent, self.rival.prices.rent)
        thin = row.rent is not None and not all(rent and rent.broad for rent in rents)
        return thin or self.side.standings[row.workload.id].ending

    @property
    def ai_wins(self) -> tuple[Decision, ...]:
        """Holding a job on several cards, or in one format, says little of AI work at large."""
        outright = (
            row
            for row in self.only
            if not row.faster.behind.lacks_only_format
            and (row.faster.rung == "support" or row.faster.ahead.cards == 1)
        )
        return tuple(row for row in (*outright, *self.faster) if row.workload.ai)

    @property
    def ai_value(self) -> tuple[Decision, ...]:
        return tuple(row for row in self.better_value if row.workload.ai)

    def reason(self, topic: Topic) -> Reason | None:
        return next((reason for reason in self.reasons if reason.topic == topic), None)


@dataclass(frozen=True, slots=True)
class Verdict:
    shape: Shape
    cases: tuple[Case, Case]
    """In the order that they should be told."""
    twins_differ_in: tuple[str, ...]

    @property
    def rests_on_price(self) -> bool:
        """Price is all that speaks for one side, and nothing speaks for the other."""
        argued = [case for case in self.cases if case.reasons]
        if len(argued) != 1:
            return False
        (case,) = argued
        on_price = all(reason.topic in _PRICE for reason in case.reasons)
        return on_price and not (case.only or case.faster)


def verdict(
    a: Profile,
    b: Profile,
    matrix: Sequence[Decision],
    differences: Mapping[str, Difference],
    thresholds: Thresholds,
) -> Verdict:
    one, other = (_case(x, y, matrix, differences, thresholds) for x, y in ((a, b), (b, a)))
    for strong, weak in ((one, other), (other, one)):
        if _outclasses(strong, weak, differences):
            return Verdict("lopsided", (strong, weak), ())
    first, second = sorted((one, other), key=_precedence)
    if not _are_twins(a, b, differences):
        return Verdict("trade-off", (first, second), ())
    keys = (SIZE, BANDWIDTH, TENSOR, LINK, POWER)
    gaps = [differences[key] for key in keys if differences[key].higher]
    differ = tuple(gap.key for gap in gaps if gap.ratio is None or gap.ratio >= DISTINCT)
    return Verdict("twins", (first, second), differ)


def _precedence(case: Case) -> tuple[object, ...]:
    return (
        not case.reason("software"),
        not any(reason.topic in _MAJOR for reason in case.reasons),
        -len(case.ai_value) if case.ai_value and not case.value_is_shaky else 0,
        -len(case.faster) - len(case.only),
        -len(case.reasons),
        case.side.gpu.id,
    )


def _outclasses(strong: Case, weak: Case, differences: Mapping[str, Difference]) -> bool:
    gpu = strong.side.gpu
    gaps = (differences[BANDWIDTH], differences[TENSOR])
    return (
        all(gap.higher is gpu and (gap.ratio is None or gap.ratio >= _LOPSIDED) for gap in gaps)
        and differences[SIZE].higher is gpu
        and bool(strong.faster)
        and not weak.faster
    )


def _are_twins(a: Profile, b: Profile, differences: Mapping[str, Difference]) -> bool:
    chips = [side.gpu.processor.chip for side in (a, b)]
    tensor = differences[TENSOR]
    return (
        all(chips)
        and len({chip.value for chip in chips if chip}) == 1
        and a.gpu.architecture == b.gpu.architecture
        and (tensor.ratio < _TWINS if tensor.ratio else tensor.higher is None)
    )


def _case(
    side: Profile,
    rival: Profile,
    matrix: Sequence[Decision],
    differences: Mapping[str, Difference],
    thresholds: Thresholds,
) -> Case:
    won = [row for row in matrix if row.faster.winner and row.faster.winner.gpu is side.gpu]
    faster = sorted((row for row in won if row.faster.rung in SPEED_RUNGS), key=_by_evidence)
    only = [row for row in won if row.faster.rung in ("support", "fit")]
    valued = ((row, row.value.winner) for row in matrix if row.value)
    better_value = sorted(
        (row for row, winner in valued if winner and winner.gpu is side.gpu), key=_by_evidence
    )
    reasons = []
    barred = [row for row in only if row.faster.rung == "support" and row.workload.ai]
    if runs := [row for row in barred if not row.faster.behind.lacks_only_format]:
        reasons.append(Reason("software", tuple(runs)))
    if better_value:
        reasons.append(Reason("value", tuple(better_value)))
    told = [row.faster.behind.support.software for row in runs if row.faster.behind.support]
    programs = tuple(each for each in _exclusive(side, rival) if each not in told)
    broader = side.gpu.vendor != rival.gpu.vendor and len(programs) > len(_exclusive(rival, side))
    if broader:
        reasons.append(Reason("ecosystem", programs=programs))
    if _leads(side, differences[SIZE], NOTABLE):
        reasons.append(Reason("memory", placements=_roomier_job(side, rival)))
    # A lead in FP64 is a reason of its own, and only for a card that is built for it.
    if speed := [row for row in faster if row.workload.limits[:1] != (FP64,)]:
        speed.sort(key=lambda row: row.faster.tellingness, reverse=True)
        reasons.append(Reason("speed", tuple(speed)))
    lacked = {feature for row in runs for feature in row.faster.behind.lacks}
    lesser = _lesser_reasons(side, rival, differences, thresholds)
    reasons += (reason for reason in lesser if reason.trait not in lacked)
    # That one vendor's toolkit runs only on its own cards is no reason to choose them.
    if not broader and any(program.applies_to(rival.gpu) for program in programs):
        reasons.append(Reason("programs", programs=programs))
    return Case(side, rival, tuple(reasons), tuple(faster), tuple(only), tuple(better_value))


def _by_evidence(row: Decision) -> tuple[bool, ...]:
    """AI work first, then measurements before proxies and estimates; paper leads last."""
    faster = row.faster
    return faster.ratio is None, not row.workload.ai, faster.rung != "measured", faster.proxy


def _exclusive(side: Profile, rival: Profile) -> tuple[Software, ...]:
    """Programs that only this side runs. One of a vendor's own products stands for them all."""
    only = [
        support.software
        for program, support in side.software.items()
        if support.status == "supported" and rival.software[program].status == "unsupported"
    ]
    foreign = [program for program in only if not program.applies_to(rival.gpu)]
    return tuple(program for program in only if program not in foreign[1:])


def _leads(side: Profile, gap: Difference, margin: float) -> bool:
    return gap.better is side.gpu and gap.ratio is not None and gap.ratio >= margin


def _lesser_reasons(
    side: Profile, rival: Profile, differences: Mapping[str, Difference], thresholds: Thresholds
) -> Iterator[Reason]:
    useful_fp64 = side.gpu.numbers.get(FP64, 0) >= _USEFUL_FP64_TFLOPS
    if useful_fp64 and _leads(side, differences[FP64], _NOTABLE_FP64):
        yield Reason("fp64")
    ours, theirs, margin = side.prices, rival.prices, thresholds.better_value
    if ours.rent and theirs.rent and ours.rent.median * margin <= theirs.rent.median:
        yield Reason("rent")
    if ours.purchase and theirs.purchase and ours.purchase.usd * margin <= theirs.purchase.usd:
        yield Reason("purchase")
    for trait in _TRAITS_BY_WEIGHT:
        if side.traits[trait] and rival.traits[trait] is False:
            yield Reason("trait", trait=trait)
    form = side.gpu.board.form_factor
    if rival.gpu.is_module and form and form.value == "PCIe":
        yield Reason("slot")
    if _leads(side, differences[POWER], _NOTABLE_POWER):
        yield Reason("power")


def _roomier_job(side: Profile, rival: Profile) -> tuple[Placement, Placement] | None:
    """The largest job that one card holds here and the rival's, for want of memory, does not.

    Readers know the sizes of dense language models best, so those are preferred.
    """
    gains = [
        (ours, theirs)
        for ours, theirs in zip(side.placements, rival.placements, strict=True)
        if ours.cards == 1 and theirs.cards != 1 and not theirs.unsupported
    ]

    def appeal(pair: tuple[Placement, Placement]) -> tuple[bool, bool, float]:
        ours = pair[0]
        job, fit = ours.example.job, ours.fit
        inference = job is not None and job.task == "inference"
        return inference, not ours.has_experts, fit.memory.weights_gib if fit else 0

    return max(gains, key=appeal, default=None)
