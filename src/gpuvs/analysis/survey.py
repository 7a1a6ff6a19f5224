"""The one path from a set-up to a priced row, and the owner of every cache along it."""

from dataclasses import replace
from functools import cache, cached_property, lru_cache
from typing import get_args

from gpuvs.analysis.assessment import Assessment
from gpuvs.analysis.assessor import Assessor
from gpuvs.analysis.caveats import Caveat
from gpuvs.analysis.market.cost import Mode, Row, price
from gpuvs.analysis.market.ownership import payback
from gpuvs.analysis.market.prices import Market
from gpuvs.analysis.profile import Profile
from gpuvs.analysis.sizing.host import Host
from gpuvs.analysis.thresholds import Thresholds
from gpuvs.analysis.work import Work, work_of
from gpuvs.catalogue.catalogue import Catalogue
from gpuvs.catalogue.records.example import Example
from gpuvs.catalogue.records.gpu import Gpu
from gpuvs.catalogue.records.workload import Trait

#: Holds every workload's rows for a large catalogue, and bounds a program that asks without end.
_MAX_ROWS = 2**15


class Survey:
    def __init__(
        self, catalogue: Catalogue, thresholds: Thresholds, earlier: Assessor | None = None
    ) -> None:
        """`earlier` is kept, with all that it has worked out, if only prices have changed."""
        self.catalogue, self.thresholds = catalogue, thresholds
        kept = earlier if earlier and earlier.holds_for(catalogue, thresholds) else None
        self.assessor = kept or Assessor(catalogue, thresholds)
        self.market = Market(catalogue, thresholds)
        self.prices = cache(self.market.prices)
        self.profile = cache(self._profile)
        self._kept_row = lru_cache(_MAX_ROWS)(self._row)

    @cached_property
    def workloads(self) -> dict[str, Work]:
        return {key: work_of(self.catalogue, w) for key, w in self.catalogue.workloads.items()}

    @cached_property
    def examples(self) -> dict[Example, Work]:
        shown = {*self.catalogue.models, *self.catalogue.image_models}
        examples = sorted(self.catalogue.examples.values(), key=lambda example: example.order)
        return {each: work_of(self.catalogue, each) for each in examples if each.model in shown}

    @property
    def profiles(self) -> list[Profile]:
        return [self.profile(gpu) for gpu in self.catalogue.gpus.values()]

    def priced(self, found: Assessment, mode: Mode, cards_only: bool = False) -> Row:
        return price(found, self.prices(found.gpu), mode, self.thresholds, cards_only)

    def row(self, work: Work, gpu: Gpu, mode: Mode, host: Host | None = None) -> Row:
        """The GPU's smallest set-up for the work. Only a workload's is asked for again."""
        return (self._kept_row if work.workload else self._row)(work, gpu, mode, host)

    def _row(self, work: Work, gpu: Gpu, mode: Mode, host: Host | None) -> Row:
        found = self._smallest(work, gpu, host)
        if found.fit == "offloaded" and Caveat.TOO_SLOW in found.caveats:
            # A second card is the better answer, where it holds the whole job.
            whole = self._smallest(work, gpu, None)
            if not whole.obstacle and whole.count <= self.thresholds.max_cards_to_buy:
                found = self.assessor.assess(work, replace(whole.setup, host=host))
        return self.priced(found, mode)

    def _smallest(self, work: Work, gpu: Gpu, host: Host | None) -> Assessment:
        """Of a machine's sizes, the smallest that has a price and room to spare comes first."""

        def shortcoming(found: Assessment) -> tuple[bool, bool, bool]:
            unpriced = self.prices(found.gpu).purchase is None
            return found.fit == "too-big", unpriced, found.fit != "fits"

        if not gpu.other_sizes:
            return self.assessor.smallest(work, gpu, host)
        options = []
        for size in self.assessor.sizes(gpu):
            found = self.assessor.smallest(work, size, host)
            if not any(shortcoming(found)):
                return found
            options.append(found)
        best = min(options, key=shortcoming)
        return options[-1] if best.fit == "too-big" else best

    def _profile(self, gpu: Gpu) -> Profile:
        catalogue, support, prices = self.catalogue, self.assessor.support, self.prices(gpu)
        programs = catalogue.software.values()
        return Profile(
            gpu=gpu,
            family=catalogue.family_of.get(gpu.id),
            prices=prices,
            payback=payback(gpu, prices, self.thresholds),
            standings={key: self.row(work, gpu, "rent") for key, work in self.workloads.items()},
            to_buy={key: self.row(work, gpu, "buy") for key, work in self.workloads.items()},
            examples={
                each: self._smallest(work, gpu, None) for each, work in self.examples.items()
            },
            software={program.id: support.of(program.id, gpu) for program in programs},
            features={
                program.id: tuple(support.of(program.id, gpu, name) for name in program.features)
                for program in programs
            },
            traits={trait: support.trait(gpu, trait) for trait in get_args(Trait)},
            results={
                series: by_gpu[gpu.id]
                for series, by_gpu in catalogue.measured.items()
                if gpu.id in by_gpu
            },
        )
