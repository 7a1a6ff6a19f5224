"""A comparison arranged for its page: the two sides' names and colours, and its tables' rows."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from datetime import date
from functools import cached_property
from itertools import islice
from math import log
from typing import Protocol, cast, get_args

from markupsafe import Markup

from gpuvs.analysis.assessment import Assessment
from gpuvs.analysis.caveats import Caveat
from gpuvs.analysis.pairs.answers import Answer, answers
from gpuvs.analysis.pairs.case import NOTABLE, Case
from gpuvs.analysis.pairs.comparison import Comparison
from gpuvs.analysis.pairs.matchup import Matchup, Trial, speed_ratio, trials
from gpuvs.analysis.pairs.matrix import Decision
from gpuvs.analysis.pairs.pick import Pick, far_apart, outlays, providers_disagree
from gpuvs.analysis.pairs.rivals import Rivals
from gpuvs.analysis.profile import Profile
from gpuvs.analysis.sizing.support import Status, Support
from gpuvs.analysis.survey import Survey
from gpuvs.catalogue.records.benchmark import Result, Series, Topic
from gpuvs.catalogue.records.example import Example
from gpuvs.catalogue.records.figure import present
from gpuvs.catalogue.records.gpu import BANDWIDTH, SPECS, Gpu
from gpuvs.catalogue.records.price import Purchase
from gpuvs.catalogue.records.source import Source
from gpuvs.catalogue.records.workload import Trait
from gpuvs.pages.jinja.escaping import as_markup, escape
from gpuvs.pages.views.citations import cited

_RELATED_PER_SIDE = 4
#: The lead at which a bar reaches the end of its track.
_FULL_LEAD = 8


class _HasGpu(Protocol):
    @property
    def gpu(self) -> Gpu: ...


Side = Gpu | _HasGpu
#: A job, on each side's smallest set-up.
Placed = tuple[Example, Assessment, Assessment]


def specification_groups(gpus: Sequence[Gpu]) -> dict[str, list[str]]:
    """The keys of the specifications that any of the GPUs has a figure for, by group."""
    known = set().union(*(gpu.figures for gpu in gpus))
    groups = defaultdict(list)
    for key, spec in SPECS.items():
        if key in known:
            groups[spec.group].append(key)
    return dict(groups)


class PairView:
    def __init__(
        self, pair: Comparison, survey: Survey, rivals: Rivals, siblings: Callable[[Gpu], list[Gpu]]
    ) -> None:
        self.pair, self._survey, self._rivals, self._siblings = pair, survey, rivals, siblings
        a, b = self._sides = pair.a, pair.b
        self._letters = {a.gpu.id: "a", b.gpu.id: "b"}
        self._names = {"a": _short_name(a, b), "b": _short_name(b, a)}
        self._tags = {side: _coloured(side, name) for side, name in self._names.items()}
        self.rents = [side.prices.shown_rent for side in (a, b) if side.prices.shown_rent]
        self.dearer: Profile | None = None
        if a.prices.rent and b.prices.rent:
            low, high = sorted((a.prices.rent.median, b.prices.rent.median))
            self.dearer, self.rent_ratio = a if a.prices.rent.median > low else b, high / low

    def side(self, of: Side) -> str:
        # `isinstance` is slow for records, and a page asks hundreds of times.
        return self._letters[of.id if type(of) is Gpu else cast(_HasGpu, of).gpu.id]

    def other(self, of: Side) -> Profile:
        return self.pair.b if self.side(of) == "a" else self.pair.a

    def name(self, of: Side) -> Markup:
        return self._names[self.side(of)]

    def tag(self, of: Side) -> Markup:
        """The name in its side's colour."""
        return self._tags[self.side(of)]

    def full_tag(self, of: Profile) -> Markup:
        return _coloured(self.side(of), escape(of.gpu.name))

    def ratio_bar(self, pick: Pick) -> Markup:
        """It grows from the middle towards the faster side, on a logarithmic scale."""
        if pick.ratio is None:
            return Markup()
        side = self.side(pick.ahead)
        low, mid, high = map(_reach, pick.ratio)
        style = f"--low:{low};--mid:{mid};--high:{high}"
        return as_markup(f'<span class="gv-ratio gv-side-{side}" style="{style}"></span>')

    def trials(self, row: Decision) -> list[Trial]:
        if not self.pair.matchups:
            return []
        evidence = self._survey.assessor.speeds.evidence(row.workload)
        return trials(self.pair.matchups, evidence, row.faster.ahead is row.a)

    providers_disagree = staticmethod(providers_disagree)
    far_apart = staticmethod(far_apart)

    def outlays(self, row: Decision) -> tuple[float | None, float | None]:
        return outlays(row.a, row.b, self._survey.thresholds)

    def catches(self, pick: Pick) -> list[Caveat]:
        """The winner's caveats that would keep it from heading any ranking."""
        caveats = pick.winner.estimate.caveats if pick.winner else ()
        return [caveat for caveat in caveats if caveat.tier > Caveat.TIGHT_FIT.tier]

    def scaling(self, side: Profile, series: Series, result: Result) -> float | None:
        """How many times as fast a run on several cards was as the same test on one."""
        single = side.results[series.id].get(1)
        if single is None or result.gpu_count == 1 or series.mlperf:
            return None
        return speed_ratio(series, result, single)

    def notable(self, key: str) -> bool:
        return (self.pair.differences[key].ratio or 1) >= NOTABLE

    def either(self, key: str) -> bool:
        return any(present(side.gpu.figures.get(key)) for side in self._sides)

    def only(self, side: Profile, traits: Iterable[Trait]) -> list[Trait]:
        """Those that `side` has and the other is known to lack."""
        return [t for t in traits if side.traits[t] and self.other(side).traits[t] is False]

    def other_variants(self, side: Profile) -> list[Gpu]:
        shown = {each.gpu.id for each in self._sides}
        return [gpu for gpu in self._siblings(side.gpu) if gpu.id not in shown]

    def wider_variant(self, side: Profile) -> Gpu | None:
        """The family's default, if it has notably more bandwidth than this variant."""
        default = self._survey.catalogue.gpus[side.family.default] if side.family else side.gpu
        return (
            default if default.numbers[BANDWIDTH] >= side.gpu.numbers[BANDWIDTH] * NOTABLE else None
        )

    @cached_property
    def cases(self) -> list[Case]:
        """The verdict's, in the page's order of the sides."""
        return sorted(self.pair.verdict.cases, key=lambda case: case.side is self.pair.b)

    @property
    def quoted_purchases(self) -> list[Purchase | None]:
        return [case.quote.purchase if case.quote else None for case in self.cases]

    @cached_property
    def rent_dates(self) -> tuple[date, date]:
        return min(rent.oldest for rent in self.rents), max(rent.newest for rent in self.rents)

    @cached_property
    def answers(self) -> list[Answer]:
        return answers(self.pair)

    @cached_property
    def other_rows(self) -> list[Decision]:
        return [row for row in self.pair.matrix if row not in self.pair.main]

    @property
    def examples(self) -> tuple[list[Placed], list[Placed]]:
        """The buyer's jobs in which the two differ, and the rest."""
        a, b = self._sides

        differing: list[Placed] = []
        others: list[Placed] = []
        for (example, ours), theirs in zip(a.examples.items(), b.examples.values(), strict=True):
            asked = self.pair.buyer.audience in example.audiences
            differs = asked and _cards_taken(ours) != _cards_taken(theirs)
            (differing if differs else others).append((example, ours, theirs))
        return differing, others

    @cached_property
    def tests(self) -> dict[Topic, list[Matchup]]:
        by_topic: dict[Topic, list[Matchup]] = {topic: [] for topic in get_args(Topic)}
        for matchup in self.pair.matchups:
            if not matchup.series.mlperf:
                by_topic[matchup.series.topic].append(matchup)
        return {topic: matchups for topic, matchups in by_topic.items() if matchups}

    @cached_property
    def mlperf(self) -> list[Matchup]:
        return [matchup for matchup in self.pair.matchups if matchup.series.mlperf]

    @cached_property
    def costed(self) -> list[Decision]:
        return [row for row in self.pair.matrix if row.a.usd_per_work and row.b.usd_per_work]

    @property
    def specifications(self) -> dict[str, list[str]]:
        return specification_groups([side.gpu for side in self._sides])

    @property
    def software(self) -> tuple[list[tuple[Support, Support]], dict[Status, list[str]]]:
        """What differs, with its features; and the names of what is alike, by status."""
        differing, alike = [], defaultdict(list)
        a, b = self._sides
        for program, ours in a.software.items():
            theirs = b.software[program]
            if (ours.status, ours.last_version) != (theirs.status, theirs.last_version):
                differing.append((ours, theirs))
            elif ours.software.applies_to(a.gpu) or ours.software.applies_to(b.gpu):
                alike[ours.status].append(ours.software.name)
            if a.features[program] and ours.runs and theirs.runs:
                features = zip(a.features[program], b.features[program], strict=True)
                differing += [
                    (x, y)
                    for x, y in features
                    if x.status != y.status and "unknown" not in (x.status, y.status)
                ]
        return differing, alike

    @property
    def sources(self) -> list[Source]:
        series = [matchup.series for matchup in self.pair.matchups]
        return cited(self._survey.catalogue, self._sides, series)

    @cached_property
    def related(self) -> list[tuple[Gpu, Gpu]]:
        found = []
        for side, other in (self._sides, self._sides[::-1]):
            rivals = (gpu for gpu in self._rivals[side.gpu.id] if gpu is not other.gpu)
            found += [(side.gpu, rival) for rival in islice(rivals, _RELATED_PER_SIDE)]
        return found


def _cards_taken(found: Assessment) -> tuple[int, bool] | None:
    return None if found.obstacle else (found.count, found.fit == "offloaded")


def _reach(ratio: float) -> int:
    """From the middle of a bar's track, in hundredths of its length."""
    reach = round(50 * log(ratio, _FULL_LEAD))
    return 50 if reach > 50 else -50 if reach < -50 else reach


def _short_name(side: Profile, rival: Profile) -> Markup:
    """The name's first words are enough in a sentence, unless the rival shares them."""
    gpu = side.gpu
    if side.family and side.family is rival.family:
        return escape(gpu.name)
    known = (*gpu.aliases, *([side.family.name] if side.family else []))
    starts = (name for name in known if gpu.name.startswith(f"{name} "))
    distinct = (name for name in starts if not rival.gpu.name.startswith(name))
    return escape(min(distinct, key=len, default=gpu.name))


def _coloured(side: str, name: Markup) -> Markup:
    return as_markup(f'<span class="gv-{side}">{name}</span>')
