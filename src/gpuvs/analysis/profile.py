"""All that is worked out for one GPU. Pairs and rankings only read it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import get_args

from gpuvs.analysis.market.cost import Payback, payback
from gpuvs.analysis.market.prices import Prices
from gpuvs.analysis.pick import speed_ratio
from gpuvs.analysis.sizing import Fit, image_fit, smallest_fit
from gpuvs.analysis.sizing.support import Support, job_support, software_support
from gpuvs.analysis.standing import Standing, has_trait, standing
from gpuvs.analysis.thresholds import Thresholds
from gpuvs.catalogue.catalogue import Catalogue
from gpuvs.catalogue.records.architecture import Family
from gpuvs.catalogue.records.benchmark import Result, Series
from gpuvs.catalogue.records.example import Example
from gpuvs.catalogue.records.gpu import Gpu
from gpuvs.catalogue.records.workload import Trait

TRAITS: tuple[Trait, ...] = get_args(Trait)


@dataclass(frozen=True, eq=False)
class Placement:
    """A well-known job on one GPU."""

    example: Example
    fit: Fit | None
    """On the fewest cards that hold it; `None` if no allowed number does."""
    support: Support | None
    has_experts: bool = False

    @property
    def unsupported(self) -> bool:
        return self.support is not None and self.support.status == "unsupported"

    @property
    def cards(self) -> int | None:
        """The cards that it takes; `None` if it does not fit or its software does not run."""
        return None if self.unsupported or self.fit is None else self.fit.count


@dataclass(frozen=True, eq=False)
class Profile:
    gpu: Gpu
    family: Family | None
    prices: Prices
    payback: Payback | None
    standings: Mapping[str, Standing]
    placements: tuple[Placement, ...]
    software: Mapping[str, Support]
    """Whether each program runs at all, by software id."""
    features: Mapping[str, tuple[Support, ...]]
    """Each program's optional parts, such as its quantisation formats."""
    traits: Mapping[Trait, bool | None]
    results: Mapping[str, Mapping[int, Result]]
    """Every benchmark result, by series id and GPU count."""

    @property
    def unknown(self) -> list[Trait]:
        return [trait for trait, has in self.traits.items() if has is None]

    def scaling(self, series: Series, result: Result) -> float | None:
        """How many times as fast a run on several cards was as the same test on one."""
        single = self.results[series.id].get(1)
        if single is None or result.gpu_count == 1 or series.mlperf:
            return None
        return speed_ratio(series, result, single)


def profile(catalogue: Catalogue, gpu: Gpu, prices: Prices, thresholds: Thresholds) -> Profile:
    programs = sorted(catalogue.software.values(), key=lambda software: software.order)
    return Profile(
        gpu=gpu,
        family=catalogue.family_of.get(gpu.id),
        prices=prices,
        payback=payback(gpu, prices, thresholds),
        standings={
            workload.id: standing(catalogue, workload, gpu, prices, thresholds)
            for workload in catalogue.workloads.values()
        },
        placements=tuple(_place(catalogue, example, gpu) for example in _examples(catalogue)),
        software={program.id: software_support(catalogue, program.id, gpu) for program in programs},
        features={
            program.id: tuple(
                software_support(catalogue, program.id, gpu, name) for name in program.features
            )
            for program in programs
        },
        traits={trait: has_trait(catalogue, gpu, trait) for trait in TRAITS},
        results={
            series: by_gpu[gpu.id]
            for series, by_gpu in catalogue.measured.items()
            if gpu.id in by_gpu
        },
    )


def _examples(catalogue: Catalogue) -> list[Example]:
    shown = {*catalogue.models, *catalogue.image_models}
    examples = sorted(catalogue.examples.values(), key=lambda example: example.order)
    return [example for example in examples if example.model in shown]


def _place(catalogue: Catalogue, example: Example, gpu: Gpu) -> Placement:
    if example.job:
        fit = smallest_fit(catalogue, example.job, gpu, example.max_cards)
        support = job_support(catalogue, example.job, gpu)
        return Placement(example, fit, support, bool(catalogue.models[example.model].experts))
    fit = image_fit(catalogue.image_models[example.model], example.image_setup, gpu)
    return Placement(example, None if fit.verdict == "too-big" else fit, None)
