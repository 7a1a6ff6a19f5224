"""A GPU's standing in a workload: does it run, does it fit, how fast, and for how much."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from math import inf
from typing import Literal

from gpuvs.analysis.market.cost import outlay_usd
from gpuvs.analysis.market.prices import Prices
from gpuvs.analysis.sizing import Fit, image_fit, longest_context, smallest_fit, working_cards
from gpuvs.analysis.sizing.capacity import devices_per_card
from gpuvs.analysis.sizing.support import (
    STATUSES,
    Support,
    current_driver,
    datacenter_licence,
    job_support,
    software_support,
)
from gpuvs.analysis.speed import Speed, speed_models
from gpuvs.analysis.thresholds import Thresholds
from gpuvs.catalogue.catalogue import Catalogue
from gpuvs.catalogue.memo import memoised
from gpuvs.catalogue.plan import Plan, plan_for
from gpuvs.catalogue.records.benchmark import Result, Series
from gpuvs.catalogue.records.figure import present
from gpuvs.catalogue.records.gpu import LINK, TENSOR, Feature, Gpu
from gpuvs.catalogue.records.workload import Trait, Workload

Obstacle = Literal["software", "feature", "memory"]

#: Chosen: above the bridges that join two cards, and below the links that join a server's eight.
_SWITCHED_LINK_GB_S = 250
#: Chosen: no test in the catalogue shows how more cards than this share one job over PCIe.
MAX_UNLINKED_CARDS = 2


@dataclass(frozen=True, eq=False)
class Standing:
    catalogue: Catalogue
    gpu: Gpu
    workload: Workload
    prices: Prices
    support: Support | None
    """`None` where the workload names no software."""
    lacks: tuple[Feature, ...]
    """Features that the workload needs and the card is known not to have."""
    obstacle: Obstacle | None
    """Why the card cannot do the work. Such a card is never picked."""
    confirmed: bool
    """The software and features are known to work. Only then can specifications make a pick."""
    ending: bool
    """Its software support has ended or is about to."""
    fit: Fit | None
    """The reference job on the fewest cards that hold it."""
    cards: int
    results: Mapping[str, Mapping[int, Result]]
    """Results that may decide, by series in the order of `deciding_series`, then by GPU count."""
    speed: Speed | None
    """In the workload's pace, on `speed_cards` cards."""
    speed_cards: int
    traits: Mapping[Trait, bool | None]
    outlay_usd: float | None
    """The price of `speed_cards` cards and a host, where the job fits on few enough to buy."""

    @property
    def plan(self) -> Plan | None:
        """The reference job, with its defaults filled in and its records looked up."""
        return plan_for(self.catalogue, self.workload.job) if self.workload.job else None

    @cached_property
    def longest_context(self) -> int | None:
        """On one card, where the reference job is inference."""
        job = self.workload.job
        inference = job is not None and job.task == "inference"
        return longest_context(self.catalogue, job, self.gpu) if job and inference else None

    @property
    def usd_per_work(self) -> float | None:
        """The median rent of the cards for as long as the workload's priced work takes."""
        pace, rent = self.workload.pace, self.prices.rent
        if not (pace and rent and self.speed and self.scales_from(self.speed_cards)):
            return None
        return rent.median * self.speed_cards * pace.hours(self.speed.mid)

    @property
    def lacks_only_format(self) -> bool:
        """The engine runs, but not the reference job's weight format. Another format might."""
        return (
            self.obstacle == "software" and self.support is not None and bool(self.support.feature)
        )

    @property
    def has(self) -> list[Trait]:
        return [trait for trait, has in self.traits.items() if has]

    @property
    def has_not(self) -> list[Trait]:
        return [trait for trait, has in self.traits.items() if has is False]

    @property
    def unknown(self) -> list[Trait]:
        return [trait for trait, has in self.traits.items() if has is None]

    @property
    def cards_usd(self) -> float | None:
        """What the cards that the job needs cost to buy."""
        return self.cards * self.prices.purchase.usd if self.prices.purchase else None

    def scales_from(self, cards: int) -> bool:
        """Whether a speed on so many cards can price the job. More cards need a fast link."""
        return cards >= self.cards or has_switched_link(self.gpu)

    @property
    def strains_pcie(self) -> bool:
        """It takes many cards that must talk at every layer, and they have no fast link."""
        unlinked = self.cards > MAX_UNLINKED_CARDS and not has_switched_link(self.gpu)
        return unlinked and not self._one_device_at_a_time

    def bounds(self, key: str) -> tuple[float, float]:
        """The least and the most that a figure can be, as this workload can use it."""
        numbers = self.gpu.numbers
        if key in numbers:
            usable = numbers[key] / self.idle_dies_factor
            return usable, usable
        if present(self.gpu.figures.get(key)) is False:
            return 0, 0
        # Accumulating in FP32 is never faster than accumulating in FP16.
        return 0, numbers.get("tensor_tflops.fp16_fp16acc", inf) if key == TENSOR else inf

    @cached_property
    def idle_dies_factor(self) -> int:
        """Above 1 for a card of several dies, in work that keeps only one of them busy."""
        devices = devices_per_card(self.gpu)
        return devices if devices > 1 and self._one_device_at_a_time else 1

    @property
    def _one_device_at_a_time(self) -> bool:
        plan = self.plan
        return plan.engine.id == "llama.cpp" if plan else self.workload.image_model is not None

    @property
    def recommendable(self) -> bool:
        """It may be crowned in a ranking."""
        return self.obstacle is None and self.confirmed and not self.ending


def has_switched_link(gpu: Gpu) -> bool:
    return gpu.numbers.get(LINK, 0) >= _SWITCHED_LINK_GB_S


@memoised
def deciding_series(catalogue: Catalogue, workload: Workload) -> tuple[Series, ...]:
    """A publisher's own series first, then the workload's, then its proxies."""
    own = [series.id for series in catalogue.series.values() if workload.id in series.decides]
    ids = dict.fromkeys((*own, *workload.series, *workload.proxies))
    return tuple(catalogue.series[i] for i in ids if catalogue.series[i].comparability != "context")


def standing(
    catalogue: Catalogue, workload: Workload, gpu: Gpu, prices: Prices, thresholds: Thresholds
) -> Standing:
    support = _support(catalogue, workload, gpu)
    status = support.status if support else "supported"
    lacks = tuple(feature for feature in workload.needs if gpu.features[feature] is False)
    fit = _fit(catalogue, workload, gpu)
    obstacle: Obstacle | None = None
    if status == "unsupported":
        obstacle = "software"
    elif lacks:
        obstacle = "feature"
    elif fit is None and (workload.job or workload.image_model):
        obstacle = "memory"
    cards = fit.count if fit else 1
    # A series measures one card unless the workload asks for the fewest that fit.
    card_for_card = workload.pace and workload.pace.series and not workload.fewest_cards
    speed_cards = 1 if card_for_card else cards
    buyable = cards <= thresholds.max_cards_to_buy
    return Standing(
        catalogue=catalogue,
        gpu=gpu,
        workload=workload,
        prices=prices,
        support=support,
        lacks=lacks,
        obstacle=obstacle,
        confirmed=status != "unknown" and all(gpu.features[need] for need in workload.needs),
        ending=status == "legacy" or current_driver(catalogue, gpu) is False,
        fit=fit,
        cards=cards,
        results=_results(catalogue, workload, gpu, cards),
        speed=None if obstacle else _speed(catalogue, workload, gpu, fit),
        speed_cards=speed_cards,
        traits={trait: has_trait(catalogue, gpu, trait) for trait in workload.traits},
        outlay_usd=outlay_usd(prices, speed_cards, thresholds) if buyable else None,
    )


def has_trait(catalogue: Catalogue, gpu: Gpu, trait: Trait) -> bool | None:
    if trait == "datacenter-licence":
        return datacenter_licence(catalogue, gpu)
    if trait == "current-driver":
        return current_driver(catalogue, gpu)
    return gpu.features[trait]


def _support(catalogue: Catalogue, workload: Workload, gpu: Gpu) -> Support | None:
    if workload.job:
        return job_support(catalogue, workload.job, gpu)
    options = [software_support(catalogue, software, gpu) for software in workload.software]
    best = min(options, key=lambda support: STATUSES.index(support.status), default=None)
    # Other vendors' toolkits say nothing of what this vendor's own can do.
    if best and not any(option.software.applies_to(gpu) for option in options):
        return replace(best, status="unknown")
    return best


def _fit(catalogue: Catalogue, workload: Workload, gpu: Gpu) -> Fit | None:
    if workload.job:
        return smallest_fit(catalogue, workload.job, gpu, workload.max_cards)
    if workload.image_model:
        model = catalogue.whole.image_models[workload.image_model]
        fit = image_fit(model, workload.image_setup, gpu)
        return None if fit.verdict == "too-big" else fit
    return None


def _results(
    catalogue: Catalogue, workload: Workload, gpu: Gpu, cards: int
) -> dict[str, dict[int, Result]]:
    results = {}
    for series in deciding_series(catalogue, workload):
        usable = {
            count: result
            for count, result in catalogue.measured[series.id].get(gpu.id, {}).items()
            if result.outcome == "ok" and (count == cards or not workload.fewest_cards)
        }
        if usable:
            results[series.id] = usable
    return results


def _speed(catalogue: Catalogue, workload: Workload, gpu: Gpu, fit: Fit | None) -> Speed | None:
    if workload.pace is None:
        return None
    job = workload.job
    cards = working_cards(plan_for(catalogue, job), fit) if job and fit and fit.count > 1 else 1
    speed = speed_models(catalogue).in_workload(workload, gpu, cards)
    if speed is None or speed.basis == "measured":
        return speed
    # A fit says nothing of another vendor's software, nor of how a card unlike any that was
    # measured does without the hardware that the work is written for.
    ill_equipped = workload.favours is not None and not gpu.features[workload.favours]
    return speed if speed.fitted_vendor and not (ill_equipped and speed.extrapolated) else None
