"""Which of two GPUs finishes the same work for less, rented or bought."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import sqrt
from statistics import median
from typing import Literal

from gpuvs.analysis.market.cost import outlay_usd
from gpuvs.analysis.market.prices import Rent
from gpuvs.analysis.pick import Pick, Ratio, estimated_ratio
from gpuvs.analysis.standing import Standing
from gpuvs.analysis.thresholds import Thresholds
from gpuvs.catalogue.catalogue import Catalogue
from gpuvs.catalogue.records.benchmark import Series

ValueVerdict = Literal["better", "close", "depends"]


@dataclass(frozen=True, slots=True)
class Evidence:
    """The speed ratio that costs rest on: the measurement that decided, or else the estimates."""

    ahead: Standing
    behind: Standing
    ratio: Ratio
    series: Series | None
    """`None` for estimates."""
    cards: Mapping[str, int]
    """By GPU id."""
    speeds: Mapping[str, float] | None
    """By GPU id, in the workload's pace, as far as that is known."""
    measured: bool
    """The speeds themselves were measured, and not only their ratio."""
    level: bool
    """The two speeds are too close to call."""


@dataclass(frozen=True, slots=True)
class Value:
    verdict: ValueVerdict
    """`depends` means that the provider decides."""
    cheaper: Standing
    """At the median rents, or at the purchase prices."""
    dearer: Standing
    advantage: float
    """How many times as much the same work costs on the dearer one."""
    evidence: Evidence

    @property
    def winner(self) -> Standing | None:
        return self.cheaper if self.verdict == "better" else None

    def usd_per_work(self, standing: Standing) -> float | None:
        pace, rent, speeds = standing.workload.pace, standing.prices.rent, self.evidence.speeds
        if not (pace and rent and speeds):
            return None
        gpu = standing.gpu.id
        return rent.median * self.evidence.cards[gpu] * pace.hours(speeds[gpu])

    @property
    def break_even_usd_per_hour(self) -> float | None:
        """The rent at which the dearer card would match the cheaper one's median."""
        rent = self.dearer.prices.rent
        return rent.median / self.advantage if rent else None


def evidence(catalogue: Catalogue, faster: Pick, thresholds: Thresholds) -> Evidence | None:
    ahead, behind = faster.ahead, faster.behind
    # MLPerf® results may be compared with each other, but feed no cost.
    if ahead.obstacle or behind.obstacle or (faster.series and faster.series.mlperf):
        return None
    cards = {gpu: result.gpu_count for gpu, result in faster.results.items()}
    if faster.series and faster.ratio and _priceable(faster, cards):
        measured, level = _measured(faster), faster.winner is None
        paced = measured or _spread(faster, faster.ratio, cards)
        return Evidence(
            ahead, behind, faster.ratio, faster.series, cards, paced, bool(measured), level
        )
    ratio = estimated_ratio(catalogue, ahead, behind)
    if not (ratio and ahead.speed and behind.speed and ahead.confirmed and behind.confirmed):
        return None
    cards = {side.gpu.id: side.speed_cards for side in (ahead, behind)}
    if not _priceable(faster, cards):
        return None
    speeds = {ahead.gpu.id: ahead.speed.mid, behind.gpu.id: behind.speed.mid}
    level = max(ratio.mid, 1 / ratio.mid) <= thresholds.too_close
    return Evidence(ahead, behind, ratio, None, cards, speeds, False, level)


def _priceable(faster: Pick, cards: Mapping[str, int]) -> bool:
    return all(side.scales_from(cards[side.gpu.id]) for side in (faster.ahead, faster.behind))


def _measured(faster: Pick) -> dict[str, float] | None:
    """The two results in the workload's pace, if the series is in those terms."""
    series, pace = faster.series, faster.ahead.workload.pace
    if not (series and pace):
        return None
    if series.unit == pace.label and (series.id == pace.series or not faster.proxy):
        return {gpu: result.value for gpu, result in faster.results.items() if result.value}
    speeds = {
        side.gpu.id: side.speed.mid
        for side in (faster.ahead, faster.behind)
        if side.speed and side.speed.basis == "measured" and side.speed.series == series.id
    }
    return speeds if len(speeds) == 2 else None


def _spread(faster: Pick, ratio: Ratio, cards: Mapping[str, int]) -> dict[str, float] | None:
    """The two cards' own speeds in the workload, moved apart or together to the measured ratio."""
    ahead, behind = faster.ahead, faster.behind
    same_cards = all(cards[side.gpu.id] == side.speed_cards for side in (ahead, behind))
    if not (ahead.speed and behind.speed and same_cards):
        return None
    slower = sqrt(ahead.speed.mid * behind.speed.mid / ratio.mid)
    return {ahead.gpu.id: slower * ratio.mid, behind.gpu.id: slower}


def to_rent(found: Evidence, thresholds: Thresholds) -> Value | None:
    """A pick must win at the medians, among shared providers, and across a thin market."""
    sides = (found.ahead, found.behind)
    rents = {side.gpu.id: side.prices.rent for side in sides if side.prices.rent}
    if len(rents) < 2:
        return None
    hourly = {gpu: rent.median * found.cards[gpu] for gpu, rent in rents.items()}
    cheaper, dearer, advantage = _cheaper(found, hourly)
    factors = _provider_shifts(rents[cheaper.gpu.id], rents[dearer.gpu.id])
    shifts = [advantage.mid * factor for factor in factors]
    margin = thresholds.better_value
    verdict: ValueVerdict = "depends"
    if min(shifts) >= margin:
        verdict = "better" if advantage.low >= 1 else "close"
    elif min(shifts) > 1 / margin and max(shifts) < margin:
        verdict = "close"
    return Value(verdict, cheaper, dearer, advantage.mid, found)


def to_buy(found: Evidence, thresholds: Thresholds) -> Value | None:
    """Speed for the money, with the host counted in."""
    outlays = {
        side.gpu.id: outlay
        for side in (found.ahead, found.behind)
        if side.outlay_usd
        and (outlay := outlay_usd(side.prices, found.cards[side.gpu.id], thresholds))
    }
    if len(outlays) < 2:
        return None
    cheaper, dearer, advantage = _cheaper(found, outlays)
    wins = advantage.mid >= thresholds.better_value and advantage.low >= 1
    return Value("better" if wins else "close", cheaper, dearer, advantage.mid, found)


def _cheaper(found: Evidence, usd: Mapping[str, float]) -> tuple[Standing, Standing, Ratio]:
    price_ratio = usd[found.behind.gpu.id] / usd[found.ahead.gpu.id]
    advantage = Ratio(*(price_ratio * ratio for ratio in found.ratio))
    if advantage.mid >= 1:
        return found.ahead, found.behind, advantage
    return found.behind, found.ahead, advantage.inverse()


def _provider_shifts(cheaper: Rent, dearer: Rent) -> list[float]:
    """By what factors the choice of provider moves the advantage found at the medians."""
    ratios = [dearer.median / cheaper.median]
    if shared := cheaper.by_provider.keys() & dearer.by_provider.keys():
        ratios.append(
            median(dearer.by_provider[provider] for provider in shared)
            / median(cheaper.by_provider[provider] for provider in shared)
        )
    (cheaper_low, cheaper_high), (dearer_low, dearer_high) = _span(cheaper), _span(dearer)
    ratios += [dearer_low / cheaper_high, dearer_high / cheaper_low]
    return [ratio / ratios[0] for ratio in ratios]


def _span(rent: Rent) -> tuple[float, float]:
    return (rent.median, rent.median) if rent.broad else (rent.lowest, rent.highest)
